"""Seeing the whole of a failure, and finding one's way."""

import os
import re
import time

from workspace import ACTOR, ECHO, WorkspaceTest, needs, rust


def numbers(count):
    return "".join(f"{number}\n" for number in range(count))


def indented(text):
    return "".join(f"       {line}\n" for line in text.splitlines())


class Showing(WorkspaceTest):
    def test_what_is_small_is_whole_and_what_is_cut_says_where_it_is(self):
        body = 'let text = std::io::read_to_string(std::io::stdin()).unwrap();\nprint!("{text}");\neprint!("{text}");'
        self.solution("a", rust(body + "\nstd::process::exit(1);"))
        self.case("a/small", numbers(30))
        self.case("a/large", numbers(500))
        report = self.fails("test")
        for title in ["input", "output", "stderr"]:
            self.assertIn(f"{title}:\n{indented(numbers(30))}", report.entry("a/small"))
        wholes = re.findall(r"cut, of 500 lines, 1890 bytes; all of it is in (.*)", report.entry("a/large"))
        self.assertEqual([self.read(path) for path in wholes], [numbers(500)] * 3)

    def test_case_shows_everything_even_for_a_pass(self):
        self.solution("a", ACTOR)
        self.case("a/1", "chat\n", "ok\n")
        shown = "input:\n       chat\n     output:\n       ok\n     stderr:\n       one\n       two\n"
        self.assert_entry(self.succeeds("test", "P=a", "CASE=1"), "a/1", "AC", shown)
        self.assertNotIn("input:", self.assert_entry(self.succeeds("test", "P=a"), "a/1", "AC", "stderr:\n       one"))
        self.script("tests/problems/a/interact", "echo chat; read -r reply")
        self.succeeds("test", "P=a", "CASE=1")
        self.assertEqual(self.read("target/transcripts/a/1.txt"), "< chat\n> ok\n")

    def test_warnings_are_brief_and_come_from_the_cache_too(self):
        self.solution("a", rust('let unused = 1;\nprintln!("1");'))
        self.case("a/1")
        for _ in range(2):
            self.assertRegex(self.succeeds("test", "P=a").out, r"\Awarning: bins/a.rs:2:5: unused variable.*\nAC ")
        self.assertNotIn("warning", self.succeeds("test").out)

    @needs("g++")
    def test_cpp_warns_of_its_own_code_and_of_debugging_output(self):
        code = "#include <iostream>\nint main() {\nint unused;\n#ifdef LOCAL\nstd::cerr << 1;\n#endif\n// cerr\n"
        self.write("bins/a.cpp", "//! - checked: no\n" + code + "std::cerr << 2;\nstd::cout << 1;\n}\n")
        self.case("a/1")
        warnings = re.findall(r"warning: bins/a.cpp:(\d+)", self.succeeds("paste").err)
        self.assertEqual(warnings, ["4", "9"])

    def test_paste_warns_of_debugging_output_that_the_judge_would_run(self):
        body = '#[cfg(LOCAL)]\neprintln!("a");\nif cfg!(LOCAL) { eprintln!("b"); }\n// eprintln!("c");\neprintln!("d");'
        self.solution("a", rust(body + '\nprintln!("1");'))
        self.case("a/1")
        self.assertEqual(
            re.findall("warning.*", self.succeeds("paste").err), ["warning: bins/a.rs:6: an eprintln! is left in"]
        )

    def test_paste_says_nothing_of_a_silent_macro_of_the_users_own(self):
        self.solution("a", "macro_rules! dbg { ($($any:tt)*) => {}; }\n" + rust('dbg!(2);\nprintln!("1");'))
        self.case("a/1")
        self.assertNotIn("warning", self.succeeds("paste").err)

    def test_errors_are_whole_and_watch_keeps_the_first_on_the_screen(self):
        self.solution("a", rust("let unused = 1;\n" + "".join(f"missing_{number}();\n" for number in range(30))))
        self.case("a/1")
        entry = self.assert_entry(self.fails("test", "P=a"), "a", "CE", "missing_0")
        self.assertEqual(entry.count("error["), entry.count("not found in this scope"))
        self.assertIn("missing_29", self.read(re.search("all of it is in (.*)", entry)[1]))
        terminal = self.start("watch")
        terminal.expect("1 failed")
        self.assertLessEqual(terminal.seen.split(b"\x1b[2J")[-1].count(b"\n"), 23)

    def test_paste_names_the_true_cause(self):
        self.solution("a")
        self.case("a/1", answer=None)
        self.fails("paste", saying="could not be judged")
        self.case("a/1")
        self.write("bins/part/helper.rs", "")
        self.solution("a", '#[path = "part/helper.rs"]\nmod helper;\n' + ECHO)
        report = self.fails("paste", saying="pulls in bins/part/helper.rs")
        self.assertIn("make use", report.err)
        self.assertNotIn("FORCE", report.err)


class Finding(WorkspaceTest):
    def test_list_and_patterns(self):
        self.write("bins/abc300_a.rs", "//! # 첫 문제\n" + ECHO)
        os.utime(self.solution("abc300_b"), (1e9, 1e9))
        self.solution("other")
        for label, answer in [("abc300_a/1", "1"), ("abc300_a/2", "1"), ("abc300_b/1", "2"), ("other/1", "1")]:
            self.case(label, "1", answer)
        self.assertEqual(self.fails("test", "P=abc300_*").summary, "2 passed, 1 failed")
        self.assertEqual(self.fails("stress", "P=abc300_?").summary, "0 passed, 0 failed, 2 skipped")
        self.fails("test", "P=xyz*", saying="no problem matches")
        rows = self.succeeds("list").out.splitlines()[1:]
        self.assertRegex(rows[0], r"^abc300_a +rs +2 +AC, .* 첫 문제$")
        self.assertRegex(rows[1], r"^abc300_b +rs +1 +WA, .* days ago")
        self.assertRegex(rows[2], r"^other +rs +1 +- ")
        self.assertEqual(len(self.succeeds("list", "P=abc*").out.splitlines()), 3)

    def test_file_is_judged_with_the_problems_cases_settings_and_helpers(self):
        self.solution("a", compare="tokens")
        self.case("a/1", "1 2", "1\n2")
        self.script("tests/problems/a/generate", "echo $1")
        self.script("tests/problems/a/brute", "exec cat")
        before = self.files("bins")
        self.write("../a friend's $(x).py", "print(input().replace('3', '4'))\n")
        friend = "FILE=../a friend's $(x).py"
        self.succeeds("test", "P=a", friend)
        self.assertEqual(self.succeeds("run", friend, stdin="3\n").out, "4\n")
        again = re.search("again: (.*)", self.fails("stress", "P=a", friend, "SHRINK=0").out)[1]
        self.assert_entry(self.run_command(["sh", "-c", again]), "a/stress_1", "WA")
        self.succeeds("test")
        self.assertEqual(self.files("bins"), before)
        self.fails("test", "P=a", "FILE=nowhere.rs", saying="not a file")

    def test_a_bare_add_asks_when_another_problem_has_just_arrived(self):
        os.utime(self.solution("earlier"), (1.7e9, 1.7e9))
        self.succeeds("new", "P=received")
        # Only `make new` leaves this, and `make listen` does not.
        (self.root / "target/started").unlink()
        self.fails("add", stdin="1\n---\n1", saying="bins/received.rs has arrived")
        terminal = self.start("add")
        terminal.expect("[y/N]")
        terminal.type("\n")
        self.assertIn("nothing was saved", terminal.finish())
        self.assertEqual(self.files("inputs"), {})
        self.solution("earlier")
        self.assertIn("inputs/earlier", self.succeeds("add", stdin="1\n---\n1").out)

    def test_a_file_dated_in_the_future_is_named_and_is_not_the_one_edited_last(self):
        self.shares_builds = False
        tomorrow = time.time() + 86400
        os.utime(self.solution("future", ECHO + "// Future.\n"), (tomorrow, tomorrow))
        self.solution("edited")
        self.case("future/1")
        self.case("edited/1")
        report = self.succeeds("paste")
        self.assertEqual(report.out, ECHO)
        self.assertRegex(report.err, "bins/future.rs.* is dated in the future")
        self.succeeds("test", "P=future")
        self.assertTrue((self.root / "target/build/bins/future.rs/judge.stamp").exists())

    def test_the_commands_work_from_inside_bins(self):
        self.succeeds("-C", "bins", "new", "P=a")
        self.write("download/1.in", "1")
        self.write("download/1.out", "1")
        self.succeeds("-C", "bins", "add", "FROM=../download")
        self.write("bins/attempts/other.rs", ECHO)
        for choice in ["P=a.rs", "P=./a.rs", "FILE=attempts/other.rs"]:
            self.assertIn("1 passed, 0 failed", self.succeeds("-C", "bins", "test", choice).out)

    def test_a_typo_on_the_command_line_runs_nothing(self):
        self.solution("boj_13034")
        self.solution("other")
        for command in ["add", "paste", "test"]:
            for typo in ["p=13034", "13034", "PROBLEM=13034"]:
                self.assertEqual(self.fails(command, typo, stdin="1", saying="P=13034").out, "")
        self.fails("new", "P=a", "HELPER=brute", saying="HELPERS=brute")
        self.assertEqual((self.files("inputs"), (self.root / "target/tmp").exists()), ({}, False))
