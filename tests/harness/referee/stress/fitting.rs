//! Whether the recorded cases show that a format is wrong.

use crate::cases::{self, CaseFiles};
use crate::format::{Format, LARGEST_INPUT};
use crate::text::{files, Result};
use std::path::Path;

/// Every sample in `folder` must fit, and at least one case.
pub fn require_cases_to_fit(format: &Format, folder: &Path) -> Result<()> {
    let mut cases = cases::group(&cases::files_in(folder)?);
    cases.retain(|case| case.input().is_ok_and(|input| files::size(input) <= LARGEST_INPUT));
    for case in &cases {
        if case.name(folder).starts_with("sample") {
            require_sample_fits(format, case.input()?)?;
        }
    }
    // What the format itself has made shows nothing about it.
    if !cases.iter().all(CaseFiles::was_found) {
        cases.retain(|case| !case.was_found());
    }
    require_one_fits(format, &cases)
}

fn require_sample_fits(format: &Format, input: &Path) -> Result<()> {
    let Err(cause) = format.check(input) else { return Ok(()) };
    Err(format!("the format is wrong, since {} is a sample\n{cause}", input.display()).into())
}

fn require_one_fits(format: &Format, cases: &[CaseFiles]) -> Result<()> {
    let Some((first, others)) = cases.split_first() else { return Ok(()) };
    let input = first.input()?;
    let Err(cause) = format.check(input) else { return Ok(()) };
    for case in others {
        if format.check(case.input()?).is_ok() {
            return Ok(());
        }
    }
    let refusal = format!("the format fits no recorded case, such as {}", input.display());
    let advice = "correct the format; or if the case is wrong, add a right one with make add";
    Err(format!("{refusal}\n{cause}\n{advice}").into())
}
