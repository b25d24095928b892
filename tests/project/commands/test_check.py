"""`make check` itself."""

from workspace import ROOT, WorkspaceTest, rust

QUICK_TEST = "test_a_change_to_any_of_its_files_does_whatever_its_date"


class Check(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.copy("tests/project/commands")

    def test_it_picks_by_name_and_shows_the_slowest(self):
        report = self.succeeds("check", f"CASE={QUICK_TEST}")
        self.assertRegex(report.out, rf"the slowest:\n +[\d.]+ s  \S+{QUICK_TEST}\n1 passed, 0 failed\n")
        self.fails("check", "CASE=nothing_is_called_so", saying="no self-test has one of these")

    def test_a_solution_of_the_users_own_under_an_examples_name_cannot_fail_it(self):
        self.solution("boj_13034", rust('println!("1");'))
        self.succeeds("check", f"CASE=13034 {QUICK_TEST}")
        shipped = self.run_command(["python3", "-B", "tests/project/commands/run.py", "--shipped", "13034_agrees"])
        self.assertIn("0 passed, 1 failed", shipped.out)

    def test_no_other_self_test_reads_a_solution_or_a_case_of_this_workspace(self):
        for path in (ROOT / "tests/project/commands").glob("test_*.py"):
            uses = r"""(ROOT / |copy\()f?"(bins/(?!blocks)|inputs|tests/problems)"""
            self.assertNotRegex(path.read_text(), uses, path.name)
