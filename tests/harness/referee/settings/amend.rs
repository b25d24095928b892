//! `referee amend`: adds to a header the settings that a judge or a package has stated. A line that
//! is there stays as it is.

use super::comments::Place;
use super::header::{self, Header};
use super::language::Language;
use super::parsed::{is_key, Parsed};
use super::stated::Stated;
use crate::text::normalize::{self, BYTE_ORDER_MARK};
use crate::text::record::Record;
use crate::text::{files, Result};
use std::fs;
use std::path::Path;

/// From `FOLDER/original`, a copy of `source`, and the `stated` lines of `FOLDER/wanted`, it writes
/// `draft` and the record `changes`. `problem_files` are all the files that share these settings.
pub fn write(source: &Path, folder: &Path, problem_files: &[&Path]) -> Result<()> {
    let language = Language::of(source)?;
    let wanted = Record::read(&folder.join("wanted"))?;
    let mut changes = Record::default();
    let mut missing = Vec::new();
    for line in wanted.all("stated") {
        if is_missing(line, problem_files, &language, &mut changes)? {
            changes.add_text("change", format!("added `{line}` to the header"));
            missing.push(line);
        }
    }
    if !missing.is_empty() {
        let draft = folder.join("draft");
        let original = folder.join("original");
        let bytes = fs::read(&original).map_err(|error| files::cannot_read(&original, error))?;
        let text = normalize::read_source(&original)?;
        files::write(
            &draft,
            with_settings(&bytes, &text, &missing, language.facts.first("header")),
        )?;
        require_to_count(source, &draft, &missing, &language)?;
    }
    changes.write(&folder.join("changes"))
}

/// Whether no file states this key, and its default is another. Each file that `differs` is noted.
fn is_missing(
    line: &str,
    problem_files: &[&Path],
    language: &Language,
    changes: &mut Record,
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
                changes.add_text("differs", format!("{kept}, though the problem has {instead}"));
            }
        }
    }
    Ok(!is_stated && wanted != Stated::default())
}

/// The file's own bytes and line ends are kept, whatever its encoding is. `text` is how they read.
pub fn with_settings(bytes: &[u8], text: &str, settings: &[&str], marker: &str) -> Vec<u8> {
    let (line_count, new_lines) = lay_out(text, settings, marker);
    let line_end = if bytes.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };

    let unmarked = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let lines = unmarked.split_inclusive(|&byte| byte == b'\n');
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
    draft: &Path,
    settings: &[&str],
    language: &Language,
) -> Result<()> {
    let parsed = Parsed::parse(source, &normalize::read_source(draft)?, language)?;
    for setting in settings {
        if !parsed.lines.iter().any(|(key, value)| format!("{key}: {value}") == *setting) {
            return Err(format!("{}: its header cannot take `{setting}`", source.display()).into());
        }
    }
    Ok(())
}
