"""Checkers and interactors, in both protocols. They are shell scripts here, so they owe nothing to the kit."""

from workspace import ACTOR, WorkspaceTest

# The second line of the input is what the helper does.
OBEY = 'eval "$(sed -n 2p "$1")"'
INTERACT = f'sed -n 1p "$1"\n{OBEY}'


class Jury(WorkspaceTest):
    def judge(self, rows, **settings):
        """Each row is the solution's act, the helper's commands, the verdicts allowed, and what is said."""
        self.solution("a", ACTOR, time="0.5 s", **settings)
        for index, (act, commands, *_) in enumerate(rows):
            self.case(f"a/{index}", f"{act}\n{commands}\n", "the answer\r\n")
        report = self.make("test", "P=a", "JOBS=4")
        for index, (act, commands, *expected) in enumerate(rows):
            with self.subTest(act=act, commands=commands):
                self.assert_entry(report, f"a/{index}", *expected)
        return report

    def test_testlib_checker(self):
        self.script("tests/problems/a/check", OBEY)
        rows = [
            ("answer", '[ "$(cat "$2")/$(cat "$3")" = "ok/the answer" ]', "AC"),
            ("answer", "echo wrong walk >&2; exit 1", "WA", "rejects the output: wrong walk"),
            ("quit", 'test -s "$2" || exit 2', "WA"),
            ("bytes ff1b00", 'cat "$2" >&2; exit 1', "WA", r"\xff\x1b\x00"),
            ("answer", "echo my fault >&2; exit 3", "JE", "exit status 3", "my fault"),
            ("answer", "exit 42", "JE", "protocol: kattis"),
            ("answer", "kill -SEGV $$", "JE", "SIGSEGV"),
            ("answer", "sleep 1000", "JE", "the checker failed: idle"),
            ("answer", "if then", "JE"),
            ("panic", "exit 0", "RE"),
            ("answer", 'echo damage >"$1"; echo damage >"$3"', "AC"),
        ]
        self.judge(rows)
        self.assertNotIn(b"damage\n", self.files("inputs").values())

    def test_an_empty_output_that_breaks_the_checker_is_shown(self):
        self.script("tests/problems/a/check", OBEY)
        self.judge([("quit", "exit 3", "JE", "output:\n       (empty)")])

    def test_kattis_checker(self):
        self.script("tests/problems/a/check.sh", OBEY)
        rows = [
            ("answer", '[ "$(cat)/$(cat "$2")" = "ok/the answer" ] && exit 42', "AC"),
            ("answer", 'echo too short >"$3judgemessage.txt"; exit 43', "WA", "too short"),
            ("answer", "exit 0", "JE", "42 or 43"),
            ("answer", "exit 1", "JE"),
        ]
        self.judge(rows, protocol="kattis")

    def test_a_python_checker_that_breaks_is_not_a_rejection(self):
        self.write("tests/problems/a/check.py", "import sys\nexec(open(sys.argv[1]).readlines()[1])\n")
        self.judge([("answer", "pass", "AC"), ("answer", "sys.exit('no')", "WA"), ("answer", "1 / 0", "JE", "ZeroDiv")])

    def test_a_helper_that_cannot_run_is_the_judges_error(self):
        self.solution("a")
        self.case("a/1")
        for name, cause in [("check.rs", "check.rs does not compile"), ("check.sh", "not executable")]:
            path = self.write(f"tests/problems/a/{name}", "nonsense")
            self.assert_entry(self.fails("test"), "a", "JE", cause)
            path.unlink()
        self.script("tests/problems/a/check", "exit 0")
        self.write("tests/problems/a/check.py", "")
        self.assert_entry(self.fails("test"), "a", "JE", "keep one")

    def test_testlib_interactor(self):
        self.script("tests/problems/a/interact", INTERACT)
        hear = 'read -r word; [ "$word" = ok ]'
        talk = "while read -r mark number && [ $mark != ok ]; do echo fine; done"
        rows = [
            ("answer", hear, "AC"),
            ("talk 2000", talk, "AC"),
            ("unflushed", hear, "TLE", "flush"),
            ("talk 1", "cat >/dev/null", "TLE", "flush"),
            ("spin", f"{hear} || exit 3", "TLE"),
            ("quit", hear, "WA"),
            ("insist", hear, "WA"),
            ("talk 9", "read -r line; exit 1", "WA"),
            ("spin", "exit 1", "WA"),
            ("crash", hear, "RE", "early"),
            ("crash", "sleep 1000", "RE"),
            ("panic", hear, "RE"),
            ("overflow", hear, "RE", "add with overflow"),
            ("talk 9", "kill -SEGV $$", "JE", "the interactor failed"),
            ("answer", "sleep 1000", "JE", "the interactor failed"),
            ("talk 50", f"{talk}; exit 1", "WA"),
            ("overflow", f"{hear} || kill -ABRT $$", "RE", "add with overflow"),
            ("talk-when-checked", hear, "RE", "depends on the build", "the interactor rejects"),
        ]
        self.judge(rows)
        exchanges = "".join(f"> ? {number}\n< fine\n" for number in range(50))
        self.assertEqual(self.read("target/transcripts/a/15.txt"), f"< talk 50\n{exchanges}> ok\n")
        alone = self.fails("test", "CASE=15")
        self.assert_entry(alone, "a/15", "WA", "> ? 49\n       < fine\n       > ok", "target/transcripts/a/15.txt")

    def test_a_flood_is_the_solutions_fault(self):
        self.script("tests/problems/a/interact", "echo flood; cat >/dev/null")
        self.solution("a", ACTOR, time="20 s")
        self.case("a/1")
        self.assert_entry(self.fails("test"), "a/1", "OLE")

    def test_a_testlib_checker_reads_the_interactors_result(self):
        self.script("tests/problems/a/interact", INTERACT)
        self.script("tests/problems/a/check", 'cmp "$2" "$3" >&2')
        self.judge([("answer", 'echo the answer >"$2"', "AC"), ("answer", 'echo other >"$2"', "WA", "the checker")])

    def test_kattis_interactor(self):
        self.script("tests/problems/a/interact", INTERACT)
        rows = [
            ("answer", 'read -r word; [ "$word/$(cat "$2")" = "ok/the answer" ] && exit 42', "AC"),
            ("talk 9", 'echo bad query >"$3judgemessage.txt"; exit 43', "WA", "bad query"),
            ("crash", "read -r word || exit 43", "RE"),
            ("answer", "read -r word; exit 0", "JE"),
        ]
        self.judge(rows, protocol="kattis")

    def test_a_python_interactor_may_die_on_the_end_of_input(self):
        script = (
            "import sys\nlines = open(sys.argv[1]).readlines()\nprint(lines[0], end='', flush=True)\nexec(lines[1])"
        )
        self.write("tests/problems/a/interact.py", script)
        self.judge([("quit", "input()", "WA"), ("crash", "int(sys.stdin.readline())", "RE"), ("answer", "1 / 0", "JE")])
