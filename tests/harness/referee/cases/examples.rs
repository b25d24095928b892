//! The examples of a function problem, from text that was copied off the judge's page.

mod cell;
mod columns;
mod labelled;
mod outline;
mod table;

use super::store::{Name, Store};
use crate::text::{self, files, normalize};
use std::path::Path;

const ANY_ORDER_HINT: &str =
    "the text seems to allow any order: if so, add `- compare: values, any order` to the header";
const SEVERAL_ANSWERS_HINT: &str = "the text seems to allow several answers: if so, write a \
    checker, or add `- compare: manual` to the header";
const ANY_ORDER: [&str; 4] = ["any order", "does not matter", "doesn't matter", "순서는 상관"];
const SEVERAL_ANSWERS: [&str; 7] = [
    "return any ",
    "any valid",
    "any answer",
    "also be accepted",
    "also accepted",
    "also a valid answer",
    "another accepted answer",
];

/// Both are compact JSON, with a line for each value.
pub struct Example {
    pub input: String,
    pub answer: String,
}

/// `referee count_examples`.
pub fn print_count(pasted: &Path) -> text::Result<()> {
    println!("{}", parse(&normalize::read(pasted)?)?.len());
    Ok(())
}

/// `referee add_examples`: stores a case for each.
pub fn add(folder: &Path, scratch: &Path, pasted: &Path, given: Option<&Path>) -> text::Result<()> {
    let text = normalize::read(pasted)?;
    let examples = parse(&text)?;
    let name = match given {
        Some(given) if examples.len() == 1 => Name::Given(given),
        _ => Name::Numbered(given.unwrap_or(Path::new("sample"))),
    };
    let mut store = Store::open(folder, scratch)?;
    for (number, example) in examples.iter().enumerate() {
        let input = scratch.join(format!("{number}.in"));
        let answer = scratch.join(format!("{number}.out"));
        files::write(&input, &example.input)?;
        files::write(&answer, &example.answer)?;
        store.add_aloud(&input, Some(&answer), name)?;
    }
    for hint in hints(&text) {
        println!("note: {hint}");
    }
    Ok(())
}

/// Every example, or an error. There are none if the text is no table and has no `Input:`.
pub fn parse(pasted: &str) -> Result<Vec<Example>, String> {
    let text = as_it_looks(pasted);
    let examples = labelled::parse(&text)?;
    if !examples.is_empty() {
        return Ok(examples);
    }
    table::parse(&text)
}

/// What the prose suggests about how to compare, a line each.
pub fn hints(pasted: &str) -> Vec<String> {
    let text = as_it_looks(pasted).to_lowercase();
    let prose = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut hints = Vec::new();
    if prose.split('.').any(frees_order) {
        hints.push(ANY_ORDER_HINT.to_string());
    }
    if SEVERAL_ANSWERS.iter().any(|phrase| prose.contains(phrase)) {
        hints.push(SEVERAL_ANSWERS_HINT.to_string());
    }
    hints
}

fn frees_order(sentence: &str) -> bool {
    let is_about_order = sentence.contains("order") || sentence.contains("순서");
    is_about_order && ANY_ORDER.iter().any(|phrase| sentence.contains(phrase))
}

/// A page keeps spaces apart with no-break ones, in strings too, and has marks of no width.
fn as_it_looks(pasted: &str) -> String {
    let visible = pasted.replace(['\u{200b}', '\u{feff}'], "");
    let spaced = visible.replace('\u{a0}', " ");
    // Notes in Markdown put fences around an example.
    let lines = spaced.split(['\r', '\n']).filter(|line| !line.starts_with("```"));
    lines.collect::<Vec<_>>().join("\n")
}
