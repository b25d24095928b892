//! `referee judge`: one recorded case, from its files to its result.

use crate::compare::first_mismatch;
use crate::judge::{Case, Judge};
use crate::result::{Ruling, Verdict};
use crate::scratch::{working_file, Scratch};
use crate::settings::Compare;
use crate::{excerpt, platform, text, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// `stem` is the case's path without `.in`.
pub fn run(judge: &Judge, stem: &OsStr, folder: &Path) -> Result<()> {
    let scratch = Scratch::new(folder)?;
    let ruling = rule(judge, stem, &scratch.0).unwrap_or_else(Ruling::judge_error);
    platform::end_orphans();
    if platform::interrupted() {
        drop(scratch);
        std::process::exit(130);
    }
    ruling.write(folder)
}

fn rule(judge: &Judge, stem: &OsStr, folder: &Path) -> Result<Ruling> {
    let [input, out, ans] =
        [".in", ".out", ".ans"].map(|ending| PathBuf::from([stem, ending.as_ref()].join(OsStr::new(""))));
    let answers: Vec<_> = [&out, &ans].into_iter().filter(|path| path.symlink_metadata().is_ok()).collect();
    if let (Err(_), [answer, ..]) = (input.symlink_metadata(), &answers[..]) {
        return Err(format!("{} has no input: {} is missing", answer.display(), input.display()).into());
    }
    let is_exact = judge.settings.compare == Compare::Exact && !judge.has_jury();
    let copy = |(path, name): (&&PathBuf, &str)| text::clean_copy(path, working_file(folder, name), is_exact);
    let copies = answers.iter().zip(["answer", "other-answer"]).map(copy).collect::<Result<Vec<_>>>()?;
    if let [first, second] = &copies[..] {
        if first_mismatch([first, second], if is_exact { Compare::Exact } else { Compare::Lines }, false)?.is_some() {
            return Err(format!("{} and {} differ; keep one", out.display(), ans.display()).into());
        }
    }
    let case = Case {
        input: text::clean_copy(&input, working_file(folder, "input"), false)?,
        answer: copies.first().cloned(),
    };
    let mut ruling = judge.rule(&case, folder)?;
    if case.answer.is_none() && !judge.has_jury() {
        ruling.decide((Verdict::JE, format!("no answer to compare with: {} is missing", out.display())));
        ruling.exhibits.push(("input", excerpt::preview(&case.input)));
        ruling.exhibits.push(("output", excerpt::preview(&judge.job(folder).stdout)));
    }
    Ok(ruling)
}
