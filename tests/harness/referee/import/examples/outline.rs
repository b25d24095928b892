//! The shape of text that may or may not be literals: where its strings and lists are.

use crate::text::literal::number;

/// The text with underscores for what its strings hold, so that each byte keeps its position.
pub fn without_strings(text: &str) -> String {
    let mut outline = String::new();
    let mut open_quote = None;
    let mut is_escaped = false;
    for letter in text.chars() {
        let is_closing = Some(letter) == open_quote && !is_escaped;
        if is_closing || letter == '\n' {
            open_quote = None;
            outline.push(letter);
        } else if open_quote.is_some() {
            outline += &"_".repeat(letter.len_utf8());
        } else {
            outline.push(letter);
            if letter == '"' || letter == '\'' {
                open_quote = Some(letter);
            }
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    outline
}

/// The same, with `#` for each byte of a list.
pub fn top_level(text: &str) -> String {
    let mut outline = String::new();
    let mut depth = 0;
    for letter in without_strings(text).chars() {
        if letter == '[' {
            depth += 1;
        }
        if depth > 0 {
            outline += &"#".repeat(letter.len_utf8());
        } else {
            outline.push(letter);
        }
        if letter == ']' && depth > 0 {
            depth -= 1;
        }
    }
    outline
}

/// How many more lists the text opens than it closes.
pub fn opened_lists(text: &str) -> isize {
    let outline = without_strings(text);
    outline.matches('[').count() as isize - outline.matches(']').count() as isize
}

/// The pieces between the separators that stand outside lists and strings, but for blank ones.
pub fn split<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let mut outline = top_level(text);
    for separator in separators {
        outline = outline.replace(separator, &"\n".repeat(separator.len()));
    }
    let mut pieces = Vec::new();
    let mut start = 0;
    for piece in outline.split('\n') {
        pieces.push(text[start..start + piece.len()].trim());
        start += piece.len() + 1;
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Whether the line has, outside strings, a word that no literal has.
pub fn is_prose(line: &str) -> bool {
    let outline = without_strings(line).to_lowercase();
    let is_in_word = |letter: char| letter.is_alphanumeric() || ".+-".contains(letter);
    outline.split(|letter| !is_in_word(letter)).any(|word| {
        let is_constant = matches!(word, "true" | "false" | "null" | "none");
        word.contains(char::is_alphabetic) && !is_constant && number::respell(word).is_none()
    })
}
