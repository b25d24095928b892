//! A clock that counts work: the CPU time of the referee and of the programs that it has run, and the
//! time that those slept. Unlike the wall clock, it does not depend on `JOBS` or on the machine's load.

use super::platform;
use std::sync::Mutex;
use std::time::Duration;

static BY_PROGRAMS: Mutex<Duration> = Mutex::new(Duration::ZERO);

pub struct WorkClock {
    started: Duration,
}

impl WorkClock {
    pub fn start() -> Self {
        Self { started: so_far() }
    }

    pub fn elapsed(&self) -> Duration {
        so_far() - self.started
    }
}

pub fn add_program(time: Duration) {
    *BY_PROGRAMS.lock().unwrap() += time;
}

fn so_far() -> Duration {
    *BY_PROGRAMS.lock().unwrap() + platform::own_cpu()
}
