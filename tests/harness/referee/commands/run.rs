//! `make run`: the debug build on standard input or on one case, with no limits and no verdict.

use super::shared::context::Context;
use super::shared::{choosing, debug_build, one_case, Status};
use super::variables::Variables;
use crate::report::lines::Report;
use crate::run::keyboard::Keyboard;
use crate::run::platform;
use crate::run::scratch::Scratch;
use crate::run::watchdog::TICK;
use crate::settings::stated::NamedFiles;
use crate::text::{files, Result};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{io, thread};

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    variables.subtest()?;
    let problem = choosing::one_problem_or_file("run", variables, report)?;
    let source = problem.sources[0].clone();
    let mut context = Context::new(variables, report, problem)?;
    context.report.printer.is_aside = true;
    let mut input = None;
    if variables.has("CASE") || variables.has("SUBTEST") {
        input = Some(write_chosen_input(&mut context, &source)?);
    }
    let description = context.describe(&source)?;
    let built = debug_build::build(&mut context, &description, None)?;
    // It must outlast the scratch folder.
    let program = Path::new("target/run").join(format!(
        "{}.{}",
        context.problem.id,
        files::extension(&source)
    ));
    files::create_folder_for(&program)?;
    files::rename(&built.path, &program)?;
    let mut command = Command::new(program.canonicalize()?);
    debug_build::set_up(&mut command, description.source.language, "tracing");

    let scratch = &context.toolbox.scratch;
    let named = &description.settings.stated.files;
    if description.settings.is_function {
        let arguments = scratch.file("arguments");
        debug_build::write_for_driver(&input_file(input, scratch)?, &arguments)?;
        input = Some(arguments);
    } else if *named != NamedFiles::default() {
        return run_with_files(command, named, input, &mut context);
    }
    if let Some(input) = input {
        command.stdin(files::open(&input)?.into_inner());
    }
    drop(context);
    // The program takes the referee's place, so that it gets every signal itself.
    platform::require_no_interrupt()?;
    Err(command.exec().into())
}

fn write_chosen_input(context: &mut Context, source: &Path) -> Result<PathBuf> {
    let cases = one_case::list(context)?;
    if cases.len() > 1 {
        let example = one_case::picking(context, &cases[0]);
        return Err(format!("name one of the cases with CASE=, such as {example}").into());
    }
    one_case::write_input(context, source, &cases[0])
}

/// The chosen case, or else all of standard input.
fn input_file(chosen: Option<PathBuf>, scratch: &Scratch) -> Result<PathBuf> {
    if let Some(chosen) = chosen {
        return Ok(chosen);
    }
    let typed = scratch.file("typed");
    io::copy(&mut Keyboard::open()?, &mut files::create(&typed)?)?;
    Ok(typed)
}

fn run_with_files(
    mut command: Command,
    named: &NamedFiles,
    input: Option<PathBuf>,
    context: &mut Context,
) -> Result<Status> {
    let work = Scratch::new(&context.toolbox.scratch.folder)?;
    if let Some(name) = &named.input {
        files::rename(&input_file(input, &work)?, &work.folder.join(name))?;
        command.stdin(Stdio::null());
    } else if let Some(input) = input {
        command.stdin(files::open(&input)?.into_inner());
    }
    let mut program = command.current_dir(&work.folder).spawn()?;
    while program.try_wait()?.is_none() {
        if platform::interrupted() {
            program.kill()?;
        }
        thread::sleep(TICK);
    }
    if let Some(name) = &named.output {
        context.report.printer.write(&files::read(&work.folder.join(name))?);
    }
    Ok(Status::of(program.wait()?.success()))
}
