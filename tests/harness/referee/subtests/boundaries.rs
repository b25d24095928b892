//! Finds where one sub-test's part of the recorded answer ends, and the next one's starts.
//!
//! An answer seldom marks that place, but the solution can show it. Suppose that the answer has the
//! five lines `YES`, `5`, `NO`, `YES`, `2`. Given only sub-test 1, the solution prints `YES`
//! and `5`, which is how the answer starts. So the boundary after sub-test 1 seems to follow the
//! second line. That is not enough, because the solution has a fault: if it leaves out a line, that
//! line could belong to either side. So a boundary is known only by one of these rules.
//!
//! 1. **Labels.** The answer numbers its parts, as in `Case #2: NO`.
//! 2. **Equal parts.** Every sub-test has the same number of lines.
//! 3. **Both sides.** The solution is right on both sides, and its two outputs meet.
//! 4. **One side, and no line missing.** It is right on one side, and its output for the whole case
//!    has as many lines as the answer.
//! 5. **One side, and its neighbour.** It is right on one side, and the nearest sub-test on the
//!    other side shows no sign of a line between them.
//! 6. **Each alone.** It is right on neither side, as when state is left over. But it is right on
//!    the two sub-tests beside the boundary, when each runs alone.
//!
//! Rules 2, 4, 5 and 6 can still be misled by a second fault or by chance. So `passes.rs` asks for
//! more before a sub-test may pass.
//!
//! The *front* is the sub-tests before a boundary, and the *back* is those after it. A boundary is
//! a byte offset in the answer. Every function here gives `None` or `false` for "not known".

use super::case::SubTests;
use super::lines;
use super::runs::RunResult;
use super::shapes::Split;
use crate::text::Result;

impl SubTests {
    /// The back can run only if the split of the input is known.
    pub(super) fn boundary_after(
        &self,
        split: Option<&Split>,
        number: usize,
    ) -> Result<Option<usize>> {
        if let Some(boundary) = self.evident_boundary_after(number)? {
            return Ok(Some(boundary));
        }
        let front_end = self.end_of_front(number)?;
        // Rule 4.
        if front_end.is_some() && self.has_as_many_lines() {
            return Ok(front_end);
        }
        let Some(split) = split else { return Ok(None) };
        let back_start = self.start_of_back(split, number)?;
        let is_known = match (front_end, back_start) {
            // Rule 3.
            (Some(end), Some(start)) => end == start,
            // Rule 4.
            (None, Some(_)) if self.has_as_many_lines() => true,
            // Rule 5.
            (Some(end), None) => self.starts_at(split, number + 1, end)?,
            (None, Some(start)) => self.ends_at(split, number, start)?,
            // Rule 6.
            (None, None) => return self.boundary_between_lone_runs(split, number),
        };
        if !is_known {
            return Ok(None);
        }
        Ok(front_end.or(back_start))
    }

    /// The two ends of the answer, and rules 1 and 2. These need no split of the input.
    pub(super) fn evident_boundary_after(&self, number: usize) -> Result<Option<usize>> {
        if number == 0 {
            return Ok(Some(0));
        }
        if number == self.count {
            return Ok(Some(self.answer().len()));
        }
        match &self.labels {
            Some(labels) => Ok(Some(labels.starts[number])),
            None => self.boundary_of_equal_parts(number),
        }
    }

    /// Rule 2. Lines may divide evenly by chance, so the front must print its share of them. If the
    /// solution's count of lines is wrong anyway, only one line for each sub-test is believed.
    fn boundary_of_equal_parts(&self, number: usize) -> Result<Option<usize>> {
        let all_lines = lines::count(self.answer());
        let lines_each = all_lines / self.count;
        if all_lines == 0 || lines_each * self.count != all_lines {
            return Ok(None);
        }
        let front_lines = number * lines_each;
        let are_equal = if self.has_as_many_lines() {
            self.output_up_to(number)?.is_some_and(|output| lines::count(&output) == front_lines)
        } else {
            lines_each == 1
        };
        Ok(are_equal.then(|| lines::skip(self.answer(), front_lines)))
    }

    /// Rule 5, after a right front: whether this sub-test's part starts at `start`, and not below.
    fn starts_at(&self, split: &Split, number: usize, start: usize) -> Result<bool> {
        let output = self.run_alone(split, number)?.output().unwrap_or("".into());
        let first_line = &output[..lines::skip(&output, 1)];
        if self.end_of_match(start, first_line)?.is_some_and(|end| end > start) {
            return Ok(true);
        }
        // Either this sub-test is wrong, or the front has left out a line. In the second case, this
        // one's output is found further down, before the later sub-tests start.
        let Some(end) = self.start_of_back(split, number)? else { return Ok(false) };
        let Some(part) = self.answer_between(start, end) else { return Ok(false) };
        Ok(!lines::contains(part, &output))
    }

    /// Rule 5, before a right back: whether this sub-test's part ends at `end`. It must be all that
    /// lies between two right outputs.
    fn ends_at(&self, split: &Split, number: usize, end: usize) -> Result<bool> {
        let Some(start) = self.end_of_front(number - 1)? else { return Ok(false) };
        if self.answer_between(start, end).is_none() {
            return Ok(false);
        }
        self.starts_at(split, number, start)
    }

    /// Rule 6. After the earlier sub-tests, the answer must go on with this one's output, and then
    /// with the next one's.
    fn boundary_between_lone_runs(&self, split: &Split, number: usize) -> Result<Option<usize>> {
        let Some(start) = self.end_of_front(number - 1)? else { return Ok(None) };
        let Some(end) = self.end_of_lone_run(split, number, start)? else { return Ok(None) };
        if self.end_of_lone_run(split, number + 1, end)?.is_none() {
            return Ok(None);
        }
        Ok(Some(end))
    }

    /// Runs the sub-tests up to this one. If the answer starts with their output: where that ends.
    pub(super) fn end_of_front(&self, number: usize) -> Result<Option<usize>> {
        let Some(output) = self.output_up_to(number)? else { return Ok(None) };
        self.end_of_match(0, &output)
    }

    /// Runs the sub-tests after this one. If the answer ends with their output: where that starts.
    pub(super) fn start_of_back(&self, split: &Split, number: usize) -> Result<Option<usize>> {
        let answer = self.answer();
        if number == self.count {
            return Ok(Some(answer.len()));
        }
        let back: Vec<usize> = (number + 1..=self.count).collect();
        let Some(output) = self.runs.run(&self.input_of(split, &back))?.output() else {
            return Ok(None);
        };
        self.start_of_match(answer.len(), &output)
    }

    /// Runs this sub-test alone. If the answer has its output at `start`: where that ends.
    pub(super) fn end_of_lone_run(
        &self,
        split: &Split,
        number: usize,
        start: usize,
    ) -> Result<Option<usize>> {
        let Some(output) = self.run_alone(split, number)?.output() else { return Ok(None) };
        self.end_of_match(start, &output)
    }

    /// If the answer has this output at `start`: where that ends.
    fn end_of_match(&self, start: usize, output: &str) -> Result<Option<usize>> {
        let rest = &self.answer()[start..];
        let length = lines::skip_as_much_as(rest, output);
        Ok(self.runs.agrees(&rest[..length], output)?.then_some(start + length))
    }

    /// If the answer has this output just before `end`: where that starts.
    pub(super) fn start_of_match(&self, end: usize, output: &str) -> Result<Option<usize>> {
        let before = &self.answer()[..end];
        let lines_above = lines::count(before).saturating_sub(lines::count(output));
        let start = lines::skip(before, lines_above);
        Ok(self.runs.agrees(&before[start..], output)?.then_some(start))
    }

    /// Whether the output for the whole case has as many lines as the answer.
    fn has_as_many_lines(&self) -> bool {
        match &self.whole {
            RunResult::Printed(output) => lines::count(output) == lines::count(self.answer()),
            RunResult::Crashed | RunResult::Stopped => false,
        }
    }
}
