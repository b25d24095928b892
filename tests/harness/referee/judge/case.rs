//! One recorded case, from its files to its result.

use super::attachment::{Attachment, AttachmentKind};
use super::program::Case;
use super::referee::{Build, Referee};
use super::result::{CaseResult, Finding, Verdict};
use super::second_referee;
use crate::cases::{self, CaseFiles};
use crate::run::scratch::Scratch;
use crate::settings::stated::Method;
use crate::text::compare::{first_mismatch, Rule};
use crate::text::files::with_suffix;
use crate::text::normalize::{self, Layout};
use crate::text::{files, odd_characters, Result};
use std::path::{Path, PathBuf};

pub struct JudgedCase {
    pub files: CaseFiles,
    pub result: CaseResult,
    /// It holds the result's attachments. There is none if nothing is to be shown.
    pub scratch: Option<Scratch>,
}

pub fn judge(referee: &Referee, files: &CaseFiles) -> JudgedCase {
    let mut referee = Referee { shows_memory: true, ..referee.clone() };
    // A found case with no answer was saved for a crash or a broken limit. A solution that no
    // longer has that fault must not fail for lack of an answer.
    if files.was_found() {
        referee.verdict_without_answer = Verdict::LOOK;
    }
    let (result, scratch) = match Scratch::new(&referee.folder) {
        Ok(scratch) => (judge_in(&referee, files, &scratch), Some(scratch)),
        Err(error) => (Err(error), None),
    };
    let result = result.unwrap_or_else(CaseResult::judge_error);
    let scratch = scratch.filter(|_| !result.attachments.is_empty());
    JudgedCase { files: files.clone(), result, scratch }
}

pub fn copy_case(referee: &Referee, stored: &CaseFiles, scratch: &Scratch) -> Result<Case> {
    let name = stored.input()?.display().to_string();
    let mut case = Case { input: scratch.file("input"), answer: None, name };
    copy_agreeing(&stored.inputs, &case.input, Layout::Judges)?;
    if !stored.answers.is_empty() {
        let copy = scratch.file("answer");
        let layout = if referee.compares_whitespace() { Layout::AsSaved } else { Layout::Judges };
        copy_agreeing(&stored.answers, &copy, layout)?;
        case.answer = Some(copy);
    }
    Ok(case)
}

fn judge_in(referee: &Referee, stored: &CaseFiles, scratch: &Scratch) -> Result<CaseResult> {
    let CaseFiles { stem, inputs, answers } = stored;
    let case = copy_case(referee, stored, scratch)?;
    let mut result = referee.judge(&case, scratch).unwrap_or_else(CaseResult::judge_error);
    if case.answer.is_none() && !referee.is_judged_by_helper() {
        if result.verdict == Verdict::AC {
            show_unjudged_output(&case, scratch, &mut result);
        }
        decide_without_answer(referee, stem, &mut result);
    }
    if result.verdict.is_failure() {
        let odd = [inputs.first(), answers.first()]
            .into_iter()
            .flatten()
            .filter_map(|file| odd_characters::find(file));
        result.notes.extend(odd.map(|found| format!("the case may be at fault: {found}")));
    }
    result.notes.extend(second_referee::find_misfit(referee, &case.input, scratch));
    Ok(result)
}

/// Copies the first of the files, which must all say the same.
fn copy_agreeing(paths: &[PathBuf], copy: &Path, layout: Layout) -> Result<()> {
    normalize::copy(&paths[0], copy, layout)?;
    let rule = if layout == Layout::AsSaved { Rule::Exact } else { Rule::Lines };
    let other_copy = with_suffix(copy, "-other");
    for other in &paths[1..] {
        normalize::copy(other, &other_copy, layout)?;
        if first_mismatch(copy, &other_copy, rule, false)?.is_some() {
            return Err(cases::disagreement(&paths[0], other).into());
        }
    }
    Ok(())
}

/// Nothing can judge this output, so the user must see it.
fn show_unjudged_output(case: &Case, scratch: &Scratch, result: &mut CaseResult) {
    let output = Build::Judge.output(scratch);
    if files::size(&output) == 0 {
        result.notes.push("if the right output is empty, save an empty answer file".into());
    }
    result.attachments.retain(|shown| shown.kind() == AttachmentKind::Stderr);
    result.attachments.insert(0, Attachment::of(AttachmentKind::Input, &case.input));
    result.attachments.insert(1, Attachment::File(AttachmentKind::Output, output));
}

fn decide_without_answer(referee: &Referee, stem: &Path, result: &mut CaseResult) {
    if referee.settings.compare.method != Method::Manual {
        let missing = with_suffix(stem, ".out");
        let reason = format!("no answer to compare with: {} is missing", missing.display());
        if result.verdict.is_failure() {
            result.notes.push(reason);
        } else {
            result.decide(Finding::new(referee.verdict_without_answer, reason));
        }
    } else if result.verdict == Verdict::AC {
        result.decide(Finding::new(Verdict::LOOK, "only you can say if this output is valid"));
    }
}
