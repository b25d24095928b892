//! A header that cannot be followed is the judge's error, and nothing is run.

use super::downloads::KATTIS_FLAGS;
use super::workspace::{Workspace, ECHO};

#[track_caller]
fn assert_judges_error(workspace: &Workspace, command: &[&str], cause: &str) {
    workspace.case("a/1", "1\n", "1\n");
    workspace.assert_fails(command, &format!("JE   a\n     {cause}\n0 passed, 1 failed\n"));
}

#[test]
fn a_bad_setting_names_its_file_and_line() {
    let workspace = Workspace::new();
    let assert_fault = |setting: &str, cause: &str| {
        let header =
            format!("//! # Title\n//!\n//! - url: <https://example.org>\n//! - {setting}\n");
        workspace.write("bins/a.rs", header + ECHO);
        assert_judges_error(&workspace, &["test"], &format!("bins/a.rs:4: {cause}"));
    };
    let rows: [(&[&str], &str); 5] = [
        (
            &["time: fast", "time: 2", "time: 0 s", "time: nan s", "time: 601 s"],
            "a time such as `2 s` or `1500 ms`, up to 600 s",
        ),
        (
            &["memory: 256", "memory: 17 GB"],
            "a size such as `256 MB` or `1 GB`, from 1 MB to 16 GB",
        ),
        (
            &["compare: float", "compare: float nan", "compare: fuzzy"],
            "lines, tokens, exact, `float 1e-6`, `absolute 1e-3`, kattis, values or manual; \
            then `, any case` or, for values, `, any order` or `, any order at any depth`",
        ),
        (&["protocol: icpc"], "testlib or kattis"),
        (&["checked: maybe"], "yes or no"),
    ];
    for (settings, expected) in rows {
        for setting in settings {
            assert_fault(setting, &format!("cannot read `{setting}`; expected {expected}"));
        }
    }
    assert_fault("tiem: 2 s", "did you mean `time: 2 s`?");
    assert_fault("time 2 s", "did you mean `time: 2 s`?");
    assert_fault("url: again", "`url` is set twice");
}

#[test]
fn a_tolerance_that_accepts_anything_is_refused() {
    let workspace = Workspace::new();
    workspace.write("bins/a.rs", format!("//! - compare: float 1e6\n{ECHO}"));
    let cause = "bins/a.rs:1: cannot read `compare: float 1e6`; \
        expected a small error: did you mean `1e-6`?";
    assert_judges_error(&workspace, &["test"], cause);
}

#[test]
fn a_flag_that_the_default_validator_lacks_is_a_fault_in_the_header() {
    let workspace = Workspace::new();
    let header = "//! - compare: kattis\n//! - arguments: float_tolerence 1e-6\n";
    workspace.write("bins/a.rs", format!("{header}{ECHO}"));
    let fault = "Kattis's default validator has no flag `float_tolerence`";
    let cause = format!("bins/a.rs: cannot read `arguments`: {fault}; {KATTIS_FLAGS}");
    assert_judges_error(&workspace, &["test", "P=a"], &cause);
}

#[test]
fn a_doubt_about_what_is_shared_is_the_judges_error() {
    let workspace = Workspace::new();
    workspace.write("bins/a.py", "print(input())\n");
    workspace.write("bins/a.rs", format!("//! - time: 1 s\n{ECHO}"));
    workspace.write("bins/a.cpp", "//! - time: 3 s\n");
    workspace.case("a/1", "1\n", "1\n");
    let expected = "
JE   a  python
     bins/a.py: the other files say `time: 1 s` and `time: 3 s`; add the right one
0 passed, 1 failed
";
    workspace.assert_fails(&["test", "P=bins/a.py"], expected);
    workspace.write("bins/a.cpp", "//! - time: soon\n");
    let expected = "
JE   a  python
     bins/a.cpp:1: cannot read `time: soon`; expected a time such as `2 s` or `1500 ms`, up to 600 s
0 passed, 1 failed
";
    workspace.assert_fails(&["test", "P=bins/a.py"], expected);
}
