//! The folders and archives that the tests of `make add FROM=` import.

use super::workspace::{Workspace, ECHO};
use std::fs;
use std::process::Command;

/// Each file's path and its text. Of two with one path, the later counts.
pub type Files<'a> = &'a [(&'a str, &'a str)];

pub const FROM_FOLDER: &[&str] = &["add", "P=a", "FROM=download"];
pub const FROM_ZIP: &[&str] = &["add", "P=a", "FROM=tests.zip"];
pub const NOTHING_SAVED: &str = "cannot import download; nothing was saved";

pub const KATTIS: Files =
    &[("problem.yaml", "name: Echo\n"), ("data/secret/1.in", "1\n"), ("data/secret/1.ans", "1\n")];
pub const POLYGON: Files = &[("tests/01", "4\n"), ("tests/01.a", "2\n")];
/// It accepts any even number.
pub const KATTIS_CHECKER: &str = "import sys\nsys.exit(43 if int(input()) % 2 else 42)\n";

pub const KATTIS_FLAGS: &str = "its flags are case_sensitive, space_change_sensitive, \
    float_tolerance E, float_absolute_tolerance E and float_relative_tolerance E";
pub const NO_TIME: &str =
    "note: the package states no time limit, so the default holds; the statement may have one";
pub const NO_MEMORY: &str =
    "note: the package states no memory limit, so the default holds; the statement may have one";
pub const NO_COMPARISON: &str =
    "note: the package has no problem.yaml, so its comparison is not known. \
    If the statement allows an error, set `compare` in the header, as in `compare: float 1e-6`";

impl Workspace {
    pub fn start_again(&self) {
        for folder in ["inputs", "tests/problems"] {
            _ = fs::remove_dir_all(folder);
        }
        self.write("bins/a.rs", ECHO);
    }

    /// Makes the folder `download` anew.
    pub fn download(&self, parts: &[Files]) {
        _ = fs::remove_dir_all("download");
        for (path, text) in parts.concat() {
            self.write(&format!("download/{path}"), text);
        }
    }

    /// Packs what is in `download` as `tests.zip`.
    pub fn zip(&self) {
        let entries = fs::read_dir("download").unwrap().map(|entry| entry.unwrap().path());
        let mut python = Command::new("python3");
        python.args(["-S", "-m", "zipfile", "-c", "tests.zip"]).args(entries);
        assert!(python.status().unwrap().success());
    }
}

/// Polygon's problem.xml, with these elements among its assets.
pub fn problem_xml(judging_attributes: &str, assets: &str) -> String {
    let judging = format!("<judging {judging_attributes}><testset name=\"tests\"/></judging>");
    format!("<?xml version=\"1.0\"?>\n<problem>{judging}<assets>{assets}</assets></problem>\n")
}

pub fn xml_with_checker(path: &str) -> String {
    let source = format!("<source path=\"{path}\"/>");
    problem_xml("", &format!("<checker name=\"std::lcmp.cpp\" type=\"testlib\">{source}</checker>"))
}
