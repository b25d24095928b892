//! What the report shows below a verdict: an input, an output, a difference.

use crate::text::difference::Difference;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttachmentKind {
    Input,
    Difference,
    Answer,
    Output,
    /// What an interactor wrote for a checker.
    Result,
    Stderr,
    Transcript,
}

pub enum Attachment {
    File(AttachmentKind, PathBuf),
    /// The second field is the whole output.
    Difference(Difference, PathBuf),
}

impl Attachment {
    pub fn of(kind: AttachmentKind, path: &Path) -> Self {
        Attachment::File(kind, path.into())
    }

    pub fn is_difference(&self) -> bool {
        self.kind() == AttachmentKind::Difference
    }

    pub fn kind(&self) -> AttachmentKind {
        match self {
            Attachment::File(kind, _) => *kind,
            Attachment::Difference(..) => AttachmentKind::Difference,
        }
    }
}
