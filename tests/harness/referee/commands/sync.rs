//! `make sync`: refreshes each copy of a block, and the lists for editors.

use super::shared::drafts::{self, BlockChange};
use super::shared::{choosing, Status};
use super::variables::Variables;
use crate::build::order::{settings_to_check, BuildOrder};
use crate::build::program::{check_alone, CompileError};
use crate::build::recipe::Toolbox;
use crate::report::lines::Report;
use crate::run::platform;
use crate::settings::describe::Source;
use crate::source::blocks::draft::WantedBlocks;
use crate::source::blocks::library::Library;
use crate::text::{files, Result};
use crate::workspace::editor_list::EditorLists;
use crate::workspace::problem::{self, Problem};
use crate::workspace::saving::Date;
use crate::workspace::templates;
use std::path::{Path, PathBuf};

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    let mut sources = choose_sources(variables, report)?;
    sources.retain(|source| files::extension(source) == "rs" && source.is_file());
    let toolbox = Toolbox::open()?;
    let library = Library::open();
    let mut status = Status::Success;
    for source in &sources {
        let synced = sync(source, &library, &toolbox, variables.is_forced(), report);
        platform::require_no_interrupt()?;
        if let Err(cause) = synced {
            report.printer.warn_lines(&format!("{cause}\ncannot update {}", source.display()));
            status = Status::Failure;
        }
    }
    EditorLists::refresh_all()?;
    Ok(status)
}

fn choose_sources(variables: &Variables, report: &mut Report) -> Result<Vec<PathBuf>> {
    let template = templates::users_own("rs");
    match variables.as_typed("P") {
        None => Ok([problem::rust_solutions(), vec![template]].concat()),
        Some(typed) if typed == template => Ok(vec![template]),
        Some(_) => Ok(choosing::one_problem("sync", variables, report)?.sources),
    }
}

/// A file that is not ours to change gets a warning, and is no failure.
fn sync(
    source: &Path,
    library: &Library,
    toolbox: &Toolbox,
    is_forced: bool,
    report: &mut Report,
) -> Result<()> {
    let drafted = drafts::draft_blocks(source, library, WantedBlocks::Copied, is_forced, report)?;
    let Some(change) = drafted.filter(|change| !change.draft.changes.is_empty()) else {
        return Ok(());
    };
    if let Err(obstacle) = drafts::require_plain_file(source) {
        report.printer.warn(&obstacle.to_string());
        return Ok(());
    }
    let new_error = if is_forced { None } else { find_new_error(source, &change, toolbox)? };
    if let Some(error) = new_error {
        let advice = format!("to update it anyway: {}", drafts::forced_sync(source));
        let reason = format!("it would no longer compile; {advice}");
        report.printer.warn(&drafts::left_alone(source, &reason));
        report.printer.warn(&format!("     {}", error.summary()));
        return Ok(());
    }
    drafts::save_blocks(source, &change, Date::Kept, report)
}

/// A block's calls may have changed under an old solution.
fn find_new_error(
    source: &Path,
    change: &BlockChange,
    toolbox: &Toolbox,
) -> Result<Option<Box<CompileError>>> {
    let settings = settings_to_check(Source::read(source)?, &Problem::of_file(source).files);
    let Ok(order) = BuildOrder::place(toolbox, source, settings)? else { return Ok(None) };
    let copy = order.folder.join(files::name(source));
    files::write(&copy, &change.draft.text)?;
    let Err(error) = check_alone(&order, &copy)? else { return Ok(None) };
    files::write(&copy, &change.original)?;
    Ok(check_alone(&order, &copy)?.is_ok().then_some(error))
}
