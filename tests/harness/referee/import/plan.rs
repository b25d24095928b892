//! What a problem is to get from its package: header lines and helpers. What the workspace cannot
//! do is refused here, before anything is stored.

use super::download::{Download, Test};
use super::helpers::{self, PackagedHelper};
use super::rules::Rules;
use super::{earlier, formats};
use crate::settings::language::Language;
use crate::settings::stated::Stated;
use crate::text::record::Record;
use crate::text::Result;
use crate::workspace::helpers::Role;
use crate::workspace::problem::Problem;
use std::path::PathBuf;

/// These say how an output is judged, so they would not suit a helper of the user's own.
const JUDGING_KEYS: [&str; 3] = ["compare", "protocol", "arguments"];

pub struct PackagePlan {
    /// That of a solution that is started for it.
    pub judge: Option<&'static str>,
    /// The header's keys and values. An empty value says that the package has none.
    pub settings: Vec<(&'static str, String)>,
    /// The limits that the package does not state, as its judge has them.
    pub defaults: Vec<(&'static str, String)>,
    /// Where each file goes among the problem's helpers, and where it is in the package.
    pub files: Vec<(PathBuf, PathBuf)>,
    pub notes: Vec<String>,
    /// See `earlier.rs`.
    pub imported: Record,
}

/// `download` is a package or a part of one. Nothing is changed yet.
pub fn make(download: &Download, problem: &Problem) -> Result<PackagePlan> {
    let package = download.package.as_ref().ok_or("it is not a package")?;
    let mut rules = formats::read_rules(package, &download.tests, download.is_whole_package())?;
    require_readable(&rules.settings)?;
    let cases = download.cases()?;
    require_answers(&cases, &rules.helpers)?;
    let imported = earlier::require_agreement(package, &cases, &rules, &problem.cases())?;

    let mut notes = Vec::new();
    if helpers::keep_users_own(problem, &mut rules.helpers, &mut notes) {
        rules.settings.retain(|(key, _)| !JUDGING_KEYS.contains(key));
    }
    notes.append(&mut rules.notes);
    let mut files = Vec::new();
    for helper in &rules.helpers {
        helper.list_new_files(&problem.helpers(), &mut files)?;
    }
    let Rules { judge, settings, defaults, .. } = rules;
    Ok(PackagePlan { judge, settings, defaults, files, notes, imported })
}

fn require_readable(settings: &[(&str, String)]) -> Result<()> {
    let language = Language::with_extension("rs").ok_or("the harness has lost Rust")?;
    for (key, value) in settings {
        if let Some(word) = value.split(' ').find(|word| !is_plain_word(word)) {
            return Err(format!("a header cannot hold `{word}`, in the package's {key}").into());
        }
        Stated::of(key, value, language).map_err(|cause| format!("in the package: {cause}"))?;
    }
    Ok(())
}

/// Some compilers act on a backslash, or on the name of an encoding, even in a comment.
fn is_plain_word(word: &str) -> bool {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_.,=+-/@%".contains(letter);
    word.chars().all(is_plain) && !word.contains("coding=")
}

fn require_answers(cases: &[Test], helpers: &[PackagedHelper]) -> Result<()> {
    let has_only_a_checker = matches!(helpers, [PackagedHelper { role: Role::Checker, .. }]);
    match cases.iter().find(|case| case.answer.is_none()) {
        Some(case) if has_only_a_checker => {
            let cause = format!("{} has no answer for the checker", case.input.display());
            Err(format!("{cause}; get the full package, or run its script that makes the tests")
                .into())
        }
        _ => Ok(()),
    }
}
