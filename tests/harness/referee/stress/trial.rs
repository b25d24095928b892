//! Judges one generated input: the validator, then the brute force, then the solution.

use super::inputs::Input;
use super::trials::Trials;
use crate::judge::result::CaseResult;
use crate::text::Result;
use std::path::PathBuf;

pub struct Trial {
    pub input: Input,
    pub answer: Option<PathBuf>,
    pub result: CaseResult,
}

pub enum TrialOutcome {
    Judged(Box<Trial>),
    /// With what the validator said.
    Rejected(String),
    /// With why a large input could not be made or validated.
    NotMade(String),
}

impl Trials {
    pub fn judge_if_valid(&self, input: Input) -> Result<TrialOutcome> {
        match self.objection(&input)? {
            Some(objection) => Ok(TrialOutcome::Rejected(objection)),
            None => Ok(TrialOutcome::Judged(Box::new(self.judge(input)?))),
        }
    }

    pub fn judge(&self, input: Input) -> Result<Trial> {
        let mut case = input.as_case();
        case.answer = self.ask_brute_force(&case, &input.scratch)?;
        let result = self.referee.judge(&case, &input.scratch)?;
        Ok(Trial { input, answer: case.answer, result })
    }
}
