//! Asks the brute force for an answer: quickly in a search, and with checks before one is stored.

use super::trials::Trials;
use crate::build::order::BuildKind;
use crate::build::program::Program;
use crate::build::programs::Helper;
use crate::judge::fault::FaultReport;
use crate::judge::program::{Case, Delivery};
use crate::judge::result::CaseResult;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::text::{files, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The checked build gets this multiple of the time that the usual one took, and the spare time.
const TIME_MULTIPLE: u32 = 30;
const SPARE_TIME: Duration = Duration::from_secs(5);
const MEMORY_MULTIPLE: u64 = 4;

/// What the brute force's usual build gave.
pub struct Reply {
    pub answer: PathBuf,
    time: Duration,
}

impl Trials {
    /// The file that holds its answer, if there is a brute force.
    pub fn ask_brute_force(&self, case: &Case, scratch: &Scratch) -> Result<Option<PathBuf>> {
        let Some(brute) = &self.brute else { return Ok(None) };
        Ok(Some(self.run_usual_build(brute, case, scratch)?.answer))
    }

    /// Fails unless its checked build meets no fault, and agrees with the reply.
    pub fn confirm_reply(
        &self,
        brute: &Helper,
        reply: &Reply,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<()> {
        let Some(built) = &brute.built else { return Ok(()) };
        let language = built.order.recipe.language;
        if !language.facts.has("checked", "yes") {
            return Ok(());
        }
        let output = self.run_checked_build(brute, built, reply.time, case, scratch)?;
        if self.agrees(&output, &reply.answer, case, scratch)? {
            return Ok(());
        }
        let causes = language.facts.first("usual_causes");
        let source = built.order.source.display();
        let cause = format!("the checked build of {source} gives another answer");
        Err(format!("the brute force failed: {cause}\nthe usual causes: {causes}").into())
    }

    /// Whether `output` would pass, on this input with this answer.
    pub fn agrees(
        &self,
        output: &Path,
        answer: &Path,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<bool> {
        if files::are_equal(output, answer)? {
            return Ok(true);
        }
        let answered = Case { answer: Some(answer.into()), ..case.clone() };
        let mut result = CaseResult::accepted();
        self.referee.check_or_compare(&answered, output, scratch, &mut result)?;
        Ok(!result.verdict.is_failure())
    }

    pub fn run_usual_build(&self, brute: &Helper, case: &Case, scratch: &Scratch) -> Result<Reply> {
        let answer = scratch.file("brute.out");
        let mut job = Job::new(&brute.path, scratch, "brute", self.helper_limits);
        job.stdout = Some(answer.clone());
        let outcome = self.deliver(brute, job, case, scratch)?;
        self.require_success("brute force", &outcome)?;
        Ok(Reply { answer, time: outcome.cpu })
    }

    fn run_checked_build(
        &self,
        brute: &Helper,
        built: &Program,
        usual_time: Duration,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<PathBuf> {
        let language = built.order.recipe.language;
        let program = built
            .optimised_checks(BuildKind::CheckedHelper)
            .map_err(|cause| format!("the brute force has no checked build: {cause}"))?;
        let mut limits = self.helper_limits;
        limits.time = TIME_MULTIPLE * usual_time + SPARE_TIME;
        limits.memory *= MEMORY_MULTIPLE;
        limits.stack *= MEMORY_MULTIPLE;
        let output = scratch.file("checked_brute.out");
        let mut job = Job::new(&program, scratch, "checked_brute", limits);
        job.stdout = Some(output.clone());
        job.command.envs(language.variables(&["environment", "checking", "tracing", "filling"]));
        let outcome = self.deliver(brute, job, case, scratch)?;

        let source = built.order.source.to_string_lossy();
        let report = FaultReport::take(&outcome, scratch, language, &source);
        if outcome.succeeded() {
            return Ok(output);
        }
        if let Some(fault) = report.fault() {
            return Err(format!("the brute force failed: {}", fault.describe(language)).into());
        }
        self.require_success("brute force's checked build", &outcome)?;
        Ok(output)
    }

    fn deliver(&self, brute: &Helper, job: Job, case: &Case, scratch: &Scratch) -> Result<Outcome> {
        let files = &self.referee.settings.stated.files;
        let is_function =
            brute.built.as_ref().is_some_and(|built| built.order.settings.has_key("convention"));
        let delivery = Delivery { is_function, files, offers_both: true };
        let _shared = self.referee.share_cores();
        delivery.run(job, case, scratch)
    }
}
