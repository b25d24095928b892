//! The lines of a source file that may hold settings, and where each stands.

use super::limits::is_markup;

const BULLETS: [char; 9] = ['-', '*', '+', '•', '·', '–', '—', '‣', '◦'];
const COMMENT_MARKS: [char; 6] = ['/', '*', '!', '#', '"', '\''];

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

/// One line of the file, without the marks that make it a comment.
pub struct CommentLine<'a> {
    pub number: usize,
    pub place: Place,
    pub text: &'a str,
    /// It starts with the header's marker, above the code.
    pub is_marked: bool,
}

#[derive(PartialEq)]
enum List {
    NotYet,
    Inside,
    Over,
}

/// The lines that may be comments, but for empty ones and the header's code examples.
///
/// A `//!` is nothing but a header line, and so it may follow imports and attributes. A `#` is any
/// comment, so there the header ends at the first line of code, and only its bullets are settings.
pub fn comment_lines<'a>(source: &'a str, marker: &str) -> Vec<CommentLine<'a>> {
    let is_own_marker = marker.ends_with('!');
    let mut lines = Vec::new();
    let mut list = List::NotYet;
    let mut in_body = false;
    let mut in_docstring = false;
    let mut in_example = false;
    for (number, text) in (1..).zip(source.lines().map(str::trim)) {
        let Some(text) = text.strip_prefix(marker).filter(|_| !in_body).map(str::trim) else {
            let is_docstring = in_docstring || text.starts_with(['"', '\'']);
            if is_docstring && has_one_triple_quote(text) {
                in_docstring = !in_docstring;
            }
            let is_code = !text.is_empty() && !is_docstring;
            let ends_header = if is_own_marker { starts_body(text) } else { is_code };
            if ends_header {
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
        lines.push(CommentLine { number, place, text, is_marked: true });
    }
    lines
}

/// Above the code, a line with no mark may be inside a block comment. Below, only a bullet shows that.
fn plain_comment(number: usize, text: &str, in_body: bool) -> Option<CommentLine<'_>> {
    let content = text.trim_start_matches(COMMENT_MARKS);
    let is_comment = text.starts_with(['/', '*', '#']) || without_bullet(text).is_some();
    let content = content.trim_end_matches("*/").trim_end_matches(['"', '\'']).trim();
    if content.is_empty() || in_body && !is_comment {
        return None;
    }
    let place = if in_body { Place::Body } else { Place::Comment };
    Some(CommentLine { number, place, text: content, is_marked: false })
}

fn has_one_triple_quote(text: &str) -> bool {
    text.matches(r#"""""#).count() + text.matches("'''").count() == 1
}

/// Past the first open brace, `//!` belongs to some module, not to the file.
fn starts_body(text: &str) -> bool {
    text.ends_with('{') && !text.starts_with("//") && !text.starts_with("use ")
}

/// A formatter moves a long value to the line below its key.
pub fn is_value_of(above: &CommentLine, number: usize, text: &str) -> bool {
    let ends_in_colon = above.text.trim_end_matches(is_markup).ends_with([':', '：']);
    let is_own_item = split_at_colon(text).is_some() || without_bullet(text).is_some();
    above.is_marked && above.number + 1 == number && ends_in_colon && !is_own_item
}

pub fn without_bullet(text: &str) -> Option<&str> {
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

/// The colon of an address does not count.
pub fn split_at_colon(text: &str) -> Option<(&str, &str)> {
    text.split_once([':', '：']).filter(|(_, value)| !value.starts_with("//"))
}
