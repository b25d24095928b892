//! Judges generated inputs in order, and shrinks the first failure.

use super::inputs::{Input, Origin};
use super::shrink;
use super::smallest::Smallest;
use super::start::Start;
use super::storing::{self, Doubt};
use super::tally::Tally;
use super::trial::{Trial, TrialOutcome};
use super::trials::Trials;
use super::validity::describe_objection;
use super::warnings;
use crate::cases::store::StoredCase;
use crate::cases::FOUND_BY_STRESS;
use crate::judge::result::{CaseResult, Finding, Verdict};
use crate::run::platform;
use crate::run::watchdog::Stopwatch;
use crate::settings::stated::Method;
use crate::text::Result;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

/// A validator that has rejected this many inputs, and accepted none, is taken to be at fault.
const MOST_REJECTED: u64 = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    BySeed,
    Fixed(u64),
    Max,
    /// The smallest inputs, in order.
    All,
}

impl Size {
    /// The value of `SIZE`.
    pub fn text(self) -> String {
        match self {
            Size::BySeed => String::new(),
            Size::Fixed(size) => size.to_string(),
            Size::Max => "max".into(),
            Size::All => "all".into(),
        }
    }
}

pub struct SearchPlan {
    pub first_seed: u64,
    pub count: u64,
    pub size: Size,
    pub shrink_budget: Duration,
}

pub struct SearchResult {
    /// That of the failure, or a summary of the passes.
    pub result: CaseResult,
    pub passed: u64,
    pub undecided: u64,
    /// The seed that failed, or that comes next.
    pub next_seed: u64,
    /// Its scratch folder holds the result's attachments.
    pub failed_input: Option<Input>,
    pub stored: Option<StoredCase>,
}

struct Search {
    tally: Tally,
    /// The index of the first input that failed, and its trial or the judge's error.
    failure: Option<(usize, Result<Trial>)>,
    elapsed: Duration,
}

/// A failure is stored in `cases`, if it can be a case.
pub fn run(mut trials: Trials, plan: &SearchPlan, cases: &Path) -> SearchResult {
    let mut remarks = choose_helpers(&mut trials, plan.size);
    let Search { tally, failure, elapsed } = if plan.size == Size::All {
        search_smallest(&trials, plan.count, &mut remarks)
    } else {
        let origins = (0..plan.count).map(|index| plan.origin(index));
        search(&trials, origins, plan.count, |origin| {
            trials.judge_if_valid(trials.generate(origin)?)
        })
    };

    // Later inputs may have passed beside the one that failed, or that was cut short.
    let next = failure.as_ref().map_or(tally.next(), |(index, _)| *index as u64);
    let rejected = tally.rejected_before(next);
    let judged = if failure.is_some() { next - rejected } else { tally.judged };
    if rejected > 0 && !matches!(failure, Some((_, Err(_)))) {
        remarks.push(format!(
            "the validator rejected {rejected} of {next} inputs, which were skipped"
        ));
        if let Some((_, objection)) = &tally.first_objection {
            remarks.extend(describe_objection(objection));
        }
    }
    let was_interrupted = platform::interrupted();
    let undecided = tally.undecided.min(judged);
    let mut failed_input = None;
    let mut result = match failure {
        Some((_, Ok(found))) => {
            let trial = explain_failure(&trials, plan, found, next);
            failed_input = Some(trial.input);
            trial.result
        }
        Some((_, Err(error))) => CaseResult::judge_error(format!("{}: {error}", plan.place(next))),
        None => {
            remarks.extend(generator_warnings(&trials, plan, &tally));
            tally.summary(trials.referee.settings.limits, plan.size == Size::Max, elapsed)
        }
    };
    result.notes.extend(remarks);
    if was_interrupted && !result.verdict.is_failure() {
        result.verdict = Verdict::STOP;
    }

    let mut stored = None;
    if let Some(input) = &failed_input {
        if result.verdict != Verdict::JE && plan.size != Size::Max {
            stored = store_failure(&trials, input, cases, &mut result);
        }
    }
    let passed = judged - undecided;
    let next_seed = plan.first_seed + next;
    SearchResult { result, passed, undecided, next_seed, failed_input, stored }
}

/// Only an input that `make test` can judge becomes a case. A WA is no better than its answer.
fn store_failure(
    trials: &Trials,
    input: &Input,
    cases: &Path,
    result: &mut CaseResult,
) -> Option<StoredCase> {
    let answer = match trials.make_answer(input, None) {
        Ok(answer) => Some(answer),
        Err(Doubt::NoBruteForce) if trials.referee.is_judged_by_helper() => None,
        Err(Doubt::NoBruteForce) => return None,
        Err(Doubt::BruteForceFailed(cause)) if result.verdict == Verdict::WA => {
            result.decide(Finding::new(Verdict::JE, cause));
            return None;
        }
        Err(doubt) => {
            result.notes.extend(doubt.to_string().lines().map(String::from));
            return None;
        }
    };
    match storing::store(FOUND_BY_STRESS, input, answer.as_deref(), cases) {
        Ok(stored) => Some(stored),
        Err(error) => {
            result.notes.push(error.to_string());
            None
        }
    }
}

impl SearchPlan {
    fn origin(&self, index: u64) -> Origin {
        let seed = self.first_seed + index;
        let size = match self.size {
            Size::Max => None,
            Size::Fixed(size) => Some(size),
            // 37 and 100 share no factor, so 100 seeds cover every size, and a few cover the range.
            Size::BySeed | Size::All => Some((seed % 100 + 99) * 37 % 100 + 1),
        };
        Origin { seed, size }
    }

    fn place(&self, index: u64) -> String {
        if self.size == Size::All {
            return format!("input {} of the smallest, in order", index + 1);
        }
        let origin = self.origin(index);
        format!("seed {}, SIZE {}", origin.seed, origin.size_text())
    }
}

/// Sets aside the helpers that cannot serve this run, and says what is then not looked for.
fn choose_helpers(trials: &mut Trials, size: Size) -> Vec<String> {
    let mut remarks = Vec::new();
    if trials.is_brute_force_unused {
        remarks.push("the brute force was not run: the interactor judges".into());
    }
    trials.referee.may_give_up_checks = true;
    if size == Size::Max {
        trials.look_at_limits_only();
    }
    if trials.referee.is_judged_by_helper() {
        return remarks;
    }
    if trials.brute.is_none() {
        let cause = match size {
            Size::Max => "SIZE=max runs no brute force",
            _ => "no brute force, checker or interactor",
        };
        remarks.push(format!("{cause}: only crashes and limits were looked for"));
    } else if trials.referee.settings.compare.method == Method::Manual {
        remarks.push("under `compare: manual` no output is wrong; a checker could decide".into());
    }
    remarks
}

fn search_smallest(trials: &Trials, count: u64, remarks: &mut Vec<String>) -> Search {
    // `Smallest` has asked the validator already.
    let judge = |input: Result<Input>| Ok(TrialOutcome::Judged(Box::new(trials.judge(input?)?)));
    let mut smallest = match Smallest::new(trials, count) {
        Ok(smallest) => smallest,
        Err(error) => return search(trials, [Err(error)].into_iter(), count, judge),
    };
    let found = search(trials, smallest.by_ref().take(count as usize), count, judge);
    if found.failure.is_none() && !platform::interrupted() {
        let covered = found.tally.judged;
        remarks.push(format!("covered the {covered} smallest inputs; {}", smallest.coverage()));
        remarks.extend(smallest.objection_lines());
    }
    found
}

/// `try_item` makes and judges the input of an item, beside the other jobs.
fn search<Item>(
    trials: &Trials,
    items: impl Iterator<Item = Item> + Send,
    count: u64,
    try_item: impl Fn(Item) -> Result<TrialOutcome> + Sync,
) -> Search {
    let clock = Stopwatch::start();
    let tally = Mutex::new(Tally::default());
    let failure = trials.first((0..).zip(items), |(index, item)| {
        let attempt = try_item(item);
        let mut tally = tally.lock().unwrap();
        match attempt {
            Ok(TrialOutcome::Judged(trial)) if !trial.result.verdict.is_failure() => {
                tally.count(&trial)
            }
            // An interrupt can cause a JE, but no other verdict.
            Ok(TrialOutcome::Judged(trial)) if trial.result.verdict != Verdict::JE => {
                return Some(Ok(*trial))
            }
            _ if platform::interrupted() => tally.unfinished.push(index),
            Ok(TrialOutcome::Rejected(objection)) => {
                tally.count_rejection(index, &objection);
                let rejected = tally.rejected.len() as u64;
                if tally.judged == 0 && rejected == count.min(MOST_REJECTED) {
                    let cause = format!("each of {rejected} inputs was rejected\n{objection}");
                    return Some(Err(cause.into()));
                }
            }
            Ok(TrialOutcome::Judged(trial)) => return Some(Ok(*trial)),
            Err(error) => return Some(Err(error)),
        }
        let rate = tally.judged as f64 / clock.elapsed().as_secs_f64();
        trials.show_progress(|| format!("{} of {count} cases, {rate:.0} a second", tally.judged));
        None
    });
    Search { tally: tally.into_inner().unwrap(), failure, elapsed: clock.elapsed() }
}

/// Shrinks the failure where that can help, and says where it came from.
fn explain_failure(trials: &Trials, plan: &SearchPlan, mut trial: Trial, index: u64) -> Trial {
    let mut story = format!("found at {}", plan.place(index));
    if plan.size == Size::All {
        trial.result.notes.push(story);
        return trial;
    }
    let mut remarks = Vec::new();
    if trials.generator.is_some() {
        remarks.extend(warnings::is_unsteady(trials, &trial.input));
    }
    let verdict = trial.result.verdict;
    if plan.size != Size::Max && verdict != Verdict::JE {
        let (maker, start) = choose_draws(trials, &trial.input, &mut remarks);
        let (smaller, account) =
            shrink::shrink(&maker, &trial.input, start, verdict, plan.shrink_budget);
        trial = smaller.unwrap_or(trial);
        story += &format!("; {account}");
    }
    trial.result.notes.push(story);
    trial.result.notes.extend(remarks);
    trial
}

/// The draws to shrink, and the trials that can replay them. For a generator without the kit those
/// are the format's.
fn choose_draws(trials: &Trials, input: &Input, remarks: &mut Vec<String>) -> (Trials, Start) {
    let own = Start::from_seed(trials, input.origin);
    if !own.has_draws() && trials.referee.format.is_some() {
        let mut by_format = trials.clone();
        by_format.generator = None;
        match Start::from_text(&by_format, input) {
            Ok(start) => return (by_format, start),
            Err(cause) => remarks.push(format!("the format cannot shrink it: {cause}")),
        }
    }
    (trials.clone(), own)
}

fn generator_warnings(trials: &Trials, plan: &SearchPlan, tally: &Tally) -> Vec<String> {
    if trials.generator.is_none() {
        return Vec::new();
    }
    let distinct = tally.distinct();
    let seeds = plan.first_seed..plan.first_seed + plan.count;
    let about_size = match plan.size {
        Size::All => return Vec::new(),
        Size::Max => warnings::ignores_max(trials, seeds, tally.largest_input),
        Size::Fixed(size) => warnings::ignores_seed(trials, size, tally.judged, distinct),
        Size::BySeed => warnings::ignores_seed(trials, 100, tally.judged, distinct),
    };
    about_size.into_iter().chain(warnings::is_unsteady_at(trials, plan.origin(0))).collect()
}
