//! An example, and the refusal of a line that looks like one.

use crate::text::literal::shorten;

/// Both are compact JSON, with a line for each value.
pub struct Example {
    /// The arguments' names, if a table's header gave them.
    pub columns: Vec<String>,
    pub input: String,
    pub answer: String,
}

/// The refusal for a line that would otherwise be left out.
pub fn stray_line(number: usize, line: &str, cause: &str) -> String {
    let line = shorten(&line.trim().replace('\t', " "));
    format!("line {number}, `{line}`, looks like an example, but {cause}; add it on its own, or leave it out")
}
