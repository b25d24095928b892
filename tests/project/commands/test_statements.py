"""The ways in which a statement judges, beyond plain comparison; and cases that are not what they seem."""

from workspace import ACTOR, WorkspaceTest, rust

OBEY = 'eval "$(sed -n 2p "$1")"'
COPY_FILE = rust('std::fs::copy("add.in", "add.out").unwrap();')


class Comparing(WorkspaceTest):
    def verdicts(self, compare, rows):
        """Each row is what is printed, the answer, the verdict and what is said."""
        self.solution("a", compare=compare, checked="no")
        for index, (printed, answer, *_) in enumerate(rows):
            self.case(f"a/{index}", printed, answer)
        report = self.make("test", "P=a")
        for index, (_, _, *expected) in enumerate(rows):
            self.assert_entry(report, f"a/{index}", *expected)
        return report

    def test_an_absolute_error(self):
        self.verdicts("absolute 1e-3", [("100050.0", "100000.0", "WA"), ("100000.0005", "100000.0", "AC")])

    def test_a_wrong_answer_quotes_the_setting_that_would_accept_it(self):
        rows = [("Yes", "YES", "WA", "`compare: lines, any case`"), ("0.5", "0.5000001", "WA", "`compare: float 1e-6`")]
        self.verdicts("lines", rows)
        self.verdicts("lines, any case", [("Yes", "YES", "AC"), ("No", "YES", "WA")])

    def test_a_wrong_list_says_how_to_allow_other_answers(self):
        rows = [("[1,2]", "[2,1]", "WA", "`compare: values, any order`"), ("[1,3]", "[2,1]", "WA", "`compare: manual`")]
        report = self.verdicts("values", [*rows, ("1", "2", "WA")])
        self.assertNotIn("compare:", report.entry("a/2"))

    def test_a_printed_byte_order_mark_is_wrong(self):
        self.solution("a", rust('println!("\\u{feff}1");'))
        self.case("a/1", answer="\ufeff1\n")
        self.assert_entry(self.fails("test"), "a/1", "WA", "byte order mark")

    def test_manual_gives_look_which_stops_nothing(self):
        rows = [("1 2", "2 1", "LOOK", "input:", "-2 1", "+1 2"), ("7", None, "LOOK", "output:\n       7")]
        report = self.verdicts("manual", rows)
        self.assertEqual((report.status, report.summary), (0, "0 passed, 0 failed, 2 skipped"))
        self.assertEqual(self.succeeds("paste").out, self.read("bins/a.rs"))
        self.script("tests/problems/a/generate", "echo $1")
        self.script("tests/problems/a/brute", "echo 1")
        report = self.succeeds("stress", "N=5")
        self.assert_entry(report, "a", "LOOK")
        self.assertEqual(report.summary, "1 passed, 0 failed, 4 skipped")


class NamedFiles(WorkspaceTest):
    def test_every_command_gives_and_takes_them(self):
        self.solution("a", COPY_FILE, files="add.in add.out")
        self.case("a/1")
        self.case("a/2", answer="2")
        report = self.fails("test", "P=a")
        self.assert_entry(report, "a/1", "AC")
        self.assert_entry(report, "a/2", "WA", "expected 2, got 1")
        self.assertEqual(self.succeeds("run", stdin="5\n").out, "5\n")
        self.script("tests/problems/a/generate", "echo $1")
        for brute in ["exec cat", "exec cp add.in add.out"]:
            self.script("tests/problems/a/brute", brute)
            self.succeeds("stress", "N=3")

    def test_standard_output_is_not_the_file(self):
        self.solution("a", rust('println!("1");'), files="add.in add.out")
        self.case("a/1")
        self.assert_entry(self.fails("test"), "a/1", "WA", "did not write add.out")


class Helpers(WorkspaceTest):
    def judge(self, rows, **settings):
        self.solution("a", ACTOR, checked="no", **settings)
        for index, (commands, *_) in enumerate(rows):
            self.case(f"a/{index}", f"answer\n{commands}\n", "ok\n")
        report = self.make("test", "P=a")
        for index, (commands, *expected) in enumerate(rows):
            with self.subTest(commands):
                self.assert_entry(report, f"a/{index}", *expected)

    def test_points_and_reasons_from_a_testlib_checker(self):
        self.script("tests/problems/a/check", OBEY)
        rows = [("echo points 2.5 >&2; exit 7", "LOOK", "points: 2.5"), ("echo too short; exit 1", "WA", "too short")]
        for score in [0, 1, 50]:
            rows.append((f"echo 'partially correct ({score}) close' >&2; exit {score}", "LOOK", f"({score}) close"))
        self.judge(rows)
        self.assert_entry(self.fails("test", "CASE=1"), "a/1", "WA", "answer:\n       ok")

    def test_arguments_points_and_long_messages_of_a_kattis_validator(self):
        self.script("tests/problems/a/check", OBEY)
        rows = [
            ('[ "$#/$4/$5" = "5/float_tolerance/\\$(x)" ] && exit 42', "AC"),
            ('{ seq 100; echo the reason; } >"$3judgemessage.txt"; exit 43', "WA", "the reason"),
            ('echo 12 >"$3score.txt"; exit 42', "LOOK", "points: 12"),
        ]
        self.judge(rows, protocol="kattis", arguments="float_tolerance $(x)")

    def test_an_interactors_result_is_compared_when_there_is_no_checker(self):
        self.script("tests/problems/a/interact", f'sed -n 1p "$1"\nread -r reply\n{OBEY}')
        self.judge([('echo $reply >"$2"', "AC"), ('echo $reply! >"$2"', "WA", "got ok!"), ("true", "AC")])
        (self.root / "inputs/a/1.out").unlink()
        self.assert_entry(self.succeeds("test"), "a/1", "LOOK", "result:\n       ok!")

    def test_a_script_with_no_ending_that_breaks_is_not_a_rejection(self):
        self.write("tests/problems/a/check", "#!/usr/bin/env python3\n1 / 0\n", executable=True)
        self.judge([("", "JE", "ZeroDivisionError")])


class OddCases(WorkspaceTest):
    def test_other_spellings_of_the_endings_are_judged(self):
        self.solution("a")
        self.case("a/1")
        for given, answer in [("2.IN", "2.OUT"), ("3.in.txt", "3.out.txt"), ("4.iN", "4.out")]:
            self.write(f"inputs/a/{given}", "1")
            self.write(f"inputs/a/{answer}", "2")
        self.write("inputs/a/input5.txt", "1")
        report = self.fails("test", saying="input5.txt looks like a test")
        self.assert_entry(report, "a/2", "WA")
        self.assert_entry(report, "a/3", "WA")
        self.assert_entry(report, "a/4", "JE WA")
        self.assertEqual(self.succeeds("run", "CASE=2").out, "1\n")
