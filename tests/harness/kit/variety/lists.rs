//! Proposes whole lists at once: the letters of a string, and an order of things.

use super::{Place, Variety};

/// In a smaller one, such as a maze has, each letter may have a part to play.
const LARGE_ALPHABET: usize = 10;
/// With their weights.
const MOST_LETTERS: [(usize, usize); 3] = [(4, 2), (1, 3), (4, usize::MAX)];

impl Variety {
    /// At least `length` places in the alphabet.
    pub fn letters(&mut self, column: usize, alphabet: &[char], length: usize) -> Vec<u32> {
        let spelled = self.literals.spelling(alphabet, length, &mut self.chance);
        if !spelled.is_empty() {
            return spelled;
        }
        let letters = self.letters_in_use(alphabet.len());
        self.list(column, (0, letters as i128 - 1), length, |place| place as u32)
    }

    /// Strings seldom match or overlap, unless all of them are of the same few letters.
    fn letters_in_use(&mut self, all: usize) -> usize {
        if self.is_classic || all < LARGE_ALPHABET {
            return all;
        }
        let most = self.most_letters.get_or_insert_with(|| self.chance.weighted(&MOST_LETTERS));
        all.min(*most)
    }

    /// The numbers below `length`, in the style of this column.
    pub fn order(&mut self, column: usize, length: usize) -> Vec<usize> {
        order_of(&self.keys(column, length))
    }

    /// A list to sort by.
    pub fn keys(&mut self, column: usize, length: usize) -> Vec<u32> {
        let highest = (16 * length as i128).min(u32::MAX.into());
        // Most pools give many equal keys, which would leave things nearly in order.
        if !self.is_classic && self.chance.one_in(2) {
            return (0..length).map(|_| self.chance.between(0, highest) as u32).collect();
        }
        self.list(column, (0, highest), length, |key| key as u32)
    }

    pub fn list<T>(
        &mut self,
        column: usize,
        (low, high): (i128, i128),
        length: usize,
        convert: fn(i128) -> T,
    ) -> Vec<T> {
        let outer = self.place;
        let list = self.new_list(length);
        let mut values = Vec::with_capacity(length);
        for position in 0..length {
            self.place = Some(Place { position, ..list });
            values.push(convert(self.value(column, low, high)));
        }
        self.place = outer;
        values
    }
}

/// The places of the keys, from the least key's to the greatest's.
pub fn order_of(keys: &[u32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by_cached_key(|&index| keys[index]);
    order
}
