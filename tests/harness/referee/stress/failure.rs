//! What becomes of an input that has failed in a search: it is shrunk, and stored if it can be.

use super::inputs::Input;
use super::request::{Near, Request, Size};
use super::start::Start;
use super::storing::{self, Doubt};
use super::trial::Trial;
use super::trials::Trials;
use super::{shrink, warnings};
use crate::cases::store::StoredCase;
use crate::cases::FOUND_BY_STRESS;
use crate::format::{Format, LARGEST_INPUT};
use crate::judge::result::{CaseResult, Finding, Verdict};
use crate::text::normalize;
use std::path::Path;
use std::time::Duration;

/// A larger input that breaks a limit needs most of its size for that.
const MOST_TOKENS_OVER_A_LIMIT: u64 = 1000;

pub fn can_shrink(trials: &Trials, request: &Request, trial: &Trial) -> bool {
    let is_large = request.size.is_above_100();
    match trial.result.verdict {
        Verdict::JE => false,
        _ if !is_large => request.size != Size::All,
        // At `max` a generator's lengths are not drawn.
        _ if trials.generator.is_some() => false,
        Verdict::WA | Verdict::RE => trial.input.bytes <= LARGEST_INPUT,
        _ => !request.size.is_at_limits() && trial.input.tokens <= MOST_TOKENS_OVER_A_LIMIT,
    }
}

/// Says where it came from, and shrinks it if there is time for that.
pub fn explain(
    trials: &Trials,
    request: &Request,
    mut trial: Trial,
    shrink_time: Option<Duration>,
) -> Trial {
    let mut story = format!("found at {}", request.describe());
    let mut remarks = Vec::new();
    let is_from_seed_alone = request.size != Size::All && matches!(request.near, Near::Nothing);
    if trials.generator.is_some() && is_from_seed_alone {
        remarks.extend(warnings::is_unsteady(trials, &trial.input));
    }
    if let Some(time) = shrink_time {
        let verdict = trial.result.verdict;
        let is_unusual = !trial.input.reach.unusual.is_empty();
        let (mut judges, start) = choose_draws(trials, request, &trial.input, &mut remarks);
        // One candidate on which the checked build does not finish says nothing of the others.
        judges.referee.may_give_up_checks = false;
        if is_unusual && verdict != Verdict::WA {
            judges.look_at_limits_only();
        }
        let (smaller, account) = shrink::shrink(&judges, &trial.input, start, verdict, time);
        if smaller.as_ref().is_some_and(|smaller| is_brute_forces_fault(&judges, smaller)) {
            remarks.push("the brute force fails its checks on the smaller input".into());
        } else {
            trial = smaller.unwrap_or(trial);
            story += &format!("; {account}");
        }
    }
    trial.result.notes.push(story);
    trial.result.notes.extend(remarks);
    trial
}

/// The draws to shrink, and the trials that can replay them. For a generator without the kit those
/// are the format's.
fn choose_draws(
    trials: &Trials,
    request: &Request,
    input: &Input,
    remarks: &mut Vec<String>,
) -> (Trials, Start) {
    let own = Start::from_request(trials, request);
    if !own.has_draws() && trials.referee.format.is_some() {
        let mut by_format = trials.clone();
        by_format.generator = None;
        match Start::from_text(&by_format, input) {
            Ok(start) => return (by_format, start),
            Err(cause) => remarks.push(format!("the format cannot shrink it: {cause}")),
        }
    }
    (trials.clone(), own)
}

/// Shrinking asks only its usual build. Within the usual sizes, storing reports such a fault.
fn is_brute_forces_fault(trials: &Trials, Trial { input, result, .. }: &Trial) -> bool {
    let Some(brute) = &trials.brute else { return false };
    let is_in_doubt = result.verdict == Verdict::WA && !input.reach.unusual.is_empty();
    is_in_doubt && trials.checked_answer(brute, input).is_err()
}

/// Only an input that `make test` can judge becomes a case. A WA is no better than its answer.
pub fn store(
    trials: &Trials,
    input: &Input,
    cases: &Path,
    result: &mut CaseResult,
) -> Option<StoredCase> {
    if let Some(format) = trials.format_that_makes_inputs().filter(|_| trials.brute.is_some()) {
        if let Some(notes) = doubt_its_size(format, input, result.verdict) {
            result.notes.extend(notes);
            return None;
        }
    }
    let answer = match trials.make_answer(input, None) {
        Ok(answer) => Some(answer),
        Err(Doubt::NoBruteForce) if trials.referee.is_judged_by_helper() => None,
        Err(Doubt::NoBruteForce) => return None,
        Err(Doubt::BruteForceFailed(cause)) if result.verdict == Verdict::WA => {
            result.decide(Finding::new(Verdict::JE, cause));
            return None;
        }
        Err(doubt) => {
            result.notes.extend(doubt.to_string().lines().map(String::from));
            return None;
        }
    };
    match storing::store(FOUND_BY_STRESS, input, answer.as_deref(), cases) {
        Ok(stored) => Some(stored),
        Err(error) => {
            result.notes.push(error.to_string());
            None
        }
    }
}

/// Notes for the report, if nobody has said that the brute force is right at this size.
fn doubt_its_size(format: &Format, input: &Input, verdict: Verdict) -> Option<Vec<String>> {
    let mut unusual = input.reach.unusual.clone();
    // It was made with no regard for `small`.
    if input.origin.size.is_none() {
        let text = normalize::read(&input.path).ok().filter(|text| format.is_small(text))?;
        unusual = format.reach_of(&text).map_or(unusual, |reach| reach.unusual);
    }
    if unusual.is_empty() {
        return None;
    }
    let mut notes = vec![match verdict {
        Verdict::WA => {
            "either program may be wrong: the brute force may hold only for smaller inputs"
        }
        _ => "it gets no answer, since the brute force may hold only for smaller inputs",
    }
    .to_string()];
    let mut counts = format.named(&unusual);
    counts.retain(|(name, _)| !name.contains(' '));
    let bounds: Vec<String> =
        counts.iter().map(|(name, value)| format!("{name} <= {value}")).collect();
    if let Some((name, value)) = counts.first() {
        let mut advice =
            format!("if it is right here, `small: {}` stores the case", bounds.join(", "));
        if verdict == Verdict::WA {
            advice += &format!("; if not, `small: {name} <= {}` rules it out", value - 1);
        }
        notes.push(advice);
    }
    Some(notes)
}
