//! Calls in the referee go one way. These tests read its source files, and hold three rules.
//!
//! 1. The folders form one stack, and each uses only those below it.
//! 2. No files use each other in a circle.
//! 3. No file runs a compiler. The recipes in `languages/` do that.
//!
//! A file uses another if it has a path that leads there. So `use super::{lines, runs::Runs};` in
//! `subtests/blame.rs` uses `subtests/lines.rs` and `subtests/runs.rs`. A bare `mod x;` uses
//! nothing. A method call has no path, so `impl` blocks that call each other are not seen.

use crate::source::lexer::{self, Syntax, Token, TokenKind};
use crate::source::tree;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

/// The top comes first.
const STACK: [&str; 14] = [
    "commands",
    "report",
    "stress",
    "subtests",
    "judge",
    "build",
    "import",
    "workspace",
    "format",
    "settings",
    "cases",
    "source",
    "run",
    "text",
];
/// These stand above every folder.
const ROOTS: [&str; 3] = ["main.rs", "optimised.rs", "optimised_modules.rs"];
const COMPILERS: [&str; 3] = ["rustc", "g++", "javac"];

/// Each file's text, by its path from the referee's folder.
type Sources = BTreeMap<String, String>;
/// For each file, the other files that it uses.
type Uses<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;
/// The names in a path, such as `["text", "files"]`.
type Segments<'a> = Vec<&'a str>;

#[test]
fn each_folder_uses_only_those_below_it() {
    assert_none(stack_faults(&referee_sources()));
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    assert_none(circles(&referee_sources()));
}

#[test]
fn no_file_runs_a_compiler() {
    assert_none(compiler_calls(&referee_sources()));
}

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn referee_sources() -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/harness/referee");
    let mut sources = Sources::new();
    let mut waiting = vec![root.clone()];
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(&root).unwrap().display().to_string();
            sources.insert(name, fs::read_to_string(&path).unwrap());
        }
    }
    assert!(sources.contains_key("main.rs"));
    sources
}

fn stack_faults(sources: &Sources) -> Vec<String> {
    let mut faults = Vec::new();
    for (file, used_files) in find_uses(sources) {
        let Some(own_depth) = depth_in_stack(file) else {
            faults.push(format!("{file} is in no folder of the stack"));
            continue;
        };
        for used in used_files {
            if depth_in_stack(used).is_some_and(|depth| depth < own_depth) {
                faults.push(format!("{file} uses {used}, which is above it"));
            }
        }
    }
    faults
}

fn depth_in_stack(file: &str) -> Option<usize> {
    if ROOTS.contains(&file) {
        return Some(0);
    }
    let folder = module_of(file)[0];
    Some(1 + STACK.iter().position(|name| *name == folder)?)
}

/// Every file that is in some circle is shown in at least one.
fn circles(sources: &Sources) -> Vec<String> {
    let uses = find_uses(sources);
    let mut shown_files = BTreeSet::new();
    let mut circles = Vec::new();
    for file in uses.keys() {
        if shown_files.contains(file) {
            continue;
        }
        if let Some(circle) = shortest_circle(&uses, file) {
            circles.push(circle.join(" -> "));
            shown_files.extend(circle);
        }
    }
    circles
}

/// A breadth-first search from `start` back to itself.
fn shortest_circle<'a>(uses: &Uses<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let mut reached = BTreeSet::new();
    let mut routes = VecDeque::from([vec![start]]);
    while let Some(route) = routes.pop_front() {
        for &next in &uses[route[route.len() - 1]] {
            let longer = [&route[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if reached.insert(next) {
                routes.push_back(longer);
            }
        }
    }
    None
}

fn compiler_calls(sources: &Sources) -> Vec<String> {
    let mut calls = BTreeSet::new();
    for (file, text) in sources {
        let mut note = |token: &Token| {
            calls.insert(format!("{file}, line {}, runs {}", token.line, token.text));
        };
        tree::walk(&nested_code(text), &mut |tokens| {
            if looks_like_compiler_call(&tokens[0]) {
                note(&tokens[0]);
            }
            let arguments = match tree::ahead(tokens) {
                ["Command", "::", "new", "("] => &tokens[3],
                [".", "arg" | "args", "(", _] => &tokens[2],
                _ => return,
            };
            tree::walk(&arguments.inner, &mut |inside| {
                if words_in_string(&inside[0]).into_iter().any(is_compiler) {
                    note(&inside[0]);
                }
            });
        });
    }
    calls.into_iter().collect()
}

/// A message may name a compiler. A string that is only its name, or gives it an option, is none.
fn looks_like_compiler_call(token: &Token) -> bool {
    match &words_in_string(token)[..] {
        [only] => is_compiler(only),
        words => words.windows(2).any(|pair| is_compiler(pair[0]) && pair[1].starts_with('-')),
    }
}

fn words_in_string<'a>(token: &Token<'a>) -> Vec<&'a str> {
    match (token.kind, token.text.split_once('"')) {
        (TokenKind::Literal, Some((_, rest))) => {
            rest.trim_end_matches(['"', '#']).split_whitespace().collect()
        }
        _ => Vec::new(),
    }
}

/// It may have a folder and a version, as `/usr/bin/g++-14` does.
fn is_compiler(word: &str) -> bool {
    let program = word.rsplit('/').next().unwrap();
    COMPILERS.contains(&program.split('-').next().unwrap())
}

fn find_uses(sources: &Sources) -> Uses<'_> {
    let files = sources.keys().map(|file| (module_of(file), file.as_str())).collect();
    let modules = Modules { files };
    let mut uses = Uses::new();
    for (file, text) in sources {
        let mut paths = Vec::new();
        collect_paths(&nested_code(text), &module_of(file), &[], &mut paths);
        let mut used_files = modules.files_named_by(&paths);
        used_files.remove(file.as_str());
        uses.insert(file, used_files);
    }
    uses
}

fn module_of(file: &str) -> Segments<'_> {
    if ROOTS.contains(&file) {
        return Vec::new();
    }
    file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect()
}

fn nested_code(text: &str) -> Vec<Token<'_>> {
    tree::nest(lexer::tokens(text, Syntax::Rust).into_iter().filter(tree::is_code)).tokens
}

struct WrittenPath<'a> {
    /// The module in which it is written.
    module: Segments<'a>,
    segments: Segments<'a>,
    /// The name that it brings into scope, if it is in a `use`.
    imported_name: Option<&'a str>,
}

/// Inside the group of `use a::b::{...}`, the `prefix` is `a::b`.
fn collect_paths<'a>(
    mut tokens: &[Token<'a>],
    module: &[&'a str],
    prefix: &[&'a str],
    paths: &mut Vec<WrittenPath<'a>>,
) {
    let mut is_in_use = !prefix.is_empty();
    while let Some(first) = tokens.first() {
        let mut length = 1;
        match tree::ahead(tokens) {
            ["use", ..] => is_in_use = true,
            [";", ..] => is_in_use = false,
            ["pub", "(", ..] | ["as", _, "," | ";" | "", _] => length = 2,
            ["mod", name, "{", _] => {
                collect_paths(&tokens[2].inner, &[module, &[name]].concat(), &[], paths);
                length = 3;
            }
            _ if first.kind == TokenKind::Word || first.text == "*" => {
                let own_segments = leading_segments(tokens);
                length = 2 * own_segments.len() - 1;
                let segments = [prefix, &own_segments].concat();
                let after = &tokens[length..];
                if let ["::", "{", ..] = tree::ahead(after) {
                    collect_paths(&after[1].inner, module, &segments, paths);
                    length += 2;
                } else if is_in_use || segments.len() > 1 {
                    let imported_name = is_in_use.then(|| imported_name(&segments, after));
                    paths.push(WrittenPath { module: module.to_vec(), segments, imported_name });
                }
            }
            _ => collect_paths(&first.inner, module, prefix, paths),
        }
        tokens = &tokens[length..];
    }
}

fn leading_segments<'a>(tokens: &[Token<'a>]) -> Segments<'a> {
    let mut segments = vec![tokens[0].text];
    for pair in tokens[1..].chunks_exact(2) {
        if pair[0].text != "::" || pair[1].kind != TokenKind::Word {
            break;
        }
        segments.push(pair[1].text);
    }
    segments
}

fn imported_name<'a>(segments: &[&'a str], after: &[Token<'a>]) -> &'a str {
    match (segments, tree::ahead(after)) {
        (_, ["as", name, ..]) => name,
        ([.., name, "self"], _) => name,
        _ => segments[segments.len() - 1],
    }
}

struct Modules<'a> {
    files: BTreeMap<Segments<'a>, &'a str>,
}

impl<'a> Modules<'a> {
    /// After `use crate::text;`, the path `text::files::read` leads to `text/files.rs`.
    fn files_named_by(&self, paths: &[WrittenPath<'a>]) -> BTreeSet<&'a str> {
        let mut imports = BTreeMap::new();
        for path in paths {
            if let (Some(name), Some(target)) = (path.imported_name, self.absolute(path)) {
                imports.insert(name, target);
            }
        }
        let through_import = |path: &WrittenPath<'a>| {
            let start = imports.get(path.segments[0])?;
            Some([start, &path.segments[1..]].concat())
        };
        let targets = paths.iter().filter_map(|path| self.absolute(path).or(through_import(path)));
        targets.filter_map(|target| self.file_with(&target)).collect()
    }

    /// The path from the root, if it starts with `crate`, `super`, `self` or a child module.
    fn absolute(&self, path: &WrittenPath<'a>) -> Option<Segments<'a>> {
        let first = path.segments[0];
        let is_child = self.files.contains_key(&[&path.module[..], &[first]].concat());
        if !is_child && !["crate", "super", "self"].contains(&first) {
            return None;
        }
        let mut absolute = path.module.clone();
        for &segment in &path.segments {
            match segment {
                "crate" => absolute.clear(),
                "super" => _ = absolute.pop(),
                "self" => {}
                _ => absolute.push(segment),
            }
        }
        Some(absolute)
    }

    /// The file of the innermost module on the path.
    fn file_with(&self, target: &[&'a str]) -> Option<&'a str> {
        (0..=target.len()).rev().find_map(|length| self.files.get(&target[..length]).copied())
    }
}

mod on_made_up_files {
    use super::*;

    fn made_up(files: &[(&str, &str)]) -> Sources {
        files.iter().map(|&(name, text)| (name.into(), text.into())).collect()
    }

    /// The files that `judge/mod.rs` uses, if it has this text.
    fn used_by(text: &str) -> String {
        let mut sources = made_up(&[("judge/mod.rs", text)]);
        for file in ["judge/case.rs", "text/mod.rs", "text/literal.rs", "text/literal/reader.rs"] {
            sources.insert(file.into(), String::new());
        }
        Vec::from_iter(find_uses(&sources)["judge/mod.rs"].clone()).join(" ")
    }

    #[test]
    fn a_path_leads_to_the_file_that_it_names() {
        for (text, files) in [
            ("use crate::text::literal::shorten;", "text/literal.rs"),
            ("use super::text::Result;", "text/mod.rs"),
            ("use crate::text::literal::*;", "text/literal.rs"),
            ("use crate::text::{*};", "text/mod.rs"),
            ("use crate::{text::{literal::{reader::Reader}}};", "text/literal/reader.rs"),
            ("use crate::text::{literal::{self}, Result};", "text/literal.rs text/mod.rs"),
            ("mod case; pub use case::Case;", "judge/case.rs"),
            ("use self::case::Case;", "judge/case.rs"),
            ("fn f() { g([case::run::<u8>()]); }", "judge/case.rs"),
            ("fn f() { 2 * crate::text::literal::DEEPEST }", "text/literal.rs"),
            ("mod inner { use super::case::Case; }", "judge/case.rs"),
            ("use crate::text; fn f() { text::literal::g() }", "text/literal.rs text/mod.rs"),
            (
                "use crate::text::{self as t}; type A = t::literal::B;",
                "text/literal.rs text/mod.rs",
            ),
        ] {
            assert_eq!(used_by(text), files, "{text}");
        }
    }

    #[test]
    fn what_is_no_use() {
        for text in [
            "pub mod case;",
            "// crate::text::Result",
            "const A: &str = \"crate::text::Result\";",
            "pub(in crate::text) fn f(case: u8) { case.case::<u8>() }",
            "use std::{case::Case, text};",
        ] {
            assert_eq!(used_by(text), "", "{text}");
        }
    }

    #[test]
    fn a_folder_may_not_use_one_above_it() {
        let sources = made_up(&[
            ("main.rs", "use stress::search;"),
            ("stress/search.rs", "use crate::text::files;"),
            ("format/read.rs", "use crate::stress::search::Search;"),
            ("text/files.rs", "fn f() { crate::dispatch() }"),
        ]);
        let expected = [
            "format/read.rs uses stress/search.rs, which is above it",
            "text/files.rs uses main.rs, which is above it",
        ];
        assert_eq!(stack_faults(&sources), expected);
    }

    #[test]
    fn every_folder_has_its_place() {
        let sources = made_up(&[("optimised.rs", ""), ("loose.rs", ""), ("util/mod.rs", "")]);
        let expected =
            ["loose.rs is in no folder of the stack", "util/mod.rs is in no folder of the stack"];
        assert_eq!(stack_faults(&sources), expected);
    }

    #[test]
    fn a_circle_is_printed() {
        let mut sources = made_up(&[
            ("run/a.rs", "use super::b::B;"),
            ("run/b.rs", "use super::Shared;"),
            ("run/mod.rs", "mod a; mod b; pub struct Shared;"),
        ]);
        assert_none(circles(&sources));
        sources.insert("run/mod.rs".into(), "mod a; mod b; pub use a::A;".into());
        assert_eq!(circles(&sources), ["run/a.rs -> run/b.rs -> run/mod.rs -> run/a.rs"]);
    }

    #[test]
    fn a_compiler_may_be_named_but_not_run() {
        let calls = |text| compiler_calls(&made_up(&[("build/mod.rs", text)]));
        assert_eq!(calls(r#"Command::new("rustc")"#), [r#"build/mod.rs, line 1, runs "rustc""#]);
        for text in [
            r#"const COMPILER: &str = "/usr/bin/g++-14";"#,
            r#"let script = format!("exec g++ -O2 {source}");"#,
            r#"shell.args(["-c", r"javac Main.java"])"#,
        ] {
            assert_eq!(calls(text).len(), 1, "{text}");
        }
        assert_none(calls(r#"Err("rustc is not installed") // Command::new("javac")"#));
    }
}
