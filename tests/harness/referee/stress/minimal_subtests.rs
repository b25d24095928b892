//! Takes the sub-test that fails out of a case. If it passes alone, it keeps a minimal set of the
//! earlier ones that make it fail.

use super::trials::Trials;
use crate::cases::CaseFiles;
use crate::judge::result::Verdict;
use crate::subtests::narrow::{can_narrow, ASKED_BUDGET, PASSES_ALONE};
use crate::subtests::runs::write_case;
use crate::subtests::shapes::Split;
use crate::subtests::SubTests;
use crate::text::{normalize, Result};
use std::cell::Cell;

/// One failing sub-test, among those that may be chosen.
struct FailingSubTest<'a> {
    trials: &'a Trials,
    subtests: &'a SubTests,
    split: &'a Split,
    number: usize,
    verdict: Verdict,
    /// After one failure the brute force is not asked again: it may have used up its whole time.
    has_brute_force_failed: Cell<bool>,
}

/// Some of the sub-tests, as a case that fails.
pub struct Choice {
    earlier: Vec<usize>,
    pub input: String,
    /// Their part of the recorded answer, if that may be stored.
    pub labelled_answer: Option<String>,
}

/// A minimal set of sub-tests that fails with this verdict, and the lines that describe it. The
/// first line names the sub-tests.
pub fn find(
    trials: &Trials,
    stored: &CaseFiles,
    verdict: Verdict,
) -> Result<(Choice, Vec<String>)> {
    if !can_narrow(verdict) {
        return Err(format!("it is a {verdict:?}, and only a WA or an RE has a sub-test").into());
    }
    let subtests = SubTests::open(&trials.referee, stored, ASKED_BUDGET)?;
    let blame = subtests.blame(verdict)?.ok_or("the solution's runs confirm no sub-tests in it")?;
    let name = subtests.describe(blame.number, blame.split);
    let split = blame.split.ok_or(format!("{name} fails, but where it begins is uncertain"))?;
    let number = blame.number;
    let has_brute_force_failed = Cell::new(false);
    let failure = FailingSubTest {
        trials,
        subtests: &subtests,
        split,
        number,
        verdict,
        has_brute_force_failed,
    };
    if failure.answer_to_try(&[number])?.is_none() && subtests.has_answer() {
        return Err(format!("{name} fails, but its part of the answer is uncertain").into());
    }
    if let Some(alone) = failure.try_after(&[])? {
        return Ok((alone, vec![name]));
    }
    let choice = failure.minimal_earlier_subtests()?;
    let numbers: Vec<String> = choice.earlier.iter().map(usize::to_string).collect();
    let story = format!("{name}, after number {}", numbers.join(", "));
    Ok((choice, vec![story, PASSES_ALONE.into()]))
}

impl FailingSubTest<'_> {
    /// Drops ever shorter runs of the earlier sub-tests, and then looks for one that is enough.
    fn minimal_earlier_subtests(&self) -> Result<Choice> {
        let all: Vec<usize> = (1..self.number).collect();
        let mut best = self.try_after(&all)?.ok_or("it does not fail every time")?;
        let mut length = all.len();
        while length > 1 && best.earlier.len() > 1 {
            length = (length + 1) / 2;
            let mut start = 0;
            while start < best.earlier.len() {
                let mut fewer = best.earlier.clone();
                fewer.drain(start..fewer.len().min(start + length));
                match self.try_in_time(&fewer)? {
                    Some(choice) => best = choice,
                    None => start += length,
                }
            }
        }
        if best.earlier.len() > 1 {
            for &single in all.iter().rev() {
                if let Some(choice) = self.try_in_time(&[single])? {
                    return Ok(choice);
                }
            }
        }
        Ok(best)
    }

    /// Once the time is up, the best choice so far stands.
    fn try_in_time(&self, earlier: &[usize]) -> Result<Option<Choice>> {
        let runs = &self.subtests.runs;
        if !runs.has_time_left() {
            return Ok(None);
        }
        match self.try_after(earlier) {
            Err(_) if !runs.has_time_left() => Ok(None),
            other => other,
        }
    }

    /// These sub-tests and then the one that fails, if that is a case with the same verdict.
    fn try_after(&self, earlier: &[usize]) -> Result<Option<Choice>> {
        let numbers = [earlier, &[self.number]].concat();
        let input = self.subtests.input_of(self.split, &numbers);
        let answer = self.answer_to_try(&numbers)?;
        if answer.is_none() && self.subtests.has_answer() {
            return Ok(None);
        }
        let verdict = self.subtests.runs.judge(&input, answer.as_deref())?;
        let fails = verdict == self.verdict || earlier.is_empty() && verdict == Verdict::RE;
        if !fails {
            return Ok(None);
        }
        let labelled_answer = self.subtests.labelled_answer_of(self.split, &numbers)?;
        Ok(Some(Choice { earlier: earlier.into(), input, labelled_answer }))
    }

    /// It only guides the search. `storing.rs` decides what is stored.
    fn answer_to_try(&self, numbers: &[usize]) -> Result<Option<String>> {
        if !self.has_brute_force_failed.get() {
            let scratch = self.trials.new_scratch()?;
            let case = write_case(&self.subtests.input_of(self.split, numbers), None, &scratch)?;
            match self.subtests.runs.charging(|| self.trials.ask_brute_force(&case, &scratch)) {
                Ok(Some(answer)) => return Ok(Some(normalize::read(&answer)?)),
                _ => self.has_brute_force_failed.set(true),
            }
        }
        self.subtests.answer_of(self.split, numbers)
    }
}
