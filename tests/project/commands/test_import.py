"""`make add FROM=`: folders and archives, and which files of a package are its tests."""

import fcntl
import os
import shutil
import signal
import zipfile

from workspace import WorkspaceTest, wait_until

# An input's path, its answer's, and the name that the case gets.
LAYOUTS = {
    "kattis": ("problem/data/secret/group 1/a.in", "problem/data/secret/group 1/a.ans", "secret/group 1/a"),
    "cses": ("1.in", "1.out", "1"),
    "online-judge-tools": ("test/sample-1.in", "test/sample-1.out", "sample-1"),
    "atcoder": ("in/random_01.txt", "out/random_01.txt", "random_01"),
    "library-checker": ("in/max_00.in", "out/max_00.out", "max_00"),
    "polygon": ("tests/01", "tests/01.a", "01"),
    "swea": ("input.txt", "output.txt", "input"),
    "swea-samples": ("sample_input (1).txt", "sample_output (1).txt", "sample_input (1)"),
    "capitals": ("2.IN", "2.OUT", "2"),
    "notepad": ("3.in.txt", "3.out.txt", "3"),
    "kattis-groups": ("data/secret/test/in/a.in", "data/secret/test/in/a.ans", "secret/test/in/a"),
}
KATTIS = {"p/data/secret/1.in": "1", "p/data/secret/1.ans": "2"}
POLYGON = {"p/tests/01": "1", "p/tests/01.a": "2"}


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o120777 << 16
    return entry


class ImportTest(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.solution("a")

    def cases(self):
        """The files of the cases, without the record of where they came from."""
        return {name: text for name, text in self.files("inputs/a").items() if name != ".imported"}

    def archive(self, entries):
        with zipfile.ZipFile(self.root / "tests.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in entries.items():
                archive.writestr(name, text)
        return "FROM=tests.zip"

    def folder(self, entries):
        shutil.rmtree(self.root / "download", ignore_errors=True)
        for name, text in entries.items():
            self.write(f"download/{name}", text)
        return "FROM=download"


class Import(ImportTest):
    def test_every_layout_imports_from_a_folder_or_a_zip(self):
        for layout, (given, answer, name) in LAYOUTS.items():
            entries = {given: "1\r\n", answer: "2", "README.md": "", "__MACOSX/._1.in": "junk"}
            for path, text in entries.items():
                self.write(f"../in/{layout}/{path}", text)
            for source in [f"FROM=../in/{layout}/", self.archive(entries)]:
                with self.subTest(layout=layout, source=source):
                    self.succeeds("add", "P=a", source)
                    self.assertIn("already there", self.succeeds("add", "P=a", source).out)
                    self.assertEqual(self.cases(), {f"{name}.in": b"1\r\n", f"{name}.out": b"2"})
                    shutil.rmtree(self.root / "inputs")

    def test_every_file_is_stored_or_is_counted_in_a_note(self):
        entries = {"a.in": "1", "a.out": "1", "b.In": "2", "b.Ans": "2", "c.IN.txt": "3", "c.OUT.TXT": "3"}
        report = self.succeeds("add", self.folder({**entries, "d.input": "4", "d.output": "4"}))
        self.assertEqual(self.succeeds("test").summary, "3 passed, 0 failed")
        self.assertIn("no part of a case were passed over: 2, such as d.input", report.err)

    def test_an_import_steps_around_a_taken_name(self):
        self.case("a/1", "mine", "mine")
        report = self.succeeds("add", self.archive({"1.in": "a", "1.out": "b", "lost.out": "c"}))
        self.assertIn("answers with no input were passed over: 1, such as lost.out", report.err)
        self.assertEqual(self.files("inputs/a"), {"1.in": b"mine", "1.out": b"mine", "1_2.in": b"a", "1_2.out": b"b"})

    def test_an_archive_that_leads_out_or_is_too_large_is_refused_whole(self):
        for name in ["../../../../escaped.in", f"{self.outside}/escaped.in", "..\\escaped.in"]:
            self.fails("add", self.archive({"1.in": "1", name: "2"}), saying="leads out of the folder")
        self.fails("add", self.archive({f"{index}.in": "" for index in range(10_001)}), saying="10000 files")
        with zipfile.ZipFile(self.root / "tests.zip", "w") as archive:
            archive.writestr("1.in", "1")
            archive.infolist()[0].file_size = 2**30 + 1
        self.fails("add", "FROM=tests.zip", saying="limit of 1 GB")
        self.assertEqual((self.files("inputs"), list(self.outside.rglob("*escaped.in"))), ({}, []))

    def test_what_holds_no_cases_is_refused_with_the_cause(self):
        self.fails("add", "FROM=nowhere", saying="nowhere does not exist")
        self.fails("add", "FROM=bins", saying="found no cases: expected NAME.in")
        self.fails("add", "FROM=bins", saying="cannot import bins")
        self.fails("add", "FROM=Makefile", saying="cannot import Makefile")
        self.fails("add", self.folder({"1.in": "1", "1.out": "2", "1.ans": "3"}), saying="differ; keep one")
        self.assertEqual(self.files("inputs"), {})

    def test_links_that_stay_inside_an_archive_are_followed(self):
        entries = {link("data/secret/2.in"): "../../made/2", "made/2": "2", "data/sample/1.in": "1"}
        entries |= {link("data/secret/2.ans"): "../sample/1.ans", "data/sample/1.ans": "yes"}
        entries |= {link("data/secret/again"): "../sample"}
        self.succeeds("add", "P=a", self.archive(entries))
        expected = {"sample/1.in": b"1", "sample/1.out": b"yes", "secret/2.in": b"2", "secret/2.out": b"yes"}
        expected |= {"secret/again/1.in": b"1", "secret/again/1.out": b"yes"}
        self.assertEqual(self.cases(), expected)
        self.assertFalse((self.root / "inputs/a/secret/2.in").is_symlink())

    def test_an_archive_with_a_link_that_leads_out_or_round_is_refused_whole(self):
        private = self.write("../private", "mine")
        faults = [
            ({link("2.in"): str(private)}, "leads out of the folder"),
            ({link("2.in"): "../../../../../private"}, "leads out of the folder"),
            ({link("out"): str(self.outside), "out/escaped": "2"}, "cannot import"),
            ({link("deep/loop"): ".."}, "leads back to its own folder"),
            ({"big": "1" * 2**20, **{link(f"{n}"): "big" for n in range(1025)}}, "limit of 1 GB"),
        ]
        for entries, cause in faults:
            self.fails("add", self.archive({"1.in": "1", **entries}), saying=cause)
        self.assertEqual(self.files("inputs"), {})
        self.assertFalse((self.outside / "escaped").exists())

    def test_a_folder_with_a_link_loop_is_refused_whole(self):
        source = self.folder({"1.in": "1"})
        (self.root / "download/loop").symlink_to(".")
        self.fails("add", source, saying="download/loop leads back to its own folder")
        self.assertEqual(self.files("inputs"), {})

    def test_ctrl_c_leaves_whole_cases_and_a_second_import_completes_them(self):
        entries = {f"{number}.{ending}": f"{number}\n" for number in range(300) for ending in ["in", "out"]}
        source = self.folder(entries)
        terminal = self.start("add", "P=a", source)
        wait_until((self.root / "inputs/a/0.in").exists)
        terminal.interrupt()
        stored = self.files("inputs/a")
        expected = {name: text.encode() for name, text in entries.items()}
        whole_cases = list(expected.items())[: len(stored) // 2 * 2]
        self.assertEqual(stored, dict(whole_cases))
        self.succeeds("add", "P=a", source)
        self.assertEqual(self.files("inputs/a"), expected)

    def test_after_ctrl_c_no_further_case_is_stored(self):
        (self.root / "inputs/a").mkdir(parents=True)
        # The import waits for this lock, so Ctrl-C surely comes before its first case.
        lock = os.open(self.root / "inputs/a", os.O_RDONLY)
        self.addCleanup(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_EX)
        terminal = self.start("add", "P=a", self.folder({"1.in": "1", "1.out": "2"}))
        wait_until(lambda: len(list(self.root.glob("target/tmp/*"))) == 2)
        os.killpg(terminal.process.pid, signal.SIGINT)
        fcntl.flock(lock, fcntl.LOCK_UN)
        terminal.finish()
        self.assertNotEqual(terminal.process.returncode, 0)
        self.assertEqual(self.files("inputs"), {})


class Packages(ImportTest):
    def test_only_the_tests_are_stored(self):
        library_checker = {"p/in/a.in": "1", "p/out/a.out": "2", "p/info.toml": ""}
        packages = [
            (KATTIS, "secret/1", ["data/invalid_input/x.in", "generators/x.in", "manual_data/x.in"]),
            ({"secret/1.in": "1", "secret/1.ans": "2"}, "secret/1", ["invalid_input/x.in"]),
            (POLYGON, "01", ["statements/english/example.01", "statements/english/example.01.a"]),
            ({**POLYGON, "p/problem.xml": ""}, "01", ["files/x.in"]),
            (library_checker, "a", ["gen/x.in"]),
        ]
        for tests, name, others in packages:
            entries = {**tests, **{f"p/{path}": "not a test" for path in others}}
            for source in [self.folder(entries), self.archive(entries)]:
                with self.subTest(others=others, source=source):
                    self.assertIn(f"such as p/{others[0]}", self.succeeds("add", "P=a", source).err)
                    self.assertEqual(self.cases(), {f"{name}.in": b"1", f"{name}.out": b"2"})
                    shutil.rmtree(self.root / "inputs")

    def test_the_data_folder_alone_serves_as_well(self):
        self.folder({**KATTIS, "p/data/spare/x.in": "3", "p/output_validators/v.cpp": ""})
        self.succeeds("add", "P=a", "FROM=download/p/data/")
        self.assertEqual(list(self.files("tests/problems/a")), ["check.cpp"])
        self.assertEqual(sorted(self.cases()), ["secret/1.in", "secret/1.out"])

    def test_several_problems_are_not_mixed(self):
        self.fails("add", self.folder({**KATTIS, "q/data/sample/1.in": "3"}), saying="p and q are different")
        self.assertEqual(self.files("inputs"), {})

    def test_packages_inside_a_package_are_its_examples(self):
        examples = {"p/examples/x/data/secret/1.in": "3", "p/examples/x/problem.yaml": "", "p/y/data/sample/1.in": "4"}
        for settings in [{}, {"p/problem.yaml": ""}]:
            report = self.succeeds("add", "P=a", self.archive({**KATTIS, **examples, **settings}))
            self.assertIn("not among the tests were passed over: 2", report.err)
            self.assertEqual(self.cases(), {"secret/1.in": b"1", "secret/1.out": b"2"})
        self.fails("add", "P=a", self.folder({**examples, "p/problem.yaml": ""}), saying="the package has no tests")
        self.succeeds("add", "P=x", "FROM=download/p/examples/x")
        self.assertEqual(self.read("inputs/x/secret/1.in"), "3")

    def test_a_zip_is_known_under_any_name_and_other_archives_are_named(self):
        self.archive(KATTIS)
        (self.root / "tests.zip").rename(self.root / "hello.kpp")
        self.succeeds("add", "P=a", "FROM=hello.kpp")
        self.assertEqual(sorted(self.cases()), ["secret/1.in", "secret/1.out"])
        self.write("hello.tar.gz", b"\x1f\x8b")
        self.fails("add", "P=a", "FROM=hello.tar.gz", saying="unpack it")
