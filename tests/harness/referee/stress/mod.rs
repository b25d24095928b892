//! Searching generated inputs for a failure, shrinking failures, and listing the smallest inputs.

mod brute_force;
pub mod edits;
pub mod fitting;
pub mod inputs;
pub mod known_failure;
mod minimal_subtests;
pub mod period;
pub mod ranks;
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
pub mod trials;
mod validity;
mod warnings;
