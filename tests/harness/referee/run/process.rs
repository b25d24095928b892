//! Starts one program under limits, and says how it ended.

use super::capture::{self, FileSink, Sink, Stream};
use super::platform;
use super::scratch::Scratch;
use super::watchdog::{self, Limits, Stop, Terms};
use super::work;
use crate::text::{files, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::Duration;

/// A program to run, and where its output goes.
pub struct Job {
    pub command: Command,
    pub terms: Terms,
    /// With none, the output is not kept.
    pub stdout: Option<PathBuf>,
    /// It exists only if the program wrote to it.
    pub stderr: PathBuf,
}

pub struct Running {
    child: Child,
    terms: Terms,
    stderr: PathBuf,
}

pub struct Outcome {
    pub pid: u32,
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak: u64,
    pub idle: Duration,
    pub stack: u64,
    pub printed: u64,
    pub passed_output_limit: Option<u64>,
    pub stop: Option<Stop>,
    pub limits: Limits,
    pub stderr: PathBuf,
}

impl Job {
    /// The program runs in the scratch folder, and `role` names its files there.
    pub fn new(program: &Path, scratch: &Scratch, role: &str, limits: Limits) -> Self {
        let mut command = Command::new(program);
        command.current_dir(&scratch.folder);
        let stderr = scratch.file(&format!("{role}.err"));
        Self { command, terms: Terms::new(limits), stdout: None, stderr }
    }

    /// The input is a file, so a program that never reads it blocks nothing.
    pub fn run(self, input: Option<&Path>) -> Result<Outcome> {
        let stdin = match input {
            Some(path) => Stdio::from(files::open(path)?.into_inner()),
            None => Stdio::null(),
        };
        let mut sink = FileSink::new(self.stdout.as_deref(), &self.terms.stdout_bytes);
        sink.most_kept = self.terms.limits.output;
        sink.create_file()?;
        self.start(stdin)?.finish(sink)
    }

    pub fn start(mut self, stdin: Stdio) -> Result<Running> {
        // An input that is judged again must not inherit a message.
        _ = fs::remove_file(&self.stderr);
        self.command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let backstop = self.terms.limits.time + Duration::from_secs(3);
        platform::set_stack(&mut self.command, self.terms.limits.stack);
        let child = platform::spawn(&mut self.command, backstop).map_err(|error| {
            format!("cannot start {}: {error}", self.command.get_program().to_string_lossy())
        })?;
        watchdog::watch(child.id(), self.terms.clone());
        Ok(Running { child, terms: self.terms, stderr: self.stderr })
    }
}

impl Running {
    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn take_stdin(&mut self) -> ChildStdin {
        self.child.stdin.take().expect("it was started on a pipe")
    }

    /// Hands its standard output to `sink`, waits for it, and ends its children.
    pub fn finish(mut self, sink: impl Sink) -> Result<Outcome> {
        let pid = self.pid();
        let stdout = Stream::new(self.child.stdout.take().expect("piped"), sink);
        let stderr_sink = FileSink::new(Some(&self.stderr), &self.terms.stderr_bytes);
        let stderr = Stream::new(self.child.stderr.take().expect("piped"), stderr_sink);
        let exit = capture::until_exit(pid, [stdout, stderr]);
        platform::kill_group(pid);
        let observed = watchdog::release(pid);
        if exit.is_err() {
            _ = platform::wait(pid);
        }
        platform::require_no_interrupt()?;
        let exit = exit?;
        work::add_program(exit.cpu + observed.idle);
        // A peak that is no higher than the referee's may be the referee's.
        let sure_peak =
            if exit.peak > platform::own_peak() { exit.peak } else { observed.resident };
        // The watchdog can reach a program that has already ended. Then its own ending counts.
        let stop = match observed.stop {
            Some(stop) if platform::was_killed(exit.status) => Some(stop),
            _ => self.terms.exceeded(exit.cpu, sure_peak),
        };
        Ok(Outcome {
            pid,
            status: exit.status,
            cpu: exit.cpu,
            // The two counts can differ a little, and a stop must agree with the figure.
            peak: exit.peak.max(observed.resident),
            idle: observed.idle,
            stack: observed.stack,
            printed: self.terms.printed(),
            passed_output_limit: self.terms.passed_output_limit(),
            stop,
            limits: self.terms.limits,
            stderr: self.stderr,
        })
    }
}

impl Outcome {
    pub fn succeeded(&self) -> bool {
        self.stop.is_none() && self.status.success()
    }
}
