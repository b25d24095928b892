//! Wires a solution to an interactor through a relay, which keeps the transcript and sees who ends
//! first.

use super::protocol::Call;
use super::result::{Finding, Verdict};
use crate::run::capture::{FileSink, Sink};
use crate::run::platform::{self, Readiness::ToWrite};
use crate::run::process::{Job, Outcome};
use crate::run::watchdog::{self, Counter, Stop, OUTPUT_CAP, TICK};
use crate::text::{files, Result};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::os::fd::AsRawFd;
use std::path::Path;
use std::process::{ChildStdin, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// How long an interactor may take to give its view, once the solution has failed.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Interactor,
}

pub struct Conversation {
    pub solution: Outcome,
    interactor: Outcome,
    pub interactor_ended_first: bool,
}

struct Log<'a> {
    path: &'a Path,
    file: BufWriter<File>,
    bytes: &'a Counter,
    /// Whose line is unfinished.
    speaking: Option<Side>,
    ended_first: Option<Side>,
}

/// Carries one side's words to the other.
struct Relay<'a, 'b> {
    speaker: Side,
    listener: ChildStdin,
    listener_has_ended: &'a AtomicBool,
    log: &'a Mutex<Log<'b>>,
}

pub fn converse(
    mut solution: Job,
    mut interactor: Job,
    call: &Call,
    transcript: &Path,
) -> Result<Conversation> {
    let bytes = solution.terms.stdout_bytes.clone();
    interactor.terms.stdout_bytes = bytes.clone();
    interactor.terms.is_interactive = true;
    solution.terms.is_interactive = true;
    let file = BufWriter::new(files::create(transcript)?);
    let log = Log { path: transcript, file, bytes: &bytes, speaking: None, ended_first: None };
    let log = Mutex::new(log);

    let mut interactor = interactor.start(Stdio::piped())?;
    let interactor_pid = interactor.pid();
    let mut solution = match solution.start(Stdio::piped()) {
        Ok(running) => running,
        Err(error) => {
            watchdog::dismiss(interactor_pid, Duration::ZERO);
            interactor.finish(FileSink::new(None, &bytes))?;
            return Err(error);
        }
    };
    let solution_pid = solution.pid();

    let solution_has_ended = AtomicBool::new(false);
    let interactor_has_ended = AtomicBool::new(false);
    let relay = |speaker, listener, listener_has_ended| Relay {
        speaker,
        listener,
        listener_has_ended,
        log: &log,
    };
    let to_solution = relay(Side::Interactor, solution.take_stdin(), &solution_has_ended);
    let to_interactor = relay(Side::Solution, interactor.take_stdin(), &interactor_has_ended);
    let (solution, interactor) = thread::scope(|scope| {
        let interactor_side = scope.spawn(|| {
            let outcome = interactor.finish(to_solution);
            interactor_has_ended.store(true, Ordering::Relaxed);
            if !outcome.as_ref().is_ok_and(|outcome| call.is_content(outcome)) {
                watchdog::dismiss(solution_pid, Duration::ZERO);
            }
            outcome
        });
        let outcome = solution.finish(to_interactor);
        solution_has_ended.store(true, Ordering::Relaxed);
        if !outcome.as_ref().is_ok_and(Outcome::succeeded) {
            watchdog::dismiss(interactor_pid, GRACE);
        }
        (outcome, interactor_side.join().expect("relaying does not panic"))
    });

    let solution = solution?;
    let interactor = interactor?;
    let mut log = log.into_inner().unwrap();
    log.file.flush().map_err(|error| files::cannot_write(transcript, error))?;
    let interactor_ended_first =
        log.ended_first == Some(Side::Interactor) || solution.stop == Some(Stop::Dismissed);
    Ok(Conversation { solution, interactor, interactor_ended_first })
}

impl Conversation {
    /// Kattis's order: the interactor's crash, its early rejection, the solution's failure, and
    /// last the interactor's verdict.
    pub fn finding(&self, call: &Call) -> Option<Finding> {
        let mut failure = call.referee.failure(&self.solution);
        if let (Some(Stop::Idle), Some(failure)) = (self.solution.stop, &mut failure) {
            failure.reason += "\nboth sides are waiting: was every line ended and flushed?";
        }
        let failed_first = failure.is_some() && !self.interactor_ended_first;
        // What an interactor does once we have cut its game short is not its fault.
        let was_stopped =
            self.solution.stop.is_some() || self.interactor.stop == Some(Stop::Dismissed);
        // A full transcript stops both sides at once.
        if failed_first && was_stopped || self.solution.stop == Some(Stop::Output) {
            return failure;
        }
        let Some(mut finding) = call.finding(&self.interactor, failed_first) else {
            return failure;
        };
        match finding.verdict {
            Verdict::JE => Some(finding),
            Verdict::WA if !failed_first => {
                if failure.is_some_and(|failure| failure.verdict == Verdict::RE) {
                    finding.reason += "\nthe solution crashed only after that";
                }
                Some(finding)
            }
            _ => failure.or(Some(finding)),
        }
    }
}

/// It reads on after the listener has gone, so that nobody dies of a closed pipe.
impl Sink for Relay<'_, '_> {
    fn take(&mut self, bytes: &[u8]) -> Result<()> {
        self.log.lock().unwrap().record(self.speaker, bytes)?;
        for piece in bytes.chunks(platform::PIPE_BUF) {
            // A child that the listener left behind could hold a full pipe for ever.
            while !platform::poll_pipes([Some(self.listener.as_raw_fd()), None], ToWrite, TICK)[0] {
                if self.listener_has_ended.load(Ordering::Relaxed) {
                    return Ok(());
                }
            }
            _ = self.listener.write_all(piece);
        }
        Ok(())
    }
}

/// The end is noted before the pipe closes, so whoever reacts to it cannot seem to have ended first.
impl Drop for Relay<'_, '_> {
    fn drop(&mut self) {
        self.log.lock().unwrap().ended_first.get_or_insert(self.speaker);
    }
}

impl Log<'_> {
    fn record(&mut self, speaker: Side, bytes: &[u8]) -> Result<()> {
        if self.bytes.fetch_add(bytes.len() as u64, Ordering::Relaxed) > OUTPUT_CAP {
            return Ok(());
        }
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.write_line(speaker, line)
                .map_err(|error| files::cannot_write(self.path, error))?;
        }
        Ok(())
    }

    fn write_line(&mut self, speaker: Side, line: &[u8]) -> io::Result<()> {
        if self.speaking != Some(speaker) {
            if self.speaking.is_some() {
                self.file.write_all(b"\n")?;
            }
            self.file.write_all(if speaker == Side::Solution { b"> " } else { b"< " })?;
        }
        self.speaking = if line.ends_with(b"\n") { None } else { Some(speaker) };
        self.file.write_all(line)
    }
}
