//! `measure REPORT COMMAND..` writes the command's seconds and peak bytes to REPORT.
//!
//! A child's peak starts from its parent's size, so Python cannot take this measure itself.

#[allow(dead_code)]
#[path = "../harness/referee/platform.rs"]
mod platform;

fn main() -> std::io::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let started = std::time::Instant::now();
    let (status, _, peak) =
        platform::wait(std::process::Command::new(&arguments[1]).args(&arguments[2..]).spawn()?.id())?;
    std::fs::write(&arguments[0], format!("{} {peak}", started.elapsed().as_secs_f64()))?;
    std::process::exit(status.code().unwrap_or(1))
}
