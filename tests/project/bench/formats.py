"""Generating, checking and shrinking through a format."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path
from random import Random

from harness import PROBLEM, SOURCE, workspace
from race import REFEREE, ROOT, Contender, Track, built

SHAPES = {
    "list": "N\nA_1 ... A_N\n\n1 <= N <= LIMIT\n1 <= A_i <= 10^9\n",
    "distinct values": "N\nA_1 ... A_N\n\n1 <= A_i <= N <= LIMIT\nA: distinct\n",
    "increasing values": "N\nA_1 ... A_N\n\n1 <= N <= LIMIT\n1 <= A_i <= 10^18\nA: increasing\n",
    "string": "S\n\n1 <= |S| <= LIMIT\nS: letters a-z\n",
    "queries": "N\nrepeat N:\n  1 p | 2 l r\n\n1 <= p <= N <= LIMIT\n1 <= l <= r <= N\n",
    "tree": "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}\n\n2 <= N <= LIMIT\nu v: tree on N\n",
    "graph": "N\nrepeat 2N:\n  u v\n\n5 <= N <= LIMIT\nu v: connected simple graph on N\n",
    "DAG": "N\nrepeat 2N:\n  u v\n\n5 <= N <= LIMIT\nu v: DAG on N\n",
}
UNIFORM_SEED = 2
COUNTER = """fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let values = text.split_ascii_whitespace().skip(1).map(|token| token.parse::<u32>().unwrap());
    println!("{}", COUNT);
}
"""
RIGHT_COUNT = "values.collect::<std::collections::BTreeSet<u32>>().len()"
# It takes all the values to be different.
WRONG_COUNT = "values.count()"


def referee(name: str, track: Track, shape: str, limit: int, *request: str) -> Contender:
    folder = Path(tempfile.mkdtemp(dir=track.scratch))
    (folder / "format.txt").write_text(SHAPES[shape].replace("LIMIT", str(limit)))
    return Contender(name, [REFEREE, "second_referee", "format.txt", "program", *request], "", folder, bool)


def generated(name: str, track: Track, shape: str, limit: int, seed: int = UNIFORM_SEED) -> Contender:
    no_literals = ""
    no_case = ""
    return referee(name, track, shape, limit, "write", "/dev/stdout", str(seed), "max", no_literals, no_case)


def against_the_kit(track: Track, shape: str) -> None:
    generator = built(f"tests/project/bench/baselines/generate_{shape}.rs", "helper")
    ours = generated("the format", track, shape, 200_000)
    kit = Contender("a generator with the kit", [generator, str(UNIFORM_SEED), "max"], "0.5 or more")
    for contender in [ours, kit]:
        contender.result = lambda output: len(output.split())
    track.race(f"Generating a {shape} of 200000", [ours, kit], 15)


def ten_times(track: Track, shape: str) -> None:
    sizes = [100, 1000] if track.is_tiny else [200_000, 2_000_000]
    writers = [generated(f"of {size}", track, shape, size) for size in sizes]
    readers = [referee(f"of {size}", track, shape, size, "read", "input") for size in sizes]
    writers[1].target = readers[1].target = "10"
    track.race(f"Generating a {shape}", writers, 5)
    for writer, reader in zip(writers, readers):
        (reader.folder / "input").write_bytes(track.run(writer))
    track.race(f"Checking a {shape}", readers, 5)


def shrunk(track: Track, length: int, target: str, tree: Path = ROOT) -> Contender:
    """Two of the values are equal, and far apart. The least failure has only those two."""
    values = Random(1).sample(range(1, 10**9), length)
    values[length * 9 // 10] = values[length // 7]
    root = workspace(track, 0, tree)
    (root / SOURCE).write_text(COUNTER.replace("COUNT", WRONG_COUNT))
    (root / f"tests/problems/{PROBLEM}/brute.rs").write_text(COUNTER.replace("COUNT", RIGHT_COUNT))
    (root / f"tests/problems/{PROBLEM}/format.txt").write_text(SHAPES["list"].replace("LIMIT", "10^6"))
    (root / f"inputs/{PROBLEM}/hidden.in").write_text(f"{length}\n{' '.join(map(str, values))}\n")
    (root / f"inputs/{PROBLEM}/hidden.out").write_text(f"{length - 1}\n")
    command = ["make", "shrink", f"P={PROBLEM}", "CASE=hidden"]
    return Contender(f"{length} values", command, target, root, require_least)


def require_least(report: bytes) -> bool:
    if not re.search(rb"to 3 tokens \(6 bytes\) in [\d.]+ s\n", report):
        raise SystemExit(f"it did not reach the least input in time:\n{report.decode()}")
    return True


def run(track: Track) -> None:
    for shape in ["list", "tree"]:
        against_the_kit(track, shape)
        ten_times(track, shape)
    short, long = (50, 500) if track.is_tiny else (10**4, 10**5)
    track.race("make shrink, to the least input", [shrunk(track, short, ""), shrunk(track, long, "10 s")], 3)
