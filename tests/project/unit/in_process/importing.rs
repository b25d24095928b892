//! `make add FROM=`: the layouts of downloaded tests, and which files of a package are its tests.

use super::downloads::{
    Files, FROM_FOLDER, FROM_ZIP, NOTHING_SAVED, NO_COMPARISON, NO_MEMORY, NO_TIME,
};
use super::workspace::Workspace;
use std::fs;
use std::os::unix::fs::symlink;

/// An input's path, its answer's, and the name that the case gets. Among them are those of Kattis,
/// CSES, online-judge-tools, AtCoder, Library Checker, Polygon and SWEA.
const LAYOUTS: [(&str, &str, &str); 11] = [
    ("problem/data/secret/group 1/a.in", "problem/data/secret/group 1/a.ans", "secret/group 1/a"),
    ("1.in", "1.out", "1"),
    ("test/sample-1.in", "test/sample-1.out", "sample-1"),
    ("in/random_01.txt", "out/random_01.txt", "random_01"),
    ("in/max_00.in", "out/max_00.out", "max_00"),
    ("tests/01", "tests/01.a", "01"),
    ("input.txt", "output.txt", "input"),
    ("sample_input (1).txt", "sample_output (1).txt", "sample_input (1)"),
    ("2.IN", "2.OUT", "2"),
    ("3.in.txt", "3.out.txt", "3"),
    ("data/secret/test/in/a.in", "data/secret/test/in/a.ans", "secret/test/in/a"),
];
const KATTIS: Files = &[("p/data/secret/1.in", "1"), ("p/data/secret/1.ans", "2")];
const POLYGON: Files = &[("p/tests/01", "1"), ("p/tests/01.a", "2")];
const STORED: Files = &[("secret/1.in", "1"), ("secret/1.out", "2")];

#[track_caller]
fn assert_one_case(workspace: &Workspace, name: &str, input: &str, answer: &str) {
    let files = [(&format!("{name}.in")[..], input), (&format!("{name}.out")[..], answer)];
    workspace.assert_files("inputs/a", &files);
}

#[test]
fn every_layout_imports_from_a_folder_or_a_zip() {
    let workspace = Workspace::with_echo();
    let strays = [("README.md", ""), ("__MACOSX/._1.in", "junk")];
    let no_rules = format!("{NO_COMPARISON}\n{NO_TIME}\n{NO_MEMORY}\n");
    let passed_over =
        "2> note: files that are no part of a case were passed over: 1, such as README.md\n";
    for (input, answer, name) in LAYOUTS {
        workspace.download(&[&[(input, "1\r\n"), (answer, "2")], &strays]);
        workspace.zip();
        let is_package = name.starts_with("secret");
        let (before, after) = if is_package { (&no_rules[..], "") } else { ("", passed_over) };
        for command in [&["add", "P=a", "FROM=../workspace/download/"], FROM_ZIP] {
            workspace.start_again();
            for outcome in ["saved", "already there"] {
                let expected = format!("{before}{outcome}: inputs/a/{name}.in\n{after}");
                workspace.assert_succeeds(command, &expected);
            }
            assert_one_case(&workspace, name, "1\r\n", "2");
        }
    }
}

#[test]
fn every_file_is_stored_or_is_counted_in_a_note() {
    let workspace = Workspace::with_echo();
    workspace.download(&[
        &[("a.in", "1"), ("a.out", "1")],
        &[("b.In", "2"), ("b.Ans", "2")],
        &[("c.IN.txt", "3"), ("c.OUT.TXT", "3")],
        &[("d.input", "4"), ("d.output", "4")],
    ]);
    let expected = "
2> using bins/a.rs, the file edited last
saved: inputs/a/a.in
saved: inputs/a/b.in
saved: inputs/a/c.in
2> note: files that are no part of a case were passed over: 2, such as d.input
";
    workspace.assert_succeeds(&["add", "FROM=download"], expected);
    assert!(workspace.succeeds(&["test"]).ends_with("\n3 passed, 0 failed\n"));
}

#[test]
fn an_import_steps_around_a_taken_name() {
    let workspace = Workspace::with_echo();
    workspace.case("a/1", "mine", "mine");
    workspace.download(&[&[("1.in", "a"), ("1.out", "b"), ("lost.out", "c")]]);
    workspace.zip();
    let expected = "
saved: inputs/a/1_2.in
2> note: answers with no input were passed over: 1, such as lost.out
";
    workspace.assert_succeeds(FROM_ZIP, expected);
    assert_eq!(workspace.names("inputs/a"), ["1.in", "1.out", "1_2.in", "1_2.out"]);
    let files = [("1.in", "mine"), ("1.out", "mine"), ("1_2.in", "a"), ("1_2.out", "b")];
    workspace.assert_files("inputs/a", &files);
}

#[test]
fn what_holds_no_cases_is_refused_with_the_cause() {
    let workspace = Workspace::with_echo();
    workspace.assert_refused(&["add", "FROM=nowhere"], &["FROM=nowhere does not exist"]);
    let cause = "found no cases: expected NAME.in with NAME.out or NAME.ans, in/ with out/, \
        input.txt with output.txt, or 01 with 01.a";
    for from in ["bins", "Cargo.toml"] {
        let outcome = format!("cannot import {from}; nothing was saved");
        workspace.assert_refused(&["add", &format!("FROM={from}")], &[cause, &outcome]);
    }
    workspace.download(&[&[("1.in", "1"), ("1.out", "2"), ("1.ans", "3")]]);
    let cause = "./download/1.ans and ./download/1.out differ; keep one";
    workspace.assert_refused(FROM_FOLDER, &[cause, "cannot import download"]);
}

#[test]
fn a_folder_with_a_link_loop_is_refused_whole() {
    let workspace = Workspace::with_echo();
    workspace.download(&[&[("1.in", "1")]]);
    symlink(".", "download/loop").unwrap();
    let cause = "the link ./download/loop leads back to its own folder";
    workspace.assert_refused(FROM_FOLDER, &[cause, NOTHING_SAVED]);
}

#[test]
fn only_the_tests_of_a_package_are_stored() {
    let workspace = Workspace::with_echo();
    let in_statement = ["p/statements/english/example.01", "p/statements/english/example.01.a"];
    let rows: [(Files, &str, &[&str], usize); 5] = [
        (
            KATTIS,
            "secret/1",
            &["p/data/invalid_input/x.in", "p/generators/x.in", "p/manual_data/x.in"],
            3,
        ),
        (&[("secret/1.in", "1"), ("secret/1.ans", "2")], "secret/1", &["p/invalid_input/x.in"], 1),
        (POLYGON, "01", &in_statement, 1),
        (&[POLYGON, &[("p/problem.xml", "")]].concat(), "01", &["p/files/x.in"], 1),
        (&[("p/in/a.in", "1"), ("p/out/a.out", "2"), ("p/info.toml", "")], "a", &["p/gen/x.in"], 1),
    ];
    for (tests, name, others, input_count) in rows {
        let other_files: Vec<_> = others.iter().map(|path| (*path, "not a test")).collect();
        workspace.download(&[tests, &other_files]);
        workspace.zip();
        let note = format!(
            "\n2> note: inputs that are not among the tests were passed over: \
            {input_count}, such as {}\n",
            others[0]
        );
        for command in [FROM_FOLDER, FROM_ZIP] {
            workspace.start_again();
            let printed = workspace.make(command);
            assert!(printed.has_succeeded && printed.marked.contains(&note), "{}", printed.marked);
            assert_one_case(&workspace, name, "1", "2");
        }
    }
}

#[test]
fn the_data_folder_alone_serves_as_well() {
    let workspace = Workspace::with_echo();
    workspace.download(&[KATTIS, &[("p/data/spare/x.in", "3"), ("p/output_validators/v.cpp", "")]]);
    let expected = format!(
        "
bins/a.rs: added `protocol: kattis` to the header
created tests/problems/a/check.cpp
{NO_TIME}
{NO_MEMORY}
saved: inputs/a/secret/1.in
2> note: inputs that are not among the tests were passed over: 1, such as spare/x.in
"
    );
    workspace.assert_succeeds(&["add", "P=a", "FROM=download/p/data/"], &expected);
    assert_eq!(workspace.names("tests/problems/a"), ["check.cpp"]);
    workspace.assert_files("inputs/a", STORED);
}

#[test]
fn several_problems_are_not_mixed() {
    let workspace = Workspace::with_echo();
    workspace.download(&[KATTIS, &[("q/data/sample/1.in", "3")]]);
    let cause = "p and q are different problems; give FROM the folder of one";
    workspace.assert_refused(&["add", "FROM=download"], &[cause, NOTHING_SAVED]);
}

#[test]
fn packages_inside_a_package_are_its_examples() {
    let workspace = Workspace::with_echo();
    let examples: Files = &[
        ("p/examples/x/data/secret/1.in", "3"),
        ("p/examples/x/problem.yaml", ""),
        ("p/y/data/sample/1.in", "4"),
    ];
    let settings: Files = &[("p/problem.yaml", "")];
    let note = "\n2> note: inputs that are not among the tests were passed over: \
        2, such as p/examples/x/data/secret/1.in\n";
    for settings in [&[], settings] {
        workspace.download(&[KATTIS, examples, settings]);
        workspace.zip();
        let printed = workspace.make(FROM_ZIP);
        assert!(printed.has_succeeded && printed.marked.ends_with(note), "{}", printed.marked);
        workspace.assert_files("inputs/a", STORED);
    }
    workspace.download(&[examples, settings]);
    let cause =
        "the package has no tests, but x inside it has; to import that, give FROM its folder";
    workspace.assert_refused(FROM_FOLDER, &[cause, NOTHING_SAVED]);
    workspace.succeeds(&["add", "P=x", "FROM=download/p/examples/x"]);
    assert_eq!(workspace.read("inputs/x/secret/1.in"), "3");
}

#[test]
fn a_zip_is_known_under_any_name_and_other_archives_are_named() {
    let workspace = Workspace::with_echo();
    workspace.download(&[KATTIS]);
    workspace.zip();
    fs::rename("tests.zip", "hello.kpp").unwrap();
    let expected =
        format!("{NO_COMPARISON}\n{NO_TIME}\n{NO_MEMORY}\nsaved: inputs/a/secret/1.in\n");
    workspace.assert_succeeds(&["add", "P=a", "FROM=hello.kpp"], &expected);
    workspace.assert_files("inputs/a", STORED);
    workspace.write("hello.tar.gz", b"\x1f\x8b");
    let refusal = "cannot import ./hello.tar.gz: the only archive that is read is a zip; \
        unpack it, and give FROM the folder";
    workspace.assert_refused(&["add", "P=a", "FROM=hello.tar.gz"], &[refusal]);
}
