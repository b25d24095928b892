"""`make add` with a function's examples, as they are copied from the judge's page."""

from workspace import KIT, UNHURRIED, WorkspaceTest, rust

SCALED_SUM = "def solution(items, factor):\n    return sum(items) * factor\n"
TABLE = "items\tfactor\tresult\n[1, 2]\t3\t9\n[]\t5\t0\n"
STATEMENT = """Return the items in any order.

Example 1:

Input: items = [1,2], factor = 3
Output: 9
Explanation: (1 + 2) * 3 = 9.

Example 2:

Input: items = [], factor = 5
Output: 0
"""
CASES = {"sample_1.in": b"[1,2]\n3\n", "sample_1.out": b"9\n", "sample_2.in": b"[]\n5\n", "sample_2.out": b"0\n"}


class Examples(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.write("bins/p.py", SCALED_SUM)

    def test_each_row_of_a_table_is_stored_once(self):
        self.succeeds("add", stdin=TABLE)
        self.succeeds("add", stdin=TABLE.split("\n", 1)[1].replace("\n", "\r\n"))
        self.assertEqual(self.files("inputs/p"), CASES)
        self.assertEqual(self.succeeds("test").summary, "2 passed, 0 failed")

    def test_a_statement_gives_its_examples_and_its_hint(self):
        self.assertIn("`- compare: values, any order`", self.succeeds("add", stdin=STATEMENT).out)
        self.assertEqual(self.files("inputs/p"), CASES)

    def test_a_terminal_does_not_ask_for_an_answer(self):
        terminal = self.start("add")
        terminal.expect("Paste the examples")
        terminal.type(TABLE + "\x04")
        self.assertNotIn("expected output", terminal.finish())
        self.assertEqual(self.files("inputs/p"), CASES)

    def test_one_bad_cell_stores_nothing(self):
        report = self.fails("add", stdin=TABLE + "[1, 2\t3\t9\n", saying="nothing was saved")
        self.assertIn("[1, 2", report.err)
        self.assertEqual(self.files("inputs"), {})

    def test_a_function_that_is_left_in_a_program_is_pointed_out(self):
        self.write("bins/p.py", SCALED_SUM + "print(solution([int(input())], 2))\n")
        self.assertNotIn("note:", self.succeeds("add", stdin="4\n").out)
        self.assertIn("bins/p.py is a program", self.succeeds("add", stdin=TABLE).out)
        self.assertEqual(self.read("inputs/p/case_2.in"), TABLE)

    def test_a_plain_program_may_have_tabs_in_its_input(self):
        self.solution("q")
        self.assertNotIn("note:", self.succeeds("add", "P=q", stdin="1\t2\n3\t4\n").out)

    def test_the_kits_literals_shrink_to_the_smallest_case(self):
        body = "let item = kit::Generator::new().int(0, 100);\n"
        body += 'println!("{}\\n2", kit::literal(&vec![item]));'
        self.write("tests/problems/p/generate.rs", KIT + rust(body))
        self.write("tests/problems/p/brute.py", SCALED_SUM)
        self.write("bins/p.py", SCALED_SUM.replace("sum(items)", "min(sum(items), 6)"))
        self.fails("stress", "P=p", UNHURRIED, saying="WA")
        self.assertEqual(sorted(self.files("inputs/p").values()), [b"14\n", b"[7]\n2\n"])
