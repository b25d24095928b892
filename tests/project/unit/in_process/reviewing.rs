//! What `make add` does with a new case: it checks the input, and asks the brute force for an answer.

use super::workspace::Workspace;

pub const LIST: &str = "N\nA_1 A_2 ... A_N\n\n1 <= N <= 2*10^5\n1 <= A_i <= 10^9\n";
const SUM: &str =
    r#"exec awk 'NR == 2 { for (i = 1; i <= NF; i++) sum += $i; printf "%.0f\n", sum }'"#;
const ADD: &[&str] = &["add", "P=a"];

fn with_a_brute_force() -> Workspace {
    let workspace = Workspace::with_echo();
    workspace.script("tests/problems/a/brute", SUM);
    workspace
}

#[test]
fn a_case_with_no_answer_gets_the_brute_forces() {
    let workspace = with_a_brute_force();
    workspace.script("tests/problems/a/brute", "read -r n; [ $n != 0 ] && echo $((n * 2))");
    workspace.pipe("4\n");
    let expected = "
saved: inputs/a/case_1.in, with no answer
the brute force gave its answer: inputs/a/case_1.out
";
    workspace.assert_succeeds(ADD, expected);
    workspace.pipe("0\n");
    let expected = "
saved: inputs/a/case_2.in, with no answer
inputs/a/case_2.in has no answer yet: the brute force failed: ended with exit status 1
";
    workspace.assert_succeeds(ADD, expected);
    let files = [("case_1.in", "4\n"), ("case_1.out", "8\n"), ("case_2.in", "0\n")];
    workspace.assert_files("inputs/a", &files);
}

#[test]
fn a_sample_with_its_headings_is_an_input_and_an_answer() {
    let workspace = with_a_brute_force();
    workspace.write("tests/problems/a/format.txt", LIST);
    for (sample, outcome) in [
        ("Input\n3\n1 2 3\nOutput\n6\n", "saved"),
        ("예제 입력 1 \n3\n1 2 3\n예제 출력 1 \n6\n", "already there"),
        ("入力例 1\r\nCopy\r\n3\r\n1 2 3\r\n出力例 1\r\nCopy\r\n6\r\n", "already there"),
        ("Input\n3\n1 2 3\n---\nOutput\n6\n", "already there"),
    ] {
        workspace.pipe(sample);
        workspace.assert_succeeds(ADD, &format!("{outcome}: inputs/a/case_1.in\n"));
        workspace.assert_files("inputs/a", &[("case_1.in", "3\n1 2 3\n"), ("case_1.out", "6\n")]);
    }
    let report = workspace.fails(&["paste", "P=a"]);
    assert!(report.contains("it does not pass its cases"), "{report}");
}

#[test]
fn an_explanation_does_not_become_a_part_of_the_answer() {
    let workspace = with_a_brute_force();
    workspace.pipe("Sample Input 1\n2\n1 2\nSample Output 1\n3\nThe sum of both is 3.\n");
    let expected = "
saved: inputs/a/case_1.in, with no answer
note: its answer was left out, since `The sum of both is 3.` may be the statement's explanation
      to give it one, add the input again, and then only the answer
the brute force gave its answer: inputs/a/case_1.out
";
    workspace.assert_succeeds(ADD, expected);
    workspace.assert_files("inputs/a", &[("case_1.in", "2\n1 2\n"), ("case_1.out", "3\n")]);
}

#[test]
fn an_input_that_may_be_wrong_is_kept_and_gets_no_answer() {
    let workspace = with_a_brute_force();
    workspace.pipe("Input: 3\n1 2 3\n");
    let expected = "
saved: inputs/a/case_1.in, with no answer
inputs/a/case_1.in has no answer yet: line 1 looks like a heading; \
if it is not a part of the input, delete the case and add it again
";
    workspace.assert_succeeds(ADD, expected);

    let validator = r#"read -r count; [ "$count" != 1 ] || { echo too short >&2; exit 1; }"#;
    workspace.script("tests/problems/a/validate", validator);
    workspace.pipe("1\n4\n");
    let expected = "
saved: inputs/a/case_2.in, with no answer
inputs/a/case_2.in has no answer yet: the validator ended with exit status 1
too short
";
    workspace.assert_succeeds(ADD, expected);

    workspace.write("tests/problems/a/format.txt", format!("{LIST}small: N <= 3\n"));
    workspace.pipe("3\n1 2\n");
    let expected = "
saved: inputs/a/case_3.in, with no answer
inputs/a/case_3.in has no answer yet: \
line 2 of the input does not fit tests/problems/a/format.txt, line 2, `A_1 A_2 ... A_N`: \
it ends before `A`
";
    workspace.assert_succeeds(ADD, expected);

    workspace.pipe("4\n1 1 1 1\n");
    let expected = "
saved: inputs/a/case_4.in, with no answer
inputs/a/case_4.in has no answer yet: it is outside the format's `small` bounds, \
where the brute force may be wrong; if it is right there, widen them
";
    workspace.assert_succeeds(ADD, expected);

    workspace.download(&[&[("x.in", "2\n0 0\n")]]);
    let expected = "
saved: inputs/a/x.in, with no answer
inputs/a/x.in has no answer yet: line 2 of the input does not fit tests/problems/a/format.txt, \
line 5, `1 <= A_i <= 10^9`: A is 0
";
    workspace.assert_succeeds(&["add", "P=a", "FROM=download"], expected);
    let stored = ["case_1.in", "case_2.in", "case_3.in", "case_4.in", "x.in"];
    assert_eq!(workspace.names("inputs/a"), stored);
}

#[test]
fn a_case_with_its_answer_is_kept_with_a_note() {
    let workspace = with_a_brute_force();
    workspace.write("tests/problems/a/format.txt", LIST);
    workspace.pipe("1\n0\n---\n9\n");
    let expected = "
saved: inputs/a/case_1.in
note: inputs/a/case_1.in is kept, but may not be valid: \
line 2 of the input does not fit tests/problems/a/format.txt, line 5, `1 <= A_i <= 10^9`: A is 0
";
    workspace.assert_succeeds(ADD, expected);
    workspace.pipe("1\n1\n---\n9\n");
    workspace.assert_succeeds(ADD, "saved: inputs/a/case_2.in\n");
    assert_eq!(workspace.read("inputs/a/case_1.out"), "9\n");
}

#[test]
fn a_brute_force_that_has_failed_is_not_asked_about_the_other_inputs() {
    let workspace = with_a_brute_force();
    let log = std::env::current_dir().unwrap().join("runs");
    workspace.script("tests/problems/a/brute", &format!("echo run >>'{}'; exit 1", log.display()));
    workspace.download(&[&[("0.in", "1\n0\n"), ("1.in", "1\n1\n"), ("2.in", "1\n2\n")]]);
    let expected = "
saved: inputs/a/0.in, with no answer
saved: inputs/a/1.in, with no answer
saved: inputs/a/2.in, with no answer
inputs/a/0.in has no answer yet: the brute force failed: ended with exit status 1
";
    workspace.assert_succeeds(&["add", "P=a", "FROM=download"], expected);
    assert_eq!(workspace.read("runs"), "run\n");
    assert_eq!(workspace.names("inputs/a"), ["0.in", "1.in", "2.in"]);
}

#[test]
fn an_empty_answer_is_announced() {
    let workspace = with_a_brute_force();
    for (number, piped) in (1..).zip(["1\n---\n", "2\n---", "3\n---\n \n"]) {
        workspace.pipe(piped);
        let note = "note: the answer is empty, so a solution must print nothing";
        workspace.assert_succeeds(ADD, &format!("saved: inputs/a/case_{number}.in\n{note}\n"));
    }
    workspace.pipe("4\n");
    let expected = "
saved: inputs/a/case_4.in, with no answer
the brute force gave its answer: inputs/a/case_4.out
note: that answer is empty
";
    workspace.assert_succeeds(ADD, expected);
}

#[test]
fn a_mistake_in_the_format_keeps_a_new_case_but_gives_it_no_answer() {
    let workspace = with_a_brute_force();
    workspace.write("tests/problems/a/format.txt", format!("{LIST}A: distnct\n"));
    workspace.pipe("2\n3 4\n");
    let expected = "
saved: inputs/a/case_1.in, with no answer
note: no case was checked, or given an answer: tests/problems/a/format.txt, line 6: \
`distnct` is not a property; the nearest is `distinct`; a value may be `letters a-z`, \
`one of push pop` or `3 decimals`
";
    workspace.assert_succeeds(ADD, expected);
    assert_eq!(workspace.names("inputs/a"), ["case_1.in"]);
    workspace.write("tests/problems/a/format.txt", LIST);
    workspace.pipe("2\n3 4\n");
    let expected = "
already there: inputs/a/case_1.in
the brute force gave its answer: inputs/a/case_1.out
";
    workspace.assert_succeeds(ADD, expected);
    assert_eq!(workspace.read("inputs/a/case_1.out"), "7\n");
}
