//! A line of format.txt has one reading, or it is refused.

use super::workspace::Workspace;
use crate::format::kit::draws::Source;
use crate::format::kit::Generator;
use crate::format::Format;
use std::collections::BTreeSet;

fn with_a_right_solution() -> Workspace {
    let workspace = Workspace::with_echo();
    workspace.script("tests/problems/a/brute", "exec cat");
    workspace
}

/// Every input that the format can make.
fn inputs(workspace: &Workspace, format: &str) -> Vec<String> {
    workspace.write("tests/problems/a/format.txt", format);
    let printed = workspace.make(&["table", "P=a"]);
    assert!(printed.has_succeeded, "{}", printed.text);
    let rows = printed.marked.lines().filter(|line| !line.starts_with("2> "));
    let mut inputs: Vec<String> = rows.map(|row| row.split('\t').next().unwrap().into()).collect();
    inputs.sort();
    inputs
}

/// The different inputs that some hundreds of seeds give. Each must give one.
fn drawn(format: &str) -> Vec<String> {
    let format = Format::parse("format.txt", format, false).unwrap();
    let generate =
        |seed| format.generate(&mut Generator::with_source(seed, Some(100), Source::Seed)).unwrap();
    let inputs: BTreeSet<String> = (0..300).map(|seed| generate(seed).unwrap().text).collect();
    inputs.into_iter().collect()
}

#[track_caller]
fn assert_refused(workspace: &Workspace, format: &str, cause: &str) {
    workspace.write("tests/problems/a/format.txt", format);
    let expected =
        format!("JE   a\n     tests/problems/a/format.txt, {cause}\n0 passed, 1 failed\n");
    workspace.assert_fails(&["stress", "P=a", "N=5"], &expected);
}

#[test]
fn what_separates_letters_is_not_generated() {
    let workspace = with_a_right_solution();
    assert_eq!(inputs(&workspace, "S\n\n|S| = 1\nS: letters 0,1"), ["0", "1"]);
    assert_eq!(inputs(&workspace, "S\n\n|S| = 1\nS: letters a–d"), ["a", "b", "c", "d"]);
    let cause = "line 4: the brackets may only enclose the letters; \
        if they are letters, write them side by side: `[]`; \
        write `S: letters a-z`, `S: letters A C G T` or `S: letters .#, one S, one G`, \
        and put a mark in quotes to make it a letter: `S: letters a-z \",\"`";
    assert_refused(&workspace, "S\n\n|S| = 1\nS: letters [a-z]", cause);
    let cause = "line 3: `or` can be read in two ways; \
        if it is not a choice, name only the choices, as in `one of L R`; \
        if it is one, write `one of L \"or\" R`";
    assert_refused(&workspace, "op\n\nop: one of L or R", cause);
}

#[test]
fn a_comma_in_quotes_is_a_letter() {
    let workspace = with_a_right_solution();
    assert_eq!(inputs(&workspace, "S\n\n|S| = 1\nS: letters 0 1 \",\""), [",", "0", "1"]);
}

#[test]
fn a_bound_that_may_be_another_number_is_refused() {
    let workspace = with_a_right_solution();
    let cause = "line 3: `50,100` can be read in two ways; \
        write `50100` for one number, or `50, 100` for two";
    assert_refused(&workspace, "N M\n\n1 <= N <= 50,100 <= M <= 200000", cause);
    let cause = "line 4: this `/` can be read in two ways; to round down, write `floor(N/2)`; \
        for an exact fraction, divide last as in `N*(N-1)/2`, \
        multiply both sides as in `2*K < N`, or write a decimal such as `0.5`";
    assert_refused(&workspace, "N M\n\n2 <= N <= 9\n0 <= M <= 1/2*N*(N-1)", cause);
    let cause = "line 3: `105` may be a power that lost its exponent when it was copied; \
        if so, write `10^5`; if not, write the result as one number";
    assert_refused(&workspace, "n k\n\n1≤k<n≤2⋅105", cause);
}

#[test]
fn a_bound_with_decimals_does_not_make_an_integer() {
    let workspace = with_a_right_solution();
    let cause = "line 3: this line has decimals, so say what `x` is: \
        add the line `x: 2 decimals` or `x: integer`; if the point marks thousands, leave it out";
    assert_refused(&workspace, "x\n\n0.01 <= x <= 99.99", cause);
    assert_eq!(inputs(&workspace, "x\n\n0.5 <= x <= 2.5\nx: integer"), ["1", "2"]);
}

#[test]
fn a_form_that_cannot_be_met_gives_way_to_another() {
    let workspace = with_a_right_solution();
    let format = "N\nrepeat 1:\n  1 i | 2 u\n\n1 <= N <= 2\n1 <= i <= N-1\n1 <= u <= N";
    assert_eq!(inputs(&workspace, format), ["1 2 1", "2 1 1", "2 2 1", "2 2 2"]);
    let seeded = drawn(format);
    assert_eq!(seeded, ["1\n2 1\n", "2\n1 1\n", "2\n2 1\n", "2\n2 2\n"]);
}

#[test]
fn no_value_is_generated_twice_in_a_distinct_form() {
    let seeded = drawn("repeat 2:\n  1 x | 2\n\n1 <= x <= 2\nx: distinct");
    let one_value = ["1 1\n2\n", "1 2\n2\n", "2\n1 1\n", "2\n1 2\n"];
    let mut expected = [&one_value[..], &["1 1\n1 2\n", "1 2\n1 1\n", "2\n2\n"]].concat();
    expected.sort();
    assert_eq!(seeded, expected);
    // The values run out before the rounds do.
    for input in drawn("repeat 9:\n  1 x | 2\n\nx = 1\nx: distinct") {
        assert!(input.matches("1 1").count() <= 1, "{input}");
    }
}
