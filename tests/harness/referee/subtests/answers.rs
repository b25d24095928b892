//! Which part of the recorded answer belongs to which sub-test. A boundary is the offset at which
//! one's part ends, and the next one's starts.

use super::case::SubTests;
use super::labels::Labels;
use super::lines;
use super::runs::RunResult;
use super::shapes::Split;
use crate::text::Result;

impl SubTests<'_> {
    pub fn has_answer(&self) -> bool {
        self.answer.is_some()
    }

    /// Empty if the case has none.
    pub(super) fn answer(&self) -> &str {
        self.answer.as_deref().unwrap_or("")
    }

    /// As `answer_of`, but only where labels show that the parts stand alone. Nothing else may be
    /// stored, since only the solution vouches for it.
    pub fn labelled_answer_of(&self, split: &Split, numbers: &[usize]) -> Result<Option<String>> {
        if !self.labels.as_ref().is_some_and(Labels::name_tests) {
            return Ok(None);
        }
        self.answer_of(split, numbers)
    }

    /// The answer of a case that has only these sub-tests, if their parts are certain.
    pub fn answer_of(&self, split: &Split, numbers: &[usize]) -> Result<Option<String>> {
        let mut answer = String::new();
        let mut rest = numbers;
        while let Some(&first) = rest.first() {
            // Neighbours need no boundary between them.
            let length = (first..).zip(rest).take_while(|(next, number)| next == *number).count();
            let Some(part) = self.answer_from(split, first, rest[length - 1])? else {
                return Ok(None);
            };
            answer += part;
            rest = &rest[length..];
        }
        // A blank line may belong to either neighbour, and in these two cases it decides the verdict.
        if lines::starts_blank(self.answer()) {
            return Ok(None);
        }
        if self.runs.referee.compares_whitespace() && answer.lines().any(lines::is_blank) {
            return Ok(None);
        }
        Ok(Some(self.renumbered(&answer)))
    }

    /// The part of the sub-tests from `first` to `last`.
    pub(super) fn answer_from(
        &self,
        split: &Split,
        first: usize,
        last: usize,
    ) -> Result<Option<&str>> {
        let Some(start) = self.boundary(Some(split), first - 1)? else { return Ok(None) };
        let Some(end) = self.boundary(Some(split), last)? else { return Ok(None) };
        Ok(self.part(start, end))
    }

    /// The sub-test's part, where that needs no split of the input.
    pub(super) fn evident_answer(&self, number: usize) -> Result<Option<&str>> {
        let Some(start) = self.evident_boundary(number - 1)? else { return Ok(None) };
        let Some(end) = self.evident_boundary(number)? else { return Ok(None) };
        Ok(self.part(start, end))
    }

    fn part(&self, start: usize, end: usize) -> Option<&str> {
        self.answer().get(start..end).filter(|part| !lines::is_blank(part))
    }

    /// It is evident from labels, or where every sub-test has the same number of lines.
    pub(super) fn evident_boundary(&self, number: usize) -> Result<Option<usize>> {
        if number == 0 {
            return Ok(Some(0));
        }
        if number == self.count {
            return Ok(Some(self.answer().len()));
        }
        if let Some(labels) = &self.labels {
            return Ok(Some(labels.starts[number]));
        }
        let total = lines::count(self.answer());
        let each = total / self.count;
        if total == 0 || each * self.count != total {
            return Ok(None);
        }
        let is_even = if self.has_as_many_lines() {
            self.output_up_to(number)?.is_some_and(|output| lines::count(&output) == number * each)
        } else {
            each == 1
        };
        Ok(is_even.then(|| lines::skip(self.answer(), number * each)))
    }

    /// Otherwise the solution shows it, by getting the sub-tests on one side of it right. That
    /// alone is too little: a line that it leaves out could belong to either side.
    pub(super) fn boundary(&self, split: Option<&Split>, number: usize) -> Result<Option<usize>> {
        if let Some(offset) = self.evident_boundary(number)? {
            return Ok(Some(offset));
        }
        let from_front = self.boundary_from_front(number)?;
        if from_front.is_some() && self.has_as_many_lines() {
            return Ok(from_front);
        }
        let Some(split) = split else { return Ok(None) };
        let from_back = self.boundary_from_back(split, number)?;
        Ok(match (from_front, from_back) {
            (Some(front), Some(back)) => (front == back).then_some(front),
            (Some(front), None) => self.starts_at(split, number + 1, front)?.then_some(front),
            (None, Some(back)) => self.ends_at(split, number, back)?.then_some(back),
            (None, None) => self.boundary_after_alone(split, number)?,
        })
    }

    /// Where the output up to this sub-test ends, if it is right.
    fn boundary_from_front(&self, number: usize) -> Result<Option<usize>> {
        let Some(output) = self.output_up_to(number)? else { return Ok(None) };
        self.end_of_match(0, &output)
    }

    /// Where the output of all later sub-tests starts, if it is right.
    fn boundary_from_back(&self, split: &Split, number: usize) -> Result<Option<usize>> {
        let answer = self.answer();
        if number == self.count {
            return Ok(Some(answer.len()));
        }
        let later: Vec<usize> = (number + 1..=self.count).collect();
        let Some(output) = self.runs.run(&self.input_of(split, &later))?.output() else {
            return Ok(None);
        };
        let start = lines::skip(answer, lines::count(answer).saturating_sub(lines::count(&output)));
        Ok(self.agrees(&answer[start..], &output)?.then_some(start))
    }

    /// With state left over, only runs of one sub-test are right: this one, and then the next.
    fn boundary_after_alone(&self, split: &Split, number: usize) -> Result<Option<usize>> {
        let Some(start) = self.boundary_from_front(number - 1)? else { return Ok(None) };
        let Some(end) = self.end_of_match_alone(split, number, start)? else { return Ok(None) };
        Ok(self.end_of_match_alone(split, number + 1, end)?.map(|_| end))
    }

    /// Whether the sub-test's part starts here, rather than a few lines further on.
    fn starts_at(&self, split: &Split, number: usize, start: usize) -> Result<bool> {
        let alone = self.run_alone(split, number)?.output().unwrap_or("".into());
        let first_line = &alone[..lines::skip(&alone, 1)];
        if self.end_of_match(start, first_line)?.is_some_and(|end| end > start) {
            return Ok(true);
        }
        let Some(end) = self.boundary_from_back(split, number)? else { return Ok(false) };
        Ok(self.part(start, end).is_some_and(|part| !lines::contains(part, &alone)))
    }

    /// Whether the sub-test's part ends here: it must be all that lies between two right outputs.
    fn ends_at(&self, split: &Split, number: usize, end: usize) -> Result<bool> {
        if self.has_as_many_lines() {
            return Ok(true);
        }
        let Some(start) = self.boundary_from_front(number - 1)? else { return Ok(false) };
        Ok(self.part(start, end).is_some() && self.starts_at(split, number, start)?)
    }

    fn end_of_match_alone(
        &self,
        split: &Split,
        number: usize,
        start: usize,
    ) -> Result<Option<usize>> {
        let Some(alone) = self.run_alone(split, number)?.output() else { return Ok(None) };
        self.end_of_match(start, &alone)
    }

    /// Where the output ends in the answer, if the answer has it from `start` on.
    fn end_of_match(&self, start: usize, output: &str) -> Result<Option<usize>> {
        let rest = &self.answer()[start..];
        let length = lines::skip_as_much_as(rest, output);
        Ok(self.agrees(&rest[..length], output)?.then_some(start + length))
    }

    fn has_as_many_lines(&self) -> bool {
        match &self.whole {
            RunResult::Printed(output) => lines::count(output) == lines::count(self.answer()),
            RunResult::Crashed | RunResult::Stopped => false,
        }
    }

    /// Layout says nothing of whose lines they are.
    pub(super) fn agrees(&self, expected: &str, output: &str) -> Result<bool> {
        if lines::have_same_tokens(expected, output) {
            return Ok(true);
        }
        self.runs.compare(expected, output)
    }
}
