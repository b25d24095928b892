//! The helper kit: what generators, brute forces, checkers and interactors share. See docs/helpers.md.

// Each helper uses only a part.
#![allow(dead_code, unused_imports)]

mod draws;
mod generator;
mod jury;
#[path = "../languages/rs/literal.rs"]
mod literal;
mod reader;
mod shapes;

pub use generator::{join, Generator};
pub use jury::{accept, fail, reject, Jury};
pub use literal::{literal, Literal};
pub use reader::Reader;
