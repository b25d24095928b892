//! Wires a solution to an interactor through a relay, which keeps the transcript and sees who ends first.

use crate::jury::Jury;
use crate::process::{self, Job, Outcome, Stop};
use crate::{text, Result};
use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::Duration;

const SOLUTION: &[u8] = b"> ";
const INTERACTOR: &[u8] = b"< ";
const GRACE: Duration = Duration::from_secs(1);

pub struct Conversation {
    pub solution: Outcome,
    pub interactor: Outcome,
    pub interactor_ended_first: bool,
}

struct Log {
    transcript: File,
    /// Whose line is unfinished.
    speaking: Option<&'static [u8]>,
    ended_first: Option<&'static [u8]>,
}

/// The transcript goes to `job.stdout`.
pub fn converse(job: &Job, solution: &mut Command, jury: &Jury, interactor: &mut Command) -> Result<Conversation> {
    let log = Arc::new(Mutex::new(Log { transcript: File::create(&job.stdout)?, speaking: None, ended_first: None }));
    let start = |job: &Job, transcript, command: &mut Command| {
        Job { stdout: transcript, interactive: true, ..job.clone() }
            .start(command.stdin(Stdio::piped()).stdout(Stdio::piped()))
    };
    let mut judge = start(&jury.job, job.stdout.clone(), interactor)?;
    let judge_id = judge.id();
    let mut player = start(job, job.stdout.clone(), solution).or_else(|error| {
        process::dismiss(judge_id, Duration::ZERO);
        process::finish(judge_id).and(Err(error))
    })?;
    let player_id = player.id();

    let (relaying, relays_done) = mpsc::channel::<()>();
    let pipes =
        [(player.stdout.take(), judge.stdin.take(), SOLUTION), (judge.stdout.take(), player.stdin.take(), INTERACTOR)];
    for (from, to, speaker) in pipes {
        let (log, relaying) = (log.clone(), relaying.clone());
        thread::spawn(move || {
            relay(from.expect("piped"), to.expect("piped"), speaker, &log);
            drop(relaying);
        });
    }
    let (solution, interactor) = thread::scope(|scope| {
        let interactor = scope.spawn(|| {
            let outcome = process::finish(judge_id);
            if !outcome.as_ref().is_ok_and(|outcome| jury.accepts(outcome)) {
                process::dismiss(player_id, Duration::ZERO);
            }
            outcome
        });
        let solution = process::finish(player_id);
        if !solution.as_ref().is_ok_and(|outcome| outcome.failure().is_none()) {
            process::dismiss(judge_id, GRACE);
        }
        (solution, interactor.join().expect("waiting does not panic"))
    });
    // A process that left its group may hold a pipe for ever, so the relays are not joined.
    drop(relaying);
    _ = relays_done.recv_timeout(GRACE);
    let (solution, interactor) = (solution?, interactor?);
    let ended_first = log.lock().unwrap().ended_first;
    let interactor_ended_first = ended_first == Some(INTERACTOR) || solution.stop == Some(Stop::Dismissed);
    Ok(Conversation { solution, interactor, interactor_ended_first })
}

/// Reads on after the listener has gone, so that nobody dies of a closed pipe. The end is noted before
/// it is passed on, so whoever reacts to it cannot seem to have ended first.
fn relay(from: impl Read, mut to: impl Write, speaker: &'static [u8], log: &Mutex<Log>) {
    _ = text::each_chunk(BufReader::new(from), |chunk| {
        log.lock().unwrap().record(speaker, chunk);
        to.write_all(chunk).or(Ok(()))
    });
    log.lock().unwrap().ended_first.get_or_insert(speaker);
}

impl Log {
    fn record(&mut self, speaker: &'static [u8], chunk: &[u8]) {
        let mut text = Vec::new();
        for line in chunk.split_inclusive(|&byte| byte == b'\n') {
            match self.speaking {
                None => text.extend(speaker),
                Some(other) if other != speaker => text.extend([b"\n", speaker].concat()),
                Some(_) => {}
            }
            text.extend(line);
            self.speaking = (!line.ends_with(b"\n")).then_some(speaker);
        }
        // The conversation matters more than its record.
        _ = self.transcript.write_all(&text);
    }
}
