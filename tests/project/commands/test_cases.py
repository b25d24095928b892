"""Case files and headers as people really save them."""

from workspace import ECHO, WorkspaceTest

TEXT = "2 예\n\n 1 2\n"
WINDOWS = TEXT.replace("\n", "\r\n")
SAVED = {
    "crlf": WINDOWS.encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "doubled_cr": TEXT.replace("\n", "\r\r\n").encode(),
    "mark": TEXT.encode("utf-8-sig"),
    "no_newline": TEXT.rstrip().encode(),
    "utf16": WINDOWS.encode("utf-16"),
    "utf16_big": ("\ufeff" + TEXT).encode("utf-16-be"),
}


class CaseFiles(WorkspaceTest):
    def test_the_solution_gets_what_a_judge_would_send(self):
        self.solution("input", compare="exact")
        self.solution("answer")
        for name, saved in SAVED.items():
            self.case(f"input/{name}", saved, TEXT)
            self.case(f"answer/{name}", TEXT, saved)
        self.case("input/crlf_across_a_buffer", "x" * 8191 + "\r\ny", "x" * 8191 + "\ny\n")
        before = self.files("inputs")
        self.assertEqual(self.succeeds("test").summary, f"{2 * len(SAVED) + 1} passed, 0 failed")
        self.assertEqual(self.files("inputs"), before)

    def test_every_command_takes_an_ending_in_any_letter_case(self):
        self.solution("a")
        for given, answer in [("a.in", "a.Out"), ("b.In", "b.aNs.txt"), ("c.in.TXT", "c.OUT.Txt")]:
            self.write(f"inputs/a/{given}", given)
            self.write(f"inputs/a/{answer}", given)
        self.assertEqual(self.succeeds("test").summary, "3 passed, 0 failed")
        self.assertRegex(self.succeeds("list").out, r"\na +rs +3 ")
        self.assertEqual(self.succeeds("run", "CASE=c").out, "c.in.TXT\n")
        self.assertIn("already there: inputs/a/b.In", self.succeeds("add", stdin="b.In\n---\nb.In\n").out)
        self.fails("add", "CASE=c", stdin="1\n---\n1\n", saying="is taken")

    def test_half_a_problem_is_skipped_by_name_or_fails_when_asked_for(self):
        self.solution("no_cases")
        self.case("no_solution/1")
        self.assertEqual(self.fails("test").summary, "0 passed, 0 failed, 2 skipped")
        self.solution("whole")
        self.case("whole/1")
        report = self.succeeds("test")
        self.assertRegex(
            report.out, r"SKIP no_cases.*\nSKIP no_solution.*\nAC +whole .*\n1 passed, 0 failed, 2 skipped\n\Z"
        )
        self.fails("test", "P=no_cases", saying="no cases in inputs/no_cases")
        self.fails("test", "P=no_solution", saying="bins/no_solution.rs is missing")
        self.fails("test", "P=whole", "CASE=2", saying="no case named 2")
        self.fails("test", "CASE=2", saying="no case is named 2")

    def test_any_name_works_and_its_command_runs_it_again(self):
        names = [
            "예제 1",
            "-n",
            "a'b",
            "$(x)",
            "$(shell touch ran)",
            "`touch ran`",
            'q"*',
            "a=b#c;",
            "deep/er/1",
            "b\\n%s",
        ]
        self.solution("a")
        for name in names:
            self.case(f"a/{name}", answer="2\n")
        self.assertEqual(self.fails("test").summary, f"0 passed, {len(names)} failed")
        for name in names:
            report = self.fails("test", f"CASE={name}")
            again = self.run_command(["sh", "-c", report.entry(f"a/{name}").split("again: ")[1]])
            self.assert_entry(again, f"a/{name}", "WA")
            self.assertEqual(again.summary, "0 passed, 1 failed")
        self.assertFalse((self.root / "ran").exists())


class Headers(WorkspaceTest):
    def test_only_the_first_list_counts_however_the_file_was_saved(self):
        header = (
            "//! # T\n//!\n//! - time: 1500 ms\n//! - memory: 1 GB\n//! - compare: tokens\n//!\n//! So:\n//! - a: b\n"
        )
        forms = {
            "plain": header,
            "windows": "\ufeff" + header.replace("\n", "\r\n"),
            "late": "// fn old() {\n#![allow(unused)]\n\n" + header,
            "starred": header.replace("- ", "* "),
            "tight": "//!- time:0.5s\n//!-compare:tokens\n",
            "after_code": "//! ```text\n//! - 5\n//! ```\n" + header,
        }
        for name, text in forms.items():
            self.write(f"bins/{name}.rs", text + ECHO)
            self.case(f"{name}/1", "1 2\n", "1\n2\n")
        self.assertEqual(self.succeeds("test").summary, f"{len(forms)} passed, 0 failed")
