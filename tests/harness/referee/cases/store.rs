//! Adds cases to a folder. Each is stored once, byte for byte, whole or not at all, and never over
//! another.

use super::{group, CaseFiles};
use crate::run::platform::{self, Lock};
use crate::text::files::{self, with_ending};
use crate::text::normalize::fingerprint;
use crate::text::{excerpt, odd_characters, Result};
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub enum Name<'a> {
    /// It gets a number only if it is taken.
    Given(&'a Path),
    Numbered(&'a Path),
}

impl<'a> Name<'a> {
    /// For `count` cases from one text. Several share the name that was given, and get numbers.
    pub fn for_pasted(given: Option<&'a Path>, count: usize, usual: &'a str) -> Self {
        match given {
            Some(given) if count <= 1 => Name::Given(given),
            _ => Name::Numbered(given.unwrap_or(Path::new(usual))),
        }
    }
}

pub struct Store<'a> {
    folder: &'a Path,
    /// By their input's fingerprint.
    cases: HashMap<u64, Vec<CaseFiles>>,
    taken_stems: HashSet<PathBuf>,
    /// The number that each name was given last.
    numbers: HashMap<PathBuf, usize>,
    /// These are `SCRATCH/added`, which lists the files of the cases that were reported, and
    /// `SCRATCH/unanswered`, which lists the inputs among them that have no answer.
    added: File,
    unanswered: File,
    _lock: File,
}

impl<'a> Store<'a> {
    pub fn open(folder: &'a Path, scratch: &Path) -> Result<Self> {
        platform::catch_interrupts();
        let added = files::create(&scratch.join("added"))?;
        let unanswered = files::create(&scratch.join("unanswered"))?;
        files::create_folder(folder)?;
        // Two commands at once must not pick the same free name.
        let lock = File::open(folder)?;
        platform::lock(&lock, Lock::Exclusive)?;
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
        Ok(Self { folder, cases, taken_stems, numbers, added, unanswered, _lock: lock })
    }

    /// As `add`, and prints what was done.
    pub fn add_aloud(&mut self, input: &Path, answer: Option<&Path>, name: Name) -> Result<()> {
        if platform::interrupted() {
            return Err("interrupted".into());
        }
        let (case, messages) = self.add(input, answer, name)?;
        for message in messages {
            println!("{}", excerpt::escape(message.as_bytes()));
        }
        for path in case.inputs.iter().chain(&case.answers) {
            files::list_path(&mut self.added, path)?;
        }
        if case.answers.is_empty() {
            files::list_path(&mut self.unanswered, case.input()?)?;
        }
        Ok(())
    }

    /// Gives the case that now has this input, and the lines that say what was done.
    pub fn add(
        &mut self,
        input: &Path,
        answer: Option<&Path>,
        name: Name,
    ) -> Result<(CaseFiles, Vec<String>)> {
        let (Name::Given(path) | Name::Numbered(path)) = name;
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
                    return Ok((case.clone(), with_notes(done, case)));
                }
                (Some(_), Some(known)) if fingerprint(known).ok() != answer_hash => {
                    let known = known_name.display();
                    remark = format!("; {known} has the same input with another answer");
                }
                _ => return Ok((case.clone(), vec![format!("already there: {known_input}")])),
            }
        }
        let case = create(self.free_stem(name), input, answer)?;
        self.taken_stems.insert(case.stem.clone());
        self.cases.entry(input_hash).or_default().push(case.clone());
        let done = format!("saved: {}{remark}", case.input()?.display());
        let messages = with_notes(done, &case);
        Ok((case, messages))
    }

    fn free_stem(&mut self, name: Name) -> PathBuf {
        let (Name::Given(path) | Name::Numbered(path)) = name;
        let base = self.folder.join(path);
        let number = self.numbers.entry(base.clone()).or_insert(1);
        loop {
            let stem = match (name, *number) {
                (Name::Given(_), 1) => base.clone(),
                _ => with_ending(&base, &format!("_{number}")),
            };
            // A disk may take names that differ in letter case for the same.
            let is_on_disk = |ending| files::is_present(&with_ending(&stem, ending));
            if !self.taken_stems.contains(&stem) && !is_on_disk(".in") && !is_on_disk(".out") {
                return stem;
            }
            *number += 1;
        }
    }
}

/// The input comes last, so that no run sees it without its answer.
fn create(stem: PathBuf, input: &Path, answer: Option<&Path>) -> Result<CaseFiles> {
    files::create_folder(stem.parent().unwrap_or(&stem))?;
    let answers = match answer {
        Some(answer) => vec![add_answer(&stem, answer)?],
        None => Vec::new(),
    };
    match copy_whole(input, with_ending(&stem, ".in")) {
        Ok(input) => Ok(CaseFiles { stem, inputs: vec![input], answers }),
        Err(error) => {
            answers.iter().try_for_each(fs::remove_file)?;
            Err(error)
        }
    }
}

pub fn add_answer(stem: &Path, answer: &Path) -> Result<PathBuf> {
    copy_whole(answer, with_ending(stem, ".out"))
}

/// By way of a hidden name, so that a full disk leaves nothing.
fn copy_whole(from: &Path, to: PathBuf) -> Result<PathBuf> {
    if files::is_present(&to) {
        return Err(format!("{} exists, and is left as it is", to.display()).into());
    }
    let hidden = to.with_file_name(format!(".incoming-{}", std::process::id()));
    let copied = files::copy(from, &hidden).and_then(|()| files::rename(&hidden, &to));
    _ = fs::remove_file(&hidden);
    copied.map(|()| to)
}

fn with_notes(done: String, case: &CaseFiles) -> Vec<String> {
    let mut messages = vec![done];
    for file in case.inputs.iter().chain(&case.answers) {
        if let Some(found) = odd_characters::find(file) {
            messages.push(format!("note: {found}, which a judge would not send"));
        }
    }
    messages
}
