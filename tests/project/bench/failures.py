"""What a failure costs beside a pass: on a huge output, and with many sub-tests."""

from __future__ import annotations

from pathlib import Path

from harness import PROBLEM, SOURCE, workspace
from race import Contender, Track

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


def judged(track: Track, name: str, source: str, given: str, answer: str, expected: str, target: str = "") -> Contender:
    """The report must hold the text that is `expected`."""
    root: Path = workspace(track, 0)
    (root / SOURCE).write_text(source)
    (root / f"inputs/{PROBLEM}/1.in").write_text(given)
    (root / f"inputs/{PROBLEM}/1.out").write_text(answer)
    return Contender(name, ["sh", "-c", f'make test P={PROBLEM} | grep -c "$0"', expected], target, root)


def huge_output(track: Track, title: str, gap: str) -> None:
    count = 1000 if track.is_tiny else 5_000_000
    source = PRINTER.replace("COUNT", str(count)).replace("GAP", gap)
    numbers = [str(1_000_000 + number) for number in range(count)]
    right = judged(track, "an AC", source, "", gap.join(numbers), "^AC")
    wrong = judged(track, "a WA at its end", source, "", gap.join([*numbers[:-1], "7"]), "^WA", "2 or less")
    track.race(f"An output of {8 * count // 10**6} MB, {title}", [right, wrong], 5, by_cpu=True)


def many_subtests(track: Track) -> None:
    count = 100 if track.is_tiny else 10**4
    lists = [[10**9 - number] * (1 + number % 39) for number in range(count)]
    given = f"{count}\n" + "".join(f"{len(items)}\n{' '.join(map(str, items))}\n" for items in lists)
    answers = [f"{sum(items)}\n" for items in lists]
    right = judged(track, "an AC", SUMS, given, "".join(answers), "^AC")
    answers[count * 7 // 10] = "0\n"
    wrong = judged(track, "a WA, with its sub-test", SUMS, given, "".join(answers), "fails alone too")
    track.race(f"{count} sub-tests in {len(given) // 10**6} MB", [right, wrong], 9)


def run(track: Track) -> None:
    huge_output(track, "a number a line", "\n")
    huge_output(track, "on one line", " ")
    many_subtests(track)
