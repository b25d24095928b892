//! The table of judges, in the file `judges` beside the referee.

use super::units;
use std::time::Duration;

const TABLE: &str = include_str!("../../judges");
/// The row for a judge that the table does not know.
pub const UNKNOWN: &str = "none";

/// One judge's way with one language. What was not recorded is empty.
#[derive(Clone)]
pub struct Rules {
    pub judge: &'static str,
    pub standard: &'static str,
    pub macros: &'static str,
    pub stack: Option<u64>,
    pub time: Option<Duration>,
    pub provides: &'static str,
    pub takes_language: bool,
}

#[derive(Clone, Copy)]
enum Column {
    Judge,
    Language,
    Standard,
    Macros,
    Stack,
    Time,
    Provides,
    Hosts,
}

pub fn names() -> Vec<&'static str> {
    let mut names: Vec<&str> = rows().map(|row| cell(row, Column::Judge)).collect();
    names.dedup();
    names
}

pub fn named(name: &str) -> Option<&'static str> {
    names().into_iter().find(|known| *known == name)
}

pub fn at_url(url: &str) -> Option<&'static str> {
    let address = url.split_once("://").map_or(url, |(_, address)| address);
    let host = address.split(['/', ':', '?', '#']).next()?.to_lowercase();
    for row in rows() {
        for known in cell(row, Column::Hosts).split_whitespace() {
            if host == known || host.ends_with(&format!(".{known}")) {
                return Some(cell(row, Column::Judge));
            }
        }
    }
    None
}

/// A language that the judge does not take is built as for an unknown judge.
pub fn rules(judge: &'static str, language: &str) -> Rules {
    let own = row(judge, language);
    let language_row = own.or(row(UNKNOWN, language)).unwrap_or("");
    let judge_row = row(judge, "*").unwrap_or("");
    let value = |column| match cell(language_row, column) {
        "" => cell(judge_row, column),
        value => value,
    };
    Rules {
        judge,
        standard: value(Column::Standard),
        macros: value(Column::Macros),
        stack: units::size(value(Column::Stack)),
        time: units::time(value(Column::Time)),
        provides: value(Column::Provides),
        // Of a language that the table does not list at all, nothing is known.
        takes_language: own.is_some() || row(UNKNOWN, language).is_none(),
    }
}

fn rows() -> impl Iterator<Item = &'static str> {
    TABLE.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
}

fn row(judge: &str, language: &str) -> Option<&'static str> {
    rows().find(|row| cell(row, Column::Judge) == judge && cell(row, Column::Language) == language)
}

fn cell(row: &'static str, column: Column) -> &'static str {
    match row.split('|').nth(column as usize).map(str::trim) {
        None | Some("-") => "",
        Some(text) => text,
    }
}
