//! The table of judges, in the file `judges` beside the referee. That file explains its keys.

const TABLE: &str = include_str!("../../judges");
/// The rows for a judge that the table does not know.
pub const UNKNOWN: &str = "none";

/// One judge's way with one language.
#[derive(Clone)]
pub struct Rules {
    pub judge: &'static str,
    pub takes_language: bool,
    /// The language's own come before those of the whole judge.
    facts: Vec<&'static str>,
}

struct Row {
    judge: &'static str,
    language: &'static str,
    facts: Vec<&'static str>,
}

impl Rules {
    /// Empty if it was not recorded.
    pub fn fact(&self, key: &str) -> &'static str {
        value_of(&self.facts, key)
    }
}

pub fn names() -> Vec<&'static str> {
    let mut names: Vec<&str> = rows().map(|row| row.judge).collect();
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
        for known in value_of(&row.facts, "hosts").split_whitespace() {
            if host == known || host.ends_with(&format!(".{known}")) {
                return Some(row.judge);
            }
        }
    }
    None
}

/// A language that the judge does not take is built as for an unknown judge.
pub fn rules(judge: &'static str, language: &str) -> Rules {
    let has_row = |judge| rows().any(|row| row.judge == judge && row.language == language);
    let mut facts = facts_of(if has_row(judge) { judge } else { UNKNOWN }, language);
    facts.extend(facts_of(judge, "*"));
    // Of a language that the table does not list at all, nothing is known.
    let takes_language = has_row(judge) || !has_row(UNKNOWN);
    Rules { judge, takes_language, facts }
}

/// What holds on a judge for every language. Empty if it was not recorded.
pub fn fact(judge: &str, key: &str) -> &'static str {
    value_of(&facts_of(judge, "*"), key)
}

fn facts_of(judge: &str, language: &str) -> Vec<&'static str> {
    let matching = rows().filter(|row| row.judge == judge && row.language == language);
    matching.flat_map(|row| row.facts).collect()
}

fn value_of(facts: &[&'static str], key: &str) -> &'static str {
    let value = facts.iter().find_map(|fact| fact.strip_prefix(key)?.strip_prefix(' '));
    value.unwrap_or("")
}

fn rows() -> impl Iterator<Item = Row> {
    TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let mut cells = line.split('|').map(str::trim);
        Some(Row { judge: cells.next()?, language: cells.next()?, facts: cells.collect() })
    })
}
