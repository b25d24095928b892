"""`make add FROM=`: folders and archives, and which files of a package are its tests."""

import fcntl
import os
import shutil
import signal
import zipfile

from workspace import WorkspaceTest, wait_until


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
    def test_an_archive_that_leads_out_or_is_too_large_is_refused_whole(self):
        for name in ["../../../../escaped.in", f"{self.outside}/escaped.in", "..\\escaped.in"]:
            self.fails("add", self.archive({"1.in": "1", name: "2"}), saying="leads out of the folder")
        self.fails("add", self.archive({f"{index}.in": "" for index in range(10_001)}), saying="10000 files")
        with zipfile.ZipFile(self.root / "tests.zip", "w") as archive:
            archive.writestr("1.in", "1")
            archive.infolist()[0].file_size = 2**30 + 1
        self.fails("add", "FROM=tests.zip", saying="limit of 1 GB")
        self.assertEqual((self.files("inputs"), list(self.outside.rglob("*escaped.in"))), ({}, []))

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
