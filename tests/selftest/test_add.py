"""`make add`: typed cases, folders and archives."""

import shutil
import zipfile

from workspace import WorkspaceTest

# An input's path, its answer's, and the name that the case gets.
LAYOUTS = {
    "kattis": ("problem/data/secret/group 1/a.in", "problem/data/secret/group 1/a.ans", "secret/group 1/a"),
    "cses": ("1.in", "1.out", "1"),
    "online-judge-tools": ("test/sample-1.in", "test/sample-1.out", "sample-1"),
    "atcoder": ("in/random_01.txt", "out/random_01.txt", "random_01"),
    "library-checker": ("in/max_00.in", "out/max_00.out", "max_00"),
    "polygon": ("tests/01", "tests/01.a", "01"),
}


class Add(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.solution("a")

    def archive(self, entries):
        with zipfile.ZipFile(self.root / "tests.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in entries.items():
                archive.writestr(name, text)
        return "FROM=tests.zip"

    def test_piped_cases_take_the_next_free_name_and_are_stored_once(self):
        self.write("inputs/a/case_2.ans", "mine")
        for text in ["1\n---\n2\n", "3\r\n---\r\n4", "1\r\n---\r\n2", "5\n", "5\n---\n6\n"]:
            self.succeeds("add", stdin=text)
        self.assertIn("case_1 has the same input", self.succeeds("add", "CASE=$(x) 예", stdin="1\n---\n").out)
        expected = {
            "case_1": (b"1\n", b"2\n"),
            "case_3": (b"3\n", b"4\n"),
            "case_4": (b"5\n", b"6\n"),
            "$(x) 예": (b"1\n", b""),
        }
        files = {name + ending: text for name, pair in expected.items() for ending, text in zip((".in", ".out"), pair)}
        self.assertEqual(self.files("inputs/a"), {**files, "case_2.ans": b"mine"})

    def test_a_terminal_asks_for_each_half(self):
        terminal = self.start("add", "P=a")
        terminal.expect("Paste the input")
        terminal.type("1 2\n---\n\x04")
        terminal.expect("Paste the expected output")
        terminal.type("3\n\x04")
        terminal.expect("saved")
        self.assertEqual(self.files("inputs/a"), {"case_1.in": b"1 2\n---\n", "case_1.out": b"3\n"})

    def test_what_cannot_be_stored_is_refused_with_the_cause(self):
        self.case("a/taken")
        before = self.files("inputs")
        self.fails("add", "CASE=taken", stdin="2\n---\n2", saying="inputs/a/taken is taken")
        for name in ["../b/1", "/tmp/1", ".hidden", "a/../../1"]:
            self.fails("add", f"CASE={name}", stdin="2\n---\n2", saying="cannot be a name")
        self.fails("add", stdin="", saying="nothing was given")
        self.fails("add", stdin="---\n---\n1", saying="more than one line")
        self.fails("add", "FROM=nowhere", saying="nowhere does not exist")
        self.fails("add", "FROM=bins", saying="found no cases in bins")
        self.fails("add", "FROM=Makefile", saying="cannot import Makefile")
        self.write("download/1.in", "2\n")
        (self.root / "download/loop").symlink_to(".")
        self.fails("add", "FROM=download", saying="cannot search all of download")
        self.assertEqual(self.files("inputs"), before)

    def test_every_layout_imports_from_a_folder_or_a_zip(self):
        for layout, (given, answer, name) in LAYOUTS.items():
            entries = {given: "1\r\n", answer: "2", "README.md": "", "__MACOSX/._1.in": "junk"}
            for path, text in entries.items():
                self.write(f"../in/{layout}/{path}", text)
            for source in [f"FROM=../in/{layout}/", self.archive(entries)]:
                with self.subTest(layout=layout, source=source):
                    self.succeeds("add", source)
                    self.assertIn("already there", self.succeeds("add", source).out)
                    self.assertEqual(self.files("inputs/a"), {f"{name}.in": b"1\r\n", f"{name}.out": b"2"})
                    shutil.rmtree(self.root / "inputs")

    def test_an_import_steps_around_a_taken_name(self):
        self.case("a/1", "mine", "mine")
        report = self.succeeds("add", self.archive({"1.in": "a", "1.out": "b", "lost.out": "c"}))
        self.assertIn("lost.out: an answer with no input", report.err)
        self.assertEqual(self.files("inputs/a"), {"1.in": b"mine", "1.out": b"mine", "1_2.in": b"a", "1_2.out": b"b"})

    def test_an_archive_that_leads_out_or_is_too_large_is_refused_whole(self):
        link = zipfile.ZipInfo("link.in")
        link.external_attr = 0o120777 << 16
        for name in ["../../../../escaped.in", f"{self.outside}/escaped.in", "..\\escaped.in", link]:
            self.fails("add", self.archive({"1.in": "1", name: "2"}), saying="leads out of the folder")
        self.fails("add", self.archive({f"{index}.in": "" for index in range(10_001)}), saying="10000 files")
        with zipfile.ZipFile(self.root / "tests.zip", "w") as archive:
            archive.writestr("1.in", "1")
            archive.infolist()[0].file_size = 2**30 + 1
        self.fails("add", "FROM=tests.zip", saying="limit of 1 GB")
        self.assertEqual((self.files("inputs"), list(self.outside.rglob("*escaped.in"))), ({}, []))
