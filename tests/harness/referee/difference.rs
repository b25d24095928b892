//! Puts a mismatch into words, and cuts out the lines around it for `diff`.

use crate::compare::{first_mismatch, is_blank, is_in_token, Cursor, Mismatch};
use crate::excerpt::{clip, WIDTH};
use crate::settings::Compare;
use crate::Result;
use std::path::Path;

pub struct Difference {
    pub reasons: Vec<String>,
    /// A few lines of the answer, then of the output.
    pub windows: [String; 2],
}

/// How an output differs from the answer, if it does. `files` are the answer and the output.
pub fn find(files: [&Path; 2], mode: Compare) -> Result<Option<Difference>> {
    let Some(mismatch) = first_mismatch(files, mode, false)? else { return Ok(None) };
    let (expected, got) = (Spot::new(files[0], &mismatch, 0)?, Spot::new(files[1], &mismatch, 1)?);
    let place = format!("line {}, token {}", got.line, got.token_number);
    let mut reasons = vec![match (&expected.token, &got.token) {
        (Some(token), None) => format!("the output ends early, at line {}: expected {token}", expected.token_line),
        (None, Some(token)) => format!("extra output, at line {}: got {token}", got.token_line),
        (None, None) if expected.byte == Some(b'\n') && got.byte.is_none() => "missing final newline".into(),
        _ if expected.word() == got.word() => format!("line {}: the spacing differs", got.line),
        _ => format!("{place}: expected {}, got {}", expected.word(), got.word()),
    }];
    if let (Some(error), Compare::Float(tolerance)) = (mismatch.error, mode) {
        reasons[0] += &format!(" (error {error:.2e}, allowed {tolerance:e})");
    }
    let by_tokens = if matches!(mode, Compare::Float(_)) { mode } else { Compare::Tokens };
    if mode != by_tokens && first_mismatch(files, by_tokens, false)?.is_none() {
        reasons.push("only whitespace differs; `compare: tokens` would accept it".into());
    } else if first_mismatch(files, mode, true)?.is_none() {
        reasons.push("only letter case differs".into());
    }
    Ok(Some(Difference { reasons, windows: [expected.window(files[0], mode)?, got.window(files[1], mode)?] }))
}

/// One file's side of a mismatch.
struct Spot {
    offset: u64,
    byte: Option<u8>,
    line: u64,
    token_number: u64,
    /// Where this line starts, and the two before it.
    line_starts: [u64; 3],
    /// The token here, or else the next one, and its line.
    token: Option<String>,
    token_line: u64,
}

impl Spot {
    fn new(path: &Path, mismatch: &Mismatch, side: usize) -> Result<Self> {
        let (offset, mut cursor) = (mismatch.offsets[side], Cursor::open(path, 0)?);
        let (mut line, mut token_number, mut line_starts, mut inside) = (1, 1, [0; 3], false);
        let shown = mismatch.shared.min(20);
        while let Some(byte) = cursor.peek().filter(|_| cursor.offset < offset) {
            cursor.advance(1);
            token_number += u64::from(inside && !is_in_token(&byte));
            inside = is_in_token(&byte);
            if byte == b'\n' {
                (line, token_number, line_starts) = (line + 1, 1, [cursor.offset, line_starts[0], line_starts[1]]);
            }
        }
        token_number += u64::from(inside && shown == 0);
        let (byte, mut token_line) = (cursor.peek(), line);
        cursor = Cursor::open(path, offset - shown as u64)?;
        while cursor.skip(is_blank) == Some(b'\n') {
            cursor.advance(1);
            token_line += 1;
        }
        let token = clip(&cursor.take(4 * WIDTH, is_in_token), 32);
        let token = (!token.is_empty()).then(|| if shown < mismatch.shared { format!("...{token}") } else { token });
        Ok(Self { offset, byte, line, token_number, line_starts, token, token_line })
    }

    fn word(&self) -> &str {
        self.token.as_deref().filter(|_| self.token_line == self.line).unwrap_or("the end of the line")
    }

    /// Two lines before the mismatch and three from it. A long line is shown from just before it.
    fn window(&self, path: &Path, mode: Compare) -> Result<String> {
        let (mut cursor, mut window) = (Cursor::open(path, self.line_starts[2])?, String::new());
        for _ in 0..self.line.min(3) + 2 {
            if cursor.offset == self.line_starts[0] && self.offset > cursor.offset + 60 {
                cursor = Cursor::open(path, self.offset - 30)?;
                window += "...";
            }
            let line = clip(&cursor.take(4 * WIDTH, |&byte| byte != b'\n'), WIDTH);
            let is_ended = cursor.peek().is_some();
            window += if mode == Compare::Exact { &line } else { line.trim_end_matches("\\r").trim_end() };
            if is_ended || (mode != Compare::Exact && !line.is_empty()) {
                window.push('\n');
            }
            cursor.advance(usize::from(is_ended));
        }
        Ok(window)
    }
}
