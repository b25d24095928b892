"""Where a sub-test's part of the answer is in doubt, no verdict and no blame may rest on a guess."""

from workspace import WorkspaceTest

# The input of five sub-tests, which are one number each.
GIVEN = "5\n1\n2\n3\n4\n5\n"
# Their parts of the answer. The lengths differ, so that only the solution's runs can show a boundary.
PARTS = {1: ["a"], 2: ["b", "c"], 3: ["d", "e"], 4: ["f"], 5: ["g", "h"]}
ANSWER = "".join(f"{line}\n" for part in PARTS.values() for line in part)


class Boundaries(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.case("a/1", GIVEN, ANSWER)

    def solution_with(self, wrong_parts):
        parts = {**PARTS, **wrong_parts}
        self.write("bins/a.py", f"for _ in range(int(input())):\n    print(*{parts}[int(input())], sep='\\n')\n")

    def alone(self, number):
        return self.make("test", "P=a", f"SUBTEST={number}")

    def assert_has_no_answer(self, number):
        self.assert_entry(self.alone(number), "a/1", "JE", "its part of the answer is not known")

    def test_a_missing_last_line_does_not_pass_alone(self):
        # Up to the third, the output is how the answer starts. Nothing shows that `e` is the fourth's.
        self.solution_with({3: ["d"], 5: ["x", "h"]})
        self.assert_has_no_answer(3)
        self.assert_entry(self.alone(2), "a/1", "AC")

    def test_a_missing_first_line_does_not_pass_alone(self):
        # From the third on, the output is how the answer ends. Nothing shows that `d` is the second's.
        self.solution_with({1: ["x"], 3: ["e"]})
        self.assert_has_no_answer(3)

    def test_a_missing_line_is_not_given_to_a_wrong_neighbour(self):
        for wrong_parts in [{3: ["d"], 4: ["x"]}, {2: ["x"], 3: ["e"]}]:
            self.solution_with(wrong_parts)
            self.assert_has_no_answer(3)

    def test_the_wrong_neighbour_fails_whoever_has_that_line(self):
        self.solution_with({3: ["d"], 4: ["x"]})
        self.assert_entry(self.alone(4), "a/1", "WA")

    def test_an_extra_line_elsewhere_does_not_hide_a_missing_one(self):
        for wrong_parts in [{3: ["d"], 5: ["g", "h", "x"]}, {1: ["a", "x"], 3: ["e"]}]:
            self.solution_with(wrong_parts)
            self.assert_has_no_answer(3)

    def test_a_missing_line_is_not_given_to_a_neighbour_that_prints_the_same(self):
        self.case("a/1", GIVEN, ANSWER.replace("f", "e"))
        self.solution_with({3: ["d"], 4: ["e"], 5: ["x", "h"]})
        self.assert_has_no_answer(3)
        self.case("a/1", GIVEN, ANSWER.replace("c", "d"))
        self.solution_with({1: ["x", "y"], 2: ["d"], 3: ["e"]})
        self.assert_has_no_answer(3)

    def test_lines_that_divide_evenly_by_chance_give_no_pass(self):
        self.case("a/1", "2\n1\n2\n", "a\nb\nc\nd\n")
        self.solution_with({1: ["a", "b"], 2: ["x", "d"]})
        self.assert_has_no_answer(1)

    def test_right_neighbours_confirm_a_pass(self):
        # The third's output stands in the answer twice, so it takes the fourth's to place it.
        self.case("a/1", GIVEN, ANSWER.replace("g\nh", "d\ne"))
        self.solution_with({5: ["x"]})
        self.assert_entry(self.alone(2), "a/1", "AC")

    def test_one_wrong_part_between_right_ones_is_known(self):
        self.solution_with({3: ["x"]})
        self.assert_entry(self.alone(3), "a/1", "WA", "expected d, got x")

    def test_a_checker_that_reads_the_whole_answer_does_not_blame_the_first(self):
        self.solution_with({4: ["x"]})
        self.script("tests/problems/a/check", 'cmp -s "$2" "$3"')
        entry = self.assert_entry(self.fails("test", "P=a"), "a/1", "WA")
        self.assertNotIn("sub-test 1", entry)

    def test_a_checker_that_reads_only_its_share_may_blame_the_first(self):
        self.solution_with({1: ["x"]})
        self.script("tests/problems/a/check", 'head -n $(wc -l <"$2") "$3" | cmp -s - "$2"')
        self.assert_entry(self.fails("test", "P=a"), "a/1", "WA", "sub-test 1 of 5")
