//! What stands side by side on one line of a layout: values, lists, and words that stand for
//! themselves.

use crate::format::terms::VariableName;

#[derive(Clone, PartialEq)]
pub enum Cell {
    Literal(String),
    Value(VariableName),
    List(CellList),
}

#[derive(Clone, PartialEq)]
pub struct CellList {
    /// One element, without the subscript that runs from `first` to `last`.
    pub names: Vec<VariableName>,
    pub first: String,
    pub last: String,
    /// Written with no spaces, it is the letters of one string.
    pub is_string: bool,
    /// Whether each row has a length of its own.
    pub is_ragged: bool,
}
