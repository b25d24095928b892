//! What a case is: `NAME.in`, with its answer in `NAME.out` or `NAME.ans`. A file extension may have any
//! letter case, and may be followed by `.txt`.

pub mod store;

use crate::text::{files, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Backups, notes, settings and pictures.
const NO_CASE_SUFFIXES: &str = "~ # .bak .orig .swp .tmp .old .md .desc .hint .yaml .yml .ini .db \
    .png .jpg .jpeg .svg .pdf";
const MOST_NAMED: usize = 5;
/// How the names of the cases that these two commands save begin.
pub const FOUND_BY_STRESS: &str = "stress";
pub const FOUND_BY_SHRINK: &str = "shrunk";

#[derive(Clone, Copy, PartialEq)]
pub enum CasePart {
    Input,
    Answer,
}

/// Where a part has several files, they must say the same.
#[derive(Clone, Default)]
pub struct CaseFiles {
    /// The files' path without their extensions.
    pub stem: PathBuf,
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
}

/// The stem and the part of a file that belongs to a case.
pub fn classify(file: &Path) -> Option<(PathBuf, CasePart)> {
    let file = without_txt(file);
    let part = match file.extension()?.to_ascii_lowercase().to_str()? {
        "in" => CasePart::Input,
        "out" | "ans" => CasePart::Answer,
        _ => return None,
    };
    Some((file.with_extension(""), part))
}

pub fn without_txt(file: &Path) -> PathBuf {
    match file.extension() {
        Some(suffix) if suffix.eq_ignore_ascii_case("txt") => file.with_extension(""),
        _ => file.into(),
    }
}

/// The cases that these files make, in natural order.
pub fn group(files: &[PathBuf]) -> Vec<CaseFiles> {
    let mut by_stem: HashMap<PathBuf, CaseFiles> = HashMap::new();
    for file in files {
        let Some((stem, part)) = classify(file) else { continue };
        let case =
            by_stem.entry(stem.clone()).or_insert(CaseFiles { stem, ..CaseFiles::default() });
        match part {
            CasePart::Input => case.inputs.push(file.clone()),
            CasePart::Answer => case.answers.push(file.clone()),
        }
    }
    let mut cases: Vec<CaseFiles> = by_stem.into_values().collect();
    cases.sort_by_cached_key(|case| files::natural_order(&case.stem));
    cases
}

impl CaseFiles {
    /// What the report and `CASE` call it. `folder` is its problem's.
    pub fn name(&self, folder: &Path) -> String {
        self.stem.strip_prefix(folder).unwrap_or(&self.stem).to_string_lossy().into()
    }

    /// Whether it has a name that `make stress` or `make shrink` gives.
    pub fn was_found(&self) -> bool {
        let name = self.stem.file_name().unwrap_or_default().to_string_lossy();
        let Some((start, number)) = name.split_once('_') else { return false };
        [FOUND_BY_STRESS, FOUND_BY_SHRINK].contains(&start) && number.parse::<u64>().is_ok()
    }

    pub fn input(&self) -> Result<&Path> {
        let missing = format!("{} is missing", files::with_suffix(&self.stem, ".in").display());
        match (self.inputs.first(), self.answers.first()) {
            (Some(input), _) => Ok(input),
            (None, Some(answer)) => {
                Err(format!("{} has no input: {missing}", answer.display()).into())
            }
            (None, None) => Err(missing.into()),
        }
    }
}

pub fn disagreement(first: &Path, second: &Path) -> String {
    format!("{} and {} differ; keep one", first.display(), second.display())
}

/// A problem with no cases may have no folder.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    files::walk(folder)
}

pub struct Listing {
    pub cases: Vec<CaseFiles>,
    /// About the files that look like cases, and are not.
    pub note: Option<String>,
}

/// `wanted` picks one case or one subfolder.
pub fn list(folder: &Path, wanted: Option<&Path>) -> Result<Listing> {
    let files = files_in(folder)?;
    let mut cases = group(&files);
    if let Some(wanted) = wanted.map(|wanted| folder.join(wanted)) {
        cases.retain(|case| case.stem.starts_with(&wanted) || case.inputs.contains(&wanted));
    }
    Ok(Listing { cases, note: note_other_files(&files, folder) })
}

/// A file that was meant as a case must not go unjudged in silence.
fn note_other_files(files: &[PathBuf], folder: &Path) -> Option<String> {
    let is_other = |file: &&PathBuf| classify(file).is_none() && !is_surely_no_case(file);
    let others: Vec<&PathBuf> = files.iter().filter(is_other).collect();
    let (first, rest) = others.split_first()?;
    let mut note = format!("{} looks like a test, and is not judged", first.display());
    for file in rest.iter().take(MOST_NAMED) {
        note += &format!(", nor is {}", file.strip_prefix(folder).unwrap_or(file).display());
    }
    if rest.len() > MOST_NAMED {
        note += &format!(", nor are {} more", rest.len() - MOST_NAMED);
    }
    Some(format!("note: {note}: a case is NAME.in with NAME.out; see make add FROM="))
}

fn is_surely_no_case(file: &Path) -> bool {
    let name = file.to_string_lossy().to_lowercase();
    NO_CASE_SUFFIXES.split_whitespace().any(|suffix| name.ends_with(suffix))
}
