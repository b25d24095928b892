//! Makes a failing input small. Every candidate comes out of the generator, so it stays valid.

use crate::edits::{Edits, Recording};
use crate::lab::{show_progress, Input, Lab, Origin, Trial};
use crate::platform;
use crate::result::Verdict;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(10);
const SIZES: [u64; 10] = [1, 2, 3, 5, 8, 13, 20, 35, 60, 100];
const SEEDS_PER_SIZE: u64 = 35;
/// An endless loop shows as well in this time as in the whole limit.
const SHORT_LIMIT: Duration = Duration::from_millis(100);

/// Less is simpler: tokens, bytes, the number of draws, and then the draws' sizes in order.
type Weight = (u64, u64, usize, Vec<u128>);

struct Shrinker {
    lab: Lab,
    verdict: Verdict,
    deadline: Instant,
    /// Ever simpler failures. Their verdicts are from the hurried `lab`.
    found: Vec<Input>,
    origin: Origin,
    recording: Recording,
    weight: Weight,
    /// Hashes of the inputs that are known not to fail this way.
    cleared: Mutex<HashSet<u64>>,
}

/// The simplest failure found with the same verdict, and an account of the work.
pub fn shrink(lab: &Lab, original: Trial) -> (Trial, String) {
    let (started, verdict, recording) = (Instant::now(), original.ruling.verdict, original.input.recording());
    let mut hurried = lab.clone();
    hurried.judge.traces = false;
    if verdict == Verdict::TLE {
        hurried.judge.settings.limits.time = SHORT_LIMIT.min(lab.judge.settings.limits.time);
    }
    let (origin, weight, deadline) = (original.input.origin, weigh(&original.input, &recording), started + BUDGET);
    let (found, cleared) = (Vec::new(), Mutex::default());
    let mut shrinker = Shrinker { lab: hurried, verdict, deadline, found, origin, recording, weight, cleared };
    shrinker.run();
    let ending = if shrinker.has_time() { "" } else { ", and stopped early" };

    let before = describe(&original.input);
    let best = shrinker.confirmed(lab).unwrap_or(original);
    let account =
        format!("shrunk from {before} to {} in {:.1} s", describe(&best.input), started.elapsed().as_secs_f64());
    (best, account + ending)
}

impl Shrinker {
    fn run(&mut self) {
        let uses_kit = !self.recording.draws.is_empty();
        if uses_kit {
            self.try_other_seeds(1, BUDGET / 5);
        }
        for round in 0.. {
            self.edit_draws();
            let before = self.weight.clone();
            self.try_other_seeds(round * SEEDS_PER_SIZE + 1, self.deadline.saturating_duration_since(Instant::now()));
            // A generator without the kit has only other sizes and seeds, so it gets more of them.
            if (self.weight == before && (uses_kit || round >= 2)) || !self.has_time() {
                return;
            }
        }
    }

    fn edit_draws(&mut self) {
        loop {
            let before = self.weight.clone();
            self.sweep(|shrinker, at| shrinker.recording.removals(at, || shrinker.draws_freed(at)));
            self.sweep(|shrinker, at| shrinker.recording.lowerings(at));
            if self.weight == before {
                return;
            }
        }
    }

    /// Climbs from the least size, and stops at the first that fails. Each size has a share of `time`,
    /// or slow helpers would spend it all on sizes too small to fail.
    fn try_other_seeds(&mut self, first_seed: u64, time: Duration) {
        let (largest, mut turn_ends) = (self.origin.size.unwrap_or(100), Instant::now());
        for size in SIZES.into_iter().filter(|&size| size < largest).chain([largest]) {
            turn_ends += time / SIZES.len() as u32;
            let (mut seeds, before) = (first_seed..first_seed + SEEDS_PER_SIZE, self.weight.clone());
            let in_turn = |seeds: &Range<u64>| seeds.clone().take_while(move |_| Instant::now() < turn_ends);
            let attempt = |shrinker: &Self, seed| shrinker.attempt(Origin { seed, size: Some(size) }, None);
            while let Some((index, better)) = self.lab.first(in_turn(&seeds), |seed| attempt(self, seed)) {
                seeds.start += index as u64 + 1;
                self.adopt(better);
            }
            if self.weight != before {
                return;
            }
        }
    }

    /// Tries the edits at each draw. After a success it carries on from the same edit.
    fn sweep(&mut self, edits_at: for<'a> fn(&'a Self, usize) -> Edits<'a>) {
        let (mut at, mut tried) = (0, 0);
        while at < self.recording.draws.len() && self.has_time() {
            let edits = edits_at(self, at).skip(tried).take_while(|_| self.has_time());
            match self.lab.first(edits, |draws| self.attempt(self.origin, Some(&draws?))) {
                Some((index, better)) => {
                    tried += index;
                    self.adopt(better);
                }
                None => (at, tried) = (at + 1, 0),
            }
        }
    }

    /// An input that is simpler and fails the same way. Any fault of a helper just drops the candidate.
    fn attempt(&self, origin: Origin, draws: Option<&[i128]>) -> Option<Input> {
        let input = self.has_time().then(|| self.lab.generate(origin, draws).ok())??;
        if weigh(&input, &input.recording()) >= self.weight || self.cleared.lock().unwrap().contains(&input.hash) {
            return None;
        }
        let trial = self.lab.judge(input).ok()?;
        if trial.ruling.verdict != self.verdict {
            self.cleared.lock().unwrap().insert(trial.input.hash);
            return None;
        }
        Some(trial.input)
    }

    fn adopt(&mut self, input: Input) {
        (self.origin, self.recording) = (input.origin, input.recording());
        self.weight = weigh(&input, &self.recording);
        show_progress(|| format!("shrinking: {}", describe(&input)));
        self.found.push(input);
    }

    /// How many fewer draws the generator takes when the draw `at` is one less.
    fn draws_freed(&self, at: usize) -> usize {
        let mut draws = self.recording.values();
        draws[at] -= 1;
        let input = self.lab.generate(self.origin, Some(&draws));
        input.map_or(0, |input| draws.len().saturating_sub(input.recording().draws.len()))
    }

    /// Judges the simplest find alone and under the real limits; failing that, ever earlier ones.
    fn confirmed(mut self, lab: &Lab) -> Option<Trial> {
        // After Ctrl-C this one step still runs, so that the best find is kept.
        platform::forget_interrupt();
        while let Some(input) = self.found.pop().filter(|_| !platform::interrupted()) {
            match lab.judge(input) {
                Ok(trial) if trial.ruling.verdict == self.verdict => return Some(trial),
                _ => self.found.truncate(self.found.len() / 2),
            }
        }
        None
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline && !platform::interrupted()
    }
}

fn weigh(input: &Input, recording: &Recording) -> Weight {
    let sizes = recording.draws.iter().map(|draw| draw.distance().unsigned_abs() * 2 + u128::from(draw.distance() < 0));
    (input.tokens, input.bytes, recording.draws.len(), sizes.collect())
}

fn describe(input: &Input) -> String {
    format!("{} token{} ({} bytes)", input.tokens, if input.tokens == 1 { "" } else { "s" }, input.bytes)
}
