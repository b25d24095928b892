//! All that is needed to judge one solution: its settings, its builds and its helpers.

use super::result::Verdict;
use crate::build::program::Program;
use crate::build::programs::Programs;
use crate::format::Format;
use crate::run::cpu_lock::CpuLock;
use crate::run::platform;
use crate::run::process::Job;
use crate::run::scratch::Scratch;
use crate::run::watchdog::Limits;
use crate::settings::language::Language;
use crate::settings::stated::Method;
use crate::settings::Settings;
use crate::text::compare::Rule;
use crate::text::{quantity, Result};
use crate::workspace::helpers::Role;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Once, RwLockReadGuard};
use std::time::Duration;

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
    /// There is a lock only while several cases run at the same time.
    pub cpu_lock: Option<Arc<CpuLock>>,
    /// Once one TLE has happened alone too, later ones are believed. With no flag, each runs again.
    pub has_confirmed_tle: Option<Arc<AtomicBool>>,
    /// It is set once a pass could not be confirmed. `make paste` warns of that.
    pub has_unchecked_pass: Arc<AtomicBool>,
    /// Whether the statement seemed to allow several answers.
    pub may_have_several_answers: bool,
    /// Whether to follow a fault inside a library back to the solution's line, which is slow.
    pub traces: bool,
    /// For an output that cannot be judged for lack of an answer. It is AC only where a run is
    /// about time and memory, as at `SIZE=max`.
    pub verdict_without_answer: Verdict,
    /// Whether to skip the checked build after it has once failed to finish, as a search must.
    pub may_give_up_checks: bool,
    /// No run of a checked build gets more time than this.
    pub longest_check: Duration,
    /// Whether the input and the output are shown even where they explain nothing.
    pub shows_all: bool,
    /// Whether the memory of each run is shown, so that it is worth a slower start.
    pub shows_memory: bool,
}

/// One of the solution's two builds.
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
            checker: programs.helper_path(Role::Checker),
            interactor: programs.helper_path(Role::Interactor),
            format: None,
            cpu_lock: None,
            has_confirmed_tle: None,
            has_unchecked_pass: Arc::default(),
            may_have_several_answers: false,
            traces: true,
            verdict_without_answer: Verdict::JE,
            may_give_up_checks: false,
            longest_check: Duration::MAX,
            shows_all: false,
            shows_memory: false,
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

    pub fn built_solution(&self) -> Result<&Program> {
        Ok(self.solution.as_deref().ok_or("the solution was not built")?)
    }

    pub fn solution_job(&self, scratch: &Scratch, limits: Limits) -> Result<Job> {
        let mut job = Job::new(&self.built_solution()?.path, scratch, Build::Judge.role(), limits);
        job.stdout = Some(Build::Judge.output(scratch));
        Ok(job)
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
