//! A case that `stress` or `shrink` saved has failed. The helpers that made it may have been
//! wrong at that time, so they are asked again.

use super::inputs::{Input, Origin};
use super::trials::Trials;
use crate::cases::CaseFiles;
use crate::judge::case::copy_case;
use crate::run::platform;
use crate::text::{excerpt, Result};
use std::time::Duration;

/// The report waits for this.
const HELPER_TIME: Duration = Duration::from_secs(3);

/// Notes for the report, if they dispute the case.
pub fn ask(mut trials: Trials, stored: &CaseFiles) -> Vec<String> {
    trials.helper_limits.time = HELPER_TIME;
    let doubt = find_doubt(&trials, stored);
    platform::end_orphans();
    let Ok(Some(doubt)) = doubt else { return Vec::new() };
    let paths = stored.inputs.iter().chain(&stored.answers);
    let names: Vec<String> = paths.map(|path| path.display().to_string()).collect();
    let advice = format!("if it is, delete {}", names.join(" and "));
    vec![format!("this case may be wrong: {doubt}"), advice]
}

fn find_doubt(trials: &Trials, stored: &CaseFiles) -> Result<Option<String>> {
    let scratch = trials.new_scratch()?;
    let case = copy_case(&trials.referee, stored, &scratch)?;
    let input = Input::measure(Origin::READ, scratch)?;
    if let Err(cause) = trials.check_validity(&input) {
        return Ok(Some(cause.to_string()));
    }
    let (Some(answer), Some(brute)) = (&case.answer, &trials.brute) else { return Ok(None) };
    // One that is too slow, or not written yet, has no opinion.
    let Ok(reply) = trials.run_usual_build(brute, &case, &input.scratch) else { return Ok(None) };
    if !trials.agrees(&reply.answer, answer, &case, &input.scratch)? {
        let shown = excerpt::first_lines(&reply.answer, 3);
        return Ok(Some(format!("the brute force disagrees with its answer, and prints: {shown}")));
    }
    let checked = trials.confirm_reply(brute, &reply, &case, &input.scratch);
    Ok(checked.err().map(|cause| cause.to_string()))
}
