//! The verdict on one input. `make test` and `make stress` both end here.

use super::exhibit::{Exhibit, Kind};
use super::failure::Runtime;
use super::interact::converse;
use super::language::Language;
use super::options::Options;
use super::program::{Case, Delivery};
use super::protocol::{Call, CallFiles, Role};
use super::record::{Finding, Ruling, Verdict};
use super::settings::Settings;
use crate::run::platform;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::run::turns::{Turn, Turns};
use crate::text::quantity;
use crate::text::{files, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Referee {
    pub settings: Settings,
    pub runtime: Runtime,
    pub source: String,
    /// A table can be made with no solution.
    pub solution: Option<PathBuf>,
    pub checked_build: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    /// Present when other cases run at the same time.
    pub turns: Option<Turns>,
    /// A file whose presence says that a TLE was confirmed, so that later ones stand.
    confirmed_tle: Option<PathBuf>,
    /// Whether to follow a fault inside a library back to the solution's line, which is slow.
    pub traces: bool,
    /// Whether the input and the output are shown even where they explain nothing.
    shows_all: bool,
}

/// How one build's run ended, before its output is looked at.
pub struct Attempt {
    pub outcome: Outcome,
    pub finding: Option<Finding>,
    /// The interactor broke off first, so a fault after that is only its echo.
    pub was_cut_off: bool,
}

impl Referee {
    pub fn new(options: &Options) -> Result<Self> {
        let language = Language::read(&options.path("language")?)?;
        let settings = Settings::read(options, &language)?;
        platform::catch_interrupts();
        let granted_stack = platform::prepare_for_children(settings.stack);
        for (name, value) in language.variables("environment") {
            std::env::set_var(name, value);
        }
        Ok(Self {
            runtime: Runtime { language, stack_rule: stack_rule(&settings, granted_stack) },
            settings,
            source: options.path("source")?.display().to_string(),
            solution: options.absolute("solution"),
            checked_build: options.absolute("checked_build"),
            checker: options.absolute("checker"),
            interactor: options.absolute("interactor"),
            turns: options.absolute("turns").map(|folder| Turns::new(&folder)),
            confirmed_tle: options.absolute("confirmed_tle"),
            traces: true,
            shows_all: options.text("show") == Some("all"),
        })
    }

    /// Whether a checker or an interactor decides, so that a case needs no answer.
    pub fn is_judged_by_helper(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some()
    }

    /// Hold it while a program runs.
    pub fn take_turn(&self) -> Result<Option<Turn>> {
        self.turns.as_ref().map(Turns::beside_others).transpose()
    }

    /// `scratch` must outlive the ruling, whose exhibits are there.
    pub fn rule(&self, case: &Case, scratch: &Scratch) -> Result<Ruling> {
        let turn = self.take_turn()?;
        let ruling = self.rule_once(case, scratch)?;
        drop(turn);
        let Some(turns) = &self.turns else { return Ok(ruling) };
        let is_confirmed = || self.confirmed_tle.as_deref().is_some_and(Path::exists);
        if ruling.verdict != Verdict::TLE || is_confirmed() {
            return Ok(ruling);
        }
        // Neighbours can slow a program down, so a TLE must happen alone too.
        let _alone = turns.alone()?;
        if is_confirmed() {
            return Ok(ruling);
        }
        let ruling = self.rule_once(case, scratch)?;
        if let (Verdict::TLE, Some(marker)) = (ruling.verdict, &self.confirmed_tle) {
            files::create(marker)?;
        }
        Ok(ruling)
    }

    /// What the solution printed, or the transcript of its conversation.
    pub fn output(scratch: &Scratch) -> PathBuf {
        scratch.file("solution.out")
    }

    fn rule_once(&self, case: &Case, scratch: &Scratch) -> Result<Ruling> {
        let solution = self.solution.as_deref().ok_or("missing option: solution")?;
        let mut job = Job::new(solution, scratch, "solution", self.settings.limits);
        job.stdout = Some(Self::output(scratch));
        let Attempt { outcome, finding, .. } = self.attempt(job, case, scratch)?;
        let mut ruling = Ruling {
            verdict: Verdict::AC,
            cpu: outcome.cpu,
            peak: outcome.peak,
            ..Ruling::default()
        };
        match finding {
            Some(finding) => ruling.decide(finding),
            None => self.examine_output(case, scratch, &mut ruling)?,
        }
        if matches!(ruling.verdict, Verdict::AC | Verdict::LOOK | Verdict::WA | Verdict::RE) {
            self.run_checked_build(case, scratch, &outcome, &mut ruling)?;
        }
        if !ruling.verdict.is_failure() {
            self.note_near_limits(&outcome, &mut ruling);
        }
        self.add_exhibits(case, scratch, &outcome, &mut ruling);
        Ok(ruling)
    }

    pub fn attempt(&self, job: Job, case: &Case, scratch: &Scratch) -> Result<Attempt> {
        if let Some(interactor) = &self.interactor {
            return self.interact(job, interactor, case, scratch);
        }
        let named = &self.settings.files;
        let delivery =
            Delivery { is_function: self.settings.is_function, files: named, offers_both: false };
        let run = delivery.run(job, case, scratch)?;
        let mut finding = self.runtime.failure(&run.outcome);
        if finding.is_none() && run.lacks_output_file {
            let name = named.output.as_deref().unwrap_or_default();
            let reason = format!("it did not write {name}, which `files` names as its output");
            finding = Some(Finding::new(Verdict::WA, reason));
        }
        Ok(Attempt { outcome: run.outcome, finding, was_cut_off: false })
    }

    fn interact(
        &self,
        job: Job,
        interactor: &Path,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<Attempt> {
        let call = Call::new(Role::Interactor, &self.settings, &self.runtime, scratch);
        let result = scratch.empty_file("result")?;
        let call_files =
            CallFiles { input: &case.input, output: &result, answer: case.answer.as_deref() };
        let transcript = job.stdout.clone().unwrap_or(scratch.file("unkept.out"));
        let conversation = converse(job, call.job(interactor, &call_files)?, &call, &transcript)?;
        let finding = conversation.finding(&call, &self.runtime);
        let verdict = finding.as_ref().map(|finding| finding.verdict);
        let was_cut_off = conversation.interactor_ended_first
            && matches!(verdict, Some(Verdict::WA | Verdict::JE));
        Ok(Attempt { outcome: conversation.solution, finding, was_cut_off })
    }

    fn note_near_limits(&self, outcome: &Outcome, ruling: &mut Ruling) {
        let limits = self.settings.limits;
        if outcome.cpu > limits.time / 2 {
            ruling.notes.push(format!("near the time limit of {}", quantity::time(limits.time)));
        }
        if outcome.peak > limits.memory / 4 * 3 {
            ruling
                .notes
                .push(format!("near the memory limit of {}", quantity::size(limits.memory)));
        }
        if outcome.idle > limits.time / 2 {
            let idle = quantity::time(outcome.idle);
            ruling.notes.push(format!("also idle for {idle}, which some judges count"));
        }
    }

    fn add_exhibits(&self, case: &Case, scratch: &Scratch, outcome: &Outcome, ruling: &mut Ruling) {
        let is_endless = outcome.stop.is_some();
        let output = Self::output(scratch);
        if ruling.verdict != Verdict::AC || self.shows_all {
            let has_difference =
                ruling.exhibits.iter().any(|shown| matches!(shown, Exhibit::Difference { .. }));
            let crashed_silently = !outcome.succeeded() && files::size(&output) == 0;
            ruling.exhibits.insert(0, Exhibit::of(Kind::Input, &case.input));
            if self.interactor.is_some() {
                ruling.exhibits.push(Exhibit::File {
                    kind: Kind::Transcript,
                    path: output,
                    is_endless,
                });
            } else if self.shows_all || !has_difference && !crashed_silently {
                ruling.exhibits.push(Exhibit::File {
                    kind: Kind::Output,
                    path: output,
                    is_endless,
                });
            }
        }
        if outcome.stderr.exists() {
            let path = outcome.stderr.clone();
            ruling.exhibits.push(Exhibit::File { kind: Kind::Stderr, path, is_endless });
        }
    }
}

fn stack_rule(settings: &Settings, granted: u64) -> String {
    let size = quantity::size(granted);
    if granted < settings.stack {
        format!("this machine caps the stack at {size}, and a judge may allow more")
    } else if settings.stack < settings.limits.memory {
        format!("the stack on {} is {size}", settings.rules.judge)
    } else {
        format!("the stack may grow to the memory limit, {size}")
    }
}
