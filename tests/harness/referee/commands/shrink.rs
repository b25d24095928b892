//! `make shrink`: makes a failing case small, and saves that as a new case.

use super::shared::context::Context;
use super::shared::ready::Ready;
use super::shared::{case_report, choosing, judging, one_case, Status};
use super::variables::Variables;
use crate::build::programs::Wanted;
use crate::cases::store::StoredCase;
use crate::report::attachments;
use crate::report::lines::Report;
use crate::report::printer::progress;
use crate::run::platform;
use crate::stress::recorded::{self, Shrunk};
use crate::text::Result;
use crate::workspace::helpers::Role;
use std::path::PathBuf;

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    let budget = variables.shrink_time()?;
    let problem = choosing::one_problem_or_file("shrink", variables, report)?;
    let context = &mut Context::new(variables, report, problem)?;
    let cases = one_case::list(context)?;
    let Some((mut ready, failing)) = one_case::find_failing(context, &cases)? else {
        let passed =
            if variables.has("CASE") { variables.text("CASE") } else { "all its cases".into() };
        return Err(format!("nothing to shrink: {} passes {passed}", context.problem.id).into());
    };
    let wanted = Wanted::only_helpers(&[Role::Validator, Role::BruteForce]);
    if !ready.add(context, wanted)? || !ready.has_right_format(context) {
        return Ok(Status::Failure);
    }
    let folder = context.problem.cases();
    let label = context.label(&failing.files.name(&folder));
    progress(&format!("shrinking {label}"));
    let trials = ready.trials(context);
    let Shrunk { input, story, stored } =
        recorded::run(&trials, &failing.files, &failing.result, budget, &folder)?;
    // After a Ctrl-C, the smallest failure so far is still reported.
    platform::forget_interrupt();
    match stored {
        Ok(stored) => {
            context.report.line(&format!("shrank {label}:"));
            report_saved_case(context, &ready, &stored, story)?;
            Ok(Status::Success)
        }
        // The small input is shown all the same.
        Err(doubt) => {
            let kept = PathBuf::from(format!("target/outputs/{label}.shrunk.in"));
            attachments::keep(&input.path, &kept, false);
            let report = &mut context.report;
            report.line(&format!("cannot shrink inputs/{label}.in into a new case:"));
            story.iter().for_each(|line| report.note(line));
            attachments::show_input(report, &input.path, &kept);
            report.note(&format!("nothing was saved, since its answer is not sure: {doubt}"));
            Ok(Status::Failure)
        }
    }
}

/// It is judged anew, as `make test` will judge it.
fn report_saved_case(
    context: &mut Context,
    ready: &Ready,
    stored: &StoredCase,
    story: Vec<String>,
) -> Result<()> {
    let folder = context.problem.cases();
    let cases = [stored.files.clone()];
    let mut run = judging::start_cases(context, ready, &ready.referee(context), &folder, &cases);
    let mut judged = run.next().ok_or("interrupted")?;
    judged.result.notes.extend(story);
    let label = context.label(&stored.files.name(&folder));
    context.report.result(&label, &judged.result);
    case_report::show_attachments(context, &label, &judged.result, &stored.files);
    case_report::show_stored(context, ready.source(), stored, None);
    Ok(())
}
