"""Workspaces as format versions 1 to 3 stored them. The files in the folders released* must never change."""

import shutil

from workspace import ROOT, WorkspaceTest, needs

OWN_TOKEN = """struct Even(u32);

impl io::Token for Even {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| Self::FIT(i128::PARSE(token)?);
    const FIT: fn(i128) -> Option<Self> = |wide| u32::FIT(wide).filter(|n| n % 2 == 0).map(Even);
}

fn main() {
    let mut io = io::Io::new();
    let Even(number) = io.read();
    writeln!(io, "{}", number / 2);
}

"""

INFERRED_BYTES = """fn main() {
    let mut io = io::Io::new();
    let word: Vec<_> = io.read();
    writeln!(io, "{}", word.len());
}

"""


class Version1(WorkspaceTest):
    @needs("g++")
    def test_it_passes_before_and_after_sync(self):
        shutil.copytree(ROOT / "tests/project/commands/released", self.root, dirs_exist_ok=True)
        stored = self.files("inputs"), self.files("tests/problems"), self.read("bins/programmers_92345.cpp")
        own_code, old_block = self.read("bins/every_call.rs").split("// BEGIN")
        for _ in range(2):
            report = self.succeeds("test")
            self.assertRegex(report.out, r"\A(AC .*\n){3}4 passed, 0 failed\n\Z")
            self.assertEqual(self.succeeds("stress", "N=20").summary, "40 passed, 0 failed, 1 skipped")
            for source in ["bins/every_call.rs", "bins/programmers_92345.cpp"]:
                self.assertEqual(self.succeeds("paste", f"P={source}").out, self.read(source))
            self.assertNotIn("edited", self.succeeds("sync").text)
        self.assertEqual(self.succeeds("run", "P=92345", "CASE=sample_1").out, "5\n")
        self.assertTrue(self.read("bins/every_call.rs").startswith(own_code))
        self.assertNotIn(old_block, self.read("bins/every_call.rs"))
        self.assertEqual(
            (self.files("inputs"), self.files("tests/problems"), self.read("bins/programmers_92345.cpp")), stored
        )

    def with_released_block(self, code):
        released = (ROOT / "tests/project/commands/released/bins/every_call.rs").read_text()
        self.write("bins/a.rs", code + released[released.index("// BEGIN") :])

    def test_a_file_that_infers_a_tokens_bytes_still_passes_after_sync(self):
        self.with_released_block(INFERRED_BYTES)
        self.case("a/1", "tea\n", "3\n")
        self.assertIn("type annotations needed", self.succeeds("sync").err)
        self.succeeds("test")
        self.with_released_block(INFERRED_BYTES.replace("Vec<_>", "Vec<u8>"))
        self.assertIn("I/O block updated", self.succeeds("sync").out)
        self.succeeds("test")

    def test_a_token_type_of_the_users_own_still_reads_after_sync(self):
        self.with_released_block(OWN_TOKEN)
        self.case("a/1", "14\n", "7\n")
        self.succeeds("test")
        report = self.succeeds("sync")
        self.assertEqual((report.out, report.err), ("bins/a.rs: I/O block updated\n", ""))
        self.succeeds("test")


class Version2(WorkspaceTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests/project/commands/released_2", self.root, dirs_exist_ok=True)

    @needs("javac")
    def test_its_solutions_cases_and_helpers_work_and_are_not_changed(self):
        stored = [self.files(folder) for folder in ["bins", "inputs", "tests/problems"]]
        # The template that was received, and never edited, is not judged.
        self.assertRegex(self.succeeds("test").out, r"\A(AC .*\n){4}7 passed, 0 failed\n\Z")
        self.assertEqual(self.succeeds("stress", "N=3").summary, "6 passed, 0 failed, 2 skipped")
        pasted = {"groups": "groups.rs", "pairs": "leetcode_pairs.rs", "twice": "example_twice.py"}
        for problem, source in pasted.items():
            self.assertEqual(self.succeeds("paste", f"P={problem}").out, self.read(f"bins/{source}"))
        self.assertEqual(self.succeeds("run", "P=repeat", "CASE=sample_2").out, '"가가가"\n')
        self.assertEqual([self.files(folder) for folder in ["bins", "inputs", "tests/problems"]], stored)

    def test_its_copies_of_blocks_are_brought_up_to_date(self):
        blocks = ["io", "input", "dsu", "modint"]
        own_code = self.read("bins/groups.rs").split("// BEGIN")[0]
        for name in blocks:
            self.write(f"bins/blocks/{name}.rs", self.read(f"bins/blocks/{name}.rs") + "// Newer.\n")
        report = self.succeeds("sync", "P=groups")
        self.assertEqual((report.out.count("block updated"), report.err), (len(blocks), ""))
        self.assertEqual(self.read("bins/groups.rs").count("// Newer.\n"), len(blocks))
        self.assertTrue(self.read("bins/groups.rs").startswith(own_code))
        self.assertEqual(self.succeeds("test", "P=groups").summary, "2 passed, 0 failed")


@needs("g++")
class Version3(WorkspaceTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests/project/commands/released_3", self.root, dirs_exist_ok=True)

    def test_its_format_helpers_and_found_cases_work_and_are_not_changed(self):
        stored = [self.files(folder) for folder in ["bins", "inputs", "tests/problems"]]
        self.assertEqual(self.succeeds("test", "P=gaps").summary, "4 passed, 0 failed")
        self.assert_entry(self.succeeds("stress", "P=gaps", "N=50"), "gaps", "AC", "the ends differ")
        self.assertEqual(self.succeeds("paste", "P=gaps").out, self.read("bins/gaps.rs"))
        self.assertRegex(self.succeeds("list", "P=unstarted").out, "not yet")
        self.assertEqual([self.files(folder) for folder in ["bins", "inputs", "tests/problems"]], stored)

    def test_its_helpers_still_find_a_bug_and_stand_by_their_cases(self):
        self.write("bins/gaps.rs", self.read("bins/gaps.rs").replace("gap(&values)", "gap(&values) + 1"))
        self.assertNotIn("may be wrong", self.fails("test", "P=gaps", saying="0 passed, 4 failed").out)
        self.assertRegex(self.succeeds("shrink", "P=gaps", "CASE=sample_1", "SHRINK=2").out, "saved: |already there: ")

    def test_its_own_blocks_and_template_serve_a_new_problem(self):
        self.assertNotIn("edited", self.succeeds("sync").text)
        self.succeeds("new", "P=later")
        started = self.read("bins/later.rs")
        self.assertIn("- time: 3 s", started)
        self.write("bins/later.rs", started.replace("io.print(n)", "io.print(widest::gap(&[1, n as i64]))"))
        self.assertIn("distance block added", self.succeeds("use", "P=later").out)
        self.case("later/1", "8\n", "7\n")
        self.succeeds("test", "P=later")
