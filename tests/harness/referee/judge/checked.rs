//! Runs the checked build, and reads from its report the fault that it met, and where.

use super::program::Case;
use super::result::{CaseResult, Finding, Verdict};
use super::verdict::Referee;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::settings::language::Language;
use crate::text::excerpt::{self, escape};
use crate::text::quantity::MEGABYTE;
use crate::text::Result;
use std::path::Path;

impl Referee {
    /// A fault turns a pass into RE. A WA or a crash stays, as on the judge, and gains its cause.
    pub fn run_checked_build(
        &self,
        case: &Case,
        scratch: &Scratch,
        judged: &Outcome,
        result: &mut CaseResult,
    ) -> Result<()> {
        let Some(program) = &self.checked_build else { return Ok(()) };
        let language = &self.settings.language;
        let mut limits = self.settings.limits;
        limits.allowance = 2 * limits.memory + 512 * MEGABYTE;
        let mut job = Job::new(program, scratch, "checked", limits);
        if self.traces {
            job.command.envs(language.variables("tracing"));
        }
        let attempt = self.attempt(job, case, scratch)?;

        let mut fault = Fault::find(&attempt.outcome.stderr, language, &self.settings.source);
        if attempt.was_cut_off {
            fault = None;
        }
        // One that the judge's build met too is no news: it is caught there, or shown already.
        let known = Fault::find(&judged.stderr, language, &self.settings.source);
        if let (Some(found), Some(known)) = (&fault, &known) {
            if found.is_like(known) && result.verdict != Verdict::RE {
                fault = None;
            }
        }
        match (fault, attempt.finding) {
            (Some(fault), _) if result.verdict.is_failure() => {
                result.notes.push(fault.describe(language));
            }
            (Some(fault), _) => {
                let reason = fault.describe(language);
                let reason =
                    format!("{reason}\nthe judge's build skips this check, and carries on");
                result.decide(Finding::new(Verdict::RE, reason));
            }
            (None, Some(finding)) if ![finding.verdict, Verdict::RE].contains(&result.verdict) => {
                let cause = finding.reason.lines().next().unwrap_or("");
                let note = "the checked build was stopped, so overflow is not ruled out";
                result.notes.push(format!("{note}: {cause}"));
            }
            (None, _) => {}
        }
        Ok(())
    }
}

struct Fault {
    place: String,
    message: String,
}

impl Fault {
    /// The first fault in a program's standard error. Running out of stack or memory is none: a
    /// checked build needs more of both.
    fn find(stderr: &Path, language: &Language, source: &str) -> Option<Self> {
        let text = excerpt::ending(stderr);
        if language.shows("excused", &text) {
            return None;
        }
        let found = language.find("fault", &text)?;
        let place = own_line(found.rest, source).unwrap_or(found.place);
        Some(Self { place: place.into(), message: found.message.trim().into() })
    }

    fn describe(&self, language: &Language) -> String {
        let verb = language.facts.first("fault_verb");
        let at = if self.place.is_empty() { "" } else { " at " };
        let text = format!("the checked build {verb}{at}{}: {}", self.place, self.message);
        escape(text.as_bytes())
    }

    /// A place is left out, since only a traced run can follow a fault out of a library.
    fn is_like(&self, other: &Fault) -> bool {
        self.message == other.message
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
