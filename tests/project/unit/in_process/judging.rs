//! `make test` and `make paste`.

use super::workspace::{assert_report, Workspace, ECHO};

fn with_one_case() -> Workspace {
    let workspace = Workspace::with_echo();
    workspace.case("a/1", "1\n", "1\n");
    workspace
}

#[test]
fn a_named_problem_gets_a_line_for_each_case_and_a_failure_in_full() {
    let workspace = with_one_case();
    workspace.case("a/hard/10", "1 2\n3\n", "1 2\n4\n");
    workspace.case("a/hard/9", "5\n", "5\n");
    let expected = "
AC   a/1            # ms      # MB
AC   a/hard/9       # ms      # MB
WA   a/hard/10      # ms      # MB
     line 2, token 1: expected 4, got 3
     input:
       1 2
       3
     diff (- expected, + got):
        1 2
       -4
       +3
     again: make test P=a CASE=hard/10
--   a/hard/: 1 passed, 1 failed
2 passed, 1 failed
";
    assert_report(&workspace.fails(&["test", "P=a"]), expected);
}

#[test]
fn a_whole_run_gets_a_line_for_each_problem_and_skips_what_it_cannot_judge() {
    let workspace = with_one_case();
    workspace.write("bins/b.rs", ECHO);
    workspace.case("c/1", "1\n", "1\n");
    let expected = "
AC   a                             # ms      # MB  1 passed
SKIP b: no cases in inputs/b
SKIP c: inputs/c has no solution: bins/c.rs is missing
1 passed, 0 failed, 2 skipped
";
    assert_report(&workspace.succeeds(&["test"]), expected);
}

#[test]
fn what_an_editor_leaves_behind_is_no_problem() {
    let workspace = with_one_case();
    for leftover in ["bins/#e.py#", "bins/.#e.py", "bins/e.py~", "tests/problems/a/#check.py#"] {
        workspace.write(leftover, "");
    }
    let expected =
        "AC   a                             # ms      # MB  1 passed\n1 passed, 0 failed\n";
    assert_report(&workspace.succeeds(&["test"]), expected);
    assert_eq!(workspace.succeeds(&["list"]).lines().count(), 2);
}

#[test]
fn paste_prints_its_checks_and_then_the_file() {
    let workspace = with_one_case();
    let checks = "AC   a/1      # ms      # MB\n1 passed, 0 failed\n";
    assert_report(&workspace.succeeds(&["paste", "P=a"]), &format!("{checks}{ECHO}"));
}

#[test]
fn paste_refuses_a_file_that_is_saved_while_it_is_checked() {
    let workspace = with_one_case();
    let source = std::env::current_dir().unwrap().join("bins/a.rs");
    workspace.script("tests/problems/a/check", &format!("echo '// New.' >>'{}'", source.display()));
    let expected = "
AC   a/1      # ms      # MB
1 passed, 0 failed
bins/a.rs was not copied: it changed while it was being checked
";
    assert_report(&workspace.fails(&["paste", "P=a"]), expected);
}

#[test]
fn a_look_does_not_hide_a_later_failure_from_paste_or_list() {
    let workspace = with_one_case();
    workspace.write("inputs/a/stress_1.in", "2\n");
    workspace.case("a/tricky", "3\n", "4\n");
    let refusal = workspace.fails(&["paste", "P=a"]);
    assert!(refusal.contains("it does not pass its cases"), "{refusal}");
    assert!(workspace.fails(&["test", "P=a"]).contains("LOOK a/stress_1"));
    assert!(workspace.succeeds(&["list"]).contains("WA, "));
}
