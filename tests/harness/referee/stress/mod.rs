//! Generated inputs: searching them for a failure, shrinking it, and listing the smallest ones.

mod edits;
mod layout;
mod period;
mod ranks;
mod recording;
pub mod search;
mod shrink;
mod smallest;
pub mod table;
pub mod trials;
mod warnings;
