"""A doubt is never a pass: what the workspace is told is applied, or is refused by name."""

import os

from workspace import WorkspaceTest, needs

HOG = "big = b'x' * (100 << 20)\nprint(1)\n"
# Fails where ANSWER is empty, as testlib's own checkers do.
NEEDS_ANSWER = (
    "import sys\nanswer, output = (int(open(path).read()) for path in sys.argv[3:1:-1])\nsys.exit(answer != output)\n"
)


class PastedLimits(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.case("a/1")

    def test_a_limit_from_a_statement_is_applied(self):
        for pasted in [
            "memory limit per test\n# 64 megabytes",
            "메모리제한: 64 MB",
            "実行時間制限: 1 sec / メモリ制限: 64 MB",
        ]:
            self.write("bins/a.py", f"# {pasted}\n{HOG}")
            self.assert_entry(self.fails("test", "P=a"), "a/1", "MLE", "64.0 MB")

    @needs("g++")
    def test_a_limit_under_a_key_that_cannot_be_read_is_an_error(self):
        for line, cure in [(b"- ML: 64 MB", "`memory: 64 MB`"), ("메모리 제한: 64 MB".encode("cp949"), "UTF-8")]:
            self.write("bins/a.cpp", b"//! " + line + b'\n#include <cstdio>\nint main() { puts("1"); }\n')
            self.assert_entry(self.fails("test", "P=a"), "a", "JE", "bins/a.cpp:1", cure)


class Names(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.write("bins/a.py", "print(input())\n")
        self.case("a/1")

    def test_a_helper_under_another_name_is_told_the_right_one(self):
        self.script("tests/problems/a/generate.sh", "echo 1")
        for name, command, right in [
            ("checker.py", "test", "check.py"),
            ("Interactor.cpp", "test", "interact.cpp"),
            ("Brute.java", "stress", "brute.java"),
        ]:
            path = self.write(f"tests/problems/a/{name}", "")
            self.assert_entry(self.fails(command, "P=a"), "a", "JE", name, f"rename it to {right}")
            path.unlink()
        self.write("tests/problems/a/checker.py", "status = 0\n")
        self.write("tests/problems/a/check.py", "import checker, sys\nsys.exit(checker.status)\n")
        self.succeeds("test", "P=a")

    def test_files_among_the_cases_that_are_not_judged_are_named(self):
        for name in ["in2.txt", "out2.txt", "testdata.yaml", "1.in~", "1.in:Zone.Identifier", "README.md"]:
            self.write(f"inputs/a/{name}", "2")
        self.assertIn(
            "inputs/a/in2.txt looks like a test, and is not judged, nor is out2.txt:", self.succeeds("test", "P=a").out
        )

    def test_what_windows_leaves_behind(self):
        self.write("tests/problems/a/check.py", "")
        for path in ["tests/problems/a/check.py", "bins/a.py"]:
            self.write(f"{path}:Zone.Identifier", "[ZoneTransfer]\r\n")
        self.assertNotIn("Zone", self.succeeds("test").text)
        self.write("tests/problems/a/interact.sh", "#!/bin/sh\r\nexit 0\r\n", executable=True)
        self.assert_entry(self.fails("test", "P=a"), "a", "JE", "interact.sh", "ends in a CR")

    def test_a_number_in_p_matches_whole(self):
        self.write("bins/boj_10001b.py", "print(1)\n")
        for part in ["boj_1000", "1000", "0001"]:
            self.fails("add", f"P={part}", stdin="1\n---\n1\n", saying="no problem in bins/ matches")
        self.assertEqual(sorted(self.files("inputs")), ["a/1.in", "a/1.out"])
        for part in ["10001", "boj_10001", "boj"]:
            self.assertIn("inputs/boj_10001b/", self.succeeds("add", f"P={part}", stdin="1\n---\n1\n").out)

    def test_a_variable_that_the_command_does_not_take_is_refused(self):
        self.fails("test", "P=a", "N=5", "SIZE=max", saying="make test takes no N; it is for stress, table")
        self.fails("stress", "CASE=nosuch", saying="make stress takes no CASE")
        self.fails("paste", "P=a", "INPUTS=inputs", saying="make paste takes no INPUTS")
        self.fails("clean", "P=a", saying="make clean takes no P")
        self.succeeds("list", "test", "P=a", "CASE=1", "N=")


class UnderStress(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.write("bins/a.py", "print(input())\n")
        self.script("tests/problems/a/generate.sh", 'if [ "$2" = max ]; then echo 1000; else echo "$1"; fi')
        self.case("a/1")

    def listed(self):
        return self.succeeds("list", "P=a").out.splitlines()[1]

    def test_a_table_names_a_broken_checker(self):
        self.script("tests/problems/a/brute.sh", "cat")
        path = self.write("tests/problems/a/check.rs", "fn main() { oops }\n")
        report = self.fails("table", "P=a", "N=2")
        self.assertRegex(report.err, r"(?s)JE .*check.rs does not compile.*oops")
        self.assertNotIn("not written yet", report.err)
        path.unlink()
        self.script("tests/problems/a/check.sh", "exit 9")
        self.fails("table", "P=a", "N=2", saying="the checker failed")

    def test_a_checker_that_needs_an_answer_convicts_nobody_without_one(self):
        for checker in [NEEDS_ANSWER, "import sys, filecmp\nsys.exit(not filecmp.cmp(*sys.argv[2:], False))\n"]:
            self.write("tests/problems/a/check.py", checker)
            self.assert_entry(self.succeeds("stress", "P=a", "SIZE=max", "N=2"), "a", "AC", "only crashes and limits")
            self.assert_entry(self.fails("stress", "P=a"), "a/seed_1", "JE", "HELPERS=brute")
        self.case("a/2", answer=None)
        self.assert_entry(self.fails("test", "P=a"), "a/2", "JE", "needs an answer")
        self.write("bins/a.py", f"# - memory: 64 MB\n{HOG}")
        self.assert_entry(self.fails("stress", "P=a", "SIZE=max"), "a/seed_1", "MLE")

    def test_a_checker_that_needs_no_answer_still_rejects_at_the_limits(self):
        self.script("tests/problems/a/check.sh", '! grep -q 1000 "$2"')
        self.assert_entry(self.fails("stress", "P=a", "SIZE=max"), "a/seed_1", "WA")

    def test_a_failure_at_the_limits_is_remembered_until_its_input_passes(self):
        slow = "# - time: 1 s\nn = input()\nwhile n == '1000':\n    pass\nprint(n)\n"
        self.write("bins/a.py", slow)
        self.fails("stress", "P=a", "SIZE=max", saying="TLE")
        self.succeeds("test", "P=a")
        self.succeeds("stress", "P=a", "N=2")
        self.assertIn("TLE under stress", self.listed())
        refusal = self.fails("paste", "P=a", saying="replay: make stress P=a SEED=1 SIZE=max N=1")
        self.assertEqual(refusal.out, "")
        self.assertEqual(self.succeeds("paste", "P=a", "FORCE=1").out, slow)

        self.write("bins/a.py", "print(input())\n")
        self.assertIn("TLE under stress, changed since", self.listed())
        self.succeeds("paste", "P=a")
        self.assertIn("AC, changed since", self.listed())

    def test_the_list_shows_that_a_case_or_a_helper_has_changed(self):
        self.case("a/group/1")
        for path in ["inputs/a/1.out", "inputs/a/group/1.in", "tests/problems/a/generate.sh"]:
            self.succeeds("test", "P=a")
            self.assertIn("AC, just now", self.listed())
            os.utime(self.write(path, self.read(path)), (0, 0))
            self.assertIn("AC, changed since", self.listed())
