"""The blocks on random inputs at each problem's limits: against a third of its time, and ac-library-rs."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from random import Random

import problem_inputs as inputs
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


RACES: list[tuple[str, str, Callable[[Random, int], inputs.Lines], int]] = [
    ("dsu", "unionfind", inputs.unions, 200_000),
    ("fenwick", "point_add_range_sum", inputs.additions, 500_000),
    ("segment_tree", "staticrmq", inputs.range_queries, 500_000),
    ("segment_tree", "point_set_range_composite", inputs.compositions, 500_000),
    ("lazy_segment_tree", "range_affine_range_sum", inputs.affine_updates, 500_000),
    ("modint, binomial", "binomial_coefficient_prime_mod", inputs.binomials, 10**6),
    ("convolution", "convolution_mod", inputs.polynomials, 2**19),
    ("number_theory", "sum_of_floor_of_linear", inputs.floor_sums, 100_000),
    ("scc", "scc", inputs.directed_graph, 500_000),
    ("two_sat", "two_sat", inputs.clauses, 500_000),
    ("max_flow", "bipartitematching", inputs.bipartite_graph, 100_000),
    ("min_cost_flow", "assignment", inputs.cost_matrix, 500),
    ("strings", "zalgorithm", inputs.text, 500_000),
    ("strings", "suffixarray", inputs.text, 500_000),
    ("primes", "factorize", inputs.semiprimes, 100),
    ("lca", "lca", inputs.ancestor_queries, 500_000),
    ("shortest_path", "shortest_path", inputs.route, 500_000),
    ("graph", "minimum_spanning_tree", inputs.connected_graph, 500_000),
    ("bitset", "matrix_product_mod_2", inputs.bit_matrices, 4096),
    ("multiset", "double_ended_priority_queue", inputs.queue_ends, 500_000),
    ("fast_hash", "associative_array", inputs.assignments, 10**6),
    ("prefix_sums", "static_range_sum", inputs.range_queries, 500_000),
    ("ordered_set", "ordered_set", inputs.set_queries, 500_000),
    ("geometry", "static_convex_hull", inputs.points, 500_000),
    ("rolling_hash", "zalgorithm_by_hashes", inputs.repetitive_text, 500_000),
    ("matrix", "pow_of_matrix", inputs.matrix_power, 200),
    ("heavy_light", "vertex_add_path_sum", inputs.path_sums, 500_000),
    ("big_integer", "addition_of_big_integers", inputs.long_integers, 2 * 10**6),
    ("line_container", "line_add_get_min", inputs.tangents, 200_000),
]


def first_line(output: bytes) -> object:
    return output.split(b"\n", 1)[0]


def third_of_the_limit(solution: str) -> str:
    [seconds] = re.findall(r"- time: (\d+) s", (ROOT / solution).read_text())
    return f"{int(seconds) * 1000 // 3} ms"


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
        path = inputs.write(track.scratch / "input", generate(Random(1), 20 if track.is_tiny else limit))
        solution = f"tests/project/blocks/solutions/{problem}.rs"
        peer = f"tests/project/bench/blocks/{problem}.rs"
        # Where several outputs are right, the first line holds what they share.
        result = first_line if (ROOT / f"tests/project/blocks/checkers/{problem}.rs").exists() else digest
        contenders = [Contender(block, [built(solution)], third_of_the_limit(solution), result=result)]
        if source and (ROOT / peer).exists():
            compile_for_peer("--edition=2021", "-L", PEER, "--extern=ac_library", peer)
            target = "1.5" if block == "convolution" else "1"
            contenders.append(Contender("ac-library-rs", [PEER / problem], target, result=result))
        track.race(problem, contenders, 7, path, by_cpu=True)
