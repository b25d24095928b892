//! What `make new` writes, what it refuses, and the user's own templates.

use super::workspace::{utf16, Workspace, ECHO};
use crate::run::platform;
use crate::settings::language::Language;
use std::path::Path;
use std::time::Duration;

#[test]
fn it_never_overwrites() {
    let workspace = Workspace::new();
    let mine = ["bins/a.rs", "bins/b.cpp", "tests/problems/a/brute.py"];
    for path in mine {
        workspace.write(path, "mine");
    }
    workspace.assert_refused(&["new", "P=a"], &["bins/a.rs exists, and is left as it is"]);
    workspace.assert_refused(&["new", "P=b"], &["bins/b.cpp exists, and is left as it is"]);
    let expected = "created tests/problems/a/generate.rs\nkept tests/problems/a/brute.py\n";
    workspace.assert_succeeds(&["new", "P=a", "HELPERS=generate brute"], expected);
    for path in mine {
        assert_eq!(workspace.read(path), "mine");
    }
    assert_eq!(workspace.names("tests/problems/a"), ["brute.py", "generate.rs"]);
}

#[test]
fn bad_requests_create_nothing() {
    let workspace = Workspace::new();
    workspace.assert_refused(&["new", "P="], &["name the problem: make new P=judge_problem"]);
    let badly_spelled = ["Upper", "a b", "../a", "a-b", "é"];
    let reserved = ["referee", "build", "deps", "examples", "incremental"];
    for id in badly_spelled.iter().chain(&reserved) {
        let rule = "use a-z, 0-9 and _, and not referee, build, deps, examples or incremental";
        let refusal = format!("'{id}' cannot be an ID: {rule}");
        workspace.assert_refused(&["new", &format!("P={id}")], &[&refusal]);
    }
    let refusal =
        "HELPERS takes format, brute, generate, validate, check and interact, not 'solver'";
    workspace.assert_refused(&["new", "P=a", "HELPERS=generate solver"], &[refusal]);
    let refusal = "URL must not hold spaces, line breaks, < or >";
    workspace.assert_refused(&["new", "P=a", "URL=x\nfn main() {}"], &[refusal]);
}

#[test]
fn sync_mends_a_copy_of_a_block_in_a_template() {
    let workspace = Workspace::new();
    workspace.succeeds(&["new", "P=a"]);
    let whole = workspace.read("bins/a.rs");
    let edited = whole.replace("// END fast", "// Mine.\n// END fast");
    workspace.write("bins/templates/solution.rs", edited);
    let warning = "2> bins/templates/solution.rs: its I/O block was edited; \
        to replace it: make sync P=bins/templates/solution.rs FORCE=1\n";
    workspace.assert_succeeds(&["sync"], warning);
    let expected = "
bins/templates/solution.rs: the edited file is kept as target/backup/solution.rs.1
bins/templates/solution.rs: I/O block updated
";
    workspace.assert_succeeds(&["sync", "P=bins/templates/solution.rs", "FORCE=1"], expected);
    assert_eq!(workspace.read("bins/templates/solution.rs"), whole);
}

#[test]
fn a_python_template_keeps_its_first_line_and_its_bytes() {
    let workspace = Workspace::new();
    let first_lines: &[u8] = b"#!/usr/bin/env python3\n# coding: cp949\n";
    let code: &[u8] = b"# \xb0\xa1\nprint(1)\n";
    workspace.write("bins/templates/solution.py", [first_lines, code].concat());
    workspace.write("received/problem", "title Two Sum\nurl \nsetting time: 1 s\n");
    workspace.succeeds(&["listen", "received", "EXT=py"]);
    let header: &[u8] = b"# # Two Sum\n#\n# - time: 1 s\n#\n";
    assert_eq!(workspace.files("bins")["problem_two_sum.py"], [first_lines, header, code].concat());
}

#[test]
fn a_broken_template_is_named_and_still_gives_a_file() {
    let workspace = Workspace::new();
    workspace.write("bins/templates/solution.rs", "fn main() { io::Io::new(); \"open }\n");
    let expected = "
2> the blocks of bins/templates/solution.rs were not copied; after mending it, run make use: \
line 3 has an unmatched bracket, quote or comment
created bins/a.rs
";
    workspace.assert_succeeds(&["new", "P=a"], expected);
    workspace.write("bins/templates/solution.rs", utf16("fn main() {}"));
    let cause = "bins/templates/solution.rs holds a zero byte: save it as UTF-8";
    let outcome = "cannot start bins/b.rs from bins/templates/solution.rs";
    workspace.assert_refused(&["new", "P=b"], &[cause, outcome]);
}

#[test]
fn helpers_are_added_to_the_problem_that_is_meant() {
    let workspace = Workspace::new();
    for source in ["bins/cses_1671.rs", "bins/abc_10.rs", "bins/A.rs"] {
        workspace.write(source, ECHO);
        platform::set_date(Path::new(source), Duration::from_secs(1_700_000_000)).unwrap();
    }
    workspace.write("bins/latest.rs", ECHO);
    for (choice, id, first_line) in [
        ("P=1671", "cses_1671", ""),
        ("P=", "latest", "2> using bins/latest.rs, the file edited last\n"),
        ("P=bins/A.rs", "A", ""),
        ("P=abc_1", "abc_1", "created bins/abc_1.rs\n"),
    ] {
        let expected = format!("{first_line}created tests/problems/{id}/generate.rs\n");
        workspace.assert_succeeds(&["new", "HELPERS=generate", choice], &expected);
        assert_eq!(workspace.names(&format!("tests/problems/{id}")), ["generate.rs"]);
    }
    let files = ["A.rs", "abc_1.rs", "abc_10.rs", "blocks/io.rs", "cses_1671.rs", "latest.rs"];
    assert_eq!(workspace.names("bins"), files);
}

#[test]
fn a_language_is_added_under_the_same_header() {
    let workspace = Workspace::new();
    let header = "//! # Title\n//! - time: 5 s\n//! - standard: 2021\n";
    workspace.write("bins/a.rs", format!("{header}{ECHO}"));
    workspace.assert_succeeds(&["new", "P=a", "EXT=py"], "created bins/a.py\n");
    assert!(workspace.read("bins/a.py").starts_with("# # Title\n#\n# - time: 5 s\n\n"));
    workspace
        .assert_refused(&["new", "P=a", "EXT=py"], &["bins/a.py exists, and is left as it is"]);
    let refusal = format!("EXT must be one of {}, not 'go'", Language::all_extensions().join(" "));
    workspace.assert_refused(&["new", "P=b", "EXT=go"], &[&refusal]);
}
