//! `make add`: records a typed or pasted case or a function's examples, or imports many cases.

mod by_hand;

use super::shared::context::Context;
use super::shared::{choosing, packages, storing, Status};
use super::variables::Variables;
use crate::cases::CaseFiles;
use crate::import::download::Download;
use crate::import::{archive, plan};
use crate::report::lines::Report;
use crate::run::keyboard::Keyboard;
use crate::run::scratch::Scratch;
use crate::text::shell::quoted;
use crate::text::{files, Result};
use crate::workspace::problem::{self, Problem};
use crate::workspace::templates;
use std::io::{self, BufRead, IsTerminal};
use std::path::{Path, PathBuf};

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    let name = case_name(variables)?;
    variables.extension()?;
    let (mut context, added) = match variables.path("FROM") {
        Some(from) => import(variables, report, &from, name.as_deref())?,
        None => {
            let problem = choose_problem(variables, report)?;
            let mut context = Context::new(variables, report, problem)?;
            let added = by_hand::add(&mut context, name.as_deref())?;
            (context, added)
        }
    };
    storing::review(&mut context, &added)?;
    Ok(Status::Success)
}

fn case_name(variables: &Variables) -> Result<Option<PathBuf>> {
    let typed = variables.text("CASE");
    let name = typed.strip_suffix(".in").unwrap_or(&typed);
    if name.is_empty() {
        return Ok(None);
    }
    let has_odd_part = name.split('/').any(|part| part.is_empty() || part.starts_with('.'));
    if has_odd_part || name.contains(char::is_control) {
        let rule = "it must stay inside the problem's folder, and no part may start with a dot";
        return Err(format!("CASE={name} cannot be a name: {rule}").into());
    }
    Ok(Some(name.into()))
}

fn choose_problem(variables: &Variables, report: &mut Report) -> Result<Problem> {
    let problem = choosing::one_problem("add", variables, report)?;
    if variables.has("P") {
        return Ok(problem);
    }
    let Some(received) = received_since(&problem) else {
        return Ok(problem);
    };
    let doubt = format!("{} has arrived since", received.display());
    let refusal = "nothing was saved: name the problem with P=ID";
    if !io::stdin().is_terminal() {
        return Err(format!("{doubt}; {refusal}").into());
    }
    report.printer.ask(&format!("{doubt}. Add to {} all the same? [y/N] ", problem.id));
    let mut reply = String::new();
    io::BufReader::with_capacity(1, Keyboard::open()?).read_line(&mut reply)?;
    if !reply.starts_with(['y', 'Y']) {
        return Err(refusal.into());
    }
    Ok(problem)
}

/// A problem that `make listen` has just received is more likely meant than the file edited last.
fn received_since(edited: &Problem) -> Option<PathBuf> {
    let time = files::modified(&edited.sources[0]);
    let mut others =
        problem::all_solutions().into_iter().filter(|path| problem::id_of(path) != edited.id);
    others.find(|path| files::modified(path) > time && !templates::is_edited(path))
}

/// `from` is a folder, a zip, or one input file.
fn import<'a>(
    variables: &'a Variables,
    report: &'a mut Report,
    from: &Path,
    name: Option<&Path>,
) -> Result<(Context<'a>, Vec<CaseFiles>)> {
    let typed = from.to_string_lossy();
    if !from.exists() {
        return Err(format!("FROM={typed} does not exist").into());
    }
    let failure = |cause, outcome: &str| format!("{cause}\ncannot import {typed}{outcome}");
    let scratch = Scratch::open()?;
    let folder = archive::unpack(&Path::new(".").join(from), &scratch)?;
    let download =
        Download::list(&folder).map_err(|cause| failure(cause, "; nothing was saved"))?;
    let problem = match download.package {
        Some(_) => choose_problem_for_package(variables, &typed)?,
        None => choose_problem(variables, report)?,
    };
    let mut context = Context::new(variables, report, problem)?;
    if download.package.is_some() {
        let plan = plan::make(&download, &context.problem)
            .map_err(|cause| failure(cause, "; nothing was saved"))?;
        // The rules come first, so that no case is ever judged without them.
        packages::apply(&mut context, plan)
            .map_err(|cause| failure(cause, "; no case was saved"))?;
    }
    // Nothing is stored until all is known to be readable.
    let incoming = download.incoming(name).map_err(|cause| failure(cause, ""))?;
    let added = storing::store(&mut context, &incoming).map_err(|cause| failure(cause, ""))?;
    for note in download.notes_on_what_is_left() {
        context.report.printer.warn_lines(&note);
    }
    Ok((context, added))
}

fn choose_problem_for_package(variables: &Variables, from: &str) -> Result<Problem> {
    let Some(selection) = variables.selection() else {
        let advice = format!("name its problem: make add P=ID FROM={}", quoted(from));
        let cause = "a package brings its own rules";
        return Err(format!("nothing was saved: {cause}, so {advice}").into());
    };
    Ok(selection.for_package().map_err(|cause| format!("nothing was saved: {cause}"))?)
}
