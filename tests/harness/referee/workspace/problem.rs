//! Which files are solutions, and where the rest of a problem is.

use super::templates;
use crate::settings::language::Language;
use crate::text::files;
use std::path::{Path, PathBuf};

pub const SOLUTIONS: &str = "bins";
pub const CASES: &str = "inputs";
pub const HELPERS: &str = "tests/problems";
/// Cargo and the harness have taken these.
const TAKEN_IDS: [&str; 5] = ["referee", "build", "deps", "examples", "incremental"];
/// Backups, headers, notes and cases.
const NO_PROGRAM_EXTENSIONS: [&str; 12] =
    ["bak", "orig", "swp", "tmp", "old", "h", "hpp", "md", "txt", "in", "out", "ans"];

#[derive(Clone)]
pub struct Problem {
    pub id: String,
    /// All its solutions, which share their headers, in the order that `make run` prefers.
    pub files: Vec<PathBuf>,
    /// The solutions that a command is to work on.
    pub sources: Vec<PathBuf>,
}

impl Problem {
    /// It may have no solution. A template that nobody edited gives way to another file.
    pub fn named(id: &str) -> Self {
        let files = solutions_of(id);
        let mut sources = files.clone();
        if files.len() > 1 {
            sources.retain(|source| templates::is_edited(source));
        }
        if sources.is_empty() {
            sources = files.clone();
        }
        Self { id: id.into(), files, sources }
    }

    /// With only this solution to work on.
    pub fn of_file(source: &Path) -> Self {
        let id = id_of(source);
        Self { files: solutions_of(&id), sources: vec![source.into()], id }
    }

    pub fn cases(&self) -> PathBuf {
        Path::new(CASES).join(&self.id)
    }

    pub fn helpers(&self) -> PathBuf {
        Path::new(HELPERS).join(&self.id)
    }

    pub fn format_file(&self) -> PathBuf {
        self.helpers().join("format.txt")
    }

    /// Says so if it has a file in a language that the harness lacks.
    pub fn unknown_language(&self) -> Option<String> {
        let start = format!("{}.", self.id);
        let named_alike = programs_in(Path::new(SOLUTIONS), |name| name.starts_with(&start));
        let cause = named_alike.iter().find_map(|path| Language::of(path).err())?;
        let known = Language::all_extensions().join(" ");

        Some(format!("{cause}; the file extensions are: {known}"))
    }

    /// `cases` is the folder of all problems' cases.
    pub fn explain_no_solution(&self, cases: &Path) -> String {
        self.unknown_language().unwrap_or_else(|| {
            let folder = cases.join(&self.id);
            let missing = solution(&self.id, "rs");
            format!("{} has no solution: {} is missing", folder.display(), missing.display())
        })
    }
}

pub fn solution(id: &str, extension: &str) -> PathBuf {
    PathBuf::from(format!("{SOLUTIONS}/{id}.{extension}"))
}

fn solutions_of(id: &str) -> Vec<PathBuf> {
    let paths = Language::all_extensions().into_iter().map(|extension| solution(id, extension));
    paths.filter(|path| path.is_file()).collect()
}

pub fn id_of(source: &Path) -> String {
    source.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Whether a new problem may have this ID.
pub fn is_valid_id(id: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
    (1..=100).contains(&id.len()) && id.bytes().all(is_allowed) && !TAKEN_IDS.contains(&id)
}

pub fn is_source(path: &Path) -> bool {
    Language::with_extension(files::extension(path)).is_some()
}

/// What an editor or Windows leaves beside a file.
pub fn is_leftover(name: &str) -> bool {
    let is_autosave = name.starts_with('#') && name.ends_with('#');
    name.starts_with('.') || is_autosave || name.ends_with('~') || name.ends_with("Zone.Identifier")
}

/// The files of a folder that may be programs, in any language, among those with a `wanted` name.
pub fn programs_in(folder: &Path, wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let mut programs = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if !wanted(&name) || is_leftover(&name) {
            continue;
        }
        let path = entry.path();
        if path.is_file() && !NO_PROGRAM_EXTENSIONS.contains(&files::extension(&path)) {
            programs.push(path);
        }
    }
    programs.sort();
    programs
}

/// Every problem's solutions, those in unknown languages too.
pub fn all_solutions() -> Vec<PathBuf> {
    programs_in(Path::new(SOLUTIONS), |name| name.contains('.'))
}

pub fn rust_solutions() -> Vec<PathBuf> {
    programs_in(Path::new(SOLUTIONS), |name| name.ends_with(".rs"))
}

pub fn ids_with_solutions() -> Vec<String> {
    in_order(all_solutions().iter().map(|path| id_of(path)).collect())
}

/// The names of a folder's subfolders.
pub fn ids_with_folders(root: &Path) -> Vec<String> {
    let entries = files::entries(root).unwrap_or_default();
    entries.iter().filter(|path| path.is_dir()).map(|path| files::name(path)).collect()
}

/// Each once, with `a_2` before `a_10`.
pub fn in_order(mut ids: Vec<String>) -> Vec<String> {
    ids.sort_by_cached_key(|id| files::natural_order(Path::new(id)));
    ids.dedup();
    ids
}
