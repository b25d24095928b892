//! Tokens nested by their brackets, and the ways to walk them.

use super::lexer::{Token, TokenKind};

/// A deeper bracket is left as a plain sign, so that no walk can overflow the stack.
const DEEPEST: usize = 500;

#[derive(Default)]
pub struct Tree<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The line of the first bracket that closes nothing, or of a literal or comment with no end.
    pub broken_line: Option<usize>,
    /// The line of a bracket that is still open at the end.
    pub open_line: Option<usize>,
}

/// An opening bracket takes the tokens up to its closing one, and ends where that one does.
pub fn nest<'a>(flat: impl IntoIterator<Item = Token<'a>>) -> Tree<'a> {
    let mut tree = Tree::default();
    let mut open: Vec<Token> = Vec::new();
    for token in flat {
        let is_closing = matches!(token.text, ")" | "]" | "}");
        if matches!(token.text, "(" | "[" | "{") && open.len() < DEEPEST {
            open.push(token);
        } else if is_closing && !open.is_empty() {
            let group = Token { end: token.end, ..open.remove(open.len() - 1) };
            tree.add(group, &mut open);
        } else {
            if is_closing || token.kind == TokenKind::Unclosed {
                tree.broken_line.get_or_insert(token.line);
            }
            tree.add(token, &mut open);
        }
    }
    while let Some(group) = open.pop() {
        tree.open_line = Some(group.line);
        tree.add(group, &mut open);
    }
    tree
}

impl<'a> Tree<'a> {
    fn add(&mut self, token: Token<'a>, open: &mut [Token<'a>]) {
        match open.last_mut() {
            Some(group) => group.inner.push(token),
            None => self.tokens.push(token),
        }
    }
}

pub fn is_code(token: &Token) -> bool {
    token.kind != TokenKind::Comment
}

/// The texts of the first four tokens, to match a pattern against. A missing one is empty.
pub fn ahead<'a>(tokens: &[Token<'a>]) -> [&'a str; 4] {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    [text(0), text(1), text(2), text(3)]
}

/// Statements and declarations: each ends with a semicolon, a body in braces or a directive.
pub fn statements<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split_inclusive(|token| {
        matches!(token.text, ";" | "{") || token.kind == TokenKind::Directive
    })
}

/// Calls `visit` for each token at any depth, with the tokens from that one on.
pub fn walk<'a>(tokens: &[Token<'a>], visit: &mut dyn FnMut(&[Token<'a>])) {
    for at in 0..tokens.len() {
        visit(&tokens[at..]);
        walk(&tokens[at].inner, visit);
    }
}
