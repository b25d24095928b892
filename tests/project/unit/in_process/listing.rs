//! `make list`, and what `P` means to each command.

use super::workspace::{assert_report, Workspace, ECHO};
use crate::workspace::names::matches_pattern;

fn with_a_contest() -> Workspace {
    let workspace = Workspace::new();
    for id in ["atcoder_abc300_a", "atcoder_abc300_b", "atcoder_abc3000_a"] {
        workspace.write(&format!("bins/{id}.rs"), format!("//! # Title of {id}\n{ECHO}"));
    }
    workspace
}

#[test]
fn a_part_of_an_id_lists_all_that_have_it() {
    let workspace = with_a_contest();
    workspace.case("atcoder_abc300_b/1", "1\n", "1\n");
    let expected = "
problem           languages  cases  last verdict  edited    title
atcoder_abc300_a  rs         0      -             just now  Title of atcoder_abc300_a
atcoder_abc300_b  rs         1      -             just now  Title of atcoder_abc300_b
";
    assert_report(&workspace.succeeds(&["list", "P=abc300"]), expected);
    let refusal = "P=abc300 is ambiguous: atcoder_abc300_a atcoder_abc300_b\n";
    assert_report(&workspace.fails(&["test", "P=abc300"]), refusal);
}

#[test]
fn a_command_for_one_problem_says_so_of_a_pattern() {
    let workspace = with_a_contest();
    for command in ["use", "add", "run", "debug", "shrink", "table", "paste", "watch", "sync"] {
        let cause =
            format!("make {command} takes one problem, and P=atcoder_abc300_* is a pattern");
        let refusal = format!("{cause}; make list shows those that match it\n");
        assert_report(&workspace.fails(&[command, "P=atcoder_abc300_*"]), &refusal);
    }
}

#[test]
fn a_pattern_matches_as_in_a_shell() {
    let matching = ["*", "a*", "*c", "a*b*c", "a?c", "[a-c]bc", "[xa]b[!a-b]", "a**c", "abc*"];
    for pattern in matching {
        assert!(matches_pattern("abc", pattern), "{pattern}");
    }
    for pattern in ["", "?", "b*", "*b", "a?", "[b-z]bc", "[!a]bc", "abc?", "[abc", "x*"] {
        assert!(!matches_pattern("abc", pattern), "{pattern}");
    }
    assert!(!matches_pattern(&"a".repeat(100), &format!("{}b", "*a".repeat(50))));
}

#[test]
fn the_last_verdict_holds_until_something_changes() {
    let workspace = Workspace::new();
    let row = || workspace.succeeds(&["list"]).lines().last().unwrap().to_owned();
    workspace.write("bins/a.rs", ECHO);
    workspace.case("a/1", "1\n", "1\n");
    workspace.case("a/2", "1\n", "2\n");
    workspace.fails(&["test"]);
    workspace.succeeds(&["test", "CASE=1"]);
    assert_eq!(row(), "a        rs         2      WA, just now  just now  ");
    for file in ["inputs/a/2.in", "inputs/a/2.out"] {
        std::fs::remove_file(file).unwrap();
    }
    assert_eq!(row(), "a        rs         1      WA, changed since  just now  ");
}
