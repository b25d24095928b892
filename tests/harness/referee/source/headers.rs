//! `referee headers`: which of the files that a C++ compiler read are the user's, and which other
//! files it would have read if they had been there.

use super::lexer::{self, Syntax};
use super::tree::{ahead, is_code};
use crate::text::record::Record;
use crate::text::{files, normalize, Result};
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

/// A LeetCode solution gets it without asking.
pub const WHOLE_LIBRARY: &str = "bits/stdc++.h";

/// `OUTPUT.compiler` is a record of each file that was `read`, each folder that is `searched`, and
/// the folders and files that are the compiler's `own`. Writes `OUTPUT.files` and `OUTPUT.sought`.
pub fn write(source: &Path, output: &Path) -> Result<()> {
    let compiler = Record::read(&files::with_ending(output, ".compiler"))?;
    let own: Vec<PathBuf> =
        compiler.all("own").filter_map(|path| Path::new(path).canonicalize().ok()).collect();
    let mut users_files: Vec<&Path> = compiler.all("read").map(Path::new).collect();
    users_files.retain(|file| !is_within(file, &own));
    let lines: Vec<String> =
        users_files.iter().map(|file| format!("{}\n", file.display())).collect();
    files::write(&files::with_ending(output, ".files"), lines.concat())?;

    users_files.push(source);
    let searched: Vec<&Path> = compiler.all("searched").map(Path::new).collect();
    let mut sought = Record::default();
    sought.add_all("searched", compiler.all("searched"));
    for path in places_to_look(&users_files, &searched) {
        sought.add(if path.exists() { "found" } else { "absent" }, path.display());
    }
    sought.write(&files::with_ending(output, ".sought"))
}

/// Whether the file is one of these canonical paths, or lies below one. It may be a link that leads
/// elsewhere, as some systems' headers are.
pub fn is_within(file: &Path, places: &[PathBuf]) -> bool {
    for above in file.ancestors() {
        if above.canonicalize().is_ok_and(|real| places.contains(&real)) {
            return true;
        }
        if above.components().next_back() == Some(Component::ParentDir) {
            break;
        }
    }
    false
}

/// Each header that the files name, beside the file that names it and in each folder.
fn places_to_look(users_files: &[&Path], searched: &[&Path]) -> BTreeSet<PathBuf> {
    let mut places: BTreeSet<PathBuf> =
        searched.iter().map(|folder| folder.join(WHOLE_LIBRARY)).collect();
    for file in users_files {
        let text = normalize::read(file).unwrap_or_default();
        for name in names_in(&text) {
            places.extend(searched.iter().map(|folder| folder.join(name)));
            places.extend(file.parent().map(|folder| folder.join(name)));
        }
    }
    places
}

/// The names after `#include` and `__has_include`, in every branch.
pub fn names_in(text: &str) -> Vec<&str> {
    let mut tokens = lexer::tokens(text, Syntax::Cpp);
    tokens.retain(is_code);
    let mut names = Vec::new();
    for at in 0..tokens.len() {
        if let ["#", "include", ..] | ["__has_include", "(", ..] = ahead(&tokens[at..]) {
            names.extend(tokens.get(at + 2).and_then(|first| name_at(&text[first.start..])));
        }
    }
    names
}

/// The name in the `<name>` or `"name"` that the text starts with.
pub fn name_at(text: &str) -> Option<&str> {
    text.strip_prefix(['<', '"'])?.split(['>', '"', '\n']).next()
}

/// Whether a header declares nothing, and gives no macro a value.
pub fn only_includes_others(text: &str) -> bool {
    let mut tokens = lexer::tokens(text, Syntax::Cpp);
    tokens.retain(is_code);
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.starts_line) {
        let has_value = tokens.get(at + 3).is_some_and(|value| !value.starts_line);
        let is_plain = match ahead(&tokens[at..]) {
            ["#", "define", ..] => !has_value,
            ["#", "pragma", name, _] => name == "once",
            _ => token.text == "#",
        };
        if !is_plain {
            return false;
        }
    }
    true
}
