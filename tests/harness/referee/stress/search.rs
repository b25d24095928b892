//! A search from its plan to its result: a pass with what it covered, or the first failure.

use super::inputs::{Input, Origin};
use super::request::{Request, Size};
use super::smallest::Smallest;
use super::stage::{Failure, Search, MOST_DRAWN, MOST_REJECTED};
use super::tally::Tally;
use super::trial::TrialOutcome;
use super::trials::Trials;
use super::validity::describe_objection;
use super::{coverage, failure, warnings, whole};
use crate::cases::store::StoredCase;
use crate::judge::result::{CaseResult, Finding, Verdict};
use crate::run::platform;
use crate::settings::stated::Method;
use crate::source::literals::SourceLiterals;
use crate::text::Result;
use std::path::Path;
use std::time::Duration;

pub struct SearchPlan {
    /// The seeds count up from this one's.
    pub first: Request,
    /// With none, it is the whole search.
    pub count: Option<u64>,
    pub shrink_budget: Duration,
}

pub struct SearchResult {
    /// That of the failure, or a summary of the passes.
    pub result: CaseResult,
    pub passed: u64,
    pub undecided: u64,
    /// The one that failed, or that comes next.
    pub next: Request,
    /// Its scratch folder holds the result's attachments.
    pub failed_input: Option<Input>,
    pub stored: Option<StoredCase>,
}

/// A failure is stored in `cases`, if it can be a case.
pub fn run(
    mut trials: Trials,
    plan: &SearchPlan,
    literals: SourceLiterals,
    cases: &Path,
) -> SearchResult {
    let mut remarks = choose_helpers(&mut trials, plan.first.size);
    let mut search = Search::new(&trials, plan.count);
    match plan.count {
        None => whole::run(&mut search, &trials, plan.first.seed, literals, cases),
        Some(count) if plan.first.size == Size::All => {
            remarks.extend(search_smallest(&mut search, &trials, &plan.first, count));
        }
        Some(count) => search_seeds(&mut search, &trials, &plan.first, count),
    }
    let was_interrupted = platform::interrupted();
    let failure = search.failure.take().or_else(|| all_rejected(&search, &trials, plan));
    let covered = coverage::describe(&search, &trials, plan.count.is_none());
    let elapsed = search.clock.elapsed();
    let tally = search.tally.into_inner().unwrap();

    // Later inputs may have passed beside the one that failed, or that was cut short.
    let drawn = failure.as_ref().map_or(tally.next(), |failure| failure.index);
    let judged = if failure.is_some() { tally.judged_before(drawn) } else { tally.judged };
    if !matches!(failure, Some(Failure { trial: Err(_), .. })) {
        remarks.extend(describe_rejections(&tally, drawn));
    }
    let undecided = tally.undecided.min(judged);
    let mut found = SearchResult {
        result: CaseResult::default(),
        passed: judged - undecided,
        undecided,
        next: plan.first.with_seed(plan.first.seed + drawn),
        failed_input: None,
        stored: None,
    };
    match failure {
        Some(failure) => found.take_failure(failure, &trials, plan, cases),
        None => {
            remarks.extend(generator_warnings(&trials, plan, &tally));
            found.result = summarize(tally, &trials, plan, covered, elapsed);
        }
    }
    found.result.notes.extend(remarks);
    if was_interrupted && !found.result.verdict.is_failure() {
        found.result.verdict = Verdict::STOP;
    }
    found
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

/// There are few inputs at the limits, so one that the validator rejects is replaced.
fn search_seeds(search: &mut Search, trials: &Trials, first: &Request, count: u64) {
    let most_drawn = if first.size.is_at_limits() { MOST_DRAWN * count } else { count };
    let requests = (0..most_drawn).map(|index| first.with_seed(first.seed + index));
    search.run_stage(trials, requests, count, trials.helper_limits.time);
}

/// Gives the lines that say how far it got.
fn search_smallest(
    search: &mut Search,
    trials: &Trials,
    first: &Request,
    count: u64,
) -> Vec<String> {
    let requests = (1..=count).map(|number| first.with_seed(number));
    // `Smallest` has asked the validator already.
    let judge = |_: &Request, input: Result<Input>| {
        Ok(TrialOutcome::Judged(Box::new(trials.judge(input?)?)))
    };
    let mut smallest = match Smallest::new(trials, count) {
        Ok(smallest) => smallest,
        Err(error) => {
            search.failure = search.run_batch(trials, requests.zip([Err(error)]), judge);
            return Vec::new();
        }
    };
    search.failure = search.run_batch(trials, requests.zip(smallest.by_ref()), judge);
    if search.is_over() {
        return Vec::new();
    }
    let covered =
        format!("covered the {} smallest inputs; {}", search.judged(), smallest.coverage());
    [vec![covered], smallest.objection_lines()].concat()
}

/// Then the validator is taken to be at fault.
fn all_rejected(search: &Search, trials: &Trials, plan: &SearchPlan) -> Option<Failure> {
    if !search.is_all_rejected() || platform::interrupted() {
        return None;
    }
    let tally = search.tally.lock().unwrap();
    let rejected = MOST_REJECTED.min(tally.rejected.len() as u64);
    let (_, objection) = tally.first_objection.as_ref()?;
    let cause = format!("each of {rejected} inputs was rejected\n{objection}");
    let index = rejected - 1;
    let request = plan.first.with_seed(plan.first.seed + index);
    Some(Failure { index, request, trial: Err(cause.into()), trials: trials.clone() })
}

fn describe_rejections(tally: &Tally, drawn: u64) -> Vec<String> {
    let rejected = tally.rejected_before(drawn);
    let (Some((_, objection)), 1..) = (&tally.first_objection, rejected) else { return Vec::new() };
    let line = format!("the validator rejected {rejected} of {drawn} inputs, which were skipped");
    [vec![line], describe_objection(objection)].concat()
}

fn summarize(
    tally: Tally,
    trials: &Trials,
    plan: &SearchPlan,
    covered: Vec<String>,
    elapsed: Duration,
) -> CaseResult {
    let wants_limits = plan.count.is_none() || plan.first.size.is_at_limits();
    let doubt = coverage::find_doubt(&tally, trials, wants_limits);
    let mut lines = vec![tally.describe(trials.referee.settings.limits, elapsed)];
    if plan.first.size == Size::Max {
        lines.push(format!("the largest input has {} bytes", tally.at_limits.most_bytes));
    }
    if plan.first.size != Size::All {
        lines.extend(covered);
    }
    let mut verdict = if tally.undecided > 0 { Verdict::LOOK } else { Verdict::AC };
    if let Some(doubt) = doubt.filter(|_| !platform::interrupted()) {
        verdict = Verdict::LOOK;
        lines.push(doubt);
    }
    let mut result = tally.worst;
    result.decide(Finding::new(verdict, lines.join("\n")));
    result
}

impl SearchResult {
    /// `trials` have all the helpers, even if the failure's stage had set some aside.
    fn take_failure(&mut self, failure: Failure, trials: &Trials, plan: &SearchPlan, cases: &Path) {
        self.next = failure.request;
        let trial = match failure.trial {
            Ok(trial) => trial,
            Err(error) => {
                self.result = CaseResult::judge_error(format!("{}: {error}", self.next.describe()));
                return;
            }
        };
        // Whoever asks for `max` wants to see that input.
        let shrinks =
            plan.first.size != Size::Max && failure::can_shrink(trials, &self.next, &trial);
        let shrink_time = shrinks.then_some(plan.shrink_budget);
        let trial = failure::explain(&failure.trials, &self.next, trial, shrink_time);
        self.result = trial.result;
        if self.result.verdict != Verdict::JE && (shrinks || !self.next.size.is_at_limits()) {
            self.stored = failure::store(trials, &trial.input, cases, &mut self.result);
        }
        self.failed_input = Some(trial.input);
    }
}

fn generator_warnings(trials: &Trials, plan: &SearchPlan, tally: &Tally) -> Vec<String> {
    let Request { seed, size, .. } = plan.first;
    if trials.generator.is_none() || size == Size::All {
        return Vec::new();
    }
    let mut found = Vec::new();
    if size != Size::Max {
        let size = if let Size::Fixed(size) = size { size } else { 100 };
        found.extend(warnings::ignores_seed(trials, size, tally.judged, tally.distinct()));
    }
    if tally.at_limits.inputs > 0 {
        let seeds = seed..seed + tally.at_limits.inputs;
        found.extend(warnings::ignores_max(trials, seeds, tally.at_limits.most_bytes));
    }
    found.extend(warnings::is_unsteady_at(trials, Origin { seed, size: size.number(seed) }));
    found
}
