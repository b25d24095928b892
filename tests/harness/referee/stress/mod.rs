//! Generated inputs: searching them for a failure, shrinking it, and listing the smallest ones.

pub mod edits;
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
