//! The ways in which an input could be split into its sub-tests, from its text alone.
//!
//! A shape is a few fixed lines, and then up to two runs of lines. Each run starts with a line
//! whose numbers give its length. Or it is any lines up to one that ends each sub-test, such
//! as `0`. A shape fits if it uses up the input in exactly `count` repetitions.

use super::lines;
use std::ops::RangeInclusive;

const MOST_FIXED_LINES: usize = 4;
/// A line with more tokens holds data, and no length.
const MOST_TOKENS: usize = 8;
/// What a run's length may differ by from its numbers: a tree has n - 1 edges.
const EXTRA_LINES: RangeInclusive<isize> = -2..=4;
/// Where every number is tiny, many shapes last for long. The simpler ones are tried first.
const MOST_STEPS: usize = 3_000_000;

/// The offset at which each sub-test starts, and last the end of the text.
pub type Split = Vec<usize>;

/// The lines that count, in one of the two ways to treat blank ones.
struct CountedLines<'a> {
    lines: Vec<&'a str>,
    /// Where a sub-test that begins with each line would start; and last, the end of the text.
    offsets: Vec<usize>,
    count: usize,
    steps: usize,
}

#[derive(Clone)]
struct LineRun {
    /// How many tokens its first line has, in every sub-test.
    width: usize,
    /// Those tokens are added up. One that is named twice counts twice.
    columns: Vec<usize>,
    extra_lines: isize,
}

/// `body` is the input after its count.
pub fn find(body: &str, count: usize) -> Vec<Split> {
    let mut layouts = vec![CountedLines::without_blanks(body, count)];
    // A blank line may be an empty list.
    if body.lines().any(lines::is_blank) {
        layouts.push(CountedLines::with_blanks(body, count));
    }
    let mut splits = Vec::new();
    for mut layout in layouts {
        for starts in layout.fitting_starts() {
            let split: Split = starts.iter().map(|&line| layout.offsets[line]).collect();
            if !splits.contains(&split) {
                splits.push(split);
            }
        }
    }
    splits
}

impl<'a> CountedLines<'a> {
    fn with_blanks(body: &'a str, count: usize) -> Self {
        let (mut offsets, lines): (Vec<usize>, Vec<&str>) = lines::with_offsets(body).unzip();
        offsets.push(body.len());
        Self { lines, offsets, count, steps: 0 }
    }

    /// If a blank line comes before the first sub-test, one comes before each.
    fn without_blanks(body: &'a str, count: usize) -> Self {
        let (mut offsets, lines): (Vec<usize>, Vec<&str>) = lines::filled(body).unzip();
        if lines::starts_blank(body) {
            let ends = offsets.iter().zip(&lines).map(|(offset, line)| offset + line.len());
            offsets = [0].into_iter().chain(ends).collect();
            offsets.pop();
        }
        offsets.push(body.len());
        Self { lines, offsets, count, steps: 0 }
    }

    /// For each shape that fits: the line that starts each sub-test, and last the number of lines.
    fn fitting_starts(&mut self) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        let each = self.lines.len() / self.count;
        found.extend(self.fit(each, &[]));
        found.extend(self.fit_terminator());
        let mut openings = Vec::new();
        for fixed in 0..=MOST_FIXED_LINES {
            for first in self.runs_from(fixed) {
                found.extend(self.fit(fixed, &[&first]));
                openings.push((fixed, first));
            }
        }
        for (fixed, first) in openings {
            let Some(second_line) = self.end_of(&first, fixed) else { continue };
            for second in self.runs_from(second_line) {
                found.extend(self.fit(fixed, &[&first, &second]));
            }
        }
        found
    }

    fn fit_terminator(&self) -> Option<Vec<usize>> {
        let terminator = self.lines.last()?.trim();
        let mut starts = vec![0];
        for (index, line) in self.lines.iter().enumerate() {
            if line.trim() == terminator {
                starts.push(index + 1);
            }
        }
        (starts.len() == self.count + 1).then_some(starts)
    }

    /// Every run that could start with this line.
    fn runs_from(&self, line: usize) -> Vec<LineRun> {
        let width = self.tokens(line).len();
        if width > MOST_TOKENS {
            return Vec::new();
        }
        let mut choices = Vec::new();
        for first in 0..width {
            choices.push(vec![first]);
            for second in first..width {
                choices.push(vec![first, second]);
            }
        }
        let mut runs = Vec::new();
        for columns in choices {
            for extra_lines in EXTRA_LINES {
                runs.push(LineRun { width, columns: columns.clone(), extra_lines });
            }
        }
        runs
    }

    fn fit(&mut self, fixed: usize, runs: &[&LineRun]) -> Option<Vec<usize>> {
        let mut starts = vec![0];
        let mut line = 0;
        for _ in 0..self.count {
            self.steps += 1;
            if self.steps > MOST_STEPS {
                return None;
            }
            line += fixed;
            for run in runs {
                line = self.end_of(run, line)?;
            }
            starts.push(line);
        }
        (line == self.lines.len()).then_some(starts)
    }

    /// The line after the run that starts with `line`.
    fn end_of(&self, run: &LineRun, line: usize) -> Option<usize> {
        let tokens = self.tokens(line);
        if tokens.len() != run.width {
            return None;
        }
        let mut length = 0;
        for &column in &run.columns {
            length += tokens[column].parse::<u32>().ok()? as usize;
        }
        let end = line + 1 + length.checked_add_signed(run.extra_lines)?;
        (end <= self.lines.len()).then_some(end)
    }

    /// A long line gives only enough to show that it is long.
    fn tokens(&self, line: usize) -> Vec<&'a str> {
        let text = self.lines.get(line).unwrap_or(&"");
        text.split_ascii_whitespace().take(MOST_TOKENS + 1).collect()
    }
}
