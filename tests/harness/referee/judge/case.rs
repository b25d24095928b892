//! `referee case`: one recorded case, from its files to its record.

use super::exhibit::{Exhibit, Kind};
use super::options::Options;
use super::program::Case;
use super::record::{Finding, Ruling, Verdict};
use super::stated::Method;
use super::verdict::Referee;
use crate::run::platform;
use crate::run::scratch::Scratch;
use crate::text::compare::{first_mismatch, Rule};
use crate::text::normalize::{self, Layout};
use crate::text::{excerpt, files, oddities, Result};
use std::path::{Path, PathBuf};

/// The first of each is the usual one. The others are what Windows and its editors make of it.
pub const INPUT_ENDINGS: [&str; 6] = [".in", ".IN", ".In", ".in.txt", ".IN.txt", ".IN.TXT"];
pub const ANSWER_ENDINGS: [&str; 12] = [
    ".out", ".OUT", ".Out", ".out.txt", ".OUT.txt", ".OUT.TXT", ".ans", ".ANS", ".Ans", ".ans.txt",
    ".ANS.txt", ".ANS.TXT",
];

/// Prints the folder once its record is there. If none can be written, a tab and the cause follow.
pub fn announce(options: &Options, stem: &Path, folder: &Path) -> Result<()> {
    let mut line = folder.display().to_string();
    if let Err(error) = judge(options, stem, folder) {
        line += &format!("\t{}", excerpt::clip(error.to_string().as_bytes(), 400));
    }
    if !platform::interrupted() {
        println!("{line}");
    }
    Ok(())
}

/// `stem` is the case's path without its ending.
fn judge(options: &Options, stem: &Path, folder: &Path) -> Result<()> {
    let folder = &files::absolute_folder(folder)?;
    let referee = Referee::new(options)?;
    let scratch = Scratch::new(folder)?;
    let ruling = rule(&referee, stem, &scratch).unwrap_or_else(Ruling::judge_error);
    platform::end_orphans();
    let mut record = ruling.to_record(folder)?;
    if let Some(input) = present(stem, &INPUT_ENDINGS).first() {
        record.add("input", input.display());
    }
    drop(scratch);
    record.write(folder)
}

pub fn with_ending(stem: &Path, ending: &str) -> PathBuf {
    let mut path = stem.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// The files that a case has, of those with these endings.
pub fn present(stem: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let paths = endings.iter().map(|ending| with_ending(stem, ending));
    paths.filter(|path| files::is_present(path)).collect()
}

fn rule(referee: &Referee, stem: &Path, scratch: &Scratch) -> Result<Ruling> {
    let inputs = present(stem, &INPUT_ENDINGS);
    let answers = present(stem, &ANSWER_ENDINGS);
    let Some(input) = inputs.first() else {
        let missing = format!("{} is missing", with_ending(stem, ".in").display());
        return Err(match answers.first() {
            Some(answer) => format!("{} has no input: {missing}", answer.display()).into(),
            None => missing.into(),
        });
    };
    let mut case =
        Case { input: scratch.file("input"), answer: None, name: input.display().to_string() };
    copy_agreeing(&inputs, &case.input, Layout::Judges)?;
    if !answers.is_empty() {
        let is_exact = referee.settings.compare.method == Method::Text(Rule::Exact)
            && !referee.is_judged_by_helper();
        let copy = scratch.file("answer");
        copy_agreeing(&answers, &copy, if is_exact { Layout::AsSaved } else { Layout::Judges })?;
        case.answer = Some(copy);
    }

    let mut ruling = referee.rule(&case, scratch).unwrap_or_else(Ruling::judge_error);
    if case.answer.is_none() && !referee.is_judged_by_helper() {
        rule_without_answer(referee, stem, &case, scratch, &mut ruling);
    }
    if ruling.verdict.is_failure() {
        note_oddity(input, &case.input, &mut ruling);
        if let Some(copy) = &case.answer {
            note_oddity(&answers[0], copy, &mut ruling);
        }
    }
    Ok(ruling)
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

fn rule_without_answer(
    referee: &Referee,
    stem: &Path,
    case: &Case,
    scratch: &Scratch,
    ruling: &mut Ruling,
) {
    if ruling.verdict == Verdict::AC {
        ruling
            .exhibits
            .retain(|exhibit| matches!(exhibit, Exhibit::File { kind: Kind::Stderr, .. }));
        ruling.exhibits.insert(0, Exhibit::of(Kind::Input, &case.input));
        ruling.exhibits.insert(1, Exhibit::of(Kind::Output, &Referee::output(scratch)));
    }
    if referee.settings.compare.method != Method::Manual {
        let missing = with_ending(stem, ".out");
        let reason = format!("no answer to compare with: {} is missing", missing.display());
        ruling.decide(Finding::new(Verdict::JE, reason));
    } else if ruling.verdict == Verdict::AC {
        ruling.decide(Finding::new(Verdict::LOOK, "only you can say if this output is valid"));
    }
}

fn note_oddity(file: &Path, copy: &Path, ruling: &mut Ruling) {
    if let Some(oddity) = oddities::find(copy) {
        ruling.notes.push(format!("the case may be at fault: {} {oddity}", file.display()));
    }
}
