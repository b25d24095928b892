//! The result of judging one input.

use super::attachment::Attachment;
use std::fmt::{self, Display};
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
    CE,
    /// Nothing was judged, as when a tool is missing.
    SKIP,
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

impl Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{self:?}"))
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
    /// An AC, until `decide` gives another verdict.
    pub fn accepted() -> Self {
        Self { verdict: Verdict::AC, ..Self::default() }
    }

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
}
