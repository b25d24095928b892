//! The text of a new solution, which is a template under the problem's header.

use super::amend::{lines_that_come_first, with_settings};
use super::comments::Place;
use super::header::{self, Header};
use super::language::Language;
use crate::text::{normalize, Result};
use std::path::Path;

/// A user's template may have a header of its own. It stays, but for its title and for the
/// settings that the problem states. A setting with no value only removes the template's line.
pub fn write(template: &Path, title: &str, settings: &[String]) -> Result<Vec<u8>> {
    let mut settings: Vec<&str> = settings.iter().map(String::as_str).collect();
    let language = Language::of(template)?;
    let marker = language.facts.first("header");
    let text = normalize::read_source(template)?;
    let header = header::read(&text, marker);

    let bytes = normalize::bytes(template)?;
    let mut lines: Vec<Vec<u8>> = Vec::new();
    for (number, line) in (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n')) {
        lines.push(if is_replaced(number, &header, &settings) { Vec::new() } else { line.into() });
    }
    let title = format!("{marker} # {title}\n");
    if let Some(number) = header.title_line {
        lines[number - 1] = title.into();
    } else {
        let place = lines_that_come_first(&text);
        let has_header = text.lines().nth(place).is_some_and(|line| line.starts_with(marker));
        let gap = if has_header { marker } else { "" };
        lines.insert(place, format!("{title}{gap}\n").into());
    }

    let mut solution = lines.concat();
    settings.retain(|setting| !setting.ends_with(':'));
    if !settings.is_empty() {
        let titled = String::from_utf8_lossy(&solution);
        solution = with_settings(&solution, &titled, &settings, marker);
    }
    Ok(solution)
}

fn is_replaced(line: usize, header: &Header, settings: &[&str]) -> bool {
    let is_here = |item: &&header::Item| (item.line..=item.last_line).contains(&line);
    let Some(item) = header.items.iter().find(is_here) else { return false };
    let is_in_header = !matches!(item.place, Place::Comment | Place::Body);
    is_in_header && settings.iter().any(|setting| setting.starts_with(&format!("{}:", item.key)))
}
