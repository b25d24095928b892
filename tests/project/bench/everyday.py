"""The everyday blocks, against what one would write with the standard library alone."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import problem_inputs as inputs
from race import Contender, Track, built


@dataclass
class Race:
    title: str
    # In tests/project/bench/everyday.
    program: str
    block: str
    baseline: str
    generate: Callable[[Random, int], inputs.Lines]
    size: int
    target: str


def count(_: Random, size: int) -> inputs.Lines:
    yield [size]


def weights(chance: Random, size: int) -> inputs.Lines:
    yield [size]
    yield inputs.numbers(chance, size, 1000)


def maze(chance: Random, size: int) -> inputs.Lines:
    """The first row is open, so that the search gets going."""
    yield size, size
    yield ["." * size]
    for _ in range(size - 1):
        yield ["".join(chance.choices("...#", k=size))]


def edges(chance: Random, size: int) -> inputs.Lines:
    yield size, size
    yield from enumerate(inputs.parents(chance, size), 1)
    yield inputs.numbers(chance, 2, size)


RACES = [
    Race("associative_array, 10^6 queries", "fast_hash", "fast_hash", "HashMap", inputs.assignments, 10**6, "1.5"),
    Race("The same work with no input or output", "table_alone", "fast_hash", "HashMap", count, 10**6, "1.5"),
    Race("Subset sums of 1,000 weights below 1,000", "bitset", "bitset", "Vec<bool>", weights, 1000, "20"),
    Race("BFS in a 2,000 by 2,000 maze", "grid", "grid", "nested Vecs", maze, 2000, "1"),
    Race("BFS on 500,000 vertices and edges", "graph", "graph", "nested Vecs", edges, 500_000, "1"),
]


def run(track: Track) -> None:
    for race in RACES:
        path = inputs.write(track.scratch / "input", race.generate(Random(1), 20 if track.is_tiny else race.size))
        program = built(f"tests/project/bench/everyday/{race.program}.rs")
        contenders = [
            Contender(race.block, [program, "block"]),
            Contender(race.baseline, [program, "plain"], race.target),
        ]
        track.race(race.title, contenders, 15, path, by_cpu=True)
