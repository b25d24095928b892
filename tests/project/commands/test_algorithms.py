"""The algorithm blocks as a set: their size, their checkers, and the script that judges them."""

import itertools
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from workspace import ACCEPTED, BUILT, JUDGE_FAULT, ROOT, SHIPPED_BLOCKS, WRONG, WorkspaceTest, rust


class Size(WorkspaceTest):
    def bytes_added(self, problem, blocks):
        path = self.solution(problem, rust(""))
        before = path.stat().st_size
        self.succeeds("use", f"P={problem}", f"BLOCKS={' '.join(blocks)}")
        return path.stat().st_size - before

    def with_needs(self, block):
        needs = set(re.findall(r"\bcrate::(\w+)", self.read(f"bins/blocks/{block}.rs"))) - {block}
        return {block}.union(*map(self.with_needs, needs))

    def test_any_three_blocks_and_io_leave_16_of_64_kilobytes(self):
        shipped = sorted(Path(path).stem for path in SHIPPED_BLOCKS)
        self.bytes_added("every", shipped)
        copies = re.finditer(r"^// BEGIN .*?^mod (\w+) \{.*?^// END .*?\n", self.read("bins/every.rs"), re.M | re.S)
        sizes = {copy[1]: len(copy[0].encode()) for copy in copies}
        self.assertEqual(sorted(sizes), shipped)
        choices = itertools.combinations([self.with_needs(block) for block in shipped], 3)
        largest = max(({"io"}.union(*choice) for choice in choices), key=lambda blocks: sum(map(sizes.get, blocks)))
        self.assertLessEqual(self.bytes_added("largest", largest), (64 - 16) * 1024, sorted(largest))


class Official(WorkspaceTest):
    def judge(self, folder):
        # The script's workspace keeps its target/, so a built referee serves there too.
        shutil.copytree(self.root / BUILT, self.root / "target/official" / BUILT, dirs_exist_ok=True)
        return self.run_command(["bash", "tests/project/blocks/official.sh", folder])

    def test_it_judges_whole_files_with_their_checkers(self):
        self.copy("tests/project/blocks")
        # The solution lists 1 before 0, so only the checker can accept it.
        self.write("my data/scc/apart.in", "2 1\n0 0\n")
        self.write("my data/scc/apart.out", "2\n1 0\n1 1\n")
        report = self.judge("my data")
        self.assertEqual(report.status, 0, report.text)
        self.assertIn("SKIP lca", report.out)
        judged = self.read("target/official/bins/scc.rs")
        self.assertIn("mod scc {", judged)
        self.assertNotIn("#[path", judged)

        self.write("my data/scc/cycle.in", "2 2\n0 1\n1 0\n")
        self.write("my data/scc/cycle.out", "2\n1 0\n1 1\n")
        report = self.judge("my data")
        self.assertNotEqual(report.status, 0, report.text)
        self.assert_entry(report, "scc/cycle", "WA", "expected 2 components, got 1")

    def test_each_solution_of_a_problem_gets_its_tests(self):
        self.copy("tests/project/blocks")
        self.write("data/zalgorithm/sample.in", "abab\n")
        self.write("data/zalgorithm/sample.out", "4 0 2 0\n")
        report = self.judge("data")
        self.assert_entry(report, "zalgorithm_by_hashes", "AC")
        self.assertEqual(report.summary, "2 passed, 0 failed")

    def test_it_refuses_a_missing_folder(self):
        self.copy("tests/project/blocks/official.sh")
        report = self.judge("nowhere")
        self.assertEqual(report.status, 2)
        self.assertIn("nowhere", report.err)


class Contests(WorkspaceTest):
    def test_the_solutions_get_their_blocks_and_pass_their_samples(self):
        sources = list((ROOT / "tests/project/blocks/contests").glob("*.rs"))
        for source in sources:
            self.solution(source.stem, re.sub(r"#\[allow.*\n#\[path.*\nmod .*\n", "", source.read_text()))
            self.case(f"{source.stem}/sample", *(source.with_suffix(end).read_text() for end in [".in", ".out"]))
            self.succeeds("use", f"P={source.stem}")
        self.assertEqual(self.succeeds("test").summary, "3 passed, 0 failed")


class Checkers(unittest.TestCase):
    def build(self, problem, given, answer):
        """Sets up one case, whose own answer must pass."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder, self.answer = Path(folder.name), answer
        source = ROOT / f"tests/project/blocks/checkers/{problem}.rs"
        subprocess.run(["rustc", "--edition=2021", source, "-o", self.folder / "check"], check=True)
        (self.folder / "input").write_text(given)
        self.gives(ACCEPTED, answer)
        self.gives(WRONG, answer + " 0", "extra")
        self.gives(WRONG, answer.rsplit(" ", 1)[0], "ends early")
        self.gives(WRONG, "", "ends early")

    def gives(self, status, output, saying="", answer=None):
        (self.folder / "output").write_text(output)
        (self.folder / "answer").write_text(answer or self.answer)
        command = [self.folder / "check", "input", "output", "answer"]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, status, f"{output}: {result.stderr}")
        self.assertIn(saying, result.stderr)

    def test_shortest_path(self):
        self.build("shortest_path", "4 6 0 3  0 1 1  1 3 1  0 2 0  2 3 2  0 3 5  2 0 0", "2 2  0 1  1 3")
        self.gives(ACCEPTED, "2 2  0 2  2 3")
        self.gives(WRONG, "5 1  0 3", "expected 2, got 5")
        self.gives(WRONG, "-1", "expected 2, got -1")
        self.gives(WRONG, "2 1  0 3", "length is not 2")
        self.gives(WRONG, "2 1  2 3", "goes on from 2")
        self.gives(WRONG, "2 3  0 1  1 2  2 3", "no edge from 1 to 2")
        self.gives(WRONG, "2 4  0 2  2 0  0 1  1 3", "visits 0 twice")
        self.gives(WRONG, "1 1  0 1", "ends at 1")
        self.gives(WRONG, "2 1  0 4", "expected 0 to 3")
        self.gives(JUDGE_FAULT, self.answer, answer="5 1  0 3")
        self.gives(JUDGE_FAULT, self.answer, answer="-1")
        (self.folder / "input").write_text("2 1 0 1  1 0 1")
        self.gives(ACCEPTED, "-1", answer="-1")

    def test_scc(self):
        self.build("scc", "4 3  0 1  1 0  1 2", "3  2 0 1  1 2  1 3")
        self.gives(ACCEPTED, "3  1 3  2 1 0  1 2")
        self.gives(WRONG, "3  1 2  2 0 1  1 3", "from 1 to 2 leads to an earlier")
        self.gives(WRONG, "4  1 0  1 1  1 2  1 3", "from 1 to 0 leads to an earlier")
        self.gives(WRONG, "2  2 0 1  2 2 3", "expected 3 components, got 2")
        self.gives(WRONG, "3  2 0 1  1 2  1 2", "2 is listed twice")
        self.gives(WRONG, "2  2 0 1  1 2", "3 is missing")
        self.gives(WRONG, "3  2 0 1  0  2 2 3", "expected 1 to 4")
        self.gives(JUDGE_FAULT, self.answer, answer="1  4 0 1 2 3")

    def test_two_sat(self):
        self.build("two_sat", "p cnf 2 2  1 2 0  -1 -2 0", "s SATISFIABLE v 1 -2 0")
        self.gives(ACCEPTED, "s SATISFIABLE v -1 2 0")
        self.gives(WRONG, "s SATISFIABLE v 1 2 0", "clause -1 -2 is false")
        self.gives(WRONG, "s SATISFIABLE v -1 -2 0", "clause 1 2 is false")
        self.gives(WRONG, "s SATISFIABLE v 1 -1 0", "expected 2 or -2")
        self.gives(WRONG, "s SATISFIABLE w 1 -2 0", "expected v")
        self.gives(WRONG, "s UNSATISFIABLE", "expected SATISFIABLE")
        self.gives(JUDGE_FAULT, self.answer, answer="s UNSATISFIABLE")
        (self.folder / "input").write_text("p cnf 1 2  1 1 0  -1 -1 0")
        self.gives(ACCEPTED, "s UNSATISFIABLE", answer="s UNSATISFIABLE")

    def test_bipartite_matching(self):
        self.build("bipartitematching", "2 3 4  0 0  0 1  1 1  1 2", "2  0 0  1 1")
        self.gives(ACCEPTED, "2  1 2  0 1")
        self.gives(WRONG, "1  0 0", "expected 2 pairs, got 1")
        self.gives(WRONG, "2  0 1  1 0", "no edge from 1 to 0")
        self.gives(WRONG, "2  0 0  0 1", "left vertex 0 is matched twice")
        self.gives(WRONG, "2  0 1  1 1", "right vertex 1 is matched twice")
        self.gives(JUDGE_FAULT, self.answer, answer="1  0 0")

    def test_assignment(self):
        self.build("assignment", "3  1 1 9  1 1 9  9 9 -5", "-3  0 1 2")
        self.gives(ACCEPTED, "-3  1 0 2")
        self.gives(WRONG, "19  2 1 0", "expected -3, got 19")
        self.gives(WRONG, "-3  2 1 0", "cost 19, not -3")
        self.gives(WRONG, "-3  0 0 2", "column 0 is taken twice")
        self.gives(WRONG, "-3  0 1 3", "expected 0 to 2")
        self.gives(JUDGE_FAULT, self.answer, answer="19  2 1 0")

    def test_minimum_spanning_tree(self):
        self.build("minimum_spanning_tree", "3 5  0 1 1  1 2 1  0 2 1  0 2 5  1 1 0", "2  0 1")
        self.gives(ACCEPTED, "2  2 0")
        self.gives(WRONG, "6  0 3", "expected 2, got 6")
        self.gives(WRONG, "2  0 3", "weigh 6, not 2")
        self.gives(WRONG, "2  0 0", "do not join 0 and 2")
        self.gives(WRONG, "1  0 4", "do not join 0 and 2")
        self.gives(WRONG, "2  0 5", "expected 0 to 4")
        self.gives(JUDGE_FAULT, self.answer, answer="6  0 3")

    def test_static_convex_hull(self):
        self.build("static_convex_hull", "2  0  4  0 0  2 0  1 0  0 2", "0  3  0 0  2 0  0 2")
        self.gives(ACCEPTED, "0  3  0 2  0 0  2 0")
        self.gives(WRONG, "0  3  0 0  0 2  2 0", "hull 2: the corners, or their order, differ")
        self.gives(WRONG, "0  3  0 0  1 0  0 2", "hull 2: the corners, or their order, differ")
        self.gives(WRONG, "0  4  0 0  1 0  2 0  0 2", "expected 3 corners, got 4")
