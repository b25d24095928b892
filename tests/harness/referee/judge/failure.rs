//! From how a program ended to a verdict and its reason.

use super::referee::Referee;
use super::result::{Finding, Verdict};
use crate::run::platform;
use crate::run::process::Outcome;
use crate::run::watchdog::{Stop, OUTPUT_CAP};
use crate::settings::units;
use crate::text::excerpt::{self, escape};
use crate::text::quantity::{self, MEGABYTE};

/// How a function's driver says that the arguments do not fit.
const ARGUMENT_ERROR_STATUS: i32 = 97;
const ARGUMENT_ERROR: &str = "cannot call the function: ";

impl Referee {
    /// How the run went wrong, if it did.
    pub fn failure(&self, outcome: &Outcome) -> Option<Finding> {
        if outcome.succeeded() {
            return None;
        }
        let stderr = excerpt::last_part(&outcome.stderr);
        Some(match outcome.stop {
            Some(Stop::Memory) => self.over_memory(outcome, &stderr),
            Some(Stop::Output) => self.over_output(outcome),
            Some(Stop::Time) => over_time(outcome),
            Some(Stop::Idle | Stop::Dismissed) => {
                let idle = quantity::time(outcome.idle);
                Finding::new(Verdict::TLE, format!("idle for {idle}: asleep or blocked"))
            }
            None => self.crash(outcome, &stderr),
        })
    }

    /// How a helper ended, for an error's text.
    pub fn describe_exit(&self, outcome: &Outcome) -> String {
        match self.failure(outcome) {
            Some(finding) => finding.reason,
            None => "ended with exit status 0".into(),
        }
    }

    fn over_memory(&self, outcome: &Outcome, stderr: &str) -> Finding {
        let is_stack = outcome.stack > outcome.limits.memory / 2;
        if is_stack || is_segfault(outcome) || self.settings.language.shows("stack", stderr) {
            return Finding::new(Verdict::MLE, format!("stack overflow: {}", self.stack_rule));
        }
        let limit = quantity::size(outcome.limits.memory);
        Finding::new(Verdict::MLE, format!("over the memory limit of {limit}"))
    }

    fn over_output(&self, outcome: &Outcome) -> Finding {
        let limit = outcome.passed_output_limit.unwrap_or(outcome.limits.output);
        let mut reason = format!("over the output limit of {}", units::size_text(limit));
        if limit < OUTPUT_CAP && self.settings.stated.output_limit.is_none() {
            let judge = self.settings.rules.judge;
            reason += &format!(
                "\nthat is the default on {judge}; if the problem allows more, set `output_limit` in the header"
            );
        }
        Finding::new(Verdict::OLE, reason)
    }

    fn crash(&self, outcome: &Outcome, stderr: &str) -> Finding {
        if outcome.status.code() == Some(ARGUMENT_ERROR_STATUS) {
            if let Some(line) = stderr.lines().rev().find(|line| line.starts_with(ARGUMENT_ERROR)) {
                return argument_error(line);
            }
        }
        if self.settings.language.shows("stack", stderr) {
            return Finding::new(Verdict::RE, format!("stack overflow: {}", self.stack_rule));
        }
        if self.settings.language.shows("memory", stderr) {
            let limit = quantity::size(outcome.limits.memory);
            let reason = format!("asked for more memory than it could get; the limit is {limit}");
            return Finding::new(Verdict::MLE, reason);
        }
        if let Some(found) = self.settings.language.find("uncaught", stderr) {
            let line = found.rest.lines().next().unwrap_or("");
            return Finding::new(Verdict::RE, escape(line.as_bytes()));
        }
        let reason = match platform::fatal_signal(outcome.status) {
            Some(name) if is_segfault(outcome) => {
                format!("ended by {name}: a bad access, or a full stack; {}", self.stack_rule)
            }
            Some(name) => format!("ended by {name}"),
            None => format!("ended with exit status {}", outcome.status.code().unwrap_or(0)),
        };
        Finding::new(Verdict::RE, reason)
    }
}

fn argument_error(line: &str) -> Finding {
    let mut reason = escape(line.as_bytes());
    if line.contains(": expected ") && line.contains(", found ") {
        reason += "\ncorrect the parameter's type or the case, whose arguments must be in the \
            function's order: a statement's table may have another";
    } else if line.contains(", but the case has ") {
        reason += "\nextra or hidden arguments are not supported: if the case is right, give the \
            file a `main` that reads a case and calls the function";
    }
    Finding::new(Verdict::JE, reason)
}

fn over_time(outcome: &Outcome) -> Finding {
    let mut reason = format!("over the time limit of {}", quantity::time(outcome.limits.time));
    if outcome.printed > MEGABYTE / 4 {
        reason += &format!(", after printing {}", quantity::size(outcome.printed));
    }
    Finding::new(Verdict::TLE, reason)
}

fn is_segfault(outcome: &Outcome) -> bool {
    platform::fatal_signal(outcome.status).is_some_and(|name| name.contains("SIGSEGV"))
}
