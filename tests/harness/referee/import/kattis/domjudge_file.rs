//! DOMjudge's own settings file, which need not exist. Its headings mean nothing to DOMjudge.

use crate::import::helpers::PackagedHelper;
use crate::import::package::{Package, DOMJUDGE_SETTINGS};
use crate::import::reading::read_if_present;
use crate::import::rules::Rules;
use crate::import::yaml::unquoted;
use crate::text::Result;
use crate::workspace::helpers::Role;

/// The keys that are read here, and those that have no bearing on a verdict.
const KEYS: &str = "timelimit special_compare special_run \
    name short-name externalid probid color points allow_submit allow_judge";

pub struct DomjudgeFile {
    text: String,
}

impl DomjudgeFile {
    pub fn read(package: &Package) -> Result<Self> {
        Ok(Self { text: read_if_present(&package.folder.join(DOMJUDGE_SETTINGS))? })
    }

    /// A key may be there more than once.
    pub fn values<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        let assignments = self.lines().filter_map(|line| line.split_once('='));
        assignments.filter(move |(name, _)| name.trim() == key).map(|(_, value)| unquoted(value))
    }

    /// These keys name programs on the contest's server. The package's validator can stand for them.
    pub fn require_own_programs(&self, validator: Option<&PackagedHelper>) -> Result<()> {
        let has_interactor = validator.is_some_and(|validator| validator.role == Role::Interactor);
        for (key, default, is_in_package) in [
            ("special_compare", "compare", validator.is_some()),
            ("special_run", "run", has_interactor),
        ] {
            let special = self.values(key).find(|name| !name.is_empty() && *name != default);
            if let Some(name) = special.filter(|_| !is_in_package) {
                let cause =
                    format!("`{key}` names `{name}`, a program that the package does not have");
                let advice =
                    "To have only the cases, copy them to a folder of their own, and import that";
                return Err(format!("{DOMJUDGE_SETTINGS}: {cause}.\n{advice}").into());
            }
        }
        Ok(())
    }

    pub fn note_unknown_lines(&self, rules: &mut Rules) {
        for line in self.lines() {
            let key = line.split_once('=').map_or("", |(key, _)| key.trim());
            if !KEYS.split_whitespace().any(|known| known == key) {
                let cause = "is not a setting that DOMjudge documents, so it is not applied";
                rules.notes.push(format!("{DOMJUDGE_SETTINGS}: `{line}` {cause}"));
            }
        }
    }

    /// Without comments, headings and empty lines.
    fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.lines().filter_map(|line| line.split([';', '#']).next());
        lines.map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('['))
    }
}
