"""What a function's driver takes to read 10^6 numbers, beside the same program given none."""

from __future__ import annotations

import json
import random
import shutil
import statistics
from pathlib import Path

from race import ROOT, Contender, Track, built

TARGET_SECONDS = 0.3
TOOLS = {"rs": "rustc", "cpp": "g++", "java": "javac", "py": "python3"}
# Each only takes its argument, so the time is the driver's.
FUNCTIONS = {
    "rs": "impl Solution {{ pub fn size(list: {}) -> usize {{ list.len() }} }}\n",
    "cpp": "class Solution {{ public: int size({}& list) {{ return list.size(); }} }};\n",
    "java": "class Solution {{ public int size({} list) {{ return list.length; }} }}\n",
    "py": "class Solution:\n    def size(self, items: {}) -> int:\n        return len(items)\n",
}
TYPES = {
    "integers": {"rs": "Vec<i32>", "cpp": "vector<int>", "java": "int[]", "py": "List[int]"},
    "pairs": {"rs": "Vec<Vec<i32>>", "cpp": "vector<vector<int>>", "java": "int[][]", "py": "List[List[int]]"},
    "floats": {"rs": "Vec<f64>", "cpp": "vector<double>", "java": "double[]", "py": "List[float]"},
}


def run(track: Track) -> None:
    count = 1000 if track.is_tiny else 10**6
    draw = random.Random(1)
    numbers = [draw.randint(-(10**9), 10**9) for _ in range(count)]
    arguments: dict[str, list[int] | list[list[int]] | list[float]] = {
        "integers": numbers,
        "pairs": [numbers[index : index + 2] for index in range(0, count, 2)],
        "floats": [number / 10**5 for number in numbers],
    }
    nothing = track.scratch / "nothing.in"
    nothing.write_text("[]\n")
    title = f"A function's argument of {count:,} numbers (CPU)"
    print(f"\n{title:<52}{'with them':>12}{'with none':>12}{'more':>12}{'ratio':>8}  target")
    for shape, argument in arguments.items():
        full = track.scratch / f"{shape}.in"
        full.write_text(json.dumps(argument, separators=(",", ":")) + "\n")
        for language, tool in TOOLS.items():
            if shutil.which(tool):
                measure(track, language, shape, {full: len(argument), nothing: 0})
            else:
                print(f"  {language}, {shape}: skipped, needs {tool}")


def measure(track: Track, language: str, shape: str, lengths: dict[Path, int]) -> None:
    """`lengths` has the full input and then the empty one, each with the length of its list."""
    source = f"target/bench/functions/{shape}.{language}"
    (ROOT / source).parent.mkdir(parents=True, exist_ok=True)
    (ROOT / source).write_text(FUNCTIONS[language].format(TYPES[shape][language]))
    contenders = {given: Contender(source, [built(source)]) for given in lengths}
    for _ in range(1 if track.is_tiny else 7):
        for given, contender in contenders.items():
            output = track.run(contender, given)
            if int(output) != lengths[given]:
                raise SystemExit(f"{source} read {output!r} items, not {lengths[given]}")
    full, empty = (statistics.median(contender.cpu_seconds) for contender in contenders.values())
    times = "".join(f"{seconds * 1000:>9.1f} ms" for seconds in (full, empty, full - empty))
    # The clock may be too coarse to see a run with no numbers.
    ratio = f"{full / empty:.1f}" if empty else "-"
    print(f"  {f'{language}, {shape}':<50}{times}{ratio:>8}  under {TARGET_SECONDS * 1000:.0f} ms more")
