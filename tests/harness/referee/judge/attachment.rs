//! What the report shows below a verdict: an input, an output, a difference.

use crate::text::difference::Difference;
use crate::text::quantity::MEGABYTE;
use crate::text::{excerpt, files, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

/// How many lines of a large file are shown.
const SHOWN_LINES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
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
    /// `is_endless`: the program was stopped, so there is no whole to keep.
    File {
        kind: Kind,
        path: PathBuf,
        is_endless: bool,
    },
    Difference {
        difference: Difference,
        output: PathBuf,
    },
}

impl Attachment {
    pub fn of(kind: Kind, path: &Path) -> Self {
        Attachment::File { kind, path: path.into(), is_endless: false }
    }

    /// Writes `NAME.shown`, and `NAME.kept` where there is more. Gives the record's fields: the
    /// name; `whole`, `cut` or `endless`; and the file's lines and bytes.
    pub fn store(&self, folder: &Path) -> Result<String> {
        match self {
            Attachment::File { kind, path, is_endless } => {
                store_file(*kind, path, *is_endless, folder)
            }
            Attachment::Difference { difference, output } => {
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

fn store_file(kind: Kind, path: &Path, is_endless: bool, folder: &Path) -> Result<String> {
    let name = match kind {
        Kind::Input => "input",
        Kind::Answer => "answer",
        Kind::Output => "output",
        Kind::Result => "result",
        Kind::Stderr => "stderr",
        Kind::Transcript => "transcript",
    };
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
    let fields = fields(name, extent, path);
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
