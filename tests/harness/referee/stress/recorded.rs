//! Makes a recorded case that fails small, and stores that as a new case.
//!
//! First the sub-test that fails is taken out. Then the format shrinks what is left.

use super::inputs::{Input, Origin};
use super::start::Start;
use super::storing::{self, Doubt};
use super::trial::TrialOutcome;
use super::trials::Trials;
use super::{minimal_subtests, shrink};
use crate::cases::store::StoredCase;
use crate::cases::{CaseFiles, FOUND_BY_SHRINK};
use crate::judge::result::{CaseResult, Verdict};
use crate::run::platform;
use crate::subtests::runs::write_case;
use crate::text::Result;
use std::path::{Path, PathBuf};
use std::time::Duration;

const NEEDS_FORMAT: &str = "with a format.txt, any failing case can shrink: see docs/formats.md";
const NEEDS_BRUTE: &str = "a smaller input needs its own answer, so a WA needs a brute force";

/// A case that fails, and the lines that say what it is.
struct FailingCase {
    input: Input,
    labelled_answer: Option<PathBuf>,
    /// Whether it fails with no answer too, and is worth storing like that.
    may_lack_answer: bool,
    story: Vec<String>,
}

pub struct Shrunk {
    pub input: Input,
    /// The lines that say what it is.
    pub story: Vec<String>,
    /// The new case, or why none could be stored.
    pub stored: std::result::Result<StoredCase, Doubt>,
}

/// `result` is that of the case `files`. The new case goes in `cases`.
pub fn run(
    trials: &Trials,
    files: &CaseFiles,
    result: &CaseResult,
    budget: Duration,
    cases: &Path,
) -> Result<Shrunk> {
    let name = files.input()?.display();
    let found = find_smallest(trials, files, result, budget);
    platform::end_orphans();
    let FailingCase { input, labelled_answer, may_lack_answer, mut story } =
        found.map_err(|cause| format!("cannot shrink {name}: {cause}"))?;
    let answer = match trials.make_answer(&input, labelled_answer.as_deref()) {
        Ok(answer) => Some(answer),
        Err(Doubt::NoBruteForce) if may_lack_answer => None,
        Err(doubt) if may_lack_answer && !matches!(doubt, Doubt::NotValid(_)) => {
            story.push(format!("it has no answer: {doubt}"));
            None
        }
        Err(doubt) => return Ok(Shrunk { input, story, stored: Err(doubt) }),
    };
    let stored = storing::store(FOUND_BY_SHRINK, &input, answer.as_deref(), cases)?;
    Ok(Shrunk { input, story, stored: Ok(stored) })
}

fn find_smallest(
    trials: &Trials,
    stored: &CaseFiles,
    result: &CaseResult,
    budget: Duration,
) -> Result<FailingCase> {
    let verdict = result.verdict;
    if verdict == Verdict::JE {
        return Err(format!("it is a JE: {}", result.reason()).into());
    }
    let Some(format) = &trials.referee.format else {
        let subtest = take_subtest(trials, stored, verdict);
        let mut subtest = subtest.map_err(|cause| format!("{cause}\n{NEEDS_FORMAT}"))?;
        subtest.story[0].insert_str(0, "this is ");
        return Ok(subtest);
    };
    format.require_fit(stored.input()?)?;

    let Ok(mut subtest) = take_subtest(trials, stored, verdict) else {
        let whole = Input::read(stored.input()?, trials.new_scratch()?)?;
        return shrink_values(trials, &whole, verdict, budget);
    };
    match shrink_values(trials, &subtest.input, verdict, budget) {
        Ok(mut smaller) => {
            subtest.story[0].insert_str(0, "this comes from ");
            smaller.story.splice(..0, subtest.story);
            Ok(smaller)
        }
        Err(cause) => {
            subtest.story[0].insert_str(0, "this is ");
            subtest.story.push(format!("it shrank no further: {cause}"));
            Ok(subtest)
        }
    }
}

fn take_subtest(trials: &Trials, stored: &CaseFiles, verdict: Verdict) -> Result<FailingCase> {
    let (choice, story) = minimal_subtests::find(trials, stored, verdict)?;
    let scratch = trials.new_scratch()?;
    let case = write_case(&choice.input, choice.labelled_answer.as_deref(), &scratch)?;
    let input = Input::measure(Origin::READ, scratch)?;
    let is_not_valid = |cause| format!("its sub-test is not valid alone\n{cause}");
    trials.check_validity(&input).map_err(is_not_valid)?;
    // With none of these, only the solution says that the sub-test is an input of its own.
    let is_vouched_for = trials.referee.format.is_some()
        || trials.referee.checker.is_some()
        || stored.answers.is_empty();
    let may_lack_answer = is_vouched_for && fails_without_answer(trials, &input)?;
    Ok(FailingCase { input, labelled_answer: case.answer, may_lack_answer, story })
}

fn fails_without_answer(trials: &Trials, input: &Input) -> Result<bool> {
    let verdict = trials.referee.judge(&input.as_case(), &input.scratch)?.verdict;
    Ok(verdict.is_failure() && verdict != Verdict::JE)
}

fn shrink_values(
    trials: &Trials,
    original: &Input,
    verdict: Verdict,
    budget: Duration,
) -> Result<FailingCase> {
    let mut judges = trials.clone();
    if verdict != Verdict::WA && trials.referee.interactor.is_none() {
        // The input may have to stay too large for the brute force.
        judges.brute = None;
        judges.referee.checker = None;
    } else if !trials.can_judge_output() {
        return Err(NEEDS_BRUTE.into());
    }
    let start = Start::from_text(&judges, original)?;
    let (smaller, account) = shrink::shrink(&judges, original, start, verdict, budget);
    let Some(smaller) = smaller else { return Err(explain_none(&judges, verdict).into()) };

    let mut story = vec![account];
    if smaller.input.origin.seed != Origin::READ.seed {
        story.push("it is not a part of that case, but a new input that fails too".into());
    }
    let may_lack_answer = smaller.answer.is_none();
    Ok(FailingCase { input: smaller.input, labelled_answer: None, may_lack_answer, story })
}

/// Shrinking passes over a helper's fault in silence, so one small input is tried to show it.
fn explain_none(judges: &Trials, verdict: Verdict) -> String {
    let small = judges.generate(Origin { seed: 1, size: Some(1) });
    match small.and_then(|input| judges.judge_if_valid(input)) {
        Err(fault) => fault.to_string(),
        Ok(TrialOutcome::Judged(trial)) if trial.result.verdict == Verdict::JE => {
            trial.result.reason().into()
        }
        Ok(_) if judges.brute.is_some() => {
            let causes = "it may be the smallest already, or the brute force may share the mistake";
            format!("no smaller input that was tried is a WA; {causes}")
        }
        Ok(_) => format!("no smaller input that was tried is a {verdict:?}"),
    }
}
