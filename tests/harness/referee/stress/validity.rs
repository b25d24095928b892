//! Whether an input is one that a judge could send: by the format, and by the validator.

use super::inputs::Input;
use super::trials::Trials;
use crate::judge::{breakdown, second_referee};
use crate::run::process::Job;
use crate::settings::stated::Protocol;
use crate::text::{excerpt, Result};

const KATTIS_ACCEPTS: i32 = 42;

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

    /// For an input from anywhere. The error says what rejects it, or what could not look.
    pub fn check_validity(&self, input: &Input) -> Result<()> {
        if let Some(format) = &self.referee.format {
            format.check(&input.path)?;
        }
        self.require_validators_consent(input)
    }

    pub fn require_validators_consent(&self, input: &Input) -> Result<()> {
        match self.ask_validator(input)? {
            Some(objection) => Err(objection.into()),
            None => Ok(()),
        }
    }

    fn require_fit(&self, input: &Input) -> Result<()> {
        let Some(format) = &self.referee.format else { return Ok(()) };
        if input.origin.size.is_none() {
            return second_referee::require_fit(&self.referee, &input.path, &input.scratch);
        }
        format.check(&input.path)
    }

    fn ask_validator(&self, input: &Input) -> Result<Option<String>> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let job = Job::new(validator, &input.scratch, "validator", self.helper_limits);
        let _shared = self.referee.share_cores();
        let outcome = job.run(Some(&input.path))?;
        let status = outcome.status.code();
        let is_kattis = self.referee.settings.stated.protocol == Protocol::Kattis;
        let accepts = status == Some(0) || (is_kattis && status == Some(KATTIS_ACCEPTS));
        if accepts && outcome.stop.is_none() {
            return Ok(None);
        }
        if !breakdown::is_rejection(&outcome) {
            self.require_success("validator", &outcome)?;
        }
        let mut objection = format!("the validator {}", self.referee.describe_exit(&outcome));
        if status == Some(KATTIS_ACCEPTS) {
            objection += "; if it speaks Kattis's protocol, set `protocol: kattis`";
        }
        Ok(Some(format!("{objection}\n{}", excerpt::message(&outcome.stderr))))
    }
}

/// The lines that a report shows of the first rejection.
pub fn describe_objection(objection: &str) -> Vec<String> {
    format!("on the first of those, {objection}").lines().map(String::from).collect()
}
