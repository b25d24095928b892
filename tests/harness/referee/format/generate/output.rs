//! The text of an input: tokens for a program, or literals for a function.

use std::fmt::Write;

pub struct Output {
    pub text: String,
    is_function: bool,
}

impl Output {
    pub fn new(is_function: bool) -> Self {
        Self { text: String::new(), is_function }
    }

    /// `value` counts units of the last decimal.
    pub fn number(&mut self, value: i128, decimals: u32) {
        self.separate();
        if value < 0 {
            self.text.push('-');
        }
        let size = value.unsigned_abs() as u64;
        let unit = 10u64.pow(decimals);
        let width = decimals as usize;
        _ = match decimals {
            0 => write!(self.text, "{size}"),
            _ => write!(self.text, "{}.{:0width$}", size / unit, size % unit),
        };
    }

    /// A word of the format's own. To a function it is a string, unless it is a literal as it stands.
    pub fn word(&mut self, word: &str) {
        let is_number =
            word.parse::<f64>().is_ok() && word.ends_with(|last: char| last.is_ascii_digit());
        if is_number || ["true", "false", "null"].contains(&word) {
            self.separate();
            self.text += word;
        } else {
            self.string(word);
        }
    }

    pub fn string(&mut self, string: &str) {
        if self.is_function {
            self.separate();
            self.text += &format!("\"{}\"", string.replace('\\', "\\\\").replace('"', "\\\""));
        } else if !string.is_empty() {
            self.separate();
            self.text += string;
        }
    }

    pub fn open_array(&mut self) {
        self.separate();
        self.text.push('[');
    }

    fn separate(&mut self) {
        match self.text.as_bytes().last() {
            None | Some(b'\n') => {}
            Some(b'[') if self.is_function => {}
            Some(_) if self.is_function => self.text.push(','),
            Some(_) => self.text.push(' '),
        }
    }
}
