//! Storing the cases that `make add` or `make listen` has read.

use super::context::Context;
use super::ready::Ready;
use crate::build::programs::Wanted;
use crate::cases::store::Store;
use crate::cases::CaseFiles;
use crate::import::batch::Incoming;
use crate::run::platform;
use crate::settings::describe::{Description, Source};
use crate::stress::review;
use crate::text::{files, Result};
use crate::workspace::helpers::{self, Role};

/// Gives the cases that now have these inputs.
pub fn store(context: &mut Context, incoming: &[Incoming]) -> Result<Vec<CaseFiles>> {
    let folder = context.problem.cases();
    let mut store = Store::open(&folder)?;
    let mut added: Vec<CaseFiles> = Vec::new();
    for case in incoming {
        platform::require_no_interrupt()?;
        let stored = store.add(&case.input, case.answer.as_deref(), &case.name)?;
        for line in stored.messages.iter().chain(&case.notes) {
            context.report.printer.say_lines(line);
        }
        added.push(stored.files);
    }
    // One case may have come twice, and then its last state counts.
    added.reverse();
    added.sort_by_cached_key(|case| files::natural_order(&case.stem));
    added.dedup_by(|one, other| one.stem == other.stem);
    Ok(added)
}

/// The problem's function, if one of its files is one; or else its last file.
pub fn deciding_source(context: &Context) -> Option<Source> {
    let mut deciding = None;
    for file in &context.problem.files {
        deciding = context.toolbox.read_source(file).ok();
        if deciding.as_ref().is_some_and(|source| source.convention().is_some()) {
            break;
        }
    }
    deciding
}

/// Notes the cases that are not valid, and gives those with no answer the brute force's. All are kept.
pub fn review(context: &mut Context, added: &[CaseFiles]) -> Result<()> {
    let problem = &context.problem;
    let needs_brute_force = added.iter().any(|case| case.answers.is_empty())
        && helpers::has(problem, Role::BruteForce)
        && !helpers::has(problem, Role::Interactor);
    let can_validate = helpers::has_format(problem) || helpers::has(problem, Role::Validator);
    if added.is_empty() || !needs_brute_force && !can_validate {
        return Ok(());
    }
    // A fault in a header is for `make test` to report.
    let Some(source) = deciding_source(context) else { return Ok(()) };
    let Ok(description) = Description::new(source, &problem.files) else { return Ok(()) };
    let mut ready = Ready::new(context, description);
    let roles: &[Role] =
        if needs_brute_force { &[Role::Validator, Role::BruteForce] } else { &[Role::Validator] };
    if !ready.add(context, Wanted::only_helpers(roles))? {
        return Ok(());
    }
    if let Some(mistake) = &ready.format_mistake {
        let note = format!("note: no case was checked, or given an answer: {mistake}");
        context.report.printer.say_lines(&note);
        return Ok(());
    }
    let trials = ready.trials(context);
    review::run(trials, added, &mut |remark| context.report.printer.say_lines(&remark))
}
