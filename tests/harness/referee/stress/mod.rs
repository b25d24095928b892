//! Searching generated inputs for a failure, shrinking failures, and listing the smallest inputs.

pub mod edits;
pub mod fewest;
mod layout;
pub mod period;
pub mod ranks;
pub mod recording;
pub mod search;
pub mod shrink;
mod smallest;
pub mod table;
pub mod trials;
mod warnings;
