"""When the referee is built again."""

import os

from workspace import BUILT, WorkspaceTest

FAILING_RUSTC = '[ "$1" = -vV ] && exit\necho "rustc was asked" >&2; exit 1'


class FirstBuild(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.copy_harness()
        self.path = self.path_with(rustc=self.script(self.outside / "failing", FAILING_RUSTC))
        self.succeeds("list", PATH=self.path)

    def test_new_dates_alone_do_not_cause_it(self):
        for date in [None, (4e9, 4e9)]:
            os.utime(self.root / "tests/harness/referee/main.rs", date)
            self.succeeds("list", PATH=self.path)

    def test_a_change_to_any_of_its_files_does_whatever_its_date(self):
        for name in ["referee/format/plan/rules.rs", "kit/draws.rs", "judges"]:
            path = self.root / "tests/harness" / name
            text = path.read_bytes()
            os.utime(self.root / BUILT / "checksums", (1.7e9, 1.7e9))
            path.write_bytes(text + b"\n")
            os.utime(path, (1e9, 1e9))
            self.fails("list", saying="rustc was asked", PATH=self.path)
            path.write_bytes(text)
            self.succeeds("list", PATH=self.path)

    def test_help_and_clean_need_none_but_still_refuse_a_variable(self):
        self.fails("clean", "P=a", saying="make clean takes no P")
        self.assertTrue((self.root / BUILT).exists())
        self.succeeds("clean", PATH=self.path)
        self.assertIn("make stress", self.succeeds("help", PATH=self.path).out)
        self.assertFalse((self.root / "target").exists())
