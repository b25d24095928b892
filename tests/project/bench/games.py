"""Disappearing Platforms in Rust and in C++, each against the plain minimax in its own language."""

from __future__ import annotations

from pathlib import Path

from race import Contender, Track, built


def run(track: Track) -> None:
    platforms(track, "programmers_92345.rs", built("tests/project/bench/platforms.rs"), "40; aim 100")
    twin = built("tests/project/bench/platforms.cpp")
    if twin.exists():
        platforms(track, "programmers_92345.cpp", twin, "50")
    else:
        print("SKIP programmers_92345.cpp: needs a C++ compiler")


def platforms(track: Track, name: str, program: Path, target: str) -> None:
    side = "3" if track.is_tiny else "5"
    contenders = [
        Contender(name, [program, "pruned", side]),
        Contender("plain minimax, in the same language", [program, "plain", side], target),
    ]
    track.race(f"Every start on the full {side}x{side} board", contenders, 9)
