//! The referee: `referee COMMAND` does the work of `make COMMAND`. See docs/design.md.

#[macro_use]
mod optimised_modules;

mod build;
mod cases;
mod commands;
mod format;
mod import;
mod judge;
mod report;
mod run;
mod settings;
mod source;
mod stress;
mod subtests;
#[cfg(not(optimised_apart))]
mod text;
mod workspace;
#[cfg(optimised_apart)]
use optimised::text;

use commands::shared::Status;
use commands::variables::Variables;
use report::lines::Report;
use report::printer::{self, Printer};
use run::platform;
use std::env;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

/// As a shell reports a program that SIGINT or SIGPIPE has ended.
const INTERRUPTED: u8 = 130;
const READER_HAS_GONE: u8 = 141;
const REFUSED: u8 = 2;

fn main() -> ExitCode {
    let words: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let mut report = Report::new(Printer::standard());
    let ended = commands::run(&words, &Variables::from_make(), &mut report);
    printer::erase_progress();
    if platform::interrupted() {
        return ExitCode::from(INTERRUPTED);
    }
    match (ended, report.printer.failure.take()) {
        (Err(error), _) => report.printer.warn_lines(&error.to_string()),
        (_, Some(error)) if error.kind() == ErrorKind::BrokenPipe => return READER_HAS_GONE.into(),
        (_, Some(error)) => report.printer.warn(&format!("cannot write the output: {error}")),
        (Ok(Status::Success), None) => return ExitCode::SUCCESS,
        (Ok(Status::Failure), None) => return ExitCode::FAILURE,
    }
    ExitCode::from(REFUSED)
}
