//! One line of constraints: comparisons, a sum, or the properties of some names.

use super::expression::Expression;
use super::tokens::{self, Name};
use super::{comparisons, properties, Line};
use crate::format::Mistake;

pub const ADVICE: &str = "write a constraint such as `1 <= l < r <= N` or `A: distinct`";

pub struct Constraint {
    pub line: usize,
    pub claim: Claim,
}

pub enum Claim {
    Comparison(Comparison),
    /// The total of `left` over the whole input is compared.
    Sum(Comparison),
    Kind(Name, Kind),
    Property(Vec<Name>, Property<Expression>),
}

#[derive(Clone)]
pub struct Comparison {
    pub left: Expression,
    pub relation: Relation,
    pub right: Expression,
    /// As `1 < N` is by `1 <= l < N`.
    pub is_implied: bool,
    pub is_small: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Equal,
    AtMost,
    Less,
    Differs,
}

/// What a value is said to be.
#[derive(Clone)]
pub enum Kind {
    /// The first `free` letters occur any number of times, and each of the others once.
    Letters {
        letters: Vec<char>,
        free: usize,
    },
    Words(Vec<String>),
    Decimals(u32),
    Integer,
}

#[derive(Clone, PartialEq)]
pub enum Property<Vertices> {
    Distinct,
    Sorted,
    Increasing,
    Permutation,
    Edges(Graph, Vertices),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Graph {
    Tree,
    Simple,
    Connected,
    Directed,
    Acyclic,
}

pub fn parse(line: Line) -> Result<Vec<Constraint>, Mistake> {
    let text = line.text.trim();
    let claims = match text.strip_prefix("- ") {
        Some(text) => claims_after_bullet(text),
        None => claims(text),
    };
    let claims = claims.map_err(Mistake::at(line.number))?;
    Ok(claims.into_iter().map(|claim| Constraint { line: line.number, claim }).collect())
}

/// The dash of `- 100 <= x <= 100` is more likely a minus sign.
fn claims_after_bullet(text: &str) -> Result<Vec<Claim>, String> {
    let claims = claims(text)?;
    let has_equal_sides =
        |claim: &Claim| matches!(claim, Claim::Comparison(pair) if pair.left == pair.right);
    if claims.iter().any(has_equal_sides) {
        let advice = format!("write `-{text}` for a minus sign, or `{text}` for a bullet");
        return Err(format!("the first `-` can be read in two ways; {advice}"));
    }
    Ok(claims)
}

fn claims(text: &str) -> Result<Vec<Claim>, String> {
    match text.split_once(':') {
        None => comparisons::parse(text, false),
        Some(("small", bounds)) => comparisons::parse(bounds, true),
        Some((names, said)) => properties::parse(&tokens::split(names)?, said.trim()),
    }
}
