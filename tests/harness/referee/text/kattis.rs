//! `compare: kattis`: the default output validator of the Problem Package Format, with its flags.

use super::compare::{finite_number, Mismatch, LONGEST_NUMBER};
use super::cursor::Cursor;
use super::Result;
use std::path::Path;

const VERTICAL_TAB: u8 = 0x0b;
const FLAGS: &str = "case_sensitive, space_change_sensitive, float_tolerance E, \
    float_absolute_tolerance E and float_relative_tolerance E";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flags {
    case_sensitive: bool,
    pub space_change_sensitive: bool,
    absolute_tolerance: Option<f64>,
    relative_tolerance: Option<f64>,
}

impl Flags {
    pub fn parse(words: &[String]) -> Result<Self> {
        let mut flags = Self::default();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            match word.as_str() {
                "case_sensitive" => flags.case_sensitive = true,
                "space_change_sensitive" => flags.space_change_sensitive = true,
                "float_absolute_tolerance" => {
                    flags.absolute_tolerance = Some(tolerance(word, words.next())?);
                }
                "float_relative_tolerance" => {
                    flags.relative_tolerance = Some(tolerance(word, words.next())?);
                }
                "float_tolerance" => {
                    flags.absolute_tolerance = Some(tolerance(word, words.next())?);
                    flags.relative_tolerance = flags.absolute_tolerance;
                }
                _ => {
                    let cause = format!("Kattis's default validator has no flag `{word}`");
                    return Err(format!("{cause}; its flags are {FLAGS}").into());
                }
            }
        }
        Ok(flags)
    }

    /// With a tolerance, whole numbers are floats too.
    fn accepts(self, expected: &[u8], got: &[u8]) -> bool {
        if expected == got {
            return true;
        }
        let has_tolerance = self.absolute_tolerance.is_some() || self.relative_tolerance.is_some();
        match finite_number(expected) {
            Some(expected) if has_tolerance => {
                finite_number(got).is_some_and(|got| self.is_close(expected, got))
            }
            _ => self.is_same_text(expected, got),
        }
    }

    fn is_close(self, expected: f64, got: f64) -> bool {
        let error = (got - expected).abs();
        self.absolute_tolerance.is_some_and(|most| error <= most)
            || self.relative_tolerance.is_some_and(|most| error <= most * expected.abs())
    }

    fn is_same_text(self, expected: &[u8], got: &[u8]) -> bool {
        if self.case_sensitive {
            return expected == got;
        }
        expected.eq_ignore_ascii_case(got)
    }
}

fn tolerance(flag: &str, word: Option<&String>) -> Result<f64> {
    let number = word.and_then(|word| finite_number(word.as_bytes()));
    let tolerance = number.filter(|&number| number >= 0.0);
    Ok(tolerance.ok_or(format!("`{flag}` needs a number after it, such as 1e-6"))?)
}

pub fn first_mismatch(answer: &Path, output: &Path, flags: Flags) -> Result<Option<Mismatch>> {
    let mut answer = Cursor::open(answer, 0)?;
    let mut output = Cursor::open(output, 0)?;
    loop {
        let is_spaced_alike = pass_spaces(&mut answer, &mut output, flags);
        if is_spaced_alike && answer.peek().is_none() && output.peek().is_none() {
            return Ok(None);
        }
        let answer_offset = answer.offset;
        let output_offset = output.offset;
        if !is_spaced_alike || !pass_tokens(&mut answer, &mut output, flags) {
            return Ok(Some(Mismatch { answer_offset, output_offset, shared: 0, error: None }));
        }
    }
}

/// Whether the whitespace here is acceptable.
fn pass_spaces(answer: &mut Cursor, output: &mut Cursor, flags: Flags) -> bool {
    if !flags.space_change_sensitive {
        answer.skip(is_space);
        output.skip(is_space);
        return true;
    }
    while answer.peek().filter(is_space).is_some() || output.peek().filter(is_space).is_some() {
        if answer.peek() != output.peek() {
            return false;
        }
        answer.advance(1);
        output.advance(1);
    }
    true
}

/// Whether the token here is acceptable. One that is too long for a number is compared in pieces.
fn pass_tokens(answer: &mut Cursor, output: &mut Cursor, flags: Flags) -> bool {
    let mut expected = next_piece(answer);
    let mut is_accepted = flags.accepts(&expected, &next_piece(output));
    while is_accepted && expected.len() == LONGEST_NUMBER {
        expected = next_piece(answer);
        is_accepted = flags.is_same_text(&expected, &next_piece(output));
    }
    is_accepted
}

fn next_piece(cursor: &mut Cursor) -> Vec<u8> {
    let mut piece = Vec::new();
    while piece.len() < LONGEST_NUMBER {
        let Some(byte) = cursor.peek().filter(|byte| !is_space(byte)) else { break };
        piece.push(byte);
        cursor.advance(1);
    }
    piece
}

fn is_space(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || *byte == VERTICAL_TAB
}
