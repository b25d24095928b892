//! `referee import`: downloaded tests, in the layouts that docs/commands.md lists. Every file among
//! the tests is stored, or is counted in a note.

use super::store::{Name, Store};
use super::{classify, disagreement, without_txt, Role};
use crate::text::{excerpt, files, normalize, Result};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

const LAYOUTS: &str = "NAME.in with NAME.out or NAME.ans, in/ with out/, \
    input.txt with output.txt, or 01 with 01.a";
/// Folders that hold inputs which are not tests, beside those whose name starts with `invalid_`.
const OTHER_FOLDERS: [&str; 5] =
    ["valid_output", "generators", "statement", "statements", "statement-sections"];
const SPELLINGS: [(&str, &str); 3] =
    [("input", "output"), ("Input", "Output"), ("INPUT", "OUTPUT")];

/// `from` is a folder or one input. `given` names the subfolder for the cases, or the one case.
/// The folder of a package is left in `SCRATCH/package`.
pub fn run(folder: &Path, scratch: &Path, from: &Path, given: Option<&Path>) -> Result<()> {
    let is_one_file = !from.is_dir();
    let root = if is_one_file { from.parent().unwrap_or(from) } else { from };
    let found = if is_one_file { vec![from.into()] } else { files::walk(from)? };
    let mut inputs: Vec<&Path> = found.iter().map(PathBuf::as_path).collect();
    inputs.retain(|file| is_input(file, root));
    let answers = answers_by_stem(&inputs)?;
    let answer_files: HashSet<&Path> = answers.values().flatten().map(PathBuf::as_path).collect();
    inputs.retain(|input| !answer_files.contains(input));
    let package_tests = if is_one_file { None } else { find_package_tests(&inputs, root)? };
    let (tests, others): (Vec<&Path>, Vec<&Path>) =
        inputs.iter().partition(|input| match package_tests {
            Some(tests) => package_tests_of(input, root) == Some(tests),
            None => !is_in_other_folder(below(input, root)),
        });
    if tests.is_empty() {
        return Err(format!("found no cases: expected {LAYOUTS}").into());
    }

    // Nothing is stored until all is known to be readable.
    let mut used: HashSet<&Path> = inputs.iter().copied().collect();
    let mut cases = Vec::new();
    for input in tests {
        let its_answers = answers.get(&stem_of(input)).map_or(&[][..], Vec::as_slice);
        used.extend(its_answers.iter().map(PathBuf::as_path));
        normalize::fingerprint(input)?;
        cases.push((input, agreed_answer(its_answers)?));
    }
    let mut store = Store::open(folder, scratch)?;
    for (input, answer) in cases {
        let name = match (given, package_tests) {
            (Some(given), _) if is_one_file => given.into(),
            (_, Some(tests)) => given.unwrap_or(Path::new("")).join(stem_of(below(input, tests))),
            (_, None) => given.unwrap_or(Path::new("")).join(plain_name(below(input, root))),
        };
        store.add_aloud(input, answer, Name::Given(&name))?;
    }

    note_passed_over("inputs that are not among the tests", &others, root);
    let unused = found.iter().map(PathBuf::as_path).filter(|file| !used.contains(file));
    let unused = unused.filter(|file| file.starts_with(package_tests.unwrap_or(root)));
    let (lone_answers, unknown): (Vec<&Path>, Vec<&Path>) =
        unused.partition(|file| classify(file).is_some());
    note_passed_over("answers with no input", &lone_answers, root);
    note_passed_over("files that are no part of a case", &unknown, root);
    let package = package_tests.and_then(Path::parent).unwrap_or(Path::new(""));
    files::write(&scratch.join("package"), package.as_os_str().as_bytes())
}

/// A test in some judge's own layout, which only an import turns into a case.
pub fn is_foreign_input(file: &Path, root: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_numbered_text = name.starts_with("input") && name.ends_with(".txt");
    classify(file).is_none() && (is_numbered_text || is_input(file, root))
}

fn is_input(file: &Path, root: &Path) -> bool {
    if let Some((_, role)) = classify(file) {
        return role == Role::Input;
    }
    let from_root = below(file, root.parent().unwrap_or(root));
    let is_in_folder_in = from_root.iter().any(|part| part == "in") && without_txt(file) != file;
    // Polygon's have no ending, and may have no answer.
    let is_number = file.file_name().unwrap_or_default().as_bytes().iter().all(u8::is_ascii_digit);
    let is_in_folder_tests = file.parent().is_some_and(|folder| folder.ends_with("tests"));
    let has_answer = files::with_ending(file, ".a").is_file() || output_named_like(file).is_some();
    is_in_folder_in || is_number && is_in_folder_tests || has_answer
}

/// The `sample_output.txt` beside a `sample_input.txt`, if there is one.
fn output_named_like(input: &Path) -> Option<PathBuf> {
    let name = input.file_name()?.to_str()?;
    if without_txt(input) == input {
        return None;
    }
    let (word, counterpart) = SPELLINGS.iter().find(|(word, _)| name.contains(word))?;
    Some(input.with_file_name(name.replace(word, counterpart))).filter(|output| output.is_file())
}

fn stem_of(file: &Path) -> PathBuf {
    classify(file).map_or_else(|| without_txt(file), |(stem, _)| stem)
}

fn below<'a>(file: &'a Path, folder: &Path) -> &'a Path {
    file.strip_prefix(folder).unwrap_or(file)
}

/// An answer lies beside its input, or in the same place under `out/` as that has under `in/`.
fn answers_by_stem(inputs: &[&Path]) -> Result<HashMap<PathBuf, Vec<PathBuf>>> {
    let mut answers: HashMap<PathBuf, Vec<PathBuf>> = HashMap::new();
    for input in inputs {
        answers.entry(stem_of(input)).or_default().extend(output_named_like(input));
    }
    let folders: BTreeSet<&Path> = inputs.iter().filter_map(|input| input.parent()).collect();
    for folder in folders {
        for file in files::entries(folder)? {
            let stem = match classify(&file) {
                Some((stem, Role::Answer)) => stem,
                _ if file.extension() == Some(OsStr::new("a")) => stem_of(&file.with_extension("")),
                _ => continue,
            };
            answers.entry(stem).or_default().push(file);
        }
        let Some(folder_in) = folder.ancestors().find(|above| above.ends_with("in")) else {
            continue;
        };
        let folder_out = folder_in.with_file_name("out").join(below(folder, folder_in));
        if folder_out.is_dir() {
            for file in files::entries(&folder_out)?.into_iter().filter(|file| !file.is_dir()) {
                let stem = folder.join(stem_of(below(&file, &folder_out)));
                answers.entry(stem).or_default().push(file);
            }
        }
    }
    Ok(answers)
}

fn agreed_answer(answers: &[PathBuf]) -> Result<Option<&Path>> {
    let Some(first) = answers.first() else { return Ok(None) };
    let fingerprint = normalize::fingerprint(first)?;
    for other in &answers[1..] {
        if normalize::fingerprint(other)? != fingerprint {
            return Err(disagreement(first, other).into());
        }
    }
    Ok(Some(first))
}

/// The folder of a package's tests, if the inputs are from one.
fn find_package_tests<'a>(inputs: &[&'a Path], root: &Path) -> Result<Option<&'a Path>> {
    let folders: BTreeSet<&Path> =
        inputs.iter().filter_map(|input| package_tests_of(input, root)).collect();
    let names: Vec<_> =
        folders.iter().filter_map(|tests| tests.parent()?.file_name()?.to_str()).collect();
    if let [first, second, ..] = names[..] {
        let advice = "give FROM the folder of one";
        return Err(format!("{first} and {second} are different problems; {advice}").into());
    }
    Ok(folders.first().copied())
}

/// Kattis's `data/`, Polygon's `tests/` or Library Checker's `in/`, if this input is a test there.
fn package_tests_of<'a>(input: &'a Path, root: &Path) -> Option<&'a Path> {
    input.ancestors().take_while(|folder| folder.starts_with(root)).find(|folder| {
        let group = below(input, folder);
        match folder.file_name().and_then(OsStr::to_str) {
            Some("data") => group.starts_with("sample") || group.starts_with("secret"),
            Some("tests") => folder.with_file_name("problem.xml").is_file(),
            Some("in") => folder.with_file_name("info.toml").is_file(),
            _ => false,
        }
    })
}

fn is_in_other_folder(file: &Path) -> bool {
    let folder = file.parent().unwrap_or(file).to_string_lossy();
    let is_other = |name: &str| OTHER_FOLDERS.contains(&name) || name.starts_with("invalid_");
    folder.split('/').any(is_other) || format!("/{folder}/").contains("/files/tests/")
}

/// An input's path without the layout's own folders and its ending.
fn plain_name(input: &Path) -> PathBuf {
    let mut name = PathBuf::new();
    for folder in input.parent().unwrap_or(input) {
        match folder.to_str() {
            Some("data" | "tests" | "test") => name.clear(),
            Some("in") => {}
            _ => name.push(folder),
        }
    }
    name.join(stem_of(input).file_name().unwrap_or_default())
}

fn note_passed_over(what: &str, passed_over: &[&Path], root: &Path) {
    if let Some(first) = passed_over.first() {
        let example = excerpt::escape(below(first, root).as_os_str().as_bytes());
        eprintln!("note: {what} were passed over: {}, such as {example}", passed_over.len());
    }
}
