//! What the commands ask about sub-tests: which one fails, and one as a case of its own.

use super::confirm::Settled;
use super::shapes::Split;
use super::SubTests;
use crate::cases::CaseFiles;
use crate::judge::attachment::{Attachment, AttachmentKind};
use crate::judge::referee::Referee;
use crate::judge::result::{CaseResult, Verdict};
use crate::run::platform;
use crate::run::scratch::Scratch;
use crate::text::{files, Result};
use std::path::Path;
use std::time::Duration;

/// The time for a report, which the user has not asked for.
const REPORT_BUDGET: Duration = Duration::from_secs(3);
/// The time for a command that is about sub-tests.
pub const ASKED_BUDGET: Duration = Duration::from_secs(20);

pub const PASSES_ALONE: &str = "it passes alone, so state is probably left over from an earlier \
    sub-test, or an earlier one did not read all its input";

pub fn can_narrow(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::WA | Verdict::RE)
}

/// Narrows a WA or an RE to the sub-test that fails, and gives its number if it can run alone. The
/// result stays as it is where nothing is confirmed. New attachments go in `scratch`.
pub fn narrow(
    referee: &Referee,
    files: &CaseFiles,
    result: &mut CaseResult,
    scratch: &Scratch,
) -> Option<usize> {
    if !can_narrow(result.verdict) {
        return None;
    }
    let subtests = SubTests::open(referee, files, REPORT_BUDGET);
    let number = subtests.and_then(|subtests| blame(&subtests, result, scratch));
    platform::end_orphans();
    number.ok().flatten()
}

/// Writes one sub-test as the case `alone`, with its part of the answer where that is certain.
/// Says which one it is.
pub fn extract(
    referee: &Referee,
    files: &CaseFiles,
    number: usize,
    alone: &Path,
) -> Result<String> {
    let input = files.input()?.display();
    let written = SubTests::open(referee, files, ASKED_BUDGET)
        .and_then(|subtests| write_alone(&subtests, number, alone));
    platform::end_orphans();
    Ok(written.map_err(|cause| format!("{input} has no sub-test {number}: {cause}"))?)
}

fn write_alone(subtests: &SubTests, number: usize, alone: &Path) -> Result<String> {
    if number > subtests.count {
        return Err(format!("its first line says {}", subtests.count).into());
    }
    let Settled::On(split) = subtests.settle(number)? else {
        return Err("the solution's runs do not confirm where it begins and ends".into());
    };
    files::create_folder_for(alone)?;
    files::write(&files::with_suffix(alone, ".in"), subtests.input_of(split, &[number]))?;
    if let Some(answer) = subtests.answer_to_judge_by(split, number)? {
        files::write(&files::with_suffix(alone, ".out"), answer)?;
    }
    Ok(subtests.describe(number, Some(split)))
}

fn blame(subtests: &SubTests, result: &mut CaseResult, scratch: &Scratch) -> Result<Option<usize>> {
    let Some(blame) = subtests.blame(result.verdict)? else { return Ok(None) };
    let name = subtests.describe(blame.number, blame.split);
    let Some(split) = blame.split else {
        result.notes.push(name);
        return Ok(None);
    };
    let verdict_alone = subtests.verdict_alone(split, blame.number)?;
    let (mut attachments, replaced) = attach(subtests, split, blame.number, result, scratch)?;
    result.notes.push(name);
    match verdict_alone {
        Some(Verdict::AC) => result.notes.push(PASSES_ALONE.into()),
        Some(_) => result.notes.push("it fails alone too".into()),
        None => {}
    }
    result.attachments.retain(|whole| !replaced.contains(&whole.kind()));
    attachments.append(&mut result.attachments);
    result.attachments = attachments;
    Ok(Some(blame.number))
}

/// The sub-test's own texts, and the kinds of the attachments whose place they take.
fn attach(
    subtests: &SubTests,
    split: &Split,
    number: usize,
    whole: &CaseResult,
    scratch: &Scratch,
) -> Result<(Vec<Attachment>, Vec<AttachmentKind>)> {
    let write = |kind: AttachmentKind, text: &str| -> Result<Attachment> {
        let path = scratch.file(&format!("subtest.{kind:?}"));
        files::write(&path, text.trim_matches('\n').to_owned() + "\n")?;
        Ok(Attachment::File(kind, path))
    };
    let had = |kind: AttachmentKind| whole.attachments.iter().any(|shown| shown.kind() == kind);
    let mut attachments = vec![write(AttachmentKind::Input, subtests.text_of(split, number))?];
    let expected = subtests.answer_from(split, number, number)?;
    let got = subtests.output_in_place(number)?;

    if had(AttachmentKind::Difference) {
        // Without both parts, the whole difference says more. It may be the checked build's, too.
        let (Some(expected), Some(got)) = (expected, &got) else {
            return Ok((attachments, vec![AttachmentKind::Input]));
        };
        let Some(difference) = subtests.runs.difference(expected, got, scratch)? else {
            return Ok((attachments, vec![AttachmentKind::Input]));
        };
        attachments.push(difference);
    } else if let Some(expected) = expected {
        attachments.push(write(AttachmentKind::Answer, expected)?);
    }
    if let Some(got) = got.filter(|_| had(AttachmentKind::Output)) {
        attachments.push(write(AttachmentKind::Output, &got)?);
    }
    Ok((
        attachments,
        vec![
            AttachmentKind::Input,
            AttachmentKind::Difference,
            AttachmentKind::Answer,
            AttachmentKind::Output,
        ],
    ))
}
