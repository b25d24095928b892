//! testlib's and Kattis's ways to call a checker or an interactor, and to read what it decides.

use super::breakdown;
use super::referee::Referee;
use super::result::{Finding, Verdict};
use crate::run::process::{Job, Outcome};
use crate::run::reading;
use crate::run::scratch::Scratch;
use crate::settings::stated::Protocol;
use crate::text::{excerpt, files, Result};
use crate::workspace::helpers::Role;
use std::fs;
use std::path::{Path, PathBuf};

/// The scratch file that is the ANSWER of an input that has none.
pub const NO_ANSWER: &str = "no-answer";

/// One call of a checker or an interactor.
pub struct Call<'a> {
    pub role: Role,
    pub referee: &'a Referee,
    pub scratch: &'a Scratch,
}

pub struct CallPaths<'a> {
    pub input: &'a Path,
    /// The solution's output for a checker, and the RESULT file for an interactor.
    pub output: &'a Path,
    pub answer: Option<&'a Path>,
}

impl Call<'_> {
    fn protocol(&self) -> Protocol {
        self.referee.settings.stated.protocol
    }

    /// The folder that it runs in.
    fn feedback(&self) -> PathBuf {
        self.scratch.file(self.role.noun())
    }

    pub fn job(&self, program: &Path, paths: &CallPaths) -> Result<Job> {
        // An input that is judged again must not inherit a message.
        _ = fs::remove_dir_all(self.feedback());
        files::create_folder(&self.feedback())?;
        let empty = self.scratch.file(NO_ANSWER);
        let answer = paths.answer.unwrap_or(&empty);
        if paths.answer.is_none() {
            files::create(&empty)?;
            reading::mark_unread(&empty)?;
        }
        let limits = self.referee.settings.checker_limits();
        let mut job = Job::new(program, self.scratch, self.role.noun(), limits);
        job.command.current_dir(self.feedback()).arg(paths.input);
        match self.protocol() {
            Protocol::Testlib => job.command.arg(paths.output).arg(answer),
            Protocol::Kattis => job.command.arg(answer).arg(self.feedback().join("")),
        };
        job.command.args(&self.referee.settings.stated.arguments);
        Ok(job)
    }

    /// Runs a checker. It finds nothing if it accepts.
    pub fn check(&self, program: &Path, paths: &CallPaths) -> Result<Option<Finding>> {
        let mut job = self.job(program, paths)?;
        job.stdout = Some(self.stdout());
        let stdin = match self.protocol() {
            Protocol::Testlib => None,
            Protocol::Kattis => Some(paths.output),
        };
        Ok(self.finding(&job.run(stdin)?, false))
    }

    /// Whether it saw nothing wrong, so that the solution may run to its end.
    pub fn is_content(&self, outcome: &Outcome) -> bool {
        match self.finding(outcome, false) {
            Some(finding) => !finding.verdict.is_failure(),
            None => true,
        }
    }

    /// An exit status that the protocol does not have is a JE.
    pub fn finding(&self, outcome: &Outcome, solution_failed: bool) -> Option<Finding> {
        let role = self.role.noun();
        let status = outcome.status.code().filter(|_| outcome.stop.is_none());
        if self.protocol() == Protocol::Kattis && self.feedback().join("nextpass.in").exists() {
            let reason =
                format!("the {role} wrote nextpass.in: multi-pass problems are not supported");
            return Some(Finding::new(Verdict::JE, reason));
        }
        if let Some(points) = status.and_then(|status| self.points(status, outcome)) {
            return Some(Finding::new(Verdict::LOOK, format!("the {role} gives points: {points}")));
        }
        match (self.protocol(), status) {
            (Protocol::Testlib, Some(0)) | (Protocol::Kattis, Some(42)) => None,
            (Protocol::Testlib, Some(1 | 2)) | (Protocol::Kattis, Some(43))
                if !self.broke(outcome, solution_failed) =>
            {
                let message = self.message(outcome);
                let colon = if message.is_empty() { "" } else { ": " };
                let reason = format!("the {role} rejects the output{colon}{message}");
                Some(Finding::new(Verdict::WA, reason))
            }
            _ => Some(self.fault(outcome)),
        }
    }

    /// What it said, if it gave a score in place of a verdict.
    fn points(&self, status: i32, outcome: &Outcome) -> Option<String> {
        if self.protocol() == Protocol::Kattis {
            let score = self.kattis_score().filter(|_| status == 42)?;
            return Some(format!("{score}\n{}", self.message(outcome)));
        }
        // With testlib's `_pc`, the exit status is the score, and may be 0.
        let stderr = excerpt::last_part(&outcome.stderr);
        let is_partial = stderr.lines().any(|line| line.starts_with("partially correct ("));
        if status != 7 && !is_partial {
            return None;
        }
        Some(self.message(outcome).trim_start_matches("points ").into())
    }

    fn kattis_score(&self) -> Option<String> {
        let score = excerpt::message(&self.feedback().join("score.txt"));
        let share = excerpt::message(&self.feedback().join("score_multiplier.txt"));
        if !share.is_empty() {
            return Some(format!("{share} of the full score"));
        }
        Some(score).filter(|score| !score.is_empty())
    }

    fn fault(&self, outcome: &Outcome) -> Finding {
        let hint = match outcome.status.code() {
            Some(0) => "; under `protocol: kattis` it must exit with 42 or 43",
            Some(42 | 43) => "; if it speaks Kattis's protocol, set `protocol: kattis`",
            _ => "",
        };
        let cause = self.referee.describe_exit(outcome);
        let message = self.message(outcome);
        let reason = format!("the {} failed: {cause}{hint}\n{message}", self.role.noun());
        Finding::new(Verdict::JE, reason)
    }

    /// An interactor that only met the end of its input has not broken.
    fn broke(&self, outcome: &Outcome, solution_failed: bool) -> bool {
        let stderr = excerpt::last_part(&outcome.stderr);
        if breakdown::is_shell_fault(&stderr) {
            return true;
        }
        if breakdown::find_uncaught(&stderr).is_none() {
            return false;
        }
        let met_the_end = self.role == Role::Interactor && breakdown::shows_end_of_input(&stderr);
        !solution_failed && !met_the_end
    }

    /// All that it said, wherever it said it.
    fn message(&self, outcome: &Outcome) -> String {
        let mut places = Vec::new();
        for name in ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"] {
            places.push(self.feedback().join(name));
        }
        places.extend([outcome.stderr.clone(), self.stdout()]);
        let mut messages: Vec<String> = places.iter().map(|path| excerpt::message(path)).collect();
        messages.retain(|message| !message.is_empty());
        messages.dedup();
        messages.join("\n")
    }

    fn stdout(&self) -> PathBuf {
        self.scratch.file(&format!("{}.out", self.role.noun()))
    }
}
