"""A helper that broke has not said "no", and one that could not look has not said "yes"."""

from test_formats import AWK_SUM, LIST, NARROW_SUM, SUM
from workspace import WorkspaceTest, needs, rust

READS_ALL = "import sys\ngiven, output, answer = (open(path).read().split() for path in sys.argv[1:4])\n"
BLIND_CHECKERS = [
    "sys.exit(any(got != wanted for got, wanted in zip(output, answer)))",
    "sys.exit(bool(answer) and int(output[0]) > int(answer[0]))",
    "sys.exit(bool(answer) and int(output[0]) < int(answer[0]))",
    "sys.exit(answer == ['YES'] and output != ['YES'])",
]


class UncheckedTest(WorkspaceTest):
    def helper(self, name, text):
        return self.write(f"tests/problems/a/{name}", text)

    def listed(self):
        return self.succeeds("list", "P=a").out.splitlines()[1]


class Formats(UncheckedTest):
    def test_one_that_fits_no_recorded_case_is_refused(self):
        self.write("bins/a.py", "print(len(input()))\n")
        self.helper("format.txt", "S\n\n1 <= S <= 100\n")
        self.succeeds("add", "P=a", stdin="banana\n---\n7\n")
        self.case("a/stress_1", "1\n", "1\n")
        for command in ["stress", "table", "shrink"]:
            report = self.fails(command, "P=a", saying="fits no recorded case, such as inputs/a/case_1.in\n")
            self.assertIn("line 1 of the input does not fit", report.text)
        self.case("a/group/other", "12\n", "2\n")
        self.succeeds("stress", "P=a", "N=2")


class Checkers(UncheckedTest):
    def setUp(self):
        super().setUp()
        self.write("bins/a.py", "print(7)\n")
        self.script("tests/problems/a/generate", 'echo "$1"')
        self.case("a/1", answer=None)

    def assert_needs_an_answer(self, role):
        self.assert_entry(self.fails("stress", "P=a", "N=20"), "a/seed_1", "JE", f"the {role} needs an answer")
        self.assertRegex(self.fails("paste", "P=a").err, f"JE +a/1 .*\n +the {role} needs an answer")
        self.assertEqual(list(self.files("inputs")), ["a/1.in"])

    def test_one_that_accepts_anything_for_lack_of_an_answer(self):
        for code in BLIND_CHECKERS:
            checker = self.helper("check.py", READS_ALL + code)
            self.assert_needs_an_answer("checker")
        checker.unlink()
        self.script("tests/problems/a/check", 'if [ -s "$3" ]; then cmp -s "$2" "$3"; fi')
        self.assert_needs_an_answer("checker")
        self.assertIn("only crashes and limits", self.succeeds("stress", "P=a", "SIZE=max", "N=1").out)

    def test_one_that_rejects_anything_for_lack_of_an_answer(self):
        self.helper("check.py", READS_ALL + "sys.exit(answer != ['YES'] and output != ['NO'])")
        self.assert_needs_an_answer("checker")

    def test_an_interactor_that_compares_with_the_answer(self):
        code = "import sys\nanswer = open(sys.argv[3]).read().split()\nsaid = input()\n"
        self.helper("interact.py", code + "sys.exit(any(said != word for word in answer))")
        self.assert_needs_an_answer("interactor")
        self.helper("interact.py", code + "sys.exit(said != '7')")
        self.succeeds("test", "P=a")

    def test_one_that_does_without_the_answer_still_decides(self):
        self.helper("check.py", READS_ALL + "sys.exit(output != ['7'])")
        self.assertEqual(self.succeeds("stress", "P=a", "N=3").summary, "3 passed, 0 failed")
        self.assert_entry(self.succeeds("test", "P=a"), "a/1", "AC", "judged without one")
        self.write("bins/a.py", "print(8)\n")
        self.assert_entry(self.fails("test", "P=a"), "a/1", "WA")
        self.helper("check.py", "import os, sys\nsys.exit(f'wrong, says process {os.getpid()}')\n")
        self.assert_entry(self.fails("test", "P=a"), "a/1", "WA")


class Validators(UncheckedTest):
    def setUp(self):
        super().setUp()
        self.write("bins/a.py", "input()\nprint(sum(map(int, input().split())))\n")
        self.helper("format.txt", LIST)
        self.script("tests/problems/a/brute", AWK_SUM)

    def check(self, name, head, tail, rejections, breakdowns):
        """Each statement runs where n > 1."""
        for statement in rejections:
            self.write(f"tests/problems/a/{name}", head + statement + tail, executable=True)
            report = self.succeeds("stress", "N=12", RUST_BACKTRACE="1")
            self.assertRegex(report.out, r"(?s)the validator rejected \d+ of 12.*on the first of those.*too long")
        for statement, cause in breakdowns.items():
            self.write(f"tests/problems/a/{name}", head + statement + tail, executable=True)
            self.assertRegex(self.fails("stress", "N=12", saying=cause).out, r"(?ms)^JE .*the validator failed")
        self.fails("stress", "SIZE=all", saying="the validator failed")
        self.assertIn("the validator failed", self.succeeds("add", "P=a", stdin="2\n1 1\n").out)
        self.assertEqual(list(self.files("inputs")), ["a/case_1.in"])

    def check_python(self, name):
        rejections = ["assert 0, 'too long'", "raise ValueError('too long')", "raise SystemExit('too long')"]
        masked = "try: int('x')\n    except ValueError: typo"
        breakdowns = {"typo": "NameError", "[][0]": "IndexError", masked: "NameError", "(": "SyntaxError"}
        if name.endswith(".py"):
            del breakdowns["("]
        self.check(name, "#!/usr/bin/env python3\nif int(input()) > 1:\n    ", "\n", rejections, breakdowns)

    def test_in_python(self):
        self.check_python("validate.py")

    def test_in_an_executable_script(self):
        self.check_python("validate")

    def test_in_shell(self):
        head = '#!/bin/sh\nread -r n\n[ "$n" = 1 ] && exit 0\n'
        self.check("validate", head, "\n", ["echo too long >&2; exit 255"], {"no_such_tool": "no_such_tool"})

    def test_in_rust(self):
        head = 'fn main() { if !std::io::read_to_string(std::io::stdin()).unwrap().starts_with("1\\n") {\n'
        self.check("validate.rs", head, "} }\n", ['panic!("too long")'], {"std::process::abort()": "SIGABRT"})

    @needs("g++")
    def test_in_cpp(self):
        head = "#include <cassert>\n#include <cstdio>\n#include <stdexcept>\n"
        head += 'int main() { int n; scanf("%d", &n); if (n > 1) '
        rejections = ['assert(!"too long")', 'throw std::invalid_argument("too long")']
        breakdowns = {'throw std::out_of_range("at")': "out_of_range", "*(volatile int*)0 = 1": "SIGSEGV"}
        self.check("validate.cpp", head, "; }\n", rejections, breakdowns)

    @needs("javac")
    def test_in_java(self):
        head = "public class Main { public static void main(String[] w) {\n"
        head += "if (new java.util.Scanner(System.in).nextInt() > 1) "
        rejections = ['assert false : "too long"', 'throw new IllegalArgumentException("too long")']
        self.check("validate.java", head, "; } }\n", rejections, {"w[0].length()": "ArrayIndexOutOfBounds"})


class CheckedBuilds(UncheckedTest):
    @needs("g++")
    def test_one_that_never_ends_is_a_look(self):
        loop = 'long long n = 1, sum = 0; for (long long i; i < n; i++) sum = (sum + i) % 7; puts(sum > 9 ? "2" : "1");'
        self.write("bins/a.cpp", f"//! - time: 100 ms\n#include <cstdio>\nint main() {{ {loop} }}\n")
        self.case("a/1")
        self.assert_entry(self.succeeds("test", "P=a"), "a/1", "LOOK", "the usual causes: an uninitialised variable")
        self.assertIn("warning: the checked build did not finish", self.succeeds("paste", "P=a").err)
        self.script("tests/problems/a/generate", 'echo "$1"')
        report = self.succeeds("stress", "P=a", "N=20")
        self.assert_entry(report, "a", "LOOK", "it did not finish on an earlier input")
        self.assertEqual(report.summary, "0 passed, 0 failed, 20 skipped")


class KnownFailures(UncheckedTest):
    def setUp(self):
        super().setUp()
        self.solution("a", NARROW_SUM)
        self.helper("format.txt", LIST.replace("2*10^5", "100"))
        self.case("a/1", "1\n1\n")
        self.fails("stress", "P=a", "SIZE=max", saying="with overflow")

    def test_only_a_pass_on_its_input_clears_it(self):
        self.solution("a", NARROW_SUM + "\n// Checked.\n")
        self.helper("format.txt", "N\nA_1 ... A_N\n\n1 <= N, A_i <= 3\n")
        self.assertIn("which failed in an earlier run", self.succeeds("stress", "P=a", "SIZE=max").out)
        self.assertIn("RE under stress, changed since", self.listed())
        self.assertEqual(self.fails("paste", "P=a", saying="with overflow").out, "")
        self.solution("a", SUM)
        self.succeeds("paste", "P=a")
        self.assertNotIn("stress", self.listed())

    def test_a_stress_run_that_passes_clears_it_too(self):
        self.solution("a", SUM)
        self.succeeds("stress", "P=a", "SIZE=max", "N=1")
        self.assertNotIn("stress", self.listed())

    def test_another_failure_of_the_same_seed_does_not_replace_it(self):
        self.solution("a", rust("panic!()"))
        self.helper("format.txt", "N\nA_1 ... A_N\n\n1 <= N, A_i <= 3\n")
        self.fails("stress", "P=a", "SIZE=max")
        self.solution("a", NARROW_SUM)
        self.fails("paste", "P=a", saying="with overflow")

    def test_a_wa_is_not_cleared_by_losing_its_checker(self):
        self.solution("a", SUM)
        checker = self.script("tests/problems/a/check", '[ "$(wc -c <"$2")" -lt 5 ]')
        self.fails("stress", "P=a", "SIZE=max", saying="WA")
        checker.unlink()
        self.fails("paste", "P=a", saying="no helper is left")

    def test_it_outlives_clean_with_the_backups_until_it_is_deleted(self):
        self.write("target/backup/mine.rs", "mine")
        self.succeeds("clean")
        self.assertEqual(sorted(path.name for path in (self.root / "target").iterdir()), ["backup", "stress"])
        self.assertEqual(self.read("target/backup/mine.rs"), "mine")
        self.lend_referee()
        self.fails("paste", "P=a", saying="rm target/stress/a/seed_1_size_max.in")
        (self.root / "target/stress/a/seed_1_size_max.in").unlink()
        self.succeeds("paste", "P=a")


class Cleaning(UncheckedTest):
    def test_a_linked_target_loses_nothing(self):
        self.write("../elsewhere/mine", "mine")
        (self.root / "target").rename(self.outside / "built")
        (self.root / "target").symlink_to(self.outside / "elsewhere")
        self.succeeds("clean")
        self.assertEqual(self.read("../elsewhere/mine"), "mine")


class Listing(UncheckedTest):
    def check(self, *changes):
        self.case("a/1")
        for change in changes:
            self.succeeds("test", "P=a")
            self.assertIn("AC, just now", self.listed())
            change()
            self.assertIn("AC, changed since", self.listed())

    @needs("g++")
    def test_a_header_that_changes_comes_or_goes(self):
        self.write("bins/a.cpp", '#include "cstdio"\n#include "one.h"\nint main() { puts(ONE); }\n')
        self.write("mine/one.h", '#define ONE "1"\n')
        header = self.root / "bins/one.h"
        header.symlink_to("../mine/one.h")
        self.check(
            lambda: self.write("mine/one.h", '#define ONE  "1"\n'),
            lambda: self.write("bins/cstdio", "#include <stdio.h>\n"),
            header.unlink,
        )

    def test_a_module_of_rust_and_a_folder_of_helpers(self):
        self.solution("a", '#[path = "../mine/one.rs"]\nmod one;\n' + rust('println!("{}", one::ONE);'))
        self.write("mine/one.rs", "pub const ONE: u8 = 1;\n")
        self.script("tests/problems/a/check", "exit 0")
        self.check(
            lambda: self.write("mine/one.rs", "pub const ONE: u16 = 1;\n"),
            lambda: (self.root / "tests/problems/a").rename(self.root / "gone"),
        )
