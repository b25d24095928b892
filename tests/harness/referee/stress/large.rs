//! Judges inputs that are larger than the brute force was promised.
//!
//! There a brute force may be slow, crash or overflow, and so may a checker. That is no fault of
//! anyone's: the input is then judged without them, for crashes and limits.

use super::inputs::Input;
use super::trial::Trial;
use super::trials::Trials;

use crate::judge::result::{CaseResult, Verdict};
use crate::text::Result;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Where the helpers have stopped keeping up, on each of a format's ladders.
#[derive(Clone)]
pub struct Ladders {
    ends: Arc<Mutex<Vec<Option<LadderEnd>>>>,
}

#[derive(Clone)]
struct LadderEnd {
    size: u64,
    cause: String,
}

impl Ladders {
    pub fn new(trials: &Trials) -> Self {
        let ladders = trials.format_that_makes_inputs().map_or(1, |format| format.ladders());
        Self { ends: Arc::new(Mutex::new(vec![None; ladders])) }
    }

    /// No size means `max`.
    pub fn keeps_up(&self, seed: u64, size: Option<u64>) -> bool {
        let ends = self.ends.lock().unwrap();
        let end = &ends[seed as usize % ends.len()];
        end.as_ref().map_or(true, |end| size.unwrap_or(u64::MAX) < end.size)
    }

    pub fn any_keeps_up(&self, size: u64) -> bool {
        let ladders = self.ends.lock().unwrap().len() as u64;
        (0..ladders).any(|ladder| self.keeps_up(ladder, Some(size)))
    }

    /// What stopped the first of those that have ended.
    pub fn cause_of_end(&self) -> Option<String> {
        let ends = self.ends.lock().unwrap();
        Some(ends.iter().flatten().next()?.cause.clone())
    }

    /// The brute force gets `patience`.
    pub fn judge(&self, trials: &Trials, input: Input, patience: Duration) -> Result<Trial> {
        let (seed, size) = (input.origin.seed, input.origin.size);
        if self.keeps_up(seed, size) {
            match judge_with_helpers(trials, &input, patience) {
                Ok((answer, result)) => return Ok(Trial { input, answer, result }),
                Err(cause) => self.end(seed, size.unwrap_or(u64::MAX), &cause.to_string()),
            }
        }
        let mut without_helpers = trials.clone();
        without_helpers.look_at_limits_only();
        without_helpers.referee.checker = None;
        without_helpers.judge(input)
    }

    fn end(&self, seed: u64, size: u64, cause: &str) {
        let mut ends = self.ends.lock().unwrap();
        let ladder = seed as usize % ends.len();
        let cause = cause.lines().next().unwrap_or_default().into();
        ends[ladder] = Some(LadderEnd { size, cause });
    }
}

/// The error says which helper failed.
fn judge_with_helpers(
    trials: &Trials,
    input: &Input,
    patience: Duration,
) -> Result<(Option<PathBuf>, CaseResult)> {
    let scratch = &input.scratch;
    let mut case = input.as_case();
    let mut replied = None;
    if let Some(brute) = &trials.brute {
        let mut impatient = trials.clone();
        impatient.helper_limits.time = patience;
        let reply = impatient.run_usual_build(brute, &case, scratch)?;
        case.answer = Some(reply.answer.clone());
        replied = Some((brute, reply));
    }
    let result = trials.referee.judge(&case, scratch)?;
    match (result.verdict, replied) {
        (Verdict::JE, _) => return Err(result.reason().into()),
        (Verdict::WA, Some((brute, reply))) => {
            trials.confirm_reply(brute, &reply, &case, scratch)?
        }
        _ => {}
    }
    Ok((case.answer, result))
}
