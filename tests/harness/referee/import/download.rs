//! Downloaded tests, in the layouts that docs/commands.md lists. Every file among
//! the tests is stored, or is counted in a note.

use super::batch::Incoming;
use super::package::{Package, PackageFormat};
use crate::cases::store::CaseName;
use crate::cases::{classify, disagreement, without_txt, CasePart};
use crate::text::{files, normalize, Result};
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

/// A folder or one input, with what each of its files is.
pub struct Download {
    root: PathBuf,
    is_one_file: bool,
    found: Vec<PathBuf>,
    pub package: Option<Package>,
    /// There is at least one.
    pub tests: Vec<PathBuf>,
    other_inputs: Vec<PathBuf>,
    answers: HashMap<PathBuf, Vec<PathBuf>>,
}

pub struct Test<'a> {
    pub input: &'a Path,
    pub answer: Option<&'a Path>,
}

impl Download {
    pub fn list(from: &Path) -> Result<Self> {
        let is_one_file = !from.is_dir();
        let root = if is_one_file { from.parent().unwrap_or(from) } else { from };
        let found = if is_one_file { vec![from.into()] } else { files::walk(from)? };
        let mut inputs = found.clone();
        inputs.retain(|file| is_input(file, root));
        let answers = answers_by_stem(&inputs)?;
        let answer_files: HashSet<&PathBuf> = answers.values().flatten().collect();
        inputs.retain(|input| !answer_files.contains(input));

        let package = Package::find(&inputs, root)?;
        if package.is_none() && found.contains(&root.join("info.toml")) {
            return Err("Library Checker's tests are not made yet: run its generate.py".into());
        }
        let (tests, other_inputs): (Vec<_>, _) =
            inputs.into_iter().partition(|input| match &package {
                Some(package) => package.has_test(input),
                None => !is_in_other_folder(below(input, root)),
            });
        if tests.is_empty() {
            return Err(format!("found no cases: expected {LAYOUTS}").into());
        }
        Ok(Self { root: root.into(), is_one_file, found, package, tests, other_inputs, answers })
    }

    /// `given` names the subfolder for the cases, or the one case.
    pub fn incoming(&self, given: Option<&Path>) -> Result<Vec<Incoming>> {
        let mut incoming = Vec::new();
        for Test { input, answer } in self.cases()? {
            let name = match given {
                Some(given) if self.is_one_file => given.into(),
                _ => given.unwrap_or(Path::new("")).join(self.name_of(input)),
            };
            let answer = answer.map(PathBuf::from);
            let name = CaseName::Given(name);
            incoming.push(Incoming { input: input.into(), answer, name, notes: Vec::new() });
        }
        Ok(incoming)
    }

    pub fn is_whole_package(&self) -> bool {
        self.package.as_ref().is_some_and(|package| package.folder.starts_with(&self.root))
    }

    /// It reads every file, and fails if one cannot be a case.
    pub fn cases(&self) -> Result<Vec<Test<'_>>> {
        let mut cases = Vec::new();
        for input in &self.tests {
            normalize::fingerprint(input)?;
            cases.push(Test { input, answer: agreed_answer(&self.answers_of(input))? });
        }
        Ok(cases)
    }

    fn answers_of(&self, input: &Path) -> Vec<&Path> {
        let all = self.answers.get(&stem_of(input)).into_iter().flatten();
        let mut answers: Vec<&Path> = all.map(PathBuf::as_path).collect();
        // Beside an `.ans`, Kattis's `.out` is only what the statement shows.
        let is_ans = |file: &&Path| file.extension() == Some(OsStr::new("ans"));
        let is_kattis =
            self.package.as_ref().is_some_and(|one| one.format == PackageFormat::Kattis);
        if is_kattis && answers.iter().any(is_ans) {
            answers.retain(is_ans);
        }
        answers
    }

    /// The folder of a package's tests, if all of it is imported.
    fn package_tests(&self) -> Option<PathBuf> {
        let tests = self.package.as_ref()?.tests();
        Some(tests).filter(|tests| tests.starts_with(&self.root))
    }

    fn name_of(&self, input: &Path) -> PathBuf {
        match self.package_tests() {
            Some(tests) if input.starts_with(&tests) => stem_of(below(input, &tests)),
            // Polygon's other testsets lie beside that folder.
            Some(tests) => stem_of(below(input, &tests.with_file_name(""))),
            None => plain_name(below(input, &self.root)),
        }
    }

    pub fn notes_on_what_is_left(&self) -> Vec<String> {
        let inputs = self.tests.iter().chain(&self.other_inputs);
        let mut used: HashSet<&PathBuf> = inputs.collect();
        for input in &self.tests {
            used.extend(self.answers.get(&stem_of(input)).into_iter().flatten());
        }
        let tests = self.package_tests().unwrap_or(self.root.clone());
        let unused =
            self.found.iter().filter(|file| file.starts_with(&tests) && !used.contains(file));
        let (lone_answers, mut unknown): (Vec<PathBuf>, Vec<PathBuf>) =
            unused.cloned().partition(|file| classify(file).is_some());
        // A package's settings are read, not passed over.
        unknown
            .retain(|file| self.package.is_none() || file.extension() != Some(OsStr::new("yaml")));
        let notes = [
            self.note_passed_over("inputs that are not among the tests", &self.other_inputs),
            self.note_passed_over("answers with no input", &lone_answers),
            self.note_passed_over("files that are no part of a case", &unknown),
        ];
        notes.into_iter().flatten().collect()
    }

    fn note_passed_over(&self, what: &str, passed_over: &[PathBuf]) -> Option<String> {
        let example = below(passed_over.first()?, &self.root).display();
        Some(format!("note: {what} were passed over: {}, such as {example}", passed_over.len()))
    }
}

fn is_input(file: &Path, root: &Path) -> bool {
    if let Some((_, role)) = classify(file) {
        return role == CasePart::Input;
    }
    let from_root = below(file, root.parent().unwrap_or(root));
    let is_in_folder_in = from_root.iter().any(|part| part == "in") && without_txt(file) != file;
    // Polygon's have no ending, and may have no answer.
    let is_number = file.file_name().unwrap_or_default().as_bytes().iter().all(u8::is_ascii_digit);
    let folder = file.parent().unwrap_or(file);
    let is_in_testset = folder.ends_with("tests") || folder.with_file_name("problem.xml").is_file();
    let has_answer = files::with_suffix(file, ".a").is_file() || output_named_like(file).is_some();
    is_in_folder_in || is_number && is_in_testset || has_answer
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
fn answers_by_stem(inputs: &[PathBuf]) -> Result<HashMap<PathBuf, Vec<PathBuf>>> {
    let mut answers: HashMap<PathBuf, Vec<PathBuf>> = HashMap::new();
    for input in inputs {
        answers.entry(stem_of(input)).or_default().extend(output_named_like(input));
    }
    let folders: BTreeSet<&Path> = inputs.iter().filter_map(|input| input.parent()).collect();
    for folder in folders {
        for file in files::entries(folder)? {
            let stem = match classify(&file) {
                Some((stem, CasePart::Answer)) => stem,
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

fn agreed_answer<'a>(answers: &[&'a Path]) -> Result<Option<&'a Path>> {
    let Some(first) = answers.first() else { return Ok(None) };
    let fingerprint = normalize::fingerprint(first)?;
    for other in &answers[1..] {
        if normalize::fingerprint(other)? != fingerprint {
            return Err(disagreement(first, other).into());
        }
    }
    Ok(Some(first))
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
