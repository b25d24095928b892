//! What a case is: `NAME.in`, with its answer in `NAME.out` or `NAME.ans`. An ending may have any
//! letter case, and may be followed by `.txt`.

pub mod store;

use crate::text::normalize::{self, Layout};
use crate::text::{files, Result};
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

/// Backups, notes, settings and pictures.
const NO_CASE_ENDINGS: &str = "~ # .bak .orig .swp .tmp .old .md .desc .hint .yaml .yml .ini .db \
    .png .jpg .jpeg .svg .pdf";
const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

/// Where a role has several files, they must say the same.
#[derive(Clone, Default)]
pub struct CaseFiles {
    /// The files' path without their endings.
    pub stem: PathBuf,
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
}

/// The stem and the role of a file that belongs to a case.
pub fn classify(file: &Path) -> Option<(PathBuf, Role)> {
    let file = without_txt(file);
    let role = match file.extension()?.to_ascii_lowercase().to_str()? {
        "in" => Role::Input,
        "out" | "ans" => Role::Answer,
        _ => return None,
    };
    Some((file.with_extension(""), role))
}

pub fn without_txt(file: &Path) -> PathBuf {
    match file.extension() {
        Some(ending) if ending.eq_ignore_ascii_case("txt") => file.with_extension(""),
        _ => file.into(),
    }
}

/// The cases that these files make, in natural order.
pub fn group(files: &[PathBuf]) -> Vec<CaseFiles> {
    let mut by_stem: HashMap<PathBuf, CaseFiles> = HashMap::new();
    for file in files {
        let Some((stem, role)) = classify(file) else { continue };
        let case =
            by_stem.entry(stem.clone()).or_insert(CaseFiles { stem, ..CaseFiles::default() });
        match role {
            Role::Input => case.inputs.push(file.clone()),
            Role::Answer => case.answers.push(file.clone()),
        }
    }
    let mut cases: Vec<CaseFiles> = by_stem.into_values().collect();
    cases.sort_by_cached_key(|case| files::natural_order(&case.stem));
    cases
}

impl CaseFiles {
    /// From the stem and the endings that `print_list` gave.
    pub fn listed(stem: &Path, endings: &Path) -> Self {
        let endings = endings.to_string_lossy();
        let paths = endings.split(' ').map(|ending| files::with_ending(stem, ending));
        group(&paths.collect::<Vec<_>>()).pop().unwrap_or_default()
    }

    /// Whether it has a name that `make stress` or `make shrink` gives.
    pub fn was_found(&self) -> bool {
        let name = self.stem.file_name().unwrap_or_default().to_string_lossy();
        let number = name.strip_prefix("stress_").or(name.strip_prefix("shrunk_"));
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    }

    pub fn input(&self) -> Result<&Path> {
        let missing = format!("{} is missing", files::with_ending(&self.stem, ".in").display());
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

/// `referee cases`: prints each case's number, its name, and its files' endings between spaces.
/// `wanted` picks one case or one subfolder.
pub fn print_list(folder: &Path, wanted: Option<&Path>) -> Result<()> {
    let files = files_in(folder)?;
    let mut cases = group(&files);
    if let Some(wanted) = wanted.map(|wanted| folder.join(wanted)) {
        cases.retain(|case| case.stem.starts_with(&wanted) || case.inputs.contains(&wanted));
    }
    for (number, case) in cases.iter().enumerate() {
        let stem_length = case.stem.to_string_lossy().len();
        let paths = case.inputs.iter().chain(&case.answers);
        let endings: Vec<String> =
            paths.map(|path| path.to_string_lossy()[stem_length..].into()).collect();
        files::print_path(number.to_string())?;
        files::print_path(case.stem.strip_prefix(folder)?)?;
        files::print_path(endings.join(" "))?;
    }
    note_other_files(&files, folder);
    Ok(())
}

/// From a list that `print_list` gave: each case's number, by its stem.
pub fn read_numbers(folder: &Path, list: &Path) -> Result<HashMap<PathBuf, String>> {
    let fields = files::read_list(list)?;
    let cases = fields.chunks_exact(3);
    Ok(cases.map(|case| (folder.join(&case[1]), case[0].to_string_lossy().into())).collect())
}

/// A file that was meant as a case must not go unjudged in silence.
fn note_other_files(files: &[PathBuf], folder: &Path) {
    let is_other = |file: &&PathBuf| classify(file).is_none() && !is_surely_no_case(file);
    let others: Vec<&PathBuf> = files.iter().filter(is_other).collect();
    let Some((first, rest)) = others.split_first() else { return };
    let mut note = format!("{} looks like a test, and is not judged", first.display());
    for file in rest.iter().take(MOST_NAMED) {
        note += &format!(", nor is {}", file.strip_prefix(folder).unwrap_or(file).display());
    }
    if rest.len() > MOST_NAMED {
        note += &format!(", nor are {} more", rest.len() - MOST_NAMED);
    }
    eprintln!("note: {note}: a case is NAME.in with NAME.out; see make add FROM=");
}

fn is_surely_no_case(file: &Path) -> bool {
    let name = file.to_string_lossy().to_lowercase();
    NO_CASE_ENDINGS.split_whitespace().any(|ending| name.ends_with(ending))
}

/// The case with this stem. It has no files if there is none.
pub fn find(stem: &Path) -> Result<CaseFiles> {
    let neighbours = files::entries(stem.parent().unwrap_or(stem))?;
    let found = group(&neighbours).into_iter().find(|case| case.stem == stem);
    Ok(found.unwrap_or(CaseFiles { stem: stem.into(), ..CaseFiles::default() }))
}

/// `referee case_input`: prints a case's input as a judge would send it.
pub fn print_input(stem: &Path) -> Result<()> {
    normalize::write(find(stem)?.input()?, io::stdout().lock(), Layout::Judges)
}
