//! Searching generated inputs for a failure, shrinking failures, and listing the smallest inputs.
//!
//! `search.rs` has a search from its plan to its result. `whole.rs` orders the stages of the whole
//! search, `stage.rs` runs one, and `large.rs` judges an input that the brute force may not take.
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
mod coverage;
mod failure;
pub mod fitting;
pub mod inputs;
pub mod known_failure;
mod large;
mod minimal_subtests;
pub mod near_case;
pub mod period;
pub mod recorded;
pub mod request;
pub mod review;
pub mod search;
pub mod second_opinion;
pub mod shrink;
mod smallest;
mod stage;
mod start;
mod storing;
pub mod table;
mod tally;
mod trial;
pub mod trials;
mod validity;
mod warnings;
mod whole;
optimised_modules!(stress: edits, ranks, weight);
