//! Finds the lines of a source file that look like settings. `parsed.rs` decides what they mean.

use super::limits::{self, is_markup};

const BULLETS: [char; 9] = ['-', '*', '+', '•', '·', '–', '—', '‣', '◦'];
const COMMENT_MARKS: [char; 4] = ['/', '*', '!', '#'];

/// In this order, the first line that gives a key counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    FirstList,
    /// Anywhere else in the header.
    Prose,
    /// In a comment that is not the header, above the code.
    Comment,
    /// In a comment among the code.
    Body,
}

#[derive(Debug)]
pub struct Item {
    pub line: usize,
    /// A value may be on the line below its key.
    pub last_line: usize,
    pub place: Place,
    /// In lower case.
    pub key: String,
    pub value: String,
    /// It has one of the spellings in `limits.rs`.
    pub is_limit: bool,
    pub has_bullet: bool,
    pub has_colon: bool,
    /// A capital letter is how a sentence starts, too.
    pub has_capital: bool,
}

#[derive(Default)]
pub struct Header {
    pub title: String,
    pub title_line: Option<usize>,
    pub items: Vec<Item>,
}

/// One line of the file, without the marks that make it a comment.
struct Line<'a> {
    number: usize,
    place: Place,
    text: &'a str,
    /// It starts with the header's marker, above the code.
    is_marked: bool,
}

#[derive(PartialEq)]
enum List {
    NotYet,
    Inside,
    Over,
}

/// `marker` starts a header line.
pub fn read(source: &str, marker: &str) -> Header {
    let lines = comment_lines(source, marker);
    let mut header = Header::default();
    for (index, line) in lines.iter().enumerate() {
        if header.items.last().is_some_and(|item| item.last_line == line.number) {
            continue;
        }
        if line.is_marked && header.title_line.is_none() && line.text.starts_with("# ") {
            header.title = line.text[2..].trim().into();
            header.title_line = Some(line.number);
        } else {
            header.items.extend(items(line, lines.get(index + 1)));
        }
    }
    header
}

/// The lines that may be comments, but for empty ones and the header's code examples.
///
/// A `//!` is nothing but a header line, and so it may follow imports and attributes. A `#` is any
/// comment, so there the header ends at the first line of code, and only its bullets are settings.
fn comment_lines<'a>(source: &'a str, marker: &str) -> Vec<Line<'a>> {
    let is_own_marker = marker.ends_with('!');
    let mut lines = Vec::new();
    let mut list = List::NotYet;
    let mut in_body = false;
    let mut in_example = false;
    for (number, text) in (1..).zip(source.lines().map(str::trim)) {
        let Some(text) = text.strip_prefix(marker).filter(|_| !in_body).map(str::trim) else {
            if is_own_marker && starts_body(text) || !is_own_marker && !text.is_empty() {
                in_body = true;
            }
            if list == List::Inside && !text.is_empty() && !text.starts_with("//") {
                list = List::Over;
            }
            lines.extend(plain_comment(number, text, in_body));
            continue;
        };
        if text.starts_with("```") {
            in_example = !in_example;
        }
        if text.is_empty() || in_example {
            continue;
        }
        let has_bullet = without_bullet(text).is_some();
        let is_value = lines.last().is_some_and(|above| is_value_of(above, number, text));
        list = match list {
            List::NotYet | List::Inside if has_bullet => List::Inside,
            List::Inside if !is_value => List::Over,
            unchanged => unchanged,
        };
        let place = match list {
            List::Inside => Place::FirstList,
            _ if has_bullet || is_own_marker => Place::Prose,
            _ => Place::Comment,
        };
        lines.push(Line { number, place, text, is_marked: true });
    }
    lines
}

/// Above the code, a line with no mark may be inside a block comment. Below, only a bullet shows that.
fn plain_comment(number: usize, text: &str, in_body: bool) -> Option<Line<'_>> {
    let content = text.trim_start_matches(COMMENT_MARKS);
    let is_comment = content.len() < text.len() || without_bullet(text).is_some();
    let content = content.trim_end_matches("*/").trim();
    if content.is_empty() || in_body && !is_comment {
        return None;
    }
    let place = if in_body { Place::Body } else { Place::Comment };
    Some(Line { number, place, text: content, is_marked: false })
}

/// Past the first open brace, `//!` belongs to some module, not to the file.
fn starts_body(text: &str) -> bool {
    text.ends_with('{') && !text.starts_with("//") && !text.starts_with("use ")
}

/// A formatter moves a long value to the line below its key.
fn is_value_of(above: &Line, number: usize, text: &str) -> bool {
    let ends_in_colon = above.text.trim_end_matches(is_markup).ends_with([':', '：']);
    let is_own_item = split_at_colon(text).is_some() || without_bullet(text).is_some();
    above.is_marked && above.number + 1 == number && ends_in_colon && !is_own_item
}

fn without_bullet(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if after_digits.len() < text.len() {
        after_digits.strip_prefix(['.', ')'])?
    } else {
        text.strip_prefix(BULLETS)?
    };
    // Without a space after it, only `-key:` is taken for an item.
    let is_tight_item = !text.starts_with('*') && rest.contains(':');
    if rest.starts_with(char::is_whitespace) || is_tight_item {
        return Some(rest.trim());
    }
    None
}

fn items(line: &Line, below: Option<&Line>) -> Vec<Item> {
    let limits = limit_items(line, below);
    if !limits.is_empty() {
        return limits;
    }
    let mut item = item(line);
    if !line.is_marked && !item.has_colon {
        return Vec::new();
    }
    let value_line =
        below.filter(|below| below.is_marked && is_value_of(line, below.number, below.text));
    if let (Some(below), "") = (value_line, item.value.as_str()) {
        item.value = below.text.into();
        item.last_line = below.number;
    }
    vec![item]
}

fn limit_items(line: &Line, below: Option<&Line>) -> Vec<Item> {
    let text = without_bullet(line.text).unwrap_or(line.text).trim_start_matches('#');
    let below = below.filter(|below| without_bullet(below.text).is_none());
    let mut items = Vec::new();
    for limit in limits::find(text, below.map_or("", |below| below.text)) {
        let value_line = below.filter(|_| limit.is_below).unwrap_or(line);
        items.push(Item {
            last_line: value_line.number,
            key: limit.key.into(),
            value: limit.value.into(),
            is_limit: true,
            has_colon: limit.has_colon,
            ..item(line)
        });
    }
    items
}

fn item(line: &Line) -> Item {
    let bulleted = without_bullet(line.text);
    let text = bulleted.unwrap_or(line.text);
    let by_colon = split_at_colon(text);
    // So that `time 2 s` and `time = 2 s` can be told what they lack.
    let without_colon = text.split_once('=').or(text.split_once(' '));
    let (key, value) = by_colon.or(without_colon).unwrap_or((text, ""));
    let key = key.trim_matches(is_markup);
    Item {
        line: line.number,
        last_line: line.number,
        place: line.place,
        key: plain_key(key),
        value: value.trim_matches(is_markup).into(),
        is_limit: false,
        has_bullet: bulleted.is_some(),
        has_colon: by_colon.is_some(),
        has_capital: key.starts_with(char::is_uppercase),
    }
}

/// The colon of an address does not count.
fn split_at_colon(text: &str) -> Option<(&str, &str)> {
    text.split_once([':', '：']).filter(|(_, value)| !value.starts_with("//"))
}

fn plain_key(key: &str) -> String {
    match key.to_lowercase().trim_end_matches(" per test") {
        "cpu time" => "time".into(),
        "stack size" => "stack".into(),
        key => key.into(),
    }
}
