//! How much of a run `make test` shows, and in which order.

use super::workspace::{Workspace, ECHO};

fn numbers(count: usize) -> String {
    (0..count).map(|number| format!("{number}\n")).collect()
}

#[test]
fn a_difference_in_a_large_output_says_where_the_output_is() {
    let workspace = Workspace::with_echo();
    workspace.case("a/1", &numbers(500), &(numbers(499) + "x\n"));
    let report = workspace.fails(&["test"]);
    let line =
        report.lines().find(|line| line.contains("the output has 500 lines")).expect(&report);
    let (_, whole) = line.rsplit_once(" in ").unwrap();
    assert_eq!(workspace.read(whole), numbers(500));
}

#[test]
fn only_three_failures_are_shown_in_full_and_folders_are_summed_up() {
    let workspace = Workspace::with_echo();
    for name in ["easy/1", "easy/2", "hard/9"] {
        workspace.case(&format!("a/{name}"), "1", "1");
    }
    for number in 0..5 {
        workspace.case(&format!("a/hard/{number}"), "1", "2");
    }
    let expected = "
WA   a/hard/0                      # ms      # MB
     line 1, token 1: expected 2, got 1
     input:
       1
     diff (- expected, + got):
       -2
       +1
     again: make test P=a CASE=hard/0
WA   a/hard/1                      # ms      # MB
     line 1, token 1: expected 2, got 1
     input:
       1
     diff (- expected, + got):
       -2
       +1
     again: make test P=a CASE=hard/1
WA   a/hard/2                      # ms      # MB
     line 1, token 1: expected 2, got 1
     input:
       1
     diff (- expected, + got):
       -2
       +1
     again: make test P=a CASE=hard/2
WA   a/hard/3                      # ms      # MB
     line 1, token 1: expected 2, got 1
WA   a/hard/4                      # ms      # MB
     line 1, token 1: expected 2, got 1
--   a/easy/: 2 passed, 0 failed
--   a/hard/: 1 passed, 5 failed
3 passed, 5 failed
";
    workspace.assert_fails(&["test"], expected);
}

#[test]
fn order_is_natural_whatever_jobs_is() {
    let workspace = Workspace::with_echo();
    for name in ["01", "1", "2", "10", "big/3", "big/20", "sample_9", "sample_11"] {
        workspace.case(&format!("a/{name}"), "1\n", "1\n");
    }
    let expected = "
AC   a/01             # ms      # MB
AC   a/1              # ms      # MB
AC   a/2              # ms      # MB
AC   a/10             # ms      # MB
AC   a/big/3          # ms      # MB
AC   a/big/20         # ms      # MB
AC   a/sample_9       # ms      # MB
AC   a/sample_11      # ms      # MB
--   a/big/: 2 passed, 0 failed
8 passed, 0 failed
";
    for jobs in ["JOBS=1", "JOBS=7"] {
        workspace.assert_succeeds(&["test", "P=a", jobs], expected);
    }
    let report = workspace.succeeds(&["test", "P=a", "CASE=big"]);
    assert!(report.ends_with("\n2 passed, 0 failed\n"), "{report}");
}

#[test]
fn inputs_names_another_folder_and_only_its_problems_run() {
    let workspace = Workspace::with_echo();
    workspace.write("bins/b.rs", ECHO);
    workspace.case("b/1", "1\n", "1\n");
    workspace.write("the data/a/secret/1.in", "1");
    workspace.write("the data/a/secret/1.ans", "2");
    let expected = "
WA   a/secret/1                    # ms      # MB
     line 1, token 1: expected 2, got 1
     input:
       1
     diff (- expected, + got):
       -2
       +1
     again: make test P=a CASE=secret/1 INPUTS='../workspace/the data/'
--   a/secret/: 0 passed, 1 failed
0 passed, 1 failed
";
    workspace.assert_fails(&["test", "INPUTS=../workspace/the data/"], expected);
    workspace.assert_refused(&["test", "INPUTS=nowhere"], &["INPUTS=nowhere is not a folder"]);
}
