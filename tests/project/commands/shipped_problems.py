"""The shipped examples: they can be pasted, and their helpers catch mistakes."""

import shutil
import subprocess

from workspace import OLD_RUSTC, ROOT, WorkspaceTest, needs, needs_edition_2024, needs_old_rustc

EXAMPLES_PLACES = [("bins", ".*"), ("inputs", "/"), ("tests/problems", "/")]
EXAMPLES = (
    "boj_13034 codeforces_936b gcj_bacterial_tactics gcj_millionaire icpc_thwack po_coloring_game programmers_92345 "
    "yosupo_many_aplusb yosupo_nim_product"
)
# A problem, a plausible mistake, and what the report then says.
MISTAKES = [
    ("gcj_millionaire", "{:.9}", "{:.4}", "allowed 1e-6"),
    ("gcj_millionaire", "chance >= 0.5 || money == GOAL", "true", "allowed 1e-6"),
    ("codeforces_936b", "walk.reverse();", "", "the walk starts at"),
    ("codeforces_936b", "    walk.reverse();", "walk = vec![start, end];", "there is no edge"),
    ("codeforces_936b", "count > 0)", "count > 0) || previous.len() == 4", "expected Lose, got Draw"),
    ("po_coloring_game", "[0, last].into_iter().chain(1..last)", "(1..last).chain([0, last])", "blue has no move"),
    ("po_coloring_game", "shape == 1);", "false);", "beside a blue one"),
    ("boj_13034", '"0.07"', '"0.137"', "expected 2, got 1"),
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
        for source in [*(ROOT / f"bins/{name}.rs" for name in EXAMPLES.split()), self.root / "bins/fresh.rs"]:
            if not source.exists():
                continue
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


class Lists(WorkspaceTest):
    def test_each_example_is_listed_for_cargo_and_can_be_put_away(self):
        patterns = self.read("tests/harness/without_examples").splitlines()
        for name in EXAMPLES.split():
            self.assertIn(f'path = "bins/{name}.rs"', self.read("Cargo.toml"))
        if not (ROOT / ".git").exists():
            self.skipTest("needs Git's list of the shipped files")
        places = [f"{folder}/{name}{rest}" for name in EXAMPLES.split() for folder, rest in EXAMPLES_PLACES]
        shipped = self.run_command(["git", "-C", ROOT, "ls-files", "--", *places]).out.split()
        self.assertCountEqual([line for line in patterns if line[0] == "!"], [f"!/{path}" for path in shipped])


class Problems(WorkspaceTest):
    def copy_example(self, *paths):
        for path in paths:
            if not (ROOT / path).exists():
                self.skipTest(f"needs {path}")
            self.copy(path)

    def check_example(self, name):
        """Its cases and a short stress pass, and a plausible mistake in it does not."""
        self.copy_example(f"bins/{name}.rs", f"inputs/{name}", f"tests/problems/{name}")
        if (ROOT / f"bins/{name}.cpp").exists():
            self.copy(f"bins/{name}.cpp")
        self.succeeds("test")
        self.succeeds("stress", "N=50")
        source = self.read(f"bins/{name}.rs")
        for _, right, wrong, message in (mistake for mistake in MISTAKES if mistake[0] == name):
            with self.subTest(wrong=wrong):
                self.assertEqual(source.count(right), 1)
                self.write(f"bins/{name}.rs", source.replace(right, wrong))
                self.assertRegex(self.fails("test", f"P={name}", saying=message).out, "(?m)^WA ")

    def check_forms_of_input(self, source):
        self.copy_example(source)
        board = "[[1, 1, 1], [1, 1, 1], [1, 1, 1]]"
        rows = [f"{board}\t[1, 0]\t[1, 2]", f"{board},[1,0],[1,2]", f"{board}\r\n[1, 0]\r\n[1, 2]\r\n"]
        for index, row in enumerate(rows):
            self.case(f"programmers_92345/{index}", row, "5")
            self.assertEqual(self.succeeds("run", f"P={source}", stdin=row).out, "5\n")
        self.succeeds("test")

    def test_programmers_92345_checks_its_arguments(self):
        self.check_forms_of_input("bins/programmers_92345.rs")
        self.assertEqual(self.succeeds("run", stdin="[[1]]\t[0, 0]\t[0, 0]\t0").out, "0\n")
        for board, message in BAD_BOARDS:
            with self.subTest(board):
                self.assertEqual(self.fails("run", stdin=board, saying=message).out, "")

    @needs("g++")
    def test_its_cpp_twin_takes_the_same_forms(self):
        self.check_forms_of_input("bins/programmers_92345.cpp")

    def test_boj_13034_agrees_with_the_plain_recurrence_far_past_its_prefix(self):
        values = [0, 0]
        for corners in range(2, 1500):
            reached = {values[left] ^ values[corners - 2 - left] for left in range(corners - 1)}
            values.append(min(set(range(len(reached) + 1)) - reached))
        self.copy_example("bins/boj_13034.rs")
        for corners in [*range(3, 220), *range(1466, 1500)]:
            answer = "1" if values[corners] else "2"
            self.case(f"boj_13034/{corners}", str(corners), answer)
            # Dawson's Kayles is known to have period 34.
            if corners > 1000:
                self.case(f"boj_13034/far_{corners}", str(corners + (10**18 - corners) // 34 * 34), answer)
        self.succeeds("test")
        self.fails("run", stdin="2", saying="N must be from 3")


for example in EXAMPLES.split():
    setattr(Problems, f"test_{example}", lambda self, name=example: self.check_example(name))
