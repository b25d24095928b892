//! `make stress`: judges generated inputs, and shrinks and saves the first failure.

use super::shared::context::Context;
use super::shared::each_solution::Steps;
use super::shared::ready::{self, Ready};
use super::shared::{case_report, choosing, Status};
use super::variables::Variables;
use crate::build::order::BuildKind;
use crate::build::programs::Wanted;
use crate::judge::result::Verdict;
use crate::report::attachments;
use crate::report::lines::Report;
use crate::report::printer::progress;
use crate::run::platform;
use crate::stress::inputs::Input;
use crate::stress::known_failure;
use crate::stress::search::{self, SearchPlan, SearchResult, Size};
use crate::subtests::narrow;
use crate::text::Result;
use crate::workspace::helpers::{self, Role};
use crate::workspace::known_failures;
use crate::workspace::problem::{self, Problem};
use std::path::{Path, PathBuf};

pub const STEPS: Steps = Steps { choose, judge, summarize };

fn choose(variables: &Variables, report: &mut Report) -> Result<Vec<Problem>> {
    read_plan(variables)?;
    variables.jobs()?;
    let mut problems =
        choosing::many_problems("stress", variables, report, problem::ids_with_solutions)?;
    // Where no input can be made, that is said once for the problem.
    for problem in problems.iter_mut().filter(|problem| helpers::require_inputs(problem).is_err()) {
        problem.sources.truncate(1);
    }
    Ok(problems)
}

fn read_plan(variables: &Variables) -> Result<SearchPlan> {
    let size = match variables.text("SIZE").as_str() {
        "max" => Size::Max,
        "all" if variables.has("SEED") => {
            return Err("SIZE=all takes no SEED: it always starts at the smallest input".into());
        }
        "all" => Size::All,
        _ => variables.number("SIZE", 1..=100)?.map_or(Size::BySeed, Size::Fixed),
    };
    // At the limits, one input for each distribution of the kit.
    let usual_count = if size == Size::Max { 7 } else { 1000 };
    Ok(SearchPlan {
        count: variables.number("N", 1..=1_000_000_000_000)?.unwrap_or(usual_count),
        first_seed: variables.number("SEED", 0..=999_999_999_999_999_999)?.unwrap_or(1),
        size,
        shrink_budget: variables.shrink_time()?,
    })
}

fn judge(context: &mut Context, source: Option<&Path>) -> Result<()> {
    let Some(source) = source else {
        let reason = context.problem.explain_no_solution(&context.variables.cases_root());
        context.report_absent(&reason);
        return Ok(());
    };
    if let Err(reason) = helpers::require_inputs(&context.problem) {
        context.report.begin_solution(None);
        context.report_absent(&reason);
        return Ok(());
    }
    let plan = read_plan(context.variables)?;
    let mut checked_kind = BuildKind::Checked;
    if plan.size == Size::Max {
        // Each input is timed alone, and unoptimised checks would run out of time.
        checked_kind = BuildKind::CheckedFast;
        if !context.variables.has("JOBS") {
            context.jobs = 1;
        }
    }
    let wanted = Wanted { checked_kind: Some(checked_kind), roles: &Role::ALL };
    let Some(ready) = ready::prepare(context, source, wanted)? else { return Ok(()) };
    if !ready.has_right_format(context) {
        return Ok(());
    }
    let found = search::run(ready.trials(context), &plan, &context.problem.cases());
    report_search(context, &ready, &plan, found)
}

fn summarize(_: &Variables, report: &mut Report) -> Status {
    Status::of(report.summarize())
}

fn report_search(
    context: &mut Context,
    ready: &Ready,
    plan: &SearchPlan,
    found: SearchResult,
) -> Result<()> {
    context.report.count(Verdict::AC, found.passed);
    context.report.count(Verdict::LOOK, found.undecided);
    let verdict = found.result.verdict;
    if verdict.is_failure() && verdict != Verdict::STOP {
        context.report.count(verdict, 1);
        // After a Ctrl-C, what was found is still reported.
        platform::forget_interrupt();
        report_failure(context, ready, plan, found);
        return Ok(());
    }
    context.report.result(&context.problem.id, &found.result);
    if verdict == Verdict::STOP {
        let mut remark = format!("interrupted after {} of {} cases", found.passed, plan.count);
        if plan.size != Size::All {
            let command = command_from(context, ready, plan, found.next_seed);
            remark += &format!("; go on with: {command}");
        }
        context.report.detail(&remark);
    } else if !context.variables.has("FILE") {
        clear_known_failures(context, ready, plan);
    }
    Ok(())
}

/// After a pass, those that were found at this SIZE run again.
fn clear_known_failures(context: &mut Context, ready: &Ready, plan: &SearchPlan) {
    for failure in known_failures::of_solution(&context.problem, ready.source()) {
        if failure.size != plan.size.text() || platform::interrupted() {
            continue;
        }
        let input = failure.input.display();
        progress(&format!("running {input} again"));
        if known_failure::judge_again(ready.trials(context), &failure).verdict == Verdict::AC {
            failure.forget();
        } else {
            let note =
                format!("note: it does not pass {input} yet, which failed in an earlier run");
            context.report.detail(&note);
        }
    }
}

fn report_failure(context: &mut Context, ready: &Ready, plan: &SearchPlan, found: SearchResult) {
    let SearchResult { mut result, next_seed, failed_input, stored, .. } = found;
    let name = format!("{}_{next_seed}", if plan.size == Size::All { "input" } else { "seed" });
    let label = context.label(&name);
    let replay = match plan.size {
        Size::All => {
            format!("make stress {} SIZE=all N={}", context.selector(ready.source()), plan.count)
        }
        _ => format!("{} N=1", command_from(context, ready, plan, next_seed)),
    };
    match (&failed_input, &stored) {
        (Some(input), Some(stored)) => {
            let referee = ready.referee(context);
            let subtest = narrow::narrow(&referee, &stored.files, &mut result, &input.scratch);
            context.report.result(&label, &result);
            case_report::show_attachments(context, &label, &result, &stored.files);
            case_report::show_stored(context, ready.source(), stored, subtest);
        }
        (Some(input), None) => {
            let found = Unstored { input, name: &name, verdict: result.verdict, replay: &replay };
            let kept = found.keep(context, ready, plan.size);
            context.report.result(&label, &result);
            let shown_input = kept.as_ref().unwrap_or(&input.path);
            attachments::show_all(context.report, &label, &result, shown_input);
            let report = &mut context.report;
            match kept {
                Ok(kept) => report.detail(&format!("kept, but not as a case: {}", kept.display())),
                Err(error) => report.note(&format!("it could not be kept: {error}")),
            }
        }
        (None, _) => context.report.result(&label, &result),
    }
    context.report.detail(&format!("replay: {replay}"));
}

/// A failing input that could not become a case.
struct Unstored<'a> {
    input: &'a Input,
    name: &'a str,
    verdict: Verdict,
    replay: &'a str,
}

impl Unstored<'_> {
    /// It becomes a known failure.
    fn keep(&self, context: &Context, ready: &Ready, size: Size) -> Result<PathBuf> {
        let size = size.text();
        let mut name = self.name.to_owned();
        if !size.is_empty() {
            name += &format!("_size_{size}");
        }
        let kept = known_failures::keep_input(&context.problem, &self.input.path, &name)?;
        if self.verdict != Verdict::JE && !context.variables.has("FILE") {
            let verdict = self.verdict.to_string();
            known_failures::remember(&kept, ready.source(), &verdict, &size, self.replay)?;
        }
        Ok(kept)
    }
}

/// The command that starts at this seed.
fn command_from(context: &Context, ready: &Ready, plan: &SearchPlan, seed: u64) -> String {
    let command = format!("make stress {} SEED={seed}", context.selector(ready.source()));
    match plan.size {
        Size::BySeed => command,
        size => format!("{command} SIZE={}", size.text()),
    }
}
