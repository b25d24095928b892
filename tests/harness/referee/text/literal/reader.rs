//! Literals, one token at a time, each in JSON's spelling and with its place among the lists.

use super::number;
use super::quoting::shorten;
use super::scanner::{is_in_word, Scanner};
use std::io::BufRead;

const DEEPEST: usize = 100;
const ADVICE: &str = "write one such as -1.5, true, null, \"text\" or [1, 2]";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Open,
    Close,
    Number,
    String,
    /// `true`, `false` or `null`.
    Constant,
    /// No token: before the first, and after the last.
    End,
}

pub struct Reader<R> {
    scanner: Scanner<R>,
    takes_names: bool,
    kind: Kind,
    token: String,
    /// How many values stand before the token: in the whole text, then in each list around it.
    indices: Vec<usize>,
}

impl<R: BufRead> Reader<R> {
    pub fn new(source: R) -> Self {
        Reader {
            scanner: Scanner::new(source),
            takes_names: false,
            kind: Kind::End,
            token: String::new(),
            indices: vec![0],
        }
    }

    /// This one passes over `name =` before a value.
    pub fn with_names(source: R) -> Self {
        Reader { takes_names: true, ..Reader::new(source) }
    }

    /// Moves to the next token. After an error, only the line and the place have a meaning.
    pub fn advance(&mut self) -> Result<(), String> {
        self.count_token();
        self.kind = self.read_token(self.takes_names && self.depth() == 0)?;
        match self.kind {
            Kind::Open if self.depth() == DEEPEST => {
                Err(format!("lists are nested more than {DEEPEST} deep"))
            }
            Kind::Close if self.depth() == 0 => Err("this `]` closes no list".into()),
            Kind::End if self.depth() > 0 => Err("the text ends before the list's `]`".into()),
            _ => Ok(()),
        }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    pub fn line(&self) -> usize {
        self.scanner.line
    }

    /// How many lists are around the token. A `]` is inside its list, and a `[` is not.
    pub fn depth(&self) -> usize {
        self.indices.len() - 1
    }

    pub fn values_before(&self) -> usize {
        self.indices[0]
    }

    /// Such as `[2][0]`, and empty outside all lists.
    pub fn place(&self) -> String {
        let steps: String = self.indices[1..].iter().map(|index| format!("[{index}]")).collect();
        shorten(&steps)
    }

    /// Whether JSON has a comma before this token.
    pub fn follows_comma(&self) -> bool {
        self.depth() > 0 && self.kind != Kind::Close && self.indices[self.depth()] > 0
    }

    /// Whether this token is the last of a value that is in no list.
    pub fn ends_value(&self) -> bool {
        match self.kind {
            Kind::Open | Kind::End => false,
            Kind::Close => self.depth() == 1,
            _ => self.depth() == 0,
        }
    }

    fn count_token(&mut self) {
        match self.kind {
            Kind::End => return,
            Kind::Open => return self.indices.push(0),
            Kind::Close => self.indices.truncate(self.depth()),
            _ => {}
        }
        let depth = self.depth();
        self.indices[depth] += 1;
    }

    fn read_token(&mut self, may_be_named: bool) -> Result<Kind, String> {
        self.token.clear();
        let Some(mark) = self.scanner.next_mark()? else { return Ok(Kind::End) };
        if mark == '"' || mark == '\'' {
            self.scanner.finish_string(mark, &mut self.token)?;
            return Ok(Kind::String);
        }
        self.token.push(mark);
        match mark {
            '[' => Ok(Kind::Open),
            ']' => Ok(Kind::Close),
            _ if is_in_word(mark) => self.read_word(may_be_named),
            _ => Err(format!("`{mark}` starts no value; {ADVICE}")),
        }
    }

    fn read_word(&mut self, may_be_named: bool) -> Result<Kind, String> {
        self.scanner.finish_word(&mut self.token)?;
        if number::is_plain(&self.token) {
            return Ok(Kind::Number);
        }
        if let Some(constant) = constant(&self.token) {
            self.token.replace_range(.., constant);
            return Ok(Kind::Constant);
        }
        if let Some(number) = number::respell(&self.token) {
            self.token = number;
            return Ok(Kind::Number);
        }

        let word = shorten(&self.token);
        let line = self.scanner.line;
        if may_be_named && self.scanner.next_mark()? == Some('=') {
            return match self.read_token(false)? {
                Kind::End => Err(format!("`{word} =` has no value")),
                kind => Ok(kind),
            };
        }
        // The search for `=` may have left the word's line.
        self.scanner.line = line;
        Err(format!("`{word}` is no value; {ADVICE}"))
    }
}

fn constant(word: &str) -> Option<&'static str> {
    match word {
        "true" | "True" => Some("true"),
        "false" | "False" => Some("false"),
        "null" | "None" => Some("null"),
        _ => None,
    }
}
