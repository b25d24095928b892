"""`main.py full|tiny WORD` runs the benchmarks whose name holds WORD."""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import authoring
import blocks
import everyday
import failures
import formats
import functions
import games
import harness
import mistakes
import reading
import released
import search
import solutions
from race import Track

BENCHMARKS: dict[str, Callable[[Track], None]] = {
    "solutions": solutions.run,
    "reading": reading.run,
    "games": games.run,
    "blocks": blocks.run,
    "everyday": everyday.run,
    "functions": functions.run,
    "unchanged": harness.unchanged_test,
    "save_rust": harness.save_rust,
    "save_cpp": harness.save_cpp,
    "failures": failures.run,
    "authoring": authoring.run,
    "stress": harness.stress,
    "formats": formats.run,
    "mistakes": mistakes.run,
    "search": search.run,
    "exchanges": harness.exchanges,
    "scale": harness.scale,
    "released": released.run,
}

if __name__ == "__main__":
    chosen = [benchmark for name, benchmark in BENCHMARKS.items() if sys.argv[2] in name]
    if not chosen:
        sys.exit(f"CASE must be part of one of: {' '.join(BENCHMARKS)}")
    print("ratio: this row's time over the first row's. spread: the middle half of the times, over the median.")
    with tempfile.TemporaryDirectory(prefix="bench-", dir="target") as scratch:
        track = Track(Path(scratch).resolve(), is_tiny=sys.argv[1] == "tiny")
        for benchmark in chosen:
            benchmark(track)
