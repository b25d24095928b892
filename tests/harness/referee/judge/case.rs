//! `referee case`: one recorded case, from its files to its record.

use super::attachment::{Attachment, Kind};
use super::program::Case;
use super::result::{CaseResult, Finding, Verdict};
use super::verdict::{Build, Referee};
use crate::cases::{self, CaseFiles};
use crate::format::Format;
use crate::run::platform;
use crate::run::scratch::Scratch;
use crate::settings::stated::Method;
use crate::text::compare::{first_mismatch, Rule};
use crate::text::files::with_ending;
use crate::text::normalize::{self, Layout};
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{excerpt, files, odd_characters, Result};
use std::path::{Path, PathBuf};

/// Writes the record in `FOLDER/NUMBER`, and then prints the number and the verdict. If no record
/// can be written, the cause follows.
pub fn announce(options: &Options, folder: &Path, number: &Path, case: &CaseFiles) -> Result<()> {
    let line = match write_record(options, folder, number, case) {
        Ok(verdict) => format!("{verdict:?}"),
        Err(error) => format!("JE {}", excerpt::clip(error.to_string().as_bytes(), 400)),
    };
    if !platform::interrupted() {
        println!("{} {line}", number.display());
    }
    Ok(())
}

fn write_record(
    options: &Options,
    folder: &Path,
    number: &Path,
    case: &CaseFiles,
) -> Result<Verdict> {
    let mut referee = Referee::new(options, folder)?;
    referee.confirmed_tle = Some(folder.join("confirmed_tle"));
    // It was saved for a crash or a broken limit, and must not fail the solution that mends that.
    if case.was_found() {
        referee.verdict_without_answer = Verdict::LOOK;
    }
    let result_folder = folder.join(number);
    let scratch = Scratch::new(&result_folder)?;
    let result = judge(&referee, case, &scratch).unwrap_or_else(CaseResult::judge_error);
    platform::end_orphans();
    let record = record_of(&result, case, &result_folder)?;
    drop(scratch);
    record.write(&result_folder.join("record"))?;
    Ok(result.verdict)
}

/// The attachments' files are written to `folder`.
pub fn record_of(result: &CaseResult, case: &CaseFiles, folder: &Path) -> Result<Record> {
    let mut record = result.to_record(folder)?;
    if let Some(input) = case.inputs.first() {
        record.add_text("input", input.display());
    }
    Ok(record)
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

fn judge(referee: &Referee, stored: &CaseFiles, scratch: &Scratch) -> Result<CaseResult> {
    let CaseFiles { stem, inputs, answers } = stored;
    let case = copy_case(referee, stored, scratch)?;
    let mut result = referee.judge(&case, scratch).unwrap_or_else(CaseResult::judge_error);
    if case.answer.is_none() && !referee.is_judged_by_helper() {
        if result.verdict == Verdict::AC {
            result.attachments.retain(|shown| matches!(shown, Attachment::File(Kind::Stderr, _)));
            result.attachments.insert(0, Attachment::of(Kind::Input, &case.input));
            result
                .attachments
                .insert(1, Attachment::File(Kind::Output, Build::Judge.output(scratch)));
            if files::size(&Build::Judge.output(scratch)) == 0 {
                result.notes.push("if the right output is empty, save an empty answer file".into());
            }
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
    // `referee format` has reported a mistake in it.
    if let Ok(Some(format)) = Format::find(&referee.folder) {
        if let Err(mismatch) = format.check(&case.input) {
            result.notes.push(mismatch.to_string());
        }
    }
    Ok(result)
}

/// Copies the first of the files, which must all say the same.
fn copy_agreeing(paths: &[PathBuf], copy: &Path, layout: Layout) -> Result<()> {
    normalize::copy(&paths[0], copy, layout)?;
    let rule = if layout == Layout::AsSaved { Rule::Exact } else { Rule::Lines };
    let other_copy = with_ending(copy, "-other");
    for other in &paths[1..] {
        normalize::copy(other, &other_copy, layout)?;
        if first_mismatch(copy, &other_copy, rule, false)?.is_some() {
            return Err(cases::disagreement(&paths[0], other).into());
        }
    }
    Ok(())
}

fn decide_without_answer(referee: &Referee, stem: &Path, result: &mut CaseResult) {
    if referee.settings.compare.method != Method::Manual {
        let missing = with_ending(stem, ".out");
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
