//! What shows editors and clippy every Rust file.
//!
//! `Cargo.toml` has the shipped solutions. All the rest is listed in files that Git ignores, so that
//! the user's work changes no file that `git pull` may.

use super::helpers::Role;
use super::problem::{self, id_of, is_valid_id, programs_in, HELPERS};
use crate::settings::describe::Source;
use crate::source::blocks::library;
use crate::text::{files, normalize, Result};
use std::path::{Path, PathBuf};

const MANIFEST: &str = "Cargo.toml";
const BEGIN: &str = "# BEGIN list";
const END: &str = "# END list";
const LIST: &str = "tests/project/cargo/list/Cargo.toml";
const LIST_HEAD: &str = "tests/project/cargo/list_head.toml";
const FROM_LIST_TO_ROOT: &str = "../../../../";
/// rust-analyzer follows a #[path] only below the folders of a list's targets, so one is at the top.
const BLOCK_INDEX: &str = ".blocks.rs";
/// The folders in `tests/project` whose files are programs of their own.
const PROJECTS_PROGRAMS: [&str; 7] = [
    "blocks/solutions",
    "blocks/checkers",
    "blocks/contests",
    "bench",
    "bench/baselines",
    "bench/shapes",
    "bench/everyday",
];

pub struct EditorLists {
    manifest: String,
    shipped: Vec<PathBuf>,
    own: Vec<PathBuf>,
}

impl EditorLists {
    pub fn read() -> Result<Self> {
        let manifest = normalize::read(Path::new(MANIFEST))?;
        let mut solutions = problem::rust_solutions();
        solutions.retain(|path| is_valid_id(&id_of(path)) && is_program(path));
        let is_shipped =
            |path: &PathBuf| manifest.contains(&format!("\npath = \"{}\"\n", path.display()));
        let (shipped, own) = solutions.into_iter().partition(is_shipped);
        Ok(Self { manifest, shipped, own })
    }

    pub fn refresh_all() -> Result<()> {
        let lists = Self::read()?;
        refresh(MANIFEST, &lists.wanted_manifest()?)?;
        lists.refresh_ignored_files()
    }

    pub fn is_manifest_current(&self) -> Result<bool> {
        Ok(self.wanted_manifest()? == self.manifest)
    }

    pub fn refresh_ignored_files(&self) -> Result<()> {
        refresh(BLOCK_INDEX, &wanted_index())?;
        refresh(LIST, &self.wanted_list()?)
    }

    /// Without the shipped solutions that are gone.
    fn wanted_manifest(&self) -> Result<String> {
        let lines: Vec<&str> = self.manifest.split_inclusive('\n').collect();
        let is_marker = |at: &usize| lines[*at].starts_with(BEGIN) || lines[*at].starts_with(END);
        let markers: Vec<usize> = (0..lines.len()).filter(is_marker).collect();
        let (begin, end) = match markers[..] {
            [begin, end] if lines[begin].starts_with(BEGIN) && lines[end].starts_with(END) => {
                (begin, end)
            }
            _ => return Err(format!("{MANIFEST} needs the lines '{BEGIN}' and '{END}'").into()),
        };
        let mut text = lines[..=begin].concat();
        for path in &self.shipped {
            text += &target("bin", &id_of(path), "", path);
        }
        Ok(text + &lines[end..].concat())
    }

    fn wanted_list(&self) -> Result<String> {
        let mut text = normalize::read(Path::new(LIST_HEAD))? + "\n";
        for path in &self.own {
            text += &target("bin", &id_of(path), FROM_LIST_TO_ROOT, path);
        }
        for id in problem::ids_with_folders(Path::new(HELPERS)) {
            for role in Role::ALL.map(Role::file_name) {
                let path = Path::new(HELPERS).join(&id).join(role).with_extension("rs");
                if is_valid_id(&id) && path.is_file() && is_program(&path) {
                    text += &target("bin", &format!("{id}-{role}"), FROM_LIST_TO_ROOT, &path);
                }
            }
        }
        for folder in PROJECTS_PROGRAMS.map(|folder| Path::new("tests/project").join(folder)) {
            for path in
                programs_in(&folder, |name| name.strip_suffix(".rs").is_some_and(is_valid_id))
            {
                let name = format!("{}-{}", files::name(&folder), id_of(&path));
                text += &target("example", &name, FROM_LIST_TO_ROOT, &path);
            }
        }
        Ok(text)
    }
}

/// A function has no `main`, so Cargo could not build it.
fn is_program(path: &Path) -> bool {
    !Source::read(path).is_ok_and(|source| source.convention().is_some())
}

fn target(kind: &str, name: &str, root: &str, path: &Path) -> String {
    format!("[[{kind}]]\nname = \"{name}\"\npath = \"{root}{}\"\n\n", path.display())
}

fn wanted_index() -> String {
    let mut text = String::from("//! Every block, so that editors and clippy see it. ");
    text += "Written by `make sync`.\n\n#![allow(dead_code, unused_imports, unused_macros)]\n";
    for name in library::block_names() {
        text += &format!("\n#[path = \"{}\"]\nmod {name};\n", library::path_of(&name).display());
    }
    text
}

/// A file that differs only in its line ends stays as it is.
fn refresh(path: &str, wanted: &str) -> Result<()> {
    let path = Path::new(path);
    if normalize::read(path).is_ok_and(|text| text == wanted) {
        return Ok(());
    }
    files::write_whole(path, wanted.as_bytes())
}
