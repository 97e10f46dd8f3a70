//! The system calls that std does not offer, for Linux and macOS.

use std::ffi::{c_int, c_long, c_short, c_ulong, c_void};
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

#[cfg(any(
    target_arch = "mips",
    target_arch = "mips64",
    target_arch = "sparc",
    target_arch = "sparc64"
))]
compile_error!(
    "the judge does not know the signal numbers of MIPS and SPARC; use check.sh --plain"
);

pub const MACOS: bool = cfg!(target_os = "macos");

pub const TERMINAL_LINE_BYTES: usize = if MACOS { 1023 } else { 4095 };

pub const SIGHUP: c_int = 1;
pub const SIGINT: c_int = 2;
pub const SIGQUIT: c_int = 3;
pub const SIGKILL: c_int = 9;
pub const SIGPIPE: c_int = 13;
pub const SIGTERM: c_int = 15;
pub const SIGCHLD: c_int = if MACOS { 20 } else { 17 };
pub const SIGXCPU: c_int = 24;
pub const SIGXFSZ: c_int = 25;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

pub const RLIMIT_CPU: c_int = 0;
pub const RLIMIT_FSIZE: c_int = 1;
pub const RLIMIT_STACK: c_int = 3;
pub const RLIMIT_CORE: c_int = 4;
pub const RLIMIT_AS: c_int = if MACOS { 5 } else { 9 };

pub const READABLE: c_short = 1;
pub const WRITABLE: c_short = 4;

#[cfg(target_env = "musl")]
type Rlim = u64;
#[cfg(not(target_env = "musl"))]
type Rlim = c_ulong;
#[cfg(target_os = "macos")]
type PollCount = std::ffi::c_uint;
#[cfg(not(target_os = "macos"))]
type PollCount = c_ulong;

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    micros: c_int,
    #[cfg(not(target_os = "macos"))]
    micros: c_long,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user_and_system: [Timeval; 2],
    max_rss: c_long,
    /// 13 counters, and the 16 words that musl reserves after them.
    rest: [c_long; 29],
}

#[cfg(target_os = "macos")]
type BlockCount = u32;
#[cfg(not(target_os = "macos"))]
type BlockCount = Rlim;

#[repr(C)]
#[derive(Default)]
struct Statvfs {
    preferred_block_bytes: c_ulong,
    block_bytes: c_ulong,
    total_free_and_available: [BlockCount; 3],
    rest: [u64; 32],
}

#[repr(C)]
struct PollFd(RawFd, c_short, c_short);

extern "C" {
    fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn write(descriptor: RawFd, bytes: *const c_void, count: usize) -> isize;
    fn poll(descriptors: *mut PollFd, count: PollCount, timeout_ms: c_int) -> c_int;
    fn fcntl(descriptor: RawFd, command: c_int, ...) -> c_int;
    fn flock(descriptor: RawFd, operation: c_int) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: &mut [Rlim; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: &[Rlim; 2]) -> c_int;
    fn getpgrp() -> c_int;
    fn statvfs(path: *const u8, info: &mut Statvfs) -> c_int;
    #[cfg(target_os = "linux")]
    fn inotify_init1(flags: c_int) -> c_int;
    #[cfg(target_os = "linux")]
    fn inotify_add_watch(watches: RawFd, path: *const u8, events: u32) -> c_int;
    fn sysconf(name: c_int) -> c_long;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "macos")]
    fn proc_pid_rusage(pid: c_int, flavor: c_int, info: &mut [u64; 12]) -> c_int;
}

pub fn signal_name(number: i32) -> String {
    let names = if MACOS {
        "HUP INT QUIT ILL TRAP ABRT EMT FPE KILL BUS SEGV SYS PIPE ALRM TERM"
    } else {
        "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM"
    };
    let mut known = (1..).zip(names.split(' ')).chain([(SIGXCPU, "XCPU"), (SIGXFSZ, "XFSZ")]);
    let found = known.find(|&(known, _)| known == number);
    found.map_or(format!("signal {number}"), |(_, name)| format!("SIG{name}"))
}

static SIGNAL_SOCKET: AtomicI32 = AtomicI32::new(-1);

/// Adds a byte to the stream that `catch_signals` returned.
pub extern "C" fn post_signal(number: c_int) {
    let (socket, byte) = (SIGNAL_SOCKET.load(Ordering::Relaxed), [number as u8]);
    // SAFETY: `write` may be called in a handler, and `byte` is one byte long.
    unsafe { write(socket, byte.as_ptr().cast(), 1) };
}

/// Each of these signals then arrives as a byte. One that was ignored, as under nohup, stays so.
pub fn catch_signals(numbers: &[c_int]) -> io::Result<UnixStream> {
    let (reader, writer) = UnixStream::pair()?;
    writer.set_nonblocking(true)?;
    SIGNAL_SOCKET.store(writer.into_raw_fd(), Ordering::Relaxed);
    let handler: extern "C" fn(c_int) = post_signal;
    for &number in numbers {
        // SAFETY: the handler only calls `write`.
        unsafe {
            if signal(number, handler as usize) == SIG_IGN && number != SIGCHLD {
                signal(number, SIG_IGN);
            }
        }
    }
    Ok(reader)
}

pub fn die_of(number: c_int) -> ! {
    // SAFETY: this call takes only numbers.
    unsafe { signal(number, SIG_DFL) };
    send(std::process::id() as i32, number);
    // Another thread may be the one to receive it.
    std::thread::sleep(Duration::from_secs(1));
    std::process::exit(128 + number)
}

/// A negative `pid` is a process group.
pub fn send(pid: i32, signal: c_int) {
    // SAFETY: this call takes only numbers.
    unsafe { kill(pid, signal) };
}

pub fn is_running(pid: i32) -> bool {
    const ESRCH: i32 = 3;
    // SAFETY: this call takes only numbers, and signal 0 is never delivered.
    unsafe { kill(pid, 0) == 0 || io::Error::last_os_error().raw_os_error() != Some(ESRCH) }
}

/// Makes this process the parent of its descendants' orphans, on Linux.
pub fn adopt_orphans() {
    // SAFETY: this call takes only numbers.
    #[cfg(target_os = "linux")]
    unsafe {
        prctl(36 /* PR_SET_CHILD_SUBREAPER */, 1 as c_ulong);
    }
}

/// Lets the program keep this descriptor, to pick it up with `inherited`.
pub fn keep_open_in_child(command: &mut Command, descriptor: RawFd) {
    const F_SETFD: c_int = 2;
    // SAFETY: `fcntl` may be called between fork and exec.
    unsafe {
        command.pre_exec(move || {
            fcntl(descriptor, F_SETFD, 0);
            Ok(())
        })
    };
}

pub fn set_nonblocking(file: &File) {
    const F_SETFL: c_int = 4;
    const O_NONBLOCK: c_int = if MACOS { 4 } else { 0o4000 };
    // SAFETY: this call takes only numbers.
    unsafe { fcntl(file.as_raw_fd(), F_SETFL, O_NONBLOCK) };
}

/// Unlike the original, the copy is closed in children.
pub fn inherited(descriptor: RawFd) -> io::Result<UnixStream> {
    // SAFETY: `keep_open_in_child` left it open, and nothing else here owns it.
    unsafe { UnixStream::from_raw_fd(descriptor) }.try_clone()
}

/// Which of these are ready, once one is or the time is up. A negative one never is.
pub fn wait_for(wanted: &[(RawFd, c_short)], timeout: Duration) -> Vec<bool> {
    let mut list: Vec<PollFd> = wanted.iter().map(|w| PollFd(w.0, w.1, 0)).collect();
    let timeout_ms = ((timeout.as_micros() + 999) / 1000).min(c_int::MAX as u128);
    // SAFETY: `list` is an array of that many `struct pollfd`.
    unsafe { poll(list.as_mut_ptr(), list.len() as PollCount, timeout_ms as c_int) };
    list.iter().map(|entry| entry.2 != 0).collect()
}

pub enum Lock {
    Shared = 1,
    Exclusive = 2,
}

/// Fails with `WouldBlock` if it is taken. It lasts until the file is closed, or the process dies.
pub fn try_lock(file: &File, kind: Lock) -> io::Result<()> {
    const LOCK_NB: c_int = 4;
    // SAFETY: this call takes only numbers.
    match unsafe { flock(file.as_raw_fd(), kind as c_int | LOCK_NB) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// On the file system that holds this path; 0 if that cannot be told.
pub fn free_disk_bytes(path: &Path) -> u128 {
    let mut info = Statvfs::default();
    // SAFETY: the path ends in NUL, and `info` starts as `struct statvfs` does and is longer.
    unsafe { statvfs(c_string(path).as_ptr(), &mut info) };
    u128::from(info.block_bytes) * u128::from(info.total_free_and_available[2])
}

fn c_string(path: &Path) -> Vec<u8> {
    [path.as_os_str().as_bytes(), b"\0"].concat()
}

fn limits_of(resource: c_int) -> [Rlim; 2] {
    let mut limits = [Rlim::MAX; 2];
    // SAFETY: `limits` has the layout of `struct rlimit`.
    unsafe { getrlimit(resource, &mut limits) };
    limits
}

/// The soft and the hard limit, where there is one.
pub fn get_limits(resource: c_int) -> [Option<u64>; 2] {
    limits_of(resource).map(|limit| (limit < Rlim::MAX / 2).then_some(limit as _))
}

/// Sets the soft limit, as far as the hard limit allows.
pub fn set_limit(resource: c_int, wanted: u64) {
    let [_, hard] = limits_of(resource);
    let soft = hard.min(wanted.min(Rlim::MAX as _) as _);
    // SAFETY: the array has the layout of `struct rlimit`.
    unsafe { setrlimit(resource, &[soft, hard]) };
}

/// How a child ended, and what it used.
pub struct Reaped {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak_kb: u64,
}

/// `reap` then also tells of a child that has stopped or continued.
pub const PAUSES_TOO: c_int = 2 | if MACOS { 0x10 } else { 8 };

/// Collects an ended child; -1 means any. `None` if it still runs, and an error if there is none.
pub fn reap(pid: i32, options: c_int) -> io::Result<Option<Reaped>> {
    const WNOHANG: c_int = 1;
    let mut status = 0;
    let mut used = Rusage::default();
    // SAFETY: `used` has the layout of `struct rusage`.
    match unsafe { wait4(pid, &mut status, WNOHANG | options, &mut used) } {
        -1 => return Err(io::Error::last_os_error()),
        0 => return Ok(None),
        _ => {}
    }
    let duration = |time: &Timeval| Duration::new(time.seconds as u64, time.micros as u32 * 1000);
    Ok(Some(Reaped {
        status: ExitStatus::from_raw(status),
        cpu: used.user_and_system.iter().map(duration).sum(),
        peak_kb: used.max_rss as u64 / if MACOS { 1024 } else { 1 },
    }))
}

pub fn page_kb() -> u64 {
    // SAFETY: this call takes only a number, `_SC_PAGESIZE`.
    unsafe { sysconf(if MACOS { 29 } else { 30 }) as u64 / 1024 }
}

pub fn physical_kb() -> u64 {
    // SAFETY: this call takes only a number, `_SC_PHYS_PAGES`.
    unsafe { sysconf(if MACOS { 200 } else { 85 }).max(0) as u64 * page_kb() }
}

/// Where there is no /proc to tell it.
#[cfg(target_os = "macos")]
pub fn resident_kb(pid: i32) -> u64 {
    let mut info = [0; 12];
    // SAFETY: `info` is as large as `rusage_info_v0`; word 8 is `ri_resident_size`.
    unsafe { proc_pid_rusage(pid, 0, &mut info) };
    info[8] / 1024
}

pub fn process_group() -> u64 {
    // SAFETY: this call takes nothing.
    unsafe { getpgrp() as u64 }
}

/// It becomes readable when a watched folder changes.
pub fn open_watches() -> Option<File> {
    // SAFETY: this call takes only a number, and nothing else owns what it returns.
    #[cfg(target_os = "linux")]
    if let descriptor @ 0.. = unsafe {
        inotify_init1(0o2000000 /* IN_CLOEXEC */)
    } {
        return Some(unsafe { File::from_raw_fd(descriptor) });
    }
    None
}

#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn add_watch(watches: &File, folder: &Path) {
    let path = c_string(folder);
    // SAFETY: `path` ends in NUL.
    #[cfg(target_os = "linux")]
    unsafe {
        // IN_ATTRIB, IN_CLOSE_WRITE, IN_MOVE, IN_CREATE and IN_DELETE.
        inotify_add_watch(watches.as_raw_fd(), path.as_ptr(), 0x3cc);
    }
}
