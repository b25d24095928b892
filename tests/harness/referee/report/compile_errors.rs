//! A compiler's text, cut to its first errors.

use super::lines::Report;
use crate::build::program::CompileError;
use crate::text::files;

const USUAL_ROWS: usize = 40;
const LONGEST_LINE: usize = 600;

/// Each error is shown to its end. `id` names the file that keeps the rest.
pub fn show(report: &mut Report, id: &str, error: &CompileError) {
    let rows = report.screen.as_ref().map_or(USUAL_ROWS, |screen| screen.rows);
    let lines: Vec<&str> = error.log.lines().collect();
    let shown = count_shown(&lines, rows.max(16) - 8);
    let mut is_cut = shown < lines.len();
    for line in &lines[..shown] {
        let mut letters = line.chars().filter(|letter| !letter.is_control() || *letter == '\t');
        let mut text: String = letters.by_ref().take(LONGEST_LINE).collect();
        if letters.next().is_some() {
            text += "...";
            is_cut = true;
        }
        report.detail(&text.replace('\t', " "));
    }
    if shown < lines.len() {
        report.detail(&format!("... {} more lines", lines.len() - shown));
    }
    let kept = report.kept_file(id, "log");
    if is_cut && files::write_whole(&kept, error.log.as_bytes()).is_ok() {
        report.detail(&format!("all of it is in {}", kept.display()));
    }
    for note in &error.notes {
        report.detail(&format!("note: {note}"));
    }
}

/// As many whole errors as fit in `most` lines; or if the first is longer, that many of its lines.
fn count_shown(lines: &[&str], most: usize) -> usize {
    if lines.len() <= most {
        return lines.len();
    }
    let starts = (0..=most).filter(|&index| starts_an_error(lines[index]));
    starts.skip(1).last().unwrap_or(most)
}

fn starts_an_error(line: &str) -> bool {
    let is_error = |part: &str| {
        let word = part.strip_prefix("fatal ").unwrap_or(part);
        word == "error" || word.starts_with("error[") && word.ends_with(']')
    };
    line.split(':').rev().skip(1).any(|part| is_error(part.strip_prefix(' ').unwrap_or(part)))
}
