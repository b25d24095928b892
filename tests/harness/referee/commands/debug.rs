//! `make debug`: opens the debug build in a debugger, on the case that fails.

use super::shared::context::Context;
use super::shared::{choosing, debug_build, one_case, Status};
use super::variables::Variables;
use crate::build::program::Program;
use crate::cases::CaseFiles;
use crate::report::lines::Report;
use crate::run::platform;
use crate::settings::describe::Description;
use crate::settings::language::Language;
use crate::source::blocks::markers;
use crate::text::{files, Result};
use crate::workspace::problem::Problem;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The scripts that run inside the debuggers.
const DEBUGGERS: &str = "tests/harness/debuggers";

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    let debugger = variables.text("DEBUGGER");
    if !["", "gdb", "lldb", "none"].contains(&debugger.as_str()) {
        return Err(format!("DEBUGGER must be gdb, lldb or none, not '{debugger}'").into());
    }
    variables.subtest()?;
    let mut problem = choosing::one_problem_or_file("debug", variables, report)?;
    keep_debuggable_sources(&mut problem)?;
    let mut context = Context::new(variables, report, problem)?;
    context.report.printer.is_aside = true;
    let (source, case) = choose_case(&mut context)?;
    let label = context.label(&case.name(&context.cases_folder()));
    context.report.line(&format!("debugging {} on {label}", source.display()));
    // An editor finds the files here.
    let folder = Path::new("target/debugger").join(files::name(&source));
    let program = fill_folder(&mut context, &source, &case, &folder)?;
    drop(context);

    if debugger == "none" {
        let folder = folder.display();
        report.printer.is_aside = false;
        report.line(&format!("the program is {folder}/program, and its input is {folder}/input"));
        return Ok(Status::Success);
    }
    let recipe = &program.order.recipe;
    let mut command = recipe.command("debugger");
    command.env("START_IN", folder.join("work")).env("WORKSPACE", env::current_dir()?);
    command.env("PYTHONDONTWRITEBYTECODE", "1");
    debug_build::set_up(&mut command, recipe.language, "debugging");
    platform::require_no_interrupt()?;
    Err(command.exec().into())
}

fn keep_debuggable_sources(problem: &mut Problem) -> Result<()> {
    let advice = |source: &Path| {
        Language::of(source).map_or("", |language| language.facts.first("debugging_advice"))
    };
    let first_advice = advice(&problem.sources[0]);
    problem.sources.retain(|source| advice(source).is_empty());
    if problem.sources.is_empty() {
        return Err(first_advice.into());
    }
    Ok(())
}

fn choose_case(context: &mut Context) -> Result<(PathBuf, CaseFiles)> {
    let cases = one_case::list(context)?;
    if let [only] = &cases[..] {
        return Ok((context.problem.sources[0].clone(), only.clone()));
    }
    let Some((ready, failing)) = one_case::find_failing(context, &cases)? else {
        let example = one_case::picking(context, &cases[0]);
        let id = &context.problem.id;
        return Err(format!("no case of {id} fails; name one, such as {example}").into());
    };
    Ok((ready.source().into(), failing.files))
}

/// The program runs in `work`, so that `../input` never needs quoting.
fn fill_folder(
    context: &mut Context,
    source: &Path,
    case: &CaseFiles,
    folder: &Path,
) -> Result<Program> {
    _ = fs::remove_dir_all(folder);
    files::create_folder(&folder.join("work"))?;
    let input = one_case::write_input(context, source, case)?;
    let description = context.describe(source)?;
    let place = folder.join("program");
    // The cache lacks the symbols that macOS keeps beside a program.
    let anew_at = cfg!(target_os = "macos").then_some(place.as_path());
    let program = debug_build::build(context, &description, anew_at)?;
    files::rename(&program.path, &place)?;
    place_input(&description, &input, folder)?;

    program.order.settings.write(&folder.join("settings"))?;
    let mut copied_lines = String::new();
    for (first, last) in markers::line_ranges(&description.source.text) {
        copied_lines += &format!("{first} {last}\n");
    }
    files::write(&folder.join("copied_lines"), copied_lines)?;
    std::os::unix::fs::symlink(env::current_dir()?.join(DEBUGGERS), folder.join("debuggers"))?;
    Ok(program)
}

fn place_input(description: &Description, input: &Path, folder: &Path) -> Result<()> {
    if let Some(name) = &description.settings.stated.files.input {
        files::copy(input, &folder.join("work").join(name))?;
    }
    if description.settings.is_function {
        return debug_build::write_for_driver(input, &folder.join("input"));
    }
    files::copy(input, &folder.join("input"))
}
