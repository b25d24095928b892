//! Searching generated inputs for a failure, shrinking failures, and listing the smallest inputs.

pub mod edits;
mod fewest;
mod inputs;
mod layout;
pub mod period;
pub mod ranks;
pub mod recorded;
pub mod search;
pub mod shrink;
mod smallest;
mod start;
pub mod table;
mod tally;
pub mod trials;
mod validity;
mod warnings;
