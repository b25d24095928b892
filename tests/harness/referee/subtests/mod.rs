//! Sub-tests: the `t` tests in one input whose first line is `t`. They count from 1.
//!
//! Nothing here is taken from a text's looks alone. The format gives the split of the input, or
//! else `shapes.rs` proposes some, and the solution's runs settle them.
//!
//! These files add methods to `SubTests`, and each calls only those after it:
//!
//! - `blame.rs` finds the first sub-test that fails.
//! - `confirm.rs` settles the split of the input.
//! - `passes.rs` decides whether a sub-test may pass against its part of the answer.
//! - `answers.rs` cuts out a sub-test's part of the answer.
//! - `boundaries.rs` finds where such a part starts and ends.
//! - `case.rs` opens a case, and runs the solution on some of its sub-tests.

mod answers;
pub mod blame;
mod boundaries;
mod case;
mod confirm;
pub mod labels;
pub mod narrow;
mod passes;
pub mod runs;
optimised_modules!(subtests: lines, shapes);

pub use case::SubTests;
