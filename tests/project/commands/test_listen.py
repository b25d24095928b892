"""`make listen`, over real HTTP on loopback."""

import http.client
import json
import os
import re
import shutil
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor

from workspace import LIST, WorkspaceTest, rust, wait_until

IDS = {
    "https://codeforces.com/problemset/problem/936/B": "codeforces_936b",
    "https://codeforces.com/contest/2000/problem/F1?locale=en": "codeforces_2000f1",
    "https://atcoder.jp/contests/abc300/tasks/abc300_a": "atcoder_abc300_a",
    "https://www.acmicpc.net/problem/13034": "boj_13034",
    "https://open.kattis.com/problems/hello": "kattis_hello",
    "https://cses.fi/problemset/task/1068/": "cses_1068",
    "https://judge.example.org/task?id=5": "example_two_sum",
}


class ListenTest(WorkspaceTest):
    variables = ()

    def setUp(self):
        super().setUp()
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.terminal = self.start("listen", f"PORT={self.port}", *self.variables)
        self.terminal.expect("Ctrl-C stops")

    def post(self, body, host="127.0.0.1", **headers):
        connection = http.client.HTTPConnection(host, self.port, timeout=30)
        try:
            connection.request("POST", "/", body, {"Content-Type": "application/json", **headers})
            return connection.getresponse().status
        finally:
            connection.close()

    def solutions(self):
        return sorted(path.name for path in (self.root / "bins").iterdir() if path.is_file() and "." in path.name)

    def send(self, url, host="127.0.0.1", **fields):
        problem = {"name": "Two Sum", "url": url, "tests": [{"input": "1\n", "output": "1\n"}], **fields}
        self.assertEqual(self.post(json.dumps(problem), host, Origin="chrome-extension://companion"), 200)


class Listen(ListenTest):
    def test_limits_reach_a_file_that_is_there(self):
        url = "https://codeforces.com/contest/4/problem/A"
        self.succeeds("new", "P=codeforces_4a")
        before = self.read("bins/codeforces_4a.rs")
        self.send(url, timeLimit=1000, memoryLimit=64)
        self.terminal.expect("saved")
        judge = "//! - judge: codeforces\n"
        amended = before.replace(judge, f"{judge}//! - url: <{url}>\n//! - time: 1 s\n//! - memory: 64 MB\n")
        self.assertEqual(self.read("bins/codeforces_4a.rs"), amended)
        self.send(url, timeLimit=3000, memoryLimit=64)
        self.terminal.expect("keeps its `time: 1 s`, though the problem has `time: 3 s`")
        self.assertEqual(self.read("bins/codeforces_4a.rs"), amended)

    def test_samples_arrive_though_the_header_is_faulty(self):
        self.solution("boj_1", time="soon")
        self.send("https://www.acmicpc.net/problem/1", memoryLimit=64)
        self.terminal.expect("the header did not get")
        self.terminal.expect("saved: inputs/boj_1/sample_1.in")

    def test_a_burst_is_stored_whole_even_if_ctrl_c_follows_at_once(self):
        ids = {**IDS, **{f"https://www.acmicpc.net/problem/{number}": f"boj_{number}" for number in range(20)}}
        with ThreadPoolExecutor(len(ids)) as pool:
            list(pool.map(self.send, ids))
        self.terminal.interrupt()
        self.assertEqual(self.solutions(), sorted(f"{name}.rs" for name in ids.values()))
        for name in ids.values():
            self.assertEqual(self.read(f"inputs/{name}/sample_1.out"), "1\n")
            self.assertEqual((self.read("Cargo.toml") + self.read(LIST)).count(f'name = "{name}"'), 1)

    def test_no_moment_of_ctrl_c_loses_a_problem(self):
        with ThreadPoolExecutor(20) as pool:
            list(pool.map(self.send, (f"https://www.acmicpc.net/problem/{number}" for number in range(20))))

        def press_and_count():
            for _ in range(100):
                os.killpg(self.terminal.process.pid, signal.SIGINT)
                time.sleep(0.0005)
            return self.terminal.read() or self.terminal.seen.count(b"saved: ") == 20

        wait_until(press_and_count, lambda: self.terminal.seen)
        self.assertEqual(len(self.files("inputs")), 40)

    def test_the_header_and_samples_are_as_sent_and_a_title_stays_text(self):
        title = 'A. "다각형" /../$(touch ran) \\n\r\n- time: 9 s\nfn main() {}\u202e\0\ud800'
        tests = [{"input": " 7  \r\n", "output": "7 "}]
        self.send("https://www.acmicpc.net/problem/1?a=>\n", name=title, timeLimit=1500, memoryLimit=512, tests=tests)
        self.terminal.interrupt()
        header = '//! # A. "다각형" /../$(touch ran) \\n - time: 9 s fn main() {}\n//!\n'
        header += "//! - url: <https://www.acmicpc.net/problem/1?a=%3E>\n//! - time: 1500 ms\n//! - memory: 512 MB\n"
        self.assertEqual(self.read("bins/boj_1.rs")[: len(header)], header)
        self.assertEqual(self.files("inputs/boj_1"), {"sample_1.in": b" 7  \r\n", "sample_1.out": b"7 "})
        self.succeeds("test")

    def test_sending_again_keeps_the_users_work(self):
        self.send("https://codeforces.com/problemset/problem/936/B")
        self.terminal.expect("sample_1.in")
        self.write("bins/codeforces_936b.rs", self.read("bins/codeforces_936b.rs") + "// mine\n")
        self.write("inputs/codeforces_936b/sample_1.out", "corrected")
        before = self.files("bins"), self.files("inputs")
        self.send("https://m1.codeforces.com/contest/936/problem/b")
        self.assertIn("already here", self.terminal.interrupt())
        self.assertEqual((self.files("bins"), self.files("inputs")), before)

    def test_different_problems_never_share_an_id(self):
        urls = ["https://open.kattis.com/problems/a.b", "https://open.kattis.com/problems/a_b"]
        urls += ["https://example.org/1", "https://example.org/2", "https://example.com/1", ""]
        for url in urls * 2:
            self.send(url)
        for title in ["가", "나", "가"]:
            self.send("https://example.org/contest.pdf", name=title)
        self.terminal.interrupt()
        self.assertEqual(len(self.solutions()), len(urls) + 2)

    def test_what_is_left_to_do_is_said(self):
        self.send("https://www.acmicpc.net/problem/1", interactive=True)
        self.terminal.expect("make new P=boj_1 HELPERS=interact")
        self.assertEqual(self.files("inputs"), {})
        self.send("https://www.acmicpc.net/problem/2", input={"type": "file", "fileName": "a.in"}, timeLimit=None)
        self.terminal.expect("named files")

    def test_a_codeforces_problem_has_one_id_by_every_address(self):
        urls = [
            "https://codeforces.com/contest/936/problems?locale=en",
            "https://codeforces.com/contest/936/problem/0",
            "https://codeforces.com/problemset/problem/936/A",
            "https://codeforc.es/contest/936/problem/A",
            "http://m1.codeforces.ml/group/x1/contest/936/problem/a",
            "https://codeforces.com/edu/course/2/lesson/4/1/practice/contest/936/problem/A",
        ]
        for url in urls:
            self.send(url, name="A. Save Energy!")
        self.send(urls[0], name="B2. Sleepy Game")
        self.terminal.interrupt()
        self.assertEqual(self.solutions(), ["codeforces_936a.rs", "codeforces_936b2.rs"])

    def test_a_clone_gives_the_verdicts_of_the_workspace_that_received_the_problem(self):
        self.send("https://www.acmicpc.net/problem/1", memoryLimit=64)
        self.terminal.interrupt()
        self.write("bins/boj_1.py", "held = b'1' * (100 << 20)\nprint(1)\n")
        for _ in ["here", "in a clone"]:
            report = self.fails("test")
            self.assert_entry(report, "boj_1/sample_1", "MLE", "python", "64.0 MB")
            self.assertEqual(report.summary, "0 passed, 1 failed")
            # Git keeps neither dates nor what was built.
            shutil.rmtree(self.root / "target/build/bins")
            for path in (self.root / "bins").iterdir():
                path.touch()

    def test_a_header_in_any_language_says_which_problem_holds_an_id(self):
        self.write("bins/boj_1.py", "# - url: https://www.acmicpc.net/problem/1\n")
        self.write("bins/boj_2.java", "//! - url:\n//!   https://www.acmicpc.net/problem/3\n")
        self.write("bins/boj_4.cpp", "//! - time: soon\n")
        for number in [1, 2, 4]:
            self.send(f"https://www.acmicpc.net/problem/{number}")
        self.terminal.interrupt()
        self.assertRegex(" ".join(self.solutions()), r"^boj_1.py boj_2.java boj_2_\w{4}.rs boj_4.cpp$")

    def test_a_memory_limit_that_no_program_meets_gives_way_to_the_default(self):
        for sent, lines in [(1, []), (2, []), (None, []), (4, ["memory: 4 MB"])]:
            self.send(f"https://www.acmicpc.net/problem/{sent or 0}", memoryLimit=sent)
            self.terminal.expect("sample_1.in")
            self.assertEqual(re.findall("//! - ((?:time|memory).*)", self.read(f"bins/boj_{sent or 0}.rs")), lines)
        self.assertEqual(self.terminal.interrupt().count("note: its memory limit"), 2)
        self.succeeds("test", "P=boj_1")

    def test_missing_samples_and_answers_are_noted_and_not_made_up(self):
        tests = [{"input": "1\n", "output": ""}, {"input": "2\n"}, {"input": "3\n", "output": "\n"}]
        self.send("https://www.acmicpc.net/problem/1", tests=tests)
        self.terminal.expect("sample 1 came with no output")
        self.terminal.expect("sample 2 came with no output")
        for tests in [[], None, [{"input": "", "output": ""}]]:
            self.send("https://www.acmicpc.net/problem/2", tests=tests)
            self.terminal.expect("no samples came with it; to add one: make add P=boj_2")
        expected = ["sample_1.in", "sample_2.in", "sample_3.in", "sample_3.out"]
        self.assertEqual(sorted(self.files("inputs")), [f"boj_1/{name}" for name in expected])

    def test_the_note_says_how_to_make_an_answer_empty(self):
        self.solution("boj_1", rust(""))
        self.case("boj_1/sample_1", "mine", "")
        self.send("https://www.acmicpc.net/problem/1", tests=[{"input": "1\n", "output": ""}])
        self.send("https://www.acmicpc.net/problem/2", tests=[])
        self.terminal.expect("no samples came with it")
        shown = self.terminal.seen.decode()
        self.assertIn("if the right output is empty, type: ", shown)
        command = re.findall("type: (.*)", shown)[0].strip()
        self.assert_entry(self.fails("test", "P=boj_1"), "boj_1/sample_1_2", "JE", "an empty answer file")
        self.run_command(["sh", "-c", command])
        self.assertEqual(self.succeeds("test", "P=boj_1").summary, "2 passed, 0 failed")

    def test_named_files_go_into_the_header(self):
        source = {"type": "file", "fileName": "add.in"}
        sink = {"type": "file", "fileName": "add.out"}
        self.send("https://www.acmicpc.net/problem/1", input=source, output=sink)
        self.send("https://www.acmicpc.net/problem/2", input=source, output={"type": "stdout"})
        self.send("https://www.acmicpc.net/problem/3", input={"type": "regex", "pattern": ".*"}, output=sink)
        self.send("https://www.acmicpc.net/problem/4", input={"type": "file", "fileName": "a\nfn main() {}"})
        self.assertEqual(self.terminal.interrupt().count("named files that the header cannot give"), 2)
        self.assertIn("//! - files: add.in stdout\n", self.read("bins/boj_2.rs"))
        self.assertNotIn("files:", self.read("bins/boj_3.rs") + self.read("bins/boj_4.rs"))
        header = self.read("bins/boj_1.rs").split("\n\n")[0]
        self.write("bins/boj_1.rs", header + "\n" + rust('std::fs::copy("add.in", "add.out").unwrap();'))
        self.succeeds("test", "P=boj_1")

    def test_a_received_file_is_not_the_one_edited_last_until_it_is_edited(self):
        self.send("https://www.acmicpc.net/problem/1")
        self.terminal.expect("sample_1.in")
        self.fails("run", saying="no solution has been edited yet")
        os.utime(self.solution("mine"), (1.7e9, 1.7e9))
        self.assertIn("bins/mine.rs", self.succeeds("run").err)
        self.write("bins/boj_1.rs", self.read("bins/boj_1.rs") + "// Mine.\n")
        self.assertIn("bins/boj_1.rs", self.succeeds("run", stdin="1").err)

    def test_bad_requests_are_refused_and_it_carries_on(self):
        good = json.dumps({"name": "a", "url": "https://example.org", "tests": []})
        for origin in ["https://example.org", "http://localhost:8000", "null"]:
            self.assertEqual(self.post(good, Origin=origin), 403)
        self.assertEqual(self.post("", **{"Content-Length": str(17 << 20)}), 413)
        bodies = ["{", "[]", "[" * 100_000, b"\xff", "{}", good.replace("[]", "[1]"), good.replace("example", "[")]
        self.assertEqual([self.post(body) for body in bodies], [400] * len(bodies))
        with socket.create_connection(("127.0.0.1", self.port)):
            self.send("https://www.acmicpc.net/problem/1")
        self.terminal.interrupt()
        self.assertEqual(self.solutions(), ["boj_1.rs"])

    def test_it_holds_only_the_loopback_addresses_and_says_when_the_port_is_taken(self):
        self.fails("listen", f"PORT={self.port}", saying=f"port {self.port} is in use")
        with socket.socket() as other:
            try:
                other.bind(("127.0.0.2", 0))
            except OSError:
                self.skipTest("needs a second loopback address")
        with socket.socket() as other:
            # This would fail if the listener held every address.
            other.bind(("127.0.0.2", self.port))

    def test_ipv6(self):
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            self.skipTest("needs IPv6")
        self.send("https://www.acmicpc.net/problem/1", host="::1")
        self.terminal.expect("bins/boj_1.rs")


class OtherLanguage(ListenTest):
    variables = ("EXT=py",)

    def test_it_starts_in_that_language_and_knows_the_problem_again(self):
        for _ in range(2):
            self.send("https://example.org/1", name="Encoding: C:\\users", timeLimit=3000)
        self.assertIn("already here", self.terminal.interrupt())
        self.assertEqual(self.solutions(), ["example_encoding_c_users.py"])
        source = self.root / "bins/example_encoding_c_users.py"
        self.assertIn("# # Encoding : C:\\ users\n", source.read_text())
        self.assertIn("# - time: 3 s\n", source.read_text())
        compile(source.read_bytes(), source.name, "exec")
        self.fails("run", saying="no solution has been edited yet")

    def test_an_unknown_language_is_refused_at_the_start(self):
        self.fails("listen", f"PORT={self.port}", "EXT=go", saying="EXT must be one of")


class FirstBuild(ListenTest):
    def start(self, *arguments):
        """In a fresh clone, with a rustc that waits until the test lets it go on."""
        shutil.rmtree(self.root / "target", ignore_errors=True)
        wait = f'until [ -e {self.outside}/go ]; do sleep 0.1; done; exec {shutil.which("rustc")} "$@"'
        path = self.path_with(rustc=self.script(self.outside / "slow", wait))
        return super().start(*arguments, PATH=path)

    def test_it_binds_first_and_keeps_what_arrives(self):
        self.send("https://cses.fi/problemset/task/1068/")
        (self.outside / "go").touch()
        self.terminal.expect("saved: inputs/cses_1068/sample_1.in")

    def test_ctrl_c_does_not_wait_for_the_build(self):
        self.assertNotIn("Traceback", self.terminal.interrupt())


class Opening(ListenTest):
    def start(self, *arguments):
        """This editor stays open until the test has ended."""
        opened = self.outside / "opened"
        editor = self.script(self.outside / "editor", f'echo "$1" >>{opened}; while [ -e {opened} ]; do sleep 1; done')
        return super().start(*arguments, f"OPEN={editor}")

    def test_each_new_solution_is_opened_and_not_waited_for(self):
        for number in [1, 1, 2]:
            self.send(f"https://cses.fi/problemset/task/{number}/")
        self.terminal.expect("saved: inputs/cses_2/sample_1.in")
        opened = self.outside / "opened"
        wait_until(lambda: opened.exists() and "cses_2" in opened.read_text())
        self.assertEqual(opened.read_text(), "bins/cses_1.rs\nbins/cses_2.rs\n")
