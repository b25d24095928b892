//! Runs programs under limits. Callers block on their own child; one watchdog thread polices them all.

use crate::excerpt::{self, megabytes, milliseconds, size};
use crate::result::Verdict;
use crate::scratch::working_file;
use crate::settings::{Limits, MEGABYTE};
use crate::{platform, Result};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};
use std::{env, thread};

const OUTPUT_CAP: u64 = 256 * MEGABYTE;
const TICK: Duration = Duration::from_millis(10);

/// Why a program was, or should have been, stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Memory,
    Output,
    Time,
    Idle,
    /// Its result is no longer needed.
    Dismissed,
}

/// A program to run, and where its output goes.
#[derive(Clone)]
pub struct Job {
    pub limits: Limits,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    /// Then `stdout` is the transcript, which both sides share.
    pub interactive: bool,
}

struct Watch {
    pid: u32,
    job: Job,
    started: Instant,
    deadline: Option<Instant>,
    idle: Duration,
    printed: u64,
    stack: u64,
    stop: Option<Stop>,
}

pub struct Outcome {
    pub job: Job,
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak: u64,
    pub idle: Duration,
    pub stop: Option<Stop>,
    stack: u64,
}

static WATCHES: Mutex<Vec<Watch>> = Mutex::new(Vec::new());

pub fn command(program: &Path, folder: &Path) -> Command {
    let is_python = program.extension().is_some_and(|extension| extension == "py");
    let mut command = Command::new(if is_python { env::var_os("PYTHON").unwrap_or_default() } else { program.into() });
    if is_python {
        command.arg("-B").arg(program);
    }
    command.current_dir(folder);
    command
}

impl Job {
    pub fn new(folder: &Path, role: &str, limits: Limits) -> Self {
        let file = |stream| working_file(folder, &format!("{role}.{stream}"));
        Self { limits, stdout: file("out"), stderr: file("err"), interactive: false }
    }

    /// Files stand in for pipes, so a program that never reads, or a child that holds one open, blocks nothing.
    pub fn run(&self, command: &mut Command, input: Option<&Path>) -> Result<Outcome> {
        let stdin = input.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
        finish(self.start(command.stdin(stdin).stdout(File::create(&self.stdout)?))?.id())
    }

    pub fn start(&self, command: &mut Command) -> Result<Child> {
        static WATCHDOG: Once = Once::new();
        WATCHDOG.call_once(|| drop(thread::spawn(patrol)));
        command.stderr(File::create(&self.stderr)?);
        let child = platform::spawn(command, self.limits.time + Duration::from_secs(3))
            .map_err(|error| format!("cannot start {}: {error}", command.get_program().to_string_lossy()))?;
        let (pid, job, started, idle) = (child.id(), self.clone(), Instant::now(), Duration::ZERO);
        WATCHES.lock().unwrap().push(Watch {
            pid,
            job,
            started,
            deadline: None,
            idle,
            printed: 0,
            stack: 0,
            stop: None,
        });
        Ok(child)
    }

    fn longest_output(&self) -> u64 {
        size(&self.stdout).max(size(&self.stderr))
    }

    fn exceeded(&self, cpu: Duration, resident: u64) -> Option<Stop> {
        let checks = [
            (resident > self.limits.memory, Stop::Memory),
            (self.longest_output() > OUTPUT_CAP, Stop::Output),
            (cpu > self.limits.time, Stop::Time),
        ];
        checks.into_iter().find_map(|(broken, stop)| broken.then_some(stop))
    }
}

/// Waits for a started program, and ends its children.
pub fn finish(pid: u32) -> Result<Outcome> {
    let waited = platform::wait(pid);
    platform::kill_group(pid);
    let mut watches = WATCHES.lock().unwrap();
    let index = watches.iter().position(|watch| watch.pid == pid).expect("a started program is watched");
    let Watch { job, idle, stop, stack, .. } = watches.swap_remove(index);
    drop(watches);
    if platform::interrupted() {
        return Err("interrupted".into());
    }
    let (status, cpu, peak) = waited?;
    // The watchdog can reach a program that has already ended. Then its own ending is what counts.
    let stop = stop.filter(|_| platform::was_killed(status)).or_else(|| job.exceeded(cpu, peak));
    Ok(Outcome { job, status, cpu, peak, idle, stop, stack })
}

/// Ends a program unless it finishes within `grace`.
pub fn dismiss(pid: u32, grace: Duration) {
    for watch in WATCHES.lock().unwrap().iter_mut().filter(|watch| watch.pid == pid) {
        watch.deadline = Some(Instant::now() + grace);
    }
}

fn patrol() {
    loop {
        let asleep = Instant::now();
        thread::sleep(TICK);
        // A long gap means that the referee was held up, which says nothing about the programs.
        let elapsed = asleep.elapsed().min(5 * TICK);
        let mut watches = WATCHES.lock().unwrap();
        let sample = |watch: &Watch| (watch.started.elapsed() > TICK).then(|| platform::sample(watch.pid))?;
        let samples: Vec<_> = watches.iter().map(sample).collect();
        let is_busy = |sample: &Option<platform::Sample>| sample.as_ref().map_or(true, |sample| sample.busy);
        let busy: Vec<_> = watches.iter().zip(&samples).filter(|(_, sample)| is_busy(sample)).collect();
        let busy: Vec<PathBuf> = busy.into_iter().map(|(watch, _)| watch.job.stdout.clone()).collect();
        for (watch, sample) in watches.iter_mut().zip(samples) {
            // Waiting for a core or for the other side is not idling, so a loaded machine causes no TLE.
            let talked = watch.job.interactive && size(&watch.job.stdout) > watch.printed;
            if !talked && !busy.contains(&watch.job.stdout) {
                watch.idle += elapsed;
            }
            watch.inspect(sample.unwrap_or_default());
        }
    }
}

impl Watch {
    fn inspect(&mut self, sample: platform::Sample) {
        (self.printed, self.stack) = (size(&self.job.stdout), self.stack.max(sample.stack));
        let patience = self.job.limits.time + Duration::from_secs(1);
        let idle = self.idle > patience || self.started.elapsed() > 100 * patience;
        let dismissed = platform::interrupted() || self.deadline.is_some_and(|deadline| deadline <= Instant::now());
        let stop = self.job.exceeded(sample.cpu, sample.resident).or(idle.then_some(Stop::Idle));
        self.stop = self.stop.or(dismissed.then_some(Stop::Dismissed)).or(stop);
        if self.stop.is_some() {
            platform::kill_group(self.pid);
        }
    }
}

impl Outcome {
    /// How the run went wrong, if it did.
    pub fn failure(&self) -> Option<(Verdict, String)> {
        if self.stop.is_none() && self.status.success() {
            return None;
        }
        let Limits { time, memory } = self.job.limits;
        let (time, memory_text, stderr) = (milliseconds(time), megabytes(memory), excerpt::ending(&self.job.stderr));
        let signal = platform::fatal_signal(self.status);
        let segfault = signal.as_ref().is_some_and(|name| name.contains("SIGSEGV"));
        let printed = self.job.longest_output();
        let stack_overflow = format!("stack overflow: the stack may grow to the memory limit, {memory_text}");
        let refused = ["memory allocation of", "std::bad_alloc"].iter().any(|text| stderr.contains(text));
        Some(match (self.stop, signal) {
            (Some(Stop::Memory), _) if segfault || self.stack > memory / 2 => (Verdict::MLE, stack_overflow),
            (None | Some(Stop::Memory), Some(_)) if stderr.contains("overflowed its stack") => {
                (if self.stop.is_some() { Verdict::MLE } else { Verdict::RE }, stack_overflow)
            }
            (Some(Stop::Memory), _) => (Verdict::MLE, format!("over the memory limit of {memory_text}")),
            (Some(Stop::Output), _) => (Verdict::OLE, format!("over the output limit of {}", megabytes(OUTPUT_CAP))),
            (Some(Stop::Time), _) if printed > MEGABYTE / 4 => {
                (Verdict::TLE, format!("over the time limit of {time}, after printing {}", megabytes(printed)))
            }
            (Some(Stop::Time), _) => (Verdict::TLE, format!("over the time limit of {time}")),
            (Some(_), _) => (Verdict::TLE, format!("idle for {}: asleep or blocked", milliseconds(self.idle))),
            (None, Some(_)) if refused => (Verdict::MLE, "asked for more memory than the machine would give".into()),
            (None, Some(name)) if segfault => (Verdict::RE, format!("ended by {name}: a bad access, or a full stack")),
            (None, Some(name)) => (Verdict::RE, format!("ended by {name}")),
            (None, None) => (Verdict::RE, format!("ended with exit status {}", self.status.code().unwrap_or(0))),
        })
    }
}

#[test]
#[allow(clippy::zombie_processes)] // `finish` waits.
fn only_a_program_that_was_still_running_counts_as_dismissed() {
    let folder = env::temp_dir().join(format!("referee-test-{}", std::process::id()));
    std::fs::create_dir(&folder).unwrap();
    let job = Job::new(&folder, "program", Limits { time: Duration::from_secs(60), memory: 1024 * MEGABYTE });
    let is_marked = |pid| WATCHES.lock().unwrap().iter().any(|watch| watch.pid == pid && watch.stop.is_some());
    let dismiss_after = |script| {
        let mut child = job.start(Command::new("sh").args(["-c", script]).stdout(Stdio::piped())).unwrap();
        std::io::read_to_string(child.stdout.take().unwrap()).unwrap();
        dismiss(child.id(), Duration::ZERO);
        while !is_marked(child.id()) {
            thread::sleep(TICK);
        }
        finish(child.id()).unwrap().stop
    };
    let stops = ["exit 0", "exit 101", "kill -SEGV $$", "exec sleep 60 >&-"].map(dismiss_after);
    std::fs::remove_dir_all(folder).unwrap();
    assert_eq!(stops.map(|stop| stop == Some(Stop::Dismissed)), [false, false, false, true]);
}
