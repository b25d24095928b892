//! Quoting someone's text in a message. It is here because the helper kit compiles only `literal`.

/// How many characters of someone's text a message quotes.
pub const QUOTED_WIDTH: usize = 40;

/// The start of a text, short enough for a message.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(QUOTED_WIDTH) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_string(),
    }
}
