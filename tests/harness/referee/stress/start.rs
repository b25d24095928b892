//! Where shrinking starts: from a seed's own draws, or from those that a text reads back into.

use super::inputs::{Draws, Input, Origin};
use super::request::Request;
use super::trials::Trials;
use crate::format::kit::recording::Recording;
use crate::text::{normalize, Result};

/// The draws that give a failing input.
pub struct Start {
    pub origin: Origin,
    pub recording: Recording,
}

impl Start {
    /// The search records no draws, which would slow it down. So the input is made again.
    pub fn from_request(trials: &Trials, request: &Request) -> Self {
        let recording = trials.make_requested(request, true).recording.unwrap_or_default();
        // Dictated draws give the same input at SIZE 100, and the shrinker tries seeds up to this size.
        let size = request.size.number(request.seed).map(|size| size.min(100));
        Self { origin: Origin { seed: request.seed, size }, recording }
    }

    /// Reads the input back into the format's draws. `trials` must have no generator.
    pub fn from_text(trials: &Trials, input: &Input) -> Result<Self> {
        let format = trials.referee.format.as_ref().ok_or("there is no format")?;
        let text = normalize::read(&input.path)?;
        let draws = format.read(&text)?.draws;
        // An input that the brute force can take must stay one.
        let size = format.is_small(&text).then_some(100);
        let origin = Origin { size, ..Origin::READ };
        let (again, recording) = trials.generate_recorded(origin, Draws::Replayed(&draws))?;
        if let Some(objection) = trials.objection(&again)? {
            return Err(format!("it is not valid\n{objection}").into());
        }
        Ok(Self { origin, recording })
    }

    pub fn has_draws(&self) -> bool {
        !self.recording.draws.is_empty()
    }
}
