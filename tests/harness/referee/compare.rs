//! Walks an answer and an output in step, in constant memory, to the first difference that counts.

use crate::settings::Compare;
use crate::{text, Result};
use std::fs::File;
use std::io::{BufRead, BufReader, Seek, SeekFrom};
use std::path::Path;

/// A longer token is compared exactly, never as a number.
const LONGEST_NUMBER: usize = 4096;

/// Where the two files part.
pub struct Mismatch {
    /// In the answer, then in the output.
    pub offsets: [u64; 2],
    /// How much of the token before that point is the same in both.
    pub shared: usize,
    /// How far apart two numbers were.
    pub error: Option<f64>,
}

pub struct Cursor {
    reader: BufReader<File>,
    pub offset: u64,
}

impl Cursor {
    pub fn open(path: &Path, offset: u64) -> Result<Self> {
        let mut reader = text::open(path)?;
        reader.seek(SeekFrom::Start(offset))?;
        Ok(Self { reader, offset })
    }

    pub fn peek(&mut self) -> Option<u8> {
        self.reader.fill_buf().expect("a scratch file is readable").first().copied()
    }

    pub fn advance(&mut self, count: usize) {
        self.reader.consume(count);
        self.offset += count as u64;
    }

    pub fn skip(&mut self, skipped: impl Fn(&u8) -> bool) -> Option<u8> {
        self.take(0, skipped);
        self.peek()
    }

    /// Passes the bytes that are `wanted`, and gives the first `most` of them.
    pub fn take(&mut self, most: usize, wanted: impl Fn(&u8) -> bool) -> Vec<u8> {
        let mut taken = Vec::new();
        while let Some(byte) = self.peek().filter(&wanted) {
            if taken.len() < most {
                taken.push(byte);
            }
            self.advance(1);
        }
        taken
    }
}

pub fn is_blank(byte: &u8) -> bool {
    *byte != b'\n' && byte.is_ascii_whitespace()
}

pub fn is_in_token(byte: &u8) -> bool {
    !byte.is_ascii_whitespace()
}

/// `files` are the answer and the output.
pub fn first_mismatch(files: [&Path; 2], mode: Compare, ignore_case: bool) -> Result<Option<Mismatch>> {
    let mut sides = [Cursor::open(files[0], 0)?, Cursor::open(files[1], 0)?];
    for side in &mut sides {
        if mode != Compare::Exact && side.reader.fill_buf()?.starts_with(text::BYTE_ORDER_MARK) {
            side.advance(3);
        }
    }
    let mut token = Vec::new();
    loop {
        match [sides[0].peek(), sides[1].peek()] {
            [None, None] => return Ok(None),
            [Some(expected), Some(got)] if expected == got || (ignore_case && expected.eq_ignore_ascii_case(&got)) => {
                if !is_in_token(&expected) {
                    token.clear();
                } else if token.len() < LONGEST_NUMBER {
                    token.push(expected);
                }
                sides.iter_mut().for_each(|side| side.advance(1));
            }
            next => {
                let inside = next.map(|byte| byte.is_some_and(|byte| is_in_token(&byte)));
                if inside == [false; 2] {
                    token.clear();
                }
                let offsets = [sides[0].offset, sides[1].offset];
                let mut mismatch = Mismatch { offsets, shared: token.len(), error: None };
                let at_space = next.iter().flatten().any(u8::is_ascii_whitespace);
                let forgiven = match mode {
                    Compare::Lines => at_line_ends(&mut sides),
                    Compare::Tokens | Compare::Float(_) if token.is_empty() && at_space => {
                        sides.iter_mut().for_each(|side| _ = side.skip(u8::is_ascii_whitespace));
                        true
                    }
                    Compare::Float(tolerance) => {
                        mismatch.error = numeric_error(&mut sides, &token);
                        // The slack lets an error of exactly the tolerance survive binary rounding.
                        mismatch.error.is_some_and(|error| error <= tolerance * (1.0 + 1e-9))
                    }
                    Compare::Tokens | Compare::Exact => false,
                };
                if !forgiven {
                    return Ok(Some(mismatch));
                }
                token.clear();
            }
        }
    }
}

/// Whether both lines, or both files, hold nothing more.
fn at_line_ends([answer, output]: &mut [Cursor; 2]) -> bool {
    match (answer.skip(is_blank), output.skip(is_blank)) {
        (Some(expected), Some(got)) => expected == b'\n' && got == b'\n',
        _ => answer.skip(u8::is_ascii_whitespace).or(output.skip(u8::is_ascii_whitespace)).is_none(),
    }
}

/// Finishes both tokens. If they may be compared as numbers, gives the lesser of absolute and relative error.
fn numeric_error([answer, output]: &mut [Cursor; 2], shared: &[u8]) -> Option<f64> {
    let tokens = [answer, output].map(|side| [shared, &side.take(LONGEST_NUMBER, is_in_token)].concat());
    let number = |token: &[u8]| {
        let value: f64 = std::str::from_utf8(token).ok()?.parse().ok()?;
        (value.is_finite() && token.len() < LONGEST_NUMBER).then_some(value)
    };
    let (expected, got) = (number(&tokens[0])?, number(&tokens[1])?);
    let is_real = tokens.iter().flatten().any(|byte| b".eE".contains(byte));
    is_real.then(|| (got - expected).abs() / expected.abs().max(1.0))
}
