"""`make add` and `make use`: how their time grows with what they are given."""

from __future__ import annotations

import shutil

from harness import PROBLEM, make, workspace
from race import ROOT, Contender, Track

# About 42 bytes.
HELPER = "int f{0}(int n) {{ return n + {0} % 7; }}\n"


def adding(track: Track, name: str, kilobytes: int, rows: int, target: str = "") -> Contender:
    root = workspace(track, 0)
    helpers = "".join(HELPER.format(number) for number in range(kilobytes * 1000 // 42))
    (root / "bins/function.cpp").write_text(helpers + "int solution(int n) { return n; }\n")
    (root / "table").write_text("n\tresult\n" + "".join(f"{number}\t{number}\n" for number in range(rows)))
    contender = Contender(name, ["sh", "-c", "make add P=function <table"], target, root)
    contender.result = lambda output: output.count(b"saved: ") / rows
    contender.before_each = lambda: shutil.rmtree(root / "inputs/function", ignore_errors=True)
    return contender


def using(track: Track, count: int) -> None:
    root = workspace(track, 10)
    shutil.copy(ROOT / "Cargo.toml", root)
    (root / "bins/blocks").mkdir()
    names = [f"small_{number}" for number in range(count)]
    for name in names:
        (root / f"bins/blocks/{name}.rs").write_text("pub fn one() -> u8 {\n    1\n}\n")
    use = make(f"make use, {count} small blocks", root, "use", "P=empty", f"BLOCKS={' '.join(names)}")
    use.before_each = lambda: (root / "bins/empty.rs").write_text("fn main() {}\n")
    use.result = lambda output: output.count(b"block added") == count
    test = make("make test P=ID, nothing changed, 10 cases", root, "test", f"P={PROBLEM}", target="0.5 or more")
    test.result = lambda output: b"10 passed" in output
    track.race("Copying blocks", [use, test], 15)


def run(track: Track) -> None:
    sizes = [adding(track, "42 KB", 42, 2), adding(track, "420 KB", 420, 2, "10 or less")]
    track.race("make add, by the size of the function", sizes, 9)
    tables = [adding(track, "200 rows", 0, 200), adding(track, "1,000 rows", 0, 1000, "5 or less")]
    track.race("make add, by the size of the table", tables, 9)
    using(track, 60)
