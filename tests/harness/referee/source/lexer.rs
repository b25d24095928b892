//! The lexer for Rust, C++ and Java. It knows where comments and literals end, and little else.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    Rust,
    Cpp,
    Java,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Word,
    /// A number, a string or a character.
    Literal,
    Sign,
    Comment,
    /// A literal or a comment that never ends.
    Unclosed,
    /// The `#` of a C++ directive, once `conditions.rs` has put its words into `inner`.
    Directive,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
    pub end: usize,
    pub line: usize,
    /// Only comments come before it on its line.
    pub starts_line: bool,
    /// What an opening bracket encloses, once `tree.rs` has nested the tokens.
    pub inner: Vec<Token<'a>>,
}

pub fn tokens(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut line = 1;
    let mut starts_line = true;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let mut length = first.len_utf8();
        if first == '\n' {
            starts_line = true;
        } else if first == '\\' && rest[1..].trim_start_matches('\r').starts_with('\n') {
            // A backslash joins two lines of C++.
            length = line_length(rest) + 1;
        } else if !first.is_whitespace() && first != '\u{feff}' {
            let kind;
            (kind, length) = next_token(rest, first, syntax);
            let text = &rest[..length];
            let end = start + length;
            tokens.push(Token { kind, text, start, end, line, starts_line, inner: Vec::new() });
            starts_line &= kind == TokenKind::Comment;
        }
        line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        start += length;
    }
    tokens
}

/// The kind and the length of the token that `rest` starts with.
fn next_token(rest: &str, first: char, syntax: Syntax) -> (TokenKind, usize) {
    match first {
        '/' if rest.starts_with("//") => line_comment(rest, syntax),
        '/' if rest.starts_with("/*") => block_comment(rest, syntax),
        '"' if syntax == Syntax::Java && rest.starts_with("\"\"\"") => quoted(rest, "\"\"\"", true),
        '"' => quoted(rest, "\"", syntax == Syntax::Rust),
        '\'' if syntax == Syntax::Rust && is_lifetime(rest) => (TokenKind::Sign, 1),
        '\'' => quoted(rest, "'", false),
        '0'..='9' => number(rest, syntax),
        _ if is_in_word(first) => word_or_raw_string(rest, syntax),
        _ if ["::", "&&", "||"].iter().any(|sign| rest.starts_with(sign)) => (TokenKind::Sign, 2),
        _ => (TokenKind::Sign, first.len_utf8()),
    }
}

fn line_length(rest: &str) -> usize {
    rest.find('\n').unwrap_or(rest.len())
}

fn line_comment(rest: &str, syntax: Syntax) -> (TokenKind, usize) {
    let mut length = line_length(rest);
    let is_continued = |length: usize| rest[..length].trim_end_matches('\r').ends_with('\\');
    while syntax == Syntax::Cpp && length < rest.len() && is_continued(length) {
        length += 1 + line_length(&rest[length + 1..]);
    }
    (TokenKind::Comment, length)
}

/// Only Rust's comments nest.
fn block_comment(rest: &str, syntax: Syntax) -> (TokenKind, usize) {
    let mut depth = 1;
    let mut at = 2;
    while depth > 0 {
        match rest.as_bytes()[at..] {
            [] => return (TokenKind::Unclosed, at),
            [b'*', b'/', ..] => {
                depth -= 1;
                at += 2;
            }
            [b'/', b'*', ..] if syntax == Syntax::Rust => {
                depth += 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    (TokenKind::Comment, at)
}

/// A literal in which a backslash escapes the next character.
fn quoted(rest: &str, quote: &str, may_span_lines: bool) -> (TokenKind, usize) {
    let mut at = quote.len();
    loop {
        match &rest.as_bytes()[at..] {
            ahead if ahead.starts_with(quote.as_bytes()) => {
                return (TokenKind::Literal, at + quote.len());
            }
            [] => return (TokenKind::Unclosed, at),
            [b'\n', ..] if !may_span_lines => return (TokenKind::Unclosed, at),
            [b'\\', b'\r', b'\n', ..] => at += 3,
            [b'\\', _, ..] => at += 2,
            _ => at += 1,
        }
    }
}

/// `'a` is a lifetime or a label, and `'a'` is a character.
fn is_lifetime(rest: &str) -> bool {
    let mut letters = rest[1..].chars();
    letters.next().is_some_and(is_in_word) && letters.next() != Some('\'')
}

/// C++ separates digits with quotes: `1'000`.
fn number(rest: &str, syntax: Syntax) -> (TokenKind, usize) {
    let mut length = word_length(rest);
    while syntax == Syntax::Cpp && rest[length..].starts_with('\'') {
        match word_length(&rest[length + 1..]) {
            0 => break,
            digits => length += 1 + digits,
        }
    }
    (TokenKind::Literal, length)
}

fn word_or_raw_string(rest: &str, syntax: Syntax) -> (TokenKind, usize) {
    let (word, after) = rest.split_at(word_length(rest));
    let closing = match (syntax, word) {
        (Syntax::Rust, "r" | "br" | "cr") => {
            let hashes = after.len() - after.trim_start_matches('#').len();
            if !after[hashes..].starts_with('"') {
                // `r#type` is one word, and no keyword.
                return (TokenKind::Word, word.len() + hashes + word_length(&after[hashes..]));
            }
            format!("\"{}", &after[..hashes])
        }
        (Syntax::Cpp, "R" | "LR" | "uR" | "UR" | "u8R") if after.starts_with('"') => {
            let delimiter = after[1..].split('(').next().unwrap_or("");
            format!("){delimiter}\"")
        }
        _ => return (TokenKind::Word, word.len()),
    };
    // In both languages, the opening is as long as the closing.
    let content = rest.len().min(word.len() + closing.len());
    match rest[content..].find(&closing) {
        Some(length) => (TokenKind::Literal, content + length + closing.len()),
        None => (TokenKind::Unclosed, rest.len()),
    }
}

fn word_length(rest: &str) -> usize {
    rest.len() - rest.trim_start_matches(is_in_word).len()
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
