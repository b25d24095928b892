//! The result of judging one input, and the record that carries it to the report.

use super::attachment::Attachment;
use crate::text::record::Record;
use crate::text::{quantity, Result};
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
    /// Ctrl-C ended a stress run.
    STOP,
    #[default]
    JE,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        self != Verdict::AC && self != Verdict::LOOK
    }
}

/// A verdict other than AC, with its reason.
#[derive(PartialEq)]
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
pub struct CaseResult {
    pub verdict: Verdict,
    pub cpu: Duration,
    pub peak: u64,
    pub was_stopped: bool,
    pub notes: Vec<String>,
    pub attachments: Vec<Attachment>,
}

impl CaseResult {
    pub fn judge_error(error: impl Display) -> Self {
        let mut result = Self::default();
        result.decide(Finding::new(Verdict::JE, error));
        result
    }

    /// Gives the verdict, with its reason as the first notes.
    pub fn decide(&mut self, finding: Finding) {
        self.verdict = finding.verdict;
        self.notes.splice(..0, finding.reason.lines().map(String::from));
    }

    /// The first line of what `decide` was told.
    pub fn reason(&self) -> &str {
        self.notes.first().map_or("", String::as_str)
    }

    /// The attachments' files are written to `folder`.
    pub fn to_record(&self, folder: &Path) -> Result<Record> {
        let mut record = Record::of("verdict", format!("{:?}", self.verdict));
        record.add("time", quantity::time(self.cpu));
        record.add("memory", quantity::size(self.peak));
        for note in &self.notes {
            record.add_text("note", note);
        }
        for attachment in &self.attachments {
            record.add("attachment", attachment.store(folder, self.was_stopped)?);
        }
        Ok(record)
    }
}
