"""The algorithm blocks against ac-library-rs, on random inputs at each problem's limits."""

from __future__ import annotations

import json
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random

from race import ENVIRONMENT, ROOT, Contender, Track, built, digest

PEER = ROOT / "target/bench/ac-library-rs"
PEER_MANIFEST = """\
[package]
name = "peer"
version = "0.0.0"
edition = "2021"

[lib]
path = "unused.rs"

[dependencies]
ac-library-rs = "=0.2.0"

[workspace]
"""
PRIME = 998_244_353
BILLION = 10**9
Lines = Iterator[Iterable[object]]


def numbers(chance: Random, count: int, bound: int) -> list[int]:
    return chance.choices(range(bound), k=count)


def span(chance: Random, size: int) -> tuple[int, int]:
    first, last = sorted(numbers(chance, 2, size))
    return first, last + 1


def unions(chance: Random, size: int) -> Lines:
    yield size, size
    for _ in range(size):
        yield chance.getrandbits(1), *numbers(chance, 2, size)


def additions(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, BILLION)
    for _ in range(size):
        if chance.getrandbits(1):
            yield 0, chance.randrange(size), chance.randrange(BILLION)
        else:
            yield 1, *span(chance, size)


def minimums(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, BILLION)
    for _ in range(size):
        yield span(chance, size)


def line(chance: Random) -> tuple[int, int]:
    return chance.randrange(1, PRIME), chance.randrange(PRIME)


def compositions(chance: Random, size: int) -> Lines:
    yield size, size
    for _ in range(size):
        yield line(chance)
    for _ in range(size):
        if chance.getrandbits(1):
            yield 0, chance.randrange(size), *line(chance)
        else:
            yield 1, *span(chance, size), chance.randrange(PRIME)


def affine_updates(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, PRIME)
    for _ in range(size):
        if chance.getrandbits(1):
            yield 0, *span(chance, size), *line(chance)
        else:
            yield 1, *span(chance, size)


def binomials(chance: Random, size: int) -> Lines:
    yield size, PRIME
    for _ in range(size):
        yield sorted(numbers(chance, 2, 10**7), reverse=True)


def polynomials(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, PRIME)
    yield numbers(chance, size, PRIME)


def floor_sums(chance: Random, size: int) -> Lines:
    yield [size]
    for _ in range(size):
        divisor = chance.randint(1, BILLION)
        yield chance.randint(1, BILLION), divisor, *numbers(chance, 2, divisor)


def directed_graph(chance: Random, size: int) -> Lines:
    yield size, size
    for _ in range(size):
        yield numbers(chance, 2, size)


def clauses(chance: Random, size: int) -> Lines:
    """Satisfiable, so that the values are found and written too."""
    yield "p cnf", size, size
    truths = [chance.choice([variable, -variable]) for variable in range(1, size + 1)]
    for _ in range(size):
        yield chance.choice(truths), chance.choice(truths) * chance.choice([1, -1]), 0


def bipartite_graph(chance: Random, size: int) -> Lines:
    yield size, size, 2 * size
    for pair in chance.sample(range(size * size), 2 * size):
        yield divmod(pair, size)


def cost_matrix(chance: Random, size: int) -> Lines:
    yield [size]
    for _ in range(size):
        yield [chance.randint(-BILLION, BILLION) for _ in range(size)]


def text(chance: Random, size: int) -> Lines:
    yield ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=size))]


RACES: list[tuple[str, str, Callable[[Random, int], Lines], int]] = [
    ("dsu", "unionfind", unions, 200_000),
    ("fenwick", "point_add_range_sum", additions, 500_000),
    ("segment_tree", "staticrmq", minimums, 500_000),
    ("segment_tree", "point_set_range_composite", compositions, 500_000),
    ("lazy_segment_tree", "range_affine_range_sum", affine_updates, 500_000),
    ("modint, binomial", "binomial_coefficient_prime_mod", binomials, 10**6),
    ("convolution", "convolution_mod", polynomials, 2**19),
    ("number_theory", "sum_of_floor_of_linear", floor_sums, 100_000),
    ("scc", "scc", directed_graph, 500_000),
    ("two_sat", "two_sat", clauses, 500_000),
    ("max_flow", "bipartitematching", bipartite_graph, 100_000),
    ("min_cost_flow", "assignment", cost_matrix, 500),
    ("strings", "zalgorithm", text, 500_000),
    ("strings", "suffixarray", text, 500_000),
]


def first_line(output: bytes) -> object:
    return output.split(b"\n", 1)[0]


def peer_source() -> Path | None:
    """The peer's `lib.rs`, where cargo downloads it."""
    if not shutil.which("cargo"):
        return None
    PEER.mkdir(parents=True, exist_ok=True)
    (PEER / "Cargo.toml").write_text(PEER_MANIFEST)
    command = ["cargo", "metadata", "--format-version", "1", "--config", "net.retry=0"]
    found = subprocess.run(command, cwd=PEER, env=ENVIRONMENT, capture_output=True)
    if found.returncode:
        return None
    [package] = [package for package in json.loads(found.stdout)["packages"] if package["name"] == "ac-library-rs"]
    return Path(package["manifest_path"]).parent / "src/lib.rs"


def compile_for_peer(*arguments: str | Path) -> None:
    """With the judge's flags, as `built` compiles our side."""
    subprocess.run(["rustc", "-O", "--cfg", "ONLINE_JUDGE", "--out-dir", PEER, *arguments], env=ENVIRONMENT, check=True)


def run(track: Track) -> None:
    source = None if track.is_tiny else peer_source()
    if source:
        compile_for_peer("--edition=2018", "--crate-type=lib", "--crate-name=ac_library", "--cap-lints=allow", source)
    else:
        print("\nSKIP ac-library-rs: needs cargo to fetch it, in a full run")
    for block, problem, generate, limit in RACES:
        path = track.scratch / "input"
        lines = generate(Random(1), 20 if track.is_tiny else limit)
        path.write_text("".join(" ".join(map(str, words)) + "\n" for words in lines))
        # Where several outputs are right, the first line holds what they share.
        result = first_line if (ROOT / f"tests/blocks/checkers/{problem}.rs").exists() else digest
        contenders = [Contender(block, [built(f"tests/blocks/solutions/{problem}.rs")], result=result)]
        if source:
            compile_for_peer("--edition=2021", "-L", PEER, "--extern=ac_library", f"tests/bench/blocks/{problem}.rs")
            target = "1.5" if block == "convolution" else "1"
            contenders.append(Contender("ac-library-rs", [PEER / problem], target, result=result))
        track.race(problem, contenders, 7, path, by_cpu=True)
