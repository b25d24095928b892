//! The answer or the output, read one token at a time.

use crate::text::literal::reader::{Kind, Reader};
use crate::text::literal::shorten;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// Why a comparison ends before both files do.
pub enum EarlyExit {
    Wrong(String),
    CannotJudge(String),
}

/// One of the two files, and what it means when that one is no literal.
pub struct LiteralFile {
    pub reader: Reader<BufReader<File>>,
    name: &'static str,
    blame: fn(String) -> EarlyExit,
}

impl LiteralFile {
    pub fn open(
        path: &Path,
        name: &'static str,
        blame: fn(String) -> EarlyExit,
    ) -> Result<LiteralFile, String> {
        let file = File::open(path).map_err(|error| format!("cannot open the {name}: {error}"))?;
        Ok(LiteralFile { reader: Reader::new(BufReader::new(file)), name, blame })
    }

    pub fn advance(&mut self) -> Result<Kind, EarlyExit> {
        if let Err(cause) = self.reader.advance() {
            let line = self.reader.line();
            let reason = format!("{}line {line} of the {}: {cause}", self.place(), self.name);
            return Err((self.blame)(reason));
        }
        Ok(self.reader.kind())
    }

    pub fn read_to_end(&mut self) -> Result<(), EarlyExit> {
        while self.advance()? != Kind::End {}
        Ok(())
    }

    /// The start of a message about the token. A function gives one value, which needs no number.
    pub fn place(&self) -> String {
        match (self.reader.values_before(), self.reader.place().as_str()) {
            (0, "") => String::new(),
            (0, place) => format!("at {place}: "),
            (before, "") => format!("value {}: ", before + 1),
            (before, place) => format!("value {} at {place}: ", before + 1),
        }
    }

    /// The token in words, without its first `skipped` characters.
    pub fn describe(&self, skipped: usize) -> String {
        let token = self.reader.token();
        match self.reader.kind() {
            Kind::Open => "a list".into(),
            Kind::Close => "the end of the list".into(),
            Kind::End => "nothing".into(),
            _ if skipped == 0 => shorten(token),
            _ => format!("...{}", shorten(&token.chars().skip(skipped).collect::<String>())),
        }
    }
}
