//! Values and strings that are made from a solution's own literals: its modulus, its block size,
//! the words that it looks for.

use super::chance::Chance;
use super::special::root;

#[derive(Default)]
pub struct Literals {
    words: Vec<String>,
    numbers: Vec<i128>,
}

impl Literals {
    /// `text` has them with spaces between.
    pub fn set(&mut self, text: &str) {
        self.words = text.split_whitespace().map(String::from).collect();
        let numbers = self.words.iter().filter_map(|word| word.parse::<i64>().ok());
        self.numbers = numbers.map(i128::from).collect();
    }

    pub fn has_numbers(&self) -> bool {
        !self.numbers.is_empty()
    }

    /// The number, a multiple of it, or a value that gives it in a sum or a product.
    pub fn value(&self, previous: i128, chance: &mut Chance) -> Option<i128> {
        let number = self.number(chance)?;
        let multiple = number * chance.between(-1, 4);
        let rest = number - previous;
        Some(chance.pick(&[number, number, multiple, rest, number / 2, root(number.abs(), 2)]))
    }

    /// At or beside the number, or a multiple of it that is at most `most`.
    pub fn count(&self, most: i128, chance: &mut Chance) -> Option<i128> {
        let number = self.number(chance)?.abs().max(1);
        let multiple = number * chance.any_magnitude(1, 1.max(most / number));
        Some(multiple + chance.pick(&[-1, 0, 0, 1]))
    }

    /// At least `length` letters, by their places in the alphabet: mostly whole words, and else their
    /// beginnings and ends. There are none if the alphabet spells no word.
    pub fn spelling(&self, alphabet: &[char], length: usize, chance: &mut Chance) -> Vec<u32> {
        let place_of = |letter| Some(alphabet.iter().position(|other| *other == letter)? as u32);
        let spelled = |word: &String| word.chars().map(place_of).collect::<Option<Vec<u32>>>();
        let words: Vec<Vec<u32>> = self.words.iter().filter_map(spelled).collect();
        let mut letters = Vec::new();
        if words.is_empty() {
            return letters;
        }
        let ways = chance.pick(&[4, 8, 100]);
        while letters.len() < length {
            let word = &words[chance.below(words.len())];
            let cut = chance.below(word.len());
            match chance.below(ways) {
                0 => letters.extend(&word[..cut]),
                1 => letters.extend(&word[cut..]),
                2 => letters.push(chance.below(alphabet.len()) as u32),
                _ => letters.extend(word),
            }
        }
        letters
    }

    fn number(&self, chance: &mut Chance) -> Option<i128> {
        self.has_numbers().then(|| chance.pick(&self.numbers))
    }
}
