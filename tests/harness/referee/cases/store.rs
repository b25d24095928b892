//! Adds cases to a folder. Each is stored once, byte for byte, whole or not at all, and never over
//! another.

use super::{group, CaseFiles};
use crate::run::platform::{self, Lock};
use crate::text::files::{self, with_suffix};
use crate::text::normalize::fingerprint;
use crate::text::{odd_characters, Result};
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum CaseName {
    /// It gets a number only if it is taken.
    Given(PathBuf),
    Numbered(PathBuf),
}

impl CaseName {
    /// For `count` cases from one text. Several share the name that was given, and get numbers.
    pub fn for_pasted(given: Option<&Path>, count: usize, usual: &str) -> Self {
        match given {
            Some(given) if count <= 1 => Self::Given(given.into()),
            _ => Self::Numbered(given.unwrap_or(Path::new(usual)).into()),
        }
    }
}

/// The case that now has an input, and the lines that say what was done.
pub struct StoredCase {
    pub files: CaseFiles,
    pub messages: Vec<String>,
}

pub struct Store<'a> {
    folder: &'a Path,
    /// By their input's fingerprint.
    cases: HashMap<u64, Vec<CaseFiles>>,
    taken_stems: HashSet<PathBuf>,
    /// The number that each name was given last.
    numbers: HashMap<PathBuf, usize>,
    _lock: File,
}

impl<'a> Store<'a> {
    pub fn open(folder: &'a Path) -> Result<Self> {
        files::create_folder(folder)?;
        // Two commands at once must not pick the same free name.
        let lock = File::open(folder)?;
        platform::lock(&lock, Lock::Wait)?;
        let mut cases: HashMap<u64, Vec<CaseFiles>> = HashMap::new();
        let mut taken_stems = HashSet::new();
        for case in group(&files::walk(folder)?) {
            taken_stems.insert(case.stem.clone());
            // A case that cannot be read equals no other.
            if let Ok(input_hash) = case.input().and_then(fingerprint) {
                cases.entry(input_hash).or_default().push(case);
            }
        }
        let numbers = HashMap::new();
        Ok(Self { folder, cases, taken_stems, numbers, _lock: lock })
    }

    pub fn add(
        &mut self,
        input: &Path,
        answer: Option<&Path>,
        name: &CaseName,
    ) -> Result<StoredCase> {
        let (CaseName::Given(path) | CaseName::Numbered(path)) = name;
        let input_hash = fingerprint(input)?;
        let answer_hash = answer.map(fingerprint).transpose()?;
        let mut remark = if answer.is_some() { "" } else { ", with no answer" }.to_owned();
        for case in self.cases.get_mut(&input_hash).into_iter().flatten() {
            let known_name = case.stem.strip_prefix(self.folder)?;
            // Subtasks share cases, and each subfolder's summary must count them.
            if path.components().count() > 1 && known_name.parent() != path.parent() {
                continue;
            }
            let known_input = case.input()?.display().to_string();
            match (answer, case.answers.first()) {
                (Some(answer), None) => {
                    case.answers.push(add_answer(&case.stem, answer)?);
                    let done = format!("added the answer to {known_input}");
                    return Ok(with_notes(done, case.clone()));
                }
                (Some(_), Some(known)) if fingerprint(known).ok() != answer_hash => {
                    let known = known_name.display();
                    remark = format!("; {known} has the same input with another answer");
                }
                _ => {
                    let messages = vec![format!("already there: {known_input}")];
                    return Ok(StoredCase { files: case.clone(), messages });
                }
            }
        }
        let case = create(self.free_stem(name), input, answer)?;
        self.taken_stems.insert(case.stem.clone());
        self.cases.entry(input_hash).or_default().push(case.clone());
        let done = format!("saved: {}{remark}", case.input()?.display());
        Ok(with_notes(done, case))
    }

    fn free_stem(&mut self, name: &CaseName) -> PathBuf {
        let (CaseName::Given(path) | CaseName::Numbered(path)) = name;
        let base = self.folder.join(path);
        let number = self.numbers.entry(base.clone()).or_insert(1);
        loop {
            let stem = match (name, *number) {
                (CaseName::Given(_), 1) => base.clone(),
                _ => with_suffix(&base, &format!("_{number}")),
            };
            // A disk may take names that differ in letter case for the same.
            let is_on_disk = |suffix| files::is_present(&with_suffix(&stem, suffix));
            if !self.taken_stems.contains(&stem) && !is_on_disk(".in") && !is_on_disk(".out") {
                return stem;
            }
            *number += 1;
        }
    }
}

/// The input comes last, so that no run sees it without its answer.
fn create(stem: PathBuf, input: &Path, answer: Option<&Path>) -> Result<CaseFiles> {
    let answers = match answer {
        Some(answer) => vec![add_answer(&stem, answer)?],
        None => Vec::new(),
    };
    match copy_to_new(input, with_suffix(&stem, ".in")) {
        Ok(input) => Ok(CaseFiles { stem, inputs: vec![input], answers }),
        Err(error) => {
            answers.iter().try_for_each(fs::remove_file)?;
            Err(error)
        }
    }
}

pub fn add_answer(stem: &Path, answer: &Path) -> Result<PathBuf> {
    copy_to_new(answer, with_suffix(stem, ".out"))
}

fn copy_to_new(from: &Path, to: PathBuf) -> Result<PathBuf> {
    if files::is_present(&to) {
        return Err(format!("{} exists, and is left as it is", to.display()).into());
    }
    files::copy_whole(from, &to)?;
    Ok(to)
}

fn with_notes(done: String, case: CaseFiles) -> StoredCase {
    let mut messages = vec![done];
    for file in case.inputs.iter().chain(&case.answers) {
        if let Some(found) = odd_characters::find(file) {
            messages.push(format!("note: {found}, which a judge would not send"));
        }
    }
    StoredCase { files: case, messages }
}
