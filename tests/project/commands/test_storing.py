"""What is stored as a case: its input is valid, and its answer does not come from the solution."""

from test_formats import AWK_SUM
from workspace import UNHURRIED, WorkspaceTest, needs, rust

RUNNING_MAXIMUM = "best = 0\nfor _ in range(int(input())):\n    best = max(best, int(input()))\n    print(best)\n"
SUM = "input()\nprint(sum(map(int, input().split())))\n"
THREE = "a b c\n\n1 <= a, b, c <= 10^9\n"
ADDS_INTS = """#include <cstdio>
int main() {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    printf("%d\\n", a + b + c);
}
"""


class StoringTest(WorkspaceTest):
    def helper(self, name, text):
        self.write(f"tests/problems/a/{name}", text)

    def assert_stored(self, *names):
        self.assertEqual(sorted(self.files("inputs/a")), sorted(names))


class SubTests(StoringTest):
    def running_maximum(self, label=""):
        """`{n}` in the label is the line's number. The solution prints each value back."""
        self.write("bins/a.py", f"for n in range(1, int(input()) + 1):\n    print(f'{label}' + input())\n")
        answers = [label.format(n=n) + f"{best}\n" for n, best in enumerate([1, 5, 5, 7], 1)]
        self.case("a/1", "4\n1\n5\n3\n7\n", "".join(answers))

    def test_with_no_brute_force_it_is_shown_and_not_stored(self):
        for label in ["", "Day {n}: ", "{n}. "]:
            self.running_maximum(label)
            report = self.fails("shrink", "P=a", saying="it needs a brute force")
            self.assertRegex(report.out, r"sub-test 3 of 4.*\n +input:\n +1\n +3\n")
            self.assert_stored("1.in", "1.out")

    def test_the_brute_force_gives_the_answer(self):
        self.running_maximum()
        self.helper("brute.py", RUNNING_MAXIMUM)
        self.succeeds("shrink", "P=a")
        self.assertEqual(
            (self.read("inputs/a/shrunk_1.in"), self.read("inputs/a/shrunk_1.out")), ("2\n5\n3\n", "5\n5\n")
        )

    def test_a_crash_gets_no_part_of_the_answer_either(self):
        self.running_maximum()
        self.write(
            "bins/a.py",
            RUNNING_MAXIMUM.replace("max(best, int(input()))", "max(best, x := int(input()))\n    assert x != 3"),
        )
        self.fails("shrink", "P=a", saying="it needs a brute force")
        self.helper("format.txt", "N\nrepeat N:\n  x\n\n1 <= N, x <= 9\n")
        self.succeeds("shrink", "P=a", UNHURRIED)
        self.assert_stored("1.in", "1.out", "shrunk_1.in")

    def test_a_labelled_part_is_stored_unless_a_helper_objects(self):
        self.write("bins/a.py", "for n in range(int(input())):\n    print(f'Case #{n + 1}:', min(int(input()), 6))\n")
        self.case("a/1", "3\n1\n7\n2\n", "Case #1: 1\nCase #2: 7\nCase #3: 2\n")
        validator = self.script("tests/problems/a/validate", 'read -r count; [ "$count" -gt 1 ]')
        self.fails("shrink", "P=a", saying="not valid alone")
        validator.unlink()
        self.helper("brute.py", "for n in range(int(input())):\n    print(f'Case #{n + 1}:', int(input()) + 1)\n")
        self.fails("shrink", "P=a", saying="the brute force disagrees with that part")
        self.assert_stored("1.in", "1.out")
        self.helper("brute.py", "raise NotImplementedError\n")
        self.succeeds("shrink", "P=a")
        self.assertEqual(self.read("inputs/a/shrunk_1.out"), "Case #1: 7\n")


class Added(StoringTest):
    def setUp(self):
        super().setUp()
        self.write("bins/a.py", "print(0)\n")
        self.script("tests/problems/a/brute", AWK_SUM)

    def test_a_terminal_asks_for_no_answer_after_whole_samples(self):
        terminal = self.start("add", "P=a")
        terminal.expect("Paste the input")
        terminal.type("Sample Input 1\n1\n5\nSample Output 1\n5\nSample Input 2\n1\n8\nSample Output 2\n8\n\x04")
        self.assertNotIn("expected output", terminal.finish())
        self.assertEqual([self.read(f"inputs/a/case_{number}.out") for number in (1, 2)], ["5\n", "8\n"])


class CheckedBruteForce(StoringTest):
    def setUp(self):
        super().setUp()
        self.write("bins/a.py", "print(sum(map(int, input().split())))\n")
        self.helper("format.txt", THREE)

    @needs("g++")
    def test_an_overflow_in_cpp_is_a_je_with_its_line(self):
        self.helper("brute.cpp", ADDS_INTS)
        line = "tests/problems/a/brute.cpp:5"
        self.assertRegex(self.fails("stress", "SHRINK=1", saying=line).out, r"(?m)^JE ")
        self.assertIn(line, self.succeeds("add", "P=a", stdin="1000000000 1000000000 1000000000\n").out)
        self.write("inputs/a/case_1.out", "3000000000\n")
        self.write("bins/a.py", "print(min(sum(map(int, input().split())), 2**31 - 1))\n")
        self.fails("shrink", "P=a", "SHRINK=1", saying=line)
        self.assert_stored("case_1.in", "case_1.out")

    @needs("g++")
    def test_an_answer_that_depends_on_the_build_is_not_stored(self):
        self.helper(
            "brute.cpp", '#include <cstdio>\nint main() { long long *sum = new long long; printf("%lld\\n", *sum); }\n'
        )
        self.assertRegex(self.fails("stress", "SHRINK=0", saying="gives another answer").out, r"(?m)^JE ")
        self.assert_stored()

    def test_a_debug_assertion_in_rust_counts(self):
        self.helper("brute.rs", rust('debug_assert!(false, "too large");\nprintln!("0");'))
        self.assertRegex(self.fails("stress", "SHRINK=0", saying="brute.rs:2").out, r"(?m)^JE ")
        self.assert_stored()


class StoredEarlier(StoringTest):
    def test_a_found_case_that_the_brute_force_disputes_is_named(self):
        self.write("bins/a.py", SUM)
        self.script("tests/problems/a/brute", AWK_SUM)
        for name in ["stress_1", "shrunk_2", "mine"]:
            self.case(f"a/{name}", "2\n1 2\n", "5\n")
        before = self.files("inputs")
        report = self.fails("test", "P=a")
        for name in ["stress_1", "shrunk_2"]:
            self.assert_entry(report, f"a/{name}", "WA", "the brute force disagrees", f"delete inputs/a/{name}.in and")
        self.assertNotIn("brute force", report.entry("a/mine"))
        self.assertEqual(self.files("inputs"), before)

        self.write("bins/a.py", "print(0)\n")
        self.case("a/stress_1", "2\n1 2\n", "3\n")
        self.assertNotIn("may be wrong", self.fails("test", "P=a").entry("a/stress_1"))
        self.script("tests/problems/a/brute", "exit 1")
        self.assertNotIn("may be wrong", self.fails("test", "P=a").out)
        self.helper("format.txt", "a mistake: in it\n")
        self.script("tests/problems/a/validate", "echo too small >&2; exit 1")
        self.assert_entry(self.fails("test", "P=a"), "a/stress_1", "WA", "may be wrong", "too small")

    @needs("g++")
    def test_so_is_one_whose_answer_came_from_an_overflow(self):
        self.write("bins/a.py", "print(sum(map(int, input().split())))\n")
        self.helper("brute.cpp", ADDS_INTS)
        self.case("a/stress_1", "1000000000 1000000000 1000000000\n", "-1294967296\n")
        self.assert_entry(self.fails("test", "P=a"), "a/stress_1", "WA", "may be wrong", "brute.cpp:5")
