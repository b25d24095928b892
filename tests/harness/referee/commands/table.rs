//! `make table`: the smallest inputs, each with its answer.

use super::shared::context::Context;
use super::shared::ready::{self, Ready};
use super::shared::{choosing, Status};
use super::variables::Variables;
use crate::build::order::BuildKind;
use crate::build::programs::Wanted;
use crate::report::lines::Report;
use crate::report::table;
use crate::run::{keyboard, platform};
use crate::stress;
use crate::text::Result;
use crate::workspace::helpers::{self, Role};
use crate::workspace::templates;

const SOLUTION: Wanted = Wanted { checked_kind: Some(BuildKind::Checked), roles: &[] };

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    let count = variables.number("N", 1..=100_000)?.unwrap_or(30);
    let problem = choosing::one_problem("table", variables, report)?;
    helpers::require_inputs(&problem)?;
    if helpers::has(&problem, Role::Interactor) {
        return Err(
            format!("{} is interactive, so an input has no answer to show", problem.id).into()
        );
    }
    let context = &mut Context::new(variables, report, problem)?;
    context.report.printer.is_aside = true;
    let Some(ready) = prepare(context)? else { return Ok(Status::Failure) };
    if !ready.has_right_format(context) {
        return Ok(Status::Failure);
    }
    let width = context.report.printer.is_terminal.then(|| keyboard::screen_size().1);
    let line_break = if width.is_some() { " / " } else { " " };
    let made = stress::table::make(&ready.trials(context), count as usize, line_break)?;

    let printer = &mut context.report.printer;
    printer.is_aside = false;
    table::print(printer, &made.rows, width);
    made.remarks.iter().for_each(|remark| printer.warn(remark));
    match made.error {
        Some(error) => Err(error.into()),
        None => Ok(Status::Success),
    }
}

/// A solution that is not written yet is no obstacle, if there is a brute force.
fn prepare(context: &mut Context) -> Result<Option<Ready>> {
    let source = context.problem.sources[0].clone();
    let description = context.describe(&source)?;
    if !helpers::has(&context.problem, Role::BruteForce) {
        context.report.line("there is no brute force, so these answers are the solution's");
        let wanted = Wanted { roles: &[Role::Generator, Role::Validator], ..SOLUTION };
        return ready::prepare_described(context, description, wanted);
    }
    let mut ready = Ready::new(context, description);
    let roles = &[Role::Generator, Role::Validator, Role::BruteForce, Role::Checker];
    if !ready.add(context, Wanted::only_helpers(roles))? {
        return Ok(None);
    }
    if !templates::is_edited(&source) || ready.add_quietly(context, SOLUTION).is_err() {
        platform::require_no_interrupt()?;
        let remark = "is not written yet or does not compile, so it is not compared";
        context.report.line(&format!("{} {remark}", source.display()));
    }
    Ok(Some(ready))
}
