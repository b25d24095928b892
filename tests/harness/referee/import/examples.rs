//! The examples of a function problem, from text that was copied off the judge's page.

mod cell;
mod columns;
mod example;
mod labelled;
mod outline;
mod sections;
mod table;

use super::batch::{Batch, Incoming};
use crate::cases::store::CaseName;
use crate::run::scratch::Scratch;
use crate::text::{self, files};
use example::Example;
use std::path::Path;

const ANY_ORDER_HINT: &str = "the text seems to allow any order: if every order is right, \
    add `- compare: values, any order` to the header";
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

/// A case for each example in the text. `parameters` are those of each function that may be called.
pub fn read(
    pasted: &str,
    parameters: &[String],
    given: Option<&Path>,
    scratch: &Scratch,
) -> text::Result<Batch> {
    let mut examples = parse(pasted)?;
    let mut batch = Batch::default();
    if let Some(order) = arrange(&mut examples, parameters.iter().map(String::as_str)) {
        batch
            .notes
            .push(format!("note: the table's columns were put in the function's order: {order}"));
    }
    batch.notes.extend(hint(pasted).map(|hint| format!("note: {hint}")));
    let name = CaseName::for_pasted(given, examples.len(), "sample");
    for (number, example) in examples.iter().enumerate() {
        let input = scratch.file(&format!("{number}.in"));
        let answer = scratch.file(&format!("{number}.out"));
        files::write(&input, &example.input)?;
        files::write(&answer, &example.answer)?;
        let name = name.clone();
        batch.cases.push(Incoming { input, answer: Some(answer), name, notes: Vec::new() });
    }
    Ok(batch)
}

pub fn allows_several_answers(pasted: &str) -> bool {
    hint(pasted) == Some(SEVERAL_ANSWERS_HINT)
}

/// If the columns have the names of a function's parameters in another order, gives the arguments
/// that function's order, and returns it.
fn arrange<'a>(
    examples: &mut [Example],
    mut functions: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let columns = examples.first()?.columns.clone();
    let order = functions.find_map(|parameters| {
        let column_of = |name| columns.iter().position(|column| column == name);
        let order: Vec<usize> = parameters.split(' ').map(column_of).collect::<Option<_>>()?;
        Some(order).filter(|order| order.len() == columns.len())
    })?;
    if order.windows(2).all(|pair| pair[0] < pair[1]) {
        return None;
    }
    for example in examples {
        let arguments: Vec<&str> = example.input.split_inclusive('\n').collect();
        example.input = order.iter().map(|&column| arguments[column]).collect();
    }
    Some(order.iter().map(|&column| columns[column].as_str()).collect::<Vec<_>>().join(", "))
}

/// Every example, or an error. There are none if the text is no table and has no `Input:`.
pub fn parse(pasted: &str) -> Result<Vec<Example>, String> {
    let text = as_it_looks(pasted);
    let examples = labelled::parse(&text)?;
    let Some(first) = examples.first() else { return table::parse(&text) };
    let width = first.input.lines().count() + 1;
    table::refuse_beside_others(&text, width)?;
    Ok(examples)
}

/// What the prose suggests about how to compare. Of several right answers, one may be wrong in
/// another order, so that hint comes first.
pub fn hint(pasted: &str) -> Option<&'static str> {
    let text = as_it_looks(pasted).to_lowercase();
    let prose = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if SEVERAL_ANSWERS.iter().any(|phrase| prose.contains(phrase)) {
        return Some(SEVERAL_ANSWERS_HINT);
    }
    prose.split('.').any(frees_order).then_some(ANY_ORDER_HINT)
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
    let lines = spaced.lines().map(|line| if line.starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}
