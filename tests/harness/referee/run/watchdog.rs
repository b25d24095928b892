//! One thread that looks at every running program, and stops those that pass a limit.

use super::platform::{self, Usage};
use crate::text::files;
use crate::text::quantity::MEGABYTE;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

/// The output limit where none is known.
pub const OUTPUT_CAP: u64 = 256 * MEGABYTE;
pub const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    /// Resident bytes allowed beyond `memory`, for a runtime or a sanitizer.
    pub allowance: u64,
    pub stack: u64,
    /// The most bytes that an answer may have.
    pub output: u64,
}

/// Why a program was, or should have been, stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Memory,
    Output,
    Time,
    Idle,
    /// Its result is no longer needed.
    Dismissed,
}

/// How many bytes have gone to one stream.
pub type Counter = Arc<AtomicU64>;

/// What a program is held to.
#[derive(Clone)]
pub struct Terms {
    pub limits: Limits,
    /// Both sides of a conversation share this one.
    pub stdout_bytes: Counter,
    pub stderr_bytes: Counter,
    /// A file that the program writes in place of standard output.
    pub output_file: Option<PathBuf>,
    pub is_interactive: bool,
}

/// What the watchdog saw of one program.
#[derive(Clone, Copy, Default)]
pub struct Observed {
    pub idle: Duration,
    pub stack: u64,
    pub resident: u64,
    pub stop: Option<Stop>,
}

struct Watch {
    pid: u32,
    terms: Terms,
    /// Counted in ticks, so that a pause adds nothing.
    age: Duration,
    dismiss_at: Option<Duration>,
    said_before: u64,
    observed: Observed,
}

static WATCHES: Mutex<Vec<Watch>> = Mutex::new(Vec::new());
static PAUSED: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// A clock that stands still during Ctrl-Z.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    started: Instant,
    paused_before: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { started: Instant::now(), paused_before: *PAUSED.lock().unwrap() }
    }

    pub fn elapsed(&self) -> Duration {
        let paused = *PAUSED.lock().unwrap() - self.paused_before;
        self.started.elapsed().saturating_sub(paused)
    }
}

impl Terms {
    pub fn new(limits: Limits) -> Self {
        let stdout_bytes = Counter::default();
        let stderr_bytes = Counter::default();
        Self { limits, stdout_bytes, stderr_bytes, output_file: None, is_interactive: false }
    }

    /// The size of the longest stream.
    pub fn printed(&self) -> u64 {
        self.answer_size().max(self.stderr_bytes.load(Ordering::Relaxed))
    }

    fn answer_size(&self) -> u64 {
        let stdout = self.stdout_bytes.load(Ordering::Relaxed);
        let file = self.output_file.as_deref().map_or(0, files::size);
        stdout.max(file)
    }

    /// The limit that it has printed more than, if there is one. A judge's output limit counts
    /// neither standard error nor a conversation.
    pub fn passed_output_limit(&self) -> Option<u64> {
        let limit = if self.is_interactive { OUTPUT_CAP } else { self.limits.output };
        if self.answer_size() > limit {
            return Some(limit);
        }
        let stderr = self.stderr_bytes.load(Ordering::Relaxed);
        (stderr > OUTPUT_CAP).then_some(OUTPUT_CAP)
    }

    pub fn exceeded(&self, cpu: Duration, resident: u64) -> Option<Stop> {
        if resident > self.limits.memory + self.limits.allowance {
            Some(Stop::Memory)
        } else if self.passed_output_limit().is_some() {
            Some(Stop::Output)
        } else if cpu > self.limits.time {
            Some(Stop::Time)
        } else {
            None
        }
    }
}

/// From here on, a signal no longer ends the referee at once: its programs and files go first.
pub fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        platform::catch_interrupts();
        platform::catch_pauses();
        thread::spawn(patrol);
    });
}

pub fn watch(pid: u32, terms: Terms) {
    start();
    WATCHES.lock().unwrap().push(Watch {
        pid,
        terms,
        age: Duration::ZERO,
        dismiss_at: None,
        said_before: 0,
        observed: Observed::default(),
    });
}

pub fn release(pid: u32) -> Observed {
    let mut watches = WATCHES.lock().unwrap();
    let index = watches.iter().position(|watch| watch.pid == pid);
    watches.swap_remove(index.expect("a started program is watched")).observed
}

/// Ends a program unless it finishes within `grace`.
pub fn dismiss(pid: u32, grace: Duration) {
    for watch in WATCHES.lock().unwrap().iter_mut() {
        if watch.pid == pid {
            watch.dismiss_at = Some(watch.age + grace);
        }
    }
}

fn patrol() {
    let make: Option<u32> = std::env::var("MAKE_PID").ok().and_then(|pid| pid.parse().ok());
    loop {
        let asleep = Instant::now();
        thread::sleep(TICK);
        // A long gap means that the referee was held up, which says nothing about the programs.
        let elapsed = asleep.elapsed().min(5 * TICK);
        // A make that is killed outright can pass no signal on.
        if make.is_some_and(|pid| !platform::is_alive(pid)) {
            platform::interrupt();
        }
        let mut watches = WATCHES.lock().unwrap();
        if platform::pause_wanted() {
            pause(&watches);
        } else {
            inspect_all(&mut watches, elapsed);
        }
    }
}

/// Programs have process groups of their own, which the terminal's Ctrl-Z does not reach.
fn pause(watches: &[Watch]) {
    let leaders: Vec<u32> = watches.iter().map(|watch| watch.pid).collect();
    let mut paused = PAUSED.lock().unwrap();
    let started = Instant::now();
    platform::pause(&leaders);
    *paused += started.elapsed();
}

fn inspect_all(watches: &mut [Watch], elapsed: Duration) {
    let samples: Vec<Usage> = watches.iter().map(Watch::sample).collect();
    for index in 0..watches.len() {
        // Waiting for a core or for the other side is not idling, so load causes no TLE.
        let mut all_sleep = true;
        for (other, sample) in watches.iter().zip(&samples) {
            if other.talks_with(&watches[index]) && !sample.is_asleep {
                all_sleep = false;
            }
        }
        watches[index].inspect(&samples[index], all_sleep, elapsed);
    }
}

impl Watch {
    /// Most programs end within a tick, and are not worth a look.
    fn sample(&self) -> Usage {
        if self.age.is_zero() {
            return Usage::default();
        }
        platform::sample(self.pid).unwrap_or_default()
    }

    /// True of a program and itself, too.
    fn talks_with(&self, other: &Watch) -> bool {
        Arc::ptr_eq(&self.terms.stdout_bytes, &other.terms.stdout_bytes)
    }

    fn inspect(&mut self, sample: &Usage, all_sleep: bool, elapsed: Duration) {
        let said = self.terms.stdout_bytes.load(Ordering::Relaxed);
        // Outside a conversation, only a program that waits on a full pipe is making progress.
        let progress = if self.terms.is_interactive { 1 } else { 4096 };
        if all_sleep && said < self.said_before + progress {
            self.observed.idle += elapsed;
        }
        self.said_before = said;
        self.age += elapsed;
        self.observed.stack = self.observed.stack.max(sample.stack);
        self.observed.resident = self.observed.resident.max(sample.resident);
        if self.observed.stop.is_none() {
            self.observed.stop = self.reason_to_stop(sample);
        }
        if self.observed.stop.is_some() {
            platform::kill_group(self.pid);
        }
    }

    fn reason_to_stop(&self, sample: &Usage) -> Option<Stop> {
        if platform::interrupted() || self.dismiss_at.is_some_and(|age| age <= self.age) {
            return Some(Stop::Dismissed);
        }
        if let Some(stop) = self.terms.exceeded(sample.cpu, sample.resident) {
            return Some(stop);
        }
        let patience = self.terms.limits.time + Duration::from_secs(1);
        if self.observed.idle > patience || self.age > 100 * patience {
            return Some(Stop::Idle);
        }
        None
    }
}
