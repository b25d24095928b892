"""What the two founding problems explain under `make run`, checked against the rules."""

import functools
import random
import re
import subprocess
import unittest

from workspace import ROOT, WorkspaceTest

PLATFORMS = "bins/programmers_92345.rs"
POLYGON = "bins/boj_13034.rs"
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def needs_example(path):
    return unittest.skipUnless((ROOT / path).exists(), f"needs {path}")


def legal_moves(platforms, mover):
    if mover not in platforms:
        return {}
    targets = {name: (mover[0] + down, mover[1] + right) for name, (down, right) in STEPS.items()}
    return {name: cell for name, cell in targets.items() if cell in platforms}


@functools.cache
def best_play(platforms, mover, other):
    """Whether the mover wins, and in how many moves."""
    wins, losses = [], []
    for cell in legal_moves(platforms, mover).values():
        other_wins, moves = best_play(platforms - {mover}, other, cell)
        (losses if other_wins else wins).append(moves + 1)
    if wins:
        return True, min(wins)
    return False, max(losses, default=0)


def picture(rows, columns, platforms, places):
    symbols = dict.fromkeys(platforms, "#")
    for name, cell in places.items():
        if cell in platforms:
            symbols[cell] = name if symbols[cell] == "#" else "*"
    return [" ".join(symbols.get((row, column), ".") for column in range(columns)) for row in range(rows)]


@functools.cache
def polygon_values():
    values = [0, 0]
    for corners in range(2, 1001):
        reached = {values[left] ^ values[corners - 2 - left] for left in range(corners - 1)}
        values.append(min(set(range(len(reached) + 1)) - reached))
    return values


def polygon_value(corners):
    # Dawson's Kayles is known to have period 34.
    if corners > 1000:
        corners = 900 + (corners - 900) % 34
    return polygon_values()[corners]


class Explanations(WorkspaceTest):
    def explaining(self, source):
        """The program as `make run` builds it, which must give no warning."""
        program = self.outside / "program"
        built = self.run_command(["rustc", "--edition", "2021", "--cfg", "LOCAL", ROOT / source, "-o", program])
        self.assertEqual((built.status, built.err), (0, ""))
        return lambda given: subprocess.run([program], input=given, capture_output=True, text=True, check=True)

    def check_only_run_explains(self, source, given, answer, phrase):
        self.copy(source)
        report = self.succeeds("run", stdin=given)
        self.assertEqual(report.out, answer)
        self.assertIn(phrase, report.err)

        # A failing case shows the program's standard error.
        self.case(f"{(ROOT / source).stem}/wrong", given, "99\n")
        self.assertNotIn(phrase, self.fails("test", saying="expected 99").text)

    @needs_example(PLATFORMS)
    def test_only_make_run_draws_the_boards(self):
        given = "[[1, 1, 1], [1, 1, 1], [1, 1, 1]]\n[1, 0]\n[1, 2]\n"
        self.check_only_run_explains(PLATFORMS, given, "5\n", "A wins, length 5")

    @needs_example(POLYGON)
    def test_only_make_run_gives_the_value(self):
        self.check_only_run_explains(POLYGON, "15\n", "2\n", "g(15) = 0")

    @needs_example(PLATFORMS)
    def test_the_line_is_legal_and_every_move_is_weighed_rightly(self):
        run = self.explaining(PLATFORMS)
        chance = random.Random(1)
        endings = set()
        for _ in range(200):
            rows, columns = chance.randint(1, 5), chance.randint(1, 5)
            cells = [(row, column) for row in range(rows) for column in range(columns)]
            places = {"A": chance.choice(cells), "B": chance.choice(cells)}
            platforms = frozenset(cell for cell in cells if cell in places.values() or chance.random() < 0.8)
            board = [[int((row, column) in platforms) for column in range(columns)] for row in range(rows)]
            given = f"{board} {list(places['A'])} {list(places['B'])}"
            with self.subTest(given):
                endings.add(self.replay(run(given), rows, columns, platforms, places))
        self.assertEqual(endings, {"A cannot move", "B cannot move", "A has fallen", "B has fallen"})

    def replay(self, result, rows, columns, platforms, places):
        """Plays the explanation's line by the rules, and gives how it ended."""
        length = best_play(platforms, places["A"], places["B"])[1]
        self.assertEqual(result.stdout, f"{length}\n")
        _legend, *turns, last = [part.splitlines() for part in result.stderr.split("\n\n")]
        self.assertEqual(len(turns), length)

        mover, other = "A", "B"
        for number, (title, *lines) in enumerate(turns, 1):
            self.assertEqual(title, f"Move {number}, by {mover}:")
            self.assertEqual([line.strip() for line in lines[:rows]], picture(rows, columns, platforms, places))
            moves = legal_moves(platforms, places[mover])
            platforms -= {places[mover]}
            expected = []
            for direction, cell in moves.items():
                other_wins, rest = best_play(platforms, places[other], cell)
                expected.append(f"{direction} {other if other_wins else mover} wins, length {number + rest}")
            self.assertEqual([" ".join(line.lstrip(" >").split()) for line in lines[rows:]], expected)

            [played] = [line.split() for line in lines[rows:] if ">" in line]
            self.assertEqual(played[-1], str(length))
            places[mover] = moves[played[1]]
            mover, other = other, mover

        self.assertEqual(legal_moves(platforms, places[mover]), {})
        ending = f"{mover} cannot move" if places[mover] in platforms else f"{mover} has fallen"
        self.assertEqual(last[0], f"{ending}: {other} wins, length {length}")
        self.assertEqual([line.strip() for line in last[1:]], picture(rows, columns, platforms, places))
        return ending

    @needs_example(POLYGON)
    def test_the_segment_leaves_a_value_of_0(self):
        run = self.explaining(POLYGON)
        for corners in [*range(3, 150), *range(967, 1001), *range(10**18 - 33, 10**18 + 1)]:
            with self.subTest(corners):
                told = run(str(corners)).stderr
                self.assertIn(f"g({corners}) = {polygon_value(corners)}.", told)
                self.assertIn("g(n + 34) = g(n) for n >= 53.", told)
                segment = re.search(r"joining corners (\d+) and (\d+)", told)
                self.assertEqual(bool(segment), polygon_value(corners) != 0)
                if segment:
                    first, second = map(int, segment.groups())
                    self.assertTrue(1 <= first < second <= corners)
                    inside = second - first - 1
                    outside = corners - 2 - inside
                    self.assertEqual(polygon_value(inside) ^ polygon_value(outside), 0)
                    self.assertIn(f"leaves g({inside}) xor g({outside})", told)
