//! Polygon's testsets, such as `pretests` and `tests`. Each has its own tests and its own limits.

use crate::import::package::{input_pattern, Package};
use crate::import::rules::Rules;
use crate::import::xml::Element;
use crate::text::quantity::MEGABYTE;
use crate::text::Result;
use std::path::{Path, PathBuf};

/// A larger count is a mistake, and looking for each test would never end.
const MOST_TESTS: u64 = 100_000;

struct Testset<'a> {
    name: &'a str,
    /// The path of its inputs, with `%02d` or the like for a test's number.
    pattern: PathBuf,
    count: Option<u64>,
    limits: Vec<(&'static str, String)>,
}

/// `tests` are the inputs that will be stored.
pub fn read(
    package: &Package,
    judging: &Element,
    tests: &[PathBuf],
    is_whole: bool,
    rules: &mut Rules,
) -> Result<()> {
    let mut testsets = Vec::new();
    for element in judging.all("testset") {
        testsets.push(Testset::read(package, element)?);
    }
    let has_several = testsets.len() > 1;
    for testset in &testsets {
        let name = testset.name;
        let is_imported = tests.iter().any(|test| test.starts_with(testset.folder()));
        if has_several && !is_imported && testset.count == Some(0) {
            continue;
        }
        if has_several && !is_imported && !is_whole {
            rules.notes.push(format!("the package's testset `{name}` is not imported"));
            continue;
        }
        if has_several && is_whole {
            testset.require_all_among(tests).map_err(|cause| refusal(package, &cause))?;
        } else {
            rules.notes.extend(testset.note_on_missing_tests());
        }
        testset.add_limits(rules).map_err(|cause| refusal(package, &cause))?;
    }
    Ok(())
}

fn refusal(package: &Package, cause: &str) -> String {
    let advice = "To import one testset alone, give FROM its folder";
    format!("{}: {cause}.\n{advice}", package.settings().display())
}

impl<'a> Testset<'a> {
    fn read(package: &Package, element: &'a Element) -> Result<Self> {
        let number = |name: &str| {
            let parsed = element.first(name).map(|found| found.text.parse::<u64>()).transpose();
            parsed.map_err(|_| format!("{}: <{name}> is no number", package.settings().display()))
        };
        let mut limits = Vec::new();
        if let Some(milliseconds) = number("time-limit")? {
            limits.push(("time", format!("{} s", milliseconds as f64 / 1000.0)));
        }
        if let Some(bytes) = number("memory-limit")? {
            limits.push(("memory", format!("{} MB", bytes as f64 / MEGABYTE as f64)));
        }
        let pattern = package.folder.join(input_pattern(element));
        Ok(Self { name: element.attribute("name"), pattern, count: number("test-count")?, limits })
    }

    fn folder(&self) -> &Path {
        self.pattern.parent().unwrap_or(&self.pattern)
    }

    /// `tests/%02d` and 7 give `tests/07`.
    fn input(&self, number: u64) -> PathBuf {
        let name = self.pattern.file_name().unwrap_or_default().to_string_lossy();
        let (before, rest) = name.split_once('%').unwrap_or((&name, ""));
        let (width, after) = rest.split_once('d').unwrap_or(("", ""));
        let width = usize::from(width.parse::<u8>().unwrap_or(0));
        self.folder().join(format!("{before}{number:0width$}{after}"))
    }

    fn require_all_among(&self, tests: &[PathBuf]) -> std::result::Result<(), String> {
        let mut inputs = (1..=self.count.unwrap_or(0)).map(|number| self.input(number));
        let Some(missing) = inputs.find(|input| !tests.contains(input)) else { return Ok(()) };
        Err(format!("the testset `{}` lacks the test {}", self.name, missing.display()))
    }

    fn note_on_missing_tests(&self) -> Option<String> {
        let count = self.count?;
        let looked_for = 1..=count.min(MOST_TESTS);
        let present = looked_for.filter(|&number| self.input(number).is_file()).count() as u64;
        (present < count).then(|| format!("the package has only {present} of its {count} tests"))
    }

    fn add_limits(&self, rules: &mut Rules) -> std::result::Result<(), String> {
        for (key, value) in &self.limits {
            match rules.settings.iter().find(|(known, _)| known == key) {
                None => rules.settings.push((key, value.clone())),
                Some((_, other)) if other == value => {}
                Some((_, other)) => {
                    let name = self.name;
                    return Err(format!(
                        "the testset `{name}` has `{key}: {value}`, and another has {other}"
                    ));
                }
            }
        }
        Ok(())
    }
}
