//! A problem has one set of rules, whichever groups, testsets and packages its cases come from.

use super::downloads::{
    xml_with_checker, Files, FROM_FOLDER, KATTIS, KATTIS_CHECKER, NOTHING_SAVED, NO_MEMORY,
    NO_TIME, POLYGON,
};
use super::package_refusals::assert_package_refused;
use super::workspace::Workspace;
use std::fs;

const GROUPS: Files = &[
    ("problem.yaml", ""),
    ("data/secret/strict/1.in", "1\n"),
    ("data/secret/strict/1.ans", "1.0\n"),
    ("data/secret/also_strict/2.in", "2\n"),
    ("data/secret/also_strict/2.ans", "1.0\n"),
    ("data/secret/loose/3.in", "1\n"),
    ("data/secret/loose/3.ans", "1.00\n"),
    ("data/secret/loose/testdata.yaml", "output_validator_flags: float_tolerance 0.5"),
];
const SECOND_TESTSET: Files =
    &[("more/01", "6\n"), ("more/01.a", "3\n"), ("more/02", "8\n"), ("more/02.a", "4\n")];
const NEW_ID: &str = "A problem has one set of rules, so give these tests a new ID: P=NEW_ID";

fn testset(name: &str, folder: &str, count: usize, milliseconds: usize) -> String {
    format!(
        "<testset name=\"{name}\"><time-limit>{milliseconds}</time-limit>\
        <test-count>{count}</test-count>\
        <input-path-pattern>{folder}/%02d</input-path-pattern></testset>"
    )
}

fn xml_with_testsets(testsets: &[String]) -> String {
    format!("<problem><judging>{}</judging></problem>", testsets.concat())
}

#[test]
fn a_group_that_needs_other_flags_is_refused_in_either_order() {
    let workspace = Workspace::with_echo();
    workspace.download(&[GROUPS]);
    let (none, tolerance) = ("no `arguments`", "`arguments: float_tolerance 0.5`");
    for (first, case, earlier, second, later) in
        [("strict", 1, none, "loose", tolerance), ("loose", 3, tolerance, "strict", none)]
    {
        workspace.start_again();
        workspace.succeeds(&["add", "P=a", &format!("FROM=download/data/secret/{first}")]);
        let command = ["add", "P=a", &format!("FROM=download/data/secret/{second}")];
        let cause = format!(
            "inputs/a/{case}.in was imported earlier, and needs {earlier}, \
            but these tests need {later}."
        );
        let outcome = format!("cannot import download/data/secret/{second}; nothing was saved");
        workspace.assert_refused(&command, &[&cause, NEW_ID, &outcome]);
        // An import by an earlier release left no record.
        fs::remove_file("inputs/a/.imported").unwrap();
        workspace.assert_refused(&command, &[&cause, NEW_ID, &outcome]);
    }
}

#[test]
fn a_shared_test_may_have_the_rules_of_either_group() {
    let workspace = Workspace::with_echo();
    let shared = [("data/secret/loose/1.in", "1\n"), ("data/secret/loose/1.ans", "1.0\n")];
    workspace.download(&[GROUPS, &shared]);
    workspace.case("a/1", "1\n", "1.0\n");
    let expected = format!(
        "
bins/a.rs: added `compare: kattis` to the header
bins/a.rs: added `memory: 1024 MB` to the header
bins/a.rs: added `output_limit: 8 MB` to the header
bins/a.rs: added `code_limit: 128 KB` to the header
{NO_TIME}
{NO_MEMORY}
saved: inputs/a/2.in
"
    );
    workspace.assert_succeeds(&["add", "P=a", "FROM=download/data/secret/also_strict"], &expected);
}

#[test]
fn another_package_is_refused_while_the_earlier_cases_are_there() {
    let workspace = Workspace::with_echo();
    workspace.download(&[KATTIS, &[(".timelimit", "1")]]);
    workspace.succeeds(FROM_FOLDER);
    let second: Files =
        &[("problem.yaml", ""), ("data/secret/2.in", "2"), ("data/secret/2.ans", "2")];
    workspace.download(&[second]);
    workspace.succeeds(FROM_FOLDER);
    fs::remove_file("inputs/a/secret/2.in").unwrap();

    let xml = xml_with_checker("c.py");
    let checker: Files = &[("problem.xml", &xml), ("c.py", "import sys\n")];
    let other_checker = "another checker or interactor than these tests do";
    let rows: [([Files; 2], &str); 4] = [
        ([second, &[(".timelimit", "3")]], "`time: 1 s`, but these tests need `time: 3 s`"),
        (
            [second, &[("problem.yaml", "limits: {memory: 64}")]],
            "`memory: 1024 MB`, but these tests need `memory: 64 MB`",
        ),
        ([second, &[("output_validator/v.py", KATTIS_CHECKER)]], other_checker),
        ([POLYGON, checker], other_checker),
    ];
    for (parts, need) in rows {
        workspace.download(&parts);
        let cause = format!("inputs/a/secret/1.in was imported earlier, and needs {need}.");
        workspace.assert_refused(FROM_FOLDER, &[&cause, NEW_ID, NOTHING_SAVED]);
    }
    fs::remove_file("inputs/a/secret/1.in").unwrap();
    workspace.succeeds(FROM_FOLDER);
}

#[test]
fn tests_with_no_known_rules_may_be_followed_by_their_package() {
    let workspace = Workspace::with_echo();
    workspace.download(&[&[("data/secret/1.in", "1\n"), ("data/secret/1.ans", "0.5\n")]]);
    workspace.succeeds(FROM_FOLDER);
    let settings = ("problem.yaml", "limits: {memory: 64}\nvalidation: custom");
    workspace.download(&[KATTIS, &[settings, ("output_validator/v.py", "")]]);
    let expected = format!(
        "
bins/a.rs: added `memory: 64 MB` to the header
bins/a.rs: added `protocol: kattis` to the header
bins/a.rs: added `output_limit: 8 MB` to the header
bins/a.rs: added `code_limit: 128 KB` to the header
created tests/problems/a/check.py
{NO_TIME}
saved: inputs/a/secret/1_2.in; secret/1 has the same input with another answer
"
    );
    workspace.assert_succeeds(FROM_FOLDER, &expected);
    assert!(workspace.read("bins/a.rs").contains("memory: 64 MB"));
}

#[test]
fn no_testset_need_be_called_tests_or_have_answers() {
    let workspace = Workspace::with_echo();
    let xml = xml_with_testsets(&[testset("one", "g1", 1, 500), testset("two", "g2", 1, 500)]);
    workspace.download(&[&[("g1/01", "1"), ("g2/01", "2"), ("problem.xml", &xml)]]);
    let expected = format!(
        "
bins/a.rs: added `time: 0.5 s` to the header
{NO_MEMORY}
saved: inputs/a/g1/01.in, with no answer
saved: inputs/a/g2/01.in, with no answer
"
    );
    workspace.assert_succeeds(FROM_FOLDER, &expected);
    workspace.assert_files("inputs/a", &[("g1/01.in", "1"), ("g2/01.in", "2")]);
    assert!(workspace.read("bins/a.rs").contains("time: 0.5 s"));
}

#[test]
fn a_testset_that_is_not_whole_or_has_other_limits_is_refused_and_one_can_be_named() {
    let workspace = Workspace::with_echo();
    for (count, milliseconds, fault) in [
        (3, 1000, "lacks the test ./download/more/03"),
        (2, 3000, "has `time: 3 s`, and another has 1 s"),
    ] {
        let extra = testset("extra", "more", count, milliseconds);
        let xml = xml_with_testsets(&[testset("tests", "tests", 1, 1000), extra]);
        let cause = format!(
            "./download/problem.xml: the testset `extra` {fault}.\n\
            To import one testset alone, give FROM its folder"
        );
        let parts = [POLYGON, SECOND_TESTSET, &[("problem.xml", &xml)]];
        assert_package_refused(&workspace, &parts, &cause);
    }
    let expected = format!(
        "
bins/a.rs: added `time: 3 s` to the header
note: the package's testset `tests` is not imported
{NO_MEMORY}
saved: inputs/a/01.in
saved: inputs/a/02.in
"
    );
    workspace.assert_succeeds(&["add", "P=a", "FROM=download/more"], &expected);
    // Of two cases that stand in the way, either may be named.
    fs::remove_file("inputs/a/02.in").unwrap();
    let cause = "inputs/a/01.in was imported earlier, and needs `time: 3 s`, \
        but these tests need `time: 1 s`.";
    let outcome = "cannot import download/tests; nothing was saved";
    workspace.assert_refused(&["add", "P=a", "FROM=download/tests"], &[cause, NEW_ID, outcome]);
}
