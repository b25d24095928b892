"""Solutions that misbehave, and the harness under load."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor

from workspace import ACTOR, ECHO, WorkspaceTest, is_running, needs, rust, wait_until

ENDLESS = 2**62


class Misbehaviour(WorkspaceTest):
    def judge(self, rows, **settings):
        """Each row is what the actor is told to do, the verdicts allowed, and what the message says."""
        self.solution("a", ACTOR, **settings)
        for index, (act, *_) in enumerate(rows):
            self.case(f"a/{index}", act, "ok\n")
        report = self.make("test", "P=a")
        for index, (act, *expected) in enumerate(rows):
            with self.subTest(act):
                entry = self.assert_entry(report, f"a/{index}", *expected)
                self.assertRegex(entry, r"^\S+ +\S+ +\d+ ms +\d+\.\d MB\n")
        return report

    def line_of(self, text):
        return f"bins/a.rs:{self.read('bins/a.rs').split(text)[0].count(chr(10)) + 1}:"

    def test_time(self):
        rows = [
            ("spin", "TLE", "time limit of 500 ms"),
            ("work 700", "TLE"),
            ("work 320", "AC", "near the time limit"),
            ("sleep", "TLE", "idle"),
            ("doze", "TLE", "idle"),
            ("slow-when-checked", "LOOK", "not ruled out: over the time limit of 5000 ms"),
        ]
        used = int(self.judge(rows, time="0.5 s").entry("a/0").split()[2])
        # The watchdog stopped it, and not the kernel's backstop at 3 s of CPU.
        self.assertTrue(500 <= used < 2900, used)

    def test_output(self):
        rows = [("flood", "OLE", "256.0 MB"), ("flood-stderr", "OLE", "256.0 MB"), ("chat", "AC")]
        self.assertLess(len(self.judge(rows, time="20 s").text), 2000)
        self.assertEqual(self.files("target/tmp"), {})

    def test_memory(self):
        rows = [
            ("hoard", "MLE", "256.0 MB"),
            ("touch 260", "MLE"),
            ("touch 200", "AC", "near the memory limit"),
            ("reserve 4096", "AC"),
            (f"reserve {2**40}", "MLE"),
            ("recurse 1000000", "AC"),
            (f"recurse {ENDLESS}", "RE MLE", "stack"),
        ]
        self.assertLess(float(self.judge(rows, time="20 s").entry("a/0").split()[4]), 1024)

    def test_a_right_answer_does_not_excuse_a_crash(self):
        self.judge([("panic", "RE", "after the answer"), ("abort", "RE", "SIGABRT"), ("exit", "RE", "exit status 1")])

    def test_the_checked_build_names_the_line_of_an_overflow(self):
        self.solution("a", ACTOR)
        self.judge(
            [
                ("overflow", "RE", "add with overflow", self.line_of('"overflow" =>')),
                ("overflow-sum", "RE", "add with overflow", self.line_of('"overflow-sum" =>')),
                ("overflow-wrong", "WA", "add with overflow", self.line_of('"overflow-wrong" =>')),
            ]
        )

    def test_the_checked_build_can_be_turned_off(self):
        self.judge([("overflow", "AC")], checked="no")

    def test_files_that_a_solution_writes_do_not_change_its_verdict(self):
        self.solution("a", ACTOR)
        self.case("a/right", "litter input answer solution.out", "ok\n")
        self.case("a/wrong", "litter answer solution.out", "litter\n")
        report = self.fails("test", "P=a")
        self.assert_entry(report, "a/right", "AC")
        self.assert_entry(report, "a/wrong", "WA")

    def test_children_are_ended(self):
        acts = ["child", "detached-child"]
        self.judge([(f"{act} {self.outside / act}", "AC") for act in acts], checked="no")
        for act in acts:
            wait_until(lambda act=act: not is_running((self.outside / act).read_text()))

    def test_input_need_not_be_read(self):
        self.solution("a", ACTOR)
        self.case("a/1", b"answer\n" + b"1 " * 25_000_000, "ok\n")
        self.succeeds("test")

    @needs("g++")
    def test_cpp_recursion(self):
        code = "#include <cstdio>\nint down(long n) { volatile int x[8] = {1}; return n ? down(n - 1) + x[0] : 0; }\n"
        self.write("bins/a.cpp", code + 'int main() { long n; scanf("%ld", &n); printf("%d\\n", down(n)); }')
        self.case("a/deep", "1000000\n", "1000000\n")
        self.case("a/endless", f"{ENDLESS}\n")
        report = self.fails("test", "P=a")
        self.assert_entry(report, "a/deep", "AC", "c++\n")
        self.assert_entry(report, "a/endless", "RE MLE", "stack")


class Load(WorkspaceTest):
    def test_a_crowd_does_not_turn_a_pass_into_a_tle(self):
        self.solution("a", ACTOR, time="0.3 s", checked="no")
        for index in range(24):
            self.case(f"a/{index}", "work 150", "ok")
        self.assertEqual(self.succeeds("test", "JOBS=24").summary, "24 passed, 0 failed")

    def test_a_tle_must_happen_alone_too(self):
        self.solution("a", ACTOR, time="0.5 s", checked="no")
        for index in range(3):
            self.case(f"a/{index}", f"jealous {self.outside / 'lock'}", "ok")
        self.succeeds("test", "JOBS=3")

    def test_two_runs_at_once_are_both_right(self):
        self.shares_builds = False
        self.solution("a")
        for index in range(20):
            self.case(f"a/{index}", f"{index}", f"{index % 19}")
        with ThreadPoolExecutor() as pool:
            summaries = list(pool.map(lambda _: self.make("test").summary, range(3)))
        self.assertEqual(summaries, ["19 passed, 1 failed"] * 3)

    def test_an_interrupt_leaves_nothing_behind(self):
        self.solution("a", ACTOR, time="100 s")
        for name, stop in [("ctrl-c", lambda run: run.interrupt()), ("term", lambda run: run.process.terminate())]:
            pid_file = self.outside / name
            self.case("a/1", f"spin {pid_file}", "ok")
            terminal = self.start("test")
            wait_until(lambda file=pid_file: file.exists() and file.read_text().endswith("\n"))
            stop(terminal)
            self.assertNotIn("passed", terminal.finish())
            self.assertIn(terminal.process.returncode, (2, -signal.SIGINT, -signal.SIGTERM))
            self.assertFalse(is_running(pid_file.read_text()))
            self.assertEqual(list((self.root / "target/tmp").iterdir()), [])

    def test_100_megabytes_on_one_line_keep_the_harness_and_the_report_small(self):
        # The solution shows the peak size of its parent, the referee; the checked build runs after the comparison.
        peak = (
            'let status = std::fs::read_to_string(format!("/proc/{}/status", std::os::unix::process::parent_id()));\n'
        )
        peak += f'std::fs::write("{self.outside}/status", status.unwrap_or_default()).unwrap(); echo();'
        self.solution("a", ECHO.replace("main", "echo") + rust(peak), time="20 s")
        for name, line in [("tokens", b"12345678 " * 11_200_000), ("token", b"7" * 100_000_000)]:
            self.case(f"a/{name}", line + b"1", line + b"2")
            report = self.fails("test", "P=a", f"CASE={name}")
            self.assert_entry(report, f"a/{name}", "WA", "token 11200001:" if name == "tokens" else "772, got ...7")
            self.assertLessEqual(len(report.out.splitlines()), 24)
            self.assertLess(max(map(len, report.out.splitlines())), 120)
            kilobytes = re.search(r"VmHWM:\s*(\d+)", (self.outside / "status").read_text())
            if not kilobytes:
                self.skipTest("needs /proc")
            self.assertLess(int(kilobytes[1]), 32 * 1024)
