//! What is wrong with a format, and where.

use super::ids::Line;

/// A fault in one line of a format.
pub struct Mistake {
    pub line: Line,
    pub cause: String,
}

impl Mistake {
    pub fn new(line: Line, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }

    pub fn at(line: Line) -> impl Fn(String) -> Self {
        move |cause| Self::new(line, cause)
    }
}
