//! A generator's only source of chance: made from the seed, or dictated by the referee.
//!
//! - `KIT_REPLAY` names a file with one value a line, which the shrinker has edited.
//! - `KIT_RANKS` holds words `POSITION:RANK`. Rank 0, which every other draw has, is the value
//!   nearest to zero; rank 1 is the next nearest, and so on.
//! - `KIT_RECORD` names a file that gets the recording.

use super::recording::{Draw, List, Recording};
use std::collections::HashMap;
use std::{env, fs};

/// How one input leans. Uniform values alone would almost never be all negative, equal or extreme.
#[derive(Clone, Copy, PartialEq)]
pub enum Distribution {
    Edges,
    Highest,
    Uniform,
    Small,
    Lowest,
    OneHalf,
    AnyMagnitude,
}
use Distribution::*;

const ALL: [Distribution; 7] = [Edges, Highest, Uniform, Small, Lowest, OneHalf, AnyMagnitude];
/// Dictated draws may run this far past their end. More is a retry loop that cannot end.
const SPARE_DRAWS: usize = 10_000;

pub enum Source {
    Seed,
    Replay(Vec<i128>),
    Ranks(HashMap<usize, i128>),
}

pub struct Draws {
    pub distribution: Distribution,
    pub count: usize,
    seed: u64,
    state: u64,
    /// One in this many values ignores the distribution.
    strays: i128,
    latest: i128,
    source: Source,
    /// How many draws there may be.
    pub most: usize,
    pub recording: Option<Recording>,
}

/// A place to go back to, for drawing a part again.
#[derive(Clone, Copy)]
pub struct Mark {
    pub count: usize,
    lists: usize,
}

impl Draws {
    pub fn new(seed: u64, strays: i128, source: Source) -> Self {
        let most = match &source {
            Source::Seed => usize::MAX,
            Source::Replay(values) => values.len() + SPARE_DRAWS,
            Source::Ranks(ranks) => ranks.keys().max().unwrap_or(&0) + SPARE_DRAWS,
        };
        Self {
            distribution: ALL[(seed % 7) as usize],
            count: 0,
            seed,
            state: seed,
            strays,
            latest: 0,
            source,
            most,
            recording: None,
        }
    }

    pub fn is_seeded(&self) -> bool {
        matches!(self.source, Source::Seed)
    }

    /// Whether every input is being listed. Then a shape draws from exactly the options it has.
    pub fn is_ranked(&self) -> bool {
        matches!(self.source, Source::Ranks(_))
    }

    /// One recorded value in `low..=high`: `fresh`, unless the referee dictates it.
    pub fn draw(&mut self, low: i128, high: i128, fresh: i128) -> i128 {
        if self.count >= self.most {
            if let Some(recording) = &mut self.recording {
                recording.ran_out = true;
            }
            panic!("the dictated draws have run out");
        }
        let value = match &self.source {
            Source::Seed => fresh,
            Source::Replay(values) => values.get(self.count).copied().unwrap_or(0).clamp(low, high),
            Source::Ranks(ranks) => {
                by_rank(low, high, ranks.get(&self.count).copied().unwrap_or(0))
            }
        };
        if let Some(recording) = &mut self.recording {
            recording.draws.push(Draw { value, low, high, is_count: false });
        }
        self.count += 1;
        self.latest = value;
        value
    }

    /// Puts the value that was used in the place of the latest draw.
    pub fn amend(&mut self, value: i128, is_count: bool) {
        let Some(recording) = &mut self.recording else { return };
        let latest = &mut recording.draws[self.count - 1];
        latest.value = value;
        latest.is_count = is_count;
    }

    pub fn note_list(&mut self, bounds: impl IntoIterator<Item = usize>) {
        let Some(recording) = &mut self.recording else { return };
        recording.lists.push(List { bounds: Vec::from_iter(bounds), counted_by: Vec::new() });
    }

    pub fn mark(&self) -> Mark {
        let lists = self.recording.as_ref().map_or(0, |recording| recording.lists.len());
        Mark { count: self.count, lists }
    }

    pub fn rewind(&mut self, mark: Mark) {
        self.count = mark.count;
        if let Some(recording) = &mut self.recording {
            recording.draws.truncate(mark.count);
            recording.lists.truncate(mark.lists);
        }
    }

    /// An unrecorded value from this input's distribution.
    pub fn leaning(&mut self, low: i128, high: i128) -> i128 {
        let plain = self.uniform(low, high);
        if self.uniform(1, self.strays) == 1 {
            return plain;
        }
        let simplest = 0.clamp(low, high);
        let middle = low + (high - low) / 2;
        let value = match self.distribution {
            Edges => {
                let edges = [low, low + 1, high - 1, high, simplest, self.latest, plain];
                edges[self.uniform(0, 6) as usize]
            }
            Highest => high,
            Uniform => plain,
            Small => self.uniform(low.max(simplest - 5), high.min(simplest + 5)),
            Lowest => low,
            OneHalf if self.seed % 2 == 0 => self.uniform(middle, high),
            OneHalf => self.uniform(low, middle),
            AnyMagnitude => {
                let lost_bits = self.uniform(0, (high - low + 1).ilog2().into());
                simplest + ((plain - simplest) >> lost_bits)
            }
        };
        value.clamp(low, high)
    }

    /// An unrecorded value, each as likely as the next.
    pub fn uniform(&mut self, low: i128, high: i128) -> i128 {
        assert!(low <= high, "the range from {low} to {high} is empty");
        let bits = (u128::from(self.split_mix()) << 64) | u128::from(self.split_mix());
        low + (bits % (high - low + 1) as u128) as i128
    }

    /// SplitMix64, by Steele, Lea and Flood: neighbouring seeds give unrelated streams.
    fn split_mix(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}

impl Source {
    pub fn from_environment() -> Self {
        if let Some(path) = env::var_os("KIT_REPLAY") {
            let text = fs::read_to_string(path).expect("cannot read the draws to replay");
            let values = text.lines().map(|line| line.parse().expect("a draw is a number"));
            return Source::Replay(values.collect());
        }
        let Ok(words) = env::var("KIT_RANKS") else { return Source::Seed };
        let mut ranks = HashMap::new();
        for (position, rank) in words.split(' ').filter_map(|word| word.split_once(':')) {
            ranks.insert(position.parse().expect("a position"), rank.parse().expect("a rank"));
        }
        Source::Ranks(ranks)
    }
}

/// 0, 1, -1, 2, -2 and so on, for as long as both sides last; then on along the longer side.
fn by_rank(low: i128, high: i128, rank: i128) -> i128 {
    let simplest = 0.clamp(low, high);
    let shorter_side = (high - simplest).min(simplest - low);
    if rank <= 2 * shorter_side {
        let distance = (rank + 1) / 2;
        return if rank % 2 == 1 { simplest + distance } else { simplest - distance };
    }
    let distance = rank - shorter_side;
    if high - simplest > shorter_side {
        high.min(simplest + distance)
    } else {
        low.max(simplest - distance)
    }
}

impl Drop for Draws {
    fn drop(&mut self) {
        if let (Some(path), Some(recording)) = (env::var_os("KIT_RECORD"), &self.recording) {
            fs::write(path, recording.to_string()).expect("cannot record the draws");
        }
    }
}
