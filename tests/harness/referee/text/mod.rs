//! Reading, comparing and showing text. This is the bottom of the stack: it runs no program.

pub mod compare;
pub mod cursor;
pub mod difference;
pub mod excerpt;
pub mod files;
pub mod kattis;
pub mod literal;
pub mod measure;
pub mod normalize;
pub mod odd_characters;
pub mod pattern;
pub mod quantity;
pub mod record;
pub mod shell;
pub mod values;

/// An error is never the solution's fault: it becomes a JE.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
