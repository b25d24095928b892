//! Every `unsafe` block and every call that differs between Linux and macOS.

use std::ffi::{c_int, c_long, c_short, c_ulong};
use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    user_time: TimeValue,
    kernel_time: TimeValue,
    peak: c_long,
    unused: [c_long; 13],
}

#[repr(C)]
#[derive(Default)]
struct TimeValue {
    seconds: c_long,
    microseconds: c_long,
}

#[repr(C)]
#[derive(Clone, Copy)]
struct ExactTime {
    seconds: c_long,
    nanoseconds: c_long,
}

#[repr(C)]
#[derive(Default)]
struct ResourceLimit {
    soft: u64,
    hard: u64,
}

#[repr(C)]
struct PollRequest {
    descriptor: c_int,
    wanted: c_short,
    ready: c_short,
}

extern "C" {
    #[cfg(target_env = "gnu")]
    fn malloc_trim(spare: usize) -> c_int;
    fn signal(number: c_int, handler: usize) -> usize;
    fn raise(number: c_int) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut ResourceUsage) -> c_int;
    fn getrusage(whose: c_int, usage: *mut ResourceUsage) -> c_int;
    fn poll(requests: *mut PollRequest, count: c_ulong, milliseconds: c_int) -> c_int;
    fn flock(descriptor: c_int, operation: c_int) -> c_int;
    fn futimens(descriptor: c_int, times: *const ExactTime) -> c_int;
    fn getrlimit(resource: c_int, limit: *mut ResourceLimit) -> c_int;
    fn setrlimit(resource: c_int, limit: *const ResourceLimit) -> c_int;
    #[cfg(target_os = "linux")]
    fn prlimit(pid: c_int, resource: c_int, new: *const ResourceLimit, old: *mut u8) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

const IS_LINUX: bool = cfg!(target_os = "linux");
const PEAK_UNIT: u64 = if IS_LINUX { 1024 } else { 1 };
const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIGCONT: c_int = if IS_LINUX { 18 } else { 19 };
const SIGSTOP: c_int = if IS_LINUX { 19 } else { 17 };
const SIGTSTP: c_int = if IS_LINUX { 20 } else { 18 };
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
/// A pipe that is ready takes this much without blocking.
pub const PIPE_BUF: usize = if IS_LINUX { 4096 } else { 512 };

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static OUTDATED: AtomicBool = AtomicBool::new(false);
static PAUSE_WANTED: AtomicBool = AtomicBool::new(false);

extern "C" fn note_signal(number: c_int) {
    match number {
        SIGTSTP => PAUSE_WANTED.store(true, Ordering::Relaxed),
        SIGCONT => PAUSE_WANTED.store(false, Ordering::Relaxed),
        _ => INTERRUPTED.store(true, Ordering::Relaxed),
    }
}

/// Gives the handler that the signal had.
fn catch(number: c_int) -> usize {
    let handler: extern "C" fn(c_int) = note_signal;
    // SAFETY: the handler only stores to atomics.
    unsafe { signal(number, handler as usize) }
}

/// From here on, the signals that end a command only set `interrupted`.
pub fn catch_interrupts() {
    for number in [SIGINT, SIGQUIT, SIGTERM] {
        catch(number);
    }
    // Under `nohup`, a command outlives its terminal.
    if catch(SIGHUP) == SIG_IGN {
        // SAFETY: no memory is passed.
        unsafe { signal(SIGHUP, SIG_IGN) };
    }
}

/// Whether the work in hand should stop.
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed) || OUTDATED.load(Ordering::Relaxed)
}

pub fn require_no_interrupt() -> io::Result<()> {
    if interrupted() {
        return Err(io::Error::new(io::ErrorKind::Other, "interrupted"));
    }
    Ok(())
}

pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn forget_interrupt() {
    // One Ctrl-C may come twice: from the terminal, and then from the script.
    if interrupted() {
        std::thread::sleep(Duration::from_millis(50));
    }
    INTERRUPTED.store(false, Ordering::Relaxed);
}

/// Under `make watch`, a save interrupts only the run that it makes outdated.
pub fn set_outdated(is_outdated: bool) {
    OUTDATED.store(is_outdated, Ordering::Relaxed);
}

pub fn is_alive(pid: u32) -> bool {
    const ESRCH: i32 = 3;
    // SAFETY: no memory is passed, and signal 0 is never sent.
    let is_reached = unsafe { kill(pid as c_int, 0) } == 0;
    is_reached || io::Error::last_os_error().raw_os_error() != Some(ESRCH)
}

/// From here on, Ctrl-Z only sets `pause_wanted`.
pub fn catch_pauses() {
    catch(SIGTSTP);
    catch(SIGCONT);
}

pub fn pause_wanted() -> bool {
    PAUSE_WANTED.load(Ordering::Relaxed)
}

/// Stops these process groups and then the referee, and returns once all go on.
pub fn pause(leaders: &[u32]) {
    for &leader in leaders {
        signal_group(leader, SIGSTOP);
    }
    if PAUSE_WANTED.swap(false, Ordering::Relaxed) {
        // SAFETY: no memory is passed.
        unsafe {
            signal(SIGTSTP, SIG_DFL);
            raise(SIGTSTP);
        }
        catch(SIGTSTP);
    }
    for &leader in leaders {
        signal_group(leader, SIGCONT);
    }
}

fn stack_limit() -> ResourceLimit {
    let mut limit = ResourceLimit::default();
    // SAFETY: the pointer is to a live `struct rlimit`.
    unsafe { getrlimit(RLIMIT_STACK, &mut limit) };
    limit
}

/// As much of this stack as the machine allows.
fn limit_for_stack(bytes: u64) -> ResourceLimit {
    let hard = stack_limit().hard;
    ResourceLimit { soft: bytes.min(hard), hard }
}

/// The largest stack that a solution can have. On macOS it is set when the program is linked.
pub fn largest_stack() -> u64 {
    if IS_LINUX {
        stack_limit().hard
    } else {
        512 << 20
    }
}

/// A program starts sooner if this is the stack that it inherits anyway.
pub fn set_stack(command: &mut Command, bytes: u64) {
    let limit = limit_for_stack(bytes);
    if limit.soft == stack_limit().soft {
        return;
    }
    // SAFETY: the closure only makes one system call, on a `struct rlimit` that it owns.
    unsafe {
        command.pre_exec(move || {
            setrlimit(RLIMIT_STACK, &limit);
            Ok(())
        });
    }
}

/// On Linux, the quick way to start a program starts its peak from the referee's highest. A fork
/// starts it from the memory that the referee holds now, and takes longer.
pub fn start_by_fork(command: &mut Command) {
    // glibc holds on to what an earlier run of `make watch` has freed.
    #[cfg(target_env = "gnu")]
    // SAFETY: it takes no pointer.
    unsafe {
        malloc_trim(0);
    }
    // SAFETY: the closure does nothing.
    unsafe { command.pre_exec(|| Ok(())) };
}

/// Sets what children inherit.
pub fn prepare_for_children(stack_bytes: u64) {
    // SAFETY: each pointer is to a live `struct rlimit`.
    unsafe {
        setrlimit(RLIMIT_STACK, &limit_for_stack(stack_bytes));
        setrlimit(RLIMIT_CORE, &ResourceLimit::default());
    }
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: no memory is passed. Orphans now come to us, for `end_orphans`.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_long) };
    }
}

/// Starts a process group. If the referee is killed, Linux ends it after `backstop` of CPU.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn spawn(command: &mut Command, backstop: Duration) -> io::Result<Child> {
    let child = command.process_group(0).spawn()?;
    #[cfg(target_os = "linux")]
    {
        const RLIMIT_CPU: c_int = 0;
        let limit = ResourceLimit { soft: backstop.as_secs(), hard: backstop.as_secs() };
        // SAFETY: the new limit is a live `struct rlimit`, and the old one may be null.
        unsafe { prlimit(child.id() as c_int, RLIMIT_CPU, &limit, std::ptr::null_mut()) };
    }
    Ok(child)
}

pub struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// Resident bytes.
    pub peak: u64,
}

pub fn wait(pid: u32) -> io::Result<Exit> {
    Ok(reap(pid, 0)?.expect("a blocking wait ends with an exit"))
}

/// As `wait`, but gives nothing if the child is still running.
pub fn try_wait(pid: u32) -> io::Result<Option<Exit>> {
    const WNOHANG: c_int = 1;
    reap(pid, WNOHANG)
}

fn reap(pid: u32, options: c_int) -> io::Result<Option<Exit>> {
    let mut status = 0;
    let mut usage = ResourceUsage::default();
    // SAFETY: both pointers are to live values, laid out as `int` and `struct rusage`.
    match unsafe { wait4(pid as c_int, &mut status, options, &mut usage) } {
        -1 => return Err(io::Error::last_os_error()),
        0 => return Ok(None),
        _ => {}
    }
    Ok(Some(Exit {
        status: ExitStatus::from_raw(status),
        cpu: usage.cpu(),
        peak: usage.peak as u64 * PEAK_UNIT,
    }))
}

impl ResourceUsage {
    fn cpu(&self) -> Duration {
        // On macOS the microseconds fill only the low 32 bits.
        let duration =
            |time: &TimeValue| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
        duration(&self.user_time) + duration(&self.kernel_time)
    }
}

/// The referee's own, in bytes. Linux starts each program's peak from it.
pub fn own_peak() -> u64 {
    own_usage().peak as u64 * PEAK_UNIT
}

pub fn own_cpu() -> Duration {
    own_usage().cpu()
}

fn own_usage() -> ResourceUsage {
    const RUSAGE_SELF: c_int = 0;
    let mut usage = ResourceUsage::default();
    // SAFETY: the pointer is to a live value, laid out as `struct rusage`.
    unsafe { getrusage(RUSAGE_SELF, &mut usage) };
    usage
}

/// `poll`'s own numbers. A pipe that has lost its other end is ready for both.
#[derive(Clone, Copy)]
pub enum Readiness {
    ToRead = 1,
    ToWrite = 4,
}

/// Waits until one of the pipes is ready, and says which.
pub fn poll_pipes(pipes: [Option<RawFd>; 2], wanted: Readiness, patience: Duration) -> [bool; 2] {
    let wanted = wanted as c_short;
    let mut requests =
        pipes.map(|pipe| PollRequest { descriptor: pipe.unwrap_or(-1), wanted, ready: 0 });
    loop {
        // SAFETY: the pointer is to two live `struct pollfd`s.
        let count = unsafe { poll(requests.as_mut_ptr(), 2, patience.as_millis() as c_int) };
        if count >= 0 || io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
            return requests.map(|request| request.ready != 0);
        }
    }
}

/// `flock`'s own numbers.
pub enum Lock {
    Wait = 2,
    FailIfHeld = 6,
}

/// Keeps other commands out until the file is closed.
pub fn lock(file: &File, kind: Lock) -> io::Result<()> {
    // SAFETY: no memory is passed.
    if unsafe { flock(file.as_raw_fd(), kind as c_int) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// Sets the file's access time and its modification time, as a time since 1970.
pub fn set_date(path: &Path, date: Duration) -> io::Result<()> {
    let file = File::open(path)?;
    let seconds = date.as_secs() as c_long;
    let times = [ExactTime { seconds, nanoseconds: date.subsec_nanos() as c_long }; 2];
    // SAFETY: it reads two times, and `times` outlives the call.
    if unsafe { futimens(file.as_raw_fd(), times.as_ptr()) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

pub fn kill_group(leader: u32) {
    signal_group(leader, SIGKILL);
}

fn signal_group(leader: u32, number: c_int) {
    // SAFETY: no memory is passed.
    unsafe { kill(-(leader as c_int), number) };
}

pub fn was_killed(status: ExitStatus) -> bool {
    status.signal() == Some(SIGKILL)
}

/// Ends what programs left behind, even outside their group. Call it on the main thread, while
/// that has no program of its own running.
pub fn end_orphans() {
    while let Some(pid) = first_child() {
        // SAFETY: no memory is passed.
        unsafe { kill(pid as c_int, SIGKILL) };
        if wait(pid).is_err() {
            return;
        }
    }
}

fn first_child() -> Option<u32> {
    let list = format!("/proc/self/task/{}/children", std::process::id());
    fs::read_to_string(list).ok()?.split(' ').next()?.parse().ok()
}

/// The name of the signal that ended a program, if one did, such as "signal 11 (SIGSEGV)".
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    status.signal()?;
    Some(status.to_string().replacen(':', "", 1))
}

/// A running program, at one moment.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    pub resident: u64,
    pub stack: u64,
    /// Neither running, nor waiting for a core or a disk.
    pub is_asleep: bool,
}

pub fn sample(pid: u32) -> Option<Usage> {
    if IS_LINUX {
        sample_by_proc(pid)
    } else {
        sample_by_ps(pid)
    }
}

fn sample_by_proc(pid: u32) -> Option<Usage> {
    let read = |path: &str| Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned());
    // The fields that follow the program's name, which may itself hold spaces.
    let fields = |path: &str| Some(read(path)?.rsplit_once(") ")?.1.to_owned());

    let mut ticks = 0;
    // The time in user mode and in the kernel, of the program and of its children.
    for field in fields(&format!("/proc/{pid}/stat"))?.split(' ').skip(11).take(4) {
        ticks += field.parse::<u64>().ok()?;
    }
    let mut is_asleep = true;
    for thread in fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten() {
        let state = fields(&format!("{}/stat", thread.path().display())).unwrap_or_default();
        if state.starts_with(['R', 'D']) {
            is_asleep = false;
        }
    }
    let status = read(&format!("/proc/{pid}/status"))?;
    let bytes = |key| {
        let kilobytes = status.split_once(key)?.1.split_whitespace().next()?;
        Some(kilobytes.parse::<u64>().ok()? * 1024)
    };
    Some(Usage {
        cpu: Duration::from_millis(ticks * 10),
        resident: bytes("VmRSS:").unwrap_or(0),
        stack: bytes("VmStk:").unwrap_or(0),
        is_asleep,
    })
}

pub fn sample_by_ps(pid: u32) -> Option<Usage> {
    let arguments = ["-o", "state=,rss=,time=", "-p", &pid.to_string()];
    let output = Command::new("ps").args(arguments).output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let fields: Vec<&str> = text.split_whitespace().collect();
    let [state, kilobytes, time] = fields[..] else { return None };
    let mut seconds = 0.0;
    for part in time.split(':') {
        seconds = seconds * 60.0 + part.parse::<f64>().ok()?;
    }
    Some(Usage {
        cpu: Duration::from_secs_f64(seconds),
        resident: kilobytes.parse::<u64>().ok()? * 1024,
        stack: 0,
        is_asleep: !state.starts_with(['R', 'U', 'D']),
    })
}
