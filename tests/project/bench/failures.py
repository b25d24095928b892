"""What a failure costs beside a pass: on a huge output, and with many sub-tests."""

from __future__ import annotations

from pathlib import Path

from harness import PROBLEM, SOURCE, workspace
from race import ROOT, Contender, Track

PRINTER = """//! - checked: no
use std::io::Write;
fn main() {
    let mut output = std::io::BufWriter::new(std::io::stdout().lock());
    for number in 0..COUNT {
        write!(output, "{}GAP", 1_000_000 + number).unwrap();
    }
}
"""
SUMS = """fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut output = String::new();
    for _ in 0..tokens.next().unwrap() {
        let length = tokens.next().unwrap();
        output += &format!("{}\\n", tokens.by_ref().take(length).sum::<usize>());
    }
    print!("{output}");
}
"""


def judged(
    track: Track, name: str, source: str, given: str, answer: str, expected: str, tree: Path = ROOT
) -> Contender:
    """The report must hold the text that is `expected`."""
    root = workspace(track, 0, tree)
    (root / SOURCE).write_text(source)
    (root / f"inputs/{PROBLEM}/1.in").write_text(given)
    (root / f"inputs/{PROBLEM}/1.out").write_text(answer)
    return Contender(name, ["sh", "-c", f'make test P={PROBLEM} | grep -c "$0"', expected], folder=root)


def huge_output(track: Track, gap: str, is_right: bool, tree: Path = ROOT) -> Contender:
    count = 1000 if track.is_tiny else 5_000_000
    source = PRINTER.replace("COUNT", str(count)).replace("GAP", gap)
    numbers = [str(1_000_000 + number) for number in range(count)]
    if is_right:
        return judged(track, "an AC", source, "", gap.join(numbers), "^AC", tree)
    return judged(track, "a WA at its end", source, "", gap.join([*numbers[:-1], "7"]), "^WA", tree)


def many_subtests(track: Track, is_right: bool, tree: Path = ROOT) -> Contender:
    count = 100 if track.is_tiny else 10**4
    lists = [[10**9 - number] * (1 + number % 39) for number in range(count)]
    given = f"{count}\n" + "".join(f"{len(items)}\n{' '.join(map(str, items))}\n" for items in lists)
    answers = [f"{sum(items)}\n" for items in lists]
    if is_right:
        return judged(track, "an AC", SUMS, given, "".join(answers), "^AC", tree)
    answers[count * 7 // 10] = "0\n"
    return judged(track, "a WA, with its sub-test", SUMS, given, "".join(answers), "fails alone too", tree)


def run(track: Track) -> None:
    for layout, gap in [("a number a line", "\n"), ("on one line", " ")]:
        wrong = huge_output(track, gap, is_right=False)
        wrong.target = "2 or less"
        track.race(f"An output of 40 MB, {layout}", [huge_output(track, gap, is_right=True), wrong], 5, by_cpu=True)
    track.race("10,000 sub-tests in 2 MB", [many_subtests(track, True), many_subtests(track, False)], 9)
