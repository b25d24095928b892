"""Many A + B and Nim Product, against their baselines."""

from __future__ import annotations

import random
from collections.abc import Callable
from pathlib import Path

from race import Contender, Track, built, digest
from reading import of_random_length


def run(track: Track) -> None:
    many_aplusb(track)
    nim_product(track)


def pairs(track: Track, number: Callable[[], int]) -> Path:
    count = 1000 if track.is_tiny else 10**6
    path = track.scratch / "pairs"
    path.write_text(f"{count}\n" + "".join(f"{number()} {number()}\n" for _ in range(count)))
    return path


def many_aplusb(track: Track) -> None:
    chance = random.Random(1)
    race_sums(track, "all-maximum", lambda: 10**18)
    race_sums(track, "uniform", lambda: chance.randint(0, 10**18))
    race_sums(track, "random-length", lambda: of_random_length(chance))


def race_sums(track: Track, shape: str, number: Callable[[], int]) -> None:
    path = pairs(track, number)
    baseline = Contender(
        "Rust: read_to_string, parse, BufWriter", [built("tests/project/bench/baselines/aplusb_std.rs")], "2.5"
    )
    answer = track.run(Contender(baseline.name, baseline.command), path)
    contenders = [Contender("yosupo_many_aplusb", [built("bins/yosupo_many_aplusb.rs")], "4 MB"), baseline]
    if (iostream := built("tests/project/bench/baselines/aplusb_iostream.cpp")).exists():
        contenders.append(Contender("C++: iostream, unsynced and untied", [iostream], "4.5"))
    else:
        print("SKIP iostream: needs a C++ compiler")
    floor = Contender(
        "only reads, and writes as many bytes",
        [built("tests/project/bench/baselines/copy_only.rs"), str(len(answer))],
        "0.5",
    )
    floor.result = lambda output: len(output) == len(answer) and digest(answer)
    track.race(f"Many A + B, {shape}", [*contenders, floor], 15, path, by_cpu=True)


def nim_product(track: Track) -> None:
    chance = random.Random(2)
    contenders = [
        Contender("yosupo_nim_product", [built("bins/yosupo_nim_product.rs")]),
        Contender(
            "halving to an 8-bit table, with the same I/O", [built("tests/project/bench/baselines/nim_halving.rs")], "3"
        ),
    ]
    path = pairs(track, lambda: chance.getrandbits(64))
    track.race("Nim Product, random pairs", contenders, 21, path, by_cpu=True)
