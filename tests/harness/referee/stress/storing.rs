//! The one way to make an answer that will be stored.
//!
//! A wrong case fails the right solution from then on, so any doubt stops it. The input must be
//! valid. The answer comes from the checked brute force, or else from a labelled part of a recorded
//! answer. The solution is never asked.

use super::inputs::Input;
use super::trials::Trials;
use crate::build::programs::Helper;
use crate::cases::store::{CaseName, Store, StoredCase};
use crate::run::platform;
use crate::text::{normalize, Result};
use std::fmt;
use std::path::{Path, PathBuf};

/// Why an input gets no answer.
pub enum Doubt {
    /// The format or the validator rejects it, or could not look.
    NotValid(String),
    NoBruteForce,
    OutsideSmall,
    BruteForceFailed(String),
    Interrupted,
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Doubt::NotValid(cause) | Doubt::BruteForceFailed(cause) => cause,
            Doubt::NoBruteForce => "it needs a brute force: make new HELPERS=brute",
            Doubt::OutsideSmall => {
                "it is outside the format's `small` bounds, where the brute force may be wrong; \
                 if it is right there, widen them"
            }
            Doubt::Interrupted => "the brute force was interrupted",
        })
    }
}

impl Trials {
    /// `labelled` is this input's part of a recorded answer, where labels show that it stands alone.
    pub fn make_answer(
        &self,
        input: &Input,
        labelled: Option<&Path>,
    ) -> std::result::Result<PathBuf, Doubt> {
        self.require_valid(input).map_err(|cause| Doubt::NotValid(cause.to_string()))?;
        let by_brute_force = self.trusted_brute_force_answer(input);
        let Some(labelled) = labelled else { return by_brute_force };
        let Ok(answer) = by_brute_force else { return Ok(labelled.into()) };
        if self.agrees(&answer, labelled, &input.as_case(), &input.scratch).unwrap_or(false) {
            return Ok(answer);
        }
        let cause = "the brute force disagrees with that part of the recorded answer";
        Err(Doubt::BruteForceFailed(cause.into()))
    }

    fn trusted_brute_force_answer(&self, input: &Input) -> std::result::Result<PathBuf, Doubt> {
        let Some(brute) = &self.brute else { return Err(Doubt::NoBruteForce) };
        if !self.is_small(input) {
            return Err(Doubt::OutsideSmall);
        }
        let answer = self.checked_answer(brute, input);
        platform::end_orphans();
        match answer {
            Ok(answer) => Ok(answer),
            Err(_) if platform::interrupted() => Err(Doubt::Interrupted),
            Err(cause) => Err(Doubt::BruteForceFailed(cause.to_string())),
        }
    }

    pub fn checked_answer(&self, brute: &Helper, input: &Input) -> Result<PathBuf> {
        let case = input.as_case();
        let reply = self.run_usual_build(brute, &case, &input.scratch)?;
        self.confirm_reply(brute, &reply, &case, &input.scratch)?;
        Ok(reply.answer)
    }

    fn require_valid(&self, input: &Input) -> Result<()> {
        if let Some(format) = &self.referee.format {
            format.require_fit(&input.path)?;
        }
        self.require_validators_consent(input)
    }

    /// A generator's own inputs are meant for the brute force, whatever the format says.
    pub fn is_small(&self, input: &Input) -> bool {
        let Some(format) = self.format_that_makes_inputs() else { return true };
        normalize::read(&input.path).is_ok_and(|text| format.is_small(&text))
    }
}

/// Stores it in `cases` as the next `NAME_N`. `answer` is what `make_answer` gave.
pub fn store(name: &str, input: &Input, answer: Option<&Path>, cases: &Path) -> Result<StoredCase> {
    Store::open(cases)?.add(&input.path, answer, &CaseName::Numbered(name.into()))
}
