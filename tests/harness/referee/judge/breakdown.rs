//! Tells a helper that broke from one that said "no". Interpreters exit with 1 or 2 for both.
//!
//! A helper may be in any language, and an executable one does not say which.

use crate::run::process::Outcome;
use crate::settings::language::Language;
use crate::text::{excerpt, pattern};
use std::ops::RangeInclusive;

const SHELL_FAULTS: [&str; 2] = [": syntax error near", ": Syntax error: "];
/// How a shell reports a program that it could not start, or that a signal ended.
const SHELL_STATUSES: RangeInclusive<i32> = 126..=159;

pub fn is_shell_fault(stderr: &str) -> bool {
    SHELL_FAULTS.iter().any(|fault| stderr.contains(fault))
}

/// The text from the line of an exception that nothing caught.
pub fn find_uncaught(stderr: &str) -> Option<&str> {
    if stderr.is_empty() {
        return None;
    }
    for language in Language::all() {
        let is_sign = |rest: &&str| language.facts.all("broken").any(|sign| rest.starts_with(sign));
        if let Some(exception) = pattern::line_starts(stderr).rfind(is_sign) {
            return Some(exception);
        }
    }
    None
}

pub fn shows_end_of_input(stderr: &str) -> bool {
    Language::all().iter().any(|language| language.shows("ended", stderr))
}

/// For a validator that did not accept: whether it ended in one of the ways that reject.
pub fn is_rejection(outcome: &Outcome) -> bool {
    let stderr = excerpt::last_part(&outcome.stderr);
    if outcome.stop.is_some() || is_shell_fault(&stderr) {
        return false;
    }
    if let Some(exception) = find_uncaught(&stderr) {
        return shows_rejection(exception);
    }
    match outcome.status.code() {
        Some(status) if !SHELL_STATUSES.contains(&status) => true,
        _ => shows_rejection(&stderr),
    }
}

fn shows_rejection(stderr: &str) -> bool {
    let text = format!("\n{stderr}");
    Language::all().iter().any(|language| language.find("rejection", &text).is_some())
}
