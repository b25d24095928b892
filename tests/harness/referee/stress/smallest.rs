//! The smallest distinct inputs, in order, for `make table` and `SIZE=all`.

use super::inputs::{Draws, Input, Made, Origin};
use super::ranks::{Frontier, Ranks};
use super::shrink::SIZES;
use super::trials::Trials;
use super::validity::describe_objection;
use crate::text::{excerpt, Result};
use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

/// Under ranks the seed does not matter, and SIZE 100 allows every length.
const RANKED: Origin = Origin { seed: 1, size: Some(100) };
/// After this many runs in a row with nothing new, the search gives up.
const MOST_REPEATS: usize = 5000;
/// Where a loop retries for ever, only the draws of its first rounds are worth raising.
const RETRY_DRAWS: usize = 12;

pub struct Smallest<'a> {
    trials: &'a Trials,
    source: InputSource,
    seen: HashSet<u64>,
    /// How many the validator has rejected.
    rejected: u64,
    first_objection: Option<String>,
    has_begun: bool,
}

enum InputSource {
    Kit { frontier: Frontier, is_started: bool },
    Seeds { largest_first: Vec<Origin>, tried: u64 },
}

impl<'a> Smallest<'a> {
    pub fn new(trials: &'a Trials, wanted: u64) -> Result<Self> {
        let probe = trials.make(RANKED, Draws::Ranked(&[]));
        let source = if probe.recording.is_some() {
            InputSource::Kit { frontier: Frontier::default(), is_started: false }
        } else {
            probe.input?;
            let tried = (10 * wanted).clamp(300, 3000);
            InputSource::Seeds { largest_first: sorted_seeds(trials, tried)?, tried }
        };
        Ok(Self {
            trials,
            source,
            seen: HashSet::new(),
            rejected: 0,
            first_objection: None,
            has_begun: false,
        })
    }

    pub fn is_exhausted(&self) -> bool {
        matches!(&self.source, InputSource::Kit { frontier, .. } if frontier.is_empty())
    }

    /// Says whether the inputs so far are all that there are.
    pub fn coverage(&self) -> String {
        let maker = self.trials.maker();
        let mut coverage = match &self.source {
            InputSource::Kit { .. } if self.is_exhausted() => {
                format!("that is every input that {maker} can make")
            }
            InputSource::Kit { .. } => format!("{maker} can make more"),
            InputSource::Seeds { tried, .. } => format!(
                "the generator does not use the kit, so these are only the smallest distinct \
                 inputs among {tried} seeds"
            ),
        };
        if self.rejected > 0 {
            coverage += &format!("; the validator rejected {} more", self.rejected);
        }
        coverage
    }

    /// The lines about the first input that the validator rejected, if it rejected any.
    pub fn objection_lines(&self) -> Vec<String> {
        match &self.first_objection {
            Some(objection) => describe_objection(objection),
            None => Vec::new(),
        }
    }

    /// The next input, whether it is new or not.
    fn candidate(&mut self) -> Option<Result<Option<Input>>> {
        match &mut self.source {
            InputSource::Seeds { largest_first, .. } => {
                Some(self.trials.generate(largest_first.pop()?).map(Some))
            }
            InputSource::Kit { frontier, is_started } => {
                let ranks = if *is_started { frontier.pop()? } else { Ranks::new() };
                *is_started = true;
                Some(generate_ranked(self.trials, &ranks, frontier))
            }
        }
    }

    fn next_valid(&mut self) -> Option<Result<Input>> {
        for _ in 0..MOST_REPEATS {
            match self.candidate()? {
                Ok(Some(input)) if self.seen.insert(input.hash) => {
                    match self.trials.objection(&input) {
                        Ok(None) => return Some(Ok(input)),
                        Ok(Some(objection)) => {
                            self.rejected += 1;
                            self.first_objection.get_or_insert(objection);
                        }
                        Err(error) => return Some(Err(error)),
                    }
                }
                Ok(_) => {}
                Err(error) => return Some(Err(error)),
            }
        }
        None
    }
}

impl Iterator for Smallest<'_> {
    type Item = Result<Input>;

    fn next(&mut self) -> Option<Result<Input>> {
        let next = self.next_valid();
        let is_first = !self.has_begun;
        self.has_begun = true;
        if next.is_none() && is_first {
            let cause =
                format!("no valid input was found; the validator rejected {}", self.rejected);
            let objection = self.first_objection.as_deref().unwrap_or("");
            return Some(Err(format!("{cause}\n{objection}").into()));
        }
        next
    }
}

/// Gives nothing where these ranks keep a retry loop from ending, or break the format.
fn generate_ranked(
    trials: &Trials,
    ranks: &Ranks,
    frontier: &mut Frontier,
) -> Result<Option<Input>> {
    let Made { input, recording } = trials.make(RANKED, Draws::Ranked(ranks));
    let mut recording = recording.unwrap_or_default();
    if recording.ran_out {
        let last_raised = ranks.last().map_or(0, |(at, _)| *at);
        recording.draws.truncate(last_raised + RETRY_DRAWS);
    }
    frontier.add_children(ranks, &recording.draws);
    input
}

/// One origin for each distinct text, the largest first.
fn sorted_seeds(trials: &Trials, count: u64) -> Result<Vec<Origin>> {
    let by_hash = Mutex::new(HashMap::new());
    let failure = trials.first(1..=count, |seed| {
        trials.show_progress(|| format!("trying seed {seed} of {count}"));
        // Every size comes up, and the small ones most.
        let size = if seed % 2 == 0 { seed / 2 % 100 + 1 } else { SIZES[seed as usize / 2 % 4] };
        match trials.generate(Origin { seed, size: Some(size) }) {
            Ok(input) => {
                let order = (input.tokens, input.bytes, excerpt::first_lines(&input.path, 2), seed);
                by_hash.lock().unwrap().entry(input.hash).or_insert((order, input.origin));
                None
            }
            Err(error) => Some(format!("seed {seed}, SIZE {size}: {error}")),
        }
    });
    if let Some((_, error)) = failure {
        return Err(error.into());
    }
    let mut distinct: Vec<_> = by_hash.into_inner().unwrap().into_values().collect();
    distinct.sort_by(|left, right| right.0.cmp(&left.0));
    Ok(distinct.into_iter().map(|(_, origin)| origin).collect())
}
