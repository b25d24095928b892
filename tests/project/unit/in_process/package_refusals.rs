//! What a package may ask for that cannot be done here. It is refused before anything is stored.

use super::downloads::{
    problem_xml, xml_with_checker, Files, FROM_FOLDER, KATTIS, KATTIS_CHECKER, KATTIS_FLAGS,
    NOTHING_SAVED, POLYGON,
};
use super::workspace::{Workspace, ECHO};

#[track_caller]
pub fn assert_package_refused(workspace: &Workspace, parts: &[Files], cause: &str) {
    workspace.download(parts);
    let lines: Vec<&str> = cause.lines().chain([NOTHING_SAVED]).collect();
    workspace.assert_refused(FROM_FOLDER, &lines);
}

#[test]
fn what_kattis_has_and_is_not_supported_is_named() {
    let workspace = Workspace::with_echo();
    let second: Files = &[("data/secret/g/2.in", "2"), ("data/secret/g/2.ans", "2")];
    let for_test = ("data/secret/g/2.yaml", "output_validator_args: [case_sensitive]");
    let for_group = ("data/secret/g/testdata.yaml", "output_validator_flags: case_sensitive");
    let other_flags = "data/secret/g/2.in: a set of validator flags for each test \
        (`case_sensitive` here, and none for data/secret/1.in)";
    let rows: [(Files, &str); 11] = [
        (&[second, &[for_test]].concat(), other_flags),
        (&[second, &[for_group]].concat(), other_flags),
        (
            &[("problem.yaml", "type: multi-pass")],
            "problem.yaml: a problem of the type `multi-pass`",
        ),
        (
            &[("problem.yaml", "type:\n  - submit-answer")],
            "problem.yaml: a problem of the type `submit-answer`",
        ),
        (
            &[("data/secret/1.yaml", "args: [x]")],
            "data/secret/1.yaml: `args`, a command line for the solution,",
        ),
        (
            &[("data/secret/1.files/words.txt", "")],
            "data/secret/1.files: a folder of files for the solution",
        ),
        (&[("include/cpp/grader.cpp", "")], "include: code that is added to every solution"),
        (
            &[("output_validator/v.pas", "")],
            "output_validator: a validator that is not in Rust, C++, Java or Python",
        ),
        (
            &[("output_validator/v.cpp", ""), ("output_validator/build", "")],
            "output_validator: a validator with a `build` or a `run` script",
        ),
        (
            &[("output_validator/a/v.py", ""), ("output_validator/b/v.py", "")],
            "output_validator: more than one validator, or one that is built from several files,",
        ),
        (
            &[("problem.yaml", "constants:\n  most: 5"), ("output_validator/v.py", "{{most}}")],
            "output_validator/v.py: the constant `most` in a validator",
        ),
    ];
    for (files, what) in rows {
        let cause = format!("./download/{what} is not supported");
        assert_package_refused(&workspace, &[KATTIS, files], &cause);
    }
}

#[test]
fn a_fault_in_a_kattis_package_is_named() {
    let workspace = Workspace::with_echo();
    let rows: [(Files, &str); 6] = [
        (
            &[("problem.yaml", "validation: custom")],
            "./download/problem.yaml: it needs an output validator, which the package does not have",
        ),
        (
            &[("problem.yaml", "validator_flags: lenient")],
            &format!("Kattis's default validator has no flag `lenient`; {KATTIS_FLAGS}"),
        ),
        (
            &[("problem.yaml", "limits:\n  time_limit: soon")],
            "in the package: cannot read `time: soon s`; \
            expected a time such as `2 s` or `1500 ms`, up to 600 s",
        ),
        (&[("problem.yaml", "limits: *usual")], "./download/problem.yaml: cannot read `*usual`"),
        (
            &[("problem.yaml", "validator_flags: a\\"), ("output_validator/v.py", "")],
            "a header cannot hold `a\\`, in the package's arguments",
        ),
        (
            &[("data/secret/1.out", "1"), ("data/secret/1.ans", "1\0")],
            "cannot read ./download/data/secret/1.ans: \
            it has the zero bytes of UTF-16 but no byte order mark; save it as UTF-8",
        ),
    ];
    for (files, cause) in rows {
        assert_package_refused(&workspace, &[KATTIS, files], cause);
    }
}

#[test]
fn a_rule_that_is_missing_or_is_stated_in_two_ways_is_refused() {
    let workspace = Workspace::with_echo();
    let ini = "domjudge-problem.ini";
    let legacy = ("output_validators/v.py", KATTIS_CHECKER);
    let custom = ("problem.yaml", "validation: custom");
    let missing = "a program that the package does not have.\n\
        To have only the cases, copy them to a folder of their own, and import that";
    let remove = "remove the wrong one, and import again";
    let not_asked_for = "./download/problem.yaml: \
        the package has an output validator, but this file does not ask for it.\n\
        Add `validation: custom` to use it, or `validation: default` to leave it out";
    let rows: [(Files, &str); 8] = [
        (
            &[(ini, "special_compare = float")],
            &format!("{ini}: `special_compare` names `float`, {missing}"),
        ),
        (
            &[legacy, custom, (ini, "[DOMJudge]\nspecial_run='talk'")],
            &format!("{ini}: `special_run` names `talk`, {missing}"),
        ),
        (
            &[(ini, "timelimit = 2"), (".timelimit", "1")],
            &format!("the time limit is 1 s in .timelimit, but 2 s in {ini}; {remove}"),
        ),
        (
            &[("problem.yaml", "limits: {time_limit: 3}"), (".timelimit", "1")],
            &format!("the time limit is 3 s in problem.yaml, but 1 s in .timelimit; {remove}"),
        ),
        (
            &[(ini, "timelimit = 2\n[other]\ntimelimit = 4")],
            &format!("the time limit is 2 s in {ini}, but 4 s in {ini}; {remove}"),
        ),
        (&[legacy], not_asked_for),
        (
            &[("problem.yaml", "problem_format_version: legacy"), ("output_validator/v.py", "")],
            not_asked_for,
        ),
        (
            &[legacy, custom, ("output_validator/v.py", "")],
            "./download/output_validator and ./download/output_validators \
            are different validators; remove the wrong one",
        ),
    ];
    for (files, cause) in rows {
        assert_package_refused(&workspace, &[KATTIS, files], cause);
    }
}

#[test]
fn what_polygon_has_and_is_not_supported_is_named() {
    let workspace = Workspace::with_echo();
    let checker = xml_with_checker("check.cpp");
    let rows: [(&str, Files, &str); 5] = [
        (
            &problem_xml("run-count=\"2\"", ""),
            &[],
            "problem.xml: a `run-count` that runs a solution twice",
        ),
        (
            &problem_xml("", "<asset name=\"solution\"/>"),
            &[],
            "problem.xml: a grader that is built with the solution",
        ),
        (
            &xml_with_checker("check.dpr"),
            &[("check.dpr", "")],
            "check.dpr: a helper in this language",
        ),
        (
            &xml_with_checker("../bins/a.rs"),
            &[],
            "problem.xml: a path that leads out of the package",
        ),
        (
            &checker,
            &[("check.cpp", "#include \"../Cargo.toml\"\n")],
            "check.cpp: an #include from outside its folder",
        ),
    ];
    for (xml, files, what) in rows {
        let cause = format!("./download/{what} is not supported");
        assert_package_refused(&workspace, &[POLYGON, &[("problem.xml", xml)], files], &cause);
    }
}

#[test]
fn a_fault_in_a_polygon_package_is_named() {
    let workspace = Workspace::with_echo();
    let checker = xml_with_checker("check.cpp");
    let rows: [(&str, Files, &str); 5] = [
        (
            &problem_xml("input-file=\"../a\" output-file=\"\"", ""),
            &[],
            "in the package: cannot read `files: ../a stdout`; \
            expected an input and an output name, such as `add.in add.out`",
        ),
        (
            &checker,
            &[],
            "./download/problem.xml: the package does not have the source of its checker",
        ),
        (
            &checker,
            &[("check.cpp", "#include \"testlib.h\"\n")],
            "./download/check.cpp needs testlib.h, which the package does not have",
        ),
        (
            &checker,
            &[("check.cpp", ""), ("tests/02", "6")],
            "./download/tests/02 has no answer for the checker; \
            get the full package, or run its script that makes the tests",
        ),
        ("<problem>", &[], "cannot read ./download/problem.xml: <problem> is never closed"),
    ];
    for (xml, files, cause) in rows {
        assert_package_refused(&workspace, &[POLYGON, &[("problem.xml", xml)], files], cause);
    }
}

#[test]
fn a_problem_of_library_checker_needs_its_tests_made_first() {
    let workspace = Workspace::with_echo();
    let files = [("info.toml", ""), ("gen/example_00.in", "1")];
    let cause = "Library Checker's tests are not made yet: run its generate.py";
    assert_package_refused(&workspace, &[&files], cause);
}

#[test]
fn nothing_is_stored_if_a_file_is_in_the_way_or_the_header_is_faulty() {
    let workspace = Workspace::with_echo();
    let checker: Files = &[
        ("problem.yaml", "limits: {time_limit: 1, memory: 64}"),
        ("output_validator/v.py", KATTIS_CHECKER),
    ];
    workspace.write("tests/problems/a/words.txt", "mine");
    let cause = "tests/problems/a/words.txt is not the file of that name \
        that the package's helper needs; rename it first";
    let words = [("output_validator/words.txt", "theirs")];
    assert_package_refused(&workspace, &[KATTIS, checker, &words], cause);

    workspace.write("bins/a.rs", format!("//! - time: soon\n{ECHO}"));
    workspace.download(&[KATTIS, checker]);
    let cause = "bins/a.rs:1: cannot read `time: soon`; \
        expected a time such as `2 s` or `1500 ms`, up to 600 s";
    workspace.assert_refused(FROM_FOLDER, &[cause, "cannot import download; no case was saved"]);
}
