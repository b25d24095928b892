//! `referee case`: one recorded case, from its files to its record.

use super::attachment::{Attachment, Kind};
use super::program::Case;
use super::result::{CaseResult, Finding, Verdict};
use super::verdict::Referee;
use crate::cases::{self, CaseFiles};
use crate::run::platform;
use crate::run::scratch::Scratch;
use crate::settings::stated::Method;
use crate::text::compare::{first_mismatch, Rule};
use crate::text::files::with_ending;
use crate::text::normalize::{self, Layout};
use crate::text::options::Options;
use crate::text::{excerpt, odd_characters, Result};
use std::path::{Path, PathBuf};

/// Writes the record in `FOLDER/NUMBER`, and then prints the number and the verdict. If no record
/// can be written, the cause follows. `stem` and `endings` are as `referee cases` lists them.
pub fn announce(
    options: &Options,
    folder: &Path,
    number: &Path,
    stem: &Path,
    endings: &Path,
) -> Result<()> {
    let endings = endings.to_string_lossy();
    let paths: Vec<PathBuf> = endings.split(' ').map(|ending| with_ending(stem, ending)).collect();
    let case = cases::group(&paths).pop().ok_or("the case has no files")?;
    let line = match write_record(options, folder, &case, &folder.join(number)) {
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
    case: &CaseFiles,
    result_folder: &Path,
) -> Result<Verdict> {
    let mut referee = Referee::new(options, folder)?;
    referee.confirmed_tle = Some(folder.join("confirmed_tle"));
    let scratch = Scratch::new(result_folder)?;
    let result = judge(&referee, case, &scratch).unwrap_or_else(CaseResult::judge_error);
    platform::end_orphans();
    let mut record = result.to_record(result_folder)?;
    if let Some(input) = case.inputs.first() {
        record.add_text("input", input.display());
    }
    drop(scratch);
    record.write(&result_folder.join("record"))?;
    Ok(result.verdict)
}

fn judge(referee: &Referee, stored: &CaseFiles, scratch: &Scratch) -> Result<CaseResult> {
    let CaseFiles { stem, inputs, answers } = stored;
    let input = stored.input()?;
    let mut case =
        Case { input: scratch.file("input"), answer: None, name: input.display().to_string() };
    copy_agreeing(inputs, &case.input, Layout::Judges)?;
    if !answers.is_empty() {
        let is_exact = referee.settings.compare.method == Method::Text(Rule::Exact)
            && !referee.is_judged_by_helper();
        let copy = scratch.file("answer");
        copy_agreeing(answers, &copy, if is_exact { Layout::AsSaved } else { Layout::Judges })?;
        case.answer = Some(copy);
    }

    let mut result = referee.judge(&case, scratch).unwrap_or_else(CaseResult::judge_error);
    if case.answer.is_none() && !referee.is_judged_by_helper() {
        judge_without_answer(referee, stem, &case, scratch, &mut result);
    }
    if result.verdict.is_failure() {
        note_odd_character(input, &case.input, &mut result);
        if let Some(copy) = &case.answer {
            note_odd_character(&answers[0], copy, &mut result);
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
            let names = format!("{} and {}", paths[0].display(), other.display());
            return Err(format!("{names} differ; keep one").into());
        }
    }
    Ok(())
}

fn judge_without_answer(
    referee: &Referee,
    stem: &Path,
    case: &Case,
    scratch: &Scratch,
    result: &mut CaseResult,
) {
    if result.verdict == Verdict::AC {
        result
            .attachments
            .retain(|attachment| matches!(attachment, Attachment::File { kind: Kind::Stderr, .. }));
        result.attachments.insert(0, Attachment::of(Kind::Input, &case.input));
        result.attachments.insert(1, Attachment::of(Kind::Output, &Referee::output(scratch)));
    }
    if referee.settings.compare.method != Method::Manual {
        let missing = with_ending(stem, ".out");
        let reason = format!("no answer to compare with: {} is missing", missing.display());
        result.decide(Finding::new(Verdict::JE, reason));
    } else if result.verdict == Verdict::AC {
        result.decide(Finding::new(Verdict::LOOK, "only you can say if this output is valid"));
    }
}

fn note_odd_character(file: &Path, copy: &Path, result: &mut CaseResult) {
    if let Some(found) = odd_characters::find(copy) {
        result.notes.push(format!("the case may be at fault: {} {found}", file.display()));
    }
}
