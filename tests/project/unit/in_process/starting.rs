//! `make new`, and what `make listen` does with a problem.

use super::workspace::{assert_report, Workspace, ECHO};
use crate::workspace::templates::is_edited;
use std::path::Path;

#[test]
fn the_table_of_judges_says_which_judge_an_address_belongs_to() {
    let workspace = Workspace::new();
    workspace.succeeds(&["new", "P=a", "URL=https://LeetCode.com/problems/two-sum/"]);
    assert!(workspace.read("bins/a.rs").contains("impl Solution"));
    workspace.succeeds(&["new", "P=b", "URL=https://programmers.example.org/x"]);
    assert!(workspace.read("bins/b.rs").contains("fn main()"));
    workspace.succeeds(&["new", "P=leetcode_c", "URL=https://atcoder.jp/contests/a/tasks/a_c"]);
    let text = workspace.read("bins/leetcode_c.rs");
    assert!(text.contains("fn main()") && !text.contains("judge:"));
}

#[test]
fn an_id_that_starts_with_a_judges_name_gets_its_line_and_its_form() {
    let workspace = Workspace::new();
    let created = workspace.succeeds(&["new", "P=swea_1208", "EXT=java"]);
    assert_report(&created, "created bins/swea_1208.java\n");
    let text = workspace.read("bins/swea_1208.java");
    assert!(text.starts_with("//! # swea_1208\n//!\n//! - judge: swea\n"), "{text}");
    assert!(text.contains("public class Solution {") && !text.contains("Main"), "{text}");
    assert!(!is_edited(Path::new("bins/swea_1208.java")));
    for id in ["sweat_1", "swea", "none_1", "boj_1"] {
        workspace.succeeds(&["new", &format!("P={id}"), "EXT=java"]);
        let text = workspace.read(&format!("bins/{id}.java"));
        assert!(text.contains("class Main") && !text.contains("judge:"), "{text}");
    }
}

#[test]
fn a_part_that_could_mean_an_old_problem_or_a_new_one_is_refused() {
    let workspace = Workspace::new();
    workspace.write("bins/atcoder_abc294_g.rs", ECHO);
    let refusal = "P=294_g may mean atcoder_abc294_g, or a new problem; \
        write P=atcoder_abc294_g, or first: make new P=294_g\n";
    assert_report(&workspace.fails(&["new", "P=294_g", "HELPERS=brute"]), refusal);
    let created = workspace.succeeds(&["new", "P=abc294_g", "HELPERS=brute"]);
    assert_report(&created, "created tests/problems/atcoder_abc294_g/brute.rs\n");
    assert_report(&workspace.succeeds(&["new", "P=294_g"]), "created bins/294_g.rs\n");
}

#[test]
fn a_received_problem_is_named_stored_and_known_again() {
    let workspace = Workspace::new();
    let record =
        "title A. Sum\nurl https://codeforces.com/contest/4/problem/A\nsetting time: 1 s\n";
    workspace.write("received/problem", record);
    workspace.write("received/1.in", "1\n");
    workspace.write("received/1.out", "2\n");
    workspace.write("received/2.in", "3\n");
    let missing_answer = "  \
  note: sample 2 came with no output; copy it from the statement into inputs/codeforces_4a/sample_2.out
        if the right output is empty, type: touch inputs/codeforces_4a/sample_2.out
";
    let stored = "
bins/codeforces_4a.rs: A. Sum
  saved: inputs/codeforces_4a/sample_1.in
  saved: inputs/codeforces_4a/sample_2.in, with no answer
";
    assert_report(
        &workspace.succeeds(&["listen", "received"]),
        &format!("{stored}{missing_answer}"),
    );
    let known = "bins/codeforces_4a.rs: A. Sum: already here; your code and cases are kept\n";
    assert_report(
        &workspace.succeeds(&["listen", "received"]),
        &format!("{known}{missing_answer}"),
    );
}

#[test]
fn a_problem_that_an_earlier_release_named_with_a_hash_is_known_again() {
    let workspace = Workspace::new();
    workspace.write("bins/boj_2.rs", "//! - url: https://www.acmicpc.net/problem/3\n");
    workspace.write("bins/boj_2_9f3c.rs", "//! - url: https://www.acmicpc.net/problem/2\n");
    workspace.write("received/problem", "title B\nurl https://acmicpc.net/problem/2\n");
    assert!(workspace
        .succeeds(&["listen", "received"])
        .starts_with("bins/boj_2_9f3c.rs: B: already"));
}
