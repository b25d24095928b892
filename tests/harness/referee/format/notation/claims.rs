//! What a constraint can say.

use super::expression::Expression;
use crate::format::ids::Line;
use crate::format::terms::{Property, Relation, VariableName};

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
    /// Every value is an integer, except those that another line makes strings or words.
    AllIntegers,
    Property(Vec<VariableName>, Property<Expression>),
}

#[derive(Clone)]
pub struct Comparison {
    pub left: Expression,
    pub relation: Relation,
    pub right: Expression,
    /// As `1 < N` is by `1 <= l < N`.
    pub is_implied: bool,
    /// The names that stand between its two sides in the chain.
    pub between: Vec<VariableName>,
    pub is_small: bool,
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
