//! A generator's draws: proposed by the seed, or dictated by the referee.
//!
//! - `KIT_REPLAY` names a file with one value a line, which the shrinker has edited.
//! - `KIT_RANKS` holds words `POSITION:RANK`. Rank 0, which every other draw has, is the value
//!   nearest to zero; rank 1 is the next nearest, and so on.
//! - `KIT_RECORD` names a file that gets the recording.

use super::recording::{Draw, List, Recording};
use std::collections::HashMap;
use std::{env, fs};

/// Dictated draws may run this far past their end. More is a retry loop that cannot end.
const SPARE_DRAWS: usize = 10_000;

pub enum Source {
    Seed,
    Replay(Vec<i128>),
    Ranks(HashMap<usize, i128>),
}

pub struct Draws {
    pub count: usize,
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
    pub fn new(source: Source) -> Self {
        let most = match &source {
            Source::Seed => usize::MAX,
            Source::Replay(values) => values.len() + SPARE_DRAWS,
            Source::Ranks(ranks) => ranks.keys().max().unwrap_or(&0) + SPARE_DRAWS,
        };
        Self { count: 0, source, most, recording: None }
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
