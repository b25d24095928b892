//! `make listen`: stores one problem that the server in `listen/` has received.
//!
//! The server hands it over in a folder: the record `problem`, and each sample as `N.in` and `N.out`.

use super::shared::context::Context;
use super::shared::starting::NewSolution;
use super::shared::{drafts, storing, Status};
use super::variables::Variables;
use crate::cases::store::CaseName;
use crate::cases::{self, CaseFiles};
use crate::import::batch::Incoming;
use crate::report::lines::Report;
use crate::text::record::Record;
use crate::text::shell::quoted;
use crate::text::{files, Result};
use crate::workspace::naming;
use crate::workspace::problem::Problem;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// With no folder, only the variables are checked.
pub fn run(words: &[PathBuf], variables: &Variables, report: &mut Report) -> Result<Status> {
    variables.extension()?;
    variables.opener()?;
    let [folder] = words else { return Ok(Status::Success) };
    let received = Record::read(&folder.join("problem"))?;
    let problem = naming::find_or_name(received.first("url"), received.first("title"));
    let context = &mut Context::new(variables, report, problem)?;
    if context.problem.sources.is_empty() {
        create_solution(context, &received)?;
    } else {
        amend_header(context, &received);
    }
    for note in received.all("note") {
        context.report.printer.say(&format!("note: {note}"));
    }
    let id = &context.problem.id;
    let samples = cases::list(folder, None)?.cases;
    if received.has_key("interactive") {
        let next = format!("next: make new P={id} HELPERS=interact");
        let remark = format!("interactive: its samples are transcripts, not cases; {next}");
        context.report.printer.say(&remark);
    } else if samples.is_empty() {
        let note = format!("note: no samples came with it; to add one: make add P={id}");
        context.report.printer.say(&note);
    } else {
        store_samples(context, &samples)?;
    }
    Ok(Status::Success)
}

/// All that is said of the problem from here on is indented.
fn say_title(report: &mut Report, source: &Path, title: &str) {
    report.printer.say(&format!("{}: {title}", source.display()));
    report.printer.indent = "  ";
}

fn create_solution(context: &mut Context, received: &Record) -> Result<()> {
    let mut solution = NewSolution::new(&context.problem.id, received.first("url"));
    solution.title = received.first("title").into();
    solution.settings.extend(received.all("setting").map(String::from));
    let extension = context.variables.extension()?;
    let (source, mut notes) = solution.write(&context.problem, &extension, context.report)?;
    context.problem = Problem::of_file(&source);
    say_title(context.report, &source, &solution.title);
    if let Some(line) = received.all("setting").find(|line| line.starts_with("files:")) {
        notes.push(format!(
            "note: it uses named files, so the header has '{line}'; the solution must open them"
        ));
    }
    drafts::refresh_editor_lists(context.report);
    if let Some(opener) = context.variables.opener()? {
        // It is not waited for, since the next problem of a contest is already on its way.
        let opened =
            Command::new(&opener).arg(&source).stdin(Stdio::null()).process_group(0).spawn();
        if let Err(error) = opened {
            notes.push(format!("note: {} could not open it: {error}", opener.display()));
        }
    }
    notes.iter().for_each(|note| context.report.printer.say(note));
    Ok(())
}

/// The samples are worth storing even if this fails.
fn amend_header(context: &mut Context, received: &Record) {
    let title = format!("{}: already here; your code and cases are kept", received.first("title"));
    say_title(context.report, &context.problem.sources[0], &title);
    let mut settings: Vec<String> = received.all("setting").map(String::from).collect();
    let url = received.first("url");
    if !url.is_empty() && naming::url_of(&context.problem).is_empty() {
        settings.insert(0, format!("url: <{url}>"));
    }
    if let Err(error) = drafts::amend_header(&context.problem, &settings, context.report) {
        let printer = &mut context.report.printer;
        printer.warn_lines(&error.to_string());
        let advice = "cure that, and send the problem again";
        printer.say(&format!("note: the header did not get {}; {advice}", settings.join(", ")));
    }
}

fn store_samples(context: &mut Context, samples: &[CaseFiles]) -> Result<()> {
    let folder = context.problem.cases();
    let mut incoming = Vec::new();
    for sample in samples {
        // A sample whose answer the user has since corrected must not come back.
        let same = find_same(&folder, sample)?;
        if !same.iter().any(|case| case.name(&folder).starts_with("sample_")) {
            let name = CaseName::Given(format!("sample_{}", files::name(&sample.stem)).into());
            let answer = sample.answers.first().cloned();
            incoming.push(Incoming {
                input: sample.input()?.into(),
                answer,
                name,
                notes: Vec::new(),
            });
        }
    }
    let added = storing::store(context, &incoming)?;
    storing::review(context, &added)?;
    for sample in samples.iter().filter(|sample| sample.answers.is_empty()) {
        if let Some(case) = find_same(&folder, sample)?.iter().find(|case| case.answers.is_empty())
        {
            note_missing_answer(context.report, sample, case);
        }
    }
    Ok(())
}

/// The stored cases that have this sample's input.
fn find_same(folder: &Path, sample: &CaseFiles) -> Result<Vec<CaseFiles>> {
    let input = sample.input()?;
    let mut same = cases::list(folder, None)?.cases;
    same.retain(|case| {
        case.input().and_then(|stored| files::are_equal(stored, input)).unwrap_or(false)
    });
    Ok(same)
}

/// The extension sends the same for an empty answer as for none, so only the user can tell which it is.
fn note_missing_answer(report: &mut Report, sample: &CaseFiles, stored: &CaseFiles) {
    let number = files::name(&sample.stem);
    let answer = files::with_suffix(&stored.stem, ".out");
    let answer = answer.to_string_lossy();
    let printer = &mut report.printer;
    printer.say(&format!(
        "note: sample {number} came with no output; copy it from the statement into {answer}"
    ));
    printer.say(&format!("      if the right output is empty, type: touch {}", quoted(&answer)));
}
