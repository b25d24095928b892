//! The smallest inputs, each with its answer.

use super::inputs::Input;
use super::period;
use super::smallest::Smallest;
use super::trials::Trials;
use crate::judge::referee::Build;
use crate::judge::result::Verdict;
use crate::run::platform;
use crate::text::excerpt::escape;
use crate::text::{files, Result};
use std::io::Read;
use std::path::Path;
use std::sync::Mutex;

/// A longer input or answer is cut.
const CELL_BYTES: u64 = 4000;

pub struct Row {
    pub input: String,
    pub answer: String,
    /// The solution's verdict and output, where it is not AC.
    pub remark: String,
}

pub struct Table {
    pub rows: Vec<Row>,
    /// What was covered, and what the answers look like.
    pub remarks: Vec<String>,
    /// Why it ends early, if it does.
    pub error: Option<String>,
}

/// `line_break` stands for one in an input or an answer.
pub fn make(trials: &Trials, count: usize, line_break: &str) -> Result<Table> {
    let mut smallest = Smallest::new(trials, count as u64)?;
    let numbered_rows = Mutex::new(Vec::new());
    let failure = trials.first(smallest.by_ref().take(count).enumerate(), |(index, input)| {
        trials.show_progress(|| format!("{index} of {count} inputs"));
        match input.and_then(|input| make_row(trials, &input, line_break)) {
            Ok(row) => numbered_rows.lock().unwrap().push((index, row)),
            Err(error) => return Some(error),
        }
        None
    });
    let mut numbered_rows = numbered_rows.into_inner().unwrap();
    numbered_rows.sort_by_key(|(index, _)| *index);
    let mut rows: Vec<Row> = numbered_rows.into_iter().map(|(_, row)| row).collect();

    if let Some((index, _)) = failure {
        rows.truncate(index);
    }
    let mut remarks = vec![format!("{} inputs; {}", rows.len(), smallest.coverage())];
    remarks.extend(smallest.objection_lines());
    remarks.extend(describe_period(&rows, smallest.is_exhausted()));
    let failure = failure.filter(|_| !platform::interrupted());
    let error = failure.map(|(index, error)| format!("input {}: {error}", index + 1));
    Ok(Table { rows, remarks, error })
}

fn make_row(trials: &Trials, input: &Input, line_break: &str) -> Result<Row> {
    let mut case = input.as_case();
    case.answer = trials.ask_brute_force(&case, &input.scratch)?;
    let mut output = String::new();
    let mut remark = String::new();
    if trials.referee.solution.is_some() {
        let result = trials.referee.judge(&case, &input.scratch)?;
        if result.verdict == Verdict::JE {
            return Err(format!("JE: {}", result.notes.join("\n")).into());
        }
        output = cell(&Build::Judge.output(&input.scratch), line_break).unwrap_or_default();
        if result.verdict != Verdict::AC {
            remark = format!("{:?} {output}", result.verdict).trim_end().into();
        }
    }
    let answer = match &case.answer {
        Some(answer) => cell(answer, line_break)?,
        None => output,
    };
    Ok(Row { input: cell(&input.path, line_break)?, answer, remark })
}

/// A file's text on one line.
fn cell(path: &Path, line_break: &str) -> Result<String> {
    let mut bytes = Vec::new();
    files::open(path)?.take(CELL_BYTES).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<String> =
        text.trim_end().lines().map(|line| escape(line.trim_end().as_bytes())).collect();
    let ellipsis = if files::size(path) > CELL_BYTES { "..." } else { "" };
    Ok(lines.join(line_break) + ellipsis)
}

/// For each input, the integers that tell it from the others. A token that never changes, such as
/// a count of 1, is left out. There are none if the inputs differ in any other way.
pub fn coordinates(rows: &[Row]) -> Option<Vec<Vec<i128>>> {
    let inputs: Vec<Vec<&str>> = rows.iter().map(|row| row.input.split(' ').collect()).collect();
    let first = inputs.first()?;
    if inputs.iter().any(|tokens| tokens.len() != first.len()) {
        return None;
    }
    let mut coordinates = vec![Vec::new(); rows.len()];
    for (column, token) in first.iter().enumerate() {
        if inputs.iter().all(|tokens| tokens[column] == *token) {
            continue;
        }
        for (tokens, point) in inputs.iter().zip(&mut coordinates) {
            point.push(tokens[column].parse().ok()?);
        }
    }
    Some(coordinates)
}

/// Only where the inputs differ in one integer, by equal steps.
fn describe_period(rows: &[Row], has_every_input: bool) -> Option<String> {
    let mut points = Vec::new();
    for (point, row) in coordinates(rows)?.iter().zip(rows) {
        let &[value] = &point[..] else { return None };
        points.push((value, &row.answer));
    }
    points.sort();
    let step = points.get(1)?.0.checked_sub(points[0].0)?;
    if points.windows(2).any(|pair| pair[1].0.checked_sub(pair[0].0) != Some(step)) {
        return None;
    }
    let answers: Vec<&String> = points.iter().map(|(_, answer)| *answer).collect();
    let Some(period) = period::guess(&answers) else {
        let remark = if has_every_input {
            "the answers have no period"
        } else {
            "no period shows yet; a larger N may show one"
        };
        return Some(remark.into());
    };
    let start = points[period.start].0;
    let length = period.length as i128 * step;
    Some(format!(
        "the answers look periodic from {start}, with period {length}; this is a guess, not a proof"
    ))
}
