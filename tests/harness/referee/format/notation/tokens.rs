//! One line of a format, as names, numbers and symbols.

use super::spelling;
use std::fmt;

/// Where one starts another, the longer comes first.
const SYMBOLS: [&str; 19] = [
    "<=", ">=", "!=", "<", ">", "=", "+", "-", "*", "/", "%", "^", "(", ")", "{", "}", "|", ",",
    ":",
];

#[derive(Clone, PartialEq)]
pub enum Token {
    Name(Name),
    /// Without the commas between thousands.
    Number(String),
    Quoted(String),
    Dots,
    Symbol(&'static str),
}

#[derive(Clone, Debug)]
pub struct Name {
    pub base: String,
    pub subscripts: Vec<String>,
    /// Whether no space comes before it.
    pub is_joined: bool,
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.base == other.base && self.subscripts == other.subscripts
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.subscripts[..] {
            [] => write!(formatter, "{}", self.base),
            [only] => write!(formatter, "{}_{only}", self.base),
            several => write!(formatter, "{}_{{{}}}", self.base, several.join(",")),
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Token::Name(name) => write!(formatter, "{name}"),
            Token::Number(digits) => write!(formatter, "{digits}"),
            Token::Quoted(word) => write!(formatter, "\"{word}\""),
            Token::Dots => write!(formatter, "..."),
            Token::Symbol(symbol) => write!(formatter, "{symbol}"),
        }
    }
}

pub fn split(line: &str) -> Result<Vec<Token>, String> {
    let mut tokens = Vec::new();
    for (index, piece) in line.split('"').enumerate() {
        if index % 2 == 0 {
            Scanner { rest: &spelling::plain(piece) }.scan(&mut tokens)?;
        } else if piece.is_empty() || piece.contains(char::is_whitespace) {
            return Err("quote one word at a time, as in `\"push\" x`".into());
        } else {
            tokens.push(Token::Quoted(piece.into()));
        }
    }
    if line.matches('"').count() % 2 == 1 {
        return Err("a quoted word needs a `\"` at each end, as in `\"push\" x`".into());
    }
    Ok(tokens)
}

struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    fn scan(&mut self, tokens: &mut Vec<Token>) -> Result<(), String> {
        loop {
            let is_joined = self.take_while(char::is_whitespace).is_empty();
            let Some(first) = self.rest.chars().next() else { return Ok(()) };
            if first == '.' {
                self.take_while(|letter| letter == '.');
                if tokens.last() != Some(&Token::Dots) {
                    tokens.push(Token::Dots);
                }
            } else if first.is_ascii_digit() {
                tokens.push(Token::Number(self.number()));
            } else if first.is_alphabetic() {
                tokens.push(Token::Name(self.name(is_joined)?));
            } else if let Some(symbol) = SYMBOLS.into_iter().find(|symbol| self.skip(symbol)) {
                tokens.push(Token::Symbol(symbol));
            } else {
                let word = self.take_while(|letter| !letter.is_whitespace());
                return Err(format!("`{word}` is not a name, a number or an operator"));
            }
        }
    }

    fn number(&mut self) -> String {
        let mut number = self.digits().to_string();
        while self.digits_after(",") == 3 {
            self.skip(",");
            number += self.digits();
        }
        for mark in [".", "e", "e-"] {
            if self.digits_after(mark) > 0 {
                self.skip(mark);
                number += mark;
                number += self.digits();
            }
        }
        number
    }

    /// In `truck_weights_1`, only what follows the last `_` is the subscript.
    fn name(&mut self, is_joined: bool) -> Result<Name, String> {
        let mut base = self.word().to_string();
        while self.skip("_") {
            let subscript = self.subscript()?;
            if self.rest.starts_with('_') {
                base = format!("{base}_{subscript}");
                continue;
            }
            let subscripts = subscript.split(',').map(String::from).collect();
            return Ok(Name { base, subscripts, is_joined });
        }
        Ok(Name { base, subscripts: Vec::new(), is_joined })
    }

    /// Without spaces, and without the brackets around it.
    fn subscript(&mut self) -> Result<String, String> {
        let mut text = if self.rest.starts_with('{') {
            self.braced()?
        } else if self.digits_after("") > 0 {
            self.digits()
        } else {
            self.word()
        };
        if text.contains(',') {
            text = text.trim_start_matches('(').trim_end_matches(')');
        }
        if text.trim().is_empty() {
            return Err("write a subscript as in `A_1` or `A_{N-1}`".into());
        }
        Ok(text.split_whitespace().collect())
    }

    fn braced(&mut self) -> Result<&'a str, String> {
        let mut depth = 0;
        for (offset, letter) in self.rest.char_indices() {
            match letter {
                '{' => depth += 1,
                '}' => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                let inside = &self.rest[1..offset];
                self.rest = &self.rest[offset + 1..];
                return Ok(inside);
            }
        }
        Err("a subscript has no `}`; write it as in `A_{N-1}`".into())
    }

    fn word(&mut self) -> &'a str {
        self.take_while(|letter| letter.is_alphanumeric() || letter == '\'')
    }

    fn digits(&mut self) -> &'a str {
        self.take_while(|letter| letter.is_ascii_digit())
    }

    /// How many digits follow `mark`, if the text goes on with that.
    fn digits_after(&self, mark: &str) -> usize {
        let after = self.rest.strip_prefix(mark).unwrap_or("");
        after.bytes().take_while(u8::is_ascii_digit).count()
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|letter| !is_wanted(letter)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    fn skip(&mut self, text: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(text) else { return false };
        self.rest = rest;
        true
    }
}
