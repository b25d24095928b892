//! What a search has seen of the inputs that did not fail.

use super::trial::Trial;
use crate::judge::result::{CaseResult, Finding, Verdict};
use crate::run::watchdog::Limits;
use crate::text::quantity;
use std::collections::HashSet;
use std::time::Duration;

/// Counting stops here, because a child's measured peak starts from the referee's own size.
const MOST_COUNTED: usize = 10_000;
const MOST_NOTES: usize = 4;

#[derive(Default)]
pub struct Tally {
    pub judged: u64,
    pub undecided: u64,
    hashes: HashSet<u64>,
    pub largest_input: u64,
    /// The most time and memory, and the first few notes.
    worst: CaseResult,
    /// The index of the first input that the validator rejected, and what it said.
    pub first_objection: Option<(u64, String)>,
    /// The indices of the inputs that the validator rejected, and that an interrupt cut short.
    pub rejected: Vec<u64>,
    pub unfinished: Vec<u64>,
}

impl Tally {
    pub fn count(&mut self, trial: &Trial) {
        self.judged += 1;
        if self.hashes.len() < MOST_COUNTED {
            self.hashes.insert(trial.input.hash);
        }
        self.largest_input = self.largest_input.max(trial.input.bytes);
        self.worst.cpu = self.worst.cpu.max(trial.result.cpu);
        self.worst.peak = self.worst.peak.max(trial.result.peak);
        if trial.result.verdict == Verdict::LOOK {
            self.undecided += 1;
        }
        for note in &trial.result.notes {
            if self.worst.notes.len() < MOST_NOTES && !self.worst.notes.contains(note) {
                self.worst.notes.push(note.clone());
            }
        }
    }

    pub fn count_rejection(&mut self, index: u64, objection: &str) {
        self.rejected.push(index);
        match self.first_objection {
            Some((first, _)) if first < index => {}
            _ => self.first_objection = Some((index, objection.into())),
        }
    }

    pub fn distinct(&self) -> usize {
        self.hashes.len()
    }

    /// The index to go on from.
    pub fn next(&self) -> u64 {
        let finished = self.judged + self.rejected.len() as u64;
        self.unfinished.iter().copied().fold(finished, u64::min)
    }

    pub fn rejected_before(&self, index: u64) -> u64 {
        self.rejected.iter().filter(|&&rejected| rejected < index).count() as u64
    }

    pub fn summary(self, limits: Limits, is_max: bool, elapsed: Duration) -> CaseResult {
        let or_more = if self.hashes.len() == MOST_COUNTED { " or more" } else { "" };
        let mut text = format!("{} cases, {}{or_more} distinct", self.judged, self.hashes.len());
        text += &format!(", {:.0} a second", self.judged as f64 / elapsed.as_secs_f64());
        text += &format!("; worst {}", quantity::time(self.worst.cpu));
        text += &format!(" of {}", quantity::time(limits.time));
        text += &format!(", {}", quantity::size(self.worst.peak));
        text += &format!(" of {}", quantity::size(limits.memory));
        if is_max {
            text += &format!("\nthe largest input has {} bytes", self.largest_input);
        }
        let mut result = self.worst;
        let verdict = if self.undecided > 0 { Verdict::LOOK } else { Verdict::AC };
        result.decide(Finding::new(verdict, text));
        result
    }
}
