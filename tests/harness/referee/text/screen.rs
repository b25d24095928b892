//! `referee fit`: cuts a report to one screen, so that under `make watch` no verdict scrolls away.

use super::options::Options;
use super::{files, Result};
use std::fs;
use std::path::Path;

const CLEAR: &str = "\x1b[H\x1b[2J";
const ATTACHMENT_INDENT: &str = "       ";

/// Prints nothing if the report fits as it is.
pub fn redraw(options: &Options, report: &Path) -> Result<()> {
    let bytes = fs::read(report).map_err(|error| files::cannot_read(report, error))?;
    let text = String::from_utf8_lossy(&bytes);
    // A line of progress was erased by the one that followed it.
    let lines: Vec<&str> = text.lines().filter_map(|line| line.rsplit('\r').next()).collect();
    // The cursor takes the last row.
    let rows = options.parse::<usize>("rows")? - 1;
    let fitted = fit(&lines, rows, options.parse("width")?);
    if fitted != lines {
        println!("{CLEAR}{}", fitted.join("\n"));
    }
    Ok(())
}

/// First the passed cases go, then the ends of the attachments, and then all but the top and the
/// summary.
pub fn fit<'a>(lines: &[&'a str], rows: usize, width: usize) -> Vec<&'a str> {
    let fits = |lines: &[&str]| lines.iter().map(|line| height(line, width)).sum::<usize>() <= rows;
    if fits(lines) {
        return lines.into();
    }
    let failures = without_passes(lines);
    let mut shown = failures.clone();
    let mut most = rows;
    while !fits(&shown) && most > 5 {
        most -= 1;
        shown = with_short_attachments(&failures, most);
    }
    if fits(&shown) {
        return shown;
    }
    let summary = shown.pop().unwrap_or("");
    shown.truncate(rows);
    loop {
        let cut = [&shown[..], &["... make test shows the rest", summary]].concat();
        if fits(&cut) || shown.pop().is_none() {
            return cut;
        }
    }
}

fn without_passes<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut kept = Vec::new();
    let mut is_in_pass = false;
    for &line in lines {
        let text = visible(line);
        if !text.starts_with(' ') {
            is_in_pass = text.starts_with("AC ");
        }
        if !is_in_pass {
            kept.push(line);
        }
    }
    kept
}

fn with_short_attachments<'a>(lines: &[&'a str], most: usize) -> Vec<&'a str> {
    let mut kept = Vec::new();
    let mut length = 0;
    for &line in lines {
        length = if visible(line).starts_with(ATTACHMENT_INDENT) { length + 1 } else { 0 };
        if length <= most {
            kept.push(line);
        } else if length == most + 1 {
            kept.push("       ...");
        }
    }
    kept
}

/// The rows that a line takes. Any letter outside ASCII may be as wide as two.
fn height(line: &str, width: usize) -> usize {
    let columns: usize =
        visible(line).chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum();
    1 + columns.saturating_sub(1) / width
}

/// Without the codes for colours and for erasing.
fn visible(line: &str) -> String {
    let mut pieces = line.split('\x1b');
    let mut text = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        text += piece.split_once(['m', 'K']).map_or(piece, |(_, rest)| rest);
    }
    text
}
