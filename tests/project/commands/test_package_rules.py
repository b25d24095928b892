"""A package's rules reach only the problem that is named, and none is dropped or chosen in silence."""

import re

from test_packages import KATTIS, KATTIS_CHECKER, POLYGON, TESTLIB_CHECKER, PackageTest, problem_xml, source_of
from workspace import ECHO, ROOT, needs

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


class RulesTest(PackageTest):
    def assert_nothing_changes(self, *arguments, saying):
        folders = ["bins", "inputs", "tests/problems"]
        before = [self.files(folder) for folder in folders]
        self.fails("add", *arguments, saying=saying)
        self.assertEqual([self.files(folder) for folder in folders], before)


class WhichProblem(RulesTest):
    def test_a_part_of_another_id_starts_a_problem(self):
        other = self.solution("kattis_helloworld")
        self.succeeds("add", "P=kattis_hello", self.folder(KATTIS))
        self.assertEqual(other.read_text(), ECHO)
        self.assertIn("compare: kattis", self.read("bins/kattis_hello.rs"))
        self.assertEqual([path.name for path in (self.root / "inputs").iterdir()], ["kattis_hello"])

    def test_a_problem_that_is_not_named_in_full_is_refused(self):
        self.solution("kattis_Hello")
        self.solution("kattis_world")
        source = self.folder(KATTIS)
        self.assert_nothing_changes(source, saying="make add P=ID FROM=download")
        self.assert_nothing_changes("FROM=download/data/secret/1.in", saying="make add P=ID")
        self.assert_nothing_changes("P=world", source, saying="write P=kattis_world")
        self.assert_nothing_changes("P=Hello", source, saying="not the whole ID")
        self.assert_nothing_changes("P=bins/world.rs", source, saying="P=bins/world.rs")
        for name in ["P=kattis_Hello", "P=bins/kattis_world.rs"]:
            self.assertIn("added `compare: kattis`", self.succeeds("add", name, source).out)

    def test_plain_cases_still_go_to_a_part_of_an_id(self):
        self.solution("kattis_helloworld")
        self.succeeds("add", "P=hello", self.folder({"1.in": "1", "1.out": "1"}))
        self.assertEqual(sorted(self.files("inputs/kattis_helloworld")), ["1.in", "1.out"])

    def test_a_new_solution_has_the_packages_rules_and_not_the_templates(self):
        self.write("bins/templates/solution.py", "# - time: 9 s\n# - memory: 64 MB\n# - compare: tokens\nprint(1)\n")
        self.succeeds("add", "P=b", "EXT=py", self.folder({**KATTIS, ".timelimit": "1"}))
        settings = re.findall("# - (.*)", self.read("bins/b.py"))
        self.assertEqual(settings, ["time: 1 s", "compare: kattis", "judge: kattis"])


class EarlierImports(RulesTest):
    def group(self, name):
        return "P=a", f"FROM=download/data/secret/{name}"

    def test_a_group_that_needs_other_flags_is_refused_in_either_order(self):
        self.folder(GROUPS)
        for first, second in [("strict", "loose"), ("loose", "strict")]:
            self.start_again()
            self.succeeds("add", *self.group(first))
            self.assert_nothing_changes(*self.group(second), saying="`arguments: float_tolerance 0.5`")
            # An import by an earlier release left no record.
            (self.root / "inputs/a/.imported").unlink()
            self.assert_nothing_changes(*self.group(second), saying="was imported earlier")

    def test_a_group_with_the_same_rules_joins_them_and_the_users_own_cases_are_no_bar(self):
        self.folder(GROUPS)
        self.case("a/mine", "7\n", "1.0\n")
        for name in ["strict", "also_strict", "strict"]:
            self.succeeds("add", *self.group(name))
        self.assertEqual(len(self.cases()), 6)
        self.assertEqual((self.verdict_for("1.0"), self.verdict_for("1.2")), ("AC", "WA"))

    def test_a_shared_test_may_have_the_rules_of_either_group(self):
        self.folder({**GROUPS, "data/secret/loose/1.in": "1\n", "data/secret/loose/1.ans": "1.0\n"})
        self.case("a/1", "1\n", "1.0\n")
        self.assertIn("saved: inputs/a/2.in", self.succeeds("add", *self.group("also_strict")).out)

    def test_another_package_is_refused_while_the_earlier_cases_are_there(self):
        self.add({**KATTIS, ".timelimit": "1"})
        second = {"problem.yaml": "", "data/secret/2.in": "2", "data/secret/2.ans": "2"}
        self.add(second)
        (self.root / "inputs/a/secret/2.in").unlink()
        polygon = {**POLYGON, **problem_xml(source_of("checker", "c.py")), "c.py": TESTLIB_CHECKER}
        for entries, cause in [
            ({**second, ".timelimit": "3"}, "needs `time: 1 s`, but these tests need `time: 3 s`"),
            ({**second, "problem.yaml": "limits: {memory: 64}"}, "`memory: 64 MB`"),
            ({**second, "output_validator/v.py": KATTIS_CHECKER}, "another checker"),
            (polygon, "another checker"),
        ]:
            self.assert_nothing_changes("P=a", self.folder(entries), saying=cause)
        (self.root / "inputs/a/secret/1.in").unlink()
        self.add(polygon)

    def test_tests_with_no_known_rules_may_be_followed_by_their_package(self):
        self.add(BARE)
        self.add({**KATTIS, "problem.yaml": "limits: {memory: 64}\nvalidation: custom", "output_validator/v.py": ""})
        self.assertIn("memory: 64 MB", self.read("bins/a.rs"))


class KattisRules(RulesTest):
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

    def test_domjudges_file_is_read_under_a_heading_and_from_inside_the_tests(self):
        settings = "[DOMJudge]\nname = A ; short\ntimelimit = '3.0' ; seconds\nspecial_compare = ''\nmemlimit = 5\n"
        self.folder({**BARE, "domjudge-problem.ini": settings, ".timelimit": "3"})
        report = self.succeeds("add", "P=a", "FROM=download/data/secret")
        self.assertEqual(re.findall("ini: `(.*)`", report.out), ["memlimit = 5"])
        (self.root / "download/.timelimit").unlink()
        self.start_again()
        self.assertIn("added `time: 3 s`", self.succeeds("add", "P=a", "FROM=download").out)

    def test_a_rule_that_is_missing_or_is_stated_in_two_ways_is_refused(self):
        ini = "domjudge-problem.ini"
        legacy = {"output_validators/v.py": KATTIS_CHECKER}
        custom = {**legacy, "problem.yaml": "validation: custom"}
        for entries, cause in [
            ({ini: "special_compare = float"}, "`special_compare` names `float`"),
            ({**custom, ini: "[DOMJudge]\nspecial_run='talk'"}, "`special_run` names `talk`"),
            ({ini: "timelimit = 2", ".timelimit": "1"}, f"1 s in .timelimit, but 2 s in {ini}"),
            ({"problem.yaml": "limits: {time_limit: 3}", ".timelimit": "1"}, "3 s in problem.yaml, but 1 s"),
            ({ini: "timelimit = 2\n[other]\ntimelimit = 4"}, "but 4 s"),
            (legacy, "Add `validation: custom`"),
            ({"problem.yaml": "problem_format_version: legacy", "output_validator/v.py": ""}, "does not ask for it"),
            ({**custom, "output_validator/v.py": ""}, "are different validators"),
        ]:
            with self.subTest(cause=cause):
                self.assert_refused({**KATTIS, **entries}, cause)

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


class PolygonTestsets(RulesTest):
    def test_every_testset_is_imported(self):
        self.add({**self.files_of_both(), "files/01": "no test"})
        self.assertEqual(
            [name for name in sorted(self.cases()) if ".in" in name], ["01.in", "more/01.in", "more/02.in"]
        )
        self.write("other.py", "print(2)")
        self.assertEqual(self.fails("test", "P=a", "FILE=other.py").summary, "1 passed, 2 failed")

    def test_no_testset_need_be_called_tests_or_have_answers(self):
        self.add({"g1/01": "1", "g2/01": "2", **polygon_xml(("one", "g1", 1, 500), ("two", "g2", 1, 500))})
        self.assertEqual(sorted(self.cases()), ["g1/01.in", "g2/01.in"])
        self.assertIn("time: 0.5 s", self.read("bins/a.rs"))

    def test_a_testset_that_is_not_whole_or_has_other_limits_is_refused_and_one_can_be_named(self):
        self.assert_refused(self.files_of_both(count=3), "the testset `extra` lacks the test")
        self.assert_refused(self.files_of_both(milliseconds=3000), "`extra` has `time: 3 s`, and another has 1 s")
        report = self.succeeds("add", "P=a", "FROM=download/more")
        self.assertIn("added `time: 3 s`", report.out)
        self.assertIn("testset `tests` is not imported", report.out)
        self.assert_nothing_changes("P=a", "FROM=download/tests", saying="needs `time: 3 s`")

    def files_of_both(self, count=2, milliseconds=1000):
        second = {"more/01": "6\n", "more/01.a": "3\n", "more/02": "8\n", "more/02.a": "4\n"}
        testsets = polygon_xml(("tests", "tests", 1, 1000), ("extra", "more", count, milliseconds))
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
