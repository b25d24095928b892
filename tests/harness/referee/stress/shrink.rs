//! Makes a failing input small. Every candidate comes out of the generator or the format, so it
//! stays valid.

use super::edits::{self, Edit};
use super::inputs::{Draws, Input, Origin};
use super::start::Start;
use super::trial::{Trial, TrialOutcome};
use super::trials::Trials;
use super::weight::Weight;
use crate::format::kit::recording::Recording;
use crate::judge::result::Verdict;
use crate::run::platform;
use crate::run::watchdog::Stopwatch;
use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::Mutex;
use std::time::Duration;

pub const SIZES: [u64; 10] = [1, 2, 3, 5, 8, 13, 20, 35, 60, 100];
const SEEDS_PER_SIZE: u64 = 35;
/// An endless loop shows as well in this time as in the whole limit.
const SHORT_LIMIT: Duration = Duration::from_millis(100);
const LEAST_HELPER_TIME: Duration = Duration::from_secs(1);
/// How many edits of one kind the first round tries, and how many times more each later round does.
const FIRST_REACH: usize = 8;
const REACH_GROWTH: usize = 4;

struct Shrinker {
    /// These trials are quicker than the real ones, so the best find is confirmed at the end.
    with_short_limits: Trials,
    verdict: Verdict,
    clock: Stopwatch,
    budget: Duration,
    /// When the step in hand must end, by `clock`.
    deadline: Duration,
    /// Ever simpler failures.
    found: Vec<Input>,
    /// These three are about the simplest failure so far.
    origin: Origin,
    recording: Recording,
    weight: Weight,
    /// Hashes of the inputs that are known not to fail this way.
    cleared: Mutex<HashSet<u64>>,
    /// The same for edited draws, which saves making their input.
    cleared_draws: Mutex<HashSet<u64>>,
    /// From this many bytes on, the brute force is taken to be too slow.
    too_large: AtomicU64,
}

/// A simpler failure with the same verdict, if one is found, and an account of the work.
pub fn shrink(
    trials: &Trials,
    original: &Input,
    start: Start,
    verdict: Verdict,
    budget: Duration,
) -> (Option<Trial>, String) {
    let mut shrinker = Shrinker {
        with_short_limits: shorten_limits(trials, verdict, budget),
        verdict,
        clock: Stopwatch::start(),
        budget,
        deadline: budget,
        found: Vec::new(),
        origin: start.origin,
        weight: weigh(original, &start.recording),
        recording: start.recording,
        cleared: Mutex::default(),
        cleared_draws: Mutex::default(),
        too_large: AtomicU64::new(u64::MAX),
    };
    shrinker.run();
    let remark = if shrinker.has_time() { "" } else { ", and stopped early" };
    let best = shrinker.confirmed(trials);
    let before = original.describe();
    let after = best.as_ref().map_or(original, |trial| &trial.input).describe();
    let wait = shrinker.clock.elapsed().as_secs_f64();
    (best, format!("shrunk from {before} to {after} in {wait:.1} s{remark}"))
}

fn shorten_limits(trials: &Trials, verdict: Verdict, budget: Duration) -> Trials {
    let mut with_short_limits = trials.clone();
    with_short_limits.referee.traces = false;
    with_short_limits.referee.cpu_lock = None;
    // The checked build gives no other verdict.
    if verdict != Verdict::RE {
        with_short_limits.referee.settings.is_checked = false;
    }
    if verdict == Verdict::TLE {
        let limits = &mut with_short_limits.referee.settings.limits;
        limits.time = limits.time.min(SHORT_LIMIT);
    }
    let helper_time = &mut with_short_limits.helper_limits.time;
    *helper_time = (budget / 5).clamp(LEAST_HELPER_TIME, *helper_time);
    with_short_limits.referee.longest_check = *helper_time;
    with_short_limits
}

impl Shrinker {
    fn run(&mut self) {
        if self.recording.knows_counts {
            self.cut_coarsely();
        }
        let has_draws = !self.recording.draws.is_empty();
        if has_draws {
            self.try_other_seeds(1, self.budget / 5);
        }
        // A generator without the kit has only other sizes and seeds, so it gets more of them.
        let least_rounds = if has_draws { 1 } else { 3 };
        for round in 1.. {
            self.edit_draws();
            let before = self.found.len();
            let time_left = self.budget.saturating_sub(self.clock.elapsed());
            self.try_other_seeds((round - 1) * SEEDS_PER_SIZE + 1, time_left);
            let is_stuck = self.found.len() == before && round >= least_rounds;
            if is_stuck || !self.has_time() {
                return;
            }
        }
    }

    /// Cuts every count of a large input, before any is worked on element by element.
    fn cut_coarsely(&mut self) {
        self.deadline = self.budget * 3 / 5;
        loop {
            let before = self.found.len();
            self.cut_each_count(false);
            if self.found.len() == before {
                self.cut_each_count(true);
            }
            if self.found.len() == before {
                break;
            }
        }
        self.deadline = self.budget;
    }

    fn cut_each_count(&mut self, is_thorough: bool) {
        let mut at = 0;
        while at < self.recording.draws.len() && self.has_time() {
            let edits = edits::coarse_removals(&self.recording, at, is_thorough);
            if self.try_edits(edits, 0).is_none() {
                at += 1;
            }
        }
    }

    /// Each round reaches further than the last, so on a large input no pass starves the others.
    fn edit_draws(&mut self) {
        let mut reach = FIRST_REACH;
        while self.has_time() {
            let before = self.found.len();
            self.exhaust(|shrinker| edits::blank_tails(&shrinker.recording, reach));
            self.shorten(reach);
            self.exhaust(|shrinker| edits::bulk_lowerings(&shrinker.recording, reach));
            self.sweep(reach, |shrinker, at| edits::lowerings(&shrinker.recording, at));
            // These seldom help before the plain edits have had their turn.
            if reach > FIRST_REACH || self.found.len() == before {
                self.move_related_values(reach);
                self.sweep(reach, |shrinker, at| edits::factor_moves(&shrinker.recording, at));
            }
            if self.found.len() == before && reach >= self.recording.draws.len() {
                return;
            }
            reach = reach.saturating_mul(REACH_GROWTH);
        }
    }

    /// Tokens weigh most, and every later attempt is quicker without them.
    fn shorten(&mut self, reach: usize) {
        loop {
            let before = self.found.len();
            self.sweep(reach, |shrinker, at| edits::contractions(&shrinker.recording, at, reach));
            self.sweep(reach, |shrinker, at| {
                edits::removals(&shrinker.recording, at, reach, || shrinker.draws_freed(at))
            });
            if self.found.len() == before {
                return;
            }
        }
    }

    fn move_related_values(&mut self, reach: usize) {
        self.visit_draws(reach, |shrinker, at| {
            let relations = edits::relations(&shrinker.recording, at);
            for relation in &relations {
                if shrinker.try_edits(relation.probes(&shrinker.recording), 0).is_some() {
                    shrinker.exhaust(|shrinker| relation.steps(&shrinker.recording));
                }
            }
            !relations.is_empty()
        });
    }

    /// Climbs from the least size, and stops at the first that fails.
    fn try_other_seeds(&mut self, first_seed: u64, time: Duration) {
        let clock = Stopwatch::start();
        for (size, deadline) in deadlines_by_size(self.origin.size.unwrap_or(100), time) {
            let before = self.found.len();
            let mut seeds = first_seed..first_seed + SEEDS_PER_SIZE;
            loop {
                let in_time = seeds.clone().take_while(|_| clock.elapsed() < deadline);
                let attempt =
                    |seed| self.attempt(Origin { seed, size: Some(size) }, Draws::Recorded);
                let Some((index, better)) = self.with_short_limits.first(in_time, attempt) else {
                    break;
                };
                seeds.start += index as u64 + 1;
                self.adopt(better);
            }
            if self.found.len() > before {
                return;
            }
        }
    }

    fn sweep(&mut self, reach: usize, edits_at: impl Fn(&Self, usize) -> Vec<Edit>) {
        self.visit_draws(reach, |shrinker, at| {
            // Where a generator's draws depend on more than earlier ones, `at` itself can go.
            let is_there = |shrinker: &Self| at < shrinker.recording.draws.len();
            shrinker.exhaust(
                |shrinker| if is_there(shrinker) { edits_at(shrinker, at) } else { Vec::new() },
            )
        });
    }

    /// Goes through the draws until `visit` has had something to try at `reach` of them.
    fn visit_draws(&mut self, reach: usize, visit: impl Fn(&mut Self, usize) -> bool) {
        let mut at = 0;
        let mut visited = 0;
        while at < self.recording.draws.len() && visited < reach && self.has_time() {
            visited += usize::from(visit(self, at));
            at += 1;
        }
    }

    /// Tries the edits, and says whether there were any. After a success it makes them anew, and
    /// carries on from the same place.
    fn exhaust(&mut self, make_edits: impl Fn(&Self) -> Vec<Edit>) -> bool {
        let mut edits = make_edits(self);
        let has_edits = !edits.is_empty();
        let mut tried = 0;
        while let Some(index) = self.try_edits(edits, tried) {
            tried += index;
            edits = make_edits(self);
        }
        has_edits
    }

    /// Adopts the first that succeeds, and gives its place among those that were not skipped.
    fn try_edits(&mut self, edits: Vec<Edit>, skipped: usize) -> Option<usize> {
        if edits.len() <= skipped {
            return None;
        }
        let in_time = edits.into_iter().skip(skipped).take_while(|_| self.has_time());
        let attempt = |edit: Edit| self.attempt_draws(&edit.apply(&self.recording)?);
        let (index, better) = self.with_short_limits.first(in_time, attempt)?;
        self.adopt(better);
        Some(index)
    }

    fn attempt_draws(&self, values: &[i128]) -> Option<(Input, Recording)> {
        let fingerprint = edits::fingerprint(self.origin.seed, self.origin.size, values);
        if self.cleared_draws.lock().unwrap().contains(&fingerprint) {
            return None;
        }
        let better = self.attempt(self.origin, Draws::Replayed(values));
        if better.is_none() && self.has_time() {
            self.cleared_draws.lock().unwrap().insert(fingerprint);
        }
        better
    }

    /// An input that is simpler and fails the same way. A helper's fault just drops the candidate.
    fn attempt(&self, origin: Origin, draws: Draws) -> Option<(Input, Recording)> {
        if !self.has_time() {
            return None;
        }
        let (input, recording) = self.with_short_limits.generate_recorded(origin, draws).ok()?;
        let hash = input.hash;
        let bytes = input.bytes;
        let is_hopeless = bytes >= self.too_large.load(Ordering::Relaxed)
            || self.cleared.lock().unwrap().contains(&hash);
        if is_hopeless || !weigh(&input, &recording).is_simpler_than(&self.weight) {
            return None;
        }
        let clock = Stopwatch::start();
        match self.with_short_limits.judge_if_valid(input) {
            Ok(TrialOutcome::Judged(trial)) if trial.result.verdict == self.verdict => {
                return Some((trial.input, recording))
            }
            Err(_) if clock.elapsed() >= self.with_short_limits.helper_limits.time => {
                self.too_large.fetch_min(bytes - bytes / 4, Ordering::Relaxed);
            }
            _ => {}
        }
        self.cleared.lock().unwrap().insert(hash);
        None
    }

    fn adopt(&mut self, (input, recording): (Input, Recording)) {
        self.origin = input.origin;
        self.weight = weigh(&input, &recording);
        self.recording = recording;
        self.with_short_limits.show_progress(|| format!("shrinking: {}", input.describe()));
        self.found.push(input);
    }

    /// How many fewer draws the generator takes when the draw `at` is one less.
    fn draws_freed(&self, at: usize) -> usize {
        let mut values = self.recording.values();
        values[at] -= 1;
        match self.with_short_limits.generate_recorded(self.origin, Draws::Replayed(&values)) {
            Ok((_, shorter)) => values.len().saturating_sub(shorter.draws.len()),
            Err(_) => 0,
        }
    }

    /// Judges the simplest find alone and under the real limits; failing that, ever earlier ones.
    fn confirmed(&mut self, trials: &Trials) -> Option<Trial> {
        // After Ctrl-C this one step still runs, so that the best find is kept.
        platform::forget_interrupt();
        let mut alone = trials.clone();
        alone.referee.cpu_lock = None;
        while !platform::interrupted() {
            match alone.judge(self.found.pop()?) {
                Ok(trial) if trial.result.verdict == self.verdict => return Some(trial),
                _ => self.found.truncate(self.found.len() / 2),
            }
        }
        None
    }

    fn has_time(&self) -> bool {
        self.clock.elapsed() < self.deadline && !platform::interrupted()
    }
}

/// The sizes up to `largest`, each with its deadline. Each has only a share of `time`, or
/// slow helpers would spend it all on sizes too small to fail.
pub fn deadlines_by_size(largest: u64, time: Duration) -> Vec<(u64, Duration)> {
    let mut sizes: Vec<u64> = SIZES.into_iter().filter(|&size| size < largest).collect();
    sizes.push(largest);
    let share = time / SIZES.len() as u32;
    (1..).zip(sizes).map(|(shares, size)| (size, share * shares)).collect()
}

fn weigh(input: &Input, recording: &Recording) -> Weight {
    Weight::new(input.tokens, input.bytes, recording)
}
