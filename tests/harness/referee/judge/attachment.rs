//! What the report shows below a verdict: an input, an output, a difference.

use crate::text::difference::Difference;
use crate::text::quantity::MEGABYTE;
use crate::text::{excerpt, files, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

/// How many lines of a large file are shown.
const SHOWN_LINES: usize = 8;

/// The record has these names in lower case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Input,
    Answer,
    Output,
    /// What an interactor wrote for a checker.
    Result,
    Stderr,
    Transcript,
}

pub enum Attachment {
    File(Kind, PathBuf),
    /// The second field is the whole output.
    Difference(Difference, PathBuf),
}

impl Attachment {
    pub fn of(kind: Kind, path: &Path) -> Self {
        Attachment::File(kind, path.into())
    }

    /// Writes `NAME.shown`, and `NAME.kept` where there is more. Gives the record's fields: the
    /// name; `whole`, `cut` or `endless`; and the file's lines and bytes. What a program printed
    /// until it `was_stopped` has no end to keep.
    pub fn store(&self, folder: &Path, was_stopped: bool) -> Result<String> {
        match self {
            Attachment::File(kind, path) => store_file(*kind, path, was_stopped, folder),
            Attachment::Difference(difference, output) => {
                files::write(&folder.join("expected.shown"), &difference.expected_lines)?;
                files::write(&folder.join("diff.shown"), &difference.got_lines)?;
                if difference.is_whole {
                    return Ok(fields("diff", "whole", output));
                }
                files::copy(output, &folder.join("diff.kept"))?;
                Ok(fields("diff", "cut", output))
            }
        }
    }
}

fn store_file(kind: Kind, path: &Path, was_stopped: bool, folder: &Path) -> Result<String> {
    let name = format!("{kind:?}").to_lowercase();
    let is_endless = was_stopped && kind != Kind::Input;
    let whole = excerpt::whole(path);
    let extent = match whole {
        Some(_) => "whole",
        None if is_endless && files::size(path) > MEGABYTE => "endless",
        None => "cut",
    };
    let shown = whole.unwrap_or_else(|| match kind {
        Kind::Stderr | Kind::Transcript => excerpt::last_lines(path, SHOWN_LINES),
        _ => excerpt::first_lines(path, SHOWN_LINES),
    });
    files::write(&folder.join(format!("{name}.shown")), shown)?;
    let fields = fields(&name, extent, path);
    // The whole input is the case itself.
    if kind == Kind::Transcript || kind != Kind::Input && extent != "whole" {
        if extent == "endless" {
            File::options().write(true).open(path)?.set_len(MEGABYTE)?;
        }
        files::copy(path, &folder.join(format!("{name}.kept")))?;
    }
    Ok(fields)
}

fn fields(name: &str, extent: &str, path: &Path) -> String {
    format!("{name} {extent} {} {}", excerpt::count_lines(path), files::size(path))
}
