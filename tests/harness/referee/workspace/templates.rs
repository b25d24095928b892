//! The files that solutions and helpers start from, and telling one that nobody has edited.

use crate::settings::judges;
use crate::settings::language::Language;
use crate::source::blocks::markers;
use crate::source::lexer::{self, Syntax};
use crate::text::{files, normalize, Result};
use std::path::{Path, PathBuf};

const HELPER_TEMPLATES: &str = "tests/harness/templates";

pub fn users_own(extension: &str) -> PathBuf {
    Path::new("bins/templates/solution").with_extension(extension)
}

/// `form` is `program`, or the judge whose kind of function it is.
pub fn for_solution(form: &str, language: &Language, extension: &str) -> PathBuf {
    let own = users_own(extension);
    if form == "program" && own.exists() {
        return own;
    }
    language.folder.join("templates").join(form).with_extension(&language.name)
}

/// A language that has none gets the one in Rust.
pub fn for_helper(name: &str, language: &Language) -> PathBuf {
    let template = Path::new(HELPER_TEMPLATES).join(name).with_extension(&language.name);
    if template.is_file() {
        return template;
    }
    template.with_extension("rs")
}

pub fn for_format() -> PathBuf {
    Path::new(HELPER_TEMPLATES).join("format.txt")
}

/// A file that cannot be read counts as edited, so that judging it names the fault.
pub fn is_edited(source: &Path) -> bool {
    let Ok(language) = Language::of(source) else { return true };
    let Ok(code) = own_code(source, language) else { return true };
    if language.facts.has("released_template", &markers::checksum(&code)) {
        return false;
    }
    let mut templates = files::entries(&language.folder.join("templates")).unwrap_or_default();
    templates.push(users_own(files::extension(source)));
    !templates.iter().any(|path| own_code(path, language).is_ok_and(|template| template == code))
}

/// A file's words without what `make new` writes: the header, the copies of blocks, and the name
/// that a judge wants for its class.
pub fn own_code(path: &Path, language: &Language) -> Result<String> {
    let mut text = markers::without_copies(&normalize::read_source(path)?)?;
    if language.syntax() == Some(Syntax::Java) {
        for class in judges::class_names() {
            text = rename_class(&text, class, "Main");
        }
    }
    let marker = language.facts.first("header");
    let lines = text.lines().skip_while(|line| line.is_empty() || line.starts_with(marker));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    Ok(words.join(" "))
}

pub fn rename_class(java: &str, old: &str, new: &str) -> String {
    let mut text = java.to_owned();
    for token in lexer::tokens(java, Syntax::Java).iter().rev().filter(|token| token.text == old) {
        text.replace_range(token.start..token.end, new);
    }
    text
}
