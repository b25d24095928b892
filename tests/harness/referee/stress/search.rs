//! `referee stress`: judges generated inputs in order, and shrinks the first failure.
//!
//! A failing input is stored as a case, or else is left beside the record as `failed.in`.

use super::smallest::Smallest;
use super::trials::{show_progress, Draws, Input, Origin, Trial, Trials};
use super::{shrink, warnings};
use crate::cases::store::{Name, Store};
use crate::judge::result::{CaseResult, Finding, Verdict};
use crate::run::platform;
use crate::run::watchdog::{Limits, Stopwatch};
use crate::settings::stated::Method;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{files, quantity, Result};
use std::collections::HashSet;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

/// Counting stops here, because a child's measured peak starts from the referee's own size.
const MOST_COUNTED: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Size {
    BySeed,
    Fixed(u64),
    Max,
    /// The smallest inputs, in order.
    All,
}

struct Plan {
    first_seed: u64,
    count: u64,
    size: Size,
    shrink_budget: Duration,
}

#[derive(Default)]
struct Tally {
    /// Every input that did not fail.
    judged: u64,
    undecided: u64,
    hashes: HashSet<u64>,
    largest_input: u64,
    /// The most time and memory, and the first few notes.
    worst: CaseResult,
    /// The indices of the inputs that an interrupt cut short.
    unfinished: Vec<u64>,
}

struct Search {
    tally: Tally,
    /// The index of the first input that failed, and its trial or the judge's error.
    failure: Option<(usize, Result<Trial>)>,
    elapsed: Duration,
}

pub fn run(options: &Options, folder: &Path, cases: &Path) -> Result<()> {
    let mut trials = Trials::new(options, folder)?;
    let plan = Plan::new(options)?;
    let mut remarks = choose_helpers(&mut trials, plan.size);
    let Search { tally, failure, elapsed } = if plan.size == Size::All {
        search_smallest(&trials, plan.count, &mut remarks)
    } else {
        let origins = (0..plan.count).map(|index| plan.origin(index));
        search(&trials, origins, plan.count, |origin| trials.generate(origin, Draws::Seeded))
    };

    // Later inputs may have passed beside the one that failed, or that was cut short.
    let judged = failure.as_ref().map_or(tally.judged, |(index, _)| *index as u64);
    let next = match failure {
        Some(_) => judged,
        None => tally.unfinished.iter().copied().min().unwrap_or(judged).min(judged),
    };
    let was_interrupted = platform::interrupted();
    let undecided = tally.undecided.min(judged);
    let mut trial = None;
    let mut result = match failure {
        Some((_, Ok(found))) => {
            let found = trial.insert(explain_failure(&trials, &plan, found, next));
            std::mem::take(&mut found.result)
        }
        Some((_, Err(error))) => CaseResult::judge_error(format!("{}: {error}", plan.place(next))),
        None => {
            remarks.extend(generator_warnings(&trials, &plan, &tally));
            tally.summary(trials.referee.settings.limits, plan.size, elapsed)
        }
    };
    result.notes.extend(remarks);
    if was_interrupted && !result.verdict.is_failure() {
        result.verdict = Verdict::STOP;
    }

    let mut record = result.to_record(folder)?;
    record.add("passed", judged - undecided);
    record.add("undecided", undecided);
    record.add("next", plan.first_seed + next);
    if let Some(trial) = trial {
        // Only an input that `make test` can judge, and that is worth reading, becomes a case.
        let can_be_judged = trial.answer.is_some() || trials.referee.is_judged_by_helper();
        if can_be_judged && result.verdict != Verdict::JE && plan.size != Size::Max {
            let answer = trial.answer.as_deref();
            let stored =
                store_case("stress", &trial.input.path, answer, cases, folder, &mut record);
            if let Err(error) = stored {
                record.add_text("note", error);
            }
        }
        files::rename(&trial.input.path, &folder.join("failed.in"))?;
    }
    record.write(&folder.join("record"))
}

impl Plan {
    fn new(options: &Options) -> Result<Self> {
        let size = match options.text("size") {
            None => Size::BySeed,
            Some("max") => Size::Max,
            Some("all") => Size::All,
            Some(_) => Size::Fixed(options.parse("size")?),
        };
        Ok(Self {
            first_seed: options.parse("seed")?,
            count: options.parse("count")?,
            size,
            shrink_budget: Duration::from_secs(options.parse("shrink_seconds")?),
        })
    }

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
    if trials.referee.interactor.is_some() && trials.brute.is_some() {
        trials.brute = None;
        remarks.push("the brute force was not run: the interactor judges".into());
    }
    trials.referee.may_leave_output_unjudged = size == Size::Max;
    if size == Size::Max && trials.brute.is_some() {
        trials.brute = None;
        // A checker that has a brute force beside it may rely on its answer.
        trials.referee.checker = None;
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
    let mut smallest = match Smallest::new(trials, count) {
        Ok(smallest) => smallest,
        Err(error) => return search(trials, [Err(error)].into_iter(), count, |input| input),
    };
    let found = search(trials, smallest.by_ref().take(count as usize), count, |input| input);
    if found.failure.is_none() && !platform::interrupted() {
        let covered = found.tally.judged;
        remarks.push(format!("covered the {covered} smallest inputs; {}", smallest.coverage()));
    }
    found
}

/// `make_input` turns an item into its input, beside the other jobs.
fn search<Item>(
    trials: &Trials,
    items: impl Iterator<Item = Item> + Send,
    count: u64,
    make_input: impl Fn(Item) -> Result<Input> + Sync,
) -> Search {
    let clock = Stopwatch::start();
    let tally = Mutex::new(Tally::default());
    let failure = trials.first((0..).zip(items), |(index, item)| {
        let attempt = make_input(item).and_then(|input| trials.judge(input));
        let mut tally = tally.lock().unwrap();
        match &attempt {
            Ok(trial) if !trial.result.verdict.is_failure() => tally.count(trial),
            Ok(trial) if trial.result.verdict != Verdict::JE => return Some(attempt),
            _ if platform::interrupted() => tally.unfinished.push(index),
            _ => return Some(attempt),
        }
        let rate = tally.judged as f64 / clock.elapsed().as_secs_f64();
        show_progress(|| format!("{} of {count} cases, {rate:.0} a second", tally.judged));
        None
    });
    Search { tally: tally.into_inner().unwrap(), failure, elapsed: clock.elapsed() }
}

/// Shrinks the failure where that can help, and says where it came from.
fn explain_failure(trials: &Trials, plan: &Plan, mut trial: Trial, index: u64) -> Trial {
    let mut story = format!("found at {}", plan.place(index));
    if plan.size == Size::All {
        trial.result.notes.push(story);
        return trial;
    }
    let warning = warnings::is_unsteady(trials, &trial.input);
    if plan.size != Size::Max && trial.result.verdict != Verdict::JE {
        let (shrunk, account) = shrink::shrink(trials, trial, plan.shrink_budget);
        trial = shrunk;
        story += &format!("; {account}");
    }
    trial.result.notes.push(story);
    trial.result.notes.extend(warning);
    trial
}

/// Stores it as the next `NAME_N`, and says so in the record.
pub fn store_case(
    name: &str,
    input: &Path,
    answer: Option<&Path>,
    cases: &Path,
    folder: &Path,
    record: &mut Record,
) -> Result<()> {
    let name = Name::Numbered(Path::new(name));
    let (case, messages) = Store::open(cases, folder)?.add(input, answer, name)?;
    record.add("case", case.stem.strip_prefix(cases)?.display());
    record.add_text("input", case.input()?.display());
    for message in messages {
        record.add_text("stored", message);
    }
    Ok(())
}

fn generator_warnings(trials: &Trials, plan: &Plan, tally: &Tally) -> Vec<String> {
    let distinct = tally.hashes.len();
    let seeds = plan.first_seed..plan.first_seed + plan.count;
    let about_size = match plan.size {
        Size::All => return Vec::new(),
        Size::Max => warnings::ignores_max(trials, seeds, tally.largest_input),
        Size::Fixed(size) => warnings::ignores_seed(trials, size, tally.judged, distinct),
        Size::BySeed => warnings::ignores_seed(trials, 100, tally.judged, distinct),
    };
    about_size.into_iter().chain(warnings::is_unsteady_at(trials, plan.origin(0))).collect()
}

impl Tally {
    fn count(&mut self, trial: &Trial) {
        self.judged += 1;
        if self.hashes.len() < MOST_COUNTED {
            self.hashes.insert(trial.input.hash);
        }
        self.largest_input = self.largest_input.max(trial.input.bytes);
        self.worst.cpu = self.worst.cpu.max(trial.result.cpu);
        self.worst.peak = self.worst.peak.max(trial.result.peak);
        if trial.result.verdict == Verdict::LOOK {
            self.undecided += 1;
        }
        for note in &trial.result.notes {
            if self.worst.notes.len() < 3 && !self.worst.notes.contains(note) {
                self.worst.notes.push(note.clone());
            }
        }
    }

    fn summary(self, limits: Limits, size: Size, elapsed: Duration) -> CaseResult {
        let or_more = if self.hashes.len() == MOST_COUNTED { " or more" } else { "" };
        let mut text = format!("{} cases, {}{or_more} distinct", self.judged, self.hashes.len());
        text += &format!(", {:.0} a second", self.judged as f64 / elapsed.as_secs_f64());
        text += &format!("; worst {}", quantity::time(self.worst.cpu));
        text += &format!(" of {}", quantity::time(limits.time));
        text += &format!(", {}", quantity::size(self.worst.peak));
        text += &format!(" of {}", quantity::size(limits.memory));
        if size == Size::Max {
            text += &format!("\nthe largest input has {} bytes", self.largest_input);
        }
        let mut result = self.worst;
        let verdict = if self.undecided > 0 { Verdict::LOOK } else { Verdict::AC };
        result.decide(Finding::new(verdict, text));
        result
    }
}
