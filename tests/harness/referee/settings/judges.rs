//! The table of judges, in the file `judges` beside the referee. That file explains its keys.

use std::sync::OnceLock;

const TABLE: &str = include_str!("../../judges");
/// The rows for a judge that the table does not know.
pub const UNKNOWN: &str = "none";
/// In place of a language, for a site of which only the addresses are known.
const SITE_ONLY: &str = "site";

/// One judge's way with one language.
#[derive(Clone)]
pub struct JudgeRules {
    pub judge: &'static str,
    pub takes_language: bool,
    /// The language's own come before those of the whole judge.
    facts: Vec<&'static str>,
}

struct JudgeRow {
    judge: &'static str,
    language: &'static str,
    facts: Vec<&'static str>,
}

impl JudgeRules {
    /// Empty if it was not recorded.
    pub fn fact(&self, key: &str) -> &'static str {
        value_of(&self.facts, key)
    }

    /// The name that Java's class must have, if only one will do.
    pub fn class_name(&self) -> Option<&'static str> {
        Some(self.fact("class")).filter(|name| is_class_name(name))
    }
}

pub fn names() -> Vec<&'static str> {
    let with_rules = rows().filter(|row| row.language != SITE_ONLY);
    let mut names: Vec<&str> = with_rules.map(|row| row.judge).collect();
    names.dedup();
    names
}

pub fn named(name: &str) -> Option<&'static str> {
    names().into_iter().find(|known| *known == name)
}

/// The judge whose name an ID starts with, as `swea_1208` does.
pub fn of_id(id: &str) -> Option<&'static str> {
    named(id.split_once('_')?.0).filter(|judge| *judge != UNKNOWN)
}

pub fn at_url(url: &str) -> Option<&'static str> {
    row_at_url(url).filter(|row| row.language != SITE_ONLY).map(|row| row.judge)
}

/// A URL's host, in lower case, and its path.
pub fn split_url(url: &str) -> (String, &str) {
    let address = url.split_once("://").map_or(url, |(_, address)| address);
    let address = address.split(['?', '#']).next().unwrap_or("");
    let (host, path) = address.split_once('/').unwrap_or((address, ""));
    (host.split(':').next().unwrap_or("").to_lowercase(), path)
}

/// A judge, or a site of which only the addresses are known.
pub fn site_at_url(url: &str) -> Option<&'static str> {
    row_at_url(url).map(|row| row.judge)
}

fn row_at_url(url: &str) -> Option<&'static JudgeRow> {
    let (host, _) = split_url(url);
    let covers = |known: &str| host == known || host.ends_with(&format!(".{known}"));
    rows().find(|row| value_of(&row.facts, "hosts").split_whitespace().any(covers))
}

/// A language that the judge does not take is built as for an unknown judge.
pub fn rules(judge: &'static str, language: &str) -> JudgeRules {
    let has_row = |judge| rows().any(|row| row.judge == judge && row.language == language);
    let mut facts = facts_of(if has_row(judge) { judge } else { UNKNOWN }, language);
    facts.extend(facts_of(judge, "*"));
    // Of a language that the table does not list at all, nothing is known.
    let takes_language = has_row(judge) || !has_row(UNKNOWN);
    JudgeRules { judge, takes_language, facts }
}

/// What holds on a judge for every language. Empty if it was not recorded.
pub fn fact(judge: &str, key: &str) -> &'static str {
    value_of(&facts_of(judge, "*"), key)
}

/// The paths of a site's problems, as patterns.
pub fn problem_paths(site: &str) -> Vec<&'static str> {
    let own_rows = rows().filter(|row| row.judge == site);
    own_rows.flat_map(|row| value_of(&row.facts, "paths").split_whitespace()).collect()
}

/// The names that judges want for Java's class, in place of `Main`.
pub fn class_names() -> impl Iterator<Item = &'static str> {
    let names = rows().map(|row| value_of(&row.facts, "class"));
    names.filter(|name| is_class_name(name))
}

fn is_class_name(fact: &str) -> bool {
    !fact.is_empty() && fact != "public"
}

/// What a new solution for it starts as: `program`, or the judge whose kind of function it is.
pub fn usual_form(judge: &str) -> &'static str {
    fact(judge, "form").split_whitespace().next().unwrap_or("program")
}

fn facts_of(judge: &str, language: &str) -> Vec<&'static str> {
    let matching = rows().filter(|row| row.judge == judge && row.language == language);
    matching.flat_map(|row| row.facts.clone()).collect()
}

fn value_of(facts: &[&'static str], key: &str) -> &'static str {
    let value = facts.iter().find_map(|fact| fact.strip_prefix(key)?.strip_prefix(' '));
    value.unwrap_or("")
}

fn rows() -> std::slice::Iter<'static, JudgeRow> {
    static ROWS: OnceLock<Vec<JudgeRow>> = OnceLock::new();
    ROWS.get_or_init(|| TABLE.lines().filter_map(read_row).collect()).iter()
}

fn read_row(line: &'static str) -> Option<JudgeRow> {
    if line.starts_with('#') {
        return None;
    }
    let mut cells = line.split('|').map(str::trim);
    Some(JudgeRow { judge: cells.next()?, language: cells.next()?, facts: cells.collect() })
}
