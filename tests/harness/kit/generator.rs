//! Numbers, lists and strings for a generator. `shapes.rs` adds permutations, trees and graphs.

use super::draws::{Distribution, Draws, Source};
use super::recording::Recording;
use std::fmt::Display;

pub struct Generator {
    pub draws: Draws,
    /// From 1 to 100, or none for `max`.
    size: Option<usize>,
}

impl Generator {
    /// Reads `SEED SIZE` from the command line.
    pub fn new() -> Self {
        const USAGE: &str = "usage: generate SEED SIZE, with SIZE from 1 to 100, or max";
        let argument = |index| std::env::args().nth(index).expect(USAGE);
        let size = match argument(2).as_str() {
            "max" => None,
            number => Some(number.parse().expect(USAGE)),
        };
        assert!((1..=100).contains(&size.unwrap_or(1)), "{USAGE}");
        let seed = argument(1).parse().expect(USAGE);
        let mut random = Self::with_source(seed, size, Source::from_environment());
        if std::env::var_os("KIT_RECORD").is_some() {
            random.draws.recording = Some(Recording::default());
        }
        random
    }

    pub fn with_source(seed: u64, size: Option<usize>, source: Source) -> Self {
        let strays = if size.is_some() { 8 } else { 1000 };
        Self { draws: Draws::new(seed, strays, source), size }
    }

    /// One with the same distribution, whose draws are not recorded.
    pub fn aside(&mut self) -> Self {
        let seed = self.draws.uniform(0, u64::MAX.into()) as u64;
        let mut other = Self::with_source(seed, self.size, Source::Seed);
        other.draws.distribution = self.draws.distribution;
        other
    }

    pub fn is_max(&self) -> bool {
        self.size.is_none()
    }

    /// A count from `least` up to `most` at SIZE 100, less at a smaller SIZE, and `limit` at SIZE `max`.
    pub fn length(&mut self, least: usize, most: usize, limit: usize) -> usize {
        assert!(least <= most, "the range from {least} to {most} is empty");
        if self.is_max() {
            return limit;
        }
        let (least, most) = (least as i128, most as i128);
        let fresh = self.length_for_size(least, most);
        self.draws.draw(least, most, fresh) as usize
    }

    /// An unrecorded count, which can reach `most` only at SIZE 100.
    pub fn length_for_size(&mut self, least: i128, most: i128) -> i128 {
        let size = self.size.unwrap_or(100) as i128;
        let top = least + ((most - least) * size + 99) / 100;
        if self.draws.uniform(0, 3) == 0 {
            return top;
        }
        self.draws.uniform(least, top)
    }

    /// A `length` for each of `tests` tests, where the statement limits their sum to `total`. At SIZE
    /// `max` they use it up: one test takes all that it can, or all share it evenly, or at random.
    pub fn lengths(&mut self, tests: usize, least: usize, most: usize, total: usize) -> Vec<usize> {
        assert!(tests * least <= total, "{tests} tests of {least} or more do not fit in {total}");
        let mut spare = total - tests * least;
        let mut tests_left = tests;
        self.list(tests, |random| {
            let extra = if random.is_max() {
                random.share(spare as i128, tests_left) as usize
            } else {
                spare.min(random.length(least, most, total) - least)
            };
            spare -= extra;
            tests_left -= 1;
            least + extra
        })
    }

    /// What the next of these tests gets of `spare`.
    pub fn share(&mut self, spare: i128, tests: usize) -> i128 {
        if tests == 1 {
            return spare;
        }
        match self.draws.distribution {
            Distribution::Highest | Distribution::Edges | Distribution::OneHalf => spare,
            Distribution::Lowest | Distribution::Small => spare / tests as i128,
            Distribution::Uniform | Distribution::AnyMagnitude => self.draws.uniform(0, spare),
        }
    }

    /// An integer of up to 64 bits from `low` to `high`, both included, with a taste for the edges.
    pub fn int<T: TryInto<i128> + TryFrom<i128>>(&mut self, low: T, high: T) -> T {
        let widen =
            |end: T| end.try_into().ok().filter(|end| end.unsigned_abs() <= u64::MAX.into());
        let (low, high) = widen(low).zip(widen(high)).expect("int takes ends of up to 64 bits");
        let fresh = self.draws.leaning(low, high);
        let Ok(value) = T::try_from(self.draws.draw(low, high, fresh)) else {
            unreachable!("it lies between two")
        };
        value
    }

    /// One of `options`. Put the simplest first: shrinking moves that way.
    pub fn choice<T: Clone>(&mut self, options: &[T]) -> T {
        assert!(!options.is_empty(), "there is nothing to choose from");
        options[self.int(0, options.len() - 1)].clone()
    }

    pub fn list<T>(&mut self, length: usize, mut element: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut elements = Vec::new();
        let mut bounds = vec![self.draws.count];
        for _ in 0..length {
            elements.push(element(self));
            bounds.push(self.draws.count);
        }
        self.draws.note_list(bounds);
        elements
    }

    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        self.list(length, |random| random.choice(&letters)).into_iter().collect()
    }

    pub fn grid(&mut self, rows: usize, columns: usize, alphabet: &str) -> Vec<String> {
        self.list(rows, |random| random.string(columns, alphabet))
    }
}

/// The items with one space between them.
pub fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
