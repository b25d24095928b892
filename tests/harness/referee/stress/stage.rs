//! Judges a run of inputs on every core, until one fails.

use super::inputs::Input;
use super::large::Ladders;
use super::request::{Request, Size};
use super::tally::Tally;
use super::trial::{Trial, TrialOutcome};
use super::trials::Trials;
use crate::judge::result::Verdict;
use crate::run::platform;
use crate::run::watchdog::Stopwatch;
use crate::text::Result;
use std::sync::Mutex;
use std::time::Duration;

/// A validator that has rejected this many inputs in a stage, and has never accepted one, ends it.
pub const MOST_REJECTED: u64 = 200;
/// For each valid input that is wanted, at most this many are drawn.
pub const MOST_DRAWN: u64 = 10;

/// The stages of one search share this.
pub struct Search {
    pub tally: Mutex<Tally>,
    pub ladders: Ladders,
    pub failure: Option<Failure>,
    pub clock: Stopwatch,
    /// How many inputs it is to judge. The whole search has no such number.
    count: Option<u64>,
}

pub struct Failure {
    /// Among all the inputs of the search.
    pub index: u64,
    pub request: Request,
    /// Or the judge's error.
    pub trial: Result<Trial>,
    /// Those of its stage.
    pub trials: Trials,
}

impl Search {
    pub fn new(trials: &Trials, count: Option<u64>) -> Self {
        let ladders = Ladders::new(trials);
        Self { tally: Mutex::default(), ladders, failure: None, clock: Stopwatch::start(), count }
    }

    pub fn is_over(&self) -> bool {
        self.failure.is_some() || platform::interrupted()
    }

    pub fn judged(&self) -> u64 {
        self.tally.lock().unwrap().judged
    }

    /// Takes requests until `wanted` of their inputs were valid. On an input above its usual sizes, the
    /// brute force gets `patience`.
    pub fn run_stage(
        &mut self,
        trials: &Trials,
        mut requests: impl Iterator<Item = Request> + Send,
        wanted: u64,
        patience: Duration,
    ) {
        let goal = self.judged() + wanted;
        while !self.is_over() && self.judged() < goal {
            let missing = goal - self.judged();
            let drawn_before = self.tally.lock().unwrap().next();
            let batch = requests.by_ref().take(missing as usize).map(|request| (request, ()));
            self.failure = self.run_batch(trials, batch, |request, ()| {
                self.try_request(trials, request, patience)
            });
            let drawn = self.tally.lock().unwrap().next() - drawn_before;
            if drawn < missing {
                return;
            }
        }
    }

    /// Gives the first that fails. `try_item` makes and judges one input, beside the other jobs.
    pub fn run_batch<Item>(
        &self,
        trials: &Trials,
        items: impl Iterator<Item = (Request, Item)> + Send,
        try_item: impl Fn(&Request, Item) -> Result<TrialOutcome> + Sync,
    ) -> Option<Failure> {
        let first_index = self.tally.lock().unwrap().next();
        let is_hopeless = |index| index >= first_index + MOST_REJECTED && self.is_all_rejected();
        let numbered = (first_index..).zip(items).take_while(|(index, _)| !is_hopeless(*index));
        let (_, failure) = trials.first(numbered, |(index, (request, item))| {
            let trial = self.count_unless_failed(index, &request, try_item(&request, item));
            trials.show_progress(|| self.progress(request.size));
            trial.map(|trial| Failure { index, request, trial, trials: trials.clone() })
        })?;
        Some(failure)
    }

    pub fn is_all_rejected(&self) -> bool {
        let tally = self.tally.lock().unwrap();
        tally.judged == 0 && !tally.rejected.is_empty()
    }

    fn try_request(
        &self,
        trials: &Trials,
        request: &Request,
        patience: Duration,
    ) -> Result<TrialOutcome> {
        // Nobody asked the whole search for large inputs, so their makers may not be ready for that.
        let is_unasked = self.count.is_none() && request.size.is_above_100();
        let input = match make_valid(trials, request) {
            Ok(Ok(input)) => input,
            Ok(Err(objection)) => return Ok(TrialOutcome::Rejected(objection)),
            Err(cause) if is_unasked => return Ok(TrialOutcome::NotMade(cause.to_string())),
            Err(cause) => return Err(cause),
        };
        let is_unusual = match request.size {
            Size::Max => is_unasked,
            _ => !input.reach.unusual.is_empty(),
        };
        let trial = if is_unusual {
            self.ladders.judge(trials, input, patience)?
        } else {
            trials.judge(input)?
        };
        Ok(TrialOutcome::Judged(Box::new(trial)))
    }

    /// Gives the trial that failed, or the judge's error.
    fn count_unless_failed(
        &self,
        index: u64,
        request: &Request,
        outcome: Result<TrialOutcome>,
    ) -> Option<Result<Trial>> {
        let mut tally = self.tally.lock().unwrap();
        match outcome {
            Ok(TrialOutcome::Judged(trial)) if !trial.result.verdict.is_failure() => {
                tally.count(&trial, request.size)
            }
            // An interrupt can cause a JE, but no other verdict.
            Ok(TrialOutcome::Judged(trial)) if trial.result.verdict != Verdict::JE => {
                return Some(Ok(*trial))
            }
            _ if platform::interrupted() => tally.unfinished.push(index),
            Ok(TrialOutcome::Rejected(objection)) => {
                tally.count_rejection(index, &objection, request.size)
            }
            Ok(TrialOutcome::NotMade(cause)) => tally.count_not_made(index, cause),
            Ok(TrialOutcome::Judged(trial)) => return Some(Ok(*trial)),
            Err(error) => return Some(Err(error)),
        }
        None
    }

    fn progress(&self, size: Size) -> String {
        let judged = self.judged();
        let rate = judged as f64 / self.clock.elapsed().as_secs_f64();
        match self.count {
            Some(count) => format!("{judged} of {count} cases, {rate:.0} a second"),
            None if size == Size::BySeed => format!("{judged} cases, {rate:.0} a second"),
            None => format!("{judged} cases, {rate:.0} a second; now at SIZE {}", size.text()),
        }
    }
}

/// The inner error is the validator's objection.
fn make_valid(trials: &Trials, request: &Request) -> Result<std::result::Result<Input, String>> {
    let input = trials.generate_near(request)?;
    Ok(match trials.objection(&input)? {
        Some(objection) => Err(objection),
        None => Ok(input),
    })
}
