//! A known failure is an input that failed under `make stress`, and could not become a case. It
//! stays until the solution passes that very input, or the user deletes it.
//!
//! In `target/stress/ID`, `NAME.in` is the input. `NAME.EXT.failure` is a record of what the
//! solution in that language did with it.

use super::problem::Problem;
use crate::text::files::{self, with_suffix};
use crate::text::record::Record;
use crate::text::Result;
use std::fs;
use std::path::{Path, PathBuf};

pub struct KnownFailure {
    pub input: PathBuf,
    pub verdict: String,
    /// The value of `SIZE`.
    pub size: String,
    /// The command that finds it again.
    pub replay: String,
    pub record_file: PathBuf,
}

impl KnownFailure {
    pub fn forget(&self) {
        _ = fs::remove_file(&self.record_file);
    }
}

pub fn of_solution(problem: &Problem, source: &Path) -> Vec<KnownFailure> {
    let mut failures = Vec::new();
    for record_file in files::entries(&folder(problem)).unwrap_or_default() {
        let name = files::name(&record_file);
        let Some(stem) = name.strip_suffix(&record_suffix(source)) else { continue };
        let input = folder(problem).join(format!("{stem}.in"));
        if !input.is_file() {
            continue;
        }
        let record = Record::read(&record_file).unwrap_or_default();
        let [verdict, size, replay] =
            ["verdict", "size", "replay"].map(|key| record.first(key).to_owned());
        failures.push(KnownFailure { input, verdict, size, replay, record_file });
    }
    failures
}

/// Gives where it is kept. Another input of that name may be a known failure, and stays.
pub fn keep_input(problem: &Problem, input: &Path, name: &str) -> Result<PathBuf> {
    let folder = folder(problem);
    files::create_folder(&folder)?;
    let mut stem = name.to_owned();
    for number in 2.. {
        let kept = folder.join(format!("{stem}.in"));
        if !kept.exists() {
            forget_deleted(&folder, &stem)?;
            break;
        }
        if files::are_equal(input, &kept)? {
            return Ok(kept);
        }
        stem = format!("{name}_{number}");
    }
    let kept = folder.join(format!("{stem}.in"));
    files::copy_whole(input, &kept)?;
    Ok(kept)
}

/// `kept` is what `keep_input` gave.
pub fn remember(kept: &Path, source: &Path, verdict: &str, size: &str, replay: &str) -> Result<()> {
    let mut record = Record::of("verdict", verdict);
    record.add("size", size);
    record.add("replay", replay);
    record.write(&with_suffix(&kept.with_extension(""), &record_suffix(source)))
}

/// Removes the records of an input that the user has deleted.
fn forget_deleted(folder: &Path, stem: &str) -> Result<()> {
    for path in files::entries(folder)? {
        let name = files::name(&path);
        if name.starts_with(&format!("{stem}.")) && name.ends_with(".failure") {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn folder(problem: &Problem) -> PathBuf {
    Path::new("target/stress").join(&problem.id)
}

fn record_suffix(source: &Path) -> String {
    format!(".{}.failure", files::extension(source))
}
