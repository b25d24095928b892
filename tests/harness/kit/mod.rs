//! The helper kit: what generators, brute forces, checkers and interactors share. See docs/helpers.md.

// Each helper uses only a part.
#![allow(dead_code, unused_imports)]

#[path = "../languages/rs/arguments.rs"]
mod arguments;
mod draws;
mod generator;
mod jury;
#[path = "../languages/rs/literal.rs"]
mod literal;
mod readable;
mod reader;
mod recording;
mod shapes;
/// The referee's own reader of literals, so that a helper takes every case that a function takes.
#[path = "../referee/text"]
mod text {
    pub mod literal;
}
mod variety;

pub use generator::{join, Generator};
pub use jury::{accept, fail, reject, Jury};
pub use literal::{literal, Literal};
pub use readable::Readable;
pub use reader::Reader;
