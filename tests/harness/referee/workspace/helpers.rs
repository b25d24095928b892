//! Finding a problem's helpers in `tests/problems/ID`.

use super::problem::{is_source, programs_in, Problem};
use crate::run::platform;
use crate::text::{excerpt, files};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Generator,
    Validator,
    BruteForce,
    Checker,
    Interactor,
}

impl Role {
    pub const ALL: [Self; 5] =
        [Self::Generator, Self::Validator, Self::BruteForce, Self::Checker, Self::Interactor];

    /// Its file's name, without the extension.
    pub fn file_name(self) -> &'static str {
        self.usual_names()[0]
    }

    /// What messages call it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Generator => "generator",
            Self::Validator => "validator",
            Self::BruteForce => "brute force",
            Self::Checker => "checker",
            Self::Interactor => "interactor",
        }
    }

    /// The names that people give such a file. Only the first is used.
    fn usual_names(self) -> &'static [&'static str] {
        match self {
            Self::Generator => &["generate", "generator", "gen"],
            Self::Validator => &["validate", "validator"],
            Self::BruteForce => &["brute", "bruteforce", "brute-force", "brute_force"],
            Self::Checker => &["check", "checker"],
            Self::Interactor => &["interact", "interactor"],
        }
    }
}

/// The helper's file, if there is one. The error is a doubt about which it is.
pub fn find(problem: &Problem, role: Role) -> Result<Option<PathBuf>, String> {
    let is_named_so = |name: &str| before_first_dot(name) == role.file_name();
    match &programs_in(&problem.helpers(), is_named_so)[..] {
        [] => refuse_misnamed(problem, role).map(|()| None),
        [only] => require_runnable(only).map(|()| Some(only.clone())),
        [first, second, ..] => {
            Err(format!("{} and {} have the same job; keep one", first.display(), second.display()))
        }
    }
}

/// One that is in doubt counts, so that `find` gets to say so.
pub fn has(problem: &Problem, role: Role) -> bool {
    find(problem, role) != Ok(None)
}

pub fn has_format(problem: &Problem) -> bool {
    problem.format_file().exists()
}

/// The error says how to make some.
pub fn require_inputs(problem: &Problem) -> Result<(), String> {
    if has_format(problem) || has(problem, Role::Generator) {
        return Ok(());
    }
    let command = format!("make new P={} HELPERS=\"format brute\"", problem.id);
    Err(format!("no generator or format; start one with: {command}"))
}

fn before_first_dot(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

fn require_runnable(path: &Path) -> Result<(), String> {
    let name = path.display();
    if is_source(path) {
        return Ok(());
    }
    if !platform::is_executable(path) {
        return Err(format!(
            "{name} is in a language that is not known here, and is not executable"
        ));
    }
    let beginning = excerpt::first_part(path);
    let first_line = beginning.split('\n').next().unwrap_or("");
    if first_line.starts_with("#!") && first_line.ends_with('\r') {
        let advice = "save it with LF line ends, not CRLF";
        return Err(format!("{name} cannot be started: its first line ends in a CR; {advice}"));
    }
    Ok(())
}

fn refuse_misnamed(problem: &Problem, role: Role) -> Result<(), String> {
    // Only a format's inputs are unsafe without the validator.
    if role == Role::Validator && !has_format(problem) {
        return Ok(());
    }
    let is_meant =
        |name: &str| role.usual_names().contains(&before_first_dot(&name.to_lowercase()));
    for path in programs_in(&problem.helpers(), is_meant) {
        if is_source(&path) || platform::is_executable(&path) {
            let name = files::name(&path);
            let right_name = name.replacen(before_first_dot(&name), role.file_name(), 1);
            let cause = format!("{} is not used under that name", path.display());
            return Err(format!("{cause}; rename it to {right_name}"));
        }
    }
    Ok(())
}
