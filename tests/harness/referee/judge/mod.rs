//! From a solution's settings and one input to a verdict, and the record that carries it.

pub mod case;
pub mod checked;
pub mod exhibit;
pub mod failure;
pub mod header;
pub mod interact;
pub mod judges;
pub mod language;
pub mod options;
pub mod output;
pub mod parsed;
pub mod program;
pub mod protocol;
pub mod record;
pub mod requests;
pub mod settings;
pub mod stated;
pub mod store;
pub mod units;
pub mod verdict;
