//! Searching generated inputs for a failure, shrinking failures, and listing the smallest inputs.
//!
//! These files add methods to `Trials`, and each calls only those after it:
//!
//! - `storing.rs` makes an answer that may be stored.
//! - `trial.rs` judges one input.
//! - `brute_force.rs` asks for an input's answer.
//! - `validity.rs` asks the format and the validator.
//! - `inputs.rs` makes inputs.
//! - `trials.rs` has the struct.

mod brute_force;
pub mod fitting;
pub mod inputs;
pub mod known_failure;
mod minimal_subtests;
pub mod period;
pub mod recorded;
pub mod review;
pub mod search;
pub mod second_opinion;
pub mod shrink;
mod smallest;
mod start;
mod storing;
pub mod table;
mod tally;
mod trial;
pub mod trials;
mod validity;
mod warnings;
optimised_modules!(stress: edits, ranks, weight);
