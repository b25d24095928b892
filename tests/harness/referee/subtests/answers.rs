//! Cuts the recorded answer into the parts that belong to single sub-tests.
//!
//! Suppose that three sub-tests have the answer `YES 5`, `NO`, `YES 2`, with each word on a line of
//! its own. The part of sub-test 2 is `NO`. It lies between two boundaries: the one after sub-test
//! 1, and the one after sub-test 2. `boundaries.rs` has the rules by which a boundary is known. If
//! either one is unknown, the sub-test gets no answer, since a wrong part gives a wrong verdict.

use super::case::SubTests;
use super::labels::Labels;
use super::lines;
use super::shapes::Split;
use crate::text::Result;

impl SubTests {
    /// The answer of a case that has only these sub-tests, if their parts are known. It may show
    /// a failure. For a pass, see `answer_to_judge_by`.
    pub fn answer_of(&self, split: &Split, numbers: &[usize]) -> Result<Option<String>> {
        let mut answer = String::new();
        // Neighbours are cut out as one piece, so that no boundary between them has to be known.
        for (first, last) in consecutive_ranges(numbers) {
            let Some(part) = self.answer_from(split, first, last)? else { return Ok(None) };
            answer += part;
        }
        if self.blank_lines_matter(&answer) {
            return Ok(None);
        }
        Ok(Some(self.renumbered(&answer)))
    }

    /// As `answer_of`, but only where labels show that the parts stand alone. Any other answer
    /// rests on the solution's own runs, and so it may not be stored.
    pub fn labelled_answer_of(&self, split: &Split, numbers: &[usize]) -> Result<Option<String>> {
        if !self.labels.as_ref().is_some_and(Labels::name_tests) {
            return Ok(None);
        }
        self.answer_of(split, numbers)
    }

    /// The part of the sub-tests from `first` to `last`.
    pub(super) fn answer_from(
        &self,
        split: &Split,
        first: usize,
        last: usize,
    ) -> Result<Option<&str>> {
        let Some(start) = self.boundary_after(Some(split), first - 1)? else { return Ok(None) };
        let Some(end) = self.boundary_after(Some(split), last)? else { return Ok(None) };
        Ok(self.answer_between(start, end))
    }

    /// The sub-test's part, where that needs no split of the input.
    pub(super) fn evident_answer(&self, number: usize) -> Result<Option<&str>> {
        let Some(start) = self.evident_boundary_after(number - 1)? else { return Ok(None) };
        let Some(end) = self.evident_boundary_after(number)? else { return Ok(None) };
        Ok(self.answer_between(start, end))
    }

    /// A blank line may belong to the sub-test above it or to the one below. That can decide the
    /// verdict if the whole answer starts with one, or if whitespace is compared.
    fn blank_lines_matter(&self, part: &str) -> bool {
        if lines::starts_blank(self.answer()) {
            return true;
        }
        self.runs.referee.compares_whitespace() && part.lines().any(lines::is_blank)
    }
}

/// `[2, 3, 4, 7]` gives `[(2, 4), (7, 7)]`.
fn consecutive_ranges(numbers: &[usize]) -> Vec<(usize, usize)> {
    let mut ranges: Vec<(usize, usize)> = Vec::new();
    for &number in numbers {
        match ranges.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => ranges.push((number, number)),
        }
    }
    ranges
}
