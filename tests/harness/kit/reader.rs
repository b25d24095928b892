//! Tokens for helpers. Apart from the solutions' I/O block on purpose, so that one fault cannot fool both.

use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

pub struct Reader {
    source: Box<dyn BufRead>,
    name: &'static str,
    /// Ends the helper with the status that blames whoever wrote this text.
    blame: fn(&str) -> !,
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
        Self { source: Box::new(BufReader::new(source)), name, blame }
    }

    pub fn read<T: FromStr>(&mut self) -> T {
        if self.at_end() {
            (self.blame)(&format!("the {} ends early", self.name));
        }
        let mut token = Vec::new();
        while let Some(byte) = self.peek().filter(|byte| !byte.is_ascii_whitespace()) {
            token.push(byte);
            self.source.consume(1);
        }
        let token = String::from_utf8_lossy(&token);
        let wanted = std::any::type_name::<T>();
        token.parse().unwrap_or_else(|_| {
            (self.blame)(&format!("expected {wanted} in the {}, got {token:.40}", self.name))
        })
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

    pub fn at_end(&mut self) -> bool {
        while self.peek().is_some_and(|byte| byte.is_ascii_whitespace()) {
            self.source.consume(1);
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

    fn peek(&mut self) -> Option<u8> {
        self.source.fill_buf().expect("cannot read").first().copied()
    }
}
