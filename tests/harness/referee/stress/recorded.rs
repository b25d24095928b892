//! `referee shrink`: makes a recorded case that fails small, and stores that as a new case.
//!
//! First the sub-test that fails is taken out. Then the format shrinks what is left.

use super::fewest;
use super::inputs::{Input, Origin};
use super::shrink;
use super::start::Start;
use super::storing::Doubt;
use super::trials::{Attempt, Trials};
use crate::cases::{self, CaseFiles};
use crate::judge::attachment::{Attachment, Kind};
use crate::judge::result::Verdict;
use crate::run::platform;
use crate::subtests::runs::write_case;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{files, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

const NEEDS_FORMAT: &str = "with a format.txt, any failing case can shrink: see docs/formats.md";
const NEEDS_BRUTE: &str = "a smaller input needs its own answer, so a WA needs a brute force";

/// A case that fails, and the lines that say what it is.
struct Failure {
    input: Input,
    labelled_answer: Option<PathBuf>,
    /// Whether it fails with no answer too, and is worth storing like that.
    may_lack_answer: bool,
    story: Vec<String>,
}

/// `result` has the record of the case `stem`. `FOLDER/record` gets the story of the new case.
/// Where none could be stored, it has the small input and a `doubt` instead.
pub fn run(
    options: &Options,
    folder: &Path,
    cases: &Path,
    stem: &Path,
    result: &Path,
) -> Result<()> {
    let trials = Trials::new(options, folder)?;
    let budget = Duration::from_secs(options.parse("shrink_seconds")?);
    let stored = cases::find(stem)?;
    let name = stored.input()?.display();
    let found = find_smallest(&trials, &stored, &Record::read(&result.join("record"))?, budget);
    platform::end_orphans();
    let failure = found.map_err(|cause| format!("cannot shrink {name}: {cause}"))?;

    let mut record = Record::default();
    for line in &failure.story {
        record.add_text("note", line);
    }
    let input = &failure.input;
    match trials.make_answer(input, failure.labelled_answer.as_deref()) {
        Ok(answer) => trials.store_case("shrunk", input, Some(&answer), cases, &mut record)?,
        Err(doubt) if failure.may_lack_answer && !matches!(doubt, Doubt::NotValid(_)) => {
            if !matches!(doubt, Doubt::NoBruteForce) {
                record.add_lines("note", format!("it has no answer: {doubt}"));
            }
            trials.store_case("shrunk", input, None, cases, &mut record)?;
        }
        Err(doubt) => show_unsaved(input, doubt, folder, &mut record)?,
    }
    record.write(&folder.join("record"))
}

fn show_unsaved(input: &Input, doubt: Doubt, folder: &Path, record: &mut Record) -> Result<()> {
    record.add_lines("doubt", format!("nothing was saved, since its answer is not sure: {doubt}"));
    let shown = Attachment::of(Kind::Input, &input.path);
    record.add("attachment", shown.store(folder, false)?);
    files::copy(&input.path, &folder.join("failed.in"))
}

fn find_smallest(
    trials: &Trials,
    stored: &CaseFiles,
    record: &Record,
    budget: Duration,
) -> Result<Failure> {
    let verdict = match record.first("verdict") {
        "WA" => Verdict::WA,
        "RE" => Verdict::RE,
        "TLE" => Verdict::TLE,
        "MLE" => Verdict::MLE,
        "OLE" => Verdict::OLE,
        other => return Err(format!("it is a {other}: {}", record.first("note")).into()),
    };
    let Some(format) = &trials.format else {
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

fn take_subtest(trials: &Trials, stored: &CaseFiles, verdict: Verdict) -> Result<Failure> {
    let (choice, story) = fewest::find(trials, stored, verdict)?;
    let scratch = trials.new_scratch()?;
    let case = write_case(&choice.input, choice.labelled_answer.as_deref(), &scratch)?;
    let input = Input::measure(Origin::READ, scratch)?;
    let is_not_valid = |cause| format!("its sub-test is not valid alone\n{cause}");
    trials.check_validity(&input).map_err(is_not_valid)?;
    // With none of these, only the solution says that the sub-test is an input of its own.
    let is_vouched_for =
        trials.format.is_some() || trials.referee.checker.is_some() || stored.answers.is_empty();
    let may_lack_answer = is_vouched_for && fails_without_answer(trials, &input)?;
    Ok(Failure { input, labelled_answer: case.answer, may_lack_answer, story })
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
) -> Result<Failure> {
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
    Ok(Failure { input: smaller.input, labelled_answer: None, may_lack_answer, story })
}

/// Shrinking passes over a helper's fault in silence, so one small input is tried aloud.
fn explain_none(judges: &Trials, verdict: Verdict) -> String {
    let small = judges.generate(Origin { seed: 1, size: Some(1) });
    match small.and_then(|input| judges.judge_if_valid(input)) {
        Err(fault) => fault.to_string(),
        Ok(Attempt::Judged(trial)) if trial.result.verdict == Verdict::JE => {
            trial.result.reason().into()
        }
        Ok(_) if judges.brute.is_some() => {
            let causes = "it may be the smallest already, or the brute force may share the mistake";
            format!("no smaller input that was tried is a WA; {causes}")
        }
        Ok(_) => format!("no smaller input that was tried is a {verdict:?}"),
    }
}
