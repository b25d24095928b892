//! `referee add`: stores what was typed or piped, as one case or as the samples that it holds.

use super::samples::{self, Sample};
use crate::cases::store::{Name, Store};
use crate::text::record::Record;
use crate::text::{excerpt, files, normalize, Result};
use std::path::Path;

/// `referee count_samples`.
pub fn print_sample_count(pasted: &Path) -> Result<()> {
    println!("{}", samples::parse(&normalize::read(pasted)?).len());
    Ok(())
}

/// `scratch` has the solution's settings.
pub fn add(
    folder: &Path,
    scratch: &Path,
    input: &Path,
    answer: Option<&Path>,
    given: Option<&Path>,
) -> Result<()> {
    let settings = Record::read(&scratch.join("settings")).unwrap_or_default();
    let samples = if settings.has_key("convention") { Vec::new() } else { parse(input, answer)? };
    let name = Name::for_pasted(given, samples.len(), "case");
    let mut store = Store::open(folder, scratch)?;
    if samples.is_empty() {
        return add_case(&mut store, input, answer, name);
    }
    for sample in &samples {
        add_sample(&mut store, sample, scratch, name)?;
    }
    Ok(())
}

fn parse(input: &Path, answer: Option<&Path>) -> Result<Vec<Sample>> {
    let input = normalize::read(input)?;
    Ok(match answer {
        Some(answer) => samples::parse_halves(&input, &normalize::read(answer)?),
        None => samples::parse(&input),
    })
}

fn add_sample(store: &mut Store, sample: &Sample, scratch: &Path, name: Name) -> Result<()> {
    let input = scratch.join("sample.in");
    let answer = scratch.join("sample.out");
    files::write(&input, &sample.input)?;
    files::write(&answer, &sample.answer)?;
    let Some(line) = sample.explanation() else {
        return add_case(store, &input, Some(&answer), name);
    };
    add_case(store, &input, None, name)?;
    let line = excerpt::clip(line.as_bytes(), 60);
    println!("note: its answer was left out, since `{line}` may be the statement's explanation");
    println!("      to give it one, add the input again, and then only the answer");
    Ok(())
}

fn add_case(store: &mut Store, input: &Path, answer: Option<&Path>, name: Name) -> Result<()> {
    store.add_aloud(input, answer, name)?;
    let Some(answer) = answer else { return Ok(()) };
    if normalize::read(answer)?.trim().is_empty() {
        println!("note: the answer is empty, so a solution must print nothing");
    }
    if let Some(line) = samples::find_heading(&normalize::read(input)?) {
        println!("note: line {line} of the input looks like a heading, and was stored with it");
    }
    Ok(())
}
