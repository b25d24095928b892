"""After `make add FROM=package`, a solution is judged by that package's rules."""

import shutil

from test_import import ImportTest
from workspace import ECHO, needs

KATTIS = {"problem.yaml": "name: Echo\n", "data/secret/1.in": "1\n", "data/secret/1.ans": "1\n"}
POLYGON = {"tests/01": "4\n", "tests/01.a": "2\n"}
# Both accept any even number.
KATTIS_CHECKER = "import sys\nsys.exit(43 if int(input()) % 2 else 42)\n"
TESTLIB_CHECKER = "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)\n"
CPP_CHECKER = "int main(int, char** words) { return is_odd(words[2]); }\n"
TESTLIB = "#include <fstream>\nbool is_odd(char* path) { int n = 1; std::ifstream(path) >> n; return n % 2; }\n"
# What a problem with no judge gets where a Kattis package states no such limits.
DEFAULT_SIZES = "//! - output_limit: 8 MB\n//! - code_limit: 128 KB\n"


def problem_xml(assets="", judging="", testset=""):
    judging = f'<judging {judging}><testset name="tests">{testset}</testset></judging>'
    return {"problem.xml": f'<?xml version="1.0"?>\n<problem>{judging}<assets>{assets}</assets></problem>\n'}


def source_of(name, path):
    return f'<{name} name="std::lcmp.cpp" type="testlib"><source path="{path}"/></{name}>'


class PackageTest(ImportTest):
    def add(self, entries, *arguments):
        return self.succeeds("add", "P=a", self.folder(entries), *arguments)

    def start_again(self):
        for folder in ["inputs", "tests/problems"]:
            shutil.rmtree(self.root / folder, ignore_errors=True)
        self.solution("a")

    def verdict_of(self, code):
        self.write("other.py", code)
        return self.make("test", "P=a", "FILE=other.py").out.split()[0]

    def verdict_for(self, output):
        return self.verdict_of(f"print({output!r}, end='')\n")


class KattisPackages(PackageTest):
    def test_the_packages_memory_limit_holds(self):
        self.add({**KATTIS, "problem.yaml": "limits:\n  time_limit: 1.5\n  memory: 64\n"})
        self.assertEqual(self.verdict_of("big = b'x' * (100 << 20)\nprint(1)\n"), "MLE")

    def test_the_default_validator_decides_with_the_flags_of_the_package(self):
        flags = ["float_relative_tolerance", '"1e-6"', "float_absolute_tolerance", "0.01"]
        both = "\r\n  - ".join(["output_validator_args:", *flags])
        for settings, answer, right, wrong in [
            ({}, "Yes\n", "YES", "Yes!"),
            ({"problem.yaml": "validator_flags: space_change_sensitive"}, "a\n", "A\n", "a \n"),
            ({"problem.yaml": "validator_flags: float_relative_tolerance 1e-6"}, "0.0000005\n", "5e-7", "0.0"),
            ({"data/secret/test_group.yaml": both}, "0.5\n", "0.509", "0.52"),
            ({"data/testdata.yaml": "output_validator_flags: case_sensitive"}, "Yes\n", " Yes", "YES"),
        ]:
            with self.subTest(settings=settings):
                self.start_again()
                self.add({**KATTIS, **settings, "data/secret/1.ans": answer})
                self.assertEqual((self.verdict_for(right), self.verdict_for(wrong)), ("AC", "WA"))

    def test_a_validator_comes_with_its_files_and_its_flags(self):
        main = "import sys, rule\nsys.exit(43 if rule.rest(int(input()), int(sys.argv[4])) else 42)\n"
        entries = {**KATTIS, "problem.yaml": "validation: custom\nvalidator_flags: 3\n"}
        entries |= {"output_validators/v/main.py": main, "output_validators/v/rule.py": "rest = int.__mod__\n"}
        self.succeeds("add", "P=a", self.archive(entries))
        self.assertEqual(sorted(self.files("tests/problems/a")), ["check.py", "rule.py"])
        self.assertEqual((self.verdict_for("9"), self.verdict_for("1")), ("AC", "WA"))
        before = self.files("bins")
        self.assertNotIn("stays", self.add(entries).out)
        self.assertEqual(self.files("bins"), before)

    def test_an_interactor_plays(self):
        interactor = "import sys\nprint(20, flush=True)\nsys.exit(42 if input() == '21' else 43)\n"
        self.add({**KATTIS, "problem.yaml": "type: [pass-fail, interactive]", "output_validator/v.py": interactor})
        self.assertEqual(self.verdict_of("print(int(input()) + 1)\n"), "AC")
        self.assertEqual(self.verdict_for("1\n"), "WA")

    def test_a_part_of_a_package_brings_its_rules_and_ans_is_the_answer(self):
        self.folder({**KATTIS, "data/sample/s.in": "2", "data/sample/s.ans": "Yes", "data/sample/s.out": "shown"})
        self.succeeds("add", "P=a", "FROM=download/data/sample")
        self.assertEqual(self.cases(), {"s.in": b"2", "s.out": b"Yes"})
        self.assertEqual(self.verdict_for("YES"), "AC")

    def test_a_second_pass_is_refused_and_a_multiplier_is_a_look(self):
        self.solution("a", protocol="kattis")
        self.case("a/1")
        self.script("tests/problems/a/check.sh", 'echo 2 >"$3/nextpass.in"; exit 42')
        self.assert_entry(self.fails("test", "P=a"), "a/1", "JE", "multi-pass", "not supported")
        self.script("tests/problems/a/check.sh", 'echo 0.5 >"$3/score_multiplier.txt"; exit 42')
        self.assert_entry(self.succeeds("test", "P=a"), "a/1", "LOOK", "0.5 of the full score")


class TestlibPackages(PackageTest):
    def test_limits_and_named_files_are_applied(self):
        limits = "<time-limit>500</time-limit><memory-limit>67108864</memory-limit><test-count>3</test-count>"
        report = self.add({**POLYGON, **problem_xml(judging='input-file="a.in" output-file=""', testset=limits)})
        self.assertIn("only 1 of its 3 tests", report.out)
        self.assertEqual(
            self.read("bins/a.rs"), f"//! - time: 0.5 s\n//! - memory: 64 MB\n//! - files: a.in stdout\n\n{ECHO}"
        )
        self.assertEqual(self.verdict_of("print(int(open('a.in').read()) // 2)\n"), "AC")

    @needs("g++")
    def test_the_source_of_the_checker_decides_whatever_its_name(self):
        entries = {**POLYGON, **problem_xml(source_of("checker", "files/check.cpp")), "files/testlib.h": TESTLIB}
        self.add({**entries, "files/check.cpp": f"#include <testlib.h>\n{CPP_CHECKER}", "files/olymp.sty": ""})
        self.assertEqual(sorted(self.files("tests/problems/a")), ["check.cpp", "testlib.h"])
        self.assertEqual((self.verdict_for("8"), self.verdict_for("1")), ("AC", "WA"))
        self.write("tests/problems/a/testlib.h", TESTLIB.replace("n % 2", "n % 3"))
        self.assertEqual(self.verdict_for("8"), "WA")

    def test_an_interactor_hands_its_result_to_the_checker(self):
        interactor = "import sys\nprint(3, flush=True)\nopen(sys.argv[2], 'w').write(input())\n"
        assets = source_of("checker", "files/c.py") + source_of("interactor", "files/i.py")
        self.add({**POLYGON, **problem_xml(assets), "files/c.py": TESTLIB_CHECKER, "files/i.py": interactor})
        self.assertEqual(self.verdict_of("print(int(input()) * 2)\n"), "AC")
        self.assertEqual(self.verdict_of("print(input())\n"), "WA")

    @needs("g++")
    def test_library_checker_has_testlib_at_the_root_of_its_repository(self):
        problem = {"info.toml": "timelimit = 5.0\n[params]\ntimelimit = 9\n", "in/a.in": "4", "out/a.out": "2"}
        problem |= {"checker.cpp": f'#include "params.h"\n{CPP_CHECKER}', "params.h": '#include "testlib.h"\n'}
        self.folder({"common/testlib.h": TESTLIB, **{f"math/half/{path}": text for path, text in problem.items()}})
        self.succeeds("add", "P=a", "FROM=download/math/half")
        self.assertEqual(
            self.read("bins/a.rs"), f"//! - time: 5 s\n//! - memory: 1024 MB\n//! - code_limit: 1 MB\n\n{ECHO}"
        )
        self.assertEqual((self.verdict_for("8"), self.verdict_for("1")), ("AC", "WA"))


class WhatIsThere(PackageTest):
    package = {**KATTIS, "problem.yaml": "limits: {time_limit: 1, memory: 64}", "output_validator/v.py": KATTIS_CHECKER}  # noqa: RUF012

    def test_a_package_starts_a_solution_and_plain_cases_do_not(self):
        self.fails("add", "P=b", self.folder({"1.in": "1", "1.out": "1"}), saying="no problem in bins/ matches P=b")
        self.fails("add", "P=b", self.folder({**KATTIS, "problem.yaml": "type: multi-pass"}), saying="not supported")
        self.assertEqual((list(self.files("bins")), self.files("inputs")), (["a.rs"], {}))
        self.succeeds("add", "P=b", "EXT=py", self.folder(self.package))
        header = "# # b\n#\n# - time: 1 s\n# - memory: 64 MB\n# - protocol: kattis\n# - judge: kattis\n\n"
        self.assertTrue(self.read("bins/b.py").startswith(header), self.read("bins/b.py"))
        self.write("bins/b.rs", 'fn main() { println!("6"); }\n')
        self.assertEqual(self.succeeds("test", "P=b").summary, "1 passed, 0 failed")

    def test_the_users_checker_stays_with_its_protocol(self):
        self.script("tests/problems/a/check.sh", '[ $# = 3 ] && grep -q 7 "$2"')
        flagged = {**KATTIS, "problem.yaml": "validator_flags: case_sensitive"}
        for entries, difference in [
            (self.package, "differs from the package's checker, v.py"),
            (flagged, "has no checker"),
        ]:
            self.assertRegex(self.add(entries).out, f"tests/problems/a/check.sh stays, .*{difference}")
            self.assertEqual(list(self.files("tests/problems/a")), ["check.sh"])
            self.assertEqual((self.verdict_for("7"), self.verdict_for("2")), ("AC", "WA"))

    def test_the_rest_of_a_file_is_kept_byte_for_byte(self):
        source = self.folder({**KATTIS, "problem.yaml": "limits: {memory: 64}"})
        slashes = f"//! - memory: 64 MB\n//! - compare: kattis\n{DEFAULT_SIZES}".encode()
        hashes = slashes.replace(b"//!", b"#")
        for name, before, added, after in [
            ("b.cpp", b"\xef\xbb\xbf", slashes.replace(b"\n", b"\r\n") + b"\r\n", b"// \xb0\xa1\r\nint main() {}"),
            ("c.py", b"#!/usr/bin/env python3\n# coding: latin-1\n", hashes + b"\n", b"print(1)  # \xe9\n"),
            ("d.rs", b"//! # D\n", b"//!\n" + slashes + b"//!\n//! ---\n", b"//!\n//! - note: mine\n" + ECHO.encode()),
            ("e.rs", b"//! - url:\n//!   <https://example.org>\n", slashes, b"//! Prose.\n" + ECHO.encode()),
        ]:
            path = self.write(f"bins/{name}", before + after)
            saved = path.stat().st_mtime_ns
            self.succeeds("add", f"P={path.stem}", source)
            self.assertEqual((path.read_bytes(), path.stat().st_mtime_ns), (before + added + after, saved))
        self.assertEqual(self.succeeds("test", "P=[cde]").summary, "3 passed, 0 failed")
