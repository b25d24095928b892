//! Makes a failing input small. Every candidate comes out of the generator, so it stays valid.

use super::edits::{self, Edit};
use super::recording::Recording;
use super::trials::{recording, show_progress, Draws, Input, Origin, Trial, Trials};
use crate::judge::result::Verdict;
use crate::run::platform;
use crate::run::watchdog::Stopwatch;
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

pub const SIZES: [u64; 10] = [1, 2, 3, 5, 8, 13, 20, 35, 60, 100];
const SEEDS_PER_SIZE: u64 = 35;
/// An endless loop shows as well in this time as in the whole limit.
const SHORT_LIMIT: Duration = Duration::from_millis(100);

/// Less is simpler. The fields are compared in this order.
#[derive(Clone, PartialEq, PartialOrd)]
struct Weight {
    tokens: u64,
    bytes: u64,
    draws: usize,
    draw_sizes: Vec<u128>,
}

struct Shrinker {
    /// Quicker than the real ones, and less sure.
    hurried: Trials,
    verdict: Verdict,
    clock: Stopwatch,
    budget: Duration,
    /// Ever simpler failures.
    found: Vec<Input>,
    /// These three are about the simplest failure so far.
    origin: Origin,
    recording: Recording,
    weight: Weight,
    /// Hashes of the inputs that are known not to fail this way.
    cleared: Mutex<HashSet<u64>>,
}

/// The simplest failure found with the same verdict, and an account of the work.
pub fn shrink(trials: &Trials, original: Trial, budget: Duration) -> (Trial, String) {
    let mut shrinker = Shrinker::new(trials, &original, budget);
    shrinker.run();
    let ending = if shrinker.has_time() { "" } else { ", and stopped early" };
    let before = describe(&original.input);
    let best = shrinker.confirmed(trials).unwrap_or(original);
    let after = describe(&best.input);
    let wait = shrinker.clock.elapsed().as_secs_f64();
    (best, format!("shrunk from {before} to {after} in {wait:.1} s{ending}"))
}

impl Shrinker {
    fn new(trials: &Trials, original: &Trial, budget: Duration) -> Self {
        let verdict = original.result.verdict;
        let mut hurried = trials.clone();
        hurried.referee.traces = false;
        hurried.referee.turns = None;
        // The checked build gives no other verdict.
        if verdict != Verdict::RE {
            hurried.referee.settings.is_checked = false;
        }
        if verdict == Verdict::TLE {
            let limits = &mut hurried.referee.settings.limits;
            limits.time = limits.time.min(SHORT_LIMIT);
        }
        // The search records no draws, which would slow it down.
        let origin = original.input.origin;
        let recording = match trials.generate(origin, Draws::Recorded) {
            Ok(again) => recording(&again.scratch).unwrap_or_default(),
            Err(_) => Recording::default(),
        };
        Self {
            hurried,
            verdict,
            clock: Stopwatch::start(),
            budget,
            found: Vec::new(),
            origin,
            weight: weigh(&original.input, &recording),
            recording,
            cleared: Mutex::default(),
        }
    }

    fn run(&mut self) {
        let uses_kit = !self.recording.draws.is_empty();
        if uses_kit {
            self.try_other_seeds(1, self.budget / 5);
        }
        // A generator without the kit has only other sizes and seeds, so it gets more of them.
        let least_rounds = if uses_kit { 1 } else { 3 };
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

    fn edit_draws(&mut self) {
        loop {
            let before = self.found.len();
            self.sweep(|shrinker, at| {
                edits::removals(&shrinker.recording, at, || shrinker.draws_freed(at))
            });
            self.sweep(|shrinker, at| edits::lowerings(&shrinker.recording, at));
            if self.found.len() == before {
                return;
            }
        }
    }

    /// Climbs from the least size, and stops at the first that fails.
    fn try_other_seeds(&mut self, first_seed: u64, time: Duration) {
        let clock = Stopwatch::start();
        for (size, turn_ends) in turns_by_size(self.origin.size.unwrap_or(100), time) {
            let before = self.found.len();
            let mut seeds = first_seed..first_seed + SEEDS_PER_SIZE;
            loop {
                let in_time = seeds.clone().take_while(|_| clock.elapsed() < turn_ends);
                let attempt =
                    |seed| self.attempt(Origin { seed, size: Some(size) }, Draws::Recorded);
                let Some((index, better)) = self.hurried.first(in_time, attempt) else { break };
                seeds.start += index as u64 + 1;
                self.adopt(better);
            }
            if self.found.len() > before {
                return;
            }
        }
    }

    /// Tries the edits at each draw. After a success it carries on from the same edit.
    fn sweep(&mut self, edits_at: fn(&Self, usize) -> Vec<Edit>) {
        let mut at = 0;
        let mut tried = 0;
        while at < self.recording.draws.len() && self.has_time() {
            let edits = edits_at(self, at).into_iter().skip(tried).take_while(|_| self.has_time());
            let attempt = |edit: Edit| {
                let values = edit.apply(&self.recording)?;
                self.attempt(self.origin, Draws::Replayed(&values))
            };
            if let Some((index, better)) = self.hurried.first(edits, attempt) {
                tried += index;
                self.adopt(better);
            } else {
                at += 1;
                tried = 0;
            }
        }
    }

    /// An input that is simpler and fails the same way. A helper's fault just drops the candidate.
    fn attempt(&self, origin: Origin, draws: Draws) -> Option<Input> {
        if !self.has_time() {
            return None;
        }
        let input = self.hurried.generate(origin, draws).ok()?;
        let weight = weigh(&input, &recording(&input.scratch).unwrap_or_default());
        if weight >= self.weight || self.cleared.lock().unwrap().contains(&input.hash) {
            return None;
        }
        let trial = self.hurried.judge(input).ok()?;
        if trial.result.verdict != self.verdict {
            self.cleared.lock().unwrap().insert(trial.input.hash);
            return None;
        }
        Some(trial.input)
    }

    fn adopt(&mut self, input: Input) {
        self.origin = input.origin;
        self.recording = recording(&input.scratch).unwrap_or_default();
        self.weight = weigh(&input, &self.recording);
        show_progress(|| format!("shrinking: {}", describe(&input)));
        self.found.push(input);
    }

    /// How many fewer draws the generator takes when the draw `at` is one less.
    fn draws_freed(&self, at: usize) -> usize {
        let mut values = self.recording.values();
        values[at] -= 1;
        let Ok(input) = self.hurried.generate(self.origin, Draws::Replayed(&values)) else {
            return 0;
        };
        let taken = recording(&input.scratch).unwrap_or_default().draws.len();
        values.len().saturating_sub(taken)
    }

    /// Judges the simplest find alone and under the real limits; failing that, ever earlier ones.
    fn confirmed(&mut self, trials: &Trials) -> Option<Trial> {
        // After Ctrl-C this one step still runs, so that the best find is kept.
        platform::forget_interrupt();
        let mut alone = trials.clone();
        alone.referee.turns = None;
        while !platform::interrupted() {
            match alone.judge(self.found.pop()?) {
                Ok(trial) if trial.result.verdict == self.verdict => return Some(trial),
                _ => self.found.truncate(self.found.len() / 2),
            }
        }
        None
    }

    fn has_time(&self) -> bool {
        self.clock.elapsed() < self.budget && !platform::interrupted()
    }
}

/// The sizes up to `largest`, each with the time at which its turn ends. Each has a share of
/// `time`, or slow helpers would spend it all on sizes too small to fail.
pub fn turns_by_size(largest: u64, time: Duration) -> Vec<(u64, Duration)> {
    let mut sizes: Vec<u64> = SIZES.into_iter().filter(|&size| size < largest).collect();
    sizes.push(largest);
    let share = time / SIZES.len() as u32;
    (1..).zip(sizes).map(|(turn, size)| (size, share * turn)).collect()
}

fn weigh(input: &Input, recording: &Recording) -> Weight {
    let mut draw_sizes = Vec::new();
    for draw in &recording.draws {
        // 0, 1, -1, 2, -2 and so on.
        let distance = draw.distance();
        draw_sizes.push(distance.unsigned_abs() * 2 + u128::from(distance < 0));
    }
    Weight { tokens: input.tokens, bytes: input.bytes, draws: draw_sizes.len(), draw_sizes }
}

fn describe(input: &Input) -> String {
    let plural = if input.tokens == 1 { "" } else { "s" };
    format!("{} token{plural} ({} bytes)", input.tokens, input.bytes)
}
