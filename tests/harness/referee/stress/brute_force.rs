//! Asks the brute force for an answer: quickly in a search, and with checks before one is stored.

use super::trials::Trials;
use crate::judge::fault;
use crate::judge::late_build;
use crate::judge::program::{Case, Delivery};
use crate::judge::result::{CaseResult, Verdict};
use crate::judge::verdict::find_program;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::settings::language::Language;
use crate::text::record::Record;
use crate::text::{files, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The checked build gets this multiple of the time that the usual one took, and the spare time.
const TIME_MULTIPLE: u32 = 30;
const SPARE_TIME: Duration = Duration::from_secs(5);
const MEMORY_MULTIPLE: u64 = 4;

#[derive(Clone)]
pub struct BruteForce {
    program: PathBuf,
    source: String,
    is_function: bool,
}

/// What its usual build gave.
pub struct Reply {
    pub answer: PathBuf,
    time: Duration,
}

impl BruteForce {
    pub fn find(folder: &Path) -> Option<Self> {
        let settings = Record::read(&folder.join("brute.settings")).unwrap_or_default();
        Some(Self {
            program: find_program(folder, "brute")?,
            source: fs::read_to_string(folder.join("brute.source")).unwrap_or_default(),
            is_function: settings.has_key("convention"),
        })
    }

    /// Its language, if that has a checked build.
    fn checked_language(&self) -> Option<Language> {
        let language = Language::of(Path::new(&self.source)).ok()?;
        language.facts.has("checked", "yes").then_some(language)
    }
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
        brute: &BruteForce,
        reply: &Reply,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<()> {
        let Some(language) = brute.checked_language() else { return Ok(()) };
        let output = self.run_checked_build(brute, &language, reply.time, case, scratch)?;
        if self.agrees(&output, &reply.answer, case, scratch)? {
            return Ok(());
        }
        let causes = language.facts.first("usual_causes");
        let cause = format!("the checked build of {} gives another answer", brute.source);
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
        let mut result = CaseResult { verdict: Verdict::AC, ..CaseResult::default() };
        self.referee.check_or_compare(&answered, output, scratch, &mut result)?;
        Ok(!result.verdict.is_failure())
    }

    pub fn run_usual_build(
        &self,
        brute: &BruteForce,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<Reply> {
        let answer = scratch.file("brute.out");
        let mut job = Job::new(&brute.program, scratch, "brute", self.helper_limits);
        job.stdout = Some(answer.clone());
        let outcome = self.deliver(brute, job, case, scratch)?;
        self.require_success("brute force", &outcome)?;
        Ok(Reply { answer, time: outcome.cpu })
    }

    fn run_checked_build(
        &self,
        brute: &BruteForce,
        language: &Language,
        usual_time: Duration,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<PathBuf> {
        let program = late_build::program(&self.referee.folder, "checked_brute")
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

        let report = fault::Report::take(&outcome, scratch, language, &brute.source);
        if outcome.succeeded() {
            return Ok(output);
        }
        if let Some(fault) = report.fault() {
            return Err(format!("the brute force failed: {}", fault.describe(language)).into());
        }
        self.require_success("brute force's checked build", &outcome)?;
        Ok(output)
    }

    fn deliver(
        &self,
        brute: &BruteForce,
        job: Job,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<Outcome> {
        let files = &self.referee.settings.stated.files;
        let delivery = Delivery { is_function: brute.is_function, files, offers_both: true };
        let _turn = self.referee.take_turn()?;
        delivery.run(job, case, scratch)
    }
}
