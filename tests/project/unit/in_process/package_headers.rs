//! A package's rules become lines in the header of the problem that is named, and of no other.

use super::downloads::{
    Files, FROM_FOLDER, KATTIS, KATTIS_CHECKER, NO_COMPARISON, NO_MEMORY, NO_TIME,
};
use super::workspace::{Workspace, ECHO};
use std::fs;

const SAVED: &str = "saved: inputs/a/secret/1.in";
/// What a problem with no judge gets where a Kattis package states no such limits.
const DEFAULT_SIZES: [&str; 2] = ["output_limit: 8 MB", "code_limit: 128 KB"];

fn header(settings: &[&str]) -> String {
    settings.iter().map(|setting| format!("//! - {setting}\n")).collect()
}

/// The lines of the report that say so.
fn added(source: &str, settings: &[&str]) -> String {
    settings.iter().map(|setting| format!("{source}: added `{setting}` to the header\n")).collect()
}

#[test]
fn limits_reach_the_header_from_wherever_the_package_keeps_them() {
    let workspace = Workspace::with_echo();
    let rows: [Files; 3] = [
        &[("problem.yaml", "limits:\n  time_limit: 1.5\n  memory: 64 # MiB\n")],
        &[("problem.yaml", "\u{feff}limits: {memory: 64}\r\n"), (".timelimit", "1.5\r\n")],
        &[
            ("problem.yaml", "limits:\n    memory: 64\n"),
            ("domjudge-problem.ini", "timelimit='1.5'\n"),
        ],
    ];
    let stated = ["time: 1.5 s", "memory: 64 MB", "compare: kattis"];
    let settings = [&stated[..], &DEFAULT_SIZES].concat();
    for files in rows {
        workspace.start_again();
        workspace.download(&[KATTIS, files]);
        let expected = format!("{}{SAVED}\n", added("bins/a.rs", &settings));
        workspace.assert_succeeds(FROM_FOLDER, &expected);
        assert_eq!(workspace.read("bins/a.rs"), format!("{}\n{ECHO}", header(&settings)));
    }
}

#[test]
fn a_limit_that_is_not_stated_is_written_only_if_the_judge_has_another_default() {
    let workspace = Workspace::with_echo();
    workspace.download(&[KATTIS]);
    let both_notes = format!("{NO_TIME}\n{NO_MEMORY}");
    let rows: [(&[&str], &[&str], &str); 3] = [
        (&[], &["memory: 1024 MB", "output_limit: 8 MB", "code_limit: 128 KB"], &both_notes),
        (&["judge: kattis"], &[], &both_notes),
        (&["judge: codeforces", "memory: 64 MB"], &["output_limit: 8 MB"], NO_TIME),
    ];
    for (own, defaults, notes) in rows {
        workspace.start_again();
        workspace.write("bins/a.rs", format!("{}\n{ECHO}", header(own)));
        let new = [&["compare: kattis"], defaults].concat();
        let expected = format!("{}{notes}\n{SAVED}\n", added("bins/a.rs", &new));
        workspace.assert_succeeds(FROM_FOLDER, &expected);
        assert_eq!(workspace.read("bins/a.rs"), format!("{}{}\n{ECHO}", header(own), header(&new)));
    }
}

#[test]
fn a_line_that_differs_is_named_and_left() {
    let workspace = Workspace::with_echo();
    let own = header(&["time: 1000 ms", "arguments: mine"]);
    workspace.write("bins/a.rs", format!("{own}{ECHO}"));
    workspace.write("bins/a.py", "# - memory: 128 MB\nprint(2)\n");
    let limits = ("problem.yaml", "limits: {time_limit: 1, memory: 64}");
    workspace.download(&[KATTIS, &[limits, ("output_validator/v.py", KATTIS_CHECKER)]]);
    let expected = "
bins/a.rs: added `protocol: kattis` to the header
bins/a.rs: added `output_limit: 8 MB` to the header
bins/a.rs: added `code_limit: 128 KB` to the header
note: bins/a.py keeps its `memory: 128 MB`, though the problem has `memory: 64 MB`
note: bins/a.rs keeps its `arguments: mine`, though the problem has none
created tests/problems/a/check.py
note: the package's validator is used, though its folder has the name from another version of the format
saved: inputs/a/secret/1.in
";
    workspace.assert_succeeds(FROM_FOLDER, expected);
    let new = header(&["protocol: kattis"]) + &header(&DEFAULT_SIZES);
    assert_eq!(workspace.read("bins/a.rs"), format!("{own}{new}{ECHO}"));
}

#[test]
fn domjudges_file_is_read_under_a_heading_and_from_inside_the_tests() {
    let workspace = Workspace::with_echo();
    let settings = "[DOMJudge]\nname = A ; short\ntimelimit = '3.0' ; seconds\n\
        special_compare = ''\nmemlimit = 5\n";
    let tests = [("data/secret/1.in", "1\n"), ("data/secret/1.ans", "0.5\n")];
    workspace.download(&[&tests, &[("domjudge-problem.ini", settings), (".timelimit", "3")]]);
    let rules = format!(
        "
bins/a.rs: added `time: 3 s` to the header
note: domjudge-problem.ini: `memlimit = 5` is not a setting that DOMjudge documents, \
so it is not applied
{NO_COMPARISON}
{NO_MEMORY}"
    );
    let expected = format!("{rules}\nsaved: inputs/a/1.in\n");
    workspace.assert_succeeds(&["add", "P=a", "FROM=download/data/secret"], &expected);
    fs::remove_file("download/.timelimit").unwrap();
    workspace.start_again();
    workspace.assert_succeeds(FROM_FOLDER, &format!("{rules}\n{SAVED}\n"));
}

#[test]
fn a_part_of_another_id_starts_a_problem() {
    let workspace = Workspace::with_echo();
    workspace.write("bins/kattis_helloworld.rs", ECHO);
    workspace.download(&[KATTIS]);
    let expected = format!(
        "
created bins/kattis_hello.rs
bins/kattis_hello.rs: added `compare: kattis` to the header
bins/kattis_hello.rs: added `judge: kattis` to the header
{NO_TIME}
{NO_MEMORY}
saved: inputs/kattis_hello/secret/1.in
"
    );
    workspace.assert_succeeds(&["add", "P=kattis_hello", "FROM=download"], &expected);
    assert_eq!(workspace.read("bins/kattis_helloworld.rs"), ECHO);
    assert!(workspace.read("bins/kattis_hello.rs").contains("compare: kattis"));
    assert_eq!(fs::read_dir("inputs").unwrap().count(), 1);
    workspace
        .assert_files("inputs/kattis_hello", &[("secret/1.in", "1\n"), ("secret/1.out", "1\n")]);
}

#[test]
fn a_problem_that_is_not_named_in_full_is_refused() {
    let workspace = Workspace::with_echo();
    workspace.write("bins/kattis_Hello.rs", ECHO);
    workspace.write("bins/kattis_world.rs", ECHO);
    workspace.download(&[KATTIS]);
    for from in ["FROM=download", "FROM=download/data/secret/1.in"] {
        let cause = "nothing was saved: a package brings its own rules";
        let refusal = format!("{cause}, so name its problem: make add P=ID {from}");
        workspace.assert_refused(&["add", from], &[&refusal]);
    }
    for (problem, cause) in [
        (
            "P=world",
            "may mean kattis_world; \
            write P=kattis_world for that problem, or choose another ID for a new one",
        ),
        ("P=Hello", "is not the whole ID of a problem, and a new ID has only a-z, 0-9 and _"),
        ("P=bins/world.rs", "is not a file in bins/"),
    ] {
        let refusal = format!("nothing was saved: {problem} {cause}");
        workspace.assert_refused(&["add", problem, "FROM=download"], &[&refusal]);
    }
    for (problem, source) in [
        ("P=kattis_Hello", "bins/kattis_Hello.rs"),
        ("P=bins/kattis_world.rs", "bins/kattis_world.rs"),
    ] {
        let printed = workspace.make(&["add", problem, "FROM=download"]);
        assert!(printed.has_succeeded, "{}", printed.text);
        assert!(
            printed.marked.starts_with(&added(source, &["compare: kattis"])),
            "{}",
            printed.text
        );
    }
}

#[test]
fn plain_cases_still_go_to_a_part_of_an_id() {
    let workspace = Workspace::with_echo();
    workspace.write("bins/kattis_helloworld.rs", ECHO);
    workspace.download(&[&[("1.in", "1"), ("1.out", "1")]]);
    let expected = "saved: inputs/kattis_helloworld/1.in\n";
    workspace.assert_succeeds(&["add", "P=hello", "FROM=download"], expected);
    assert_eq!(workspace.names("inputs/kattis_helloworld"), ["1.in", "1.out"]);
}

#[test]
fn a_new_solution_has_the_packages_rules_and_not_the_templates() {
    let workspace = Workspace::with_echo();
    let template = "# - time: 9 s\n# - memory: 64 MB\n# - compare: tokens\nprint(1)\n";
    workspace.write("bins/templates/solution.py", template);
    workspace.download(&[KATTIS, &[(".timelimit", "1")]]);
    let settings = ["time: 1 s", "compare: kattis", "judge: kattis"];
    let lines = added("bins/b.py", &settings);
    let expected = format!("created bins/b.py\n{lines}{NO_MEMORY}\nsaved: inputs/b/secret/1.in\n");
    workspace.assert_succeeds(&["add", "P=b", "EXT=py", "FROM=download"], &expected);
    let text = workspace.read("bins/b.py");
    let in_header: Vec<&str> = text.lines().filter_map(|line| line.strip_prefix("# - ")).collect();
    assert_eq!(in_header, settings);
}
