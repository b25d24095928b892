//! Every `unsafe` block and every call that differs between Linux and macOS.

use std::ffi::{c_int, c_long};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io};

#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    /// Seconds and microseconds, in user mode and then in the kernel.
    times: [[c_long; 2]; 2],
    peak: c_long,
    unused: [c_long; 13],
}

extern "C" {
    fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut ResourceUsage) -> c_int;
    fn getrlimit(resource: c_int, limits: *mut [u64; 2]) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn prlimit(pid: c_int, resource: c_int, new: *const [u64; 2], old: *mut [u64; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

const SIGKILL: c_int = 9;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Catches the signals that end a run, and sets the limits that children inherit.
pub fn prepare(stack_bytes: u64) {
    extern "C" fn note_interrupt(_: c_int) {
        INTERRUPTED.store(true, Ordering::Relaxed);
    }
    let mut stack = [0; 2];
    // SAFETY: the handler only stores to an atomic, and each pointer is to a live `struct rlimit`.
    unsafe {
        for hangup_interrupt_or_terminate in [1, 2, 15] {
            signal(hangup_interrupt_or_terminate, note_interrupt);
        }
        getrlimit(RLIMIT_STACK, &mut stack);
        setrlimit(RLIMIT_STACK, &[stack_bytes.min(stack[1]), stack[1]]);
        setrlimit(RLIMIT_CORE, &[0, 0]);
        #[cfg(target_os = "linux")]
        prctl(36, 1 as c_long); // PR_SET_CHILD_SUBREAPER: orphans come to us, for `end_orphans`
    }
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn forget_interrupt() {
    INTERRUPTED.store(false, Ordering::Relaxed);
}

/// Starts a process group. Should the referee itself be killed, Linux ends it after `backstop` of CPU.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn spawn(command: &mut Command, backstop: Duration) -> io::Result<Child> {
    let child = command.process_group(0).spawn()?;
    // SAFETY: the new limit (0 is RLIMIT_CPU) is a live `struct rlimit`, and the old one may be null.
    #[cfg(target_os = "linux")]
    unsafe {
        prlimit(child.id() as c_int, 0, &[backstop.as_secs(); 2], std::ptr::null_mut());
    }
    Ok(child)
}

/// Waits for a child. Gives its status, CPU time and peak resident bytes.
pub fn wait(pid: u32) -> io::Result<(ExitStatus, Duration, u64)> {
    let (mut status, mut usage) = (0, ResourceUsage::default());
    // SAFETY: both pointers are to live values, laid out as `int` and `struct rusage`.
    if unsafe { wait4(pid as c_int, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    // On macOS the microseconds fill only the low 32 bits, and the peak is in bytes.
    let cpu = usage.times.iter().map(|&[seconds, micros]| Duration::new(seconds as u64, micros as u32 * 1000)).sum();
    Ok((ExitStatus::from_raw(status), cpu, usage.peak as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 }))
}

pub fn kill_group(leader: u32) {
    // SAFETY: no memory is passed.
    unsafe { kill(-(leader as c_int), SIGKILL) };
}

pub fn was_killed(status: ExitStatus) -> bool {
    status.signal() == Some(SIGKILL)
}

/// Ends what programs left behind, even outside their group. Call it only when no program is running.
pub fn end_orphans() {
    let list = format!("/proc/self/task/{}/children", std::process::id());
    while let Some(pid) = fs::read_to_string(&list).ok().and_then(|text| text.split(' ').next()?.parse().ok()) {
        // SAFETY: no memory is passed.
        unsafe { kill(pid, SIGKILL) };
        if wait(pid as u32).is_err() {
            return;
        }
    }
}

/// The name of the signal that ended a program, if one did.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    // Reads "signal: 11 (SIGSEGV)".
    status.signal().map(|_| status.to_string().replacen(':', "", 1))
}

/// A running program, at one moment.
#[derive(Default)]
pub struct Sample {
    pub cpu: Duration,
    pub resident: u64,
    pub stack: u64,
    /// Running, or waiting for a core or a disk.
    pub busy: bool,
}

pub fn sample(pid: u32) -> Option<Sample> {
    if cfg!(target_os = "linux") {
        sample_by_proc(pid)
    } else {
        sample_by_ps(pid)
    }
}

fn sample_by_proc(pid: u32) -> Option<Sample> {
    // The fields that follow the program's name, which may itself hold spaces.
    let fields = |path| Some(String::from_utf8_lossy(&fs::read(path).ok()?).rsplit_once(") ")?.1.to_owned());
    let stat = fields(format!("/proc/{pid}/stat").into())?;
    let ticks: u64 = stat.split(' ').skip(11).take(4).filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
    let status = String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/status")).ok()?).into_owned();
    let bytes = |key| Some(status.split_once(key)?.1.split_whitespace().next()?.parse::<u64>().ok()? * 1024);
    let mut threads = fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten();
    let busy =
        threads.any(|thread| fields(thread.path().join("stat")).is_some_and(|stat| stat.starts_with(['R', 'D'])));
    let (resident, stack) = (bytes("VmRSS:").unwrap_or(0), bytes("VmStk:").unwrap_or(0));
    Some(Sample { cpu: Duration::from_millis(ticks * 10), resident, stack, busy })
}

fn sample_by_ps(pid: u32) -> Option<Sample> {
    let output = Command::new("ps").args(["-o", "state=,rss=,time=", "-p", &pid.to_string()]).output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let [state, kilobytes, time] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let seconds = time.split(':').try_fold(0.0, |total, part| Some(total * 60.0 + part.parse::<f64>().ok()?))?;
    let (cpu, resident) = (Duration::from_secs_f64(seconds), kilobytes.parse::<u64>().ok()? * 1024);
    Some(Sample { cpu, resident, stack: 0, busy: state.starts_with(['R', 'U', 'D']) })
}

#[test]
fn both_samplers_see_the_memory_that_is_held() {
    let held = std::hint::black_box(vec![1u8; 64 << 20]);
    for sample in [sample(std::process::id()), sample_by_ps(std::process::id())] {
        assert!((held.len() as u64..4 * held.len() as u64).contains(&sample.unwrap().resident));
    }
}
