//! Judges an input that failed under stress, and that could not become a case.

use super::inputs::Input;
use super::trials::Trials;
use crate::judge::result::{CaseResult, Verdict};
use crate::run::platform;
use crate::text::Result;
use crate::workspace::known_failures::KnownFailure;

/// The result has no attachments.
pub fn judge_again(trials: Trials, failure: &KnownFailure) -> CaseResult {
    let judged = judge(trials, failure);
    platform::end_orphans();
    let mut result = judged.unwrap_or_else(CaseResult::judge_error);
    // They were in the input's scratch folder.
    result.attachments.clear();
    result
}

pub fn was_wrong_answer(failure: &KnownFailure) -> bool {
    failure.verdict == Verdict::WA.to_string()
}

fn judge(mut trials: Trials, failure: &KnownFailure) -> Result<CaseResult> {
    let input = Input::read(&failure.input, trials.new_scratch()?)?;
    // A `small` line may have ruled out the brute force's answer since then.
    let is_ruled_out =
        || trials.brute.is_some() && failure.size != "max" && !trials.is_small(&input);
    if was_wrong_answer(failure) && !is_ruled_out() {
        if failure.size == "max" {
            trials.brute = None;
        }
        if !trials.can_judge_output() {
            return Err("it was a WA, and no helper is left that can judge its output".into());
        }
    } else {
        trials.look_at_limits_only();
    }
    Ok(trials.judge(input)?.result)
}
