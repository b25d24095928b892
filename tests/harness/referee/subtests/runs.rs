//! Runs the solution on parts of a case, within a budget of time.

use super::lines;
use crate::judge::attachment::Attachment;
use crate::judge::program::Case;
use crate::judge::referee::{Build, Referee};
use crate::judge::result::{CaseResult, Verdict};
use crate::run::scratch::Scratch;
use crate::run::watchdog::{Limits, Stopwatch};
use crate::text::normalize;
use crate::text::quantity::{self, MEGABYTE};
use crate::text::{files, measure, Result};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

/// The texts are held whole, and the solution reads them several times.
pub const LARGEST_FILE: u64 = 8 * MEGABYTE;
/// Starting a program and reading its output cost time too.
const LEAST_CHARGE: Duration = Duration::from_millis(20);
/// No part needs more than the whole case did, but a wrong split can make a loop endless.
const TIME_MULTIPLE: u32 = 3;
const SPARE_TIME: Duration = Duration::from_millis(300);

#[derive(Clone)]
pub enum RunResult {
    Printed(Rc<str>),
    Crashed,
    /// It went over a limit.
    Stopped,
}

pub struct Runs {
    pub referee: Referee,
    budget: Duration,
    spent: Cell<Duration>,
    /// The CPU time of the first run, which is of the whole case.
    first_time: Cell<Option<Duration>>,
    /// By the input's checksum.
    known: RefCell<HashMap<u64, RunResult>>,
}

impl RunResult {
    pub fn output(self) -> Option<Rc<str>> {
        match self {
            RunResult::Printed(output) => Some(output),
            RunResult::Crashed | RunResult::Stopped => None,
        }
    }
}

impl Runs {
    pub fn new(referee: &Referee, budget: Duration) -> Self {
        // Only verdicts matter here, and a trace is slow.
        let referee = Referee { traces: false, ..referee.clone() };
        let spent = Cell::default();
        Self { referee, budget, spent, first_time: Cell::default(), known: RefCell::default() }
    }

    pub fn has_time_left(&self) -> bool {
        self.spent.get() < self.budget
    }

    /// How the judge's build ends on this input.
    pub fn run(&self, input: &str) -> Result<RunResult> {
        let checksum = measure::checksum(input);
        if let Some(known) = self.known.borrow().get(&checksum) {
            return Ok(known.clone());
        }
        let result = self.run_anew(input)?;
        self.known.borrow_mut().insert(checksum, result.clone());
        Ok(result)
    }

    /// The verdict on an output that is already there.
    pub fn examine(&self, input: &str, output: &str, answer: Option<&str>) -> Result<Verdict> {
        let scratch = Scratch::new(&self.referee.folder)?;
        let case = write_case(input, answer, &scratch)?;
        let file = Build::Judge.output(&scratch);
        files::write(&file, output)?;
        let mut result = CaseResult::accepted();
        self.charging(|| self.referee.check_or_compare(&case, &file, &scratch, &mut result))?;
        Ok(result.verdict)
    }

    /// Whether the problem's `compare` accepts the output. No checker is asked.
    pub fn compare(&self, expected: &str, output: &str) -> Result<bool> {
        let scratch = Scratch::new(&self.referee.folder)?;
        Ok(self.difference(expected, output, &scratch)?.is_none())
    }

    /// As `compare`, but the layout may differ too: it says nothing of whose lines these are.
    pub fn agrees(&self, expected: &str, output: &str) -> Result<bool> {
        if lines::have_same_tokens(expected, output) {
            return Ok(true);
        }
        self.compare(expected, output)
    }

    /// Its files are in `scratch`.
    pub fn difference(
        &self,
        expected: &str,
        output: &str,
        scratch: &Scratch,
    ) -> Result<Option<Attachment>> {
        let expected_file = scratch.file("expected");
        let output_file = scratch.file("got");
        files::write(&expected_file, expected)?;
        files::write(&output_file, output)?;
        let mut result = CaseResult::default();
        self.referee.compare(&expected_file, &output_file, &mut result)?;
        Ok(result.attachments.pop())
    }

    /// The verdict that `make test` would give, with the checked build.
    pub fn judge(&self, input: &str, answer: Option<&str>) -> Result<Verdict> {
        let scratch = Scratch::new(&self.referee.folder)?;
        let case = write_case(input, answer, &scratch)?;
        Ok(self.charging(|| self.referee.judge(&case, &scratch))?.verdict)
    }

    fn run_anew(&self, input: &str) -> Result<RunResult> {
        self.require_time()?;
        let scratch = Scratch::new(&self.referee.folder)?;
        let case = write_case(input, None, &scratch)?;
        let job = self.referee.solution_job(&scratch, self.limits())?;
        let _shared = self.referee.share_cores();
        let attempt = self.referee.attempt(job, &case, &scratch)?;

        let time = attempt.outcome.cpu + attempt.outcome.idle;
        self.charge(time.max(LEAST_CHARGE));
        if self.first_time.get().is_none() {
            self.first_time.set(Some(time));
        }
        if attempt.outcome.stop.is_some() || attempt.outcome.printed > LARGEST_FILE {
            return Ok(RunResult::Stopped);
        }
        if !attempt.outcome.succeeded() {
            return Ok(RunResult::Crashed);
        }
        Ok(RunResult::Printed(normalize::read(&Build::Judge.output(&scratch))?.into()))
    }

    fn limits(&self) -> Limits {
        let mut limits = self.referee.settings.limits;
        if let Some(first_time) = self.first_time.get() {
            limits.time = TIME_MULTIPLE * first_time + SPARE_TIME;
        }
        limits.time = limits.time.min(self.budget);
        limits
    }

    pub fn charging<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.require_time()?;
        let clock = Stopwatch::start();
        let result = work();
        self.charge(clock.elapsed());
        result
    }

    fn charge(&self, time: Duration) {
        self.spent.set(self.spent.get() + time);
    }

    fn require_time(&self) -> Result<()> {
        if self.has_time_left() {
            return Ok(());
        }
        Err(format!("its sub-tests were not found within {}", quantity::time(self.budget)).into())
    }
}

pub fn write_case(input: &str, answer: Option<&str>, scratch: &Scratch) -> Result<Case> {
    let mut case = Case { input: scratch.file("input"), answer: None, name: "a sub-test".into() };
    files::write(&case.input, input)?;
    if let Some(answer) = answer {
        files::write(&scratch.file("answer"), answer)?;
        case.answer = Some(scratch.file("answer"));
    }
    Ok(case)
}
