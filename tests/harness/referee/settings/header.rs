//! Finds the lines of a source file that look like settings. `parsed.rs` decides what they mean.

use super::comments::{
    comment_lines, is_value_of, split_at_colon, without_bullet, CommentLine, Place,
};
use super::limits::{self, is_markup};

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

fn items(line: &CommentLine, below: Option<&CommentLine>) -> Vec<Item> {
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

fn limit_items(line: &CommentLine, below: Option<&CommentLine>) -> Vec<Item> {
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

fn item(line: &CommentLine) -> Item {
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

fn plain_key(key: &str) -> String {
    match key.to_lowercase().trim_end_matches(" per test") {
        "cpu time" => "time".into(),
        "stack size" => "stack".into(),
        "output limit" => "output_limit".into(),
        "code limit" => "code_limit".into(),
        key => key.into(),
    }
}
