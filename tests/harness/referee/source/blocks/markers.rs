//! The comments around a copy of a block: `// BEGIN block NAME CHECKSUM` and `// END block NAME`.
//! Whatever else is on their lines is the user's.

use crate::source::lexer::{self, Syntax, Token, TokenKind};
use std::ops::Range;

pub struct Copy<'a> {
    pub name: &'a str,
    pub checksum: &'a str,
    /// Where the checksum is in the file.
    pub checksum_range: Range<usize>,
    /// The lines between the markers.
    pub body: Range<usize>,
    pub whole: Range<usize>,
}

/// What follows BEGIN and END.
pub fn label(name: &str) -> String {
    match name {
        "io" => "fast I/O".into(),
        _ => format!("block {name}"),
    }
}

/// The copies in a file, from its tokens before they are nested. If markers do not pair up, the
/// error says which are needed.
pub fn find<'a>(source: &'a str, tokens: &[Token<'a>]) -> Result<Vec<Copy<'a>>, String> {
    let mut copies: Vec<Copy> = Vec::new();
    let mut open: Option<Copy> = None;
    for (at, token) in tokens.iter().enumerate() {
        if let Some(copy) = beginning(&tokens[at..]) {
            let is_repeated = copies.iter().any(|earlier| earlier.name == copy.name);
            if open.is_some() || is_repeated {
                return Err(damaged(open.unwrap_or(copy).name));
            }
            open = Some(copy);
        }
        let Some((name, _)) = marker(token, "// END ") else { continue };
        if let Some(copy) = open.as_mut().filter(|copy| copy.name == name) {
            copy.body.end = source[..token.start].trim_end_matches([' ', '\t']).len();
            copy.whole.end = token.end;
            copies.extend(open.take());
        }
    }
    match open {
        Some(copy) => Err(damaged(copy.name)),
        None => Ok(copies),
    }
}

pub fn without_copies(source: &str) -> Result<String, String> {
    let mut text = source.to_owned();
    for copy in find(source, &lexer::tokens(source, Syntax::Rust))?.into_iter().rev() {
        text.replace_range(copy.whole, "");
    }
    Ok(text)
}

/// The first and the last line of each copy.
pub fn line_ranges(source: &str) -> Vec<(usize, usize)> {
    let line_at = |offset: usize| source[..offset].matches('\n').count() + 1;
    let copies = find(source, &lexer::tokens(source, Syntax::Rust)).unwrap_or_default();
    copies.iter().map(|copy| (line_at(copy.whole.start), line_at(copy.whole.end))).collect()
}

fn damaged(name: &str) -> String {
    let label = label(name);
    format!("it needs one '// BEGIN {label}' line, then one '// END {label}' line")
}

/// Only a comment that has a checksum, and that the block's module follows, begins a copy.
fn beginning<'a>(tokens: &[Token<'a>]) -> Option<Copy<'a>> {
    let comment = &tokens[0];
    let (name, rest) = marker(comment, "// BEGIN ")?;
    let checksum = rest.split_whitespace().next().filter(|word| word.parse::<u32>().is_ok())?;
    let module = tokens.windows(2).find(|pair| pair[0].text == "mod")?;
    if module[1].text != name {
        return None;
    }
    let checksum_start = comment.end - rest.trim_start().len();
    let checksum_range = checksum_start..checksum_start + checksum.len();
    let body = comment.end + 1..comment.end + 1;
    Some(Copy { name, checksum, checksum_range, body, whole: comment.start..comment.end })
}

/// The block's name, and the rest of the line.
fn marker<'a>(token: &Token<'a>, opening: &str) -> Option<(&'a str, &'a str)> {
    if token.kind != TokenKind::Comment || !token.starts_line {
        return None;
    }
    let text = token.text.strip_prefix(opening)?;
    if let Some(rest) = text.strip_prefix("fast I/O") {
        return Some(("io", rest));
    }
    let text = text.strip_prefix("block ")?;
    let rest = text.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
    Some((&text[..text.len() - rest.len()], rest))
}

/// The POSIX `cksum` of the lines. Spaces at their ends do not count, since editors trim them.
pub fn checksum(text: &str) -> String {
    const POLYNOMIAL: u32 = 0x04c1_1db7;
    let mut bytes = Vec::new();
    for line in text.lines() {
        bytes.extend(line.trim_end_matches(|letter: char| letter.is_ascii_whitespace()).bytes());
        bytes.push(b'\n');
    }
    let mut length = bytes.len();
    while length > 0 {
        bytes.push(length as u8);
        length >>= 8;
    }
    let mut remainder = 0u32;
    for byte in bytes {
        remainder ^= u32::from(byte) << 24;
        for _ in 0..8 {
            let overflows = remainder >> 31 == 1;
            remainder <<= 1;
            if overflows {
                remainder ^= POLYNOMIAL;
            }
        }
    }
    (!remainder).to_string()
}
