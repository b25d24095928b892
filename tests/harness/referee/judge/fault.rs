//! Reads the fault that a checked build met, and where.
//!
//! Whether there is one is known from how the program ended, and from a log that only its checks
//! write. A library may put its message on standard error before it ends the program: that
//! message may describe a fault, but never shows that there was one.

use crate::run::platform;
use crate::run::process::Outcome;
use crate::run::scratch::Scratch;
use crate::settings::language::Language;
use crate::text::excerpt::{self, escape};
use crate::text::pattern::{self, Match};
use std::fs;

pub struct RuntimeFault {
    place: String,
    message: String,
}

/// What a checked build left behind.
pub struct FaultReport<'a> {
    outcome: &'a Outcome,
    language: &'a Language,
    source: &'a str,
    log: String,
}

impl<'a> FaultReport<'a> {
    /// The log is `.referee-fault.PID`, in the folder that the program ran in.
    pub fn take(
        outcome: &'a Outcome,
        scratch: &Scratch,
        language: &'a Language,
        source: &'a str,
    ) -> Self {
        let path = scratch.file(&format!("fault.{}", outcome.pid));
        let log = excerpt::first_part(&path);
        if !log.is_empty() {
            _ = fs::remove_file(path);
        }
        Self { outcome, language, source, log }
    }

    /// Why a run that failed says nothing about the solution: checks need more stack and memory.
    pub fn excuse(&self) -> Option<String> {
        let language = self.language;
        if !self.log.is_empty() {
            return language
                .facts
                .all("excused")
                .find(|sign| self.log.contains(sign))
                .map(String::from);
        }
        let signal = self.signal()?;
        // With no log, this is a full stack, a sanitizer that could not start, or a full machine.
        if signal.contains("SIGSEGV") || signal.contains("SIGKILL") {
            return Some(format!("ended by {signal}"));
        }
        let stderr = excerpt::last_part(&self.outcome.stderr);
        let lacking = ["stack", "memory"].into_iter().find(|key| language.shows(key, &stderr))?;
        Some(format!("it ran out of {lacking}"))
    }

    /// For a run that has no excuse.
    pub fn fault(&self) -> Option<RuntimeFault> {
        let language = self.language;
        let Some(found) = language.find("fault", &self.log) else { return self.unlogged_fault() };
        let mut fault = self.fault_from(&found);
        if language.facts.has("check_signal", &fault.message) {
            fault.message = match self.last_words() {
                Some(words) => words.message,
                None => format!("a failed check ended it with SIG{}", fault.message),
            };
        }
        Some(fault)
    }

    /// There is no log where the compiler has no sanitizers, or the solution handles panics itself.
    fn unlogged_fault(&self) -> Option<RuntimeFault> {
        if self.outcome.succeeded() || self.outcome.stop.is_some() {
            return None;
        }
        if let Some(fault) = self.last_words() {
            return Some(fault);
        }
        Some(RuntimeFault { place: String::new(), message: format!("ended by {}", self.signal()?) })
    }

    fn last_words(&self) -> Option<RuntimeFault> {
        let stderr = excerpt::last_part(&self.outcome.stderr);
        let patterns: Vec<&str> = self.language.facts.all("last_words").collect();
        Some(self.fault_from(&pattern::find_last(&patterns, &stderr)?))
    }

    fn fault_from(&self, found: &Match) -> RuntimeFault {
        let place = own_line(found.rest, self.source).unwrap_or(found.place);
        RuntimeFault { place: place.into(), message: found.message.trim().into() }
    }

    /// The signal that ended the program, unless the referee sent it.
    fn signal(&self) -> Option<String> {
        platform::fatal_signal(self.outcome.status).filter(|_| self.outcome.stop.is_none())
    }
}

impl RuntimeFault {
    pub fn describe(&self, language: &Language) -> String {
        let verb = language.facts.first("fault_verb");
        let at = if self.place.is_empty() { "" } else { " at " };
        let text = format!("the checked build {verb}{at}{}: {}", self.place, self.message);
        escape(text.as_bytes())
    }
}

/// The first `SOURCE:LINE` or `SOURCE:LINE:COLUMN` in a report.
fn own_line<'a>(report: &'a str, source: &str) -> Option<&'a str> {
    let start = report.find(&format!("{source}:"))?;
    let after_name = &report[start + source.len()..];
    let rest =
        after_name.trim_start_matches(|letter: char| letter == ':' || letter.is_ascii_digit());
    Some(report[start..report.len() - rest.len()].trim_end_matches(':'))
}
