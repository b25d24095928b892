//! `make use`: copies blocks, and those that they need, into the solution.

use super::shared::{choosing, drafts, Status};
use super::variables::Variables;
use crate::report::lines::Report;
use crate::source::blocks::draft::WantedBlocks;
use crate::source::blocks::library::{self, Library};
use crate::text::{files, Result};
use crate::workspace::names::suggest;
use crate::workspace::saving::Date;

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    let names = variables.words("BLOCKS");
    for name in &names {
        if name.contains('/') || !library::path_of(name).is_file() {
            let near = suggest(name, &library::block_names());
            return Err(format!("bins/blocks has no block '{name}'; {near}").into());
        }
    }
    let problem = choosing::one_problem("use", variables, report)?;
    // Rust comes first among a problem's files, unless it is a template that gave way.
    let source = &problem.sources[0];
    let name = source.display();
    if files::extension(source) != "rs" {
        return Err(format!("blocks are for Rust, and {name} is not Rust").into());
    }
    let cannot_update = format!("cannot update {name}");
    let wanted = WantedBlocks::Named(&names);
    let drafted =
        drafts::draft_blocks(source, &Library::open(), wanted, variables.is_forced(), report);
    let change = match drafted {
        Ok(Some(change)) => change,
        Ok(None) => return Err(cannot_update.into()),
        Err(cause) => return Err(format!("{cause}\n{cannot_update}").into()),
    };
    if !change.draft.changes.is_empty() {
        drafts::require_plain_file(source)?;
        drafts::save_blocks(source, &change, Date::Now, report)?;
    } else if names.is_empty() {
        let advice = "to add another: make use BLOCKS=NAME";
        report.printer.say(&format!("{name} has every block that it uses; {advice}"));
    } else {
        report.printer.say(&format!("{name} already has {}", names.join(" ")));
    }
    // The user may have dropped in a new block, which editors should see.
    drafts::refresh_editor_lists(report);
    Ok(Status::Success)
}
