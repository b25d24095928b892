"""Case files and headers as people really save them."""

import os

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

    def test_a_faulty_case_is_the_judges_error(self):
        self.solution("a")
        self.case("a/unanswered", "what it printed\n", None)
        self.write("inputs/a/orphan.ans", "1\n")
        for name, second in [("differing", "2\n"), ("agreeing", "1\r\n")]:
            self.case(f"a/{name}")
            self.write(f"inputs/a/{name}.ans", second)
        self.case("a/empty", "")
        self.case("a/broken", b"\xff\xfe1\x00\x00\xd8")
        self.case("a/unmarked", "1\n".encode("utf-16-le"))
        self.case("a/unmarked_answer", answer="1\n".encode("utf-16-be"))
        self.write("inputs/a/pipe.out", "1\n")
        os.mkfifo(self.root / "inputs/a/pipe.in")
        self.case("a/dangling", answer=None)
        (self.root / "inputs/a/dangling.out").symlink_to("nowhere")
        report = self.fails("test", "P=a")
        alone = self.fails("test", "CASE=unanswered")
        self.assert_entry(alone, "a/unanswered", "JE", "inputs/a/unanswered.out", "output:\n       what it printed")
        self.assert_entry(report, "a/orphan", "JE", "inputs/a/orphan.ans", "inputs/a/orphan.in")
        self.assert_entry(report, "a/differing", "JE", "differing.out", "differing.ans")
        self.assert_entry(report, "a/agreeing", "AC")
        self.assert_entry(self.fails("test", "CASE=empty"), "a/empty", "WA", "input:\n       (empty)")
        self.assert_entry(report, "a/broken", "JE", "inputs/a/broken.in", "UTF-16")
        self.assert_entry(report, "a/unmarked", "JE", "inputs/a/unmarked.in", "save it as UTF-8")
        self.assert_entry(report, "a/unmarked_answer", "JE", "unmarked_answer.out", "save it as UTF-8")
        self.assert_entry(report, "a/pipe", "JE", "inputs/a/pipe.in")
        self.assert_entry(report, "a/dangling", "JE", "inputs/a/dangling.out")

    def test_a_folder_that_cannot_be_searched_whole_is_the_judges_error(self):
        self.solution("a")
        self.case("a/1")
        (self.root / "inputs/a/loop").symlink_to(".")
        self.assert_entry(self.fails("test"), "a", "JE", "inputs/a/loop leads back")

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

    def test_a_name_cannot_drive_the_terminal(self):
        self.solution("a")
        self.case("a/x\x1b[2J\ny", answer=None)
        self.assertNotIn("\x1b", self.fails("test", saying="0 passed, 1 failed").text)

    def test_strays_are_ignored(self):
        self.solution("a")
        self.case("a/1")
        for stray in [".DS_Store", "testdata.yaml", "1.in~", ".1.in.swp", "1.out.bak", "._1.in", ".#1.in", "#1.in#"]:
            self.write(f"inputs/a/{stray}", "junk")
        self.write("inputs/.DS_Store", "junk")
        self.write("bins/.#a.rs", "junk")
        self.write("tests/problems/a/check.rs~", "junk")
        self.assertEqual(self.succeeds("test").summary, "1 passed, 0 failed")


class Headers(WorkspaceTest):
    def test_a_bad_setting_names_its_file_and_line(self):
        items = ["tiem: 2 s", "time: fast", "time: 2", "time: 0 s", "time: nan s", "time: 601 s", "time 2 s"]
        items += ["memory: 256", "memory: 17 GB", "compare: float", "compare: float nan", "compare: fuzzy"]
        items += ["protocol: icpc", "checked: maybe", "url: again"]
        for index, item in enumerate(items):
            self.write(f"bins/p{index}.rs", f"//! # Title\n//!\n//! - url: <https://example.org>\n//! - {item}\n{ECHO}")
            self.case(f"p{index}/1")
        report = self.fails("test")
        for index, item in enumerate(items):
            with self.subTest(item):
                self.assert_entry(report, f"p{index}", "JE", f"bins/p{index}.rs:4: ")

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
