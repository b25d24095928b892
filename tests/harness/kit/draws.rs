//! A generator's only source of chance: made from the seed, or replayed from the shrinker's edited copy.
//!
//! The file named by `KIT_REPLAY` holds one value a line. The file named by `KIT_RECORD` gets a line
//! `draw VALUE LOW HIGH` for each draw, and a line `list B0 B1 .. Bn` for each list, whose element i
//! used the draws from Bi up to the next bound.

use std::fmt::Write;
use std::{env, fs};

/// How one input leans. Uniform values alone would almost never be all negative, equal or extreme.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Edges,
    Highest,
    Uniform,
    Small,
    Lowest,
    OneHalf,
    AnyMagnitude,
}
use Mood::*;

const MOODS: [Mood; 7] = [Edges, Highest, Uniform, Small, Lowest, OneHalf, AnyMagnitude];
/// A replay may run this far past its end. More is a retry loop that the edit has made endless.
const SPARE_DRAWS: usize = 10_000;

pub struct Draws {
    pub mood: Mood,
    pub count: usize,
    seed: u64,
    state: u64,
    /// One in this many values ignores the mood.
    strays: i128,
    latest: i128,
    replay: Option<Vec<i128>>,
    record: Option<String>,
}

impl Draws {
    pub fn new(seed: u64, strays: i128) -> Self {
        let replay = env::var_os("KIT_REPLAY").map(|path| {
            let text = fs::read_to_string(path).expect("cannot read the draws to replay");
            text.lines().map(|line| line.parse().expect("a draw is a number")).collect()
        });
        let record = env::var_os("KIT_RECORD").map(|_| String::new());
        let mood = MOODS[(seed % 7) as usize];
        Self { mood, count: 0, seed, state: seed, strays, latest: 0, replay, record }
    }

    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    /// One recorded value in `low..=high`: `fresh`, unless this is a replay.
    pub fn draw(&mut self, low: i128, high: i128, fresh: i128) -> i128 {
        let value = self.replay.as_ref().map_or(fresh, |values| {
            assert!(self.count < values.len() + SPARE_DRAWS, "the replay has run out");
            values.get(self.count).map_or(0, |&value| value).clamp(low, high)
        });
        if let Some(record) = &mut self.record {
            writeln!(record, "draw {value} {low} {high}").unwrap();
        }
        (self.count, self.latest) = (self.count + 1, value);
        value
    }

    pub fn note_list(&mut self, bounds: &[usize]) {
        if let Some(record) = &mut self.record {
            writeln!(record, "list {}", super::join(bounds)).unwrap();
        }
    }

    /// An unrecorded value in the mood of this input.
    pub fn leaning(&mut self, low: i128, high: i128) -> i128 {
        let mut value = self.uniform(low, high);
        let (simplest, middle) = (0.clamp(low, high), low + (high - low) / 2);
        if self.uniform(1, self.strays) > 1 {
            value = match self.mood {
                Edges => [low, low + 1, high - 1, high, simplest, self.latest, value][self.uniform(0, 6) as usize],
                Highest => high,
                Uniform => value,
                Small => self.uniform(low.max(simplest - 5), high.min(simplest + 5)),
                Lowest => low,
                OneHalf if self.seed % 2 == 0 => self.uniform(middle, high),
                OneHalf => self.uniform(low, middle),
                AnyMagnitude => simplest + ((value - simplest) >> self.uniform(0, (high - low + 1).ilog2().into())),
            };
        }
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

impl Drop for Draws {
    fn drop(&mut self) {
        if let (Some(path), Some(record)) = (env::var_os("KIT_RECORD"), &self.record) {
            fs::write(path, record).expect("cannot record the draws");
        }
    }
}
