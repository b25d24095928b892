//! One file a command, each with `run(variables, report)`. `shared/` has the steps that several take.

mod add;
mod build;
mod debug;
mod lint;
mod list;
mod listen;
mod new;
mod paste;
mod run;
pub mod shared;
mod shrink;
mod stress;
mod sync;
mod table;
mod test;
mod use_blocks;
pub mod variables;
mod watch;

use crate::judge::second_referee;
use crate::report::lines::Report;
use crate::text::Result;
use shared::Status;
use std::path::PathBuf;
use variables::Variables;

/// `words` are the command, and what its script adds.
pub fn run(words: &[PathBuf], variables: &Variables, report: &mut Report) -> Result<Status> {
    let (command, rest) = words.split_first().ok_or("name a command: see make help")?;
    variables.refuse_mistakes()?;
    match command.to_str().unwrap_or("") {
        "add" => add::run(variables, report),
        "debug" => debug::run(variables, report),
        "list" => list::run(variables, report),
        "new" => new::run(variables, report),
        "paste" => paste::run(variables, report),
        "run" => run::run(variables, report),
        "shrink" => shrink::run(variables, report),
        "sync" => sync::run(variables, report),
        "table" => table::run(variables, report),
        "use" => use_blocks::run(variables, report),
        "watch" => watch::run(variables, report),
        "test" => test::STEPS.take(rest, variables, report),
        "stress" => stress::STEPS.take(rest, variables, report),
        "listen" => listen::run(rest, variables, report),
        "lint" => lint::run(rest, report),
        "build" => build::run(rest),
        // For the commands that are scripts, the check above is all.
        "variables" => Ok(Status::Success),
        second_referee::COMMAND => second_referee::serve(rest).map(|()| Status::Success),
        other => Err(format!("'{other}' is not a command: see make help").into()),
    }
}
