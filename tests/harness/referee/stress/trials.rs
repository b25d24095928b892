//! All that is needed to make and judge inputs, and a way to do that on every core.

use crate::build::programs::{Helper, Programs};
use crate::format::Format;
use crate::judge::referee::Referee;
use crate::judge::result::Verdict;
use crate::run::platform;
use crate::run::process::Outcome;
use crate::run::scratch::Scratch;
use crate::run::watchdog::Limits;
use crate::text::{excerpt, Result};
use crate::workspace::helpers::Role;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone)]
pub struct Trials {
    pub referee: Referee,
    pub generator: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub brute: Option<Helper>,
    /// The problem has a brute force, but is interactive.
    pub is_brute_force_unused: bool,
    pub helper_limits: Limits,
    /// It is given a line that says how far the work is.
    pub progress: fn(&str),
    jobs: usize,
}

impl Trials {
    pub fn new(referee: &Referee, programs: &Programs, jobs: usize) -> Self {
        // An interactive problem's input has no answer to ask for.
        let brute = programs.helper(Role::BruteForce).filter(|_| referee.interactor.is_none());
        let referee = referee.with_jobs(jobs);
        Self {
            generator: programs.helper_path(Role::Generator),
            validator: programs.helper_path(Role::Validator),
            brute: brute.cloned(),
            is_brute_force_unused: brute.is_none() && programs.helper(Role::BruteForce).is_some(),
            helper_limits: referee.settings.helper_limits(),
            progress: |_| {},
            jobs,
            referee,
        }
    }

    /// A generator comes before the format.
    pub fn format_that_makes_inputs(&self) -> Option<&Format> {
        self.referee.format.as_deref().filter(|_| self.generator.is_none())
    }

    pub fn new_scratch(&self) -> Result<Scratch> {
        Scratch::new(&self.referee.folder)
    }

    /// For inputs that are too large for the brute force.
    pub fn look_at_limits_only(&mut self) {
        self.referee.verdict_without_answer = Verdict::AC;
        // If the problem has a brute force, its checker may need that answer, so it does not run.
        if self.brute.is_some() {
            self.referee.checker = None;
        }
        self.brute = None;
    }

    pub fn can_judge_output(&self) -> bool {
        self.brute.is_some() || self.referee.is_judged_by_helper()
    }

    pub fn require_success(&self, role: &str, outcome: &Outcome) -> Result<()> {
        if outcome.succeeded() {
            return Ok(());
        }
        let cause = self.referee.describe_exit(outcome);
        Err(format!("the {role} failed: {cause}\n{}", excerpt::message(&outcome.stderr)).into())
    }

    /// The first item, in order, for which `attempt` gives something: the same whatever `jobs` is.
    pub fn first<Item, Found: Send>(
        &self,
        items: impl Iterator<Item = Item> + Send,
        attempt: impl Fn(Item) -> Option<Found> + Sync,
    ) -> Option<(usize, Found)> {
        let items = Mutex::new(items.enumerate());
        let found = Mutex::new(Vec::new());
        let work = || {
            while found.lock().unwrap().is_empty() && !platform::interrupted() {
                let Some((index, item)) = items.lock().unwrap().next() else { return };
                if let Some(result) = attempt(item) {
                    found.lock().unwrap().push((index, result));
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..self.jobs {
                scope.spawn(work);
            }
        });
        platform::end_orphans();
        found.into_inner().unwrap().into_iter().min_by_key(|(index, _)| *index)
    }

    /// Ten times a second at most.
    pub fn show_progress(&self, line: impl FnOnce() -> String) {
        static SHOWN: Mutex<Option<Instant>> = Mutex::new(None);
        let mut shown = SHOWN.lock().unwrap();
        if shown.is_some_and(|time| time.elapsed() < Duration::from_millis(100)) {
            return;
        }
        *shown = Some(Instant::now());
        (self.progress)(&line());
    }
}
