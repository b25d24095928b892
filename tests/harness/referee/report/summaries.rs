//! The lines that sum up one solution's cases.

use super::counts::Counts;
use super::lines::Report;
use crate::judge::result::CaseResult;

const MOST_NOTES: usize = 3;

/// For a solution that passed them all: one line with the worst time and memory, and the first notes.
pub fn show_passed(report: &mut Report, id: &str, cases: &[(String, CaseResult)]) {
    let mut worst = CaseResult::accepted();
    for (name, result) in cases {
        worst.cpu = worst.cpu.max(result.cpu);
        worst.peak = worst.peak.max(result.peak);
        worst.notes.extend(result.notes.iter().map(|note| format!("{name}: {note}")));
    }
    report.measured(id, &worst, &format!("{} passed", cases.len()));
    for note in worst.notes.iter().take(MOST_NOTES) {
        report.note(note);
    }
}

pub fn show_subfolders(report: &mut Report, id: &str, cases: &[(String, CaseResult)]) {
    let mut folders: Vec<(&str, Counts)> = Vec::new();
    for (name, result) in cases {
        let Some((folder, _)) = name.rsplit_once('/') else { continue };
        let known = folders.iter().rposition(|(other, _)| *other == folder);
        let index = known.unwrap_or(folders.len());
        if known.is_none() {
            folders.push((folder, Counts::default()));
        }
        folders[index].1.add(result.verdict, 1);
    }
    for (folder, counts) in folders {
        report.line(&format!("--   {id}/{folder}/: {}", counts.summary()));
    }
}
