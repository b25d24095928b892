//! The edits that may make an input's draws simpler.
//!
//! An edit is only a guess. The generator clamps each value to the range that it asks for, and the
//! shrinker keeps a result only if it is simpler and still fails.
//!
//! A long list has more edits than there is time for. So `reach` says how many of one kind to make.

mod contractions;
mod counts;
mod dropping;
mod edit;
mod graph;
mod lowerings;
mod relations;
mod removals;

pub use contractions::contractions;
pub use edit::{fingerprint, Edit};
pub use lowerings::{blank_tails, bulk_lowerings, lowerings};
pub use relations::{factor_moves, relations};
pub use removals::{coarse_removals, removals};
