//! An empty workspace for one test.
//!
//! The working folder belongs to the whole process, so these tests take turns in one folder.

use crate::commands::shared::Status;
use crate::commands::{self, variables::Variables};
use crate::report::lines::Report;
use crate::report::printer::Printer;
use std::cell::RefCell;
use std::io::{self, Write};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Mutex, MutexGuard};
use std::{env, fs};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }\n";
/// The harness stays, since other tests read it meanwhile. The cache checks what it has.
const KEPT: [&str; 4] = ["./tests", "./tests/harness", "./target", "./target/build"];

pub struct Workspace {
    _alone: MutexGuard<'static, ()>,
}

/// What a command printed, on both streams and in order. Times and sizes are masked.
pub struct Printed {
    pub has_succeeded: bool,
    pub text: String,
}

#[derive(Clone, Default)]
struct Capture(Rc<RefCell<Vec<u8>>>);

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

        let workspace = Self { _alone: alone };
        for file in ["Cargo.toml", "tests/project/cargo/list_head.toml", "bins/blocks/io.rs"] {
            workspace.write(file, fs::read(Path::new(ROOT).join(file)).unwrap());
        }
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
        let printer = Printer::new(Box::new(capture.clone()), Box::new(capture.clone()));
        let mut report = Report::new(printer);
        let ended = commands::run(&arguments, &variables, &mut report);
        if let Err(error) = &ended {
            report.printer.warn_lines(&error.to_string());
        }
        let text = mask_measures(&String::from_utf8_lossy(&capture.0.borrow()));
        Printed { has_succeeded: ended.is_ok_and(|status| status == Status::Success), text }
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
}

/// Compares a report with one that is written out below the line of its opening quote.
#[track_caller]
pub fn assert_report(printed: &str, expected: &str) {
    let expected = expected.strip_prefix('\n').unwrap_or(expected);
    assert!(printed == expected, "it printed:\n{printed}\ninstead of:\n{expected}");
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
        for index in 1..words.len() {
            let is_unit = ["ms", "MB", "s"].contains(&words[index].trim_end_matches([',', ';']));
            let is_rate = words[index..].starts_with(&["a".into(), "second;".into()]);
            let is_limit = index > 1 && words[index - 2] == "of";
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

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
