//! A problem of Library Checker's repository, once its `generate.py` has made the tests.

use super::helpers::{is_inside, PackagedHelper};
use super::reading::{in_seconds, unsupported};
use super::rules::Rules;
use crate::import::package::Package;
use crate::import::yaml::unquoted;
use crate::text::{normalize, Result};
use crate::workspace::helpers::Role;
use std::path::Path;

/// No problem states it: the judge has one for all.
const MEMORY_LIMIT: &str = "1024 MB";

pub fn read(package: &Package) -> Result<Rules> {
    let info = normalize::read(&package.settings())?;
    let mut rules = Rules { judge: Some("yosupo"), ..Rules::default() };
    if let Some(seconds) = assigned(&info, "timelimit") {
        rules.settings.push(("time", in_seconds(seconds)));
    }
    rules.settings.push(("memory", MEMORY_LIMIT.into()));
    rules.add_defaults_of("yosupo");

    let stated = assigned(&info, "checker").map(Path::new);
    if stated.is_some_and(|path| !is_inside(path)) {
        return unsupported(&package.settings(), "a checker outside the package");
    }
    let source = package.folder.join(stated.unwrap_or(Path::new("checker.cpp")));
    if stated.is_some() || source.exists() {
        let mut checker = PackagedHelper::new(Role::Checker, &source)?;
        let mut folders = vec![package.folder.clone()];
        // The repository keeps testlib at its root, two folders up.
        folders.extend(["common", "../common", "../../common"].map(|at| package.folder.join(at)));
        checker.add_headers(&folders)?;
        rules.helpers.push(checker);
        rules.settings.push(("protocol", "testlib".into()));
    }
    Ok(rules)
}

/// The value of a `key = value` line in a TOML file, above its first section.
fn assigned<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let lines = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    let mut assignments = lines.filter_map(|line| line.split('#').next()?.split_once('='));
    assignments.find(|(name, _)| name.trim() == key).map(|(_, value)| unquoted(value))
}
