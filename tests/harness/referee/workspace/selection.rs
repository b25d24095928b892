//! What `P` means: an ID, a part of one, a solution's path, or a pattern.

use super::names::{has_part, is_id_without_judge, matches_pattern, suggest};
use super::problem::{self, ids_with_solutions, is_source, is_valid_id, Problem, SOLUTIONS};
use super::templates;
use crate::text::shell::quoted;
use crate::text::{files, Result};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// It names the file that `make new` wrote last.
const STARTED: &str = "target/started";
/// A shared disk's clock may be a little ahead of this machine's.
const CLOCK_TOLERANCE: Duration = Duration::from_secs(60);
const MOST_NAMED: usize = 12;

/// The value of `P`.
pub struct Selection {
    pub typed: String,
    /// The same, as a path from the workspace's root.
    pub path: PathBuf,
    /// The folder of all problems' cases. One that has cases there needs no solution to be found.
    pub cases: PathBuf,
}

impl Selection {
    pub fn is_path(&self) -> bool {
        self.typed.contains('/') || is_source(Path::new(&self.typed))
    }

    pub fn is_pattern(&self) -> bool {
        let has_wildcard = self.typed.contains(['*', '?', '[']);
        has_wildcard && !self.is_path() && !self.cases.join(&self.typed).is_dir()
    }

    /// Those of `ids` that this pattern matches. There is at least one.
    pub fn by_pattern(&self, mut ids: Vec<String>) -> Result<Vec<Problem>> {
        ids.retain(|id| matches_pattern(id, &self.typed));
        if ids.is_empty() {
            return Err(format!("no problem matches P={}", self.typed).into());
        }
        Ok(ids.iter().map(|id| Problem::named(id)).collect())
    }

    /// The problem that it names whole, or else every one that it is a part of.
    pub fn all(&self) -> Result<Vec<Problem>> {
        let found = self.find();
        if found.is_empty() {
            return Err(self.explain_no_match().into());
        }
        Ok(found)
    }

    pub fn one(&self) -> Result<Problem> {
        let mut found = self.all()?;
        if found.len() > 1 {
            return Err(self.ambiguous(&found).into());
        }
        Ok(found.remove(0))
    }

    /// For `make new`, where it may also be a new ID. Then the problem has no solution.
    ///
    /// Almost any short ID is a part of another. So a part means that other problem only if it is
    /// the whole ID without the judge's name.
    pub fn old_or_new(&self, adds_helpers: bool) -> Result<Problem> {
        if let Some(problem) = self.with_solution() {
            return Ok(problem);
        }
        let found = self.by_part();
        let mut meant = found.clone();
        meant.retain(|problem| is_id_without_judge(&problem.id, &self.typed));
        match (&meant[..], &found[..]) {
            ([only], _) => Ok(only.clone()),
            ([_, _, ..], _) => Err(self.ambiguous(&meant).into()),
            ([], [other]) if adds_helpers => {
                let typed = quoted(&self.typed);
                let choices = format!("P={typed} may mean {}, or a new problem", other.id);
                let advice = format!("write P={}, or first: make new P={typed}", other.id);
                Err(format!("{choices}; {advice}").into())
            }
            _ => self.whole_or_new(),
        }
    }

    /// Where no part of an ID counts.
    pub fn whole_or_new(&self) -> Result<Problem> {
        if let Some(problem) = self.with_solution() {
            return Ok(problem);
        }
        if !is_valid_id(&self.typed) {
            let rule = "use a-z, 0-9 and _, and not referee, build, deps, examples or incremental";
            return Err(format!("'{}' cannot be an ID: {rule}", self.typed).into());
        }
        Ok(Problem::named(&self.typed))
    }

    /// A package changes how a problem is judged, so nothing is guessed.
    pub fn for_package(&self) -> Result<Problem> {
        let typed = &self.typed;
        if let Some(problem) = self.with_solution() {
            return Ok(problem);
        }
        if self.is_path() {
            return Err(format!("P={typed} is not a file in bins/").into());
        }
        if !is_valid_id(typed) {
            let rule = "a new ID has only a-z, 0-9 and _";
            return Err(format!("P={typed} is not the whole ID of a problem, and {rule}").into());
        }
        if let Some(id) = ids_with_solutions().iter().find(|id| is_id_without_judge(id, typed)) {
            let advice =
                format!("write P={id} for that problem, or choose another ID for a new one");
            return Err(format!("P={typed} may mean {id}; {advice}").into());
        }
        Ok(Problem::named(typed))
    }

    fn find(&self) -> Vec<Problem> {
        if let Some(problem) = self.with_solution() {
            return vec![problem];
        }
        if !self.is_path() && !self.typed.starts_with('.') && self.cases.join(&self.typed).is_dir()
        {
            return vec![Problem::named(&self.typed)];
        }
        self.by_part()
    }

    /// The problem of which it is the whole ID, or a solution's path.
    fn with_solution(&self) -> Option<Problem> {
        if !self.is_path() {
            return Some(Problem::named(&self.typed)).filter(|problem| !problem.files.is_empty());
        }
        let source = Path::new(SOLUTIONS).join(Path::new(&self.typed).file_name()?);
        let real = source.canonicalize().ok()?;
        let is_source_itself = |path: &Path| path.canonicalize().is_ok_and(|path| path == real);
        let is_meant = !self.typed.contains('/')
            || is_source_itself(&self.path)
            || is_source_itself(Path::new(&self.typed));
        (is_meant && source.is_file() && is_source(&source)).then(|| Problem::of_file(&source))
    }

    fn by_part(&self) -> Vec<Problem> {
        let mut ids = ids_with_solutions();
        ids.retain(|id| has_part(id, &self.typed));
        ids.iter().map(|id| Problem::named(id)).collect()
    }

    fn ambiguous(&self, found: &[Problem]) -> String {
        let ids: Vec<&str> = found.iter().take(MOST_NAMED).map(|one| one.id.as_str()).collect();
        format!("P={} is ambiguous: {}", self.typed, ids.join(" "))
    }

    fn explain_no_match(&self) -> String {
        let typed = &self.typed;
        if typed.contains('/') && self.path.is_file() && is_source(&self.path) {
            let advice = format!("to judge a file from elsewhere, use P=ID FILE={}", quoted(typed));
            return format!("P={typed} is not in bins/; {advice}");
        }
        let named_alike = Problem::named(&problem::id_of(Path::new(typed)));
        named_alike.unknown_language().unwrap_or_else(|| {
            let near = suggest(typed, &ids_with_solutions());
            format!("no problem in bins/ matches P={typed}; {near}")
        })
    }
}

/// What stands in for a missing `P`.
#[derive(Default)]
pub struct LastEdited {
    pub source: Option<PathBuf>,
    /// These were passed over.
    pub dated_in_the_future: Vec<PathBuf>,
}

/// The newest solution that was edited, or that `make new` has just started.
pub fn last_edited() -> LastEdited {
    let started = std::fs::read_to_string(STARTED).unwrap_or_default();
    let mut dated = Vec::new();
    for source in problem::all_solutions().into_iter().filter(|path| is_source(path)) {
        dated.extend(files::modified(&source).map(|date| (date, source)));
    }
    dated.sort();
    let mut found = LastEdited::default();
    for (date, source) in dated.into_iter().rev() {
        if date > SystemTime::now() + CLOCK_TOLERANCE {
            found.dated_in_the_future.push(source);
        } else if source == Path::new(started.trim_end()) || templates::is_edited(&source) {
            found.source = Some(source);
            break;
        }
    }
    found
}

pub fn remember_start(source: &Path) -> Result<()> {
    files::write_whole(Path::new(STARTED), source.to_string_lossy().as_bytes())
}
