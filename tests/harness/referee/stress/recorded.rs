//! `referee shrink`: makes a recorded case that fails small, and stores that as a new case.
//!
//! First the sub-test that fails is taken out, which needs nothing but the case. Then the format
//! shrinks what is left.

use super::fewest;
use super::inputs::{Input, Origin};
use super::search::store_case;
use super::shrink;
use super::start::Start;
use super::trials::{Attempt, Trials};
use crate::cases::{self, CaseFiles};
use crate::format::LARGEST_INPUT;
use crate::judge::case::copy_case;
use crate::judge::result::Verdict;
use crate::judge::subtests::runs::write_case;
use crate::run::platform;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{files, normalize, quantity, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

const NEEDS_FORMAT: &str = "with a format.txt, any failing case can shrink: see docs/formats.md";
const NEEDS_BRUTE: &str = "a smaller input needs its own answer, so a WA needs a brute force";

/// A case that fails, and the lines that say what it is.
struct Failure {
    input: Input,
    answer: Option<PathBuf>,
    story: Vec<String>,
}

/// `result` has the record of the case `stem`. `FOLDER/record` gets the story of the new case.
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
    let answer = failure.answer.as_deref();
    store_case("shrunk", &failure.input.path, answer, cases, folder, &mut record)?;
    record.write(&folder.join("record"))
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
    if files::size(stored.input()?) > LARGEST_INPUT {
        return Err(format!("a format reads at most {}", quantity::size(LARGEST_INPUT)).into());
    }
    format.check(stored.input()?)?;

    let Ok(mut subtest) = take_subtest(trials, stored, verdict) else {
        let scratch = trials.new_scratch()?;
        copy_case(&trials.referee, stored, &scratch)?;
        return shrink_values(trials, &Input::measure(Origin::READ, scratch)?, verdict, budget);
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
    let (choice, story) = fewest::find(&trials.referee, stored, verdict)?;
    let scratch = trials.new_scratch()?;
    let answer = write_case(&choice.input, choice.answer.as_deref(), &scratch)?.answer;
    let input = Input::measure(Origin::READ, scratch)?;
    if let Some(format) = &trials.format {
        format.check(&input.path)?;
    }
    if let Some(objection) = trials.objection(&input)? {
        return Err(format!("its sub-test is not valid alone\n{objection}").into());
    }
    Ok(Failure { input, answer, story })
}

fn shrink_values(
    trials: &Trials,
    original: &Input,
    verdict: Verdict,
    budget: Duration,
) -> Result<Failure> {
    let mut judges = trials.clone();
    if trials.referee.interactor.is_some() {
        judges.brute = None;
    } else if verdict != Verdict::WA {
        // The input may have to stay too large for the brute force.
        judges.brute = None;
        judges.referee.checker = None;
    } else if trials.brute.is_none() && trials.referee.checker.is_none() {
        return Err(NEEDS_BRUTE.into());
    }
    let start = Start::from_text(&judges, original)?;
    let (smaller, account) = shrink::shrink(&judges, original, start, verdict, budget);
    let Some(smaller) = smaller else { return Err(explain_none(&judges, verdict).into()) };

    let mut failure =
        Failure { input: smaller.input, answer: smaller.answer, story: vec![account] };
    if failure.answer.is_none() && trials.referee.interactor.is_none() {
        ask_for_answer(trials, &mut failure);
    }
    failure.explain(trials)?;
    Ok(failure)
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

fn ask_for_answer(trials: &Trials, failure: &mut Failure) {
    match trials.ask_brute_force(&failure.input.as_case(), &failure.input.scratch) {
        Ok(answer) => failure.answer = answer,
        Err(cause) => failure.story.extend(cause.to_string().lines().map(String::from)),
    }
}

impl Failure {
    fn explain(&mut self, trials: &Trials) -> Result<()> {
        if self.input.origin.seed != Origin::READ.seed {
            self.story.push("it is not a part of that case, but a new input that fails too".into());
        }
        let Some(format) = &trials.format else { return Ok(()) };
        if self.answer.is_some() && !format.is_small(&normalize::read(&self.input.path)?) {
            self.story.push("it is outside `small`, where the brute force may be wrong".into());
        }
        Ok(())
    }
}
