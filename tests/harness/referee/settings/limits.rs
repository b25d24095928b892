//! Limits as statements write them. To read another judge's or another language's, add its spelling.

use super::units;

/// Letter case, spaces, `_` and `-` do not count. A spelling comes before those that it starts with.
const SPELLINGS: [(&str, &str); 19] = [
    ("time limit per test", "time"),
    ("time limit", "time"),
    ("cpu time limit", "time"),
    ("실행 시간 제한", "time"),
    ("시간 제한", "time"),
    ("제한 시간", "time"),
    ("実行時間制限", "time"),
    ("時間制限", "time"),
    ("制限時間", "time"),
    ("ограничение по времени на тест", "time"),
    ("memory limit per test", "memory"),
    ("memory limit", "memory"),
    ("메모리 제한", "memory"),
    ("제한 메모리", "memory"),
    ("メモリ制限", "memory"),
    ("メモリー制限", "memory"),
    ("ограничение по памяти на тест", "memory"),
    ("stack size limit", "stack"),
    ("stack limit", "stack"),
];
/// What follows one of these is a remark, or another limit.
const VALUE_ENDS: [char; 7] = ['(', '（', '/', ',', '、', '|', '\t'];

pub struct Limit<'a> {
    pub key: &'static str,
    pub value: &'a str,
    pub has_colon: bool,
    pub is_below: bool,
}

/// The limits of a line that starts with a spelling. The values of a heading are in the line `below`.
pub fn find<'a>(line: &'a str, below: &'a str) -> Vec<Limit<'a>> {
    let spelled = split_at_spellings(line.trim_start_matches(is_markup));
    let has_digits = line.contains(|letter: char| letter.is_ascii_digit());
    let is_row_of_headings = spelled.len() > 1 && !has_digits;
    let below = below.trim_start_matches(is_markup);
    let mut limits = Vec::new();
    for (key, rest) in spelled {
        let rest = rest.trim_start_matches(is_markup);
        let after_colon = rest.strip_prefix([':', '：', '=']);
        let value = value_at_start(after_colon.unwrap_or(rest));
        if (value.is_empty() || is_row_of_headings) && starts_with_digit(below) {
            let value = amount_for(key, below).unwrap_or(value_at_start(below));
            limits.push(Limit { key, value, has_colon: true, is_below: true });
        } else if after_colon.is_some() || starts_with_digit(value) {
            limits.push(Limit { key, value, has_colon: after_colon.is_some(), is_below: false });
        }
    }
    limits
}

/// Each key, with the text from its spelling up to the next one.
fn split_at_spellings(line: &str) -> Vec<(&'static str, &str)> {
    let mut parts = Vec::new();
    let mut next = spelling_at_start(line);
    while let Some((key, rest)) = next {
        let mut starts = rest.char_indices().map(|(start, _)| start);
        let end = starts.find(|&start| spelling_at_start(&rest[start..]).is_some());
        parts.push((key, &rest[..end.unwrap_or(rest.len())]));
        next = end.and_then(|end| spelling_at_start(&rest[end..]));
    }
    parts
}

/// The key, and the text after its spelling.
fn spelling_at_start(text: &str) -> Option<(&'static str, &str)> {
    SPELLINGS.iter().find_map(|(spelling, key)| Some((*key, strip_spelling(text, spelling)?)))
}

fn strip_spelling<'a>(mut text: &'a str, spelling: &str) -> Option<&'a str> {
    for (index, wanted) in spelling.chars().filter(|&letter| letter != ' ').enumerate() {
        if index > 0 {
            text = text.trim_start_matches([' ', '\u{a0}', '_', '-']);
        }
        text = text.strip_prefix(|letter: char| letter.to_lowercase().eq([wanted]))?;
    }
    Some(text)
}

/// In a table's row, the first number with a unit that suits the key.
fn amount_for<'a>(key: &str, row: &'a str) -> Option<&'a str> {
    let is_in_number = |letter: char| letter.is_ascii_digit() || letter == '.' || letter == ',';
    let mut rest = row;
    while let Some(start) = rest.find(is_in_number) {
        let from_number = &rest[start..];
        rest = from_number.trim_start_matches(is_in_number);
        let after_unit = rest.trim_start().trim_start_matches(char::is_alphabetic);
        let amount = &from_number[..from_number.len() - after_unit.len()];
        let suits = if key == "time" {
            units::time(amount).is_some()
        } else {
            units::size(amount).is_some()
        };
        if suits {
            return Some(amount);
        }
    }
    None
}

fn value_at_start(text: &str) -> &str {
    let text = text.trim_start_matches(is_markup);
    text.split(VALUE_ENDS).next().unwrap_or(text).trim_end_matches(is_markup)
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
}

/// Whitespace, and Markdown's marks for emphasis and code.
pub fn is_markup(letter: char) -> bool {
    letter.is_whitespace() || letter == '*' || letter == '`'
}
