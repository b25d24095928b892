//! Judging one solution on its recorded cases, and reporting them in order.

use super::case_report::CaseReporter;
use super::context::Context;
use super::ready::{self, Ready};
use crate::cases::{self, CaseFiles};
use crate::judge::case_run::CaseRun;
use crate::judge::referee::Referee;
use crate::judge::result::{CaseResult, Verdict};
use crate::report::printer::progress;
use crate::report::summaries;
use crate::run::platform;
use crate::subtests::narrow;
use crate::text::shell::quoted;
use crate::text::Result;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

#[derive(Default)]
pub struct Judged {
    pub has_no_cases: bool,
    /// There is none if it could not be built, or did not have to be.
    pub ready: Option<Ready>,
    pub has_unchecked_pass: bool,
}

/// Builds it, and judges the cases that CASE picks.
pub fn judge_solution(context: &mut Context, source: &Path) -> Result<Judged> {
    let folder = context.cases_folder();
    let listing = match cases::list(&folder, context.variables.as_typed("CASE")) {
        Ok(listing) => listing,
        Err(error) => {
            context.report_judge_error(&error.to_string());
            return Ok(Judged::default());
        }
    };
    if let Some(note) = &listing.note {
        context.report.remark_once(note);
    }
    let has_no_cases = listing.cases.is_empty();
    // For one problem, compile even when there is nothing to judge: its errors are what is wanted.
    if has_no_cases && !context.is_named {
        return Ok(Judged { has_no_cases, ..Judged::default() });
    }
    let Some(mut ready) = ready::prepare(context, source, ready::FOR_CASES)? else {
        return Ok(Judged::default());
    };
    // No verdict depends on the format.
    if let Some(mistake) = &ready.format_mistake {
        context.report.remark_once(&format!("note: {mistake}"));
    }
    if has_no_cases {
        return Ok(Judged { has_no_cases, ready: Some(ready), has_unchecked_pass: false });
    }
    let referee = ready.referee(context);
    let chosen = match context.variables.subtest()? {
        Some(number) => take_subtest(context, &referee, &listing.cases, number)?,
        None => Some((folder, listing.cases)),
    };
    if let Some((folder, cases)) = chosen {
        judge_cases(context, &mut ready, &referee, &folder, &cases)?;
    }
    let has_unchecked_pass = referee.has_unchecked_pass.load(Ordering::Relaxed);
    Ok(Judged { has_no_cases, ready: Some(ready), has_unchecked_pass })
}

/// `folder` has the cases.
pub fn start_cases(
    context: &Context,
    ready: &Ready,
    referee: &Referee,
    folder: &Path,
    cases: &[CaseFiles],
) -> CaseRun {
    let jobs = context.jobs.min(cases.len());
    let mut run = CaseRun::start(&referee.with_jobs(jobs), cases, jobs);
    if ready.description.is_leetcode() {
        run.share_one_process(referee, folder);
    }
    run
}

/// Writes the sub-test as a case in a folder of its own, and gives those. If it cannot, that is reported.
fn take_subtest(
    context: &mut Context,
    referee: &Referee,
    cases: &[CaseFiles],
    number: usize,
) -> Result<Option<(PathBuf, Vec<CaseFiles>)>> {
    let name = cases[0].name(&context.cases_folder());
    if cases.len() > 1 {
        let advice = format!("name it, such as CASE={}", quoted(&name));
        context.report_judge_error(&format!("SUBTEST is for one case: {advice}"));
        return Ok(None);
    }
    let folder = PathBuf::from(format!("target/subtests/{}/{number}", context.problem.id));
    _ = std::fs::remove_dir_all(&folder);
    let extracted = narrow::extract(referee, &cases[0], number, &folder.join(&name));
    platform::require_no_interrupt()?;
    let refusal = match extracted {
        Err(cause) => cause.to_string(),
        Ok(which) => {
            context.report.line(&format!("only {which}"));
            let alone = cases::list(&folder, None)?.cases;
            if !alone[0].answers.is_empty() || referee.checker.is_some() {
                return Ok(Some((folder, alone)));
            }
            "its part of the answer is not known; make run shows what it prints".into()
        }
    };
    context.report.failure(Verdict::JE, &context.label(&name), &refusal);
    Ok(None)
}

fn judge_cases(
    context: &mut Context,
    ready: &mut Ready,
    referee: &Referee,
    folder: &Path,
    cases: &[CaseFiles],
) -> Result<()> {
    let variables = context.variables;
    let is_picked = variables.has("CASE");
    let shows_all = cases.len() == 1 && (is_picked || variables.has("SUBTEST"));
    let referee = Referee { shows_all, ..referee.clone() };
    if context.is_named {
        let widths = cases.iter().map(|case| context.label(&case.name(folder)).chars().count());
        context.report.label_width = widths.max().unwrap_or(0);
    }
    let mut run = start_cases(context, ready, &referee, folder, cases);
    let id = context.problem.id.clone();
    let mut reporter = CaseReporter::new(context, ready, &referee);
    let mut results: Vec<(String, CaseResult)> = Vec::new();
    while let Some(mut judged) = run.next() {
        let name = judged.files.name(folder);
        reporter.report(&name, &mut judged, &mut run)?;
        results.push((name, judged.result));
        progress(&format!("{id}: {} of {} cases", results.len(), cases.len()));
    }
    platform::require_no_interrupt()?;

    let has_passed = results.iter().all(|(_, result)| result.verdict == Verdict::AC);
    if has_passed && !context.is_named && !is_picked {
        summaries::show_passed(context.report, &id, &results);
    } else if !is_picked || cases.len() > 1 {
        summaries::show_subfolders(context.report, &id, &results);
    }
    Ok(())
}
