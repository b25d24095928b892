//! A line with a colon: what kind of value some names are, or what holds for their lists.

use super::claims::{Claim, StatedKind, ADVICE};
use super::expression::{self, Expression, MOST_DECIMALS};
use super::tokens::LineToken;
use super::{choices, letters, spelling};
use crate::format::terms::{Graph, Property};

const PROPERTIES: [&str; 13] = [
    "distinct",
    "sorted",
    "increasing",
    "permutation",
    "tree on N",
    "simple graph on N",
    "connected simple graph on N",
    "simple digraph on N",
    "DAG on N",
    "letters a-z",
    "one of push pop",
    "3 decimals",
    "integer",
];

/// `x y: distinct` is about pairs, and `A, B: distinct` about each list.
pub fn parse(subjects: &[LineToken], said: &str) -> Result<Vec<Claim>, String> {
    let mut claims = Vec::new();
    for subject in subjects.split(|token| *token == LineToken::Symbol(",")) {
        let mut names = Vec::new();
        for token in subject {
            let LineToken::Name(name) = token else { return Err(ADVICE.into()) };
            names.push(name.clone());
        }
        if names.is_empty() {
            return Err(ADVICE.into());
        }
        if let Some(kind) = kind(said)? {
            claims.extend(names.into_iter().map(|name| Claim::Kind(name, kind.clone())));
            continue;
        }
        for words in said.split(", ") {
            claims.push(Claim::Property(names.clone(), property(words.trim())?));
        }
    }
    Ok(claims)
}

fn kind(said: &str) -> Result<Option<StatedKind>, String> {
    let words: Vec<&str> = said.split_whitespace().collect();
    match words[..] {
        ["letters", _, ..] => letters::parse(&words[1..].join(" ")).map(Some),
        ["one", "of", _, ..] => Ok(Some(StatedKind::Words(choices::parse(&words[2..].join(" "))?))),
        ["integer" | "integers"] => Ok(Some(StatedKind::Integer)),
        [count, "decimals" | "decimal"] => match count.parse() {
            Ok(count @ 1..=MOST_DECIMALS) => Ok(Some(StatedKind::Decimals(count))),
            _ => Err(format!("write `x: 3 decimals`, with 1 to {MOST_DECIMALS} of them")),
        },
        _ => Ok(None),
    }
}

fn property(words: &str) -> Result<Property<Expression>, String> {
    let (name, vertices) = words.split_once(" on ").unwrap_or((words, ""));
    let graph = match (name, vertices.is_empty()) {
        ("distinct", true) => return Ok(Property::Distinct),
        ("sorted", true) => return Ok(Property::Sorted),
        ("increasing", true) => return Ok(Property::Increasing),
        ("permutation", true) => return Ok(Property::Permutation),
        ("tree", false) => Graph::Tree,
        ("simple graph", false) => Graph::Simple,
        ("connected simple graph", false) => Graph::Connected,
        ("simple digraph", false) => Graph::Directed,
        ("DAG", false) => Graph::Acyclic,
        _ => {
            let begun = PROPERTIES.into_iter().find(|property| property.starts_with(name));
            let nearest = begun.or(spelling::nearest(words, PROPERTIES.into_iter()));
            let nearest = nearest.unwrap_or_default();
            let kinds = "a value may be `letters a-z`, `one of push pop` or `3 decimals`";
            return Err(format!(
                "`{words}` is not a property; the nearest is `{nearest}`; {kinds}"
            ));
        }
    };
    Ok(Property::Edges(graph, expression::parse_text(vertices)?))
}
