//! Judging one solution on its recorded cases, and reporting them in order.

use super::context::Context;
use super::ready::{self, Ready};
use crate::build::programs::Wanted;
use crate::cases::store::StoredCase;
use crate::cases::{self, CaseFiles};
use crate::judge::case::JudgedCase;
use crate::judge::case_run::CaseRun;
use crate::judge::referee::Referee;
use crate::judge::result::{CaseResult, Verdict};
use crate::report::printer::progress;
use crate::report::{attachments, summaries};
use crate::run::platform;
use crate::stress::second_opinion;
use crate::subtests::narrow;
use crate::text::shell::quoted;
use crate::text::{files, Result};
use crate::workspace::helpers::Role;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

/// Of each of failures, LOOKs and passes.
const MOST_SHOWN_IN_FULL: usize = 3;
/// The search for a sub-test holds a case's texts, and a program's measured memory starts from the
/// referee's. So for a larger case, the other cases end first.
const SMALL_CASE: u64 = 1 << 16;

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
    let referee = ready.referee(context);
    let chosen = match context.variables.subtest()? {
        _ if has_no_cases => None,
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
    let mut reporter = CaseReporter { context, ready, referee: &referee, shown: Vec::new() };
    let mut results: Vec<(String, CaseResult)> = Vec::new();
    while let Some(mut judged) = run.next() {
        let name = judged.files.name(folder);
        reporter.report(&name, &mut judged, &mut run)?;
        results.push((name, judged.result));
        progress(&format!(
            "{}: {} of {} cases",
            reporter.context.problem.id,
            results.len(),
            cases.len()
        ));
    }
    platform::require_no_interrupt()?;

    let has_passed = results.iter().all(|(_, result)| result.verdict == Verdict::AC);
    if has_passed && !context.is_named && !is_picked {
        summaries::show_passed(context.report, &context.problem.id, &results);
    } else if !is_picked || cases.len() > 1 {
        summaries::show_subfolders(context.report, &context.problem.id, &results);
    }
    Ok(())
}

struct CaseReporter<'a, 'b> {
    context: &'a mut Context<'b>,
    ready: &'a mut Ready,
    referee: &'a Referee,
    /// The verdicts of the cases that were shown in full.
    shown: Vec<Verdict>,
}

impl CaseReporter<'_, '_> {
    fn report(&mut self, name: &str, judged: &mut JudgedCase, run: &mut CaseRun) -> Result<()> {
        let label = self.context.label(name);
        let verdict = judged.result.verdict;
        self.context.report.count(verdict, 1);
        if verdict == Verdict::AC {
            self.report_pass(&label, judged);
            return Ok(());
        }
        let is_subtest = self.context.variables.has("SUBTEST");
        let is_in_full = self.has_room_for(verdict);
        if case_size(&judged.files) > SMALL_CASE && is_in_full && has_subtests(verdict) {
            run.wait_for_all();
        }
        if judged.files.was_found()
            && !is_subtest
            && !matches!(verdict, Verdict::LOOK | Verdict::JE)
        {
            self.ask_helpers_again(judged);
        }
        let mut subtest = None;
        if let (true, Some(scratch)) = (is_in_full && !is_subtest, &judged.scratch) {
            subtest = narrow::narrow(self.referee, &judged.files, &mut judged.result, scratch);
        }
        platform::require_no_interrupt()?;
        self.context.report.result(&label, &judged.result);
        if !is_in_full {
            attachments::keep_transcript(&label, &judged.result);
            return Ok(());
        }
        self.shown.push(verdict);
        show_attachments(self.context, &label, &judged.result, &judged.files);
        show_again(self.context, self.ready.source(), name, subtest);
        Ok(())
    }

    fn report_pass(&mut self, label: &str, judged: &JudgedCase) {
        if !self.context.is_named && !self.context.variables.has("CASE") {
            return;
        }
        self.context.report.result(label, &judged.result);
        if !judged.result.attachments.is_empty() && self.has_room_for(Verdict::AC) {
            self.shown.push(Verdict::AC);
            show_attachments(self.context, label, &judged.result, &judged.files);
        }
    }

    fn has_room_for(&self, verdict: Verdict) -> bool {
        // Under `make watch`, more would push the first failure off the screen.
        let is_watched = self.context.report.screen.is_some() && verdict != Verdict::AC;
        let most = if is_watched { 1 } else { MOST_SHOWN_IN_FULL };
        let is_alike =
            |other: &&Verdict| **other == verdict || other.is_failure() && verdict.is_failure();
        self.shown.iter().filter(is_alike).count() < most
    }

    /// A case that `stress` or `shrink` saved is only as right as its helpers were.
    fn ask_helpers_again(&mut self, judged: &mut JudgedCase) {
        let wanted = Wanted { checked_kind: None, roles: &[Role::Validator, Role::BruteForce] };
        if self.ready.add_quietly(self.context, wanted).is_ok() {
            let trials = self.ready.trials(self.context);
            judged.result.notes.extend(second_opinion::ask(trials, &judged.files));
        }
    }
}

fn has_subtests(verdict: Verdict) -> bool {
    verdict == Verdict::WA || verdict == Verdict::RE
}

fn case_size(case: &CaseFiles) -> u64 {
    case.inputs.iter().chain(&case.answers).map(|file| files::size(file)).sum()
}

pub fn show_attachments(context: &mut Context, label: &str, result: &CaseResult, case: &CaseFiles) {
    let input = case.input().unwrap_or(&case.stem);
    attachments::show_all(context.report, label, result, input);
}

/// What was done to store a case that a command has found, and how to run it.
pub fn show_stored(
    context: &mut Context,
    source: &Path,
    stored: &StoredCase,
    subtest: Option<usize>,
) {
    for message in &stored.messages {
        context.report.note(message);
    }
    show_again(context, source, &stored.files.name(&context.problem.cases()), subtest);
}

/// The commands that run one case again, and its failing sub-test alone.
fn show_again(context: &mut Context, source: &Path, name: &str, subtest: Option<usize>) {
    let variables = context.variables;
    let mut command = format!("make test {} CASE={}", context.selector(source), quoted(name));
    if variables.has("INPUTS") {
        command += &format!(" INPUTS={}", quoted(&variables.text("INPUTS")));
    }
    if variables.has("SUBTEST") {
        command += &format!(" SUBTEST={}", variables.text("SUBTEST"));
    }
    context.report.detail(&format!("again: {command}"));
    if let Some(number) = subtest {
        context.report.detail(&format!("alone: {command} SUBTEST={number}"));
    }
}
