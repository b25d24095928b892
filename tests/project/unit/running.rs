//! Watching programs, and stopping them.

use crate::run::capture::FileSink;
use crate::run::platform::{sample, sample_by_ps};
use crate::run::process::Job;
use crate::run::scratch::Scratch;
use crate::run::watchdog::{self, Limits, Stop, TICK};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

#[test]
fn both_samplers_see_the_memory_that_is_held() {
    let held = std::hint::black_box(vec![1u8; 128 << 20]);
    for sample in [sample(std::process::id()), sample_by_ps(std::process::id())] {
        assert!((held.len() as u64..4 * held.len() as u64).contains(&sample.unwrap().resident));
    }
}

fn has_ended(pid: u32) -> bool {
    let state = Command::new("ps").args(["-o", "state=", "-p", &pid.to_string()]).output();
    state.unwrap().stdout.contains(&b'Z')
}

#[test]
fn only_a_program_that_was_still_running_counts_as_dismissed() {
    let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
    let limits = Limits {
        time: Duration::from_secs(60),
        memory: 1 << 30,
        allowance: 0,
        stack: 8 << 20,
        output: 1 << 20,
    };
    let stop_after = |script: &str| {
        let mut job = Job::new(Path::new("sh"), &scratch, "program", limits);
        job.command.args(["-c", script]);
        let sink = FileSink::new(None, &job.terms.stdout_bytes);
        let running = job.start(Stdio::null()).unwrap();
        while !script.contains("sleep") && !has_ended(running.pid()) {
            sleep(TICK);
        }
        watchdog::dismiss(running.pid(), Duration::ZERO);
        sleep(10 * TICK);
        running.finish(sink).unwrap().stop
    };
    let stops = ["exit 0", "exit 101", "kill -SEGV $$", "exec sleep 60"].map(stop_after);
    assert_eq!(stops, [None, None, None, Some(Stop::Dismissed)]);
}
