//! Adds to a header the settings that a judge or a package has stated. A line that is there stays
//! as it is.

use super::comments::Place;
use super::header::{self, Header};
use super::language::Language;
use super::parsed::{is_key, Parsed};
use super::stated::Stated;
use crate::text::normalize::{self, BYTE_ORDER_MARK};
use crate::text::{files, Result};
use std::path::{Path, PathBuf};

pub struct Amendment {
    pub original: Vec<u8>,
    pub text: Vec<u8>,
    /// The lines that were added.
    pub added: Vec<String>,
    /// About each line that stays, though the problem has another value.
    pub differences: Vec<String>,
}

/// Each of `wanted` is a `key: value`. `problem_files` are all the files that share these settings.
pub fn draft(source: &Path, wanted: &[String], problem_files: &[PathBuf]) -> Result<Amendment> {
    let language = Language::of(source)?;
    let original = files::read(source)?;
    let mut differences = Vec::new();
    let mut missing = Vec::new();
    for line in wanted {
        if is_missing(line, problem_files, language, &mut differences)? {
            missing.push(line.as_str());
        }
    }
    let mut text = original.clone();
    if !missing.is_empty() {
        let marker = language.facts.first("header");
        text = with_settings(&original, &normalize::read_source(source)?, &missing, marker);
        require_to_count(source, &text, &missing, language)?;
    }
    let added = missing.into_iter().map(String::from).collect();
    Ok(Amendment { original, text, added, differences })
}

/// Whether no file states this key, and its default is another. Each file that differs is noted.
fn is_missing(
    line: &str,
    problem_files: &[PathBuf],
    language: &Language,
    differences: &mut Vec<String>,
) -> Result<bool> {
    let (key, value) = line.split_once(':').ok_or("a setting needs a colon")?;
    let wanted = Stated::of(key, value.trim(), language)?;
    let mut is_stated = false;
    for file in problem_files {
        for (_, own) in Parsed::read(file)?.lines.iter().filter(|(own_key, _)| own_key == key) {
            is_stated = true;
            if Stated::of(key, own, language)? != wanted {
                let instead = if value.is_empty() { "none".into() } else { format!("`{line}`") };
                let kept = format!("{} keeps its `{key}: {own}`", file.display());
                differences.push(format!("{kept}, though the problem has {instead}"));
            }
        }
    }
    Ok(!is_stated && wanted != Stated::default())
}

/// The file's own bytes and line ends are kept, whatever its encoding is. `text` is how they read.
pub fn with_settings(bytes: &[u8], text: &str, settings: &[&str], marker: &str) -> Vec<u8> {
    let (line_count, new_lines) = lay_out(text, settings, marker);
    let line_end = if bytes.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };

    let without_bom = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let lines = without_bom.split_inclusive(|&byte| byte == b'\n');
    let after: usize = lines.skip(line_count).map(<[u8]>::len).sum();
    let (before, after) = bytes.split_at(bytes.len() - after);
    let mut added = new_lines.join(line_end) + line_end;
    if line_count > 0 && !before.ends_with(b"\n") {
        added.insert_str(0, line_end);
    }
    [before, added.as_bytes(), after].concat()
}

/// How many of the file's lines come before the new ones, and the new ones.
fn lay_out(text: &str, settings: &[&str], marker: &str) -> (usize, Vec<String>) {
    let header = header::read(text, marker);
    let mut lines: Vec<String> = settings.iter().map(|line| format!("{marker} - {line}")).collect();
    if let Some(end) = end_of_settings(&header) {
        return (end, lines);
    }
    if header.title_line.is_some() {
        lines.insert(0, marker.into());
    }
    // The user's own list must not become a part of this one.
    if header.items.iter().any(|item| item.place == Place::FirstList) {
        lines.extend([marker.into(), format!("{marker} ---")]);
    }
    let line_count = header.title_line.unwrap_or(lines_that_come_first(text));
    match text.lines().nth(line_count).map(str::trim) {
        None | Some("") => {}
        Some(next) if next == marker => {}
        Some(next) if next.starts_with(marker) => lines.push(marker.into()),
        Some(_) => lines.push(String::new()),
    }
    (line_count, lines)
}

fn end_of_settings(header: &Header) -> Option<usize> {
    let listed = header.items.iter().filter(|item| item.place == Place::FirstList);
    let settings = listed.filter(|item| item.has_colon && is_key(&item.key));
    settings.map(|item| item.last_line).max()
}

/// A `#!` line, and Python's line that names the encoding, work only at the top.
pub fn lines_that_come_first(text: &str) -> usize {
    let mut count = 0;
    for (index, line) in text.lines().take(2).enumerate() {
        let is_shebang = line.starts_with("#!") && !line.starts_with("#![");
        if is_shebang || line.starts_with('#') && line.contains("coding") {
            count = index + 1;
        }
    }
    count
}

fn require_to_count(
    source: &Path,
    draft: &[u8],
    settings: &[&str],
    language: &Language,
) -> Result<()> {
    let text = String::from_utf8_lossy(draft.strip_prefix(BYTE_ORDER_MARK).unwrap_or(draft));
    let parsed = Parsed::parse(source, &text, language)?;
    for setting in settings {
        if !parsed.lines.iter().any(|(key, value)| format!("{key}: {value}") == *setting) {
            return Err(format!("{}: its header cannot take `{setting}`", source.display()).into());
        }
    }
    Ok(())
}
