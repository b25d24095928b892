//! One line of a format, as names, numbers and symbols.

use super::spelling;
use crate::format::terms::VariableName;
use std::fmt;

/// Where one starts another, the longer comes first.
const SYMBOLS: [&str; 19] = [
    "<=", ">=", "!=", "<", ">", "=", "+", "-", "*", "/", "%", "^", "(", ")", "{", "}", "|", ",",
    ":",
];

#[derive(Clone, PartialEq)]
pub enum LineToken {
    Name(VariableName),
    /// With the commas between thousands.
    Number(String),
    Quoted(String),
    Dots,
    Symbol(&'static str),
}

impl LineToken {
    pub fn is_relation(&self) -> bool {
        matches!(self, LineToken::Symbol("<" | "<=" | ">" | ">=" | "=" | "!="))
    }
}

impl fmt::Display for LineToken {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            LineToken::Name(name) => write!(formatter, "{name}"),
            LineToken::Number(digits) => write!(formatter, "{digits}"),
            LineToken::Quoted(word) => write!(formatter, "\"{word}\""),
            LineToken::Dots => write!(formatter, "..."),
            LineToken::Symbol(symbol) => write!(formatter, "{symbol}"),
        }
    }
}

pub fn split(line: &str) -> Result<Vec<LineToken>, String> {
    let mut tokens = Vec::new();
    for (index, piece) in line.split('"').enumerate() {
        if index % 2 == 0 {
            LineScanner { rest: &spelling::plain(piece) }.scan(&mut tokens)?;
        } else if piece.is_empty() || piece.contains(char::is_whitespace) {
            return Err("quote one word at a time, as in `\"push\" x`".into());
        } else {
            tokens.push(LineToken::Quoted(piece.into()));
        }
    }
    if line.matches('"').count() % 2 == 1 {
        return Err("a quoted word needs a `\"` at each end, as in `\"push\" x`".into());
    }
    Ok(tokens)
}

fn unknown(word: &str) -> String {
    // A browser's copy has one after each subscript and fraction that it flattened.
    if word.starts_with('\u{200b}') {
        let advice = "type it again, with subscripts as in `A_i` and fractions as in `N*(N-1)/2`";
        return format!("this line has an invisible character from a web page; {advice}");
    }
    let advice = "write as in `A_1 ... A_N`, `1 <= A_i <= 2*10^5`, `M <= N*(N-1)/2` or \
        `x: one of 0 1`";
    format!("`{word}` is not a name, a number or an operator; {advice}")
}

struct LineScanner<'a> {
    rest: &'a str,
}

impl<'a> LineScanner<'a> {
    fn scan(&mut self, tokens: &mut Vec<LineToken>) -> Result<(), String> {
        loop {
            let is_joined = self.take_while(char::is_whitespace).is_empty();
            let Some(first) = self.rest.chars().next() else { return Ok(()) };
            if first == '.' {
                self.take_while(|letter| letter == '.');
                if tokens.last() != Some(&LineToken::Dots) {
                    tokens.push(LineToken::Dots);
                }
            } else if first.is_ascii_digit() {
                tokens.push(LineToken::Number(self.number()));
            } else if first.is_alphabetic() {
                tokens.push(LineToken::Name(self.name(is_joined)?));
            } else if let Some(symbol) = SYMBOLS.into_iter().find(|symbol| self.skip(symbol)) {
                tokens.push(LineToken::Symbol(symbol));
            } else {
                let word = self.take_while(|letter| !letter.is_whitespace());
                return Err(unknown(word));
            }
        }
    }

    fn number(&mut self) -> String {
        let mut number = self.digits().to_string();
        let can_have_thousands = number.len() <= 3 && !number.starts_with('0');
        while can_have_thousands && self.digits_after(",") == 3 {
            self.skip(",");
            number += ",";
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
    fn name(&mut self, is_joined: bool) -> Result<VariableName, String> {
        let mut base = self.word().to_string();
        while self.skip("_") {
            let is_bare_word = self.rest.starts_with(char::is_alphabetic);
            let subscript = self.subscript()?;
            if is_bare_word {
                self.require_no_offset(&base, &subscript)?;
            }
            if self.rest.starts_with('_') {
                base = format!("{base}_{subscript}");
                continue;
            }
            let subscripts = subscript.split(',').map(String::from).collect();
            return Ok(VariableName { base, subscripts, is_joined });
        }
        Ok(VariableName { base, subscripts: Vec::new(), is_joined })
    }

    /// `A_i+1` is `A_{i+1}` to some people, and `A_i + 1` to others.
    fn require_no_offset(&self, base: &str, subscript: &str) -> Result<(), String> {
        let Some(sign) = ["+", "-"].into_iter().find(|sign| self.digits_after(sign) > 0) else {
            return Ok(());
        };
        let offset = &self.rest[1..=self.digits_after(sign)];
        Err(format!(
            "`{base}_{subscript}{sign}{offset}` can be read in two ways; write \
            `{base}_{{{subscript}{sign}{offset}}}` or `{base}_{subscript} {sign} {offset}`"
        ))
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
        let (inside, rest) = spelling::split_at_closing_brace(&self.rest[1..])
            .ok_or("a subscript has no `}`; write it as in `A_{N-1}`")?;
        self.rest = rest;
        Ok(inside)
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
