//! Runs one of the harness's own tools, such as a recipe. It has no limits, but Ctrl-C and Ctrl-Z
//! reach it and all that it starts.

use super::platform;
use super::watchdog::{self, Limits, Terms};
use crate::text::Result;
use std::env;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

const NO_LIMITS: Limits = Limits {
    time: Duration::from_secs(86_400),
    memory: u64::MAX,
    allowance: 0,
    stack: u64::MAX,
    output: u64::MAX,
};

pub fn run(command: &mut Command) -> Result<Output> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let name = command.get_program().to_string_lossy().into_owned();
    let started = command.process_group(0).spawn();
    let child = started.map_err(|error| format!("cannot start {name}: {error}"))?;
    let pid = child.id();
    watchdog::watch(pid, Terms::new(NO_LIMITS));
    let output = child.wait_with_output();
    watchdog::release(pid);
    platform::require_no_interrupt()?;
    Ok(output?)
}

/// Whether a program of this name or path could be started.
pub fn is_installed(name: &Path) -> bool {
    if name.components().count() > 1 {
        return platform::is_executable(name);
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).any(|folder| platform::is_executable(&folder.join(name)))
}
