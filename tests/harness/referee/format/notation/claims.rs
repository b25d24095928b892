//! What a constraint can say.

use super::expression::Expression;
use super::tokens::VariableName;
use crate::format::ids::Line;

pub const ADVICE: &str = "write a constraint such as `1 <= l < r <= N` or `A: distinct`";

pub struct Constraint {
    pub line: Line,
    pub claim: Claim,
}

pub enum Claim {
    Comparison(Comparison),
    /// The total of `left` over the whole input is compared.
    Sum(Comparison),
    Kind(VariableName, StatedKind),
    Property(Vec<VariableName>, Property<Expression>),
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
pub enum StatedKind {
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
