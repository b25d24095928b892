//! The Problem Package Format, which Kattis, DOMjudge and the ICPC use: its legacy version, and 2025-09.

mod domjudge_file;
mod limits;
mod settings_file;
mod validator;

use super::reading::unsupported;
use super::rules::Rules;
use crate::import::package::Package;
use crate::text::kattis::Flags;
use crate::text::{files, Result};
use domjudge_file::DomjudgeFile;
use settings_file::SettingsFile;
use std::path::{Path, PathBuf};

const UNSUPPORTED_FOLDERS: [(&str, &str); 2] = [
    ("include", "code that is added to every solution"),
    ("static_validator", "a validator of the source code"),
];
const UNKNOWN_COMPARISON: &str =
    "the package has no problem.yaml, so its comparison is not known. \
    If the statement allows an error, set `compare` in the header, as in `compare: float 1e-6`";

/// `tests` are the inputs that will be stored.
pub fn read(package: &Package, tests: &[PathBuf]) -> Result<Rules> {
    let problem = SettingsFile::read(package.settings())?;
    for (name, what) in UNSUPPORTED_FOLDERS {
        let folder = package.folder.join(name);
        if folder.is_dir() && !files::walk(&folder)?.is_empty() {
            return unsupported(&folder, what);
        }
    }
    let mut rules = Rules { judge: Some("kattis"), ..Rules::default() };
    let domjudge = DomjudgeFile::read(package)?;
    domjudge.note_unknown_lines(&mut rules);
    limits::read(package, &problem, &domjudge, &mut rules)?;
    let mut arguments = problem.words(&["validator_flags"])?.unwrap_or_default();
    arguments.extend(shared_arguments(package, tests)?);
    let validator = validator::find(package, &problem, &mut rules.notes)?;
    domjudge.require_own_programs(validator.as_ref())?;
    if let Some(validator) = validator {
        rules.helpers.push(validator);
        rules.settings.push(("protocol", "kattis".into()));
    } else if problem.path.is_file() || !arguments.is_empty() {
        Flags::parse(&arguments)?;
        rules.settings.push(("compare", "kattis".into()));
    } else {
        rules.is_comparison_unknown = true;
        rules.notes.push(UNKNOWN_COMPARISON.into());
        return Ok(rules);
    }
    rules.settings.push(("arguments", arguments.join(" ")));
    Ok(rules)
}

/// The validator's arguments, which a header can give only if all tests have the same.
fn shared_arguments(package: &Package, tests: &[PathBuf]) -> Result<Vec<String>> {
    let shared = arguments_of(package, &tests[0])?;
    for test in &tests[1..] {
        let own = arguments_of(package, test)?;
        if own != shared {
            let first = tests[0].strip_prefix(&package.folder)?.display();
            let flags = format!("{} here, and {} for {first}", describe(&own), describe(&shared));
            return unsupported(test, &format!("a set of validator flags for each test ({flags})"));
        }
    }
    Ok(shared)
}

fn describe(flags: &[String]) -> String {
    if flags.is_empty() {
        return "none".into();
    }
    format!("`{}`", flags.join(" "))
}

fn arguments_of(package: &Package, test: &Path) -> Result<Vec<String>> {
    if test.with_extension("files").exists() {
        return unsupported(&test.with_extension("files"), "a folder of files for the solution");
    }
    let mut paths = vec![test.with_extension("yaml")];
    for group in test.ancestors().skip(1).take_while(|group| *group != package.folder) {
        paths.extend(["test_group.yaml", "testdata.yaml"].map(|name| group.join(name)));
    }
    // From the widest group to the test itself, so that the nearest file has the last word.
    let mut arguments = Vec::new();
    for path in paths.into_iter().rev() {
        let file = SettingsFile::read(path)?;
        if file.words(&["args"])?.is_some_and(|words| !words.is_empty()) {
            return unsupported(&file.path, "`args`, a command line for the solution,");
        }
        for key in ["output_validator_flags", "output_validator_args"] {
            arguments = file.words(&[key])?.unwrap_or(arguments);
        }
    }
    Ok(arguments)
}
