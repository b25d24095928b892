//! What the commands ask about the format that FOLDER names.
//!
//! A program's measured memory starts from the referee's own. So at `SIZE=max` the referee asks a
//! second one to write and to read the inputs.

use super::kit::draws::Source;
use super::kit::Generator;
use super::Format;
use crate::cases;
use crate::text::options::Options;
use crate::text::Result;
use std::io::{self, Write};
use std::path::Path;

/// `referee format`: fails on a mistake in the format, and on a sample in `cases` that breaks it.
pub fn verify(folder: &Path, cases: Option<&Path>) -> Result<()> {
    let format = Format::find(folder)?;
    let (Some(format), Some(cases)) = (format, cases) else { return Ok(()) };
    for case in cases::group(&cases::files_in(cases)?) {
        if !case.stem.strip_prefix(cases)?.to_string_lossy().starts_with("sample") {
            continue;
        }
        let Some(input) = case.inputs.first() else { continue };
        if let Err(cause) = format.check(input) {
            let sample = input.display();
            return Err(format!("the format is wrong, since {sample} is a sample\n{cause}").into());
        }
    }
    Ok(())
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
