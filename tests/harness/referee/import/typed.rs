//! What was typed or piped, as one case or as the samples that it holds.

use super::batch::{Batch, Incoming};
use super::samples::{self, Sample};
use crate::cases::store::CaseName;
use crate::run::scratch::Scratch;
use crate::text::{excerpt, files, normalize, Result};
use std::path::Path;

/// Only a program's samples have headings.
pub fn read(
    input: &Path,
    answer: Option<&Path>,
    is_function: bool,
    given: Option<&Path>,
    scratch: &Scratch,
) -> Result<Batch> {
    let samples = if is_function { Vec::new() } else { parse(input, answer)? };
    let name = CaseName::for_pasted(given, samples.len(), "case");
    let mut batch = Batch::default();
    if samples.is_empty() {
        batch.cases.push(one_case(input, answer, &name)?);
    }
    for (number, sample) in samples.iter().enumerate() {
        batch.cases.push(one_sample(sample, &scratch.file(&number.to_string()), &name)?);
    }
    Ok(batch)
}

fn parse(input: &Path, answer: Option<&Path>) -> Result<Vec<Sample>> {
    let input = normalize::read(input)?;
    Ok(match answer {
        Some(answer) => samples::parse_halves(&input, &normalize::read(answer)?),
        None => samples::parse(&input),
    })
}

/// Its files are written under `stem`.
fn one_sample(sample: &Sample, stem: &Path, name: &CaseName) -> Result<Incoming> {
    let input = files::with_suffix(stem, ".in");
    let answer = files::with_suffix(stem, ".out");
    files::write(&input, &sample.input)?;
    files::write(&answer, &sample.answer)?;
    let Some(line) = sample.explanation() else { return one_case(&input, Some(&answer), name) };
    let line = excerpt::clip(line.as_bytes(), 60);
    let mut case = one_case(&input, None, name)?;
    case.notes = vec![
        format!("note: its answer was left out, since `{line}` may be the statement's explanation"),
        "      to give it one, add the input again, and then only the answer".into(),
    ];
    Ok(case)
}

fn one_case(input: &Path, answer: Option<&Path>, name: &CaseName) -> Result<Incoming> {
    let mut notes = Vec::new();
    if let Some(answer) = answer {
        if normalize::read(answer)?.trim().is_empty() {
            notes.push("note: the answer is empty, so a solution must print nothing".into());
        }
        if let Some(line) = samples::find_heading(&normalize::read(input)?) {
            let note = "of the input looks like a heading, and was stored with it";
            notes.push(format!("note: line {line} {note}"));
        }
    }
    Ok(Incoming { input: input.into(), answer: answer.map(Into::into), name: name.clone(), notes })
}
