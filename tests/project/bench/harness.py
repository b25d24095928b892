"""The commands, against what a contestant would use otherwise."""

from __future__ import annotations

import itertools
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from race import ROOT, Contender, Track, built

PROBLEM = "yosupo_many_aplusb"
SOURCE = f"bins/{PROBLEM}.rs"
OJ_WITHOUT_UPDATE_CHECK = """
import onlinejudge_command.main as oj
oj.update_checking.run = lambda: True
oj.main()
"""
CPP_SOLUTION = """#include <bits/stdc++.h>
using namespace std;
int main() {
    volatile int edit = EDIT;
    int count;
    cin >> count;
    vector<pair<long long, long long>> pairs(count + edit * 0);
    for (auto& [left, right] : pairs) cin >> left >> right;
    sort(pairs.begin(), pairs.end());
    for (auto [left, right] : pairs) cout << left + right << "\\n";
}
"""


def workspace(track: Track, cases: int, tree: Path = ROOT) -> Path:
    """It has the harness of `tree`, which must be built."""
    root = Path(tempfile.mkdtemp(dir=track.scratch))
    for folder in ["tests/harness", "target/build/tests/harness", f"tests/problems/{PROBLEM}"]:
        shutil.copytree(tree / folder, root / folder)
    for folder in ["bins", f"inputs/{PROBLEM}"]:
        (root / folder).mkdir(parents=True)
    for file in ["Makefile", SOURCE]:
        shutil.copy(tree / file, root / file)
    for case in range(cases):
        (root / f"inputs/{PROBLEM}/{case}.in").write_text(f"1\n{case} 1\n")
        (root / f"inputs/{PROBLEM}/{case}.out").write_text(f"{case + 1}\n")
    return root


def passes(output: bytes) -> int:
    """How many cases passed, by the summary of make or of oj."""
    return int(re.findall(rb"(\d+) (?:passed|cases\s*$)", output)[-1])


def make(name: str, root: Path, *arguments: str, target: str = "") -> Contender:
    return Contender(name, ["make", *arguments], target, root, passes)


def unchanged_test(track: Track) -> None:
    root = workspace(track, 10)
    contenders = [make("make test P=ID", root, "test", f"P={PROBLEM}")]
    if oj := shutil.which("oj"):
        python = Path(oj).read_text().splitlines()[0].removeprefix("#!").split()
        arguments = ["test", "-c", str(built(SOURCE)), "-d", f"inputs/{PROBLEM}"]
        contenders.append(Contender("oj test", [*python, "-c", OJ_WITHOUT_UPDATE_CHECK, *arguments], "5", root, passes))
    else:
        print("\nSKIP oj test: needs online-judge-tools")
    track.race("Nothing changed, 10 small cases", contenders, 15)


def race_saves(track: Track, source: str, text: str, compiler: list[str], target: str, rounds: int) -> None:
    """Each round saves the text with another number for EDIT, so that the code itself changes."""
    root = workspace(track, 3)
    edits = itertools.count()
    ours = make("make test P=ID, with the checked build", root, "test", f"P={source}")
    ours.before_each = lambda: (root / source).write_text(text.replace("EDIT", str(next(edits))))
    # The compiler judges nothing, so its exit status is all that there is to check.
    bare = Contender(" ".join(compiler), [*compiler, source], target, root, lambda _: 3)
    track.race(f"Save to verdict, 3 cases, {compiler[0]}", [ours, bare], rounds)


def save_rust(track: Track) -> None:
    text = (ROOT / SOURCE).read_text().replace("fn main() {", "fn main() {\n    std::hint::black_box(EDIT);", 1)
    race_saves(track, SOURCE, text, ["rustc", "-O", "--edition", "2021"], "0.83", 15)


def save_cpp(track: Track) -> None:
    if shutil.which("g++"):
        race_saves(track, f"bins/{PROBLEM}.cpp", CPP_SOLUTION, ["g++", "-O2"], "1", 9)
    else:
        print("\nSKIP save to verdict in C++: needs g++")


def exchanges(track: Track) -> None:
    count = 1000 if track.is_tiny else 10**6
    solution, interactor = "tests/project/bench/exchanges_solution.rs", "tests/project/bench/exchanges_interactor.rs"
    root = workspace(track, 0)
    case = root / f"inputs/{PROBLEM}/1.in"
    case.write_text(f"{count}\n")
    shutil.copy(ROOT / solution, root / SOURCE)
    shutil.copy(ROOT / interactor, root / f"tests/problems/{PROBLEM}/interact.rs")
    pipe: list[str | Path] = [sys.executable, "tests/project/bench/baselines/bare_pipe.py"]
    contenders = [
        make("make test", root, "test"),
        Contender("a bare pipe", [*pipe, built(solution), built(interactor, "helper"), case], "0.83", result=passes),
    ]
    for contender in contenders:
        contender.own_cpu = lambda output: max(1, int(re.findall(rb"(\d+) ms", output)[0])) / 1000
    track.race(f"{count} exchanges, charged to the solution", contenders, 2, by_cpu=True)


def stress(track: Track) -> None:
    count = "20" if track.is_tiny else "1000"
    default = workspace(track, 0)
    unchecked = workspace(track, 0)
    (unchecked / SOURCE).write_text((ROOT / SOURCE).read_text().replace("//! - time", "//! - checked: no\n//! - time"))
    generate = built("tests/project/bench/baselines/generate_pairs.rs", "helper")
    brute = built(f"tests/problems/{PROBLEM}/brute.rs", "helper")
    loop = ["bash", ROOT / "tests/project/bench/baselines/stress_loop.sh", generate, built(SOURCE), brute]
    arguments = ["stress", f"P={PROBLEM}", f"N={count}", "SIZE=1"]
    contenders = [
        make("make stress, by default", default, *arguments),
        make("make stress, checked: no", unchecked, *arguments),
        Contender("the shell loop", [*map(str, loop), count, "1", unchecked], "3.5", result=passes),
    ]
    track.race(f"Stress, {count} cases, {os.cpu_count()} cores", contenders, 5)


def large_workspace(track: Track, problems: int) -> Path:
    """Copies of one problem, built by a stand-in that copies the first one's programs: compiling would take minutes."""
    root = workspace(track, 5)
    track.run(make("make test", root, "test"))
    add_copies(root, problems)
    recipe = root / "tests/harness/languages/rs/language.sh"
    (root / "programs").mkdir()
    for kind in ["judge", "checked"]:
        (program,) = (root / "target/build" / SOURCE).glob(f"{kind}-*")
        os.link(program, root / "programs" / kind)
    recipe.write_text(recipe.read_text() + 'rs_compile() { ln -f "programs/$1" "$3"; }\n')
    return root


def add_copies(root: Path, problems: int) -> None:
    for name in (f"copy_{index}" for index in range(1, problems)):
        shutil.copy(root / SOURCE, root / f"bins/{name}.rs")
        shutil.copytree(root / "inputs" / PROBLEM, root / "inputs" / name)


def scale(track: Track) -> None:
    few, many = (1, 10) if track.is_tiny else (50, 500)
    small, large = large_workspace(track, few), large_workspace(track, many)
    contenders = [make(f"{few} problems", small, "test"), make(f"{many} problems", large, "test", target="10 or less")]
    contenders[1].result = lambda output: passes(output) * few / many
    track.race("make test, nothing changed, 5 cases each", contenders, 3)
    one = ["test", f"P={PROBLEM}"]
    contenders = [make(f"among {few}", small, *one), make(f"among {many}", large, *one, target="1")]
    track.race("make test P=ID, nothing changed", contenders, 15)
