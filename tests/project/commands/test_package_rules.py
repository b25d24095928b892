"""None of a package's rules is dropped or chosen in silence."""

import re

from test_packages import KATTIS, KATTIS_CHECKER, POLYGON, PackageTest
from workspace import ROOT, needs

BARE = {"data/secret/1.in": "1\n", "data/secret/1.ans": "0.123456789012345\n"}
GROUPS = {
    "problem.yaml": "",
    "data/secret/strict/1.in": "1\n",
    "data/secret/strict/1.ans": "1.0\n",
    "data/secret/also_strict/2.in": "2\n",
    "data/secret/also_strict/2.ans": "1.0\n",
    "data/secret/loose/3.in": "1\n",
    "data/secret/loose/3.ans": "1.00\n",
    "data/secret/loose/testdata.yaml": "output_validator_flags: float_tolerance 0.5",
}


class EarlierImports(PackageTest):
    def group(self, name):
        return "P=a", f"FROM=download/data/secret/{name}"

    def test_a_group_with_the_same_rules_joins_them_and_the_users_own_cases_are_no_bar(self):
        self.folder(GROUPS)
        self.case("a/mine", "7\n", "1.0\n")
        for name in ["strict", "also_strict", "strict"]:
            self.succeeds("add", *self.group(name))
        self.assertEqual(len(self.cases()), 6)
        self.assertEqual((self.verdict_for("1.0"), self.verdict_for("1.2")), ("AC", "WA"))


class KattisRules(PackageTest):
    def test_the_formats_defaults_hold_for_a_new_solution_and_for_one_that_is_there(self):
        self.add({**KATTIS, ".timelimit": "60"})
        self.succeeds("add", "P=b", "FROM=download")
        for code, verdict in [("big = b'x' * (300 << 20)\nprint(1)", "AC"), ("print('1'.ljust(20 << 20))", "OLE")]:
            self.write("other.py", code)
            for name in "ab":
                self.assert_entry(self.make("test", f"P={name}", "FILE=other.py"), f"{name}/secret/1", verdict)

    def test_stated_limits_on_the_output_and_the_code_are_applied(self):
        report = self.add({**KATTIS, "problem.yaml": "limits: {output: 1, code: 2, validation_time: 90}"})
        self.assertIn("gives its validator 90 s", report.out)
        self.assertEqual(self.verdict_of("print('1'.ljust(1 << 20))"), "OLE")
        self.succeeds("paste", "P=a")
        self.write("bins/a.rs", self.read("bins/a.rs").ljust(2049))
        self.fails("paste", "P=a", saying="over the limit of 2 KB")

    def test_with_no_problem_yaml_the_comparison_is_not_known(self):
        self.assertIn("its comparison is not known", self.add(BARE).out)
        self.write("other.py", "print('0.123456789012346')")
        report = self.fails("test", "P=a", "FILE=other.py")
        self.assert_entry(report, "a/secret/1", "WA", "`compare: float 1e-6` would accept it")
        flagged = {**BARE, "data/testdata.yaml": "output_validator_flags: float_tolerance 1e-9"}
        self.assertNotIn("not known", self.add(flagged).out)
        self.succeeds("test", "P=a", "FILE=other.py")

    def test_problem_yaml_decides_whether_the_validator_is_used(self):
        legacy = {**KATTIS, "output_validators/v.py": KATTIS_CHECKER}
        custom = {"problem.yaml": "validation: custom"}
        for entries, said, verdict in [
            ({"problem.yaml": "validation: default"}, "validator is not used", "WA"),
            ({"problem.yaml": "problem_format_version: 2023-07-draft"}, "validator is used, though", "AC"),
            ({**custom, "domjudge-problem.ini": "special_compare = a_cmp"}, "check.py", "AC"),
            ({**custom, "output_validator/v.py": KATTIS_CHECKER}, "check.py", "AC"),
        ]:
            with self.subTest(entries):
                self.start_again()
                self.assertIn(said, self.add({**legacy, **entries}).out)
                self.assertEqual(self.verdict_for("2"), verdict)


def polygon_xml(*testsets):
    """Each testset is its name, its folder, its number of tests and its time limit."""
    text = ""
    for name, folder, count, milliseconds in testsets:
        text += f'<testset name="{name}"><time-limit>{milliseconds}</time-limit><test-count>{count}</test-count>'
        text += f"<input-path-pattern>{folder}/%02d</input-path-pattern></testset>"
    return {"problem.xml": f"<problem><judging>{text}</judging></problem>"}


class PolygonTestsets(PackageTest):
    def test_every_testset_is_imported(self):
        self.add({**self.files_of_both(), "files/01": "no test"})
        self.assertEqual(
            [name for name in sorted(self.cases()) if ".in" in name], ["01.in", "more/01.in", "more/02.in"]
        )
        self.write("other.py", "print(2)")
        self.assertEqual(self.fails("test", "P=a", "FILE=other.py").summary, "1 passed, 2 failed")

    def files_of_both(self):
        second = {"more/01": "6\n", "more/01.a": "3\n", "more/02": "8\n", "more/02.a": "4\n"}
        testsets = polygon_xml(("tests", "tests", 1, 1000), ("extra", "more", 2, 1000))
        return {**POLYGON, **second, **testsets}


@needs("g++")
class TestlibGenerators(PackageTest):
    # The few calls that the example makes. `next` gives its upper bound, so that the size shows.
    testlib = """#include <iostream>
#include <sstream>
char** words;
void registerGen(int, char** given, int) { words = given; }
template <class T> T opt(int at) { T value; if (!(std::istringstream(words[at]) >> value)) throw at; return value; }
struct { int next(int, int most) { return most; } } rnd;
void println(int n) { std::cout << n << std::endl; }
"""

    def test_the_example_in_the_docs_reads_the_size_and_not_the_seed(self):
        (example,) = re.findall(r"```cpp\n(registerGen.*\n.*\n.*\n)```", (ROOT / "docs/helpers.md").read_text())
        self.write("tests/problems/a/testlib.h", self.testlib)
        self.write(
            "tests/problems/a/generate.cpp", f'#include "testlib.h"\nint main(int argc, char** argv) {{\n{example}}}'
        )
        self.script("tests/problems/a/brute.sh", f'tee -a "{self.outside}/inputs"')
        self.succeeds("stress", "P=a", "SEED=900", "N=1", "SIZE=7")
        self.assertEqual(set((self.outside / "inputs").read_text().split()), {"7"})
        self.succeeds("stress", "P=a", "SIZE=max", "N=1")
