//! Decides whether a sub-test may pass against its part of the answer.
//!
//! The rules in `boundaries.rs` place a boundary where the solution's output ends. That is enough
//! to show a failure, but not a pass. Suppose that the parts are `d e` and `f`, and the solution
//! prints `d` and `x`. The first sub-test would pass against `d`, and `e` would go to the second,
//! which is wrong anyway. So a pass needs proof that the lines beyond each boundary belong to other
//! sub-tests. Any one of these is proof.
//!
//! - The answer alone fixes the boundary.
//! - All the sub-tests beyond the boundary, in one run, print all the lines beyond it.
//! - The nearest ones, each alone, print the lines next to it, and those lines do not come again
//!   further away. If they did, that could be their true place.

use super::case::SubTests;
use super::lines;
use super::runs::RunResult;
use super::shapes::Split;
use crate::judge::result::Verdict;
use crate::text::Result;

/// On each side. Each costs a run.
const MOST_NEIGHBOURS: usize = 8;

impl SubTests {
    /// The sub-test's part of the answer, unless it could give a pass that is in doubt.
    pub(super) fn answer_to_judge_by(
        &self,
        split: &Split,
        number: usize,
    ) -> Result<Option<String>> {
        let Some(answer) = self.answer_of(split, &[number])? else { return Ok(None) };
        if self.fails_alone(split, number, &answer)? {
            return Ok(Some(answer));
        }
        if self.has_proven_start(split, number)? && self.has_proven_end(split, number)? {
            return Ok(Some(answer));
        }
        if self.whole_case_passes()? {
            return Ok(Some(answer));
        }
        Ok(None)
    }

    fn fails_alone(&self, split: &Split, number: usize, answer: &str) -> Result<bool> {
        match self.run_alone(split, number)? {
            RunResult::Printed(output) => {
                let input = self.input_of(split, &[number]);
                Ok(self.runs.examine(&input, &output, Some(answer))?.is_failure())
            }
            RunResult::Crashed => Ok(true),
            // It may finish under the problem's own time limit, which is longer.
            RunResult::Stopped => Ok(false),
        }
    }

    /// Then no line is missing, even where a checker accepts other lines than the answer's.
    fn whole_case_passes(&self) -> Result<bool> {
        let RunResult::Printed(output) = &self.whole else { return Ok(false) };
        let input = self.input_up_to(self.count);
        Ok(self.runs.examine(&input, output, Some(self.answer()))? == Verdict::AC)
    }

    fn has_proven_start(&self, split: &Split, number: usize) -> Result<bool> {
        let start = self.boundary_after(Some(split), number - 1)?;
        let Some(start) = start else { return Ok(false) };
        if self.is_fixed(number - 1, start) || self.end_of_front(number - 1)? == Some(start) {
            return Ok(true);
        }
        let further_up = lines::without_last(&self.answer()[..start]);
        let mut reached = start;
        for neighbour in (1..number).rev().take(MOST_NEIGHBOURS) {
            let Some(output) = self.run_alone(split, neighbour)?.output() else { break };
            let Some(its_start) = self.start_of_match(reached, &output)? else { break };
            reached = its_start;
            let Some(matched) = self.answer_between(reached, start) else { break };
            if !lines::contains(further_up, matched) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_proven_end(&self, split: &Split, number: usize) -> Result<bool> {
        let Some(end) = self.boundary_after(Some(split), number)? else { return Ok(false) };
        if self.is_fixed(number, end) || self.start_of_back(split, number)? == Some(end) {
            return Ok(true);
        }
        let further_down = lines::without_first(&self.answer()[end..]);
        let mut reached = end;
        for neighbour in (number + 1..=self.count).take(MOST_NEIGHBOURS) {
            let Some(its_end) = self.end_of_lone_run(split, neighbour, reached)? else { break };
            reached = its_end;
            let Some(matched) = self.answer_between(end, reached) else { break };
            if !lines::contains(further_down, matched) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the boundary after this sub-test is an end of the answer, or is shown by labels, or
    /// by an answer that has just one line for each sub-test.
    fn is_fixed(&self, number: usize, boundary: usize) -> bool {
        if number == 0 || number == self.count || self.labels.is_some() {
            return true;
        }
        lines::count(self.answer()) == self.count && boundary == lines::skip(self.answer(), number)
    }
}
