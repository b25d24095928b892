"""The four ways to compare, and what a difference is said to be."""

import random

from workspace import ACTOR, WorkspaceTest

WHITESPACE = "only whitespace differs"
LONG = b"9" * 5000
# The answer file, what the program prints, the verdict, and what the message says.
ROWS = {
    "lines": [
        (b"1\r\n2\r\n", b"1\n2\n", "AC"),
        (b"1\n2\n", b"1\r\n2\r\n", "AC"),
        (b"1 2\n", b"1 2 \n", "AC"),
        (b"1\n\n\n", b"1", "AC"),
        (b"\xef\xbb\xbf7\n", b"7\n", "AC"),
        (b"", b"", "AC"),
        (b"7\n", b"\n7\n", "WA", WHITESPACE),
        (b"1\n2\n", b"1 2\n", "WA", WHITESPACE, "`compare: tokens` would accept it"),
        (b"  *\n ***\n", b"*\n***\n", "WA", WHITESPACE),
        (b"YES\n", b"yes\n", "WA", "only letter case differs"),
        (b"1\n2\n", b"1\n", "WA", "the output ends early, at line 2"),
        (b"1\n2\n", b"1", "WA", "the output ends early, at line 2"),
        (b"1\n", b"1\n2\n", "WA", "extra output, at line 2"),
        (b"3\n", b"3\0junk\n", "WA", r"3\x00junk"),
        (b"3\n", b"\xff\xfe\x1b[2J", "WA", r"\xff\xfe\x1b[2J"),
        (b"3\n", "\u009b2J\u202e".encode(), "WA", r"\u{9b}2J\u{202e}"),
        (b"5\n10 234 5\n", b"5\n10 235 5\n", "WA", "line 2, token 2: expected 234, got 235"),
        (b"1 2\n3\n", b"1\n3\n", "WA", "line 1, token 2: expected 2, got the end of the line"),
        (b"12\n", b"1\n", "WA", "line 1, token 1: expected 12, got 1"),
    ],
    "tokens": [
        (b"1\n2\n", b"1   2", "AC"),
        (b"10\n", b"010\n", "WA", "expected 10, got 010"),
        (b"12\n", b"1 2\n", "WA", "expected 12, got 1"),
    ],
    "exact": [
        (b"1 \n", b"1 \n", "AC"),
        (b"1\n", b"1", "WA", "missing final newline"),
        (b"1\n", b"1 \n", "WA", WHITESPACE),
        (b"1\r\n", b"1\n", "WA", r"-1\r", "+1"),
    ],
    "float 1e-6": [
        (b"Case #1: 0.500000\n", b"Case #1: 0.5000004\n", "AC"),
        (b"0.500000\n", b"0.500001\n", "AC"),
        (b"1000000000.0\n", b"1000000100\n", "AC"),
        (b"0.0\n", b"-0.0\n", "AC"),
        (b"1\n", b"0.9999999\n", "AC"),
        (b"1 2.5\n", b"1.0\n\n2.50", "AC"),
        (b"0.500000\n", b"0.50001\n", "WA", "expected 0.500000, got 0.50001 (error 1.00e-5"),
        (b"0.5\n", b"NaN\n", "WA"),
        (b"1e300\n", b"inf\n", "WA"),
        (b"1e999\n", b"2e999\n", "WA"),
        (b"0.0\n", b"", "WA", "ends early"),
        (b"1000000007\n", b"1000000008\n", "WA"),
        (b"0." + LONG + b"1\n", b"0." + LONG + b"x\n", "WA"),
    ],
}
# Each rule again, the slow and obvious way.
MODELS = {
    "lines": lambda text: b"\n".join(line.rstrip() for line in text.split(b"\n")).rstrip(),
    "tokens": bytes.split,
    "exact": bytes,
}


class Compare(WorkspaceTest):
    def judge(self, tables):
        for mode, rows in tables.items():
            name = mode.split()[0]
            self.solution(name, ACTOR, compare=mode, checked="no")
            for index, (answer, printed, *_) in enumerate(rows):
                self.case(f"{name}/{index}", f"bytes {printed.hex()}\n", answer)
            report = self.make("test", f"P={name}")
            self.assertRegex(report.out, r"\A[ -~\n]*\Z")
            for index, (answer, printed, *expected) in enumerate(rows):
                with self.subTest(mode=mode, answer=answer[:40], printed=printed[:40]):
                    self.assert_entry(report, f"{name}/{index}", *expected)

    def test_table(self):
        self.judge(ROWS)

    def test_random_layouts_agree_with_a_plain_model(self):
        chance = random.Random(1)

        def row(model):
            answer = [chance.choice([b"1", b"2", b" ", b"\n"]) for _ in range(chance.randrange(7))]
            printed, at = list(answer), chance.randint(0, len(answer))
            printed[at : at + chance.randrange(2)] = [chance.choice([b"", b" ", b"\t ", b"\n", b"1"])]
            answer, printed = b"".join(answer), b"".join(printed)
            return answer, printed, "AC" if model(answer) == model(printed) else "WA"

        self.judge({mode: [row(model) for _ in range(150)] for mode, model in MODELS.items()})
