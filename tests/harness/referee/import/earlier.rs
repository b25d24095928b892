//! A problem has one set of rules, so an import must agree with the cases of earlier imports.
//!
//! The record `inputs/ID/.imported` has a line for each case that came from a package: the case's
//! fingerprint, and then its rules with tabs between them. A line counts while its case is stored.

use super::formats;
use super::reading::read_if_present;
use super::rules::Rules;
use crate::cases::{files_in, group};
use crate::import::download::{Download, Test};
use crate::import::package::Package;
use crate::text::normalize::fingerprint;
use crate::text::record::Record;
use crate::text::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub const RECORD: &str = ".imported";

/// Refuses `rules` if a case in `folder` needs others. Otherwise gives the record with `new_cases`.
pub fn require_agreement(
    package: &Package,
    new_cases: &[Test],
    rules: &Rules,
    folder: &Path,
) -> Result<Record> {
    let new_rules = as_line(rules)?;
    let mut earlier_cases = stored_cases(folder)?;
    let mut record = Record::default();
    for case in new_cases {
        let key = key_of(case)?;
        earlier_cases.remove(&key);
        record.add(&key, &new_rules);
    }
    if earlier_cases.is_empty() {
        return Ok(record);
    }
    let recorded = Record { text: read_if_present(&folder.join(RECORD))? };
    // This reads the whole package, so it waits until a case needs it.
    let mut in_package = None;
    for (key, input) in &earlier_cases {
        let mut choices: Vec<String> = recorded.all(key).map(String::from).collect();
        record.add_all(key, &choices);
        // With no line, it may still be a test of this package, from another of its groups.
        if choices.is_empty() {
            let in_package = in_package.get_or_insert_with(|| tests_by_key(package));
            for test in in_package.get(key).into_iter().flatten() {
                choices.push(as_line(&formats::read_rules(
                    package,
                    std::slice::from_ref(test),
                    false,
                )?)?);
            }
        }
        require_one_to_agree(input, &choices, &new_rules)?;
    }
    Ok(record)
}

/// Groups may share a test, and then the rules of any of them will do for it.
fn require_one_to_agree(input: &Path, choices: &[String], new_rules: &str) -> Result<()> {
    let conflicts: Vec<String> =
        choices.iter().filter_map(|rules| first_conflict(rules, new_rules)).collect();
    if conflicts.is_empty() || conflicts.len() < choices.len() {
        return Ok(());
    }
    let cause = format!("{} was imported earlier, and needs {}", input.display(), conflicts[0]);
    let advice = "A problem has one set of rules, so give these tests a new ID: P=NEW_ID";
    Err(format!("{cause}.\n{advice}").into())
}

/// A rule that only one side knows is no conflict.
fn first_conflict(earlier_rules: &str, new_rules: &str) -> Option<String> {
    for (key, earlier) in each_rule(earlier_rules) {
        let Some((_, new)) = each_rule(new_rules).find(|rule| rule.0 == key) else { continue };
        if new == earlier {
            continue;
        }
        if key == "helpers" {
            return Some("another checker or interactor than these tests do".into());
        }
        let shown = |value: &str| match value {
            "" => format!("no `{key}`"),
            _ => format!("`{key}: {value}`"),
        };
        return Some(format!("{}, but these tests need {}", shown(earlier), shown(new)));
    }
    None
}

fn each_rule(line: &str) -> impl Iterator<Item = (&str, &str)> {
    line.split('\t').filter_map(|rule| rule.split_once('='))
}

fn as_line(rules: &Rules) -> Result<String> {
    let settings = rules.settings.iter().chain(&rules.defaults);
    let about_cases = settings.filter(|(key, _)| *key != "code_limit");
    let mut parts: Vec<String> = about_cases.map(|(key, value)| format!("{key}={value}")).collect();
    if !rules.is_comparison_unknown {
        let mut helpers = Vec::new();
        for helper in &rules.helpers {
            helpers.push(format!("{} {:x}", helper.role.file_name(), fingerprint(&helper.source)?));
        }
        parts.push(format!("helpers={}", helpers.join(" ")));
    }
    Ok(parts.join("\t"))
}

fn key_of(case: &Test) -> Result<String> {
    let answer = case.answer.map(fingerprint).transpose()?;
    Ok(format!("{:x}-{:x}", fingerprint(case.input)?, answer.unwrap_or(0)))
}

/// Each case's input, by its key. A case that cannot be read is for `make test` to report.
fn stored_cases(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let mut stored = BTreeMap::new();
    for case in group(&files_in(folder)?) {
        let Ok(input) = case.input() else { continue };
        let answer = case.answers.first().map(PathBuf::as_path);
        if let Ok(key) = key_of(&Test { input, answer }) {
            stored.insert(key, input.into());
        }
    }
    Ok(stored)
}

/// A fault in a group that is not being imported does not matter here.
fn tests_by_key(package: &Package) -> BTreeMap<String, Vec<PathBuf>> {
    let mut tests: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    let Ok(whole) = Download::list(&package.tests()) else { return tests };
    for case in whole.cases().unwrap_or_default() {
        if let Ok(key) = key_of(&case) {
            tests.entry(key).or_default().push(case.input.into());
        }
    }
    tests
}
