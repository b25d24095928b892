//! Takes the items that exist only in unit tests out of a block. A field or a statement under
//! `#[cfg(test)]` stays, and is harmless.

use crate::source::conditions::Macros;
use crate::source::lexer::{self, Syntax, Token, TokenKind};
use crate::source::tree::{ahead, is_code, nest};
use std::ops::Range;

const ITEM_KEYWORDS: &str =
    "use static type const mod fn impl trait struct enum union extern macro_rules";

pub fn remove(source: &str) -> String {
    let mut flat = lexer::tokens(source, Syntax::Rust);
    flat.retain(|token| is_code(token) || is_doc_comment(token));
    let mut ranges = Vec::new();
    find(&nest(flat).tokens, &mut ranges);
    let mut text = source.to_owned();
    // From the last, so that the earlier ranges stay true.
    for range in ranges.into_iter().rev() {
        text.replace_range(with_blank_lines(&text, range), "");
    }
    text
}

fn is_doc_comment(token: &Token) -> bool {
    token.text.starts_with("///") || token.text.starts_with("/**")
}

fn find(mut tokens: &[Token], ranges: &mut Vec<Range<usize>>) {
    let macros = Macros::of_any_build();
    while !tokens.is_empty() {
        let mut at = 0;
        let mut is_test = false;
        while at + 1 < tokens.len() && is_in_attribute(tokens, at) {
            is_test |= macros.is_removed_by_attribute(&tokens[at..]);
            at += 1;
        }
        let last = if is_test { last_of_item(&tokens[at..]) } else { None };
        if let Some(last) = last {
            at += last;
            ranges.push(tokens[0].start..tokens[at].end);
        } else if let ["macro_rules", "!", _, "{" | "("] = ahead(&tokens[at..]) {
            // A cut in here could leave a repetition with nothing to repeat.
            at += 3;
        } else {
            find(&tokens[at].inner, ranges);
        }
        tokens = &tokens[at + 1..];
    }
}

fn is_in_attribute(tokens: &[Token], at: usize) -> bool {
    let follows_hash = at > 0 && tokens[at - 1].text == "#";
    tokens[at].kind == TokenKind::Comment || follows_hash || ahead(&tokens[at..])[..2] == ["#", "["]
}

/// The index of the last token of the item that starts here, if one does.
fn last_of_item(tokens: &[Token]) -> Option<usize> {
    let is_qualifier = |token: &Token| matches!(token.text, "pub" | "(" | "unsafe" | "async");
    let start = tokens.iter().position(|token| !is_qualifier(token))?;
    let [keyword, next, ..] = ahead(&tokens[start..]);
    let after_path =
        tokens.iter().find(|token| token.kind != TokenKind::Word && token.text != "::")?;
    if !ITEM_KEYWORDS.split(' ').any(|word| word == keyword) && after_path.text != "!" {
        return None;
    }
    let is_function = matches!(next, "fn" | "unsafe" | "async" | "extern");
    let has_no_body = matches!(keyword, "use" | "static" | "type" | "const") && !is_function;
    (start..tokens.len()).find(|&at| match ahead(&tokens[at..]) {
        [";", ..] => true,
        // The braces in `Table<{ N + 1 }>` are not a body.
        ["{", ">" | "," | ";", ..] => false,
        ["{", ..] => !has_no_body,
        _ => false,
    })
}

/// An item that has its lines to itself takes them along, and one blank line before it.
fn with_blank_lines(text: &str, item: Range<usize>) -> Range<usize> {
    let before = text[..item.start].trim_end_matches([' ', '\t']);
    let after = text[item.end..].trim_start_matches([' ', '\t']);
    if !(before.is_empty() || before.ends_with('\n')) || !after.starts_with('\n') {
        return item;
    }
    let start = before.len() - usize::from(before.ends_with("\n\n"));
    start..text.len() - after.len() + 1
}
