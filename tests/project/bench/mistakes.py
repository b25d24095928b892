"""How many wrong solutions `make stress` finds with no other variable, and how soon.

Each folder of mistakes/ is a problem. A solution's name starts with the verdict that it deserves, such as `wa_`, or
with several that would be right, such as `wa_or_re_`. To judge only those whose `PROBLEM_NAME.EXT` holds a word, run
`make test` once, and then `python3 -B tests/project/bench/mistakes.py WORD`.
"""

from __future__ import annotations

import re
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from race import ENVIRONMENT, ROOT, Track

PROBLEMS = ROOT / "tests/project/bench/mistakes"
# It outlives a run, since compiling takes longer than searching.
WORKSPACE = ROOT / "target/bench/mistakes"
TINY = ["sorting_wa_set_drops_repeats", "root_and_log_wa_search_ends_too_low"]
TOOLS = {".rs": "rustc", ".cpp": "g++", ".java": "javac", ".py": "python3"}
VERDICT = "(?:ac|wa|tle|mle|re)"


@dataclass
class Solution:
    source: Path

    @property
    def id(self) -> str:
        """Each is a problem of its own in the workspace, so that no case that one saves can help another."""
        return f"{self.source.parent.name}_{self.source.stem}"

    @property
    def file_name(self) -> str:
        return self.id + self.source.suffix

    @property
    def wanted(self) -> list[str]:
        prefix = re.findall(f"^{VERDICT}(?:_or_{VERDICT})*", self.source.stem)[0]
        return [verdict.upper() for verdict in prefix.split("_or_")]


@dataclass
class Search:
    verdict: str
    seconds: float


def all_solutions() -> list[Solution]:
    sources = sorted(PROBLEMS.glob("*/*"))
    return [Solution(source) for source in sources if re.match(f"{VERDICT}_", source.name)]


def make(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["make", *arguments], cwd=WORKSPACE, env=ENVIRONMENT, capture_output=True, text=True)


def refresh_workspace(solutions: list[Solution]) -> None:
    """Only the builds stay. The copies keep their times, so that the builds still count as fresh."""
    for folder in ["bins", "inputs", "tests", "target/build/tests/harness"]:
        shutil.rmtree(WORKSPACE / folder, ignore_errors=True)
    for folder in ["tests/harness", "target/build/tests/harness"]:
        shutil.copytree(ROOT / folder, WORKSPACE / folder)
    shutil.copy2(ROOT / "Makefile", WORKSPACE)
    (WORKSPACE / "bins").mkdir()
    for solution in solutions:
        shutil.copy2(solution.source, WORKSPACE / "bins" / solution.file_name)
        helpers = WORKSPACE / "tests/problems" / solution.id
        helpers.mkdir(parents=True)
        problem = solution.source.parent
        for helper in [problem / "format.txt", *problem.glob("brute.*")]:
            shutil.copy2(helper, helpers)
        forget_failures(solution)


def forget_failures(solution: Solution) -> None:
    """Leaves the sample as its only case."""
    cases = WORKSPACE / "inputs" / solution.id
    for folder in [cases, WORKSPACE / "target/stress" / solution.id]:
        shutil.rmtree(folder, ignore_errors=True)
    cases.mkdir(parents=True)
    for sample in solution.source.parent.glob("sample.*"):
        shutil.copy2(sample, cases)


def check_samples() -> None:
    tested = make("test")
    if tested.returncode:
        sys.exit(f"every solution must pass its sample:\n{tested.stdout[-4000:]}{tested.stderr}")


def builds(solution: Solution) -> set[Path]:
    """A program's name holds a hash of what it was built from."""
    folders = [f"bins/{solution.file_name}", f"tests/problems/{solution.id}/brute.*"]
    return {program for folder in folders for program in WORKSPACE.glob(f"target/build/{folder}/*")}


def verdict_of(ended: subprocess.CompletedProcess[str]) -> str:
    if failure := re.search(r"^(WA|TLE|MLE|RE|OLE|CE|JE) ", ended.stdout, re.MULTILINE):
        return failure[1]
    if re.search(r"^LOOK ", ended.stdout, re.MULTILINE):
        return "LOOK"
    return "error" if ended.returncode else "AC"


def search_once(solution: Solution) -> Search:
    forget_failures(solution)
    start = time.perf_counter()
    ended = make("stress", f"P={solution.id}", "SHRINK=0")
    return Search(verdict_of(ended), time.perf_counter() - start)


def search(solution: Solution) -> Search:
    """Some programs are built only when the search needs them. A search that had to compile is not counted."""
    built_before = builds(solution)
    first = search_once(solution)
    return first if builds(solution) == built_before else search_once(solution)


def print_heading(title: str) -> None:
    print(f"\n{title:<62}{'wanted':<9}{'got':<6}{'time':>9}")


def print_row(solution: Solution, result: Search, remark: str) -> None:
    name = str(solution.source.relative_to(PROBLEMS))
    wanted = "/".join(solution.wanted)
    print(f"  {name:<60}{wanted:<9}{result.verdict:<6}{result.seconds:>7.2f} s  {remark}".rstrip())


def measure_wrong(solutions: list[Solution]) -> None:
    print_heading("Wrong solutions, make stress")
    times = []
    for solution in solutions:
        result = search(solution)
        is_found = result.verdict in solution.wanted
        print_row(solution, result, "" if is_found else "missed")
        if is_found:
            times.append(result.seconds)
    print(f"  found: {len(times)} of {len(solutions)}, or {len(times) / len(solutions):.0%}; target 90%")
    if times:
        print(f"  found within 1 s: {sum(seconds <= 1 for seconds in times)}")
        print(f"  median time of those found: {statistics.median(times):.2f} s")


def measure_right(solutions: list[Solution]) -> None:
    print_heading("Right solutions, make stress")
    for solution in solutions:
        result = search(solution)
        print_row(solution, result, "target 10 s" if result.verdict == "AC" else "false alarm")


def measure(solutions: list[Solution]) -> None:
    for suffix, tool in TOOLS.items():
        if not shutil.which(tool):
            print(f"\nSKIP mistakes in {suffix} files: needs {tool}")
            solutions = [solution for solution in solutions if solution.source.suffix != suffix]
    refresh_workspace(solutions)
    check_samples()
    if wrong := [solution for solution in solutions if solution.wanted != ["AC"]]:
        measure_wrong(wrong)
    if right := [solution for solution in solutions if solution.wanted == ["AC"]]:
        measure_right(right)


def run(track: Track) -> None:
    measure([solution for solution in all_solutions() if not track.is_tiny or solution.id in TINY])


def run_matching(word: str) -> None:
    chosen = [solution for solution in all_solutions() if word in solution.file_name]
    if not chosen:
        sys.exit(f"no solution's name holds {word}")
    measure(chosen)


if __name__ == "__main__":
    run_matching(sys.argv[1])
