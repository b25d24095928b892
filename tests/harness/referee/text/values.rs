//! `compare: values`: the answer and the output are read as literals, and compared token by token.

mod equality;
mod unordered;

use super::literal::reader::{Kind, Reader};
use super::literal::{shorten, QUOTED_WIDTH};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// Which lists may come in any order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Fixed,
    AnyOuter,
    AnyAtAnyDepth,
}

#[derive(Clone, Copy)]
pub struct Leniency {
    pub order: Order,
    pub any_case: bool,
}

/// Why the output is wrong, or nothing if it is right. An error is no fault of the solution's.
pub fn difference(
    answer: &Path,
    output: &Path,
    leniency: Leniency,
) -> Result<Option<String>, String> {
    let mut answer = Side::open(answer, "answer", Stop::CannotJudge)?;
    let mut output = Side::open(output, "output", Stop::Wrong)?;
    let mut outcome = compare(&mut answer, &mut output, leniency);
    if let Err(Stop::Wrong(_)) = outcome {
        // A broken answer convicts nobody, even if it breaks after the first difference.
        outcome = answer.read_to_end().and(outcome);
    }
    match outcome {
        Ok(()) => Ok(None),
        Err(Stop::Wrong(reason)) => Ok(Some(reason)),
        Err(Stop::CannotJudge(cause)) => Err(cause),
    }
}

enum Stop {
    Wrong(String),
    CannotJudge(String),
}

/// One of the two files, and what it means when that one is no literal.
struct Side {
    reader: Reader<BufReader<File>>,
    name: &'static str,
    blame: fn(String) -> Stop,
}

impl Side {
    fn open(path: &Path, name: &'static str, blame: fn(String) -> Stop) -> Result<Side, String> {
        let file = File::open(path).map_err(|error| format!("cannot open the {name}: {error}"))?;
        Ok(Side { reader: Reader::new(BufReader::new(file)), name, blame })
    }

    fn advance(&mut self) -> Result<Kind, Stop> {
        if let Err(cause) = self.reader.advance() {
            let line = self.reader.line();
            let reason = format!("{}line {line} of the {}: {cause}", self.place(), self.name);
            return Err((self.blame)(reason));
        }
        Ok(self.reader.kind())
    }

    fn read_to_end(&mut self) -> Result<(), Stop> {
        while self.advance()? != Kind::End {}
        Ok(())
    }

    /// The start of a message about the token. A function gives one value, which needs no number.
    fn place(&self) -> String {
        match (self.reader.values_before(), self.reader.place().as_str()) {
            (0, "") => String::new(),
            (0, place) => format!("at {place}: "),
            (before, "") => format!("value {}: ", before + 1),
            (before, place) => format!("value {} at {place}: ", before + 1),
        }
    }

    /// The token in words, without its first `skipped` characters.
    fn describe(&self, skipped: usize) -> String {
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

fn compare(answer: &mut Side, output: &mut Side, leniency: Leniency) -> Result<(), Stop> {
    loop {
        let kind = answer.advance()?;
        output.advance()?;
        if !equality::accepts(answer.reader.token(), output.reader.token(), leniency.any_case) {
            return Err(Stop::Wrong(mismatch(answer, output)));
        }
        if kind == Kind::End {
            return Ok(());
        }
        if kind == Kind::Open && leniency.order != Order::Fixed {
            unordered::compare_lists(answer, output, leniency)?;
        }
    }
}

/// Two long tokens are shown from just before where they differ.
fn mismatch(answer: &Side, output: &Side) -> String {
    let pairs = answer.reader.token().chars().zip(output.reader.token().chars());
    let shared = pairs.take_while(|(expected, got)| expected == got).count();
    let skipped = if shared < QUOTED_WIDTH { 0 } else { shared - QUOTED_WIDTH / 4 };
    let expected = answer.describe(skipped);
    let got = output.describe(skipped);
    format!("{}expected {expected}, got {got}", answer.place())
}
