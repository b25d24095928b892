//! What is wrong with a format, and where.

/// A fault in one line of a format.
pub struct Mistake {
    pub line: usize,
    pub cause: String,
}

impl Mistake {
    pub fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }

    pub fn at(line: usize) -> impl Fn(String) -> Self {
        move |cause| Self::new(line, cause)
    }
}
