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

    def assert_refused(self, layout, line, *forms):
        self.problem(layout)
        report = self.fails("stress", "N=5", saying=f"tests/problems/a/format.txt, line {line}: ")
        for form in forms:
            self.assertIn(f"`{form}`", report.text)

    def test_a_comma_that_may_end_a_comparison_is_refused_with_both_readings(self):
        layout = "H W r c\n\n1 <= H, W <= 9\n1 <= r, c\n"
        self.assert_refused(layout + "r <= H, c <= W", 5, "r <= H", "c <= W", "r <= H <= W", "r <= c <= W")
        tall = "let sizes: Vec<&str> = line.split(' ').collect();\nif sizes[0] > sizes[1] { print!(\"tall\"); }"
        self.problem(layout + "r <= H\nc <= W", f"{ECHO_LINE}\n{tall}")
        self.fails("stress", UNHURRIED, saying="saved: inputs/a/stress_1.in")
