//! Case files as people really save them, and cases that are not what they seem.

use super::downloads::FROM_FOLDER;
use super::workspace::Workspace;
use std::os::unix::fs::symlink;
use std::process::Command;

#[test]
fn a_faulty_case_is_the_judges_error() {
    let workspace = Workspace::with_echo();
    workspace.write("inputs/a/orphan.ans", "1\n");
    for (name, second) in [("differing", "2\n"), ("agreeing", "1\r\n")] {
        workspace.case(&format!("a/{name}"), "1\n", "1\n");
        workspace.write(&format!("inputs/a/{name}.ans"), second);
    }
    workspace.write("inputs/a/broken.in", b"\xff\xfe1\x00\x00\xd8");
    workspace.write("inputs/a/broken.out", "1\n");
    workspace.case("a/unmarked", "1\0\n\0", "1\n");
    workspace.case("a/unmarked_answer", "1\n", "\x001\0\n");
    workspace.write("inputs/a/pipe.out", "1\n");
    assert!(Command::new("mkfifo").arg("inputs/a/pipe.in").status().unwrap().success());
    workspace.write("inputs/a/dangling.in", "1\n");
    symlink("nowhere", "inputs/a/dangling.out").unwrap();
    let expected = "
AC   a/agreeing             # ms      # MB
JE   a/broken               # ms      # MB
     cannot read inputs/a/broken.in: broken UTF-16 text
     again: make test P=a CASE=broken
JE   a/dangling             # ms      # MB
     cannot read inputs/a/dangling.out: No such file or directory (os error 2)
     again: make test P=a CASE=dangling
JE   a/differing            # ms      # MB
     inputs/a/differing.ans and inputs/a/differing.out differ; keep one
     again: make test P=a CASE=differing
JE   a/orphan               # ms      # MB
     inputs/a/orphan.ans has no input: inputs/a/orphan.in is missing
JE   a/pipe                 # ms      # MB
     cannot read inputs/a/pipe.in: it is not a plain file
JE   a/unmarked             # ms      # MB
     cannot read inputs/a/unmarked.in: \
it has the zero bytes of UTF-16 but no byte order mark; save it as UTF-8
JE   a/unmarked_answer      # ms      # MB
     cannot read inputs/a/unmarked_answer.out: \
it has the zero bytes of UTF-16 but no byte order mark; save it as UTF-8
1 passed, 7 failed
";
    workspace.assert_fails(&["test", "P=a"], expected);
}

#[test]
fn a_case_with_no_answer_shows_what_was_printed() {
    let workspace = Workspace::with_echo();
    workspace.write("inputs/a/unanswered.in", "what it printed\n");
    let expected = "
JE   a/unanswered                  # ms      # MB
     no answer to compare with: inputs/a/unanswered.out is missing
     input:
       what it printed
     output:
       what it printed
     again: make test P=a CASE=unanswered
0 passed, 1 failed
";
    workspace.assert_fails(&["test", "CASE=unanswered"], expected);
}

#[test]
fn an_empty_input_is_called_so() {
    let workspace = Workspace::with_echo();
    workspace.case("a/empty", "", "1\n");
    let expected = "
WA   a/empty                       # ms      # MB
     the output ends early, at line 1: expected 1
     input:
       (empty)
     diff (- expected, + got):
       -1
     output:
       (empty)
     again: make test P=a CASE=empty
0 passed, 1 failed
";
    workspace.assert_fails(&["test", "CASE=empty"], expected);
}

#[test]
fn a_folder_that_cannot_be_searched_whole_is_the_judges_error() {
    let workspace = Workspace::with_echo();
    workspace.case("a/1", "1\n", "1\n");
    symlink(".", "inputs/a/loop").unwrap();
    let expected = "
JE   a
     the link inputs/a/loop leads back to its own folder
0 passed, 1 failed
";
    workspace.assert_fails(&["test"], expected);
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let workspace = Workspace::with_echo();
    workspace.write("inputs/a/x\x1b[2J\ny.in", "1\n");
    let report = workspace.fails(&["test"]);
    assert!(report.ends_with("\n0 passed, 1 failed\n"), "{report}");
    assert!(!report.contains('\x1b'), "{report:?}");
}

#[test]
fn strays_are_ignored() {
    let workspace = Workspace::with_echo();
    workspace.case("a/1", "1\n", "1\n");
    let hidden = [".DS_Store", ".1.in.swp", "._1.in", ".#1.in"];
    for stray in hidden.iter().chain(&["testdata.yaml", "1.in~", "1.out.bak", "#1.in#"]) {
        workspace.write(&format!("inputs/a/{stray}"), "junk");
    }
    for stray in ["inputs/.DS_Store", "bins/.#a.rs", "tests/problems/a/check.rs~"] {
        workspace.write(stray, "junk");
    }
    let expected = "
AC   a                             # ms      # MB  1 passed
1 passed, 0 failed
";
    workspace.assert_succeeds(&["test"], expected);
}

#[test]
fn a_case_that_two_subtasks_share_counts_in_both() {
    let workspace = Workspace::with_echo();
    workspace.download(&[
        &[("g1/same.in", "3"), ("g1/same.out", "2")],
        &[("g2/same.in", "3"), ("g2/same.out", "2")],
        &[("g2/other.in", "1"), ("g2/other.out", "1")],
    ]);
    for outcome in ["saved", "already there"] {
        let names = ["g1/same", "g2/other", "g2/same"];
        let lines = names.map(|name| format!("{outcome}: inputs/a/{name}.in\n"));
        workspace.assert_succeeds(FROM_FOLDER, &lines.concat());
    }
    let expected = "
WA   a/g1/same                     # ms      # MB
     line 1, token 1: expected 2, got 3
     input:
       3
     diff (- expected, + got):
       -2
       +3
     again: make test P=a CASE=g1/same
WA   a/g2/same                     # ms      # MB
     line 1, token 1: expected 2, got 3
     input:
       3
     diff (- expected, + got):
       -2
       +3
     again: make test P=a CASE=g2/same
--   a/g1/: 0 passed, 1 failed
--   a/g2/: 1 passed, 1 failed
1 passed, 2 failed
";
    workspace.assert_fails(&["test"], expected);
}

#[test]
fn a_failure_names_an_odd_character_and_so_does_add() {
    let workspace = Workspace::with_echo();
    let rows: [(&[u8], &str); 5] = [
        ("1\n2\u{a0}3".as_bytes(), "U+00A0 (a no-break space)"),
        ("1\n\u{200b}2".as_bytes(), "U+200B (a zero-width space)"),
        ("1\n−2".as_bytes(), "U+2212 (a minus sign or dash that is not ASCII)"),
        (b"1\n\x1a", "U+001A (an end-of-file mark)"),
        (b"1\n\xb0\xa1", "a byte that is not UTF-8"),
    ];
    for (index, (input, character)) in rows.into_iter().enumerate() {
        let case = format!("CASE={index}");
        let found = format!("inputs/a/{index}.in holds {character} on line 2");
        workspace.pipe([input, b"\n---\n1"].concat());
        let expected =
            format!("saved: inputs/a/{index}.in\nnote: {found}, which a judge would not send\n");
        workspace.assert_succeeds(&["add", "P=a", &case], &expected);
        let report = workspace.fails(&["test", &case]);
        assert!(report.starts_with("WA ") && report.contains(&found), "{report}");
    }
}

#[test]
fn an_odd_character_in_an_answer_is_named_and_a_korean_one_is_not_odd() {
    let workspace = Workspace::with_echo();
    workspace.case("a/answer", "-2", "−2");
    workspace.case("a/korean", "예", "1");
    let expected = "
WA   a/answer                      # ms      # MB
     line 1, token 1: expected −2, got -2
     the case may be at fault: \
inputs/a/answer.out holds U+2212 (a minus sign or dash that is not ASCII) on line 1
     input:
       -2
     diff (- expected, + got):
       -−2
       +-2
     again: make test P=a CASE=answer
WA   a/korean                      # ms      # MB
     line 1, token 1: expected 1, got 예
     input:
       예
     diff (- expected, + got):
       -1
       +예
     again: make test P=a CASE=korean
0 passed, 2 failed
";
    workspace.assert_fails(&["test"], expected);
}
