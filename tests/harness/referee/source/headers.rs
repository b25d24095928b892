//! The headers that C++ code names, and where a compiler looks for them.

use super::lexer::{self, Syntax};
use super::tree::{ahead, is_code};
use crate::text::normalize;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

/// A LeetCode solution gets it without asking.
pub const WHOLE_LIBRARY: &str = "bits/stdc++.h";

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
pub fn places_to_look(users_files: &[PathBuf], searched: &[PathBuf]) -> BTreeSet<PathBuf> {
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
