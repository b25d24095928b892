//! The verdict on one input. `make test` and `make stress` both end here.

use super::attachment::{Attachment, AttachmentKind};
use super::attempt::Attempt;
use super::no_answer;
use super::program::Case;
use super::referee::{Build, Referee};
use super::result::{CaseResult, Verdict};
use crate::run::platform;
use crate::run::process::Outcome;
use crate::run::scratch::Scratch;
use crate::text::{files, quantity, Result};
use std::sync::atomic::Ordering;

impl Referee {
    /// `scratch` must outlive the result, whose attachments are there.
    pub fn judge(&self, case: &Case, scratch: &Scratch) -> Result<CaseResult> {
        let shared = self.share_cores();
        let result = self.judge_once(case, scratch)?;
        drop(shared);
        let Some(cpu_lock) = &self.cpu_lock else { return Ok(result) };
        let is_confirmed =
            || self.has_confirmed_tle.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed));
        if result.verdict != Verdict::TLE || is_confirmed() {
            return Ok(result);
        }
        // Neighbours can slow a program down, so a TLE must happen alone too.
        let _alone = cpu_lock.take_alone();
        if is_confirmed() {
            return Ok(result);
        }
        let result = self.judge_once(case, scratch)?;
        if let (Verdict::TLE, Some(flag)) = (result.verdict, &self.has_confirmed_tle) {
            flag.store(true, Ordering::Relaxed);
        }
        Ok(result)
    }

    fn judge_once(&self, case: &Case, scratch: &Scratch) -> Result<CaseResult> {
        let mut job = self.solution_job(scratch, self.settings.limits)?;
        if self.shows_memory {
            platform::start_by_fork(&mut job.command);
        }
        let Attempt { outcome, mut finding, .. } = self.attempt(job, case, scratch)?;
        let mut result = CaseResult {
            cpu: outcome.cpu,
            peak: outcome.peak,
            was_stopped: outcome.stop.is_some(),
            ..CaseResult::accepted()
        };
        if self.interactor.is_some() && no_answer::was_empty_answer_read(scratch) {
            finding = self.question_interactor(finding, case, scratch, &mut result)?;
        }
        match finding {
            Some(finding) => result.decide(finding),
            None => self.examine_output(Build::Judge, case, scratch, &mut result)?,
        }
        let has_ended_by_itself =
            matches!(result.verdict, Verdict::AC | Verdict::LOOK | Verdict::WA | Verdict::RE);
        if self.settings.is_checked && has_ended_by_itself {
            self.run_checked_build(case, scratch, &mut result)?;
        }
        if result.verdict.is_failure() {
            self.note_what_differs_here(&mut result);
        } else {
            self.note_near_limits(&outcome, &mut result);
        }
        if result.verdict != Verdict::AC || self.shows_all {
            self.attach_input_and_output(case, scratch, &outcome, &mut result);
        }
        if outcome.stderr.exists() {
            result.attachments.push(Attachment::File(AttachmentKind::Stderr, outcome.stderr));
        }
        Ok(result)
    }

    /// What the build has said of how this machine differs from a judge.
    fn note_what_differs_here(&self, result: &mut CaseResult) {
        if let Some(solution) = &self.solution {
            result.notes.extend(solution.remarks("if_failed:").map(String::from));
        }
    }

    fn note_near_limits(&self, outcome: &Outcome, result: &mut CaseResult) {
        let limits = self.settings.limits;
        if outcome.cpu > limits.time / 2 {
            result.notes.push(format!("near the time limit of {}", quantity::time(limits.time)));
        }
        if outcome.peak > limits.memory / 4 * 3 {
            let limit = quantity::size(limits.memory);
            result.notes.push(format!("near the memory limit of {limit}"));
        }
        if outcome.idle > limits.time / 2 {
            let idle = quantity::time(outcome.idle);
            result.notes.push(format!("also idle for {idle}, which some judges count"));
        }
    }

    fn attach_input_and_output(
        &self,
        case: &Case,
        scratch: &Scratch,
        outcome: &Outcome,
        result: &mut CaseResult,
    ) {
        let output = Build::Judge.output(scratch);
        let has_difference = result.attachments.iter().any(Attachment::is_difference);
        let crashed_silently = !outcome.succeeded() && files::size(&output) == 0;
        result.attachments.insert(0, Attachment::of(AttachmentKind::Input, &case.input));
        if self.interactor.is_some() {
            result.attachments.push(Attachment::File(AttachmentKind::Transcript, output));
        } else if self.shows_all || !has_difference && !crashed_silently {
            result.attachments.push(Attachment::File(AttachmentKind::Output, output));
        }
    }
}
