//! Whether an input is one that a judge could send: by the format, and by the validator.

use super::inputs::Input;
use super::trials::Trials;
use crate::run::process::Job;
use crate::settings::stated::Protocol;
use crate::text::{excerpt, Result};

impl Trials {
    /// Why the validator rejects an input from the format, if it does. An input from the generator
    /// that is not valid is an error.
    pub fn objection(&self, input: &Input) -> Result<Option<String>> {
        if self.generator.is_none() {
            return self.ask_validator(input);
        }
        let is_broken = |cause| format!("the generator's input is not valid\n{cause}");
        self.require_fit(input).map_err(is_broken)?;
        match self.ask_validator(input)? {
            Some(objection) => Err(is_broken(objection.into()).into()),
            None => Ok(None),
        }
    }

    fn require_fit(&self, input: &Input) -> Result<()> {
        let Some(format) = &self.format else { return Ok(()) };
        if input.origin.size.is_none() {
            return self.ask_second_referee(&["fits"], Some(&input.path), &input.scratch);
        }
        format.check(&input.path)
    }

    fn ask_validator(&self, input: &Input) -> Result<Option<String>> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let job = Job::new(validator, &input.scratch, "validator", self.helper_limits);
        let _turn = self.referee.take_turn()?;
        let outcome = job.run(Some(&input.path))?;
        if outcome.stop.is_some() {
            self.require_success("validator", &outcome)?;
        }
        let accepting = match self.referee.settings.stated.protocol {
            Protocol::Testlib => 0,
            Protocol::Kattis => 42,
        };
        if outcome.status.code() == Some(accepting) {
            return Ok(None);
        }
        let ending = self.referee.describe_ending(&outcome);
        let message = excerpt::message(&outcome.stderr);
        Ok(Some(format!("the validator {ending}, and only status {accepting} accepts\n{message}")))
    }
}
