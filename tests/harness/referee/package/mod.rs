//! `referee package`: what a problem package says of judging, as header lines and helpers. What the
//! workspace cannot do is refused here, before anything is stored.

mod helpers;
mod kattis;
mod library_checker;
mod polygon;

use crate::cases::import::Download;
use crate::cases::package::Format;
use crate::settings::language::Language;
use crate::settings::stated::Stated;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::yaml::unquoted;
use crate::text::{files, normalize, Result};
use helpers::Helper;
use std::path::Path;

/// These say how an output is judged, so they would not suit a helper of the user's own.
const JUDGING_KEYS: [&str; 3] = ["compare", "protocol", "arguments"];

#[derive(Default)]
pub struct Rules {
    /// The judge whose compilers the package's own tools use.
    judge: Option<&'static str>,
    settings: Vec<(&'static str, String)>,
    helpers: Vec<Helper>,
    notes: Vec<String>,
}

/// If `from` is a package or a part of one, writes the record `FOLDER/wanted`, and puts the files
/// that `problems_helpers` is to get in `FOLDER/helpers`. The options name the user's own helpers.
pub fn plan(options: &Options, from: &Path, problems_helpers: &Path, folder: &Path) -> Result<()> {
    let download = Download::list(from)?;
    let Some(package) = &download.package else { return Ok(()) };
    let mut rules = match package.format {
        Format::Kattis => kattis::read(package, &download.tests)?,
        Format::Polygon => polygon::read(package)?,
        Format::LibraryChecker => library_checker::read(package)?,
    };
    require_readable(&rules.settings)?;
    require_answers(&download, &rules.helpers)?;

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

/// Also fails if a case cannot be read.
fn require_answers(download: &Download, helpers: &[Helper]) -> Result<()> {
    let cases = download.cases()?;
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

/// The value of a `key = value` line in a TOML or INI file, above its first section.
fn assigned<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let lines = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    let mut assignments = lines.filter_map(|line| line.split('#').next()?.split_once('='));
    assignments.find(|(name, _)| name.trim() == key).map(|(_, value)| unquoted(value))
}

/// `2.0` becomes `2 s`. What is no number is left for `require_readable` to name.
fn in_seconds(number: &str) -> String {
    match number.parse::<f64>() {
        Ok(seconds) => format!("{seconds} s"),
        Err(_) => format!("{number} s"),
    }
}
