//! `measure REPORT COMMAND..` writes the command's seconds, CPU seconds and peak bytes to REPORT.
//!
//! A child's peak starts from its parent's size, so Python cannot take this measure itself.

#[allow(dead_code)]
#[path = "../../harness/referee/run/platform.rs"]
mod platform;

use std::process::Command;
use std::time::Instant;

fn main() -> std::io::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let started = Instant::now();
    let pid = Command::new(&arguments[1]).args(&arguments[2..]).spawn()?.id();
    let exit = platform::wait(pid)?;
    let seconds = started.elapsed().as_secs_f64();
    std::fs::write(&arguments[0], format!("{seconds} {} {}", exit.cpu.as_secs_f64(), exit.peak))?;
    std::process::exit(exit.status.code().unwrap_or(1))
}
