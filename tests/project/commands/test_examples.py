"""`make add` with a function's examples, as they are copied from the judge's page."""

from workspace import KIT, UNHURRIED, WorkspaceTest, rust

SCALED_SUM = "def solution(items, factor):\n    return sum(items) * factor\n"
TABLE = "items\tfactor\tresult\n[1, 2]\t3\t9\n[]\t5\t0\n"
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

    def test_a_terminal_does_not_ask_for_an_answer(self):
        terminal = self.start("add")
        terminal.expect("Paste the examples")
        terminal.type(TABLE + "\x04")
        self.assertNotIn("expected output", terminal.finish())
        self.assertEqual(self.files("inputs/p"), CASES)

    def test_the_kits_literals_shrink_to_the_smallest_case(self):
        body = "let item = kit::Generator::new().int(0, 100);\n"
        body += 'println!("{}\\n2", kit::literal(&vec![item]));'
        self.write("tests/problems/p/generate.rs", KIT + rust(body))
        self.write("tests/problems/p/brute.py", SCALED_SUM)
        self.write("bins/p.py", SCALED_SUM.replace("sum(items)", "min(sum(items), 6)"))
        self.fails("stress", "P=p", UNHURRIED, saying="WA")
        self.assertEqual(sorted(self.files("inputs/p").values()), [b"14\n", b"[7]\n2\n"])
