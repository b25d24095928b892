//! The user's files: which problems there are, what `P` means, and what is remembered of them.

pub mod changes;
pub mod editor_list;
pub mod examples;
pub mod helpers;
pub mod known_failures;
pub mod names;
pub mod naming;
pub mod problem;
pub mod results;
pub mod saving;
pub mod selection;
pub mod templates;
