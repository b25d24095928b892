//! Quotes around a letter or a word, which say that it stands for itself.

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// If the text starts with something in quotes: what is inside them, and the text after them.
pub fn split_quoted(text: &str) -> Option<(&str, &str)> {
    let (opening, closing) = QUOTES.into_iter().find(|(opening, _)| text.starts_with(*opening))?;
    let text = &text[opening.len_utf8()..];
    // The first letter may be a quote itself.
    let (end, _) = text.char_indices().skip(1).find(|(_, letter)| *letter == closing)?;
    let inside = &text[..end];
    if inside.contains(|letter: char| letter.is_whitespace() || letter.is_control()) {
        return None;
    }
    Some((inside, &text[end + closing.len_utf8()..]))
}
