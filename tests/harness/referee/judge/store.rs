//! `referee store`: adds cases to a folder. Each is stored once, byte for byte, whole or not at all,
//! and never over another.

use super::case::{present, with_ending, ANSWER_ENDINGS, INPUT_ENDINGS};
use super::record::Record;
use crate::run::platform::{self, Lock};
use crate::text::normalize::{self, Layout};
use crate::text::{files, oddities, Result};
use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

struct Store<'a> {
    folder: &'a Path,
    /// The cases' paths without their endings, by their input's fingerprint.
    by_input: HashMap<u64, Vec<PathBuf>>,
    /// A file to normalize into.
    spare: PathBuf,
}

/// `known` lists the names of the cases there now. `queue` lists an input, an answer or nothing,
/// and a name, for each new case. NULs end the entries of both. A name that is taken, or that ends
/// in `_#`, gets a number. Prints a record's lines as it goes.
pub fn add(folder: &Path, known: &Path, queue: &Path) -> Result<()> {
    platform::catch_interrupts();
    let mut store = Store { folder, by_input: HashMap::new(), spare: with_ending(queue, ".spare") };
    for name in entries(known)? {
        store.index(folder.join(name));
    }
    files::create_folder(folder)?;
    // Two commands at once must not pick the same free name.
    let guard = File::open(folder)?;
    platform::lock(&guard, Lock::Exclusive)?;
    for case in entries(queue)?.chunks_exact(3) {
        if platform::interrupted() {
            return Err("interrupted".into());
        }
        let answer = Some(case[1].as_path()).filter(|path| !path.as_os_str().is_empty());
        print!("{}", store.add(&case[0], answer, &case[2])?.text);
    }
    Ok(())
}

fn entries(list: &Path) -> Result<Vec<PathBuf>> {
    let bytes = fs::read(list).map_err(|error| files::cannot_read(list, error))?;
    let mut entries: Vec<PathBuf> =
        bytes.split(|&byte| byte == 0).map(|entry| OsStr::from_bytes(entry).into()).collect();
    entries.pop();
    Ok(entries)
}

impl Store<'_> {
    /// A case that cannot be read is nobody's twin.
    fn index(&mut self, stem: PathBuf) {
        let inputs = present(&stem, &INPUT_ENDINGS);
        if let Some(Ok(fingerprint)) = inputs.first().map(|input| normalize::fingerprint(input)) {
            self.by_input.entry(fingerprint).or_default().push(stem);
        }
    }

    fn add(&mut self, input: &Path, answer: Option<&Path>, name: &Path) -> Result<Record> {
        let fingerprint = normalize::fingerprint(input)?;
        let answer_fingerprint = answer.map(normalize::fingerprint).transpose()?;
        let mut rival = None;
        for stem in self.by_input.get(&fingerprint).into_iter().flatten() {
            // Subtasks share cases, and each subfolder's summary must count them.
            let is_in_subfolder = name.components().count() > 1;
            if is_in_subfolder && stem.parent() != self.folder.join(name).parent() {
                continue;
            }
            match (answer, present(stem, &ANSWER_ENDINGS).first()) {
                (Some(answer), None) => {
                    self.place(&[(answer, with_ending(stem, ".out"))])?;
                    return Ok(self.describe("answered", stem, None));
                }
                (Some(_), Some(known))
                    if normalize::fingerprint(known).ok() != answer_fingerprint =>
                {
                    rival = Some(stem.clone());
                }
                _ => return Ok(self.describe("known", stem, None)),
            }
        }
        let stem = self.free_stem(name);
        let mut halves = Vec::new();
        halves.extend(answer.map(|answer| (answer, with_ending(&stem, ".out"))));
        halves.push((input, with_ending(&stem, ".in")));
        self.place(&halves)?;
        self.by_input.entry(fingerprint).or_default().push(stem.clone());
        Ok(self.describe("saved", &stem, rival.as_deref()))
    }

    fn free_stem(&self, name: &Path) -> PathBuf {
        let numbered = name.as_os_str().as_bytes().strip_suffix(b"_#").map(OsStr::from_bytes);
        let base = self.folder.join(numbered.unwrap_or(name.as_os_str()));
        let mut stem = if numbered.is_some() { with_ending(&base, "_1") } else { base.clone() };
        let mut number = 1;
        while is_taken(&stem) {
            number += 1;
            stem = with_ending(&base, &format!("_{number}"));
        }
        stem
    }

    /// Copies every file under a hidden name first, so that a full disk leaves nothing.
    fn place(&self, copies: &[(&Path, PathBuf)]) -> Result<()> {
        let hidden = |index| self.folder.join(format!(".incoming-{index}"));
        let mut placed = Vec::new();
        let mut try_all = || -> Result<()> {
            for (index, (from, _)) in copies.iter().enumerate() {
                files::copy(from, &hidden(index))?;
            }
            for (index, (_, to)) in copies.iter().enumerate() {
                files::create_folder(to.parent().unwrap_or(self.folder))?;
                files::rename(&hidden(index), to)?;
                placed.push(to.clone());
            }
            Ok(())
        };
        let result = try_all();
        if result.is_err() {
            for path in (0..copies.len()).map(hidden).chain(placed) {
                _ = fs::remove_file(path);
            }
        }
        result
    }

    fn describe(&self, event: &str, stem: &Path, rival: Option<&Path>) -> Record {
        let name =
            |stem: &Path| stem.strip_prefix(self.folder).unwrap_or(stem).display().to_string();
        let answers = present(stem, &ANSWER_ENDINGS);
        let state = if answers.is_empty() { "unanswered" } else { "complete" };
        let mut record = Record::default();
        record.add_fields(event, &[state.into(), name(stem), rival.map(name).unwrap_or_default()]);
        if event == "known" {
            return record;
        }
        for file in present(stem, &INPUT_ENDINGS).iter().take(1).chain(answers.first()) {
            if normalize::copy(file, &self.spare, Layout::Judges).is_err() {
                continue;
            }
            if let Some(oddity) = oddities::find(&self.spare) {
                record.add_note(&format!(
                    "{} {oddity}, which a judge would not send",
                    file.display()
                ));
            }
        }
        record
    }
}

fn is_taken(stem: &Path) -> bool {
    !present(stem, &INPUT_ENDINGS).is_empty() || !present(stem, &ANSWER_ENDINGS).is_empty()
}
