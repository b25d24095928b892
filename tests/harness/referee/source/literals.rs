//! The numbers and the words that a solution spells out, for a search to make inputs from.

use super::blocks::markers;
use super::lexer::{self, Syntax, TokenKind};

/// Smaller numbers come up by chance.
const LEAST_NUMBER: i64 = 11;
/// Beside a smaller number, an addition is ordinary arithmetic.
const LEAST_MODULUS: i64 = 1000;
const LONGEST_WORD: usize = 20;
const QUOTES: &[char] = &['"', '\''];

#[derive(Default)]
pub struct SourceLiterals {
    pub numbers: Vec<i64>,
    /// Only letters and digits.
    pub words: Vec<String>,
}

impl SourceLiterals {
    /// With no syntax, the source is Python. Copies of blocks are passed over.
    pub fn add(&mut self, source: &str, syntax: Option<Syntax>) {
        let text = match syntax {
            Some(Syntax::Rust) => markers::without_copies(source).unwrap_or_default(),
            Some(_) => source.into(),
            // But for its comments, Python's literals end where Java's do.
            None => source.replace("//", "/").replace('#', "//"),
        };
        let mut tokens = lexer::tokens(&text, syntax.unwrap_or(Syntax::Java));
        tokens.retain(|token| token.kind != TokenKind::Comment);
        let texts: Vec<&str> = tokens.iter().map(|token| token.text).collect();
        for (place, text) in texts.iter().enumerate() {
            if let Some(number) = constant(&texts[place..]) {
                self.add_number(number);
            }
            if text.starts_with(QUOTES) {
                self.add_word(text.trim_matches(QUOTES));
            }
        }
    }

    fn add_number(&mut self, number: i64) {
        if number >= LEAST_NUMBER && !self.numbers.contains(&number) {
            self.numbers.push(number);
        }
    }

    fn add_word(&mut self, word: &str) {
        let is_plain = word.chars().all(|letter| letter.is_ascii_alphanumeric());
        let is_known = self.words.iter().any(|known| known == word);
        if is_plain && !is_known && (2..=LONGEST_WORD).contains(&word.len()) {
            self.words.push(word.into());
        }
    }
}

/// The value that these tokens start with, as in `1e9 + 7`, `10**9` or `1 << 20`.
fn constant(texts: &[&str]) -> Option<i64> {
    let first = number(texts.first()?)?;
    let (value, rest) = match &texts[1..] {
        ["*", "*", exponent, rest @ ..] => (first.checked_pow(small_number(exponent)?)?, rest),
        ["<", "<", bits, rest @ ..] => (first.checked_shl(small_number(bits)?)?, rest),
        rest => (first, rest),
    };
    match rest {
        ["+", addend, ..] if value >= LEAST_MODULUS => {
            value.checked_add(number(addend).unwrap_or(0))
        }
        _ => Some(value),
    }
}

fn small_number(text: &str) -> Option<u32> {
    number(text)?.try_into().ok()
}

fn number(text: &str) -> Option<i64> {
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let text = text.replace(['_', '\''], "").to_lowercase();
    let without_suffix = text.split(['u', 'i', 'l']).next()?;
    if let Some(digits) = without_suffix.strip_prefix("0x") {
        return i64::from_str_radix(digits, 16).ok();
    }
    let (digits, exponent) = without_suffix.split_once('e').unwrap_or((without_suffix, "0"));
    digits.parse::<i64>().ok()?.checked_mul(10i64.checked_pow(exponent.parse().ok()?)?)
}
