//! What a search that passed has covered, and why that may be too little.

use super::stage::Search;
use super::tally::{Covered, Tally};
use super::trials::Trials;
use crate::format::generate::reach::Reach;
use crate::format::Format;

/// A validator has left too little if it took under a tenth of the inputs, and fewer than these.
const ENOUGH_VALID: u64 = 100;
const ENOUGH_AT_LIMITS: u64 = 7;

/// A line on the answers that were compared, and one on the limits.
pub fn describe(search: &Search, trials: &Trials, is_whole: bool) -> Vec<String> {
    let tally = search.tally.lock().unwrap();
    let Tally { compared, at_limits, below_limits, .. } = &*tally;
    let format = trials.format_that_makes_inputs();
    let mut lines = Vec::new();
    if compared.inputs > 0 && (is_whole || format.is_some()) {
        let mut line = format!("answers were compared on {}", extent(compared, format));
        if format.is_some_and(Format::has_small_bounds) {
            line += ", within `small`";
        }
        lines.push(line);
    } else if below_limits.inputs > 0 && !is_whole && format.is_some() {
        lines.push(format!("it ran on {}", extent(below_limits, format)));
    }
    if let Some(cause) = search.ladders.cause_of_end() {
        lines
            .push(format!("on larger ones only crashes and limits were looked for, since {cause}"));
    }
    if at_limits.inputs > 0 && (is_whole || format.is_some()) {
        lines.push(format!("at the limits it ran on {}", extent(at_limits, format)));
    }
    lines
}

fn extent(covered: &Covered, format: Option<&Format>) -> String {
    let plural = if covered.inputs == 1 { "" } else { "s" };
    let counts = format.map(|format| counts(format, &covered.reach)).unwrap_or_default();
    if counts.is_empty() {
        return format!("{} input{plural} of up to {} bytes", covered.inputs, covered.most_bytes);
    }
    format!("{} input{plural}, up to {counts}", covered.inputs)
}

fn counts(format: &Format, reach: &Reach) -> String {
    let named = format.named(&reach.largest);
    let counts: Vec<String> =
        named.iter().map(|(name, value)| format!("{name} = {value}")).collect();
    counts.join(", ")
}

/// Why the pass is only a LOOK, if it is.
pub fn find_doubt(tally: &Tally, trials: &Trials, wants_limits: bool) -> Option<String> {
    let valid = tally.below_limits.inputs;
    let rejected = tally.rejected.len() as u64 - tally.rejected_at_limits;
    if valid < ENOUGH_VALID && rejected > 9 * valid {
        let advice = "state more in the format, or write a generator";
        return Some(format!("the validator left too few inputs; {advice}"));
    }
    let obstacle = find_obstacle(tally, trials).filter(|_| wants_limits)?;
    Some(format!("the limits were not reached: {obstacle}"))
}

fn find_obstacle(tally: &Tally, trials: &Trials) -> Option<String> {
    if let Some(cause) = &tally.why_not_made {
        return Some(cause.clone());
    }
    let Covered { inputs, reach, .. } = &tally.at_limits;
    let rejected = tally.rejected_at_limits;
    let objection = tally.objection_at_limits.as_deref().unwrap_or_default();
    if *inputs < ENOUGH_AT_LIMITS && rejected > *inputs {
        let drawn = inputs + rejected;
        return Some(format!("only {inputs} of {drawn} inputs there were valid; {objection}"));
    }
    let format = trials.format_that_makes_inputs()?;
    if let Some(line) = format.unbounded_repeat() {
        let advice = "state the most rounds, as in `repeat up to 10^5:`";
        return Some(format!("{} has no limit; {advice}", format.quote(line)));
    }
    // With nothing in the way, the constraints themselves keep a count below its bound.
    let shortfall = format.shortfall(reach)?;
    match reach.obstacle {
        Some(line) => Some(format!("{shortfall}, for {} was not met", format.quote(line))),
        None if rejected > 0 => Some(format!("{shortfall}; {objection}")),
        None => None,
    }
}
