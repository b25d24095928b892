"""A line of format.txt has one reading, or it is refused."""

from workspace import UNHURRIED, WorkspaceTest, rust

ECHO_LINE = """let mut line = String::new();
std::io::stdin().read_line(&mut line).unwrap();
print!("{line}");"""


class Notation(WorkspaceTest):
    def problem(self, layout, code=ECHO_LINE):
        self.solution("a", rust(code))
        self.write("tests/problems/a/format.txt", layout)
        self.script("tests/problems/a/brute", "exec cat")

    def inputs(self, layout):
        """Every input that the format can make."""
        self.problem(layout)
        return [row.split("\t")[0] for row in self.succeeds("table").out.splitlines()]

    def assert_refused(self, layout, line, *forms):
        self.problem(layout)
        report = self.fails("stress", "N=5", saying=f"tests/problems/a/format.txt, line {line}: ")
        for form in forms:
            self.assertIn(f"`{form}`", report.text)

    def test_what_separates_letters_is_not_generated(self):
        self.assertCountEqual(self.inputs("S\n\n|S| = 1\nS: letters 0,1"), ["0", "1"])
        self.assertCountEqual(self.inputs("S\n\n|S| = 1\nS: letters a–d"), ["a", "b", "c", "d"])
        self.assert_refused("S\n\n|S| = 1\nS: letters [a-z]", 4, "S: letters a-z")
        self.assert_refused("op\n\nop: one of L or R", 3, "one of L R")

    def test_a_comma_in_quotes_is_a_letter(self):
        self.assertCountEqual(self.inputs('S\n\n|S| = 1\nS: letters 0 1 ","'), ["0", "1", ","])

    def test_a_comma_that_may_end_a_comparison_is_refused_with_both_readings(self):
        layout = "H W r c\n\n1 <= H, W <= 9\n1 <= r, c\n"
        self.assert_refused(layout + "r <= H, c <= W", 5, "r <= H", "c <= W", "r <= H <= W", "r <= c <= W")
        tall = "let sizes: Vec<&str> = line.split(' ').collect();\nif sizes[0] > sizes[1] { print!(\"tall\"); }"
        self.problem(layout + "r <= H\nc <= W", f"{ECHO_LINE}\n{tall}")
        self.fails("stress", UNHURRIED, saying="saved: inputs/a/stress_1.in")

    def test_a_bound_that_may_be_another_number_is_refused(self):
        self.assert_refused("N M\n\n1 <= N <= 50,100 <= M <= 200000", 3, "50100", "50, 100")
        self.assert_refused("N M\n\n2 <= N <= 9\n0 <= M <= 1/2*N*(N-1)", 4, "N*(N-1)/2")
        self.assert_refused("n k\n\n1≤k<n≤2⋅105", 3, "10^5", "105")

    def test_a_bound_with_decimals_does_not_make_an_integer(self):
        self.assert_refused("x\n\n0.01 <= x <= 99.99", 3, "x: 2 decimals", "x: integer")
        self.assertCountEqual(self.inputs("x\n\n0.5 <= x <= 2.5\nx: integer"), ["1", "2"])
