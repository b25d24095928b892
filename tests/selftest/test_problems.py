"""The solutions in bins/: that they can be pasted, refuse bad input, and that their helpers catch mistakes."""

import shutil
import subprocess

from workspace import OLD_RUSTC, ROOT, WorkspaceTest, needs, needs_edition_2024, needs_old_rustc

# A problem, a plausible slip, and what the report then says.
SLIPS = [
    ("gcj_millionaire", "{:.9}", "{:.4}", "allowed 1e-6"),
    ("gcj_millionaire", "chance >= 0.5 || money == GOAL", "true", "allowed 1e-6"),
    ("codeforces_936b", "walk.reverse();", "", "the walk starts at"),
    ("codeforces_936b", "    walk.reverse();", "walk = vec![start, end];", "there is no edge"),
    ("codeforces_936b", "count > 0)", "count > 0) || previous.len() == 4", "expected Lose, got Draw"),
    ("po_coloring_game", "[0, last].into_iter().chain(1..last)", "(1..last).chain([0, last])", "blue has no move"),
    ("po_coloring_game", "shape == 1);", "false);", "beside a blue one"),
    ("boj_13034", "values.len() - 2;", "values.len() - 1;", "expected 2, got 1"),
]
BAD_BOARDS = [
    ("[[1, 1], [1]] [0, 0] [0, 0]", "ragged"),
    ("[[1, 0]] [0, 1] [0, 0]", "not on a platform"),
    ("[[1, 1]] [0, 0] [-1, 0]", "not on a platform"),
    ("[[1, 1, 1, 1, 1, 1]] [0, 0] [0, 0]", "1 to 5 columns"),
    ("[] [0, 0] [0, 0]", "1 to 5 rows"),
    ("[[1, 2]] [0, 0] [0, 0]", "0 or 1"),
    ("[[1]] [0, 0]", "expected `[`"),
    ("[[1]] [0] [0, 0]", "[row, column]"),
    ("[[1]] [0, 0] [0, 0] [0, 0]", "unexpected"),
]


class Pasteable(WorkspaceTest):
    def compile_alone(self, compiler, edition):
        self.succeeds("new", "P=fresh")
        for source in [*(ROOT / "bins").glob("*.rs"), self.root / "bins/fresh.rs"]:
            folder = self.outside / source.stem
            folder.mkdir()
            shutil.copy(source, folder / "main.rs")
            command = [compiler, "--edition", edition, "main.rs"]
            result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
            self.assertEqual((result.returncode, result.stderr), (0, ""), source.name)

    def test_as_edition_2021(self):
        self.compile_alone("rustc", "2021")

    @needs_edition_2024
    def test_as_edition_2024(self):
        self.compile_alone("rustc", "2024")

    @needs_old_rustc
    def test_on_rust_1_70(self):
        self.assertIn("rustc 1.70", self.run_command([OLD_RUSTC, "-V"]).out)
        self.compile_alone(OLD_RUSTC, "2021")


class Problems(WorkspaceTest):
    def test_a_plausible_wrong_solution_is_rejected(self):
        for name in {name for name, *_ in SLIPS}:
            self.copy(f"inputs/{name}", f"tests/problems/{name}")
        for name, right, wrong, message in SLIPS:
            with self.subTest(name=name, wrong=wrong):
                source = (ROOT / f"bins/{name}.rs").read_text()
                self.assertEqual(source.count(right), 1)
                self.write(f"bins/{name}.rs", source.replace(right, wrong))
                self.assertRegex(self.fails("test", f"P={name}", saying=message).out, "(?m)^WA ")

    def check_arguments(self, source):
        self.copy(source)
        for board, message in BAD_BOARDS:
            with self.subTest(board):
                self.assertEqual(self.fails("run", f"P={source}", stdin=board, saying=message).out, "")
        board = "[[1, 1, 1], [1, 1, 1], [1, 1, 1]]"
        for row in [f"{board}\t[1, 0]\t[1, 2]\t5", f"{board},[1,0],[1,2]", f"{board}\r\n[1, 0]\r\n[1, 2]\r\n"]:
            self.assertEqual(self.succeeds("run", f"P={source}", stdin=row).out, "5\n")

    def test_programmers_92345_checks_its_arguments(self):
        self.check_arguments("bins/programmers_92345.rs")

    @needs("g++")
    def test_its_cpp_twin_does_too(self):
        self.check_arguments("bins/programmers_92345.cpp")

    def test_boj_13034_agrees_with_the_plain_recurrence_far_past_its_prefix(self):
        values = [0, 0]
        for corners in range(2, 1500):
            reached = {values[left] ^ values[corners - 2 - left] for left in range(corners - 1)}
            values.append(min(set(range(len(reached) + 1)) - reached))
        self.copy("bins/boj_13034.rs")
        for corners in [*range(3, 220), *range(1466, 1500)]:
            answer = "1" if values[corners] else "2"
            self.case(f"boj_13034/{corners}", str(corners), answer)
            # Dawson's Kayles is known to have period 34.
            if corners > 1000:
                self.case(f"boj_13034/far_{corners}", str(corners + (10**18 - corners) // 34 * 34), answer)
        self.succeeds("test")
        self.fails("run", stdin="2", saying="N must be from 3")
