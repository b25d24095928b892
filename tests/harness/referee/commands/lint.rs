//! The steps of `make lint` that need the referee.

use super::shared::{drafts, Status};
use crate::build::order::{settings_to_check, BuildOrder};
use crate::build::recipe::Toolbox;
use crate::report::lines::Report;
use crate::run::tool;
use crate::source::blocks::draft::WantedBlocks;
use crate::source::blocks::library::Library;
use crate::text::Result;
use crate::workspace::editor_list::EditorLists;
use crate::workspace::problem;
use std::path::PathBuf;

pub fn run(words: &[PathBuf], report: &mut Report) -> Result<Status> {
    let (step, sources) = words.split_first().ok_or("name a step")?;
    match step.to_str() {
        Some("lists") => check_lists(),
        Some("blocks") => check_copies(report),
        _ => ask_recipes(sources, report),
    }
}

fn check_lists() -> Result<Status> {
    let lists = EditorLists::read()?;
    lists.refresh_ignored_files()?;
    if !lists.is_manifest_current()? {
        return Err("the list in Cargo.toml is stale: run make sync".into());
    }
    Ok(Status::Success)
}

fn check_copies(report: &mut Report) -> Result<Status> {
    let library = Library::open();
    let mut are_current = true;
    for source in problem::rust_solutions() {
        let drafted = drafts::draft_blocks(&source, &library, WantedBlocks::Copied, false, report)?;
        let Some(change) = drafted else {
            are_current = false;
            continue;
        };
        if !change.draft.changes.is_empty() {
            let source = source.display();
            report.printer.warn(&format!("{source} has an older copy of a block: run make sync"));
        }
        are_current &= change.draft.changes.is_empty() && change.draft.edited.is_empty();
    }
    Ok(Status::of(are_current))
}

/// For a compiler's own warnings. A function needs what its judge supplies.
fn ask_recipes(sources: &[PathBuf], report: &mut Report) -> Result<Status> {
    let toolbox = Toolbox::open()?;
    let mut are_clean = true;
    for source in sources {
        let settings = settings_to_check(toolbox.read_source(source)?, &[]);
        let order = BuildOrder::require(&toolbox, source, settings)?;
        let ended = tool::run(order.recipe.command("lint").arg(source).arg(&order.settings_file))?;
        report.printer.warn_lines(&String::from_utf8_lossy(&ended.stderr));
        are_clean &= ended.status.success();
    }
    Ok(Status::of(are_clean))
}
