//! The whole search: tiny inputs, changes to the samples, larger inputs for as long as the brute force
//! keeps up, and then the limits.
//!
//! Each stage has seeds of its own. Time decides only how many of them are judged.

use super::near_case::NearCase;
use super::request::{Near, Request, Size};
use super::stage::{Search, MOST_DRAWN};
use super::trials::Trials;
use crate::format::kit::variety::chance::Chance;
use crate::format::kit::variety::Variety;
use crate::run::work::WorkClock;
use crate::source::literals::SourceLiterals;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

// When each stage ends, in work. Two cores take half as long.
const TINY_END: Duration = Duration::from_millis(3500);
const SAMPLES_END: Duration = Duration::from_millis(4500);
const CLIMB_END: Duration = Duration::from_millis(10_000);
const CHECKED_LIMITS_END: Duration = Duration::from_millis(13_500);
const LIMITS_END: Duration = Duration::from_millis(17_000);
/// Each of the two stages at the limits gets this much, even if the earlier stages ran over.
const LEAST_AT_LIMITS: Duration = Duration::from_millis(2500);

// The most valid inputs that each stage judges.
const TINY_INPUTS: u64 = 1000;
const NEAR_SAMPLES: u64 = 400;
const ON_A_RUNG: u64 = 250;
const AT_LIMITS: u64 = 200;

/// The values of SIZE. The first steps are short, since many a brute force is exponential.
const RUNGS: [u64; 11] = [100, 140, 200, 350, 700, 1500, 5000, 20_000, 100_000, 500_000, 3_000_000];
/// From this SIZE on, the optimised checked build is worth the wait for it.
const OPTIMISED_FROM: u64 = 5000;
/// On the way up, the brute force gets this for an input, and a multiple of the solution's worst time.
const PATIENCE: Duration = Duration::from_millis(400);
const PATIENCE_MULTIPLE: u32 = 4;
const MOST_NUMBERS: usize = 16;
const MOST_WORDS: usize = 12;

struct WholeSearch<'a> {
    search: &'a mut Search,
    trials: &'a Trials,
    first_seed: u64,
    clock: WorkClock,
    /// What an input may be made near: each number, and all the words together.
    literals: Vec<Near>,
    samples: Vec<Near>,
}

pub fn run(
    search: &mut Search,
    trials: &Trials,
    first_seed: u64,
    literals: SourceLiterals,
    cases: &Path,
) {
    let literals = as_choices(literals);
    let clock = WorkClock::start();
    let mut whole =
        WholeSearch { search, trials, first_seed, clock, literals, samples: Vec::new() };
    whole.try_tiny_inputs();
    whole.try_near_samples(cases);
    if whole.search.is_all_rejected() {
        return;
    }
    whole.climb();
    whole.try_limits();
    whole.try_limits_quickly();
}

impl WholeSearch<'_> {
    fn try_tiny_inputs(&mut self) {
        let seeds = self.first_seed..self.first_seed + MOST_DRAWN * TINY_INPUTS;
        let requests = seeds.map(|seed| Request { seed, size: Size::BySeed, near: Near::Nothing });
        let requests = until(&self.clock, TINY_END, requests);
        self.search.run_stage(self.trials, requests, TINY_INPUTS, PATIENCE);
    }

    fn try_near_samples(&mut self, cases: &Path) {
        // Where there is a generator, the format may not state all that makes an input valid.
        let Some(format) = self.trials.format_that_makes_inputs() else { return };
        if self.search.is_over() {
            return;
        }
        let samples = NearCase::all_in(format, cases).into_iter();
        self.samples = samples.map(|sample| Near::Case(Arc::new(sample))).collect();
        // They make up for the tiny inputs that the validator has rejected.
        let wanted = NEAR_SAMPLES + TINY_INPUTS - self.search.judged();
        let seeds = self.first_seed..self.first_seed + MOST_DRAWN * wanted;
        let requests = seeds.zip(self.samples.iter().cycle()).map(|(seed, sample)| Request {
            seed,
            size: Size::BySeed,
            near: sample.clone(),
        });
        let requests = until(&self.clock, SAMPLES_END, requests);
        self.search.run_stage(self.trials, requests, wanted, PATIENCE);
    }

    /// The second time, it spends what is left on the sizes at which the brute force has kept up.
    fn climb(&mut self) {
        let format = self.trials.format_that_makes_inputs();
        let highest_limit = format.map_or(0, |format| format.highest_growing_limit());
        let below_limit = RUNGS.iter().take_while(|&&size| i128::from(size / 10) < highest_limit);
        let mut rungs = RUNGS[..RUNGS.len().min(below_limit.count() + 1)].to_vec();
        let mut first_seed = self.first_seed;
        for _ in 0..2 {
            for (place, &size) in rungs.iter().enumerate() {
                let now = self.clock.elapsed();
                let share = CLIMB_END.saturating_sub(now) / (rungs.len() - place) as u32;
                first_seed += MOST_DRAWN * TINY_INPUTS;
                self.try_rung(size, first_seed, now + share);
            }
            rungs.retain(|&size| self.search.ladders.any_keeps_up(size));
        }
    }

    fn try_rung(&mut self, size: u64, first_seed: u64, end: Duration) {
        let mut trials = self.trials.clone();
        if size >= OPTIMISED_FROM {
            trials.referee.quick_checked_build = None;
        }
        let patience =
            PATIENCE + PATIENCE_MULTIPLE * self.search.tally.lock().unwrap().worst_time();
        let ladders = self.search.ladders.clone();
        let seeds = first_seed..first_seed + MOST_DRAWN * ON_A_RUNG;
        let seeds = seeds.filter(|&seed| ladders.keeps_up(seed, Some(size)));
        let samples = self.samples_to_stretch();
        let requests = seeds.map(|seed| request(seed, Size::Fixed(size), &self.literals, &samples));
        self.search.run_stage(&trials, until(&self.clock, end, requests), ON_A_RUNG, patience);
    }

    fn try_limits(&mut self) {
        let mut trials = self.trials.clone();
        trials.referee.quick_checked_build = None;
        let format = trials.format_that_makes_inputs();
        let is_unbounded = format.is_some_and(|format| !format.has_small_bounds());
        let mut size = Size::Full;
        if trials.brute.is_none() || !is_unbounded || self.search.ladders.cause_of_end().is_some() {
            size = Size::Max;
            trials.look_at_limits_only();
        }
        self.run_at_limits(&trials, size, CHECKED_LIMITS_END);
    }

    /// A time-out may need one shape among hundreds. With only the judge's build, several times as many
    /// are tried.
    fn try_limits_quickly(&mut self) {
        let mut trials = self.trials.clone();
        trials.look_at_limits_only();
        trials.referee.settings.is_checked = false;
        self.run_at_limits(&trials, Size::Max, LIMITS_END);
    }

    fn run_at_limits(&mut self, trials: &Trials, size: Size, end: Duration) {
        let end = end.max(self.clock.elapsed() + LEAST_AT_LIMITS);
        let first_seed = self.first_seed + self.search.tally.lock().unwrap().drawn_at_limits();
        let seeds = first_seed..first_seed + MOST_DRAWN * AT_LIMITS;
        let samples = self.samples_to_stretch();
        let requests = seeds.map(|seed| request(seed, size, &self.literals, &samples));
        let patience = PATIENCE + trials.referee.settings.limits.time;
        self.search.run_stage(trials, until(&self.clock, end, requests), AT_LIMITS, patience);
    }

    /// They add nothing to the styles, unless the validator is in the way of those.
    fn samples_to_stretch(&self) -> Vec<Near> {
        if self.search.tally.lock().unwrap().rejected.is_empty() {
            return Vec::new();
        }
        self.samples.clone()
    }
}

fn until<'a>(
    clock: &'a WorkClock,
    end: Duration,
    requests: impl Iterator<Item = Request> + Send + 'a,
) -> impl Iterator<Item = Request> + Send + 'a {
    requests.take_while(move |_| clock.elapsed() < end)
}

/// One input in three is made near a literal, and half of the others near a sample.
fn request(seed: u64, size: Size, literals: &[Near], samples: &[Near]) -> Request {
    // The input itself takes the stream of `seed`.
    let mut chance = Chance::new(!seed);
    let near = if Variety::is_first_seed(seed) {
        Near::Nothing
    } else if !literals.is_empty() && chance.one_in(3) {
        literals[chance.below(literals.len())].clone()
    } else if !samples.is_empty() && chance.one_in(2) {
        samples[chance.below(samples.len())].clone()
    } else {
        Near::Nothing
    };
    Request { seed, size, near }
}

fn as_choices(SourceLiterals { numbers, mut words }: SourceLiterals) -> Vec<Near> {
    let mut choices = Vec::new();
    for number in numbers.iter().take(MOST_NUMBERS) {
        choices.push(Near::Literals(vec![number.to_string()]));
    }
    words.truncate(MOST_WORDS);
    if !words.is_empty() {
        choices.push(Near::Literals(words));
    }
    choices
}
