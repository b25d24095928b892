//! Gives a case to a solution or a brute force in the way that it takes one: on standard input, in
//! named files, or as a function's arguments.

use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::settings::stated::NamedFiles;
use crate::text::{files, literal, pattern, Result};
use std::fs;
use std::io::{BufRead, BufWriter, Write};
use std::path::{Path, PathBuf};

/// Normalized copies in the scratch folder.
#[derive(Clone)]
pub struct Case {
    pub input: PathBuf,
    /// With none, and no checker or interactor, only crashes and limits are judged.
    pub answer: Option<PathBuf>,
    /// What an error about the input calls it.
    pub name: String,
}

pub struct Delivery<'a> {
    pub is_function: bool,
    pub files: &'a NamedFiles,
    /// A brute force may use either the named files or its standard streams.
    pub offers_both: bool,
}

impl Delivery<'_> {
    /// What the program gave as its answer ends up in `job.stdout`.
    pub fn run(&self, mut job: Job, case: &Case, scratch: &Scratch) -> Result<Outcome> {
        let mut stdin = Some(case.input.clone());
        if self.is_function {
            write_arguments(case, &scratch.file("arguments"))?;
            stdin = Some(scratch.file("arguments"));
        }
        if let Some(name) = &self.files.input {
            files::copy(&case.input, &scratch.folder.join(name))?;
            if !self.offers_both {
                stdin = None;
            }
        }
        let Some(name) = &self.files.output else { return job.run(stdin.as_deref()) };
        let written = scratch.folder.join(name);
        let kept = job.stdout.clone();
        _ = fs::remove_file(&written);
        job.terms.output_file = Some(written.clone());
        let outcome = job.run(stdin.as_deref())?;
        scratch.require_free_space()?;
        if let Some(kept) = kept.filter(|_| written.is_file()) {
            files::copy(&written, &kept)?;
        }
        Ok(outcome)
    }
}

/// As a driver reads them.
pub fn write_arguments(case: &Case, path: &Path) -> Result<()> {
    let mut sink = BufWriter::new(files::create(path)?);
    literal::normalize(files::open(&case.input)?, &mut sink)
        .map_err(|cause| format!("{}: {cause}", case.name))?;
    Ok(sink.flush().map_err(|error| files::cannot_write(path, error))?)
}

/// If a driver's `error` says that the case has too many values, names the last of them.
pub fn name_extra_value(error: &str, case: &Case, scratch: &Scratch) -> Option<String> {
    let taken = number_in(error, "` takes {message} argument")?;
    let given = number_in(error, ", but the case has {message}")?;
    if given <= taken {
        return None;
    }
    let arguments = files::open(&scratch.file("arguments")).ok()?;
    let last = arguments.lines().last()?.ok()?;
    let value = literal::shorten(&last);
    Some(format!(
        "the extra value is `{value}`; if that is the result, delete it from {}",
        case.name
    ))
}

fn number_in(text: &str, pattern: &str) -> Option<usize> {
    pattern::find(pattern, text)?.message.parse().ok()
}
