"""How much `make stress` gets through: small sub-tests in a second, and large inputs of each shape."""

from __future__ import annotations

import statistics
from pathlib import Path

from formats import SHAPES, generated
from harness import PROBLEM, SOURCE, make, workspace
from race import ROOT, Contender, Track
from released import RELEASE, check_out_release

MANY_TESTS = "T\nrepeat T:\n  N\n  A_1 ... A_N\n\n1 <= T <= 10^4\n1 <= N <= 2*10^5\nsum N <= 2*10^5\n1 <= A_i <= 10^9\n"
SUMS = """use std::io::Write;
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines = text.lines().skip(2).step_by(2);
    let values = |line: &str| line.split(' ').map(|value| value.parse().unwrap()).collect();
    let tests: Vec<Vec<u64>> = lines.map(values).collect();
    let mut output = std::io::BufWriter::new(std::io::stdout());
    for test in &tests {
        writeln!(output, "{}", test.iter().sum::<u64>()).unwrap();
    }
    // LOG
}
"""
LOG_SMALL_TESTS = """let small = tests.iter().filter(|test| test.len() <= 10).count();
    let mut log = std::fs::File::options().append(true).open(r"PATH").unwrap();
    log.write_all(format!("{small}\\n").as_bytes()).unwrap();"""


def subtests_a_second(track: Track, tree: Path) -> float:
    """The brute force counts the tests of up to 10 values that it answers. The time is that of the whole command."""
    root = workspace(track, 0, tree)
    log = root / "log"
    (root / SOURCE).write_text(SUMS)
    (root / f"tests/problems/{PROBLEM}/format.txt").write_text(MANY_TESTS)
    brute = SUMS.replace("// LOG", LOG_SMALL_TESTS.replace("PATH", str(log)))
    (root / f"tests/problems/{PROBLEM}/brute.rs").write_text(brute)
    search = make("make stress", root, "stress", *(["N=5"] if track.is_tiny else []))
    rates = []
    for _ in range(2 if track.is_tiny else 4):
        log.write_text("")
        track.run(search)
        rates.append(sum(map(int, log.read_text().split())) / search.seconds[-1])
    return statistics.median(rates[1:])


def subtests(track: Track) -> None:
    release = ROOT if track.is_tiny else check_out_release(track)
    if not release:
        print(f"\nSKIP sub-tests: needs the commit {RELEASE}")
        return
    old = subtests_a_second(track, release)
    new = subtests_a_second(track, ROOT)
    print(f"\n{'Small sub-tests judged each second, make stress':<52}{'median':>12}{'ratio':>8}  target")
    print(f"  {'the last release, ' + RELEASE:<50}{old:>12.0f}")
    print(f"  {'this one':<50}{new:>12.0f}{new / old:>8.1f}  20")


def least_time_and_memory(track: Track, writer: Contender) -> tuple[float, int]:
    for _ in range(1 if track.is_tiny else 2):
        track.run(writer)
    return min(writer.seconds), min(writer.peaks)


def growth(track: Track) -> None:
    """Each seed has other styles, so the worst one counts."""
    size, seeds = (100, 1) if track.is_tiny else (50_000, 14)
    title = f"Ten times the input, from {size}, {seeds} seeds"
    print(f"\n{title:<52}{'time':>12}{'worst':>8}{'memory':>11}{'worst':>8}  target")
    for shape in SHAPES:
        times = []
        memories = []
        for seed in range(1, seeds + 1):
            small = least_time_and_memory(track, generated("", track, shape, size, seed))
            large = least_time_and_memory(track, generated("", track, shape, 10 * size, seed))
            times.append(large[0] / small[0])
            memories.append(large[1] / small[1])
        figures = f"{statistics.median(times):>12.1f}{max(times):>8.1f}"
        figures += f"{statistics.median(memories):>11.1f}{max(memories):>8.1f}"
        print(f"  {shape:<50}{figures}  10")


def run(track: Track) -> None:
    subtests(track)
    growth(track)
