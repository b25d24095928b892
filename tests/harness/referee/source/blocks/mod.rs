//! The blocks in `bins/blocks`, and their marked copies in a Rust solution.

pub mod draft;
pub mod library;
pub mod markers;
pub mod names;
pub mod unit_tests;
