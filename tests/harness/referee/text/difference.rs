//! Puts a mismatch into words, and cuts out the lines around it for `diff`.

use super::compare::{first_mismatch, next_mismatch, Mismatch, Rule};
use super::cursor::{is_blank, is_in_token, Cursor};
use super::excerpt::{self, clip, WIDTH};
use super::normalize::BYTE_ORDER_MARK;
use super::{kattis, Result};
use std::path::Path;

/// The tolerances that statements give, for the hint that one would accept an output.
const USUAL_TOLERANCES: [f64; 4] = [1e-6, 1e-5, 1e-4, 1e-3];

pub struct Difference {
    pub reasons: Vec<String>,
    pub expected_lines: String,
    pub got_lines: String,
    /// Whether those lines are all of both files.
    pub is_whole: bool,
}

/// How an output differs from the answer, if it does.
pub fn find(
    answer: &Path,
    output: &Path,
    rule: Rule,
    any_case: bool,
) -> Result<Option<Difference>> {
    let Some(mismatch) = first_mismatch(answer, output, rule, any_case)? else {
        return Ok(None);
    };
    let mut difference = explain(answer, output, &mismatch, rule)?;
    difference.reasons.extend(hint(answer, output, &mismatch, rule, any_case)?);
    Ok(Some(difference))
}

/// As `find`. These rules are the problem's own, so no looser one is suggested.
pub fn find_as_kattis(
    answer: &Path,
    output: &Path,
    flags: kattis::Flags,
) -> Result<Option<Difference>> {
    let Some(mismatch) = kattis::first_mismatch(answer, output, flags)? else {
        return Ok(None);
    };
    let shown_as = if flags.space_change_sensitive { Rule::Exact } else { Rule::Tokens };
    Ok(Some(explain(answer, output, &mismatch, shown_as)?))
}

fn explain(answer: &Path, output: &Path, mismatch: &Mismatch, rule: Rule) -> Result<Difference> {
    let expected = Position::find(answer, mismatch.answer_offset, mismatch.shared)?;
    let got = Position::find(output, mismatch.output_offset, mismatch.shared)?;
    let mut reason = describe(&expected, &got);
    if let (Some(error), Some(tolerance)) = (mismatch.error, rule.tolerance()) {
        reason += &format!(" (error {error:.2e}, allowed {tolerance:e})");
    }

    let whole = excerpt::whole(answer).zip(excerpt::whole(output));
    let is_whole = whole.is_some();
    let (expected_shown, got_shown) = match whole {
        Some(both) => both,
        None => (expected.window(answer)?, got.window(output)?),
    };
    let expected_lines = as_compared(&expected_shown, rule);
    let got_lines = as_compared(&got_shown, rule);
    Ok(Difference { reasons: vec![reason], expected_lines, got_lines, is_whole })
}

fn describe(expected: &Position, got: &Position) -> String {
    match (&expected.token, &got.token) {
        (Some(token), None) => {
            format!("the output ends early, at line {}: expected {token}", expected.token_line)
        }
        (None, Some(token)) => format!("extra output, at line {}: got {token}", got.token_line),
        (None, None) if expected.byte == Some(b'\n') && got.byte.is_none() => {
            "missing final newline".into()
        }
        _ if expected.word() == got.word() => format!("line {}: the spacing differs", got.line),
        _ => {
            let place = format!("line {}, token {}", got.line, got.token_number);
            format!("{place}: expected {}, got {}", expected.word(), got.word())
        }
    }
}

/// What kind of difference it is, where a looser rule would let it pass.
fn hint(
    answer: &Path,
    output: &Path,
    mismatch: &Mismatch,
    rule: Rule,
    any_case: bool,
) -> Result<Option<String>> {
    // What has passed this rule passes a looser one, so each starts at the token that differs.
    let accepts = |rule, any_case| -> Result<bool> {
        let expected = Cursor::open(answer, mismatch.answer_offset - mismatch.shared as u64)?;
        let got = Cursor::open(output, mismatch.output_offset - mismatch.shared as u64)?;
        Ok(next_mismatch(expected, got, rule, any_case).is_none())
    };
    let advice = |rule, any_case| {
        let suffix = if any_case { ", any case" } else { "" };
        format!("`compare: {}{suffix}` would accept it", header_value(rule))
    };
    if Cursor::open(output, 0)?.ahead().starts_with(BYTE_ORDER_MARK) {
        return Ok(Some("the output starts with a byte order mark, U+FEFF".into()));
    }
    if rule.tolerance().is_none() && accepts(Rule::Tokens, any_case)? {
        let advice = advice(Rule::Tokens, any_case);
        return Ok(Some(format!("only whitespace differs; if the judge ignores layout, {advice}")));
    }
    if accepts(rule, true)? {
        let advice = advice(rule, true);
        return Ok(Some(format!("only letter case differs; if the statement allows it, {advice}")));
    }
    if rule.tolerance().is_some() {
        return Ok(None);
    }
    for looser in USUAL_TOLERANCES.map(Rule::Float) {
        if accepts(looser, any_case)? {
            let advice = advice(looser, any_case);
            return Ok(Some(format!("if the statement allows such an error, {advice}")));
        }
    }
    Ok(None)
}

fn header_value(rule: Rule) -> String {
    match rule {
        Rule::Lines => "lines".into(),
        Rule::Tokens => "tokens".into(),
        Rule::Exact => "exact".into(),
        Rule::Float(tolerance) => format!("float {tolerance:e}"),
        Rule::Absolute(tolerance) => format!("absolute {tolerance:e}"),
    }
}

/// Printable lines without what the rule ignores at their ends, so that `diff` does not point at it.
fn as_compared(lines: &str, rule: Rule) -> String {
    if rule == Rule::Exact {
        return lines.into();
    }
    let mut trimmed = String::new();
    for line in lines.trim_end().lines() {
        trimmed += line.trim_end_matches("\\r").trim_end();
        trimmed.push('\n');
    }
    trimmed
}

/// One file's side of a mismatch.
struct Position {
    offset: u64,
    byte: Option<u8>,
    line: u64,
    token_number: u64,
    /// Where this line starts, and the two before it.
    line_starts: [u64; 3],
    /// The token here, or else the next one.
    token: Option<String>,
    token_line: u64,
}

impl Position {
    /// The token starts `shared` bytes before `offset`.
    fn find(path: &Path, offset: u64, shared: usize) -> Result<Self> {
        let mut cursor = Cursor::open(path, 0)?;
        let mut line = 1;
        let mut line_starts = [0; 3];
        let mut token_number = 1;
        let mut is_inside = false;
        while cursor.offset < offset && cursor.peek().is_some() {
            let start = cursor.offset;
            let chunk = cursor.ahead();
            let length = chunk.len().min((offset - start) as usize);
            for (after, byte) in (start + 1..).zip(&chunk[..length]) {
                token_number += u64::from(is_inside && !is_in_token(byte));
                is_inside = is_in_token(byte);
                if *byte == b'\n' {
                    line += 1;
                    token_number = 1;
                    line_starts = [after, line_starts[0], line_starts[1]];
                }
            }
            cursor.advance(length);
        }
        if is_inside && shared == 0 {
            token_number += 1;
        }
        let byte = cursor.peek();
        let (token, lines_below) = token_near(path, offset, shared)?;
        let token_line = line + lines_below;
        Ok(Self { offset, byte, line, token_number, line_starts, token, token_line })
    }

    fn word(&self) -> &str {
        match &self.token {
            Some(token) if self.token_line == self.line => token,
            _ => "the end of the line",
        }
    }

    /// Two lines before the mismatch and three from it. A long line is shown from just before it.
    fn window(&self, path: &Path) -> Result<String> {
        let mut cursor = Cursor::open(path, self.line_starts[2])?;
        let mut window = String::new();
        for _ in 0..self.line.min(3) + 2 {
            if cursor.offset == self.line_starts[0] && self.offset > cursor.offset + 60 {
                cursor = Cursor::open(path, self.offset - 30)?;
                window += "...";
            }
            window += &clip(&cursor.take(4 * WIDTH, |&byte| byte != b'\n'), WIDTH);
            if cursor.peek().is_none() {
                break;
            }
            window.push('\n');
            cursor.advance(1);
        }
        Ok(window)
    }
}

/// The printable token at `offset` or after it, and how many lines further down it is.
fn token_near(path: &Path, offset: u64, shared: usize) -> Result<(Option<String>, u64)> {
    let shown = shared.min(20);
    let mut cursor = Cursor::open(path, offset - shown as u64)?;
    let mut lines_below = 0;
    while cursor.skip(is_blank) == Some(b'\n') {
        cursor.advance(1);
        lines_below += 1;
    }
    let token = clip(&cursor.take(4 * WIDTH, is_in_token), 32);
    if token.is_empty() {
        return Ok((None, lines_below));
    }
    let start = if shown < shared { "..." } else { "" };
    Ok((Some(format!("{start}{token}")), lines_below))
}
