//! An empty workspace for one test.
//!
//! The working folder belongs to the whole process, so these tests take turns in one folder.
//! `SIZE=max` cannot be tested here: it starts this program again, as a second referee.

use super::streams::{Capture, Input};
use crate::commands::shared::Status;
use crate::commands::{self, variables::Variables};
use crate::import::earlier;
use crate::report::lines::Report;
use crate::report::printer::Printer;
use std::collections::BTreeMap;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::{env, fs, str};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }\n";
/// The harness stays, since other tests read it meanwhile. The cache checks what it has.
const KEPT: [&str; 4] = ["./tests", "./tests/harness", "./target", "./target/build"];

pub struct Workspace {
    input: Input,
    _alone: MutexGuard<'static, ()>,
}

/// What a command printed, on both streams and in order. Times and sizes are masked.
pub struct Printed {
    pub has_succeeded: bool,
    pub text: String,
    /// The same, with `2> ` before each line that went to standard error.
    pub marked: String,
}

impl Workspace {
    pub fn new() -> Self {
        static IN_USE: Mutex<()> = Mutex::new(());
        let alone = IN_USE.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let folder = Path::new(ROOT).join("target/check/workspace");
        fs::create_dir_all(folder.join("tests")).unwrap();
        _ = fs::remove_file(folder.join("tests/harness.new"));
        symlink(Path::new(ROOT).join("tests/harness"), folder.join("tests/harness.new")).unwrap();
        fs::rename(folder.join("tests/harness.new"), folder.join("tests/harness")).unwrap();
        env::set_current_dir(folder).unwrap();
        [".", "./tests", "./target"].into_iter().for_each(empty);

        let workspace = Self { input: Input::take_over(), _alone: alone };
        workspace.pipe("");
        for file in ["Cargo.toml", "tests/project/cargo/list_head.toml", "bins/blocks/io.rs"] {
            workspace.write(file, fs::read(Path::new(ROOT).join(file)).unwrap());
        }
        workspace
    }

    /// It has the problem `a`, whose solution prints its input.
    pub fn with_echo() -> Self {
        let workspace = Self::new();
        workspace.write("bins/a.rs", ECHO);
        workspace
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(Path::new(path).parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(path).unwrap()
    }

    pub fn script(&self, path: &str, body: &str) {
        self.write(path, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// `label` is a problem's ID, a slash and the case's name.
    pub fn case(&self, label: &str, input: &str, answer: &str) {
        self.write(&format!("inputs/{label}.in"), input);
        self.write(&format!("inputs/{label}.out"), answer);
    }

    /// What the next command finds on its standard input.
    pub fn pipe(&self, content: impl AsRef<[u8]>) {
        self.write("target/piped", content);
        self.input.read_from("target/piped");
    }

    /// Every file below a folder, by its path from there.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(folder).into_iter().flatten() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let path = format!("{folder}/{name}");
            if Path::new(&path).is_file() {
                files.insert(name, fs::read(path).unwrap());
                continue;
            }
            for (below, content) in self.files(&path) {
                files.insert(format!("{name}/{below}"), content);
            }
        }
        files
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        self.files(folder).into_keys().collect()
    }

    /// `words` are those after `make`.
    pub fn make(&self, words: &[&str]) -> Printed {
        let mut variables = Variables::for_commands(words[0]);
        let mut arguments = vec![PathBuf::from(words[0])];
        for word in &words[1..] {
            match word.split_once('=') {
                Some((name, value)) => variables = variables.with(name, value),
                None => arguments.push(word.into()),
            }
        }
        let capture = Capture::default();
        let mut report = Report::new(Printer::new(capture.output(), capture.error()));
        let ended = commands::run(&arguments, &variables, &mut report);
        if let Err(error) = &ended {
            report.printer.warn_lines(&error.to_string());
        }
        Printed {
            has_succeeded: ended.is_ok_and(|status| status == Status::Success),
            text: mask_measures(&capture.text("")),
            marked: mask_measures(&capture.text("2> ")),
        }
    }

    #[track_caller]
    pub fn succeeds(&self, words: &[&str]) -> String {
        let printed = self.make(words);
        assert!(printed.has_succeeded, "{}", printed.text);
        printed.text
    }

    #[track_caller]
    pub fn fails(&self, words: &[&str]) -> String {
        let printed = self.make(words);
        assert!(!printed.has_succeeded, "{}", printed.text);
        printed.text
    }

    /// In `report`, `2> ` stands before each line of standard error.
    #[track_caller]
    pub fn assert_succeeds(&self, words: &[&str], report: &str) {
        let printed = self.make(words);
        assert_report(&printed.marked, report);
        assert!(printed.has_succeeded, "{}", printed.text);
    }

    #[track_caller]
    pub fn assert_fails(&self, words: &[&str], report: &str) {
        let printed = self.make(words);
        assert_report(&printed.marked, report);
        assert!(!printed.has_succeeded, "{}", printed.text);
    }

    /// The command fails, prints only these lines of standard error, and changes no file of the user's.
    #[track_caller]
    pub fn assert_refused(&self, words: &[&str], lines: &[&str]) {
        let users_files = || ["bins", "inputs", "tests/problems"].map(|folder| self.files(folder));
        let before = users_files();
        let report: String = lines.iter().map(|line| format!("2> {line}\n")).collect();
        self.assert_fails(words, &report);
        assert!(users_files() == before, "files were changed, in spite of:\n{report}");
    }

    /// The folder holds these files and no others, apart from the record of an import.
    #[track_caller]
    pub fn assert_files(&self, folder: &str, expected: &[(&str, &str)]) {
        let mut files = self.files(folder);
        files.remove(earlier::RECORD);
        let texts = files.iter().map(|(name, text)| (&name[..], str::from_utf8(text).unwrap()));
        assert_eq!(BTreeMap::from_iter(texts), BTreeMap::from_iter(expected.iter().copied()));
    }
}

/// Compares a report with one that is written out below the line of its opening quote.
#[track_caller]
pub fn assert_report(printed: &str, expected: &str) {
    let expected = expected.strip_prefix('\n').unwrap_or(expected);
    assert!(printed == expected, "it printed:\n{printed}\ninstead of:\n{expected}");
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn empty(folder: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if !KEPT.contains(&path.to_str().unwrap_or("")) {
            fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)).unwrap();
        }
    }
}

/// `12 ms` becomes `# ms`, and the columns stay in place.
fn mask_measures(text: &str) -> String {
    let mut masked = String::new();
    for line in text.lines() {
        let mut words: Vec<String> = line.split(' ').map(String::from).collect();
        let states_limits =
            ["`", "time limit is", "at most"].iter().any(|sign| line.contains(sign));
        for index in 1..words.len() {
            let is_unit = ["ms", "MB", "s"].contains(&words[index].trim_end_matches([',', ';']));
            let is_rate = words[index..].starts_with(&["a".into(), "second;".into()]);
            let is_limit = index > 1 && words[index - 2] == "of" || states_limits;
            if (is_unit || is_rate) && !is_limit && words[index - 1].parse::<f64>().is_ok() {
                let is_in_column = index > 1 && words[index - 2].is_empty();
                let width = if is_in_column { words[index - 1].len() } else { 1 };
                words[index - 1] = format!("{:>width$}", "#");
            }
        }
        masked += &(words.join(" ") + "\n");
    }
    masked
}
