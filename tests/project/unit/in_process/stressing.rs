//! `make stress`, `make shrink` and `make table`.

use super::workspace::{assert_report, Workspace};

/// The solution prints its input, and the right answer is 0 from 4 on.
fn with_a_mistake(format: &str) -> Workspace {
    let workspace = Workspace::with_echo();
    workspace.write("tests/problems/a/format.txt", format);
    workspace.script("tests/problems/a/brute", "read -r n; echo $((n < 4 ? n : 0))");
    workspace
}

#[test]
fn the_first_failure_is_saved_with_the_commands_that_repeat_it() {
    let workspace = with_a_mistake("N\n\n1 <= N <= 9\n");
    let expected = "
WA   a/input_4                     # ms      # MB
     line 1, token 1: expected 0, got 4
     found at input 4 of the smallest, in order
     input:
       4
     diff (- expected, + got):
       -0
       +4
     saved: inputs/a/stress_1.in
     again: make test P=a CASE=stress_1
     replay: make stress P=a SIZE=all N=1000
3 passed, 1 failed
";
    assert_report(&workspace.fails(&["stress", "P=a", "SIZE=all"]), expected);
}

#[test]
fn a_recorded_failure_shrinks_to_the_least_one() {
    let workspace = with_a_mistake("N\n\n1 <= N <= 99\n");
    workspace.case("a/1", "77\n", "0\n");
    let expected = "
shrank a/1:
WA   a/shrunk_1                    # ms      # MB
     line 1, token 1: expected 0, got 4
     shrunk from 1 token (3 bytes) to 1 token (2 bytes) in # s
     input:
       4
     diff (- expected, + got):
       -0
       +4
     saved: inputs/a/shrunk_1.in
     again: make test P=a CASE=shrunk_1
";
    let report = workspace.succeeds(&["shrink", "P=a", "SHRINK=86400"]);
    let by_a_new_input = "     it is not a part of that case, but a new input that fails too\n";
    assert_report(&report.replace(by_a_new_input, ""), expected);
}

#[test]
fn a_sample_that_does_not_fit_is_named_on_a_line_of_its_own() {
    let workspace = with_a_mistake("N\n\n1 <= N <= 9\n");
    workspace.case("a/sample_1", "10\n", "0\n");
    let expected = "
JE   a
     the format is wrong, since inputs/a/sample_1.in is a sample
     line 1 of the input does not fit tests/problems/a/format.txt, line 3, `1 <= N <= 9`: N is 10
0 passed, 1 failed
";
    assert_report(&workspace.fails(&["stress", "P=a"]), expected);
}

#[test]
fn a_table_of_every_input_does_not_ask_for_a_larger_one() {
    let workspace = with_a_mistake("N\n\n1 <= N <= 4\n");
    let expected = "
1\t1
2\t2
3\t3
4\t0
the solution differs at 4: WA 4
4 inputs; that is every input that the format can make
the answers have no period
";
    assert_report(&workspace.succeeds(&["table", "P=a", "N=20"]), expected);
    assert!(workspace.succeeds(&["table", "P=a", "N=3"]).ends_with("a larger N may show one\n"));
}
