//! Builds one order in one kind, or takes the program from the cache.

use super::cache::{self, Stamp};
use super::compile;
use super::order::{BuildKind, BuildOrder};
use super::pulled_in::PulledIn;
use crate::text::{files, Result};
use crate::workspace::changes::{change_time, Snapshot};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub struct Program {
    /// From the root of the disk, since a program is started in another folder.
    pub path: PathBuf,
    pub order: Arc<BuildOrder>,
    stamp: Stamp,
    optimised_checks: OnceLock<std::result::Result<PathBuf, String>>,
}

pub struct CompileError {
    pub log: String,
    pub notes: Vec<String>,
    pub pulled_in: PulledIn,
}

/// The outer error is no fault of the source.
pub type Built<T> = Result<std::result::Result<T, Box<CompileError>>>;

pub fn build(order: &Arc<BuildOrder>, kind: BuildKind) -> Built<Program> {
    let output = order.folder.join(kind.name());
    match cache::fetch(order, kind, &output) {
        Some(stamp) => Ok(Ok(Program::new(order, &output, stamp)?)),
        None => build_anew(order, kind, &output),
    }
}

pub fn build_anew(order: &Arc<BuildOrder>, kind: BuildKind, output: &Path) -> Built<Program> {
    let before = cache::signature(order, &[])?;
    let marker = order.folder.join(format!("{}.started", kind.name()));
    files::write(&marker, "")?;
    let started = change_time(&marker).ok_or("the scratch folder is gone")?;
    let mut stamp = match compile_into(order, kind, &order.source, output)? {
        Ok(stamp) => stamp,
        Err(error) => return Ok(Err(error)),
    };
    let PulledIn { read, found, .. } = &stamp.pulled_in;
    let signature = cache::signature(order, read);
    // After a save in mid-build nobody knows which text was compiled, so it is not stored.
    let sources = [&read[..], found, std::slice::from_ref(&order.source)].concat();
    let was_saved_meanwhile = Snapshot::of_files(&sources).has_changed_since(started)
        || cache::signature(order, &[]).ok() != Some(before);
    if was_saved_meanwhile {
        return Ok(Ok(Program::new(order, output, stamp)?));
    }
    if let Ok(signature) = signature {
        stamp.signature = signature;
        // Without room for the cache, the program is still good for this run.
        _ = cache::store(order, kind, output, &stamp);
    }
    Ok(Ok(Program::new(order, output, stamp)?))
}

/// Compiles `copy` in place of the order's source, as the judge would. Gives what it pulls in.
pub fn check_alone(order: &BuildOrder, copy: &Path) -> Built<PulledIn> {
    let output = order.folder.join(BuildKind::Alone.name());
    Ok(compile_into(order, BuildKind::Alone, copy, &output)?.map(|stamp| stamp.pulled_in))
}

/// The stamp has no signature yet.
fn compile_into(order: &BuildOrder, kind: BuildKind, source: &Path, output: &Path) -> Built<Stamp> {
    let compile::Compiled { failure, pulled_in, remarks } =
        compile::run(order, kind, source, output)?;
    let Some(log) = failure else {
        return Ok(Ok(Stamp { signature: String::new(), pulled_in, remarks }));
    };
    if log.trim().is_empty() || log.to_lowercase().contains("no space left on device") {
        let cause = "the disk is full, or the compiler was stopped";
        return Err(format!("cannot build {}: {cause}", order.source.display()).into());
    }
    let notes = remarks.all("note:").map(String::from).collect();
    Ok(Err(Box::new(CompileError { log, notes, pulled_in })))
}

impl Program {
    fn new(order: &Arc<BuildOrder>, output: &Path, stamp: Stamp) -> Result<Self> {
        let path = std::env::current_dir()?.join(output);
        Ok(Self { path, order: order.clone(), stamp, optimised_checks: OnceLock::new() })
    }

    pub fn pulled_in(&self) -> &PulledIn {
        &self.stamp.pulled_in
    }

    /// `key` is `note:`, `warning:` or `if_failed:`.
    pub fn remarks<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.stamp.remarks.all(key)
    }

    /// Its optimised checked build, which few runs need. The first input that asks has it built,
    /// and the others wait. The error says why there is none.
    pub fn optimised_checks(&self, kind: BuildKind) -> Result<PathBuf> {
        let built = self
            .optimised_checks
            .get_or_init(|| self.build_again(kind).map_err(|error| error.to_string()));
        Ok(built.clone()?)
    }

    fn build_again(&self, kind: BuildKind) -> Result<PathBuf> {
        let built = build(&self.order, kind)?;
        let program = built.map_err(|error| format!("it does not compile: {}", error.summary()))?;
        if !self.stamp.is_current(&self.order) {
            return Err(format!("{} was saved during the run", self.order.source.display()).into());
        }
        Ok(program.path)
    }
}

impl CompileError {
    /// The line of its first error.
    pub fn summary(&self) -> &str {
        self.log.lines().find(|line| line.contains("error")).unwrap_or("")
    }
}
