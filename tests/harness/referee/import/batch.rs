//! Cases that are ready to be stored.

use crate::cases::store::CaseName;
use std::path::PathBuf;

#[derive(Default)]
pub struct Batch {
    pub cases: Vec<Incoming>,
    /// What the user should know of the whole.
    pub notes: Vec<String>,
}

pub struct Incoming {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub name: CaseName,
    pub notes: Vec<String>,
}
