//! Changing a solution's file: its copies of blocks, or its header.

use crate::report::lines::Report;
use crate::settings::amend;
use crate::source::blocks::draft::{self, Draft, Drafted, WantedBlocks};
use crate::source::blocks::library::Library;
use crate::text::shell::quoted;
use crate::text::{files, Result};
use crate::workspace::editor_list::EditorLists;
use crate::workspace::problem::Problem;
use crate::workspace::saving::{self, Date};
use std::path::Path;

pub struct BlockChange {
    pub original: String,
    pub draft: Draft,
}

/// There is none if the file is not one to change. That, and what stays as it is, gets a warning.
pub fn draft_blocks(
    source: &Path,
    library: &Library,
    wanted: WantedBlocks,
    is_forced: bool,
    report: &mut Report,
) -> Result<Option<BlockChange>> {
    let Ok(original) = String::from_utf8(files::read(source)?) else {
        report.printer.warn(&left_alone(source, "it is not valid UTF-8"));
        return Ok(None);
    };
    let draft = match draft::write(&original, library, wanted, is_forced)? {
        Drafted::Ready(draft) => draft,
        Drafted::Unfit(reason) => {
            report.printer.warn(&left_alone(source, &reason));
            return Ok(None);
        }
    };
    let name = source.display();
    for warning in &draft.warnings {
        report.printer.warn(&format!("{name}: {warning}"));
    }
    for edited in &draft.edited {
        report.printer.warn(&format!("{name}: {edited}; to replace it: {}", forced_sync(source)));
    }
    Ok(Some(BlockChange { original, draft }))
}

pub fn save_blocks(
    source: &Path,
    change: &BlockChange,
    date: Date,
    report: &mut Report,
) -> Result<()> {
    let BlockChange { original, draft } = change;
    let name = source.display();
    if draft.overwrites_an_edit {
        let backup = saving::back_up(source, original.as_bytes())?;
        report.printer.say(&format!("{name}: the edited file is kept as {}", backup.display()));
    }
    saving::replace(source, original.as_bytes(), draft.text.as_bytes(), date)?;
    for change in &draft.changes {
        report.printer.say(&format!("{name}: {change}"));
    }
    Ok(())
}

/// Adds those of the `key: value` lines that the problem lacks. Its other files share the header
/// of the first.
pub fn amend_header(problem: &Problem, wanted: &[String], report: &mut Report) -> Result<()> {
    let source = &problem.sources[0];
    let amendment = amend::draft(source, wanted, &problem.files)?;
    if !amendment.added.is_empty() {
        require_plain_file(source)?;
        saving::replace(source, &amendment.original, &amendment.text, Date::Kept)?;
    }
    for line in &amendment.added {
        report.printer.say(&format!("{}: added `{line}` to the header", source.display()));
    }
    for difference in &amendment.differences {
        report.printer.say_lines(&format!("note: {difference}"));
    }
    Ok(())
}

pub fn require_plain_file(source: &Path) -> Result<()> {
    match saving::obstacle(source) {
        Some(reason) => Err(left_alone(source, reason).into()),
        None => Ok(()),
    }
}

pub fn left_alone(source: &Path, reason: &str) -> String {
    format!("{}: left alone: {reason}", source.display())
}

pub fn forced_sync(source: &Path) -> String {
    format!("make sync P={} FORCE=1", quoted(&source.to_string_lossy()))
}

/// A failure is only a warning, since only editors need the lists.
pub fn refresh_editor_lists(report: &mut Report) {
    if let Err(error) = EditorLists::refresh_all() {
        report.printer.warn_lines(&error.to_string());
        report.printer.warn("only editors need that list: the problem works without it");
    }
}
