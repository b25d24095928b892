//! Walks an answer and an output in step, in constant memory, to the first difference that counts.

use super::cursor::{is_blank, is_in_token, Cursor};
use super::Result;
use std::path::Path;

/// A longer token is compared exactly, never as a number.
pub const LONGEST_NUMBER: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Lines,
    Tokens,
    Exact,
    /// The error may be absolute, or relative to the answer.
    Float(f64),
    Absolute(f64),
}

impl Rule {
    pub fn tolerance(self) -> Option<f64> {
        match self {
            Rule::Float(tolerance) | Rule::Absolute(tolerance) => Some(tolerance),
            Rule::Lines | Rule::Tokens | Rule::Exact => None,
        }
    }
}

/// Where the two files first differ.
pub struct Mismatch {
    pub answer_offset: u64,
    pub output_offset: u64,
    /// How much of the token before that point is the same in both.
    pub shared: usize,
    /// How far apart two numbers were.
    pub error: Option<f64>,
}

struct Walk {
    answer: Cursor,
    output: Cursor,
    /// The part of the current token that both have in common.
    token: Vec<u8>,
}

pub fn first_mismatch(
    answer: &Path,
    output: &Path,
    rule: Rule,
    any_case: bool,
) -> Result<Option<Mismatch>> {
    Ok(next_mismatch(Cursor::open(answer, 0)?, Cursor::open(output, 0)?, rule, any_case))
}

/// Each cursor is between two tokens, or at the start of one.
pub fn next_mismatch(
    answer: Cursor,
    output: Cursor,
    rule: Rule,
    any_case: bool,
) -> Option<Mismatch> {
    let mut walk = Walk { answer, output, token: vec![] };
    loop {
        match (walk.answer.peek(), walk.output.peek()) {
            (None, None) => return None,
            (Some(expected), Some(got)) if expected == got => walk.pass(expected),
            (Some(expected), Some(got)) if any_case && expected.eq_ignore_ascii_case(&got) => {
                walk.pass(expected)
            }
            _ => {
                if let Some(mismatch) = walk.pass_difference(rule) {
                    return Some(mismatch);
                }
            }
        }
    }
}

impl Walk {
    fn pass(&mut self, byte: u8) {
        if !is_in_token(&byte) {
            self.token.clear();
        } else if self.token.len() < LONGEST_NUMBER {
            self.token.push(byte);
        }
        self.answer.advance(1);
        self.output.advance(1);
    }

    /// Steps over the difference here if the rule allows it, and otherwise gives it.
    fn pass_difference(&mut self, rule: Rule) -> Option<Mismatch> {
        let next = [self.answer.peek(), self.output.peek()];
        if !next.iter().flatten().any(is_in_token) {
            self.token.clear();
        }
        let is_between_tokens =
            self.token.is_empty() && next.iter().flatten().any(u8::is_ascii_whitespace);
        let mut mismatch = Mismatch {
            answer_offset: self.answer.offset,
            output_offset: self.output.offset,
            shared: self.token.len(),
            error: None,
        };
        let is_allowed = match rule {
            Rule::Exact => false,
            Rule::Lines => self.pass_line_ends(),
            _ if is_between_tokens => {
                self.answer.skip(u8::is_ascii_whitespace);
                self.output.skip(u8::is_ascii_whitespace);
                true
            }
            Rule::Tokens => false,
            Rule::Float(tolerance) | Rule::Absolute(tolerance) => match self.pass_numbers() {
                Some((expected, got)) => {
                    let is_relative = matches!(rule, Rule::Float(_));
                    let scale = if is_relative { expected.abs().max(1.0) } else { 1.0 };
                    let error = (got - expected).abs() / scale;
                    mismatch.error = Some(error);
                    // An error of exactly the tolerance must survive binary rounding.
                    let rounding = expected.abs() / scale * f64::EPSILON;
                    error <= tolerance + rounding.clamp(tolerance * 1e-9, tolerance * 1e-3)
                }
                None => false,
            },
        };
        self.token.clear();
        if is_allowed {
            return None;
        }
        Some(mismatch)
    }

    /// Whether both lines, or both files, hold nothing more.
    fn pass_line_ends(&mut self) -> bool {
        let expected = self.answer.skip(is_blank);
        let got = self.output.skip(is_blank);
        if expected.is_some() && got.is_some() {
            return expected == Some(b'\n') && got == Some(b'\n');
        }
        let answer_has_ended = self.answer.skip(u8::is_ascii_whitespace).is_none();
        let output_has_ended = self.output.skip(u8::is_ascii_whitespace).is_none();
        answer_has_ended && output_has_ended
    }

    /// Finishes both tokens, and gives their values if they may be compared as numbers.
    fn pass_numbers(&mut self) -> Option<(f64, f64)> {
        let expected = [&self.token[..], &self.answer.take(LONGEST_NUMBER, is_in_token)].concat();
        let got = [&self.token[..], &self.output.take(LONGEST_NUMBER, is_in_token)].concat();
        let is_real = |token: &[u8]| token.iter().any(|byte| b".eE".contains(byte));
        if !is_real(&expected) && !is_real(&got) {
            return None;
        }
        Some((finite_number(&expected)?, finite_number(&got)?))
    }
}

pub fn finite_number(token: &[u8]) -> Option<f64> {
    if token.len() >= LONGEST_NUMBER {
        return None;
    }
    let value: f64 = std::str::from_utf8(token).ok()?.parse().ok()?;
    Some(value).filter(|value| value.is_finite())
}
