//! Names the first character in C++ code that came along from a page.
//! The compiler's own message seldom does. Comments and literals may hold anything.

use super::lexer::{self, Syntax, TokenKind};
use crate::text::odd_characters;

pub fn describe_first(text: &str) -> Option<String> {
    let mut free_texts = lexer::tokens(text, Syntax::Cpp);
    free_texts
        .retain(|token| token.kind == TokenKind::Comment || token.text.ends_with(['"', '\'']));
    for (offset, letter) in text.char_indices() {
        let Some(character) = odd_characters::describe(letter) else { continue };
        let next = free_texts.partition_point(|token| token.end <= offset);
        if free_texts.get(next).is_some_and(|token| token.start <= offset) {
            continue;
        }
        let line = text[..offset].matches('\n').count() + 1;
        return Some(format!("{character} on line {line}"));
    }
    None
}
