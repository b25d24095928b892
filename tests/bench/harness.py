"""The commands, against what a contestant would use otherwise."""

from __future__ import annotations

import itertools
import os
import re
import shutil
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


def workspace(track: Track, cases: int) -> Path:
    root = Path(tempfile.mkdtemp(dir=track.scratch))
    for folder in ["tests/harness", "target/build/tests/harness", f"tests/problems/{PROBLEM}"]:
        shutil.copytree(ROOT / folder, root / folder)
    for folder in ["bins", f"inputs/{PROBLEM}"]:
        (root / folder).mkdir(parents=True)
    for file in ["Makefile", SOURCE]:
        shutil.copy(ROOT / file, root / file)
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
        arguments = ["test", "-c", f"target/build/{SOURCE}/judge", "-d", f"inputs/{PROBLEM}"]
        contenders.append(Contender("oj test", [*python, "-c", OJ_WITHOUT_UPDATE_CHECK, *arguments], "5", root, passes))
    else:
        print("\nSKIP oj test: needs online-judge-tools")
    track.race("Nothing changed, 10 small cases", contenders, 15)


def save_to_verdict(track: Track) -> None:
    root, edits = workspace(track, 3), itertools.count()
    ours = make("make test P=ID, with the checked build", root, "test", f"P={PROBLEM}")
    ours.before_each = lambda: (root / SOURCE).write_text(f"{(ROOT / SOURCE).read_text()}// {next(edits)}\n")
    # The compiler judges nothing, so its exit status is all that there is to check.
    bare = Contender("rustc -O", ["rustc", "-O", "--edition", "2021", SOURCE], "0.77", root, lambda _: 3)
    track.race("Save to verdict, 3 cases", [ours, bare], 15)


def stress(track: Track) -> None:
    count, default, unchecked = "20" if track.is_tiny else "1000", workspace(track, 0), workspace(track, 0)
    (unchecked / SOURCE).write_text((ROOT / SOURCE).read_text().replace("//! - time", "//! - checked: no\n//! - time"))
    generate, brute = (
        built(f"tests/problems/{PROBLEM}/{role}.rs", "helper", unchecked) for role in ("generate", "brute")
    )
    loop = ["bash", ROOT / "tests/bench/baselines/stress_loop.sh", generate, built(SOURCE, root=unchecked), brute]
    arguments = ["stress", f"P={PROBLEM}", f"N={count}", "SIZE=1"]
    contenders = [
        make("make stress, checked: no", unchecked, *arguments),
        make("make stress, by default", default, *arguments),
        Contender("the shell loop", [*map(str, loop), count, "1", unchecked], "3", result=passes),
    ]
    track.race(f"Stress, {count} cases, {os.cpu_count()} cores", contenders, 5)


def large_workspace(track: Track, problems: int) -> Path:
    """Copies of one problem, and of its build: compiling each would take minutes."""
    root = workspace(track, 5)
    track.run(make("make test", root, "test"))
    for name in (f"copy_{index}" for index in range(1, problems)):
        shutil.copy(root / SOURCE, root / f"bins/{name}.rs")
        shutil.copytree(root / "inputs" / PROBLEM, root / "inputs" / name)
        built(f"bins/{name}.rs", "", root).mkdir()
        for file in built(SOURCE, "", root).iterdir():
            copy = built(f"bins/{name}.rs", file.name, root)
            if file.suffix:
                copy.write_text(file.read_text().replace(PROBLEM, name))
            else:
                os.link(file, copy)
    return root


def scale(track: Track) -> None:
    few, many = (1, 10) if track.is_tiny else (50, 500)
    small, large = large_workspace(track, few), large_workspace(track, many)
    contenders = [make(f"{few} problems", small, "test"), make(f"{many} problems", large, "test", target="10 or less")]
    contenders[1].result = lambda output: passes(output) * few / many
    track.race("make test, nothing changed, 5 cases each", contenders, 3)
    one = ["test", f"P={PROBLEM}"]
    contenders = [make(f"among {few}", small, *one), make(f"among {many}", large, *one, target="1")]
    track.race("make test P=ID, nothing changed", contenders, 15)
