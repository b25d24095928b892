//! What the commands ask about the format that FOLDER names.
//!
//! A program's measured memory starts from the referee's own. So at `SIZE=max` the referee asks a
//! second one to write and to read the inputs.

use super::kit::draws::Source;
use super::kit::Generator;
use super::{Format, LARGEST_INPUT};
use crate::cases::{self, CaseFiles};
use crate::text::options::Options;
use crate::text::{files, Result};
use std::io::{self, Write};
use std::path::Path;

/// `referee format`: fails on a mistake in the format, and if `cases` show that it is wrong.
pub fn verify(folder: &Path, cases: Option<&Path>) -> Result<()> {
    let format = Format::find(folder)?;
    let (Some(format), Some(folder)) = (format, cases) else { return Ok(()) };
    let mut cases = cases::group(&cases::files_in(folder)?);
    cases.retain(|case| case.input().is_ok_and(|input| files::size(input) <= LARGEST_INPUT));
    for case in &cases {
        if case.stem.strip_prefix(folder)?.to_string_lossy().starts_with("sample") {
            require_sample_fits(&format, case.input()?)?;
        }
    }
    // What the format itself has made shows nothing about it.
    if !cases.iter().all(CaseFiles::was_found) {
        cases.retain(|case| !case.was_found());
    }
    require_one_fits(&format, &cases)
}

fn require_sample_fits(format: &Format, input: &Path) -> Result<()> {
    let Err(cause) = format.check(input) else { return Ok(()) };
    Err(format!("the format is wrong, since {} is a sample\n{cause}", input.display()).into())
}

fn require_one_fits(format: &Format, cases: &[CaseFiles]) -> Result<()> {
    let Some((first, others)) = cases.split_first() else { return Ok(()) };
    let input = first.input()?;
    let Err(cause) = format.check(input) else { return Ok(()) };
    for case in others {
        if format.check(case.input()?).is_ok() {
            return Ok(());
        }
    }
    let refusal = format!("the format fits no recorded case, such as {}", input.display());
    let advice = "correct the format; or if the case is wrong, add a right one with make add";
    Err(format!("{refusal}\n{cause}\n{advice}").into())
}

/// `referee generate`: prints the input for the option `seed`, at `SIZE=max`.
pub fn generate(options: &Options, folder: &Path) -> Result<()> {
    let mut random = Generator::with_source(options.parse("seed")?, None, Source::Seed);
    let text = require(folder)?.generate(&mut random)?.unwrap_or_default();
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// `referee fits`: fails if the input does not fit.
pub fn fits(folder: &Path, input: &Path) -> Result<()> {
    require(folder)?.check(input)
}

fn require(folder: &Path) -> Result<Format> {
    Ok(Format::find(folder)?.ok_or("there is no format")?)
}
