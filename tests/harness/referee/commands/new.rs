//! `make new`: starts a problem from a template, or adds helpers or another language to one.

use super::shared::starting::{refuse_hidden_example, say_created, NewSolution};
use super::shared::{choosing, drafts, Status};
use super::variables::Variables;
use crate::build::recipe::Toolbox;
use crate::report::lines::Report;
use crate::settings::describe::Description;
use crate::settings::language::Language;
use crate::settings::{judges, shared};
use crate::text::{files, Result};
use crate::workspace::helpers::{self, Role};
use crate::workspace::problem::{self, Problem};
use crate::workspace::{saving, selection, templates};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A word of HELPERS.
enum NewHelper {
    Format,
    Program(Role),
}

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    let wanted: Vec<NewHelper> =
        variables.words("HELPERS").iter().map(|word| read_helper(word)).collect::<Result<_>>()?;
    let url = variables.text("URL");
    if url.contains(char::is_whitespace)
        || url.contains(char::is_control)
        || url.contains(['<', '>'])
    {
        return Err("URL must not hold spaces, line breaks, < or >".into());
    }
    let extension = variables.extension()?;
    let opener = variables.opener()?;
    let mut problem = choose_problem(variables, !wanted.is_empty(), report)?;
    refuse_hidden_example(&problem)?;

    let mut created = Vec::new();
    if problem.sources.is_empty() || wanted.is_empty() {
        let solution = if problem.sources.is_empty() {
            NewSolution::new(&problem.id, &url)
        } else {
            in_another_language(variables, &problem)?
        };
        let source = solution.create(&problem, &extension, report)?;
        selection::remember_start(&source)?;
        problem = Problem::of_file(&source);
        created.push(source);
    }
    for helper in &wanted {
        created.extend(start_helper(variables, &problem, helper, report)?);
    }
    drafts::refresh_editor_lists(report);
    if let Some(opener) = opener {
        created.iter().for_each(|file| open(&opener, file, report));
    }
    Ok(Status::Success)
}

fn open(opener: &Path, file: &Path, report: &mut Report) {
    let ended = Command::new(opener).arg(file).status();
    if !ended.is_ok_and(|status| status.success()) {
        report.printer.warn(&format!("{} could not open {}", opener.display(), file.display()));
    }
}

fn read_helper(word: &str) -> Result<NewHelper> {
    if word == "format" {
        return Ok(NewHelper::Format);
    }
    let role = Role::ALL.into_iter().find(|role| role.file_name() == word);
    let known = "format, brute, generate, validate, check and interact";
    Ok(NewHelper::Program(role.ok_or(format!("HELPERS takes {known}, not '{word}'"))?))
}

fn choose_problem(
    variables: &Variables,
    adds_helpers: bool,
    report: &mut Report,
) -> Result<Problem> {
    match variables.selection() {
        None if adds_helpers => choosing::last_edited(report),
        None => Err("name the problem: make new P=judge_problem".into()),
        // An address is for a problem that is not here yet.
        Some(selection) if variables.has("URL") => selection.whole_or_new(),
        Some(selection) => selection.old_or_new(adds_helpers),
    }
}

/// The new file gets the header of the one that is there.
fn in_another_language(variables: &Variables, problem: &Problem) -> Result<NewSolution> {
    let first = &problem.sources[0];
    let wanted = problem::solution(&problem.id, &variables.extension()?);
    if !variables.has("EXT") || wanted.exists() {
        let present = if wanted.exists() { &wanted } else { first };
        return Err(format!("{} exists, and is left as it is", present.display()).into());
    }
    let source = Toolbox::open()?.read_source(first)?;
    let Description { header, settings, source, .. } = Description::new(source, &problem.files)?;
    let mut solution = NewSolution::new(&problem.id, "");
    if settings.rules.judge != judges::UNKNOWN {
        solution.judge = settings.rules.judge;
    }
    solution.form = source.convention().unwrap_or(judges::usual_form(solution.judge));
    if !header.title.is_empty() {
        solution.title = header.title;
    }
    let of_problem =
        header.lines.iter().filter(|(key, _)| !shared::FILE_KEYS.contains(&key.as_str()));
    solution.settings = of_problem.map(|(key, value)| format!("{key}: {value}")).collect();
    Ok(solution)
}

/// Gives the file, unless one is there already.
fn start_helper(
    variables: &Variables,
    problem: &Problem,
    helper: &NewHelper,
    report: &mut Report,
) -> Result<Option<PathBuf>> {
    let present = match helper {
        NewHelper::Format => Some(problem.format_file()).filter(|_| helpers::has_format(problem)),
        NewHelper::Program(role) => helpers::find(problem, *role)?,
    };
    if let Some(present) = present {
        report.printer.say(&format!("kept {}", present.display()));
        return Ok(None);
    }
    let (template, file) = match helper {
        NewHelper::Format => (templates::for_format(), problem.format_file()),
        NewHelper::Program(role) => {
            let template = helper_template(variables, problem, *role)?;
            let name = format!("{}.{}", role.file_name(), files::extension(&template));
            (template, problem.helpers().join(name))
        }
    };
    saving::create(&file, &files::read(&template)?)?;
    say_created(&file, report);
    Ok(Some(file))
}

/// In EXT, or else in the solution's language. A function's brute force is a function too.
fn helper_template(variables: &Variables, problem: &Problem, role: Role) -> Result<PathBuf> {
    let solution = &problem.sources[0];
    let language = match Language::with_extension(&variables.text("EXT")) {
        Some(language) => language,
        None => Language::of(solution)?,
    };
    let mut name = role.file_name().to_owned();
    if role == Role::BruteForce {
        let source = Toolbox::open()?.read_source(solution).ok();
        if let Some(convention) = source.and_then(|source| source.convention()) {
            name += &format!("_{convention}");
        }
    }
    Ok(templates::for_helper(&name, language))
}
