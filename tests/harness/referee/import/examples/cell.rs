//! One value of an example. Unlike a stored case, it is taken only if it has one meaning.

use super::outline;
use crate::text::literal::number::is_digits;
use crate::text::literal::reader::Reader;
use crate::text::literal::{normalize, shorten};

/// The value as a line of JSON. An error quotes the cell, and says what to do.
pub fn read(cell: &str) -> Result<String, String> {
    let cell = cell.trim();
    if cell.is_empty() {
        return Err("it is empty; write its value, such as \"\" or []".into());
    }
    let json = if has_thousands(cell) { to_json(&cell.replace(',', "")) } else { to_json(cell) };
    json.map_err(|cause| complain(cell, &cause))
}

pub fn complain(cell: &str, cause: &str) -> String {
    format!("cannot read `{}`: {cause}", shorten(&cell.replace('\n', " ")))
}

/// Puts quotes around a bare string, or around each item of a list of bare words.
pub fn with_quotes(cell: &str) -> Option<String> {
    if cell.contains(['"', '\'', '“', '”', '‘', '’', '\\', '{']) {
        return None;
    }
    if !cell.starts_with('[') {
        return is_bare_string(cell).then(|| format!("\"{cell}\""));
    }
    let mut list = String::new();
    for piece in cell.split_inclusive(['[', ']', ',']) {
        let item = piece.trim_end_matches(['[', ']', ',']);
        let word = item.trim();
        if word.starts_with(char::is_alphabetic) && outline::is_prose(word) {
            list += &format!("\"{word}\"");
        } else if !word.is_empty() {
            return None;
        }
        list += &piece[item.len()..];
    }
    list.contains('"').then_some(list)
}

/// Not `TRUE`, `1.000,5` or `10^9`, which may be meant as something else.
fn is_bare_string(cell: &str) -> bool {
    let is_all_marks = !cell.is_empty() && !cell.contains(char::is_alphanumeric);
    is_all_marks || outline::is_prose(cell)
}

fn to_json(cell: &str) -> Result<String, String> {
    // This finds the cause without the line and the argument's number, which mean nothing here.
    let mut reader = Reader::new(cell.as_bytes());
    while !reader.ends_value() {
        reader.advance()?;
        if reader.token().is_empty() {
            return Err("it holds no value; write one".into());
        }
    }
    let mut json = Vec::new();
    if normalize(cell.as_bytes(), &mut json) != Ok(1) {
        return Err("more follows its value; leave one literal there".into());
    }
    let outline = outline::without_strings(cell);
    if outline.split([',', '[', ']', ' ', '\t', '\n']).any(has_leading_zero) {
        return Err("a number starts with 0; drop any thousands separator, or quote it".into());
    }
    Ok(String::from_utf8_lossy(&json).into_owned())
}

fn has_leading_zero(word: &str) -> bool {
    let whole = word.split('.').next().unwrap_or(word);
    is_digits(whole) && whole.len() > 1 && whole.starts_with('0')
}

/// Such as `-150,000.5`.
fn has_thousands(number: &str) -> bool {
    let unsigned = number.strip_prefix('-').unwrap_or(number);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    let Some((first, rest)) = whole.split_once(',') else { return false };
    let starts_well = is_digits(first) && first.len() <= 3 && !first.starts_with('0');
    let goes_on_well = rest.split(',').all(|group| is_digits(group) && group.len() == 3);
    starts_well && goes_on_well && is_digits(fraction)
}

/// `[1,500, 20]` may hold two numbers or three. `[1,500,20]` and `[[1,500], [2,20]]` are certain.
pub fn may_hide_thousands(cell: &str) -> bool {
    let outline = outline::without_strings(cell);
    outline.split(['[', ']']).any(|list| {
        let items: Vec<&str> = list.split(", ").map(str::trim).collect();
        let mut with_commas = items.iter().filter(|item| item.contains(',')).peekable();
        items.len() > 1
            && with_commas.peek().is_some()
            && with_commas.all(|item| has_thousands(item))
    })
}
