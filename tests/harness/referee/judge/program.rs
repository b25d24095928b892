//! Gives a case to a solution or a brute force in the way that it takes one: on standard input, in
//! named files, or as a function's arguments.

use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::settings::stated::NamedFiles;
use crate::text::{files, literal, Result};
use std::fs;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

/// Normalized copies in the scratch folder.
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
            stdin = Some(pass_arguments(&mut job, case, scratch)?);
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

/// Writes the arguments as the driver reads them, and gives that file.
fn pass_arguments(job: &mut Job, case: &Case, scratch: &Scratch) -> Result<PathBuf> {
    let path = scratch.file("arguments");
    let mut sink = BufWriter::new(files::create(&path)?);
    literal::normalize(files::open(&case.input)?, &mut sink)
        .map_err(|cause| format!("{}: {cause}", case.name))?;
    sink.flush().map_err(|error| files::cannot_write(&path, error))?;
    // A row of a statement's table ends in its result.
    if case.answer.as_ref().is_some_and(|answer| literal::ends_with_answer(&path, answer)) {
        job.command.arg("spare");
    }
    Ok(path)
}
