//! What stands side by side on one line of a layout: values, lists, and words that stand for
//! themselves.

use super::tokens::Name;

#[derive(Clone, PartialEq)]
pub enum Cell {
    Literal(String),
    Value(Name),
    List(List),
}

#[derive(Clone, PartialEq)]
pub struct List {
    /// One element, without the subscript that runs from `first` to `last`.
    pub names: Vec<Name>,
    pub first: String,
    pub last: String,
    /// Written with no spaces, it is the letters of one string.
    pub is_string: bool,
    /// Whether each row has a length of its own.
    pub is_ragged: bool,
}
