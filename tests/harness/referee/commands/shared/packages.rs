//! Setting a problem up as its package says: header lines, helpers, and a solution if it has none.

use super::context::Context;
use super::drafts;
use super::starting::{say_created, NewSolution};
use crate::import::earlier;
use crate::import::plan::PackagePlan;
use crate::settings::describe::Description;
use crate::settings::judges;
use crate::text::{files, Result};
use crate::workspace::problem::Problem;
use crate::workspace::{saving, selection};

pub fn apply(context: &mut Context, mut plan: PackagePlan) -> Result<()> {
    let is_new = context.problem.sources.is_empty();
    if is_new {
        // A file that is there has a judge of its own.
        plan.settings.extend(plan.judge.map(|judge| ("judge", judge.into())));
        start_solution(context, &plan)?;
    }
    let before = context.describe(&context.problem.sources[0])?;
    let mut wanted = plan.settings.clone();
    let has_packages_judge =
        plan.judge.is_some_and(|judge| is_new || judge == before.settings.rules.judge);
    if !has_packages_judge {
        wanted.extend(needed_defaults(&plan, &before));
    }
    let lines: Vec<String> =
        wanted.iter().map(|(key, value)| format!("{key}: {value}").trim_end().into()).collect();
    drafts::amend_header(&context.problem, &lines, context.report)?;
    for (place, file) in &plan.files {
        saving::create(place, &files::read(file)?)?;
        say_created(place, context.report);
    }
    for note in plan.notes.iter().chain(&unstated_limits(&plan, &before)) {
        context.report.printer.say_lines(&format!("note: {note}"));
    }
    let record = context.problem.cases().join(earlier::RECORD);
    files::write_whole(&record, plan.imported.text.as_bytes())?;
    drafts::refresh_editor_lists(context.report);
    Ok(())
}

fn start_solution(context: &mut Context, plan: &PackagePlan) -> Result<()> {
    let mut solution = NewSolution::new(&context.problem.id, "");
    if let Some(judge) = plan.judge {
        solution = NewSolution { settings: Vec::new(), judge, form: "program", ..solution };
    }
    // The user's template may have these lines, with values that are not this problem's.
    let keys = plan.settings.iter().chain(&plan.defaults).map(|(key, _)| format!("{key}:"));
    solution.settings.extend(keys);
    let source =
        solution.create(&context.problem, &context.variables.extension()?, context.report)?;
    selection::remember_start(&source)?;
    context.problem = Problem::named(&context.problem.id);
    Ok(())
}

/// A problem on another judge needs lines for the defaults of the package's.
fn needed_defaults(plan: &PackagePlan, before: &Description) -> Vec<(&'static str, String)> {
    let mut needed = plan.defaults.clone();
    needed.retain(|(key, _)| !states(before, key));
    // The size of a source is a rule of the judge that it is pasted to.
    if before.settings.rules.judge != judges::UNKNOWN {
        needed.retain(|(key, _)| *key != "code_limit");
    }
    needed
}

fn unstated_limits(plan: &PackagePlan, before: &Description) -> Vec<String> {
    let is_in_package = |key: &str| plan.settings.iter().any(|(stated, _)| *stated == key);
    let unstated =
        ["time", "memory"].into_iter().filter(|key| !states(before, key) && !is_in_package(key));
    let advice = "so the default holds; the statement may have one";
    unstated.map(|key| format!("the package states no {key} limit, {advice}")).collect()
}

fn states(description: &Description, key: &str) -> bool {
    description.header.lines.iter().any(|(stated, _)| stated == key)
}
