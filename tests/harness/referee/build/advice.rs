//! Notes on what would cure a compile error, where that takes a reading of the source.

use super::order::BuildOrder;
use crate::settings::judges;
use crate::source::blocks::library::{parse, Library};
use crate::source::blocks::names::Names;
use crate::source::lexer::Syntax;
use crate::source::odd_characters;
use crate::text::normalize;
use crate::text::shell::quoted;
use std::collections::BTreeSet;

/// Versions of rustc differ in the words that come before a crate that is missing.
const BEFORE_UNKNOWN_NAME: [&str; 4] =
    ["undeclared crate or module `", "unlinked crate `", "missing crate `", "crate for `"];

pub fn on_errors(order: &BuildOrder, log: &str) -> Vec<String> {
    let text = normalize::read_source(&order.source).unwrap_or_default();
    match order.recipe.language.syntax() {
        Some(Syntax::Rust) => on_rust(order, &text, log),
        Some(Syntax::Cpp) => on_cpp(order, &text).into_iter().collect(),
        _ => Vec::new(),
    }
}

fn on_cpp(order: &BuildOrder, text: &str) -> Option<String> {
    if let Some(character) = odd_characters::describe_first(text) {
        let source = order.source.display();
        return Some(format!("{source} holds {character}; delete it, or type it again"));
    }
    let settings = &order.settings;
    let is_a_guess = settings.has("judge", judges::UNKNOWN) && settings.has("standard", "");
    let advice = "this was built as C++17; if the judge is newer, add `//! - standard: c++20`";
    is_a_guess.then(|| advice.into())
}

fn on_rust(order: &BuildOrder, text: &str, log: &str) -> Vec<String> {
    let missing = Library::open().missing_from(&Names::read(&parse(text).tokens)).blocks;
    let crates = normalize::read(&order.recipe.language.folder.join("crates")).unwrap_or_default();
    let mut notes = Vec::new();
    for name in unknown_names(log) {
        if !missing.iter().any(|block| block == name) {
            notes.extend(on_crate(name, text, &crates));
        }
    }
    if log.contains("proconio") {
        let advice = "write input!(io, n: usize), and run make use";
        notes.push(format!("the block input has proconio's notation: {advice}"));
    } else {
        let source = order.source.display();
        for block in missing {
            notes.push(format!("{source} uses `{block}`, which is not in the file: run make use"));
        }
    }
    if log.contains("Rust 2024") || log.contains("edition 2024") {
        notes.push("if the judge has edition 2024, add `//! - standard: 2024`".into());
    }
    notes
}

/// The first words of the paths that could not be resolved.
fn unknown_names(log: &str) -> BTreeSet<&str> {
    let after_signs = BEFORE_UNKNOWN_NAME.iter().flat_map(|sign| log.split(sign).skip(1));
    after_signs.filter_map(|rest| Some(rest.split_once('`')?.0)).collect()
}

/// `crates` is the table of that name. A name that is not there, and is not imported, is more
/// likely a typo.
fn on_crate(name: &str, text: &str, crates: &str) -> Option<String> {
    let mut is_crate = text.lines().any(|line| imports(line, name));
    let mut blocks = Vec::new();
    for row in crates.lines() {
        let cells: Vec<&str> = row.split_whitespace().collect();
        let [listed, item, block] = cells[..] else { continue };
        if listed != name {
            continue;
        }
        is_crate = true;
        if (item == "*" || words(text).any(|word| word == item)) && !blocks.contains(&block) {
            blocks.push(block);
        }
    }
    let mut note = format!("there are no crates here, so `{name}` cannot be used");
    if !blocks.is_empty() {
        note +=
            &format!("; a block takes its place: make use BLOCKS={}", quoted(&blocks.join(" ")));
    }
    is_crate.then_some(note)
}

fn imports(line: &str, name: &str) -> bool {
    let line = line.trim_start();
    let rest = line.strip_prefix("use ").or(line.strip_prefix("extern crate "));
    rest.is_some_and(|rest| words(rest.trim_start()).next() == Some(name))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}
