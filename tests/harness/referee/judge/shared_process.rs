//! LeetCode runs all cases in one process, so static and global state carries over. The cases
//! that have passed alone are run once more in that way.

use super::attachment::{Attachment, AttachmentKind};
use super::case::{copy_case, JudgedCase};
use super::program::{write_arguments, Case};
use super::referee::Referee;
use super::result::CaseResult;
use crate::cases::{self, CaseFiles};
use crate::run::platform;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::run::watchdog::Limits;
use crate::text::{files, Result};
use std::collections::HashMap;
use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXPLANATION: [&str; 2] = [
    "it passes alone, but not after the earlier cases, and LeetCode runs them all in one process",
    "the usual cause: a static or global variable, or a class attribute, that the method never resets",
];

/// One call of the function.
struct FunctionCall {
    case: Case,
    /// Its place among the judged cases. There is none if CASE did not pick it: then it runs only
    /// for the state that it leaves.
    index: Option<usize>,
    /// Twice what it took alone. With the whole limit for each, an endless loop could take minutes.
    time_allowed: Duration,
    scratch: Scratch,
}

/// Changes the results of the cases that fail now. `folder` has all the problem's cases.
pub fn judge_again(referee: &Referee, folder: &Path, judged: &mut [JudgedCase]) {
    let Err(error) = try_to_judge_again(referee, folder, judged) else { return };
    for case in judged.iter_mut().filter(|case| !case.result.verdict.is_failure()) {
        case.result = CaseResult::judge_error(&error);
    }
}

fn try_to_judge_again(referee: &Referee, folder: &Path, judged: &mut [JudgedCase]) -> Result<()> {
    // Then a result is not a line of standard output.
    if referee.interactor.is_some() || referee.settings.stated.files != Default::default() {
        return Ok(());
    }
    let chosen = choose_cases(folder, judged)?;
    if chosen.len() < 2 {
        return Ok(());
    }
    let scratch = Scratch::new(&referee.folder)?;
    let calls = prepare_calls(referee, chosen, judged, &scratch)?;
    let outcome = make_calls(referee, &calls, &scratch)?;

    let mut outputs = files::open(&scratch.file("results"))?.split(b'\n');
    for call in calls {
        let output = outputs.next().transpose()?;
        if let Some(index) = call.index {
            let result = judge_call(referee, &call, output.as_deref(), &outcome)?;
            if result.verdict.is_failure() {
                judged[index].result = result;
                judged[index].scratch = Some(call.scratch);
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
fn choose_cases(folder: &Path, judged: &[JudgedCase]) -> Result<Vec<(CaseFiles, Option<usize>)>> {
    let mut chosen = Vec::new();
    let stems = judged.iter().map(|case| &case.files.stem);
    let indices: HashMap<&PathBuf, usize> = stems.zip(0..).collect();
    for case in cases::group(&files::walk(folder)?) {
        let index = indices.get(&case.stem).copied();
        if !index.is_some_and(|index| judged[index].result.verdict.is_failure()) {
            chosen.push((case, index));
        }
    }
    let last_passed = chosen.iter().rposition(|(_, index)| index.is_some());
    chosen.truncate(last_passed.map_or(0, |last| last + 1));
    Ok(chosen)
}

/// Writes each call's arguments to `scratch`, under the call's number.
fn prepare_calls(
    referee: &Referee,
    chosen: Vec<(CaseFiles, Option<usize>)>,
    judged: &[JudgedCase],
    scratch: &Scratch,
) -> Result<Vec<FunctionCall>> {
    let mut calls = Vec::new();
    for (stored, index) in chosen {
        let own_scratch = Scratch::new(&referee.folder)?;
        let arguments = scratch.folder.join(calls.len().to_string());
        let time_allowed = match index {
            Some(index) => 2 * judged[index].result.cpu,
            None => referee.settings.limits.time,
        };
        let copied = copy_case(referee, &stored, &own_scratch);
        match copied.and_then(|case| write_arguments(&case, &arguments).map(|()| case)) {
            Ok(case) => {
                calls.push(FunctionCall { case, index, time_allowed, scratch: own_scratch })
            }
            Err(error) if index.is_some() => return Err(error),
            // A broken case that was not picked is no concern of this run.
            Err(_) => {}
        }
    }
    Ok(calls)
}

/// A driver that is given files calls the function for each, and prints a line for each.
fn make_calls(referee: &Referee, calls: &[FunctionCall], scratch: &Scratch) -> Result<Outcome> {
    let own_limits = referee.settings.limits;
    let allowed = calls.iter().map(|call| call.time_allowed);
    let time = own_limits.time + allowed.sum::<Duration>();
    // Each case has kept to the memory limit, and the drivers do not free every argument.
    let Limits { memory, output, .. } = referee.settings.helper_limits();
    let limits = Limits { time, memory, output, ..own_limits };
    let mut job = Job::new(&referee.built_solution()?.path, scratch, "solution", limits);
    job.stdout = Some(scratch.file("results"));
    job.command.args((0..calls.len()).map(|index| index.to_string()));
    let outcome = job.run(None);
    platform::end_orphans();
    outcome
}

/// There is no `output` if the program ended before it gave one.
fn judge_call(
    referee: &Referee,
    call: &FunctionCall,
    output: Option<&[u8]>,
    outcome: &Outcome,
) -> Result<CaseResult> {
    let mut result = CaseResult {
        cpu: outcome.cpu,
        peak: outcome.peak,
        notes: EXPLANATION.map(String::from).into(),
        attachments: vec![Attachment::of(AttachmentKind::Input, &call.case.input)],
        ..CaseResult::accepted()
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
