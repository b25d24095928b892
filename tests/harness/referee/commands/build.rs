//! `referee build judge|helper SOURCE OUTPUT`, for `make bench`: one program, as the commands build it.

use super::shared::Status;
use crate::build::order::{helper_settings, solution_settings, BuildKind, BuildOrder};
use crate::build::program;
use crate::build::recipe::Toolbox;
use crate::settings::describe::Description;
use crate::text::{files, Result};
use std::path::{Path, PathBuf};

pub fn run(words: &[PathBuf]) -> Result<Status> {
    let [kind, path, output] = words else { return Err("expected KIND SOURCE OUTPUT".into()) };
    let toolbox = Toolbox::open()?;
    let source = toolbox.read_source(path)?;
    let (kind, settings) = if kind == Path::new("helper") {
        (BuildKind::Helper, helper_settings(&source, None))
    } else {
        (BuildKind::Judge, solution_settings(&Description::new(source, &[])?))
    };
    let built = program::build(&BuildOrder::require(&toolbox, path, settings)?, kind)?;
    let program =
        built.map_err(|error| format!("{}{} does not compile", error.log, path.display()))?;
    files::rename(&program.path, output)?;
    Ok(Status::Success)
}
