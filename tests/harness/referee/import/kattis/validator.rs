//! Finds a package's own output validator, which is its checker or its interactor.

use super::settings_file::SettingsFile;
use crate::import::helpers::PackagedHelper;
use crate::import::package::Package;
use crate::import::reading::{read_if_present, unsupported};
use crate::settings::language::Language;
use crate::text::{files, Result};
use crate::workspace::helpers::Role;
use std::path::{Path, PathBuf};

/// The words of `type` and `validation` that can be judged here.
const KINDS: [&str; 6] = ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
const LEGACY_FOLDER: &str = "output_validators";
/// The files at which a program of several sources starts.
const ENTRY_POINTS: [&str; 4] = ["__main__.py", "main.py", "Main.java", "main.rs"];

/// There is none where the default validator judges.
pub fn find(
    package: &Package,
    problem: &SettingsFile,
    notes: &mut Vec<String>,
) -> Result<Option<PackagedHelper>> {
    let mut kinds = problem.words(&["type"])?.unwrap_or_default();
    kinds.extend(problem.words(&["validation"])?.unwrap_or_default());
    if let Some(kind) = kinds.iter().find(|kind| !KINDS.contains(&kind.as_str())) {
        return unsupported(&problem.path, &format!("a problem of the type `{kind}`"));
    }
    let is = |wanted: &str| kinds.iter().any(|kind| kind == wanted);
    let Some(folder) = validators_folder(package)? else {
        if is("custom") || is("interactive") {
            let cause = "it needs an output validator, which the package does not have";
            return Err(format!("{}: {cause}", problem.path.display()).into());
        }
        return Ok(None);
    };
    if is("default") {
        notes.push(
            "problem.yaml has `validation: default`, so the package's validator is not used".into(),
        );
        return Ok(None);
    }
    if !is("custom") && !is("interactive") && problem.path.is_file() {
        check_version(package, problem, &folder, notes)?;
    }
    let all_files = files::walk(&folder)?;
    let role = if is("interactive") { Role::Interactor } else { Role::Checker };
    let mut validator = PackagedHelper::new(role, &entry_point(&folder, &all_files)?)?;
    for file in &all_files {
        refuse_constants(problem, file)?;
        validator.add_needed(file, &folder)?;
    }
    Ok(Some(validator))
}

/// The legacy version uses a validator only if problem.yaml asks for it, and later ones always do.
fn check_version(
    package: &Package,
    problem: &SettingsFile,
    folder: &Path,
    notes: &mut Vec<String>,
) -> Result<()> {
    let version = problem.words(&["problem_format_version"])?.unwrap_or_default().concat();
    let has_legacy_folder = folder.starts_with(package.folder.join(LEGACY_FOLDER));
    if version.starts_with("legacy") || version.is_empty() && has_legacy_folder {
        let cause = "the package has an output validator, but this file does not ask for it";
        let advice = "Add `validation: custom` to use it, or `validation: default` to leave it out";
        return Err(format!("{}: {cause}.\n{advice}", problem.path.display()).into());
    }
    if version.is_empty() || has_legacy_folder {
        let doubt = "its folder has the name from another version of the format";
        notes.push(format!("the package's validator is used, though {doubt}"));
    }
    Ok(())
}

/// The folder that holds the validator's own files.
fn validators_folder(package: &Package) -> Result<Option<PathBuf>> {
    let mut found = Vec::new();
    for name in ["output_validator", LEGACY_FOLDER] {
        let folder = package.folder.join(name);
        if !folder.is_dir() {
            continue;
        }
        match &files::entries(&folder)?[..] {
            [] => {}
            [only] if only.is_dir() => found.push(only.clone()),
            _ => found.push(folder),
        }
    }
    if let [first, second] = &found[..] {
        // Some packages link one name to the other, to serve the tools of both versions.
        if !have_same_files(first, second)? {
            let both = format!("{} and {}", first.display(), second.display());
            return Err(format!("{both} are different validators; remove the wrong one").into());
        }
    }
    Ok(found.into_iter().next())
}

fn have_same_files(first: &Path, second: &Path) -> Result<bool> {
    let own = files::walk(first)?;
    let others = files::walk(second)?;
    let is_same =
        |(one, other): (&PathBuf, &PathBuf)| files::are_equal(one, other).unwrap_or(false);
    Ok(own.len() == others.len() && own.iter().zip(&others).all(is_same))
}

fn entry_point(folder: &Path, all_files: &[PathBuf]) -> Result<PathBuf> {
    if folder.join("build").is_file() || folder.join("run").is_file() {
        return unsupported(folder, "a validator with a `build` or a `run` script");
    }
    if let Some(entry) = ENTRY_POINTS.iter().map(|name| folder.join(name)).find(|at| at.is_file()) {
        return Ok(entry);
    }
    let sources: Vec<&PathBuf> =
        all_files.iter().filter(|file| Language::of(file).is_ok()).collect();
    match sources[..] {
        [only] if only.parent() == Some(folder) => Ok(only.clone()),
        [] => unsupported(folder, "a validator that is not in Rust, C++, Java or Python"),
        _ => {
            unsupported(folder, "more than one validator, or one that is built from several files,")
        }
    }
}

/// The format puts a constant's value in place of each `{{name}}`.
fn refuse_constants(problem: &SettingsFile, file: &Path) -> Result<()> {
    if problem.value(&["constants"])?.is_none() {
        return Ok(());
    }
    for after_braces in read_if_present(file)?.split("{{").skip(1) {
        let name = after_braces.split(['.', '}']).next().unwrap_or("");
        if problem.value(&["constants", name])?.is_some() {
            return unsupported(file, &format!("the constant `{name}` in a validator"));
        }
    }
    Ok(())
}
