"""The commands beside those of the last release, which Git has."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import failures
import formats
from harness import PROBLEM, add_copies, make, workspace
from race import ENVIRONMENT, ROOT, Contender, Track

RELEASE = "e926c24"
FIRST_PROBLEM = "boj_13034"


def check_out_release(track: Track) -> Path | None:
    archive = subprocess.run(["git", "archive", RELEASE], capture_output=True)
    if archive.returncode:
        return None
    tree = track.scratch / RELEASE
    if tree.exists():
        return tree
    tree.mkdir()
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=tree, check=True)
    subprocess.run(["make", "list"], cwd=tree, env=ENVIRONMENT, stdout=subprocess.DEVNULL, check=True)
    return tree


def with_small_cases(track: Track, tree: Path) -> Contender:
    return make("", workspace(track, 10, tree), "test", f"P={PROBLEM}")


def with_first_problem(track: Track, tree: Path) -> Contender:
    root = workspace(track, 0, tree)
    shutil.copy(tree / f"bins/{FIRST_PROBLEM}.rs", root / "bins")
    for folder in ["inputs", "tests/problems"]:
        shutil.copytree(tree / folder / FIRST_PROBLEM, root / folder / FIRST_PROBLEM)
    return make("", root, "test", f"P={FIRST_PROBLEM}")


def in_a_fresh_clone(track: Track, tree: Path) -> Contender:
    contender = with_first_problem(track, tree)
    if not track.is_tiny:
        contender.before_each = lambda: shutil.rmtree(contender.folder / "target")
    return contender


def listing(track: Track, tree: Path) -> Contender:
    root = workspace(track, 5, tree)
    add_copies(root, 3 if track.is_tiny else 300)
    return Contender("", ["make", "list"], folder=root, result=lambda output: output.count(b"\n"))


def stressing(track: Track, tree: Path, count: int, size: str) -> Contender:
    arguments = [f"P={PROBLEM}", f"N={1 if track.is_tiny else count}", f"SIZE={size}"]
    return make("", workspace(track, 0, tree), "stress", *arguments)


def run(track: Track) -> None:
    # To show that these run, no other harness is needed.
    release = ROOT if track.is_tiny else check_out_release(track)
    if not release:
        print(f"\nSKIP the last release: needs the commit {RELEASE}")
        return

    def race(
        title: str, contender: Callable[[Path], Contender], target: str, rounds: int, by_cpu: bool = False
    ) -> None:
        old = contender(release)
        new = contender(ROOT)
        old.name = f"the last release, {RELEASE}"
        new.name = "this one"
        new.target = f"{target} or less"
        track.race(title, [old, new], rounds, by_cpu=by_cpu)

    length = 50 if track.is_tiny else 10**5
    race("make test P=ID, nothing changed, 10 small cases", lambda tree: with_small_cases(track, tree), "0.4", 41)
    race(f"The same of {FIRST_PROBLEM}, with its 17 cases", lambda tree: with_first_problem(track, tree), "0.4", 41)
    race("The first make test P=ID", lambda tree: in_a_fresh_clone(track, tree), "0.5", 2, by_cpu=True)
    race("make list, 300 problems", lambda tree: listing(track, tree), "0.1", 2)
    race("make stress, 1,000 small cases", lambda tree: stressing(track, tree, 1000, "1"), "1", 7)
    race("make stress SIZE=max", lambda tree: stressing(track, tree, 3, "max"), "1", 3)
    race("make shrink, from 100,000 values", lambda tree: formats.shrunk(track, length, "", tree), "1", 3)
    race("An AC of 40 MB", lambda tree: failures.huge_output(track, "\n", True, tree), "1", 5)
    race("A WA at the end of 40 MB", lambda tree: failures.huge_output(track, "\n", False, tree), "1", 5)
    race("A WA among 10,000 sub-tests", lambda tree: failures.many_subtests(track, False, tree), "1", 7)
