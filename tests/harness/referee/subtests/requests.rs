//! What the commands ask about sub-tests: which one fails, and one as a case of its own.

use super::confirm::Settled;
use super::shapes::Split;
use super::{lines, SubTests};
use crate::cases;
use crate::judge::attachment::{Attachment, Kind};
use crate::judge::result::Verdict;
use crate::judge::verdict::Referee;
use crate::run::platform;
use crate::run::scratch::Scratch;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{files, Result};
use std::path::Path;
use std::time::Duration;

/// What a report may cost; and what may be spent when the user has asked for a sub-test.
const REPORT_BUDGET: Duration = Duration::from_secs(3);
const ASKED_BUDGET: Duration = Duration::from_secs(20);

pub const PASSES_ALONE: &str = "it passes alone, so state is probably left over from an earlier \
    sub-test, or an earlier one did not read all its input";

/// `referee blame`: narrows the record in `result`, of a WA or an RE, to the sub-test that fails.
/// It stays as it is where nothing is confirmed.
pub fn blame(options: &Options, folder: &Path, stem: &Path, result: &Path) -> Result<()> {
    let mut referee = Referee::new(options, folder)?;
    referee.traces = false;
    let record = Record::read(&result.join("record"))?;
    let subtests = SubTests::open(&referee, &cases::find(stem)?, REPORT_BUDGET)?;
    let narrowed = narrow(&subtests, &record, result);
    platform::end_orphans();
    narrowed?.write(&result.join("record"))
}

/// `referee subtest`: writes the one that `subtest` names as the case `alone`, with its part of
/// the answer where that is certain. Prints which one it is.
pub fn extract(options: &Options, folder: &Path, stem: &Path, alone: &Path) -> Result<()> {
    let referee = Referee::new(options, folder)?;
    let number = options.parse("subtest")?;
    let stored = cases::find(stem)?;
    let input = stored.input()?.display();
    let written = SubTests::open(&referee, &stored, ASKED_BUDGET)
        .and_then(|subtests| write_alone(&subtests, number, alone));
    platform::end_orphans();
    Ok(written.map_err(|cause| format!("{input} has no sub-test {number}: {cause}"))?)
}

fn write_alone(subtests: &SubTests, number: usize, alone: &Path) -> Result<()> {
    if number > subtests.count {
        return Err(format!("its first line says {}", subtests.count).into());
    }
    let Settled::On(split) = subtests.settle(number)? else {
        return Err("the solution's runs do not confirm where it begins and ends".into());
    };
    files::create_folder(alone.parent().unwrap_or(alone))?;
    files::write(&files::with_ending(alone, ".in"), subtests.input_of(split, &[number]))?;
    if let Some(answer) = subtests.answer_of(split, &[number])? {
        files::write(&files::with_ending(alone, ".out"), answer)?;
    }
    println!("{}", subtests.describe(number, Some(split)));
    Ok(())
}

fn narrow(subtests: &SubTests, old: &Record, result: &Path) -> Result<Record> {
    let verdict = if old.has("verdict", "RE") { Verdict::RE } else { Verdict::WA };
    let Some(blame) = subtests.blame(verdict)? else { return Ok(old.clone()) };
    let mut record = old.without("attachment");
    record.add_text("note", subtests.describe(blame.number, blame.split));
    let Some(split) = blame.split else {
        record.add_all("attachment", old.all("attachment"));
        return Ok(record);
    };
    record.add("subtest", blame.number);
    match subtests.verdict_alone(split, blame.number)? {
        Some(Verdict::AC) => record.add_text("note", PASSES_ALONE),
        Some(_) => record.add_text("note", "it fails alone too"),
        None => {}
    }
    let scratch = Scratch::new(result)?;
    let (attachments, replaced) = attach(subtests, split, blame.number, old, &scratch)?;
    for attachment in attachments {
        record.add("attachment", attachment.store(result, false)?);
    }
    for fields in old.all("attachment") {
        if !replaced.iter().any(|name| fields.starts_with(name)) {
            record.add("attachment", fields);
        }
    }
    Ok(record)
}

/// The sub-test's own texts, and the names of the attachments whose place they take.
fn attach(
    subtests: &SubTests,
    split: &Split,
    number: usize,
    old: &Record,
    scratch: &Scratch,
) -> Result<(Vec<Attachment>, Vec<&'static str>)> {
    let write = |kind: Kind, text: &str| -> Result<Attachment> {
        let path = scratch.file(&format!("{kind:?}"));
        files::write(&path, text.trim_matches('\n').to_owned() + "\n")?;
        Ok(Attachment::File(kind, path))
    };
    let had = |name: &str| old.all("attachment").any(|fields| fields.starts_with(name));
    let mut attachments = vec![write(Kind::Input, subtests.text_of(split, number))?];
    let expected = subtests.answer_from(split, number, number)?;
    let got = subtests.output_in_place(number)?;

    if had("diff") {
        // Without both parts, the whole difference says more. It may be the checked build's, too.
        let (Some(expected), Some(got)) = (expected, &got) else {
            return Ok((attachments, vec!["input"]));
        };
        let Some(difference) = subtests.runs.difference(expected, got, scratch)? else {
            return Ok((attachments, vec!["input"]));
        };
        attachments.push(difference);
    } else if let Some(expected) = expected {
        attachments.push(write(Kind::Answer, expected)?);
    }
    if let Some(got) = got.filter(|_| had("output")) {
        attachments.push(write(Kind::Output, &got)?);
    }
    Ok((attachments, vec!["input", "diff", "answer", "output"]))
}

impl SubTests<'_> {
    pub fn describe(&self, number: usize, split: Option<&Split>) -> String {
        let name = format!("sub-test {number} of {}", self.count);
        let Some(split) = split else { return name };
        let text = self.text_of(split, number);
        let start = split[number - 1] + lines::skip(text, 0);
        let line = 2 + self.body[..start].lines().count();
        format!("{name}, from line {line} of the input")
    }
}
