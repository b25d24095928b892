//! Inputs that do not fit format.txt or the validator, and mistakes in those two.

use super::reviewing::LIST;
use super::workspace::Workspace;
use std::fs;

fn with_format(format: &str) -> Workspace {
    let workspace = Workspace::with_echo();
    workspace.write("tests/problems/a/format.txt", format);
    workspace.script("tests/problems/a/brute", "exec cat");
    workspace
}

#[test]
fn only_a_sample_that_does_not_fit_stops_stress_and_table() {
    let workspace = with_format(LIST);
    workspace.case("a/other", "1\n0\n", "1\n0\n");
    workspace.case("a/valid", "1\n1\n", "1\n1\n");
    workspace.succeeds(&["stress", "N=1"]);
    workspace.case("a/sample_1", "2\n5\n0\n", "2\n5\n0\n");
    let expected = "
JE   a
     the format is wrong, since inputs/a/sample_1.in is a sample
     line 3 of the input does not fit tests/problems/a/format.txt, line 5, `1 <= A_i <= 10^9`: \
A is 0
0 passed, 1 failed
";
    workspace.assert_fails(&["stress"], expected);
    let expected = "
2> JE   a
2>      the format is wrong, since inputs/a/sample_1.in is a sample
2>      line 3 of the input does not fit tests/problems/a/format.txt, line 5, \
`1 <= A_i <= 10^9`: A is 0
";
    workspace.assert_fails(&["table", "P=a"], expected);
}

#[test]
fn a_validator_under_another_name_stops_only_a_format() {
    let workspace = with_format(LIST);
    workspace.script("tests/problems/a/validator.sh", "exit 1");
    let expected = "
JE   a
     tests/problems/a/validator.sh is not used under that name; rename it to validate.sh
0 passed, 1 failed
";
    workspace.assert_fails(&["stress"], expected);
    fs::remove_file("tests/problems/a/format.txt").unwrap();
    workspace.script("tests/problems/a/generate", "echo 1; echo $1");
    workspace.succeeds(&["stress", "N=5"]);
}

#[test]
fn a_case_that_does_not_fit_gets_a_note_and_keeps_its_verdict() {
    let workspace = with_format(LIST);
    workspace.case("a/fits", "\u{feff}2 1\r\n\r\n2", "2 1\n\n2\n");
    workspace.case("a/zero", "2\n1 0\n", "2\n1 0\n");
    workspace.case("a/wrong", "1\n1 2\n", "1\n1 3\n");
    let expected = "
AC   a/fits       # ms      # MB
WA   a/wrong      # ms      # MB
     line 2, token 2: expected 3, got 2
     line 2 of the input does not fit tests/problems/a/format.txt, line 2, `A_1 A_2 ... A_N`: \
`2` comes after the last value
     input:
       1
       1 2
     diff (- expected, + got):
        1
       -1 3
       +1 2
     again: make test P=a CASE=wrong
AC   a/zero       # ms      # MB
     line 2 of the input does not fit tests/problems/a/format.txt, line 5, `1 <= A_i <= 10^9`: \
A is 0
2 passed, 1 failed
";
    workspace.assert_fails(&["test", "P=a"], expected);
}

#[test]
fn a_mistake_in_the_format_is_a_note_for_test_and_the_judges_error_for_stress() {
    let workspace = with_format(&format!("{LIST}A: distnct\n"));
    workspace.case("a/1", "1\n1\n", "1\n1\n");
    let expected = "
note: tests/problems/a/format.txt, line 6: `distnct` is not a property; \
the nearest is `distinct`; a value may be `letters a-z`, `one of push pop` or `3 decimals`
AC   a                             # ms      # MB  1 passed
1 passed, 0 failed
";
    workspace.assert_succeeds(&["test"], expected);
    let expected = "
JE   a
     tests/problems/a/format.txt, line 6: `distnct` is not a property; \
the nearest is `distinct`; a value may be `letters a-z`, `one of push pop` or `3 decimals`
0 passed, 1 failed
";
    workspace.assert_fails(&["stress"], expected);
    workspace.write("tests/problems/a/format.txt", "x ".repeat(1_000_000));
    let expected = "
JE   a
     tests/problems/a/format.txt is too large: a format has at most 0.1 MB
0 passed, 1 failed
";
    workspace.assert_fails(&["stress"], expected);
}
