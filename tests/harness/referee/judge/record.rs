//! The referee's answer: `key value` lines with raw numbers. docs/design.md lists the keys.
//!
//! Tabs part a value's fields. All text is escaped, so it holds no tab or line break of its own.

use super::exhibit::Exhibit;
use crate::text::excerpt::{clip, escape};
use crate::text::{files, quantity, Result};
use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

#[allow(clippy::upper_case_acronyms)] // Spelled as judges spell them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    RE,
    OLE,
    /// The workspace cannot decide.
    LOOK,
    #[default]
    JE,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        self != Verdict::AC && self != Verdict::LOOK
    }
}

/// A verdict other than AC, with its reason.
pub struct Finding {
    pub verdict: Verdict,
    pub reason: String,
}

impl Finding {
    pub fn new(verdict: Verdict, reason: impl Display) -> Self {
        Self { verdict, reason: reason.to_string() }
    }
}

#[derive(Default)]
pub struct Ruling {
    pub verdict: Verdict,
    pub cpu: Duration,
    pub peak: u64,
    pub notes: Vec<String>,
    pub exhibits: Vec<Exhibit>,
}

impl Ruling {
    pub fn judge_error(error: impl Display) -> Self {
        let mut ruling = Self::default();
        ruling.decide(Finding::new(Verdict::JE, error));
        ruling
    }

    /// Gives the verdict, with its reason as the first notes.
    pub fn decide(&mut self, finding: Finding) {
        self.verdict = finding.verdict;
        self.notes.splice(..0, finding.reason.lines().map(String::from));
    }

    /// The exhibits' files are written to `folder`.
    pub fn to_record(&self, folder: &Path) -> Result<Record> {
        let mut record = Record::default();
        record.add("verdict", format!("{:?}", self.verdict));
        record.add("cpu", self.cpu.as_micros());
        record.add("peak", self.peak);
        for note in &self.notes {
            record.add_note(note);
        }
        for exhibit in &self.exhibits {
            record.add_fields("exhibit", &exhibit.store(folder)?);
        }
        Ok(record)
    }
}

#[derive(Default)]
pub struct Record {
    pub text: String,
}

impl Record {
    pub fn add(&mut self, key: &str, value: impl Display) {
        self.add_fields(key, &[value.to_string()]);
    }

    pub fn add_fields(&mut self, key: &str, fields: &[impl AsRef<str>]) {
        let escaped: Vec<_> =
            fields.iter().map(|field| escape(field.as_ref().as_bytes())).collect();
        self.text += &format!("{key} {}\n", escaped.join("\t"));
    }

    /// Its fields are text and quantities by turns.
    pub fn add_note(&mut self, note: &str) {
        let pieces: Vec<_> =
            note.split(quantity::MARK).map(|piece| clip(piece.as_bytes(), 400)).collect();
        self.add_fields("note", &pieces);
    }

    /// The record appears whole or not at all.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let unfinished = folder.join("record.part");
        files::write(&unfinished, &self.text)?;
        files::rename(&unfinished, &folder.join("record"))
    }
}
