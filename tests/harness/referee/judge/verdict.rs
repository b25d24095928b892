//! The verdict on one input. `make test` and `make stress` both end here.

use super::attachment::{Attachment, Kind};
use super::interact::converse;
use super::no_answer;
use super::program::{name_extra_value, Case, Delivery};
use super::protocol::{Call, CallPaths, Role};
use super::result::{CaseResult, Finding, Verdict};
use crate::build::program::Program;
use crate::build::programs::Programs;
use crate::format::Format;
use crate::run::cpu_lock::CpuLock;
use crate::run::platform;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::run::watchdog::Limits;
use crate::settings::language::Language;
use crate::settings::stated::Method;
use crate::settings::Settings;
use crate::text::compare::Rule;
use crate::text::{files, quantity, Result};
use crate::workspace::helpers::Role as HelperRole;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once, RwLockReadGuard};

#[derive(Clone)]
pub struct Referee {
    pub settings: Settings,
    /// Where the scratch folders of its inputs go.
    pub folder: PathBuf,
    /// The sentence that says how far the stack may grow, and why.
    pub stack_rule: String,
    /// A table can be made with no solution.
    pub solution: Option<Arc<Program>>,
    pub quick_checked_build: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub format: Option<Arc<Format>>,
    /// There is one while other cases run at the same time.
    pub cpu_lock: Option<Arc<CpuLock>>,
    /// Once a TLE was confirmed, later ones stand. Without this, each is confirmed.
    pub has_confirmed_tle: Option<Arc<AtomicBool>>,
    /// It is set once a pass could not be confirmed. `make paste` warns of that.
    pub has_unchecked_pass: Arc<AtomicBool>,
    /// Whether the statement seemed to allow several answers.
    pub may_have_several_answers: bool,
    /// Whether to follow a fault inside a library back to the solution's line, which is slow.
    pub traces: bool,
    /// For an output that cannot be judged for lack of an answer. It is AC only where a run is about
    /// time and memory, as at `SIZE=max`.
    pub verdict_without_answer: Verdict,
    /// Whether to leave the checked build out, once it has not finished. A search cannot wait for it.
    pub may_give_up_checks: bool,
    /// Whether the input and the output are shown even where they explain nothing.
    pub shows_all: bool,
}

/// Which of the solution's builds a run is of.
#[derive(Clone, Copy)]
pub enum Build {
    Judge,
    Checked,
}

impl Build {
    pub fn role(self) -> &'static str {
        match self {
            Build::Judge => "solution",
            Build::Checked => "checked",
        }
    }

    /// What it printed, or the transcript of its conversation.
    pub fn output(self, scratch: &Scratch) -> PathBuf {
        scratch.file(&format!("{}.out", self.role()))
    }
}

/// How one build's run ended, before its output is looked at.
pub struct Attempt {
    pub outcome: Outcome,
    pub finding: Option<Finding>,
    /// The interactor broke off first, so a fault after that is only its echo.
    pub was_cut_off: bool,
}

impl Referee {
    /// It sets the stack and the environment that this process's programs inherit.
    pub fn new(settings: Settings, programs: &Programs, folder: &Path) -> Self {
        platform::prepare_for_children(settings.roomy_stack());
        set_every_languages_environment();
        Self {
            stack_rule: stack_rule(&settings),
            settings,
            folder: folder.into(),
            solution: programs.solution.clone(),
            quick_checked_build: programs.checked.as_ref().map(|program| program.path.clone()),
            checker: programs.helper_path(HelperRole::Checker),
            interactor: programs.helper_path(HelperRole::Interactor),
            format: None,
            cpu_lock: None,
            has_confirmed_tle: None,
            has_unchecked_pass: Arc::default(),
            may_have_several_answers: false,
            traces: true,
            verdict_without_answer: Verdict::JE,
            may_give_up_checks: false,
            shows_all: false,
        }
    }

    /// For judging this many inputs at once.
    pub fn with_jobs(&self, jobs: usize) -> Self {
        Self { cpu_lock: (jobs > 1).then(Arc::default), ..self.clone() }
    }

    /// Whether a checker or an interactor decides, so that a case needs no answer.
    pub fn is_judged_by_helper(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some()
    }

    /// Whether every byte of whitespace counts. Then an answer is taken as it was saved.
    pub fn compares_whitespace(&self) -> bool {
        let is_exact = self.settings.compare.method == Method::Text(Rule::Exact)
            || self.settings.kattis_flags.space_change_sensitive;
        is_exact && !self.is_judged_by_helper()
    }

    /// Hold it while a program runs.
    pub fn share_cores(&self) -> Option<RwLockReadGuard<'_, ()>> {
        self.cpu_lock.as_ref().map(|lock| lock.share())
    }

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
        let job = self.solution_job(scratch, self.settings.limits)?;
        let Attempt { outcome, mut finding, .. } = self.attempt(job, case, scratch)?;
        let mut result = CaseResult {
            verdict: Verdict::AC,
            cpu: outcome.cpu,
            peak: outcome.peak,
            was_stopped: outcome.stop.is_some(),
            ..CaseResult::default()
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
            result.attachments.push(Attachment::File(Kind::Stderr, outcome.stderr));
        }
        Ok(result)
    }

    pub fn built_solution(&self) -> Result<&Program> {
        Ok(self.solution.as_deref().ok_or("the solution was not built")?)
    }

    pub fn solution_job(&self, scratch: &Scratch, limits: Limits) -> Result<Job> {
        let mut job = Job::new(&self.built_solution()?.path, scratch, Build::Judge.role(), limits);
        job.stdout = Some(Build::Judge.output(scratch));
        Ok(job)
    }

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
        let is_difference = |shown: &Attachment| matches!(shown, Attachment::Difference(..));
        let has_difference = result.attachments.iter().any(is_difference);
        let crashed_silently = !outcome.succeeded() && files::size(&output) == 0;
        result.attachments.insert(0, Attachment::of(Kind::Input, &case.input));
        if self.interactor.is_some() {
            result.attachments.push(Attachment::File(Kind::Transcript, output));
        } else if self.shows_all || !has_difference && !crashed_silently {
            result.attachments.push(Attachment::File(Kind::Output, output));
        }
    }
}

/// A helper may be in another language than the solution.
fn set_every_languages_environment() {
    static DONE: Once = Once::new();
    DONE.call_once(|| {
        for language in Language::all() {
            for (name, value) in language.variables(&["environment"]) {
                std::env::set_var(name, value);
            }
        }
    });
}

fn stack_rule(settings: &Settings) -> String {
    let wanted = settings.limits.stack;
    let size = quantity::size(wanted.min(platform::largest_stack()));
    if platform::largest_stack() < wanted {
        format!("this machine caps the stack at {size}, and a judge may allow more")
    } else if wanted >= settings.limits.memory {
        format!("the stack may grow to the memory limit, {size}")
    } else if settings.stated.stack.is_some() {
        format!("the header's `stack` is {size}")
    } else {
        format!("the stack on {} is {size}", settings.rules.judge)
    }
}
