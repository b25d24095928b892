//! The variables on make's command line. The Makefile passes them in the environment.

use crate::run::tool;
use crate::settings::language::Language;
use crate::text::Result;
use crate::workspace::problem::CASES;
use crate::workspace::selection::Selection;
use std::collections::HashMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The variables that each command takes.
pub const TAKEN: [(&str, &str); 19] = [
    ("help", ""),
    ("new", "P URL EXT HELPERS OPEN"),
    ("listen", "PORT EXT OPEN"),
    ("add", "P CASE FROM EXT"),
    ("use", "P BLOCKS FORCE"),
    ("test", "P CASE SUBTEST FILE INPUTS JOBS"),
    ("watch", "P CASE INPUTS JOBS"),
    ("run", "P CASE SUBTEST FILE INPUTS"),
    ("debug", "P CASE SUBTEST FILE INPUTS DEBUGGER"),
    ("shrink", "P CASE FILE JOBS SHRINK"),
    ("stress", "P N SEED SIZE NEAR FILE JOBS SHRINK"),
    ("table", "P N JOBS"),
    ("paste", "P FORCE JOBS"),
    ("list", "P INPUTS"),
    ("sync", "P FORCE"),
    ("check", "CASE"),
    ("lint", ""),
    ("bench", "SIZE CASE"),
    ("clean", ""),
];

#[derive(Clone, Default)]
pub struct Variables {
    /// Those of the command line, ours or not. An empty one counts as not given.
    given: HashMap<String, OsString>,
    /// The commands of the command line.
    goals: String,
    /// `bins/`, if the user is in that folder.
    called_from: PathBuf,
}

impl Variables {
    pub fn from_make() -> Self {
        let text = |name: &str| env::var(name).unwrap_or_default();
        let mut variables = Self::for_commands(&text("GIVEN_COMMANDS"));
        variables.called_from = text("CALLED_FROM").into();
        for name in text("GIVEN_VARIABLES").split_whitespace() {
            variables = variables.with(name, env::var_os(name).unwrap_or_default());
        }
        variables
    }

    pub fn for_commands(goals: &str) -> Self {
        Self { goals: goals.into(), ..Self::default() }
    }

    pub fn with(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.given.insert(name.into(), value.as_ref().into());
        self
    }

    pub fn refuse_mistakes(&self) -> Result<()> {
        let mut names: Vec<&String> = self.given.keys().collect();
        names.sort();
        for name in names {
            self.refuse_typo(name)?;
            self.refuse_unused(name)?;
        }
        match self.text("FORCE").as_str() {
            "" | "0" | "1" => Ok(()),
            other => Err(format!("FORCE must be 1, not '{other}'").into()),
        }
    }

    /// Any other variable reaches the programs' environment, as make passes it.
    fn refuse_typo(&self, name: &str) -> Result<()> {
        if name == "RUSTC" || name == "RUSTFLAGS" {
            let cause = "solutions are built by the rustc on PATH, with the judge's flags";
            return Err(format!("{name} is not used: {cause}").into());
        }
        let upper_case = name.to_uppercase();
        let is_for_problem = ["PROBLEM", "PROB", "ID", "BIN"].contains(&upper_case.as_str());
        let typed = if is_for_problem { "P" } else { singular(&upper_case) };
        let mut ours = TAKEN.iter().flat_map(|(_, names)| names.split_whitespace());
        match ours.find(|ours| singular(ours) == typed) {
            Some(meant) if meant != name => {
                let value = self.text(name);
                Err(format!("{name} is not a variable here; did you mean {meant}={value}").into())
            }
            _ => Ok(()),
        }
    }

    fn refuse_unused(&self, name: &str) -> Result<()> {
        let taking = TAKEN.iter().filter(|(_, names)| names.split(' ').any(|taken| taken == name));
        let takers: Vec<&str> = taking.map(|(command, _)| *command).collect();
        let is_used =
            self.goals.is_empty() || self.goals.split(' ').any(|goal| takers.contains(&goal));
        if takers.is_empty() || is_used || !self.has(name) {
            return Ok(());
        }
        Err(format!("make {} takes no {name}; it is for {}", self.goals, takers.join(", ")).into())
    }

    pub fn has(&self, name: &str) -> bool {
        self.as_typed(name).is_some()
    }

    /// Empty if it was not given.
    pub fn text(&self, name: &str) -> String {
        self.as_typed(name).map(|value| value.to_string_lossy().into()).unwrap_or_default()
    }

    /// Between spaces or commas.
    pub fn words(&self, name: &str) -> Vec<String> {
        self.text(name).replace(',', " ").split_whitespace().map(String::from).collect()
    }

    pub fn as_typed(&self, name: &str) -> Option<&Path> {
        self.given.get(name).filter(|value| !value.is_empty()).map(Path::new)
    }

    /// A path that the user typed, as it is seen from the workspace's root.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        let typed = self.as_typed(name)?;
        if let Ok(below_home) = typed.strip_prefix("~") {
            return Some(Path::new(&env::var_os("HOME").unwrap_or_default()).join(below_home));
        }
        if self.called_from != Path::new("") {
            if let Ok(from_root) = typed.strip_prefix("..") {
                return Some(Path::new(".").join(from_root));
            }
        }
        let path = self.called_from.join(typed);
        // A compiler would take it for an option.
        if path.to_string_lossy().starts_with('-') {
            return Some(Path::new(".").join(path));
        }
        Some(path)
    }

    pub fn number(&self, name: &str, allowed: RangeInclusive<u64>) -> Result<Option<u64>> {
        let text = self.text(name);
        if text.is_empty() {
            return Ok(None);
        }
        let number = text.parse().ok().filter(|_| !text.starts_with('+'));
        if number.is_some_and(|number| allowed.contains(&number)) {
            return Ok(number);
        }
        let (least, most) = allowed.into_inner();
        Err(format!("{name} must be a whole number from {least} to {most}, not '{text}'").into())
    }

    pub fn selection(&self) -> Option<Selection> {
        Some(Selection { typed: self.text("P"), path: self.path("P")?, cases: self.cases_root() })
    }

    /// Whether the user named one problem, so that every case gets a line and nothing is passed over.
    pub fn names_one_problem(&self) -> bool {
        self.selection().map_or(self.has("FILE"), |selection| !selection.is_pattern())
    }

    /// The folder of all problems' cases.
    pub fn cases_root(&self) -> PathBuf {
        self.path("INPUTS").unwrap_or(CASES.into())
    }

    pub fn jobs(&self) -> Result<usize> {
        match self.number("JOBS", 1..=1024)? {
            Some(jobs) => Ok(jobs as usize),
            None => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
        }
    }

    pub fn subtest(&self) -> Result<Option<usize>> {
        Ok(self.number("SUBTEST", 1..=1_000_000_000)?.map(|number| number as usize))
    }

    pub fn shrink_time(&self) -> Result<Duration> {
        Ok(Duration::from_secs(self.number("SHRINK", 0..=86_400)?.unwrap_or(10)))
    }

    pub fn is_forced(&self) -> bool {
        self.text("FORCE") == "1"
    }

    /// That of a new file.
    pub fn extension(&self) -> Result<String> {
        let extension = if self.has("EXT") { self.text("EXT") } else { "rs".into() };
        if Language::with_extension(&extension).is_none() {
            let known = Language::all_extensions().join(" ");
            return Err(format!("EXT must be one of {known}, not '{extension}'").into());
        }
        Ok(extension)
    }

    /// OPEN is one program, and not a line of shell.
    pub fn opener(&self) -> Result<Option<PathBuf>> {
        let is_path = self.text("OPEN").contains('/');
        let opener =
            if is_path { self.path("OPEN") } else { self.as_typed("OPEN").map(Into::into) };
        match opener {
            Some(opener) if !tool::is_installed(&opener) => {
                let advice = "it takes one name or path, with no arguments";
                Err(format!("OPEN={} is not a program here; {advice}", opener.display()).into())
            }
            _ => Ok(opener),
        }
    }
}

fn singular(name: &str) -> &str {
    name.strip_suffix('S').unwrap_or(name)
}
