//! `make use`.

use super::workspace::{utf16, Workspace, ECHO};

pub const ONE: &str = "pub fn one() -> u8 { 1 }\n";
const EXPORT: &str = "#[macro_export]\nmacro_rules! twice { ($x:expr) => { $x * 2 }; }\n";
const CANNOT_UPDATE: &str = "cannot update bins/a.rs";

/// The blocks that `bins/a.rs` has a copy of.
fn copies(workspace: &Workspace) -> Vec<String> {
    let text = workspace.read("bins/a.rs").replace("fast I/O", "block io");
    let markers = text.lines().filter_map(|line| line.strip_prefix("// BEGIN block "));
    markers.map(|rest| rest.split_once(' ').unwrap().0.to_owned()).collect()
}

#[test]
fn without_names_it_takes_those_that_the_file_names_and_lacks() {
    let workspace = Workspace::new();
    workspace.write("bins/blocks/dsu.rs", ONE);
    workspace.write("bins/blocks/macros.rs", EXPORT);
    let rows: [(&str, &[&str]); 10] = [
        ("use io::Io;", &["io"]),
        ("use std::io::Write; fn f() { io::Io::new(); }", &["io"]),
        ("use dsu;", &["dsu"]),
        ("use dsu::dsu;", &["dsu"]),
        ("use {crate::dsu as sets, self::io::*};", &["dsu", "io"]),
        ("mod m { use super::*; type T = dsu :: Dsu; }", &["dsu"]),
        ("mod m { use std::io; } type T = io::Io;", &["io"]),
        (r#"fn f<'a>(_: &'a u8) { g('"', '가', r"\", dsu::one()); }"#, &["dsu"]),
        ("fn f() { twice![1]; }", &["macros"]),
        ("use crate::twice;", &["macros"]),
    ];
    for (code, blocks) in rows {
        workspace.write("bins/a.rs", code);
        let added: String =
            blocks.iter().map(|block| format!("bins/a.rs: {block} block added\n")).collect();
        workspace.assert_succeeds(&["use", "P=a"], &added.replace(" io ", " I/O "));
        assert_eq!(copies(&workspace), blocks, "{code}");
    }
}

#[test]
fn what_only_looks_like_a_use_of_a_block_brings_none() {
    let workspace = Workspace::new();
    workspace.write("bins/blocks/dsu.rs", ONE);
    workspace.write("bins/blocks/macros.rs", EXPORT);
    for code in [
        "// dsu::one()\n/* /* */ io::Io */",
        "fn f() { g(\"\\\"\ndsu::one()\", r#\"\" twice!(1)\"#); }",
        "fn f() { std::io::stdin(); io.read::<u8>(); dsu::<u8>(); twice != (1); }",
        "use std::io; fn f() { io::stdin(); }",
        "use std::{fmt, io::{self, Read}}; fn f() { io::stdin(); }",
        "use std::{io::Read, fmt};",
        "use std::*; fn f() { io::stdin(); }",
        "fn f() { dsu::one(); } mod dsu {}",
        "macro_rules! twice { () => {}; } fn f() { twice!(); }",
        "use other::twice; fn f() { twice!(); }",
    ] {
        workspace.write("bins/a.rs", code);
        let report =
            "bins/a.rs has every block that it uses; to add another: make use BLOCKS=NAME\n";
        workspace.assert_succeeds(&["use", "P=a"], report);
        assert_eq!(workspace.read("bins/a.rs"), code);
    }
}

#[test]
fn a_wrong_name_is_refused_with_the_near_ones() {
    let workspace = Workspace::new();
    for block in ["segment_tree", "dsu", "my-lib", "mod"] {
        workspace.write(&format!("bins/blocks/{block}.rs"), ONE);
    }
    workspace.write("bins/a.rs", ECHO);
    for (blocks, refusal) in [
        ("BLOCKS=dsu segtree", "'segtree'; the nearest are: segment_tree"),
        ("BLOCKS=DSU", "'DSU'; the nearest are: dsu"),
        ("BLOCKS=*", "'*'; it has: dsu io segment_tree"),
        ("BLOCKS=../a", "'../a'; it has: dsu io segment_tree"),
    ] {
        let refusal = format!("bins/blocks has no block {refusal}");
        workspace.assert_refused(&["use", blocks], &[&refusal]);
    }
    for block in ["my-lib", "mod"] {
        let cause =
            format!("bins/blocks/{block}.rs has a name that no Rust module can have: rename it");
        let blocks = format!("BLOCKS={block}");
        workspace.assert_refused(&["use", "P=a", &blocks], &[&cause, CANNOT_UPDATE]);
    }
}

#[test]
fn a_solution_in_another_language_is_refused() {
    let workspace = Workspace::new();
    workspace.write("bins/b.cpp", "int main() {}\n");
    let refusal = "blocks are for Rust, and bins/b.cpp is not Rust";
    workspace.assert_refused(&["use", "P=b", "BLOCKS=io"], &[refusal]);
}

#[test]
fn a_block_that_cannot_be_copied_leaves_the_file_as_it_was() {
    let workspace = Workspace::new();
    workspace.write("bins/blocks/dsu.rs", ONE);
    workspace.write("bins/blocks/other.rs", "use crate::mine::one;\n");
    workspace.write("bins/a.rs", ECHO);
    let assert_refused = |block: &[u8], cause: &str| {
        workspace.write("bins/blocks/mine.rs", block);
        workspace.assert_refused(&["use", "P=a", "BLOCKS=dsu mine"], &[cause, CANNOT_UPDATE]);
    };
    let cycle = "blocks need each other in a cycle: mine -> other -> mine";
    assert_refused(b"use crate::other;\n", cycle);
    for (block, cause) in [
        ("fn open() {\n", "has an unmatched bracket, quote or comment on line 1"),
        ("/* open\n", "has an unmatched bracket, quote or comment on line 1"),
        ("// END block mine\n", "holds a block's BEGIN or END marker: delete that line"),
    ] {
        assert_refused(block.as_bytes(), &format!("bins/blocks/mine.rs {cause}"));
    }
    for (block, reference) in [
        ("mod part;\n", "mod part;"),
        ("const DIGITS: &str = include_str!(\"digits.txt\");\n", "include_str!"),
        ("fn f() { std::include_bytes![\"a\"]; }\n", "include_bytes!"),
        ("include!(\"part.rs\");\n", "include!"),
    ] {
        let cause =
            format!("bins/blocks/mine.rs pulls in a file with '{reference}': a block is one file");
        assert_refused(block.as_bytes(), &cause);
    }
    assert_refused(&utf16(ONE), "bins/blocks/mine.rs holds a zero byte: save it as UTF-8");
    workspace.assert_succeeds(&["use", "P=a", "BLOCKS=dsu"], "bins/a.rs: dsu block added\n");
}

#[test]
fn a_file_that_cannot_take_the_block_is_left_as_it_was() {
    let workspace = Workspace::new();
    workspace.write("bins/blocks/dsu.rs", ONE);
    let taken = "as the block would: rename or delete it";
    let markers = "bins/a.rs: left alone: \
        it needs one '// BEGIN block dsu' line, then one '// END block dsu' line";
    let rows: [(&[u8], &str); 8] = [
        (b"\nmod dsu {}\n", &format!("line 2 has its own 'dsu', {taken}")),
        (b"struct dsu;\n", &format!("line 1 has its own 'dsu', {taken}")),
        (b"use std::io::{self, Read};\n", &format!("line 1 has its own 'io', {taken}")),
        (
            b"#[path = \"blocks/dsu.rs\"]\nmod dsu;\n",
            "delete 'mod dsu;' on line 2, and its #[path]: the copy takes its place",
        ),
        (b"// BEGIN block dsu 1\nmod dsu {}\n", markers),
        (b"// END block dsu\n// BEGIN block dsu 1\nmod dsu {}\n", markers),
        (
            b"const OPEN: &str = \"\n",
            "bins/a.rs: left alone: line 1 has an unmatched bracket, quote or comment",
        ),
        (b"// \xb0\xa1\n", "bins/a.rs: left alone: it is not valid UTF-8"),
    ];
    for (code, cause) in rows {
        workspace.write("bins/a.rs", code);
        let command = ["use", "P=a", "BLOCKS=io dsu", "FORCE=1"];
        workspace.assert_refused(&command, &[cause, CANNOT_UPDATE]);
    }
}

#[test]
fn comments_of_the_users_own_are_not_taken_for_markers() {
    let workspace = Workspace::new();
    let code =
        "fn main() {\n// BEGIN block decomposition\nio::Io::new();\n// END block decomposition\n}\n";
    workspace.write("bins/a.rs", code);
    workspace.assert_succeeds(&["use", "P=a"], "bins/a.rs: I/O block added\n");
    workspace.assert_succeeds(&["sync"], "");
    assert!(workspace.read("bins/a.rs").starts_with(code));
}

#[test]
fn a_module_in_another_file_is_told_where_to_go() {
    let workspace = Workspace::new();
    workspace.write("bins/a.rs", "#[path = \"../lib/mine.rs\"]\nmod mine;\n");
    let using = "using bins/a.rs, the file edited last";
    let advice = "move the file of 'mod mine;' to bins/blocks/mine.rs, and delete line 2";
    workspace.assert_refused(&["use"], &[using, advice, CANNOT_UPDATE]);
    workspace.write("bins/blocks/mine.rs", ONE);
    let advice = "delete 'mod mine;' on line 2, and its #[path]: the copy takes its place";
    workspace.assert_refused(&["use"], &[using, advice, CANNOT_UPDATE]);
}
