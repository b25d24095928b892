//! `make test`: builds each solution, and judges its recorded cases.

use super::shared::context::Context;
use super::shared::each_solution::Steps;
use super::shared::{choosing, judging, Status};
use super::variables::Variables;
use crate::judge::result::Verdict;
use crate::report::lines::Report;
use crate::text::Result;
use crate::workspace::changes::{change_time, Snapshot};
use crate::workspace::problem::{self, Problem, CASES};
use crate::workspace::results;
use std::path::Path;

pub const STEPS: Steps = Steps { choose, judge, summarize };

fn choose(variables: &Variables, report: &mut Report) -> Result<Vec<Problem>> {
    variables.jobs()?;
    let root = variables.cases_root();
    if variables.has("INPUTS") && !root.is_dir() {
        return Err(format!("INPUTS={} is not a folder", variables.text("INPUTS")).into());
    }
    if variables.subtest()?.is_some() && !variables.names_one_problem() {
        return Err("SUBTEST is for one problem: name it with P=ID".into());
    }
    choosing::many_problems("test", variables, report, || {
        let mut ids = problem::ids_with_folders(&root);
        if !variables.has("INPUTS") {
            ids.extend(problem::ids_with_solutions());
        }
        problem::in_order(ids)
    })
}

fn judge(context: &mut Context, source: Option<&Path>) -> Result<()> {
    let Some(source) = source else {
        let reason = context.problem.explain_no_solution(&context.variables.cases_root());
        report_missing(context, &reason);
        return Ok(());
    };
    if let Some(note) = context.problem.unknown_language() {
        context.report.remark_once(&format!("note: {note}"));
    }
    let is_whole_run =
        !["CASE", "SUBTEST", "INPUTS", "FILE"].iter().any(|name| context.variables.has(name));
    if !is_whole_run {
        return judge_cases(context, source);
    }
    // `make list` shows the verdict of a whole run, and whether anything has changed since.
    results::forget(&context.problem, source);
    let started = change_time(&context.toolbox.scratch.folder).ok_or("target/tmp is gone")?;
    let mut snapshot = Snapshot::take(&context.problem, Path::new(CASES), &[]);
    judge_cases(context, source)?;
    snapshot.add_older(&context.pulled_in, started);
    let verdict = context.report.worst;
    if verdict != Verdict::SKIP {
        let verdict = verdict.to_string();
        _ = results::remember(&context.problem, source, &verdict, &snapshot, &context.pulled_in);
    }
    Ok(())
}

fn judge_cases(context: &mut Context, source: &Path) -> Result<()> {
    if judging::judge_solution(context, source)?.has_no_cases {
        let folder = context.cases_folder();
        let reason = match context.variables.text("CASE").as_str() {
            "" => format!("no cases in {}", folder.display()),
            name => format!("no case named {name} in {}", folder.display()),
        };
        report_missing(context, &reason);
    }
    Ok(())
}

/// With CASE and no P, most problems are expected to lack that case.
fn report_missing(context: &mut Context, reason: &str) {
    if context.is_named || !context.variables.has("CASE") {
        context.report_absent(reason);
    }
}

fn summarize(variables: &Variables, report: &mut Report) -> Status {
    if !report.counts.was_anything_judged() {
        match variables.text("CASE").as_str() {
            "" => report.printer.warn("nothing was judged"),
            name => report.printer.warn(&format!("nothing was judged: no case is named {name}")),
        }
    }
    Status::of(report.summarize())
}
