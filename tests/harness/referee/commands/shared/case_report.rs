//! How a judged case is reported: its line, what is shown under it, and how to run it again.

use super::context::Context;
use super::ready::Ready;
use crate::build::programs::Wanted;
use crate::cases::store::StoredCase;
use crate::cases::CaseFiles;
use crate::judge::case::JudgedCase;
use crate::judge::case_run::CaseRun;
use crate::judge::referee::Referee;
use crate::judge::result::{CaseResult, Verdict};
use crate::report::attachments;
use crate::run::platform;
use crate::stress::second_opinion;
use crate::subtests::narrow;
use crate::text::shell::quoted;
use crate::text::{files, Result};
use crate::workspace::helpers::Role;
use std::path::Path;

/// Of each of failures, LOOKs and passes.
const MOST_SHOWN_IN_FULL: usize = 3;
/// The search for a sub-test holds a case's texts, and a program's measured memory starts from the
/// referee's. So for a larger case, the other cases end first.
const SMALL_CASE: u64 = 1 << 16;

pub struct CaseReporter<'a, 'b> {
    context: &'a mut Context<'b>,
    ready: &'a mut Ready,
    referee: &'a Referee,
    /// The verdicts of the cases that were shown in full.
    shown: Vec<Verdict>,
}

impl<'a, 'b> CaseReporter<'a, 'b> {
    pub fn new(context: &'a mut Context<'b>, ready: &'a mut Ready, referee: &'a Referee) -> Self {
        Self { context, ready, referee, shown: Vec::new() }
    }

    pub fn report(&mut self, name: &str, judged: &mut JudgedCase, run: &mut CaseRun) -> Result<()> {
        let label = self.context.label(name);
        let verdict = judged.result.verdict;
        self.context.report.count(verdict, 1);
        if verdict == Verdict::AC {
            self.report_pass(&label, judged);
            return Ok(());
        }
        let is_subtest = self.context.variables.has("SUBTEST");
        let is_in_full = self.has_room_for(verdict);
        let is_narrowed = is_in_full && !is_subtest && narrow::can_narrow(verdict);
        if is_narrowed && case_size(&judged.files) > SMALL_CASE {
            run.wait_for_all();
        }
        let blames_solution = !matches!(verdict, Verdict::LOOK | Verdict::JE);
        if blames_solution && judged.files.was_found() && !is_subtest {
            self.ask_helpers_again(judged);
        }
        let mut subtest = None;
        if let Some(scratch) = judged.scratch.as_ref().filter(|_| is_narrowed) {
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
        let wanted = Wanted::only_helpers(&[Role::Validator, Role::BruteForce]);
        if self.ready.add_quietly(self.context, wanted).is_ok() {
            let trials = self.ready.trials(self.context);
            judged.result.notes.extend(second_opinion::ask(trials, &judged.files));
        }
    }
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
