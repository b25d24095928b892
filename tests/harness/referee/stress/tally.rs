//! What a search has seen of the inputs that did not fail.

use super::inputs::Input;
use super::request::Size;
use super::trial::Trial;
use crate::format::generate::reach::Reach;
use crate::judge::result::{CaseResult, Verdict};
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
    pub compared: Covered,
    pub below_limits: Covered,
    pub at_limits: Covered,
    /// The most time and memory, and the first few notes.
    pub worst: CaseResult,
    /// The index of the first input that the validator rejected, and what it said.
    pub first_objection: Option<(u64, String)>,
    pub rejected_at_limits: u64,
    pub objection_at_limits: Option<String>,
    pub why_not_made: Option<String>,
    /// The indices of the inputs that the validator rejected, that could not be made, and that an
    /// interrupt cut short.
    pub rejected: Vec<u64>,
    not_made: Vec<u64>,
    pub unfinished: Vec<u64>,
}

/// Some of the inputs that were judged.
#[derive(Default)]
pub struct Covered {
    pub inputs: u64,
    pub most_bytes: u64,
    pub reach: Reach,
}

impl Covered {
    fn add(&mut self, input: &Input) {
        self.inputs += 1;
        self.most_bytes = self.most_bytes.max(input.bytes);
        self.reach.add(&input.reach);
    }
}

impl Tally {
    pub fn count(&mut self, trial: &Trial, size: Size) {
        self.judged += 1;
        if self.hashes.len() < MOST_COUNTED {
            self.hashes.insert(trial.input.hash);
        }
        if trial.answer.is_some() {
            self.compared.add(&trial.input);
        }
        if size.is_at_limits() {
            self.at_limits.add(&trial.input);
        } else {
            self.below_limits.add(&trial.input);
        }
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

    pub fn count_rejection(&mut self, index: u64, objection: &str, size: Size) {
        self.rejected.push(index);
        if size.is_at_limits() {
            self.rejected_at_limits += 1;
            self.objection_at_limits.get_or_insert_with(|| objection.into());
        }
        match self.first_objection {
            Some((first, _)) if first < index => {}
            _ => self.first_objection = Some((index, objection.into())),
        }
    }

    pub fn count_not_made(&mut self, index: u64, cause: String) {
        self.not_made.push(index);
        self.why_not_made.get_or_insert(cause);
    }

    pub fn drawn_at_limits(&self) -> u64 {
        self.at_limits.inputs + self.rejected_at_limits
    }

    pub fn worst_time(&self) -> Duration {
        self.worst.cpu
    }

    pub fn distinct(&self) -> usize {
        self.hashes.len()
    }

    /// The index to go on from.
    pub fn next(&self) -> u64 {
        let finished = self.judged + (self.rejected.len() + self.not_made.len()) as u64;
        self.unfinished.iter().copied().fold(finished, u64::min)
    }

    pub fn rejected_before(&self, index: u64) -> u64 {
        self.rejected.iter().filter(|&&rejected| rejected < index).count() as u64
    }

    pub fn judged_before(&self, index: u64) -> u64 {
        let not_made = self.not_made.iter().filter(|&&not_made| not_made < index).count();
        index - self.rejected_before(index) - not_made as u64
    }

    pub fn describe(&self, limits: Limits, elapsed: Duration) -> String {
        let or_more = if self.hashes.len() == MOST_COUNTED { " or more" } else { "" };
        let mut text = format!("{} cases, {}{or_more} distinct", self.judged, self.hashes.len());
        text += &format!(", {:.0} a second", self.judged as f64 / elapsed.as_secs_f64());
        text += &format!("; worst {}", quantity::time(self.worst.cpu));
        text += &format!(" of {}", quantity::time(limits.time));
        text += &format!(", {}", quantity::size(self.worst.peak));
        text += &format!(" of {}", quantity::size(limits.memory));
        text
    }
}
