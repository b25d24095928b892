//! Runs a case on the checked build, whose faults and whose output both count.

use super::attachment::Attachment;
use super::fault::{FaultReport, RuntimeFault};
use super::program::Case;
use super::referee::{Build, Referee};
use super::result::{CaseResult, Finding, Verdict};
use crate::build::order::BuildKind;
use crate::run::platform;
use crate::run::process::Job;
use crate::run::scratch::Scratch;
use crate::run::watchdog::Limits;
use crate::settings::Settings;
use crate::text::quantity::MEGABYTE;
use crate::text::{files, Result};
use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::Duration;

/// A case that needs more is worth the wait for the optimised build.
const QUICK_TIME: Duration = Duration::from_secs(2);
/// The optimised build gets these multiples of the limits.
const TIME_MULTIPLE: u32 = 10;
const MEMORY_MULTIPLE: u64 = 4;
/// Sanitizers keep freed memory for a while.
const SANITIZERS_SHARE: u64 = 512 * MEGABYTE;

/// What came of one run of a checked build.
enum Check {
    NothingFound,
    Fault(RuntimeFault),
    /// It has no fault to name, and does not pass.
    Fails(CaseResult),
    /// It could not run to its end, for this reason.
    Unfinished(String),
    /// It was not run, for this reason.
    Missing(String),
}

impl Referee {
    /// `result` is that of the judge's build.
    pub fn run_checked_build(
        &self,
        case: &Case,
        scratch: &Scratch,
        result: &mut CaseResult,
    ) -> Result<()> {
        let has_passed = !result.verdict.is_failure();
        let check = self.check_to_the_end(case, scratch, has_passed)?;
        if has_passed {
            self.confirm_pass(check, result);
            return Ok(());
        }
        self.explain_failure(check, scratch, result)
    }

    /// A pass becomes an RE if this build does not pass too, and a LOOK if it does not finish.
    fn confirm_pass(&self, check: Check, result: &mut CaseResult) {
        match check {
            Check::NothingFound => {}
            Check::Fault(fault) => {
                let reason = fault.describe(self.settings.language);
                let remark = "the judge's build skips this check, and carries on";
                result.decide(Finding::new(Verdict::RE, format!("{reason}\n{remark}")));
            }
            Check::Fails(failure) => self.depends_on_the_build(failure, result),
            Check::Unfinished(cause) => {
                let causes = self.settings.language.facts.first("unfinished_causes");
                result.notes.push(format!("the usual causes: {causes}"));
                self.leave_unconfirmed(&cause, result);
            }
            Check::Missing(cause) => self.leave_unconfirmed(&cause, result),
        }
    }

    fn leave_unconfirmed(&self, cause: &str, result: &mut CaseResult) {
        self.has_unchecked_pass.store(true, Ordering::Relaxed);
        result.decide(Finding::new(Verdict::LOOK, not_ruled_out(cause)));
    }

    /// A WA or a crash stays, as on the judge, and gains its cause.
    fn explain_failure(
        &self,
        check: Check,
        scratch: &Scratch,
        result: &mut CaseResult,
    ) -> Result<()> {
        match check {
            Check::Fault(fault) => result.notes.push(fault.describe(self.settings.language)),
            _ if result.verdict == Verdict::RE => {}
            Check::Unfinished(cause) | Check::Missing(cause) => {
                result.notes.push(not_ruled_out(&cause))
            }
            Check::NothingFound | Check::Fails(_) => {
                if self.interactor.is_none() && !self.prints_the_same(scratch)? {
                    let note = "the checked build prints something else, so the answer depends on the build";
                    result.notes.push(note.into());
                }
            }
        }
        Ok(())
    }

    fn check_to_the_end(&self, case: &Case, scratch: &Scratch, has_passed: bool) -> Result<Check> {
        if self.may_give_up_checks && self.has_unchecked_pass.load(Ordering::Relaxed) {
            return Ok(Check::Missing("it did not finish on an earlier input".into()));
        }
        if let Some(program) = &self.quick_checked_build {
            let check = self.check(self.quick_job(program, scratch), case, scratch, has_passed)?;
            if !matches!(check, Check::Unfinished(_)) {
                return Ok(check);
            }
        }
        let program = match self.built_solution()?.optimised_checks(BuildKind::CheckedFast) {
            Ok(program) => program,
            Err(cause) if platform::interrupted() => return Err(cause),
            Err(cause) => return Ok(Check::Missing(cause.to_string())),
        };
        self.check(self.optimised_job(&program, scratch), case, scratch, has_passed)
    }

    fn quick_job(&self, program: &Path, scratch: &Scratch) -> Job {
        let limits = Limits {
            time: self.longest_check.min(QUICK_TIME),
            memory: 3 * self.settings.limits.memory + SANITIZERS_SHARE,
            allowance: 0,
            stack: self.settings.roomy_stack(),
            output: self.settings.limits.output,
        };
        let mut job = Job::new(program, scratch, Build::Checked.role(), limits);
        // It slows down every large allocation, and safe code cannot see it.
        if self.settings.has_unsafe_code {
            job.command.envs(self.settings.language.variables(&["filling"]));
        }
        job
    }

    fn optimised_job(&self, program: &Path, scratch: &Scratch) -> Job {
        let limits = Limits {
            time: self.longest_check.min(TIME_MULTIPLE * self.settings.limits.time),
            memory: MEMORY_MULTIPLE * self.settings.limits.memory + SANITIZERS_SHARE,
            allowance: 0,
            stack: MEMORY_MULTIPLE * self.settings.roomy_stack(),
            output: self.settings.limits.output,
        };
        Job::new(program, scratch, Build::Checked.role(), limits)
    }

    /// Its output is judged only if the judge's build `has_passed`.
    fn check(
        &self,
        mut job: Job,
        case: &Case,
        scratch: &Scratch,
        has_passed: bool,
    ) -> Result<Check> {
        let mut keys = vec!["environment", "checking"];
        if self.traces {
            keys.push("tracing");
        }
        job.command.envs(self.settings.language.variables(&keys));
        job.stdout = Some(Build::Checked.output(scratch));
        let attempt = self.attempt(job, case, scratch)?;
        let Settings { language, source, .. } = &self.settings;
        let report = FaultReport::take(&attempt.outcome, scratch, language, source);

        let mut result = CaseResult::accepted();
        if let Some(finding) = attempt.finding {
            result.decide(finding);
        } else if has_passed && !self.prints_the_same(scratch)? {
            self.examine_output(Build::Checked, case, scratch, &mut result)?;
        }
        let is_failure = result.verdict.is_failure();
        // A panic that was caught is no fault, unless the answer suffers.
        if has_passed && !is_failure {
            return Ok(Check::NothingFound);
        }
        if attempt.was_cut_off {
            return Ok(Check::Fails(result));
        }
        if let Some(excuse) = report.excuse() {
            return Ok(Check::Unfinished(excuse));
        }
        if let Some(fault) = report.fault() {
            return Ok(Check::Fault(fault));
        }
        if attempt.outcome.stop.is_some() {
            return Ok(Check::Unfinished(result.reason().into()));
        }
        Ok(if is_failure { Check::Fails(result) } else { Check::NothingFound })
    }

    /// If both builds print the same, a checker need not be asked twice. Equal transcripts are not
    /// enough, since an interactor writes a RESULT too.
    fn prints_the_same(&self, scratch: &Scratch) -> Result<bool> {
        if self.interactor.is_some() {
            return Ok(false);
        }
        files::are_equal(&Build::Judge.output(scratch), &Build::Checked.output(scratch))
    }

    fn depends_on_the_build(&self, failure: CaseResult, result: &mut CaseResult) {
        let lines = [
            "the answer depends on the build: the judge's passes, and the checked one does not",
            &format!("in the checked build: {}", failure.reason()),
            &format!("the usual causes: {}", self.settings.language.facts.first("usual_causes")),
            "if the solution watches the clock, add `checked: no` to its header",
        ];
        result.decide(Finding::new(Verdict::RE, lines.join("\n")));
        let differences = failure.attachments.into_iter().filter(Attachment::is_difference);
        result.attachments.extend(differences);
    }
}

fn not_ruled_out(cause: &str) -> String {
    format!("the checked build was stopped, so overflow is not ruled out: {cause}")
}
