"""The I/O block on each shape of input, against `read_to_string`, `parse` and a `BufWriter`."""

from __future__ import annotations

import random
import string
from collections.abc import Callable
from dataclasses import dataclass

from race import Contender, Track, built


@dataclass
class Shape:
    title: str
    # The function that both programs run on it.
    work: str
    lines: int
    line: Callable[[random.Random], str]
    target: str


def large_pair(chance: random.Random) -> str:
    return f"{chance.randrange(10**18)} {chance.randrange(10**18)}"


def of_random_length(chance: random.Random) -> int:
    digits = chance.randint(1, 18)
    return chance.randrange(10 ** (digits - 1), 10**digits)


def uneven_pair(chance: random.Random) -> str:
    return f"{of_random_length(chance)} {of_random_length(chance)}"


def small_pair(chance: random.Random) -> str:
    return f"{chance.randint(1, 200_000)} {chance.randint(1, 200_000)}"


def signed(chance: random.Random) -> str:
    return str(chance.randint(-(10**9), 10**9))


def natural(chance: random.Random) -> str:
    return str(chance.randint(0, 10**9))


def word(chance: random.Random) -> str:
    return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(3, 12)))


def grid_row(chance: random.Random) -> str:
    return "".join(chance.choices(".#", k=4000))


def command(chance: random.Random) -> str:
    return f"{chance.choice('LRUD')} {chance.randint(1, 10**6)}"


def decimal(chance: random.Random) -> str:
    return f"{chance.uniform(-1000, 1000):.6f}"


SHAPES = [
    Shape("Integers to 10^9, io.print of each", "signed", 3 * 10**6, natural, "2.0"),
    Shape("Integers to 10^9, io.print of the list", "list", 3 * 10**6, natural, "2.0"),
    Shape("Integers to 10^9, writeln! of each", "formatted", 3 * 10**6, natural, "1.45"),
    Shape("Integers to 10^9, writeln! of YES or NO", "verdicts", 3 * 10**6, natural, "1.45"),
    Shape("Pairs below 10^18, sums printed", "sums", 10**6, large_pair, "3.5"),
    Shape("Pairs of random length, sums printed", "sums", 10**6, uneven_pair, "2.6"),
    Shape("Pairs up to 200,000, sums printed", "sums", 10**6, small_pair, "3.5"),
    Shape("Signed to 10^9, printed back", "signed", 2 * 10**6, signed, "3.2"),
    Shape("Words of 3 to 12 letters, as String", "words", 2 * 10**6, word, "1.0"),
    Shape("A 4,000 by 4,000 grid, as Strings", "words", 4000, grid_row, "4"),
    Shape("A char and a number a line", "commands", 2 * 10**6, command, "2"),
    Shape("Floats with six decimals", "floats", 2 * 10**6, decimal, "1.5"),
]


def run(track: Track) -> None:
    for shape in SHAPES:
        race_shape(track, shape)


def race_shape(track: Track, shape: Shape) -> None:
    chance = random.Random(1)
    count = 100 if track.is_tiny else shape.lines
    path = track.scratch / "shape"
    path.write_text(f"{count}\n" + "".join(f"{shape.line(chance)}\n" for _ in range(count)))
    block = built("tests/project/bench/shapes/shapes_block.rs")
    baseline = built("tests/project/bench/baselines/shapes_std.rs")
    contenders = [
        Contender("the I/O block", [block, shape.work], "" if shape.work == "list" else "4 MB"),
        Contender("read_to_string, parse, BufWriter", [baseline, shape.work], shape.target),
    ]
    track.race(shape.title, contenders, 15, path, by_cpu=True)
