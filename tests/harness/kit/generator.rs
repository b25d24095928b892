//! Numbers, lists and strings for a generator. `shapes.rs` adds permutations, trees and graphs.

use super::draws::{Draws, Source};
use super::recording::Recording;
use super::variety::{Place, Variety};
use std::fmt::Display;
use std::panic::Location;

pub struct Generator {
    pub draws: Draws,
    pub variety: Variety,
    pub seed: u64,
    /// From 1 to 100, or none for `max`. A format takes larger ones too.
    pub size: Option<usize>,
}

impl Generator {
    /// Reads `SEED SIZE` from the command line, and the literals to use from `KIT_LITERALS`.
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
        random.variety.literals.set(&std::env::var("KIT_LITERALS").unwrap_or_default());
        random
    }

    pub fn with_source(seed: u64, size: Option<usize>, source: Source) -> Self {
        let is_large = size.map_or(true, |size| size > 100);
        Self { draws: Draws::new(source), variety: Variety::new(seed, is_large), seed, size }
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
        let fresh = self.length_for_size(least, most, self.size.unwrap_or(100));
        self.draws.draw(least, most, fresh) as usize
    }

    /// An unrecorded count, which can reach `most` only at SIZE 100.
    pub fn length_for_size(&mut self, least: i128, most: i128, size: usize) -> i128 {
        let top = least + ((most - least) * size as i128 + 99) / 100;
        self.variety.count(least, top)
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
        match self.seed % 3 {
            0 => spare,
            1 => spare / tests as i128,
            _ => self.variety.chance.between(0, spare),
        }
    }

    /// An integer of up to 64 bits from `low` to `high`, both included, with a taste for the edges.
    #[track_caller]
    pub fn int<T: TryInto<i128> + TryFrom<i128>>(&mut self, low: T, high: T) -> T {
        let widen =
            |end: T| end.try_into().ok().filter(|end| end.unsigned_abs() <= u64::MAX.into());
        let (low, high) = widen(low).zip(widen(high)).expect("int takes ends of up to 64 bits");
        let fresh = self.variety.value(callers_column(), low, high);
        let Ok(value) = T::try_from(self.draws.draw(low, high, fresh)) else {
            unreachable!("it lies between two")
        };
        value
    }

    /// One of `options`. Put the simplest first: shrinking moves that way.
    #[track_caller]
    pub fn choice<T: Clone>(&mut self, options: &[T]) -> T {
        assert!(!options.is_empty(), "there is nothing to choose from");
        options[self.int(0, options.len() - 1)].clone()
    }

    pub fn list<T>(&mut self, length: usize, mut element: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut elements = Vec::new();
        let mut bounds = vec![self.draws.count];
        let outer = self.variety.place;
        let list = self.variety.new_list(length);
        for position in 0..length {
            self.variety.place = Some(Place { position, ..list });
            elements.push(element(self));
            bounds.push(self.draws.count);
        }
        self.variety.place = outer;
        self.draws.note_list(bounds);
        elements
    }

    #[track_caller]
    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        self.string_in(callers_column(), length, alphabet)
    }

    #[track_caller]
    pub fn grid(&mut self, rows: usize, columns: usize, alphabet: &str) -> Vec<String> {
        let column = callers_column();
        self.list(rows, |random| random.string_in(column, columns, alphabet))
    }

    fn string_in(&mut self, column: usize, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        assert!(length == 0 || !letters.is_empty(), "there is nothing to choose from");
        let last = letters.len() as i128 - 1;
        let proposals = self.variety.letters(column, &letters, length);
        let mut proposals = proposals.into_iter();
        let places = self.list(length, |random| {
            let fresh = proposals.next().unwrap_or(0);
            random.draws.draw(0, last, fresh.into())
        });
        places.into_iter().map(|place| letters[place as usize]).collect()
    }
}

/// Each call in a generator's source is a column, with a style of its own.
#[track_caller]
pub fn callers_column() -> usize {
    let call = Location::caller();
    ((call.line() as usize) << 16) + call.column() as usize
}

/// The items with one space between them.
pub fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
