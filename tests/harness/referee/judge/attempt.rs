//! Runs one build of the solution on one input, alone or with the interactor.

use super::interact::converse;
use super::program::{name_extra_value, Case, Delivery};
use super::protocol::{Call, CallPaths};
use super::referee::Referee;
use super::result::{Finding, Verdict};
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::text::Result;
use crate::workspace::helpers::Role;
use std::path::Path;

/// How one build's run ended, before its output is looked at.
pub struct Attempt {
    pub outcome: Outcome,
    pub finding: Option<Finding>,
    /// The interactor broke off first, so a later fault of the solution is only a result of that.
    pub was_cut_off: bool,
}

impl Referee {
    pub fn attempt(&self, job: Job, case: &Case, scratch: &Scratch) -> Result<Attempt> {
        if let Some(interactor) = &self.interactor {
            return self.interact(job, interactor, case, scratch);
        }
        let named = &self.settings.stated.files;
        let delivery =
            Delivery { is_function: self.settings.is_function, files: named, offers_both: false };
        let outcome = delivery.run(job, case, scratch)?;
        let mut finding = self.failure(&outcome);
        if let Some(Finding { verdict: Verdict::JE, reason }) = &mut finding {
            if let Some(extra) = name_extra_value(reason, case, scratch) {
                *reason = reason.replacen('\n', &format!("\n{extra}\n"), 1);
            }
        }
        if let Some(name) =
            named.output.as_ref().filter(|name| !scratch.folder.join(name).is_file())
        {
            let reason = format!("it did not write {name}, which `files` names as its output");
            finding.get_or_insert(Finding::new(Verdict::WA, reason));
        }
        Ok(Attempt { outcome, finding, was_cut_off: false })
    }

    fn interact(
        &self,
        job: Job,
        interactor: &Path,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<Attempt> {
        let call = Call { role: Role::Interactor, referee: self, scratch };
        let result = scratch.empty_file("result")?;
        let paths =
            CallPaths { input: &case.input, output: &result, answer: case.answer.as_deref() };
        let transcript = job.stdout.clone().ok_or("a conversation needs a transcript")?;
        let conversation = converse(job, call.job(interactor, &paths)?, &call, &transcript)?;
        let finding = conversation.finding(&call);
        let verdict = finding.as_ref().map(|finding| finding.verdict);
        let was_cut_off = conversation.interactor_ended_first
            && matches!(verdict, Some(Verdict::WA | Verdict::JE));
        Ok(Attempt { outcome: conversation.solution, finding, was_cut_off })
    }
}
