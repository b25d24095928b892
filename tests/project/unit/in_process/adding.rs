//! `make add`, with a case or a function's examples in a pipe.

use super::workspace::Workspace;

const ADD: &[&str] = &["add", "P=a"];
const SCALED_SUM: &str = "def solution(items, factor):\n    return sum(items) * factor\n";
const TABLE: &str = "items\tfactor\tresult\n[1, 2]\t3\t9\n[]\t5\t0\n";
const STATEMENT: &str = "Return the items in any order.

Example 1:

Input: items = [1,2], factor = 3
Output: 9
Explanation: (1 + 2) * 3 = 9.

Example 2:

Input: items = [], factor = 5
Output: 0
";

#[test]
fn piped_cases_take_the_next_free_name_and_are_stored_once() {
    let workspace = Workspace::with_echo();
    workspace.write("inputs/a/case_2.ans", "mine");
    for (piped, report) in [
        ("1\n---\n2\n", "saved: inputs/a/case_1.in\n"),
        ("3\r\n---\r\n4", "saved: inputs/a/case_3.in\n"),
        ("1\r\n---\r\n2", "already there: inputs/a/case_1.in\n"),
        ("5\n", "saved: inputs/a/case_4.in, with no answer\n"),
        ("5\n---\n6\n", "added the answer to inputs/a/case_4.in\n"),
    ] {
        workspace.pipe(piped);
        workspace.assert_succeeds(ADD, report);
    }
    workspace.pipe("1\n---\n");
    let expected = "
2> using bins/a.rs, the file edited last
saved: inputs/a/$(x) 예.in; case_1 has the same input with another answer
note: the answer is empty, so a solution must print nothing
";
    workspace.assert_succeeds(&["add", "CASE=$(x) 예"], expected);
    let files = [
        ("case_1.in", "1\n"),
        ("case_1.out", "2\n"),
        ("case_2.ans", "mine"),
        ("case_3.in", "3\n"),
        ("case_3.out", "4\n"),
        ("case_4.in", "5\n"),
        ("case_4.out", "6\n"),
        ("$(x) 예.in", "1\n"),
        ("$(x) 예.out", ""),
    ];
    workspace.assert_files("inputs/a", &files);
}

#[test]
fn what_cannot_be_stored_is_refused_with_the_cause() {
    let workspace = Workspace::with_echo();
    workspace.case("a/taken", "1\n", "1\n");
    workspace.pipe("2\n---\n2");
    let refusal = "inputs/a/taken is taken, and is left as it is; pick another CASE";
    workspace.assert_refused(&["add", "P=a", "CASE=taken"], &[refusal]);
    for case in ["CASE=../b/1", "CASE=/tmp/1", "CASE=.hidden", "CASE=a/../../1"] {
        let rule = "it must stay inside the problem's folder, and no part may start with a dot";
        workspace.assert_refused(&["add", case], &[&format!("{case} cannot be a name: {rule}")]);
    }
    workspace.pipe("");
    workspace.assert_refused(ADD, &["nothing was given", "nothing was saved"]);
    workspace.pipe("---\n---\n1");
    let cause = "more than one line is '---', so the answer's start is unclear; \
        save NAME.in and NAME.out, and use FROM=";
    workspace.assert_refused(ADD, &[cause, "nothing was saved"]);
}

#[test]
fn a_statement_gives_its_examples_and_its_hint() {
    let workspace = Workspace::new();
    workspace.write("bins/a.py", SCALED_SUM);
    workspace.pipe(STATEMENT);
    let expected = "
saved: inputs/a/sample_1.in
saved: inputs/a/sample_2.in
note: the text seems to allow any order: if every order is right, \
add `- compare: values, any order` to the header
";
    workspace.assert_succeeds(ADD, expected);
    let files = [
        ("sample_1.in", "[1,2]\n3\n"),
        ("sample_1.out", "9\n"),
        ("sample_2.in", "[]\n5\n"),
        ("sample_2.out", "0\n"),
    ];
    workspace.assert_files("inputs/a", &files);
}

#[test]
fn one_bad_cell_stores_nothing() {
    let workspace = Workspace::new();
    workspace.write("bins/a.py", SCALED_SUM);
    workspace.pipe(format!("{TABLE}[1, 2\t3\t9\n"));
    let cause = "example 3, `items`: cannot read `[1, 2`: the text ends before the list's `]`";
    workspace.assert_refused(ADD, &[cause, "nothing was saved"]);
}

#[test]
fn a_function_that_is_left_in_a_program_is_pointed_out() {
    let workspace = Workspace::new();
    workspace.write("bins/a.py", format!("{SCALED_SUM}print(solution([int(input())], 2))\n"));
    workspace.pipe("4\n");
    workspace.assert_succeeds(ADD, "saved: inputs/a/case_1.in, with no answer\n");
    workspace.pipe(TABLE);
    let expected = "
note: this looks like a function's examples, but bins/a.py is a program,
      so it is stored as one input; to have the function called, \
remove the rest of the file and this case
saved: inputs/a/case_2.in, with no answer
";
    workspace.assert_succeeds(ADD, expected);
    assert_eq!(workspace.read("inputs/a/case_2.in"), TABLE);
}

#[test]
fn a_plain_program_may_have_tabs_in_its_input() {
    let workspace = Workspace::with_echo();
    workspace.pipe("1\t2\n3\t4\n");
    workspace.assert_succeeds(ADD, "saved: inputs/a/case_1.in, with no answer\n");
}
