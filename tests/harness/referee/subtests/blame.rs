//! Finds the first sub-test that fails, by running the case with its count lowered.

use super::case::SubTests;
use super::confirm::Settled;
use super::lines;
use super::runs::RunResult;
use super::shapes::Split;
use crate::judge::result::Verdict;
use crate::text::Result;

pub struct Blame<'a> {
    pub number: usize,
    /// There is none if it is uncertain.
    pub split: Option<&'a Split>,
}

impl SubTests {
    /// `verdict` is that of the whole case: a WA or an RE.
    pub fn blame(&self, verdict: Verdict) -> Result<Option<Blame<'_>>> {
        let number = self.first_failure(verdict)?;
        if self.verdict_up_to(number, verdict)? != verdict {
            return Ok(None);
        }
        // A checker that cannot judge a part, or a limit, may have misled the search.
        if number > 1 && self.verdict_up_to(number - 1, verdict)?.is_failure() {
            return Ok(None);
        }
        let split = match self.settle(number)? {
            Settled::On(split) => Some(split),
            Settled::Refuted if self.labels.is_none() => return Ok(None),
            Settled::Refuted | Settled::Uncertain => None,
        };
        if split.is_none() && !self.output_grows(number)? {
            return Ok(None);
        }
        if verdict == Verdict::WA && !self.is_own_fault(split, number)? {
            return Ok(None);
        }
        Ok(Some(Blame { number, split }))
    }

    /// The sub-test's verdict on its own, if there is something to judge it by.
    pub fn verdict_alone(&self, split: &Split, number: usize) -> Result<Option<Verdict>> {
        let answer = self.answer_to_judge_by(split, number)?;
        let verdict = self.runs.judge(&self.input_of(split, &[number]), answer.as_deref())?;
        let is_unjudged = answer.is_none() && self.runs.referee.checker.is_none();
        Ok(match verdict {
            Verdict::JE | Verdict::LOOK => None,
            Verdict::AC if is_unjudged => None,
            _ => Some(verdict),
        })
    }

    /// A binary search, which first tries the likeliest sub-test and the one before it.
    fn first_failure(&self, verdict: Verdict) -> Result<usize> {
        let mut passing = 0;
        let mut failing = self.count;
        let likeliest = self.likeliest_failure();
        let mut first_tries = vec![likeliest - 1, likeliest];
        while passing + 1 < failing {
            let number = first_tries.pop().unwrap_or((passing + failing) / 2);
            if number <= passing || number >= failing {
                continue;
            }
            if self.verdict_up_to(number, verdict)? == verdict {
                failing = number;
            } else {
                passing = number;
            }
        }
        Ok(failing)
    }

    /// The one with the first line that differs, if all have the same number of lines.
    fn likeliest_failure(&self) -> usize {
        let RunResult::Printed(output) = &self.whole else { return 1 };
        let mut right_lines = 0;
        for ((_, expected), (_, got)) in lines::filled(self.answer()).zip(lines::filled(output)) {
            if !lines::have_same_tokens(expected, got) {
                break;
            }
            right_lines += 1;
        }
        let all_lines = lines::count(self.answer()).max(1);
        right_lines * self.count / all_lines + 1
    }

    /// Where the whole case crashes, only a crash counts.
    fn verdict_up_to(&self, number: usize, whole_verdict: Verdict) -> Result<Verdict> {
        let output = match self.run_up_to(number)? {
            RunResult::Printed(output) => output,
            RunResult::Crashed => return Ok(Verdict::RE),
            RunResult::Stopped => return Ok(Verdict::TLE),
        };
        if matches!(self.whole, RunResult::Crashed) {
            return Ok(Verdict::AC);
        }
        let input = self.input_up_to(number);
        let answer = self.answer_up_to(number, &output)?;
        // The judge's build ends well, so that RE is the checked build's.
        if whole_verdict == Verdict::RE {
            return self.runs.judge(&input, answer);
        }
        self.runs.examine(&input, &output, answer)
    }

    /// A checker reads no further than the count says, and its right outputs have any length.
    fn answer_up_to(&self, number: usize, output: &str) -> Result<Option<&str>> {
        let Some(answer) = self.answer.as_deref() else { return Ok(None) };
        let end = match self.evident_boundary_after(number)? {
            Some(end) => end,
            None if self.runs.referee.checker.is_some() => answer.len(),
            None => lines::skip_as_much_as(answer, output),
        };
        Ok(Some(&answer[..end]))
    }

    /// A difference may first show in a sub-test whose own lines are right: after a line that is
    /// missing or extra further up, or in the blank lines between two.
    fn is_own_fault(&self, split: Option<&Split>, number: usize) -> Result<bool> {
        let Some(got) = self.output_in_place(number)? else { return Ok(false) };
        if self.runs.referee.checker.is_some() {
            return self.checker_is_trusted(number);
        }
        let Some(start) = self.boundary_after(split, number - 1)? else { return Ok(false) };
        let rest = &self.answer()[start..];
        let expected = match self.boundary_after(split, number)? {
            Some(end) if end > start => &rest[..end - start],
            Some(_) => return Ok(false),
            None => &rest[..lines::skip_as_much_as(rest, &got)],
        };
        Ok(!self.runs.compare(expected, &got)?)
    }

    /// Where no boundary is known, a checker gets the whole answer. One that reads that to its end
    /// would reject any first sub-test. Such a checker accepts an output as its own answer, but not
    /// once more lines follow.
    fn checker_is_trusted(&self, number: usize) -> Result<bool> {
        if number > 1 || self.evident_boundary_after(1)?.is_some() {
            return Ok(true);
        }
        let input = self.input_up_to(1);
        let Some(output) = self.output_up_to(1)? else { return Ok(false) };
        let longer = format!("{output}{output}");
        let as_own_answer = self.runs.examine(&input, &output, Some(&output))?;
        Ok(self.runs.examine(&input, &output, Some(&longer))? == as_own_answer)
    }
}
