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
use crate::source::literals::SourceLiterals;
use crate::stress::inputs::Input;
use crate::stress::known_failure;
use crate::stress::near_case::NearCase;
use crate::stress::request::{Near, Request, Size};
use crate::stress::search::{self, SearchPlan, SearchResult};
use crate::stress::trials::Trials;
use crate::subtests::narrow;
use crate::text::shell::quoted;
use crate::text::Result;
use crate::workspace::helpers::{self, Role};
use crate::workspace::known_failures;
use crate::workspace::problem::{self, Problem};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LARGEST_SIZE: u64 = 100_000_000;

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
        "full" => Size::Full,
        "all" if variables.has("SEED") || variables.has("NEAR") => {
            let cause = "it always starts at the smallest input";
            return Err(format!("SIZE=all takes no SEED or NEAR: {cause}").into());
        }
        "all" => Size::All,
        _ => variables.number("SIZE", 1..=LARGEST_SIZE)?.map_or(Size::BySeed, Size::Fixed),
    };
    let mut count = variables.number("N", 1..=1_000_000_000_000)?;
    if size.is_at_limits() {
        // One input for each of the kit's classics.
        count.get_or_insert(7);
    } else if size != Size::BySeed || variables.has("NEAR") {
        count.get_or_insert(1000);
    }
    let seed = variables.number("SEED", 0..=999_999_999_999_999_999)?.unwrap_or(1);
    let first = Request { seed, size, near: Near::Nothing };
    Ok(SearchPlan { first, count, shrink_budget: variables.shrink_time()? })
}

/// The part of the plan that depends on who makes the inputs.
fn complete_request(first: &mut Request, variables: &Variables, trials: &Trials) -> Result<()> {
    let format = trials.format_that_makes_inputs();
    if format.is_none() && first.size.is_above_100() && first.size != Size::Max {
        return Err("for a generator, SIZE must be a whole number from 1 to 100, max or all".into());
    }
    if !variables.text("NEAR").contains('/') {
        if variables.has("NEAR") {
            first.near = Near::Literals(variables.words("NEAR"));
        }
        return Ok(());
    }
    let format = format
        .ok_or("only a format can make inputs near a case, and a generator makes them here")?;
    let path = variables.path("NEAR").unwrap_or_default();
    first.near = Near::Case(Arc::new(NearCase::read(format, &path)?));
    Ok(())
}

/// The brute force may have a constant of the statement that the solution lacks.
fn find_literals(context: &Context, ready: &Ready) -> SourceLiterals {
    let mut literals = SourceLiterals::default();
    let solution = &ready.description.source;
    literals.add(&solution.text, solution.language.syntax());
    let brute = ready.programs.helper(Role::BruteForce).and_then(|brute| brute.built.as_ref());
    if let Some(Ok(source)) = brute.map(|built| context.toolbox.read_source(&built.order.source)) {
        literals.add(&source.text, source.language.syntax());
    }
    literals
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
    let mut plan = read_plan(context.variables)?;
    let mut checked_kind = BuildKind::Checked;
    if plan.first.size.is_at_limits() {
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
    let trials = ready.trials(context);
    if let Err(mistake) = complete_request(&mut plan.first, context.variables, &trials) {
        context.report_judge_error(&mistake.to_string());
        return Ok(());
    }
    let literals = find_literals(context, &ready);
    let found = search::run(trials, &plan, literals, &context.problem.cases());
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
        let of_count = plan.count.map(|count| format!(" of {count}")).unwrap_or_default();
        let mut remark = format!("interrupted after {}{of_count} cases", found.passed);
        if plan.first.size != Size::All {
            remark += &format!("; go on with: {}", command_from(context, ready, &found.next));
        }
        context.report.detail(&remark);
    } else if !context.variables.has("FILE") {
        judge_known_failures(context, ready, plan);
    }
    Ok(())
}

/// After a pass, they run again: all of them after the whole search, or else those of this SIZE.
fn judge_known_failures(context: &mut Context, ready: &Ready, plan: &SearchPlan) {
    let is_whole = plan.count.is_none();
    for failure in known_failures::of_solution(&context.problem, ready.source()) {
        if !is_whole && failure.size != plan.first.size.text() {
            continue;
        }
        let input = failure.input.to_string_lossy();
        progress(&format!("running {input} again"));
        let result = known_failure::judge_again(ready.trials(context), &failure);
        if platform::interrupted() {
            return;
        }
        if result.verdict == Verdict::AC {
            failure.forget();
        } else if is_whole {
            context.report.count(result.verdict, 1);
            context.report.result(&input, &result);
            let advice = format!("if it is not valid, delete it: rm {}", quoted(&input));
            context.report.detail(&format!("this input failed in an earlier run; {advice}"));
        } else {
            let note =
                format!("note: it does not pass {input} yet, which failed in an earlier run");
            context.report.detail(&note);
        }
    }
}

fn report_failure(context: &mut Context, ready: &Ready, plan: &SearchPlan, found: SearchResult) {
    let SearchResult { mut result, next, failed_input, stored, .. } = found;
    let name = format!("{}_{}", if next.size == Size::All { "input" } else { "seed" }, next.seed);
    let label = context.label(&name);
    let replay = match (next.size, plan.count) {
        (Size::All, Some(count)) => {
            format!("make stress {} SIZE=all N={count}", context.selector(ready.source()))
        }
        _ => format!("{} N=1", command_from(context, ready, &next)),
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
            let kept = found.keep(context, ready, next.size);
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

/// The command that starts at this request.
fn command_from(context: &Context, ready: &Ready, request: &Request) -> String {
    let selector = context.selector(ready.source());
    let mut command = format!("make stress {selector} SEED={}", request.seed);
    for (name, value) in [("SIZE", request.size.text()), ("NEAR", request.near.text())] {
        if !value.is_empty() {
            command += &format!(" {name}={}", quoted(&value));
        }
    }
    command
}
