//! The problems that a command works on, from `P` and `FILE`.

use crate::commands::variables::Variables;
use crate::report::lines::Report;
use crate::text::Result;
use crate::workspace::problem::{is_source, Problem};
use crate::workspace::selection;

/// P's problem, or else that of the file that was edited last. It has a solution.
pub fn one_problem(command: &str, variables: &Variables, report: &mut Report) -> Result<Problem> {
    let problem = named_or_last_edited(command, variables, report)?;
    if problem.sources.is_empty() {
        return Err(problem.explain_no_solution(&variables.cases_root()).into());
    }
    Ok(problem)
}

/// The same, for the commands that take FILE. That stands in for the problem's solutions.
pub fn one_problem_or_file(
    command: &str,
    variables: &Variables,
    report: &mut Report,
) -> Result<Problem> {
    let Some(file) = variables.path("FILE") else { return one_problem(command, variables, report) };
    let typed = variables.text("FILE");
    if !file.is_file() {
        return Err(format!("FILE={typed} is not a file").into());
    }
    if !is_source(&file) {
        return Err(format!("FILE={typed} is in a language that is not known here").into());
    }
    if !variables.names_one_problem() {
        let pattern = variables.text("P");
        return Err(format!("FILE is for one problem, and P={pattern} is a pattern").into());
    }
    let problem = named_or_last_edited(command, variables, report)?;
    Ok(Problem { sources: vec![file], ..problem })
}

/// For the commands that take many. `all_ids` lists those that a pattern, or no P, picks from.
pub fn many_problems(
    command: &str,
    variables: &Variables,
    report: &mut Report,
    all_ids: impl FnOnce() -> Vec<String>,
) -> Result<Vec<Problem>> {
    if variables.has("FILE") {
        return Ok(vec![one_problem_or_file(command, variables, report)?]);
    }
    match variables.selection() {
        None => Ok(all_ids().iter().map(|id| Problem::named(id)).collect()),
        Some(selection) if selection.is_pattern() => selection.by_pattern(all_ids()),
        Some(selection) => Ok(vec![selection.one()?]),
    }
}

pub fn last_edited(report: &mut Report) -> Result<Problem> {
    let found = selection::last_edited();
    for source in found.dated_in_the_future {
        let note = "is dated in the future, so it is not taken as edited last";
        report.printer.warn(&format!("note: {} {note}", source.display()));
    }
    let source = found.source.ok_or("no solution has been edited yet: name one with P=ID")?;
    report.printer.warn(&format!("using {}, the file edited last", source.display()));
    Ok(Problem::of_file(&source))
}

fn named_or_last_edited(
    command: &str,
    variables: &Variables,
    report: &mut Report,
) -> Result<Problem> {
    let Some(selection) = variables.selection() else { return last_edited(report) };
    if selection.is_pattern() {
        let cause =
            format!("make {command} takes one problem, and P={} is a pattern", selection.typed);
        return Err(format!("{cause}; make list shows those that match it").into());
    }
    selection.one()
}
