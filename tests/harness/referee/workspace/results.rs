//! What is remembered of a problem in `target/results/ID`. All of it may be lost.
//!
//! `EXT.result` is a record of the last `make test` of all cases, for the solution in that language.

use super::changes::Snapshot;
use super::problem::Problem;
use crate::text::record::Record;
use crate::text::{files, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct LastResult {
    pub verdict: String,
    pub time: SystemTime,
    /// The checksum of the snapshot that was judged.
    pub snapshot: String,
    pub pulled_in: Vec<PathBuf>,
}

pub fn forget(problem: &Problem, source: &Path) {
    _ = fs::remove_file(result_file(problem, source));
}

pub fn remember(
    problem: &Problem,
    source: &Path,
    verdict: &str,
    snapshot: &Snapshot,
    pulled_in: &[PathBuf],
) -> Result<()> {
    let mut record = Record::of("verdict", verdict);
    record.add("snapshot", snapshot.checksum());
    record.add_paths("pulled_in", pulled_in);
    files::write_whole(&result_file(problem, source), record.text.as_bytes())
}

pub fn recall(problem: &Problem, source: &Path) -> Option<LastResult> {
    let path = result_file(problem, source);
    let record = Record::read(&path).ok()?;
    Some(LastResult {
        verdict: record.first("verdict").into(),
        time: files::modified(&path)?,
        snapshot: record.first("snapshot").into(),
        pulled_in: record.paths("pulled_in"),
    })
}

/// A statement that `make add` read seemed to allow several answers. A WA will say so.
pub fn remember_several_answers(problem: &Problem) -> Result<()> {
    files::write_whole(&folder(problem).join("several_answers"), b"")
}

pub fn may_have_several_answers(problem: &Problem) -> bool {
    folder(problem).join("several_answers").exists()
}

fn folder(problem: &Problem) -> PathBuf {
    Path::new("target/results").join(&problem.id)
}

fn result_file(problem: &Problem, source: &Path) -> PathBuf {
    folder(problem).join(format!("{}.result", files::extension(source)))
}
