//! The debug build, for `make run` and `make debug`.

use super::context::Context;
use crate::build::order::{solution_settings, BuildKind, BuildOrder};
use crate::build::program::{self, Program};
use crate::judge::program::{write_arguments, Case};
use crate::run::platform;
use crate::settings::describe::Description;
use crate::settings::language::Language;
use crate::text::Result;
use std::path::Path;
use std::process::Command;

/// Judges allow a deep stack, and a debug build needs more of it.
const STACK: u64 = 1 << 30;

/// With `anew_at`, it is built at that path, and not taken from the cache.
pub fn build(
    context: &mut Context,
    description: &Description,
    anew_at: Option<&Path>,
) -> Result<Program> {
    let source = &description.source.path;
    let order = BuildOrder::require(&context.toolbox, source, solution_settings(description))?;
    let built = match anew_at {
        Some(output) => program::build_anew(&order, BuildKind::Debug, output)?,
        None => program::build(&order, BuildKind::Debug)?,
    };
    built.map_err(|error| {
        let printer = &mut context.report.printer;
        error.log.lines().for_each(|line| printer.warn(&line.replace('\t', " ")));
        error.notes.iter().for_each(|note| printer.warn(&format!("note: {note}")));
        format!("{} does not compile", source.display()).into()
    })
}

/// `key` names the language's further variables among its facts.
pub fn set_up(command: &mut Command, language: &Language, key: &'static str) {
    command.envs(language.variables(&["environment", key]));
    platform::set_stack(command, STACK);
}

/// Writes a function's case as its driver reads it.
pub fn write_for_driver(input: &Path, arguments: &Path) -> Result<()> {
    let case = Case { input: input.into(), answer: None, name: "the case".into() };
    write_arguments(&case, arguments)
}
