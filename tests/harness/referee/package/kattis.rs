//! The Problem Package Format, which Kattis, DOMjudge and the ICPC use: its legacy version, and 2025-09.

use super::helpers::Helper;
use super::{assigned, in_seconds, read_if_present, unsupported, Rules};
use crate::cases::package::Package;
use crate::settings::language::Language;
use crate::text::kattis::Flags;
use crate::text::yaml::Yaml;
use crate::text::{files, Result};
use std::path::{Path, PathBuf};

/// The words of `type` and `validation` that can be judged here.
const KINDS: [&str; 6] = ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
/// The files at which a program of several sources starts.
const ENTRY_POINTS: [&str; 4] = ["__main__.py", "main.py", "Main.java", "main.rs"];
const UNSUPPORTED_FOLDERS: [(&str, &str); 2] = [
    ("include", "code that is added to every solution"),
    ("static_validator", "a validator of the source code"),
];

/// A YAML file, which need not exist.
struct SettingsFile {
    path: PathBuf,
    text: String,
}

impl SettingsFile {
    fn read(path: PathBuf) -> Result<Self> {
        Ok(Self { text: read_if_present(&path)?, path })
    }

    /// The value under these nested keys, if there is one.
    fn value(&self, keys: &[&str]) -> Result<Option<Yaml>> {
        let mut value = Yaml::parse(&self.text);
        for key in keys {
            value = value.get(key).map_err(|cause| format!("{}: {cause}", self.path.display()))?;
        }
        Ok(Some(value).filter(|value| !value.is_empty()))
    }

    fn words(&self, keys: &[&str]) -> Result<Option<Vec<String>>> {
        let Some(value) = self.value(keys)? else { return Ok(None) };
        let words = value.words();
        if words.iter().any(|word| word.is_empty() || word.contains(char::is_whitespace)) {
            return unsupported(&self.path, "an item that is empty or holds a space");
        }
        Ok(Some(words.into_iter().map(String::from).collect()))
    }
}

/// `tests` are the inputs that will be stored.
pub fn read(package: &Package, tests: &[PathBuf]) -> Result<Rules> {
    let problem = SettingsFile::read(package.settings())?;
    for (name, what) in UNSUPPORTED_FOLDERS {
        let folder = package.folder.join(name);
        if folder.is_dir() && !files::walk(&folder)?.is_empty() {
            return unsupported(&folder, what);
        }
    }
    let mut rules = Rules { judge: Some("kattis"), ..Rules::default() };
    read_limits(package, &problem, &mut rules)?;
    let mut arguments = problem.words(&["validator_flags"])?.unwrap_or_default();
    arguments.extend(shared_arguments(package, tests)?);
    if let Some(validator) = read_validator(package, &problem)? {
        rules.helpers.push(validator);
        rules.settings.push(("protocol", "kattis".into()));
    } else {
        Flags::parse(&arguments)?;
        rules.settings.push(("compare", "kattis".into()));
    }
    rules.settings.push(("arguments", arguments.join(" ")));
    Ok(rules)
}

fn read_limits(package: &Package, problem: &SettingsFile, rules: &mut Rules) -> Result<()> {
    // The legacy version has no key for the time, so its tools keep that in files of their own.
    let domjudge = read_if_present(&package.folder.join("domjudge-problem.ini"))?;
    let times = [
        problem.words(&["limits", "time_limit"])?.unwrap_or_default().join(" "),
        read_if_present(&package.folder.join(".timelimit"))?.trim().into(),
        assigned(&domjudge, "timelimit").unwrap_or("").into(),
    ];
    if let Some(seconds) = times.iter().find(|seconds| !seconds.is_empty()) {
        rules.settings.push(("time", in_seconds(seconds)));
    }
    if let Some(megabytes) = problem.words(&["limits", "memory"])? {
        rules.settings.push(("memory", format!("{} MB", megabytes.join(" "))));
    }
    for name in ["output", "code"] {
        if problem.value(&["limits", name])?.is_some() {
            rules
                .notes
                .push(format!("the package's limit on the size of the {name} is not checked"));
        }
    }
    Ok(())
}

/// The validator's arguments, which a header can give only if all tests have the same.
fn shared_arguments(package: &Package, tests: &[PathBuf]) -> Result<Vec<String>> {
    let shared = arguments_of(package, &tests[0])?;
    for test in &tests[1..] {
        let own = arguments_of(package, test)?;
        if own != shared {
            let first = tests[0].strip_prefix(&package.folder)?.display();
            let flags = format!("`{}` here, and `{}` for {first}", own.join(" "), shared.join(" "));
            return unsupported(test, &format!("a set of validator flags for each test ({flags})"));
        }
    }
    Ok(shared)
}

fn arguments_of(package: &Package, test: &Path) -> Result<Vec<String>> {
    if test.with_extension("files").exists() {
        return unsupported(&test.with_extension("files"), "a folder of files for the solution");
    }
    let mut paths = vec![test.with_extension("yaml")];
    for group in test.ancestors().skip(1).take_while(|group| *group != package.folder) {
        paths.extend(["test_group.yaml", "testdata.yaml"].map(|name| group.join(name)));
    }
    // From the widest group to the test itself, so that the nearest file has the last word.
    let mut arguments = Vec::new();
    for path in paths.into_iter().rev() {
        let file = SettingsFile::read(path)?;
        if file.words(&["args"])?.is_some_and(|words| !words.is_empty()) {
            return unsupported(&file.path, "`args`, a command line for the solution,");
        }
        for key in ["output_validator_flags", "output_validator_args"] {
            arguments = file.words(&[key])?.unwrap_or(arguments);
        }
    }
    Ok(arguments)
}

/// There is none where the default validator judges.
fn read_validator(package: &Package, problem: &SettingsFile) -> Result<Option<Helper>> {
    let mut kinds = problem.words(&["type"])?.unwrap_or_default();
    kinds.extend(problem.words(&["validation"])?.unwrap_or_default());
    if let Some(kind) = kinds.iter().find(|kind| !KINDS.contains(&kind.as_str())) {
        return unsupported(&problem.path, &format!("a problem of the type `{kind}`"));
    }
    let is = |wanted: &str| kinds.iter().any(|kind| kind == wanted);
    let Some(folder) = validators_folder(package)?.filter(|_| !is("default")) else {
        if is("custom") || is("interactive") {
            let cause = "it needs an output validator, which the package does not have";
            return Err(format!("{}: {cause}", problem.path.display()).into());
        }
        return Ok(None);
    };
    let all_files = files::walk(&folder)?;
    let role = if is("interactive") { "interact" } else { "check" };
    let mut validator = Helper::new(role, entry_point(&folder, &all_files)?)?;
    for file in &all_files {
        refuse_constants(problem, file)?;
        validator.add_needed(file, &folder)?;
    }
    Ok(Some(validator))
}

/// The folder that holds the validator's own files.
fn validators_folder(package: &Package) -> Result<Option<PathBuf>> {
    for name in ["output_validator", "output_validators"] {
        let folder = package.folder.join(name);
        if !folder.is_dir() {
            continue;
        }
        match &files::entries(&folder)?[..] {
            [] => {}
            [only] if only.is_dir() => return Ok(Some(only.clone())),
            _ => return Ok(Some(folder)),
        }
    }
    Ok(None)
}

fn entry_point<'a>(folder: &Path, all_files: &'a [PathBuf]) -> Result<&'a Path> {
    if folder.join("build").is_file() || folder.join("run").is_file() {
        return unsupported(folder, "a validator with a `build` or a `run` script");
    }
    let sources: Vec<&PathBuf> =
        all_files.iter().filter(|file| Language::of(file).is_ok()).collect();
    let is_entry = |file: &&&PathBuf| ENTRY_POINTS.iter().any(|name| ***file == folder.join(name));
    match (&sources[..], sources.iter().find(is_entry)) {
        (_, Some(entry)) => Ok(entry),
        ([only], _) if only.parent() == Some(folder) => Ok(only),
        ([], _) => unsupported(folder, "a validator that is not in Rust, C++, Java or Python"),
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
