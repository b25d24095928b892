//! The testlib and Kattis protocols: how a checker or an interactor is called, and what its exit means.

use crate::excerpt;
use crate::process::{self, Job, Outcome};
use crate::scratch::working_file;
use crate::settings::{Protocol, Settings};
use crate::Result;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// One call of a checker or an interactor.
pub struct Jury {
    role: &'static str,
    protocol: Protocol,
    feedback: PathBuf,
    pub job: Job,
}

impl Jury {
    pub fn new(role: &'static str, settings: &Settings, folder: &Path) -> Self {
        let job = Job::new(folder, role, settings.helper_limits());
        Self { role, protocol: settings.protocol, feedback: working_file(folder, role), job }
    }

    /// `output` is the solution's for a checker, and the RESULT file for an interactor.
    pub fn command(&self, program: &Path, [input, output, answer]: [&Path; 3]) -> Result<Command> {
        // An input that is judged again must not inherit a message.
        _ = fs::remove_dir_all(&self.feedback);
        fs::create_dir(&self.feedback)?;
        let mut command = process::command(program, &self.feedback);
        let mut with_slash = OsString::from(&self.feedback);
        with_slash.push("/");
        match self.protocol {
            Protocol::Testlib => command.args([input, output, answer]),
            Protocol::Kattis => command.args([input, answer]).arg(with_slash),
        };
        Ok(command)
    }

    /// Runs a checker. Gives its reason if it rejects the output.
    pub fn check(&self, program: &Path, files: [&Path; 3]) -> Result<Option<String>> {
        let stdin = (self.protocol == Protocol::Kattis).then_some(files[1]);
        self.rejection(&self.job.run(&mut self.command(program, files)?, stdin)?, false)
    }

    pub fn accepts(&self, outcome: &Outcome) -> bool {
        outcome.status.code() == Some(if self.protocol == Protocol::Kattis { 42 } else { 0 })
    }

    /// The reason for a rejection, if it was one. Any exit outside the protocol is an error.
    pub fn rejection(&self, outcome: &Outcome, solution_crashed: bool) -> Result<Option<String>> {
        if outcome.stop.is_none() && self.accepts(outcome) {
            return Ok(None);
        }
        let (role, stderr) = (self.role, excerpt::ending(&self.job.stderr));
        let mut message = excerpt::head(&self.feedback.join("judgemessage.txt"), 3);
        if message.is_empty() {
            message = excerpt::tail(&self.job.stderr, 3);
        }
        // Python and shells exit with 1 or 2 when they break, which testlib would take for a rejection.
        let has_traceback = stderr.lines().any(|line| line.starts_with("  File \""));
        let has_syntax_error = stderr.contains(": syntax error near") || stderr.contains(": Syntax error: ");
        let met_the_end = solution_crashed || (outcome.job.interactive && stderr.contains("\nEOFError"));
        let broke = (has_traceback && !met_the_end) || has_syntax_error;
        match (outcome.stop, self.protocol, outcome.status.code()) {
            (None, Protocol::Testlib, Some(1 | 2)) | (None, Protocol::Kattis, Some(43)) if !broke => Ok(Some(format!(
                "the {role} rejects the output{}{message}",
                if message.is_empty() { "" } else { ": " }
            ))),
            (_, _, code) => {
                let cause = outcome.failure().map_or("ended with exit status 0".into(), |(_, cause)| cause);
                let hint = match code {
                    Some(0) => "; under `protocol: kattis` it must exit with 42 or 43",
                    Some(42 | 43) => "; if it speaks Kattis's protocol, set `protocol: kattis`",
                    _ => "",
                };
                Err(format!("the {role} failed: {cause}{hint}\n{message}").into())
            }
        }
    }
}
