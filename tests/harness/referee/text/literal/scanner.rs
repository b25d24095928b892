//! The characters of literals: what separates them, bare words, and strings with their escapes.

use super::quoting::shorten;
use std::io::BufRead;

const NOT_UTF8: &str = "the text is not UTF-8";

pub struct Scanner<R> {
    source: R,
    pub line: usize,
}

impl<R: BufRead> Scanner<R> {
    pub fn new(source: R) -> Self {
        Scanner { source, line: 1 }
    }

    /// Takes the first character that is neither a space of any kind nor a comma.
    pub fn next_mark(&mut self) -> Result<Option<char>, String> {
        loop {
            match self.take()? {
                Some('\n') => self.line += 1,
                Some(',') => {}
                Some(letter) if letter.is_whitespace() => {}
                mark => return Ok(mark),
            }
        }
    }

    /// Adds the rest of a number or a name to `word`.
    pub fn finish_word(&mut self, word: &mut String) -> Result<(), String> {
        loop {
            let waiting = self.waiting()?;
            let mut length = 0;
            while length < waiting.len() && is_in_word(waiting[length].into()) {
                word.push(waiting[length].into());
                length += 1;
            }
            let may_go_on = length > 0 && length == waiting.len();
            self.source.consume(length);
            if !may_go_on {
                return Ok(());
            }
        }
    }

    /// Reads up to the closing quote, and adds the string to `json` as JSON writes it.
    pub fn finish_string(&mut self, quote: char, json: &mut String) -> Result<(), String> {
        json.push('"');
        loop {
            match self.take()? {
                None | Some('\n') => {
                    let start = shorten(json.trim_end_matches("\\r"));
                    return Err(format!("the string {start} is not closed on its line"));
                }
                Some('\\') => push_escaped(self.escape()?, json),
                Some(letter) if letter == quote => break,
                Some(letter) => push_escaped(letter, json),
            }
        }
        json.push('"');
        Ok(())
    }

    /// The character that the text after a backslash stands for.
    fn escape(&mut self) -> Result<char, String> {
        match self.take()? {
            Some(letter @ ('"' | '\'' | '\\' | '/')) => Ok(letter),
            Some('b') => Ok('\u{8}'),
            Some('f') => Ok('\u{c}'),
            Some('n') => Ok('\n'),
            Some('r') => Ok('\r'),
            Some('t') => Ok('\t'),
            Some('u') => self.unicode_escape(),
            _ => Err("a string has an unknown escape; write a backslash itself as \\\\".into()),
        }
    }

    /// Past U+FFFF, JSON writes a character as two escapes.
    fn unicode_escape(&mut self) -> Result<char, String> {
        let mut units = vec![self.four_hex_digits()?];
        let is_first_half = (0xd800..0xdc00).contains(&units[0]);
        if is_first_half && self.take()? == Some('\\') && self.take()? == Some('u') {
            units.push(self.four_hex_digits()?);
        }
        match char::decode_utf16(units).next() {
            Some(Ok(letter)) => Ok(letter),
            _ => Err("a \\u escape holds half of a character".into()),
        }
    }

    fn four_hex_digits(&mut self) -> Result<u16, String> {
        let mut unit = 0;
        for _ in 0..4 {
            let Some(digit) = self.take()?.and_then(|letter| letter.to_digit(16)) else {
                return Err("\\u needs four hexadecimal digits".into());
            };
            unit = unit * 16 + digit as u16;
        }
        Ok(unit)
    }

    #[inline]
    fn take(&mut self) -> Result<Option<char>, String> {
        let Some(&first) = self.waiting()?.first() else { return Ok(None) };
        if !first.is_ascii() {
            return self.take_wide(first.leading_ones() as usize).map(Some);
        }
        self.source.consume(1);
        Ok(Some(first.into()))
    }

    fn take_wide(&mut self, length: usize) -> Result<char, String> {
        let mut buffer = [0; 8];
        let bytes = &mut buffer[..length];
        self.source.read_exact(bytes).map_err(|_| NOT_UTF8)?;
        let text = std::str::from_utf8(bytes).map_err(|_| NOT_UTF8)?;
        Ok(text.chars().next().ok_or(NOT_UTF8)?)
    }

    #[inline]
    fn waiting(&mut self) -> Result<&[u8], String> {
        self.source.fill_buf().map_err(|error| format!("cannot read: {error}"))
    }
}

pub fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.' | '+' | '-')
}

fn push_escaped(letter: char, json: &mut String) {
    match letter {
        '"' => json.push_str("\\\""),
        '\\' => json.push_str("\\\\"),
        '\n' => json.push_str("\\n"),
        '\r' => json.push_str("\\r"),
        '\t' => json.push_str("\\t"),
        '\0'..='\u{1f}' => json.push_str(&format!("\\u{:04x}", u32::from(letter))),
        _ => json.push(letter),
    }
}
