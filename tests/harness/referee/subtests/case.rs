//! A case that is opened as sub-tests, and what the solution prints for some of them.

use super::labels::Labels;
use super::lines;
use super::runs::{RunResult, Runs, LARGEST_FILE};
use super::shapes::{self, Split};
use crate::cases::CaseFiles;
use crate::judge::case::copy_case;
use crate::judge::referee::Referee;
use crate::run::scratch::Scratch;
use crate::text::{files, quantity, Result};
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

pub struct SubTests {
    pub count: usize,
    /// The input after its first line.
    pub(super) body: String,
    pub(super) answer: Option<String>,
    pub(super) labels: Option<Labels>,
    pub(super) splits: Vec<Split>,
    /// How the solution ends on the whole case.
    pub(super) whole: RunResult,
    pub runs: Runs,
}

impl SubTests {
    /// The error says why this case can have none.
    pub fn open(referee: &Referee, stored: &CaseFiles, budget: Duration) -> Result<Self> {
        if referee.settings.is_function || referee.interactor.is_some() {
            return Err("a function or an interactive problem has no sub-tests".into());
        }
        if stored.inputs.iter().chain(&stored.answers).any(|file| files::size(file) > LARGEST_FILE)
        {
            let limit = quantity::size(LARGEST_FILE);
            return Err(format!("sub-tests are not looked for in a file over {limit}").into());
        }
        let scratch = Scratch::new(&referee.folder)?;
        let case = copy_case(referee, stored, &scratch)?;
        let input = read_text(&case.input)?;
        let answer = case.answer.as_deref().map(read_text).transpose()?;

        let (first_line, body) = input.split_once('\n').unwrap_or_default();
        let count = first_line.trim().parse().unwrap_or(0);
        if count < 2 || lines::count(body) < count {
            return Err("its first line is not a count of two or more sub-tests".into());
        }
        if answer.as_deref().is_some_and(|answer| answer.lines().count() < count) {
            return Err(format!("its answer has no line for each of {count} sub-tests").into());
        }
        let splits = find_splits(referee, &input, body, count)?;
        let runs = Runs::new(referee, budget);
        Ok(Self {
            count,
            body: body.into(),
            labels: answer.as_deref().and_then(|answer| Labels::find(answer, count)),
            answer,
            splits,
            whole: runs.run(&format!("{count}\n{body}"))?,
            runs,
        })
    }

    pub fn describe(&self, number: usize, split: Option<&Split>) -> String {
        let name = format!("sub-test {number} of {}", self.count);
        let Some(split) = split else { return name };
        let text = self.text_of(split, number);
        let start = split[number - 1] + lines::skip(text, 0);
        let line = 2 + self.body[..start].lines().count();
        format!("{name}, from line {line} of the input")
    }

    pub fn has_answer(&self) -> bool {
        self.answer.is_some()
    }

    /// Empty if the case has none.
    pub(super) fn answer(&self) -> &str {
        self.answer.as_deref().unwrap_or("")
    }

    /// Every sub-test prints something, so a blank stretch of the answer is no part.
    pub(super) fn answer_between(&self, start: usize, end: usize) -> Option<&str> {
        self.answer().get(start..end).filter(|part| !lines::is_blank(part))
    }

    /// An input that has only these sub-tests.
    pub fn input_of(&self, split: &Split, numbers: &[usize]) -> String {
        let mut input = format!("{}\n", numbers.len());
        for &number in numbers {
            input += self.text_of(split, number);
        }
        input
    }

    pub(super) fn text_of(&self, split: &Split, number: usize) -> &str {
        &self.body[split[number - 1]..split[number]]
    }

    /// The input with its count lowered. Where only one split fits, the rest is cut off too, for
    /// the solutions that read to the end.
    pub(super) fn input_up_to(&self, number: usize) -> String {
        match &self.splits[..] {
            [only] => format!("{number}\n{}", &self.body[..only[number]]),
            _ => format!("{number}\n{}", self.body),
        }
    }

    pub(super) fn run_up_to(&self, number: usize) -> Result<RunResult> {
        if number == 0 {
            return Ok(RunResult::Printed("".into()));
        }
        self.runs.run(&self.input_up_to(number))
    }

    pub(super) fn output_up_to(&self, number: usize) -> Result<Option<Rc<str>>> {
        Ok(self.run_up_to(number)?.output())
    }

    /// The lines that this sub-test adds to those of the ones before it, if the whole output has both.
    pub(super) fn output_in_place(&self, number: usize) -> Result<Option<String>> {
        let Some(before) = self.output_up_to(number - 1)? else { return Ok(None) };
        let Some(after) = self.output_up_to(number)? else { return Ok(None) };
        if let RunResult::Printed(whole) = &self.whole {
            if lines::strip_start(whole, &after).is_none() {
                return Ok(None);
            }
        }
        Ok(lines::strip_start(&after, &before).map(String::from))
    }

    pub(super) fn run_alone(&self, split: &Split, number: usize) -> Result<RunResult> {
        self.runs.run(&self.input_of(split, &[number]))
    }

    /// As it would be if these sub-tests were a whole case.
    pub(super) fn renumbered(&self, part: &str) -> String {
        match &self.labels {
            Some(labels) => labels.renumber(part),
            None => part.into(),
        }
    }
}

/// The one split that the format gives, if the input fits that; or else every one that is guessed.
fn find_splits(referee: &Referee, input: &str, body: &str, count: usize) -> Result<Vec<Split>> {
    let Some(format) = &referee.format else {
        return Ok(shapes::find(body, count));
    };
    let Ok(reading) = format.read(input) else { return Ok(shapes::find(body, count)) };
    let Some(first_lines) = reading.block_lines.filter(|lines| lines.len() == count) else {
        return Err(format!("{} is not a count and that many blocks", format.name).into());
    };
    let offsets: Vec<usize> = lines::with_offsets(body).map(|(offset, _)| offset).collect();
    let mut split: Split = first_lines.iter().map(|line| offsets[line - 2]).collect();
    split.push(body.len());
    // Blank lines before the first sub-test go with it.
    split[0] = 0;
    Ok(vec![split])
}

fn read_text(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("the case cannot be split: {error}"))?)
}
