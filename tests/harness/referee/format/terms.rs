//! The terms that the notation and the plan share.

use std::fmt;

#[derive(Clone, Debug)]
pub struct VariableName {
    pub base: String,
    pub subscripts: Vec<String>,
    /// Whether no space comes before it.
    pub is_joined: bool,
}

impl PartialEq for VariableName {
    fn eq(&self, other: &Self) -> bool {
        self.base == other.base && self.subscripts == other.subscripts
    }
}

impl fmt::Display for VariableName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.subscripts[..] {
            [] => write!(formatter, "{}", self.base),
            [only] => write!(formatter, "{}_{only}", self.base),
            several => write!(formatter, "{}_{{{}}}", self.base, several.join(",")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Equal,
    AtMost,
    Less,
    Differs,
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

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    List,
    /// A list whose length differs from row to row.
    RaggedList,
    Rows,
    Repeat,
}
