//! `referee together`: LeetCode runs all cases in one process, so static and global state carries
//! over. The cases that have passed alone are run once more in that way.

use super::attachment::{Attachment, Kind};
use super::case::{copy_case, record_of};
use super::program::{write_arguments, Case};
use super::result::{CaseResult, Verdict};
use super::verdict::Referee;
use crate::cases::{self, CaseFiles};
use crate::run::platform;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::run::watchdog::Limits;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{excerpt, files, Result};
use std::collections::HashMap;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXPLANATION: [&str; 2] = [
    "it passes alone, but not after the earlier cases, and LeetCode runs them all in one process",
    "the usual cause: a static or global variable, or a class attribute, that the method never resets",
];

/// The verdict, and for a JE perhaps its cause, by a case's number.
type Lines = HashMap<String, String>;

/// One call of the function.
struct Call {
    case: Case,
    stored: CaseFiles,
    /// There is none if CASE did not pick it. Then it runs only for the state that it leaves.
    number: Option<String>,
    scratch: Scratch,
}

/// Passes on the lines that `referee case` has printed for the cases in `list`, with those changed
/// that fail now.
pub fn run(options: &Options, folder: &Path, cases: &Path, list: &Path) -> Result<()> {
    let mut lines = Lines::new();
    for line in io::stdin().lines() {
        if let Some((number, rest)) = line?.split_once(' ') {
            lines.insert(number.into(), rest.into());
        }
    }
    if let Err(error) = judge(options, folder, cases, list, &mut lines) {
        let cause = excerpt::clip(error.to_string().as_bytes(), 400);
        for line in lines.values_mut().filter(|line| has_passed(line)) {
            *line = format!("JE {cause}");
        }
    }
    if !platform::interrupted() {
        for (number, line) in &lines {
            println!("{number} {line}");
        }
    }
    Ok(())
}

fn has_passed(line: &str) -> bool {
    line == "AC" || line == "LOOK"
}

fn judge(
    options: &Options,
    folder: &Path,
    cases: &Path,
    list: &Path,
    lines: &mut Lines,
) -> Result<()> {
    let referee = Referee::new(options, folder)?;
    // Then a result is not a line of standard output.
    if referee.interactor.is_some() || referee.settings.stated.files != Default::default() {
        return Ok(());
    }
    let chosen = choose_cases(cases, &cases::read_numbers(cases, list)?, lines)?;
    if chosen.len() < 2 {
        return Ok(());
    }
    let scratch = Scratch::new(folder)?;
    let calls = prepare_calls(&referee, chosen, &scratch)?;
    let outcome = make_calls(&referee, &calls, &scratch)?;

    let mut outputs = files::open(&scratch.file("results"))?.split(b'\n');
    for call in &calls {
        let output = outputs.next().transpose()?;
        if let Some(number) = &call.number {
            let result = judge_call(&referee, call, output.as_deref(), &outcome)?;
            if result.verdict.is_failure() {
                let result_folder = folder.join(number);
                let record = record_of(&result, &call.stored, &result_folder)?;
                record.write(&result_folder.join("record"))?;
                lines.insert(number.clone(), format!("{:?}", result.verdict));
            }
        }
        // The program ended in this call, so nothing is known of the later ones.
        if output.is_none() {
            break;
        }
    }
    Ok(())
}

/// All cases up to the last that has passed, but for those that have failed.
fn choose_cases(
    folder: &Path,
    numbers: &HashMap<PathBuf, String>,
    lines: &Lines,
) -> Result<Vec<(CaseFiles, Option<String>)>> {
    let mut chosen = Vec::new();
    for case in cases::group(&files::walk(folder)?) {
        match numbers.get(&case.stem) {
            None => chosen.push((case, None)),
            Some(number) if lines.get(number).is_some_and(|line| has_passed(line)) => {
                chosen.push((case, Some(number.clone())));
            }
            Some(_) => {}
        }
    }
    let last_passed = chosen.iter().rposition(|(_, number)| number.is_some());
    chosen.truncate(last_passed.map_or(0, |last| last + 1));
    Ok(chosen)
}

/// Writes each call's arguments to `scratch`, under the call's index.
fn prepare_calls(
    referee: &Referee,
    chosen: Vec<(CaseFiles, Option<String>)>,
    scratch: &Scratch,
) -> Result<Vec<Call>> {
    let mut calls = Vec::new();
    for (stored, number) in chosen {
        let own_scratch = Scratch::new(&referee.folder)?;
        let arguments = scratch.folder.join(calls.len().to_string());
        let copied = copy_case(referee, &stored, &own_scratch);
        match copied.and_then(|case| write_arguments(&case, &arguments).map(|()| case)) {
            Ok(case) => calls.push(Call { case, stored, number, scratch: own_scratch }),
            Err(error) if number.is_some() => return Err(error),
            // A broken case that was not picked is no concern of this run.
            Err(_) => {}
        }
    }
    Ok(calls)
}

/// A driver that is given files calls the function for each, and prints a line for each.
fn make_calls(referee: &Referee, calls: &[Call], scratch: &Scratch) -> Result<Outcome> {
    let own_limits = referee.settings.limits;
    let allowed = calls.iter().map(|call| time_allowed_for(referee, call));
    let time = own_limits.time + allowed.sum::<Duration>();
    // Each case has kept to the memory limit, and the drivers do not free every argument.
    let Limits { memory, output, .. } = referee.settings.helper_limits();
    let limits = Limits { time, memory, output, ..own_limits };
    let solution = referee.solution.as_deref().ok_or("the solution was not built")?;
    let mut job = Job::new(solution, scratch, "solution", limits);
    job.stdout = Some(scratch.file("results"));
    job.command.args((0..calls.len()).map(|index| index.to_string()));
    let outcome = job.run(None);
    platform::end_orphans();
    outcome
}

/// Twice what it took alone. With the whole limit for each, an endless loop could take minutes.
fn time_allowed_for(referee: &Referee, call: &Call) -> Duration {
    let measured = call.number.as_ref().and_then(|number| {
        let record = Record::read(&referee.folder.join(number).join("record")).ok()?;
        record.first("time").strip_suffix(" ms")?.parse().ok()
    });
    match measured {
        Some(milliseconds) => 2 * Duration::from_millis(milliseconds),
        None => referee.settings.limits.time,
    }
}

/// There is no `output` if the program ended before it gave one.
fn judge_call(
    referee: &Referee,
    call: &Call,
    output: Option<&[u8]>,
    outcome: &Outcome,
) -> Result<CaseResult> {
    let mut result = CaseResult {
        verdict: Verdict::AC,
        cpu: outcome.cpu,
        peak: outcome.peak,
        notes: EXPLANATION.map(String::from).into(),
        attachments: vec![Attachment::of(Kind::Input, &call.case.input)],
        ..CaseResult::default()
    };
    if output.is_none() {
        if let Some(failure) = referee.failure(outcome) {
            result.decide(failure);
            return Ok(result);
        }
    }
    let file = call.scratch.file("output");
    files::write(&file, [output.unwrap_or_default(), b"\n"].concat())?;
    referee.check_or_compare(&call.case, &file, &call.scratch, &mut result)?;
    Ok(result)
}
