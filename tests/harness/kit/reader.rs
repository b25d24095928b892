//! Tokens for helpers. Apart from the solutions' I/O block on purpose, so that one fault cannot fool both.

use super::arguments::{self, Argument};
use super::readable::Readable;
use super::text::literal;
use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

pub struct Reader {
    source: Box<dyn BufRead>,
    name: &'static str,
    /// Ends the helper with the status that blames whoever wrote this text.
    blame: fn(&str) -> !,
    /// Whether a token has been taken since the last line end.
    is_mid_line: bool,
    /// The blanks that `at_end` has looked past, which `line` still needs.
    skipped: Vec<u8>,
}

impl Reader {
    /// The problem's input, for a brute force.
    pub fn stdin() -> Self {
        Self::new(std::io::stdin(), "input", super::fail)
    }

    pub(super) fn new(
        source: impl Read + 'static,
        name: &'static str,
        blame: fn(&str) -> !,
    ) -> Self {
        let source = Box::new(BufReader::new(source));
        Self { source, name, blame, is_mid_line: false, skipped: Vec::new() }
    }

    /// A token, or a tuple or array of them.
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        // The count may be the solution's, so no memory is set aside on its word.
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// A token as any type that has `FromStr`.
    pub fn parse<T: FromStr>(&mut self) -> T {
        self.convert(|token| token.parse().ok())
    }

    /// An integer from `low` to `high`, written plainly: judges refuse `+1` and `01`.
    pub fn int<T: FromStr + PartialOrd + std::fmt::Display>(&mut self, low: T, high: T) -> T {
        let token: String = self.read();
        match token.parse::<T>() {
            Ok(value) if low <= value && value <= high && value.to_string() == token => value,
            _ => (self.blame)(&format!(
                "expected {low} to {high} in the {}, got {token:.40}",
                self.name
            )),
        }
    }

    /// The rest of this line or, if `read` left only blanks, the next.
    pub fn line(&mut self) -> String {
        let mut line = self.rest_of_line();
        if self.is_mid_line {
            self.is_mid_line = false;
            line = line.trim_start_matches(|letter: char| letter.is_ascii_whitespace()).into();
            if line.is_empty() {
                line = self.rest_of_line();
            }
        }
        line.trim_end_matches(['\r', '\n']).into()
    }

    /// A function's next argument, or its result.
    pub fn literal<T: Argument>(&mut self) -> T {
        self.expect_more();
        let json = next_value(&mut self.source).unwrap_or_else(|cause| {
            (self.blame)(&format!("cannot read the {}: {cause}", self.name))
        });
        T::read(&mut arguments::Reader::new(&json, format!("the {}", self.name), self.blame))
    }

    pub fn at_end(&mut self) -> bool {
        while let Some(blank) = self.take_if(u8::is_ascii_whitespace) {
            self.skipped.push(blank);
        }
        self.peek().is_none()
    }

    /// Insists that only whitespace is left.
    pub fn finish(&mut self) {
        if !self.at_end() {
            let token: String = self.read();
            (self.blame)(&format!("extra {}: {token:.40}", self.name));
        }
    }

    pub(super) fn convert<T>(&mut self, conversion: impl FnOnce(&str) -> Option<T>) -> T {
        let token = self.token();
        let token = String::from_utf8_lossy(&token);
        let wanted = std::any::type_name::<T>();
        conversion(&token).unwrap_or_else(|| {
            (self.blame)(&format!("expected {wanted} in the {}, got {token:.40}", self.name))
        })
    }

    pub(super) fn token(&mut self) -> Vec<u8> {
        self.expect_more();
        let mut token = Vec::new();
        while let Some(byte) = self.take_if(|byte| !byte.is_ascii_whitespace()) {
            token.push(byte);
        }
        token
    }

    /// Moves to the start of the next token.
    fn expect_more(&mut self) {
        while self.take_if(u8::is_ascii_whitespace).is_some() {}
        if self.peek().is_none() {
            (self.blame)(&format!("the {} ends early", self.name));
        }
        self.skipped.clear();
        self.is_mid_line = true;
    }

    fn rest_of_line(&mut self) -> String {
        let mut line = Vec::new();
        let mut unread = self.skipped.as_slice().chain(&mut self.source);
        if unread.read_until(b'\n', &mut line).expect("cannot read") == 0 {
            (self.blame)(&format!("the {} ends early", self.name));
        }
        self.skipped.drain(..line.len().min(self.skipped.len()));
        String::from_utf8_lossy(&line).into()
    }

    fn take_if(&mut self, test: fn(&u8) -> bool) -> Option<u8> {
        let byte = self.peek().filter(test)?;
        self.source.consume(1);
        Some(byte)
    }

    fn peek(&mut self) -> Option<u8> {
        self.source.fill_buf().expect("cannot read").first().copied()
    }
}

/// The next value alone, as compact JSON. The rest of the source stays unread.
fn next_value(source: impl BufRead) -> Result<String, String> {
    let mut reader = literal::reader::Reader::with_names(source);
    let mut json = String::new();
    while !reader.ends_value() {
        reader.advance()?;
        if reader.kind() == literal::reader::Kind::End {
            return Err("the text ends early".into());
        }
        if reader.follows_comma() {
            json.push(',');
        }
        json += reader.token();
    }
    Ok(json)
}
