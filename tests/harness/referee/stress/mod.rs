//! Searching generated inputs for a failure, shrinking failures, and listing the smallest inputs.

pub mod edits;
mod fewest;
pub mod inputs;
mod layout;
pub mod period;
pub mod ranks;
pub mod recorded;
pub mod search;
pub mod shrink;
mod smallest;
pub mod table;
mod tally;
pub mod trials;
mod warnings;
