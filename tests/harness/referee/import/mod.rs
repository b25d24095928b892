//! `referee package`: what a problem package says of judging, as header lines and helpers. What the
//! workspace cannot do is refused here, before anything is stored.

pub mod download;
mod earlier;
pub mod examples;
mod helpers;
mod kattis;
mod library_checker;
pub mod package;
mod polygon;
pub mod samples;
pub mod typed;
pub mod xml;
pub mod yaml;

use crate::import::download::{Download, Test};
use crate::import::package::{Format, Package};
use crate::settings::judges;
use crate::settings::language::Language;
use crate::settings::stated::Stated;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{files, normalize, Result};
use helpers::Helper;
use std::path::{Path, PathBuf};

/// These say how an output is judged, so they would not suit a helper of the user's own.
const JUDGING_KEYS: [&str; 3] = ["compare", "protocol", "arguments"];

#[derive(Default)]
pub struct Rules {
    /// The judge whose compilers the package's own tools use.
    judge: Option<&'static str>,
    settings: Vec<(&'static str, String)>,
    /// The limits that the package does not state, and that its format has a default for.
    defaults: Vec<(&'static str, String)>,
    helpers: Vec<Helper>,
    /// Whether it says nothing of how an output is judged.
    is_comparison_unknown: bool,
    notes: Vec<String>,
}

impl Rules {
    /// The rules for `tests`, which are all of the package's if `is_whole`.
    fn read(package: &Package, tests: &[PathBuf], is_whole: bool) -> Result<Self> {
        match package.format {
            Format::Kattis => kattis::read(package, tests),
            Format::Polygon => polygon::read(package, tests, is_whole),
            Format::LibraryChecker => library_checker::read(package),
        }
    }

    /// Takes the judge's value for each limit that is not stated.
    fn add_defaults_of(&mut self, judge: &str) {
        for key in ["memory", "output_limit", "code_limit"] {
            let value = judges::fact(judge, key);
            if !value.is_empty() && self.settings.iter().all(|(stated, _)| *stated != key) {
                self.defaults.push((key, value.into()));
            }
        }
    }
}

/// `from` is a package or a part of one. It writes the records `wanted` and `imported` in `folder`,
/// and puts the files that `problems_helpers` is to get in `FOLDER/helpers`. The options name the
/// user's own helpers.
pub fn plan(
    options: &Options,
    from: &Path,
    problems_cases: &Path,
    problems_helpers: &Path,
    folder: &Path,
) -> Result<()> {
    let download = Download::list(from)?;
    let package = download.package.as_ref().ok_or("it is not a package")?;
    let mut rules = Rules::read(package, &download.tests, download.is_whole_package())?;
    require_readable(&rules.settings)?;
    let cases = download.cases()?;
    require_answers(&cases, &rules.helpers)?;
    let imported = earlier::require_agreement(package, &cases, &rules, problems_cases)?;
    imported.write(&folder.join("imported"))?;

    let mut record = Record::default();
    let staged = folder.join("helpers");
    files::create_folder(&staged)?;
    if helpers::keep_users_own(options, &mut rules.helpers, &mut record)? {
        rules.settings.retain(|(key, _)| !JUDGING_KEYS.contains(key));
    }
    for helper in &rules.helpers {
        helper.stage(problems_helpers, &staged, &mut record)?;
    }
    for (key, value) in &rules.settings {
        record.add("stated", format!("{key}: {value}").trim_end());
    }
    for (key, value) in &rules.defaults {
        record.add("default", format!("{key}: {value}"));
    }
    for note in &rules.notes {
        record.add_text("note", note);
    }
    record.add_all("judge", rules.judge);
    record.write(&folder.join("wanted"))
}

fn require_readable(settings: &[(&str, String)]) -> Result<()> {
    let language = Language::named("rs")?;
    for (key, value) in settings {
        if let Some(word) = value.split(' ').find(|word| !is_plain_word(word)) {
            return Err(format!("a header cannot hold `{word}`, in the package's {key}").into());
        }
        Stated::of(key, value, &language).map_err(|cause| format!("in the package: {cause}"))?;
    }
    Ok(())
}

/// Some compilers act on a backslash, or on the name of an encoding, even in a comment.
fn is_plain_word(word: &str) -> bool {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_.,=+-/@%".contains(letter);
    word.chars().all(is_plain) && !word.contains("coding=")
}

fn require_answers(cases: &[Test], helpers: &[Helper]) -> Result<()> {
    let has_only_a_checker = matches!(helpers, [Helper { role: "check", .. }]);
    match cases.iter().find(|case| case.answer.is_none()) {
        Some(case) if has_only_a_checker => {
            let cause = format!("{} has no answer for the checker", case.input.display());
            Err(format!("{cause}; get the full package, or run its script that makes the tests")
                .into())
        }
        _ => Ok(()),
    }
}

fn unsupported<T>(place: &Path, what: &str) -> Result<T> {
    Err(format!("{}: {what} is not supported", place.display()).into())
}

/// A file that is not there says nothing.
fn read_if_present(path: &Path) -> Result<String> {
    if !files::is_present(path) {
        return Ok(String::new());
    }
    normalize::read(path)
}

/// `2.0` becomes `2 s`. What is no number is left for `require_readable` to name.
fn in_seconds(number: &str) -> String {
    match number.parse::<f64>() {
        Ok(seconds) => format!("{seconds} s"),
        Err(_) => format!("{number} s"),
    }
}
