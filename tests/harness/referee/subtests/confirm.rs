//! Lets the solution settle where a sub-test's input begins and ends. Under the right split, a
//! sub-test that runs alone prints what it printed in its place, or else its part of the answer.
//! The items of a plain list do not, since each depends on those before it.

use super::case::SubTests;
use super::lines;
use super::runs::RunResult;
use super::shapes::Split;
use crate::text::Result;

pub enum Settled<'a> {
    On(&'a Split),
    /// No shape fits, or the solution upholds several.
    Uncertain,
    /// The solution contradicts every split.
    Refuted,
}

/// What one sub-test's run says of a split.
enum Evidence {
    For,
    Against,
    Nothing,
}

impl SubTests {
    pub fn settle(&self, number: usize) -> Result<Settled<'_>> {
        let mut upheld = Vec::new();
        for split in &self.splits {
            if self.is_upheld(split, number)? {
                upheld.push(split);
            }
        }
        if upheld.is_empty() && !self.splits.is_empty() {
            return Ok(Settled::Refuted);
        }
        if let Some(split) = self.agreed(&upheld, number) {
            return Ok(Settled::On(split));
        }
        let mut whole = Vec::new();
        for split in upheld {
            if self.is_read_whole(split, number)? {
                whole.push(split);
            }
        }
        Ok(self.agreed(&whole, number).map_or(Settled::Uncertain, Settled::On))
    }

    /// The first split, if all give this sub-test the same lines.
    fn agreed<'a>(&self, splits: &[&'a Split], number: usize) -> Option<&'a Split> {
        let text = |split| self.text_of(split, number).trim();
        let first = *splits.first()?;
        splits.iter().all(|split| text(split) == text(first)).then_some(first)
    }

    /// Lines too many or too few may change nothing in a sub-test's own output, but they do in
    /// that of one that follows. So each witness is run twice in a row.
    fn is_read_whole(&self, split: &Split, number: usize) -> Result<bool> {
        for witness in self.witnesses(number) {
            let Some(once) = self.run_alone(split, witness)?.output() else { continue };
            let twice = self.runs.run(&self.input_of(split, &[witness, witness]))?.output();
            let expected = self.renumbered(&once.repeat(2));
            if !twice.is_some_and(|twice| lines::have_same_tokens(&twice, &expected)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// With no split to try: whether a higher count only ever adds lines to the output.
    pub fn output_grows(&self, number: usize) -> Result<bool> {
        let mut grown = 0;
        for witness in self.witnesses(number) {
            if matches!(self.run_up_to(witness)?, RunResult::Crashed) {
                continue;
            }
            match self.output_in_place(witness)? {
                Some(output) if !lines::is_blank(&output) => grown += 1,
                _ => return Ok(false),
            }
        }
        Ok(grown >= 2 || self.labels.is_some())
    }

    /// The sub-test, its neighbours, and two more.
    fn witnesses(&self, number: usize) -> Vec<usize> {
        let mut witnesses = Vec::new();
        for witness in [number, number + 1, number - 1, self.count, 2] {
            if (1..=self.count).contains(&witness) && !witnesses.contains(&witness) {
                witnesses.push(witness);
            }
        }
        witnesses
    }

    /// Whether some witness speaks for the split, and none against it.
    fn is_upheld(&self, split: &Split, number: usize) -> Result<bool> {
        let mut has_support = false;
        for witness in self.witnesses(number) {
            match self.evidence(split, witness, number)? {
                Evidence::For => has_support = true,
                Evidence::Against => return Ok(false),
                Evidence::Nothing => {}
            }
        }
        Ok(has_support)
    }

    fn evidence(&self, split: &Split, witness: usize, number: usize) -> Result<Evidence> {
        let RunResult::Printed(alone) = self.run_alone(split, witness)? else {
            let crashed_in_place = matches!(self.run_up_to(witness)?, RunResult::Crashed);
            return Ok(if crashed_in_place { Evidence::Nothing } else { Evidence::Against });
        };
        let expected = self.evident_answer(witness)?;
        if let Some(expected) = expected {
            if self.runs.agrees(&self.renumbered(expected), &alone)? {
                return Ok(Evidence::For);
            }
        }
        if self.repeats_itself(split, witness)? {
            return Ok(if lines::is_blank(&alone) { Evidence::Nothing } else { Evidence::For });
        }
        // After a crash, or with state left over, the output in place is no guide.
        if self.repeats_itself(split, number)? || lines::is_blank(&alone) {
            return Ok(Evidence::Against);
        }
        if expected.is_none() && lines::contains(self.answer(), &alone) {
            return Ok(Evidence::For);
        }
        let may_be_right = self.runs.referee.checker.is_some() && witness >= number;
        Ok(if may_be_right { Evidence::Nothing } else { Evidence::Against })
    }

    /// Whether the sub-test prints the same alone as in its place.
    fn repeats_itself(&self, split: &Split, number: usize) -> Result<bool> {
        let Some(alone) = self.run_alone(split, number)?.output() else { return Ok(false) };
        let Some(in_place) = self.output_in_place(number)? else { return Ok(false) };
        Ok(lines::have_same_tokens(&self.renumbered(&in_place), &alone))
    }
}
