//! For the commands that work on one case: choosing it, and taking one sub-test out of it.

use super::context::Context;
use super::judging;
use super::ready::{self, Ready};
use crate::cases::{self, CaseFiles};
use crate::judge::case::JudgedCase;
use crate::run::platform;
use crate::subtests::narrow;
use crate::text::files::with_suffix;
use crate::text::normalize::{self, Layout};
use crate::text::shell::quoted;
use crate::text::Result;
use crate::workspace::helpers::{self, Role};
use std::path::{Path, PathBuf};

/// Those that CASE picks. There is at least one.
pub fn list(context: &mut Context) -> Result<Vec<CaseFiles>> {
    let folder = context.cases_folder();
    let listing = cases::list(&folder, context.variables.as_typed("CASE"))?;
    if let Some(note) = &listing.note {
        context.report.printer.warn(note);
    }
    if !listing.cases.is_empty() {
        return Ok(listing.cases);
    }
    let name = context.variables.text("CASE");
    let refusal = match name.strip_suffix(".in").unwrap_or(&name) {
        "" => format!("no cases in {}", folder.display()),
        name => format!("{}/{name}.in is missing", folder.display()),
    };
    Err(refusal.into())
}

/// The variable that picks a case, for a message.
pub fn picking(context: &Context, case: &CaseFiles) -> String {
    format!("CASE={}", quoted(&case.name(&context.cases_folder())))
}

/// The first of the cases that a solution fails, and that solution.
pub fn find_failing(
    context: &mut Context,
    cases: &[CaseFiles],
) -> Result<Option<(Ready, JudgedCase)>> {
    for source in context.problem.sources.clone() {
        let ready = prepare(context, &source)?;
        let referee = ready.referee(context);
        let mut run =
            judging::start_cases(context, &ready, &referee, &context.cases_folder(), cases);
        if let Some(judged) = run.find(|judged| judged.result.verdict.is_failure()) {
            return Ok(Some((ready, judged)));
        }
        platform::require_no_interrupt()?;
    }
    Ok(None)
}

/// Writes the case's input as a judge sends it; or with SUBTEST, only that one. Gives the file.
pub fn write_input(context: &mut Context, source: &Path, case: &CaseFiles) -> Result<PathBuf> {
    if helpers::has(&context.problem, Role::Interactor) {
        let id = &context.problem.id;
        let command = format!("make test P={id} {}", picking(context, case));
        return Err(format!("a case of {id} is for its interactor; use: {command}").into());
    }
    let mut stored = case.input()?.to_owned();
    if let Some(number) = context.variables.subtest()? {
        let referee = prepare(context, source)?.referee(context);
        let alone = context.toolbox.scratch.file("alone");
        let which = narrow::extract(&referee, case, number, &alone)?;
        context.report.line(&which);
        stored = with_suffix(&alone, ".in");
    }
    let input = context.toolbox.scratch.file("input");
    normalize::copy(&stored, &input, Layout::Judges)?;
    Ok(input)
}

fn prepare(context: &mut Context, source: &Path) -> Result<Ready> {
    context.report.begin_solution(Some(source));
    let ready = ready::prepare(context, source, ready::FOR_CASES)?;
    Ok(ready.ok_or(format!("{} cannot be judged", source.display()))?)
}
