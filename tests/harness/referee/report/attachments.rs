//! What the report shows below a verdict's notes. Whatever is cut says how much, and where the rest is.

use super::lines::Report;
use crate::judge::attachment::{Attachment, AttachmentKind};
use crate::judge::result::CaseResult;
use crate::run::tool;
use crate::text::difference::Difference;
use crate::text::files::{self, with_suffix};
use crate::text::quantity::MEGABYTE;
use crate::text::{excerpt, Result};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

const DIFF: &str = "tests/harness/scripts/diff.sh";
/// How many lines of a large file are shown.
const SHOWN_LINES: usize = 8;

/// `stored_input` is where the user finds the whole input.
pub fn show_all(report: &mut Report, label: &str, result: &CaseResult, stored_input: &Path) {
    for attachment in &result.attachments {
        match attachment {
            Attachment::File(AttachmentKind::Input, path) => show_input(report, path, stored_input),
            Attachment::File(kind, path) => {
                show_output(report, label, *kind, path, result.was_stopped)
            }
            Attachment::Difference(difference, output) => {
                show_difference(report, label, difference, output)
            }
        }
    }
}

/// For a failure that is not shown in full.
pub fn keep_transcript(label: &str, result: &CaseResult) {
    for attachment in &result.attachments {
        if let Attachment::File(AttachmentKind::Transcript, path) = attachment {
            keep(path, &transcript_file(label), result.was_stopped);
        }
    }
}

pub fn show_input(report: &mut Report, path: &Path, stored_input: &Path) {
    report.detail("input:");
    if !quote_file(report, AttachmentKind::Input, path) {
        let whole = stored_input.display();
        report.detail(&format!("  ... cut, of {}; all of it is in {whole}", amount(path)));
    }
}

/// What a program printed until it `was_stopped` has no end to keep.
fn show_output(
    report: &mut Report,
    label: &str,
    kind: AttachmentKind,
    path: &Path,
    was_stopped: bool,
) {
    let name = format!("{kind:?}").to_lowercase();
    let is_transcript = kind == AttachmentKind::Transcript;
    let title = if is_transcript { "last exchanges (< judge, > solution)" } else { &name };
    report.detail(&format!("{title}:"));
    let is_whole = quote_file(report, kind, path);
    if is_whole && !is_transcript {
        return;
    }
    let amount = amount(path);
    let is_endless = was_stopped && files::size(path) > MEGABYTE;
    let place = if is_transcript { transcript_file(label) } else { report.kept_file(label, &name) };
    let kept = keep(path, &place, was_stopped);
    if is_endless {
        report.detail(&format!("  ... cut, of {amount}; its first megabyte is in {kept}"));
    } else if !is_whole {
        report.detail(&format!("  ... cut, of {amount}; all of it is in {kept}"));
    }
    if is_transcript {
        report.detail(&format!("transcript: {kept}"));
    }
}

/// Gives whether that was all of it.
fn quote_file(report: &mut Report, kind: AttachmentKind, path: &Path) -> bool {
    let whole = excerpt::whole(path);
    let is_whole = whole.is_some();
    let text = whole.unwrap_or_else(|| match kind {
        AttachmentKind::Stderr | AttachmentKind::Transcript => {
            excerpt::last_lines(path, SHOWN_LINES)
        }
        _ => excerpt::first_lines(path, SHOWN_LINES),
    });
    if text.is_empty() {
        report.detail("  (empty)");
    }
    text.lines().for_each(|line| report.quote(line));
    is_whole
}

fn show_difference(report: &mut Report, label: &str, difference: &Difference, output: &Path) {
    report.detail("diff (- expected, + got):");
    // Under `make watch` there may be room only for its first lines.
    let context = if report.screen.is_some() { 2 } else { 40 };
    match run_diff(difference, output, context) {
        Ok(text) => text.lines().for_each(|line| report.quote(line)),
        Err(error) => report.note(&error.to_string()),
    }
    if !difference.is_whole {
        let amount = amount(output);
        let kept = keep(output, &report.kept_file(label, "output"), false);
        report.detail(&format!("  ... cut: the output has {amount}; all of it is in {kept}"));
    }
}

fn run_diff(difference: &Difference, output: &Path, context: usize) -> Result<String> {
    let expected = with_suffix(output, ".expected");
    let got = with_suffix(output, ".got");
    files::write(&expected, &difference.expected_lines)?;
    files::write(&got, &difference.got_lines)?;
    let mut command = Command::new("bash");
    command.arg(DIFF).arg(context.to_string()).arg(expected).arg(got);
    let ended = tool::run(&mut command)?;
    Ok(String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into())
}

fn amount(path: &Path) -> String {
    format!("{} lines, {} bytes", excerpt::count_lines(path), files::size(path))
}

fn transcript_file(label: &str) -> PathBuf {
    PathBuf::from(format!("target/transcripts/{label}.txt"))
}

/// Copies a file out of its scratch folder, and says where to.
pub fn keep(path: &Path, place: &Path, first_megabyte_only: bool) -> String {
    if first_megabyte_only && files::size(path) > MEGABYTE {
        _ = File::options().write(true).open(path).and_then(|file| file.set_len(MEGABYTE));
    }
    match files::copy_whole(path, place) {
        Ok(()) => place.display().to_string(),
        Err(_) => "no file: it could not be kept".into(),
    }
}
