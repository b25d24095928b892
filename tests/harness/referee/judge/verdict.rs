//! The verdict on one input. `make test` and `make stress` both end here.

use super::attachment::{Attachment, Kind};
use super::interact::converse;
use super::no_answer;
use super::program::{name_extra_value, Case, Delivery};
use super::protocol::{Call, CallPaths, Role};
use super::result::{CaseResult, Finding, Verdict};
use crate::run::platform::{self, Lock};
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::run::turns;
use crate::run::watchdog::Limits;
use crate::settings::language::Language;
use crate::settings::stated::Method;
use crate::settings::Settings;
use crate::text::compare::Rule;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{files, quantity, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Referee {
    pub settings: Settings,
    /// It has the settings record, and the programs under the names of their roles.
    pub folder: PathBuf,
    /// The sentence that says how far the stack may grow, and why.
    pub stack_rule: String,
    /// A table can be made with no solution.
    pub solution: Option<PathBuf>,
    pub quick_checked_build: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    /// The folder in which to take turns, when other cases run at the same time.
    pub turns: Option<PathBuf>,
    /// A file whose presence says that a TLE was confirmed, so that later ones stand.
    pub confirmed_tle: Option<PathBuf>,
    /// Whether to follow a fault inside a library back to the solution's line, which is slow.
    pub traces: bool,
    /// For an output that cannot be judged for lack of an answer. It is AC only where a run is about
    /// time and memory, as at `SIZE=max`.
    pub verdict_without_answer: Verdict,
    /// Whether to leave the checked build out, once it has not finished. A search cannot wait for it.
    pub may_give_up_checks: bool,
    /// Whether the input and the output are shown even where they explain nothing.
    shows_all: bool,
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
    pub fn new(options: &Options, folder: &Path) -> Result<Self> {
        let settings = Settings::new(&Record::read(&folder.join("settings"))?)?;
        platform::catch_interrupts();
        platform::prepare_for_children(settings.roomy_stack());
        // A helper may be in another language than the solution.
        for language in Language::every() {
            for (name, value) in language.variables(&["environment"]) {
                std::env::set_var(name, value);
            }
        }
        Ok(Self {
            stack_rule: stack_rule(&settings),
            settings,
            folder: folder.into(),
            solution: find_program(folder, "solution"),
            quick_checked_build: find_program(folder, "checked"),
            checker: find_program(folder, "check"),
            interactor: find_program(folder, "interact"),
            turns: (options.parse("jobs").unwrap_or(1) > 1).then(|| folder.into()),
            confirmed_tle: None,
            traces: true,
            verdict_without_answer: Verdict::JE,
            may_give_up_checks: false,
            shows_all: options.text("show") == Some("all"),
        })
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
    pub fn take_turn(&self) -> Result<Option<File>> {
        self.turns.as_ref().map(|folder| turns::take(folder, Lock::Shared)).transpose()
    }

    /// `scratch` must outlive the result, whose attachments are there.
    pub fn judge(&self, case: &Case, scratch: &Scratch) -> Result<CaseResult> {
        let turn = self.take_turn()?;
        let result = self.judge_once(case, scratch)?;
        drop(turn);
        let Some(folder) = &self.turns else { return Ok(result) };
        let is_confirmed = || self.confirmed_tle.as_deref().is_some_and(Path::exists);
        if result.verdict != Verdict::TLE || is_confirmed() {
            return Ok(result);
        }
        // Neighbours can slow a program down, so a TLE must happen alone too.
        let _alone = turns::take(folder, Lock::Exclusive)?;
        if is_confirmed() {
            return Ok(result);
        }
        let result = self.judge_once(case, scratch)?;
        if let (Verdict::TLE, Some(marker)) = (result.verdict, &self.confirmed_tle) {
            files::create(marker)?;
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

    pub fn solution_job(&self, scratch: &Scratch, limits: Limits) -> Result<Job> {
        let solution = self.solution.as_deref().ok_or("the solution was not built")?;
        let mut job = Job::new(solution, scratch, Build::Judge.role(), limits);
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
        let remarks = Record::read(&self.folder.join("solution.remarks")).unwrap_or_default();
        result.notes.extend(remarks.all("if_failed:").map(String::from));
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

/// A helper that is already executable is linked to, so that it runs beside its own files.
pub fn find_program(folder: &Path, role: &str) -> Option<PathBuf> {
    let path = std::env::current_dir().ok()?.join(folder).join(role);
    files::is_present(&path).then(|| path.read_link().unwrap_or(path))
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
