//! `compare: values`: the answer and the output are read as literals, and compared token by token.

mod equality;
mod file;
mod leniency;
mod unordered;

pub use leniency::{Leniency, Order};

use super::literal::reader::Kind;
use super::literal::QUOTED_WIDTH;
use file::{EarlyExit, LiteralFile};
use std::path::Path;

/// Why the output is wrong, or nothing if it is right. An error is no fault of the solution's.
pub fn difference(
    answer: &Path,
    output: &Path,
    leniency: Leniency,
) -> Result<Option<String>, String> {
    let mut answer = LiteralFile::open(answer, "answer", EarlyExit::CannotJudge)?;
    let mut output = LiteralFile::open(output, "output", EarlyExit::Wrong)?;
    let mut outcome = compare(&mut answer, &mut output, leniency);
    if let Err(EarlyExit::Wrong(_)) = outcome {
        // A broken answer convicts nobody, even if it breaks after the first difference.
        outcome = answer.read_to_end().and(outcome);
    }
    match outcome {
        Ok(()) => Ok(None),
        Err(EarlyExit::Wrong(reason)) => Ok(Some(reason)),
        Err(EarlyExit::CannotJudge(cause)) => Err(cause),
    }
}

fn compare(
    answer: &mut LiteralFile,
    output: &mut LiteralFile,
    leniency: Leniency,
) -> Result<(), EarlyExit> {
    loop {
        let kind = answer.advance()?;
        output.advance()?;
        if !equality::accepts(answer.reader.token(), output.reader.token(), leniency.any_case) {
            return Err(EarlyExit::Wrong(mismatch(answer, output)));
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
fn mismatch(answer: &LiteralFile, output: &LiteralFile) -> String {
    let pairs = answer.reader.token().chars().zip(output.reader.token().chars());
    let shared = pairs.take_while(|(expected, got)| expected == got).count();
    let skipped = if shared < QUOTED_WIDTH { 0 } else { shared - QUOTED_WIDTH / 4 };
    let expected = answer.describe(skipped);
    let got = output.describe(skipped);
    format!("{}expected {expected}, got {got}", answer.place())
}
