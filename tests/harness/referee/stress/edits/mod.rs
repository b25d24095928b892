//! The edits that may make an input's draws simpler.
//!
//! An edit is only a guess. The generator clamps each value to the range that it asks for, and the
//! shrinker keeps a result only if it is simpler and still fails.

mod counts;
mod edit;
mod lowerings;
mod removals;

pub use edit::Edit;
pub use lowerings::lowerings;
pub use removals::{coarse_removals, contractions, removals};
