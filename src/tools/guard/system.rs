//! The system calls that std does not offer, for Linux and macOS.

use std::ffi::{c_int, c_long, c_ulong};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::{fs, io, thread, time::Duration};

const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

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
    rest: [c_long; 13],
}

extern "C" {
    fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn setpgid(pid: c_int, group: c_int) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: &mut [c_ulong; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: &[c_ulong; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "macos")]
    fn proc_pid_rusage(pid: c_int, flavor: c_int, info: &mut [u64; 12]) -> c_int;
    #[cfg(not(target_os = "macos"))]
    fn getpagesize() -> c_int;
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_us: u64,
    pub peak_kb: u64,
}

impl Usage {
    /// Of two processes, as `wait4` counts: times add up, the larger peak stands.
    pub fn plus(self, other: Usage) -> Usage {
        Usage {
            cpu_us: self.cpu_us + other.cpu_us,
            ..self.max(other)
        }
    }

    /// Of two looks at the same processes.
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            cpu_us: self.cpu_us.max(other.cpu_us),
            peak_kb: self.peak_kb.max(other.peak_kb),
        }
    }
}

/// Leaves the script's process group, so that Ctrl-C and Ctrl-Z cannot stop the
/// guard before the program. On Linux it also adopts the program's orphans.
pub fn become_guard() {
    // SAFETY: these calls take only numbers.
    unsafe {
        setpgid(0, 0);
        #[cfg(target_os = "linux")]
        prctl(36 /* PR_SET_CHILD_SUBREAPER */, 1 as c_ulong);
    }
}

/// The guard takes the limits on for a moment and the program inherits them,
/// which spares a slow fork. Address space is not limited: a program may
/// reserve memory that it never touches.
pub fn spawn_confined(
    command: &mut Command,
    stack_bytes: u64,
    file_bytes: u64,
) -> io::Result<Child> {
    set_limit(RLIMIT_CORE, 0)?;
    set_limit(RLIMIT_STACK, stack_bytes)?;
    set_limit(RLIMIT_FSIZE, file_bytes)?;
    let child = command.spawn();
    set_limit(RLIMIT_FSIZE, u64::MAX)?;
    child
}

/// Sets the soft limit, as far as the hard limit allows.
fn set_limit(resource: c_int, wanted: u64) -> io::Result<()> {
    let mut limits = [0; 2];
    // SAFETY: `limits` has the layout of `struct rlimit`.
    let failed = unsafe {
        getrlimit(resource, &mut limits);
        limits[0] = limits[1].min(wanted as c_ulong);
        setrlimit(resource, &limits) != 0
    };
    if failed {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// Collects an ended child. With `WNOHANG`, nothing means that all still run.
fn reap(pid: i32, options: c_int) -> io::Result<Option<(ExitStatus, Usage)>> {
    let (mut status, mut usage) = (0, Rusage::default());
    // SAFETY: `usage` has the layout of `struct rusage`.
    match unsafe { wait4(pid, &mut status, options, &mut usage) } {
        -1 => return Err(io::Error::last_os_error()),
        0 => return Ok(None),
        _ => {}
    }
    let micros = |time: &Timeval| time.seconds as u64 * 1_000_000 + time.micros as u64;
    let cpu_us = usage.user_and_system.iter().map(micros).sum();
    let units_per_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
    let peak_kb = usage.max_rss as u64 / units_per_kb;
    Ok(Some((
        ExitStatus::from_raw(status),
        Usage { cpu_us, peak_kb },
    )))
}

pub fn wait(pid: i32) -> io::Result<(ExitStatus, Usage)> {
    reap(pid, 0)?.ok_or(io::ErrorKind::NotFound.into())
}

/// Kills a process and the group that it leads, if any.
pub fn kill_with_group(pid: i32) {
    // SAFETY: these calls take only numbers.
    unsafe {
        kill(-pid, SIGKILL);
        kill(pid, SIGKILL);
    }
}

/// Kills what an ended program left running, and returns what that used.
pub fn kill_strays(group: i32) -> Usage {
    // SAFETY: this call takes only numbers.
    unsafe { kill(-group, SIGKILL) };
    let (mut total, mut tries) = (Usage::default(), 0..2000);
    loop {
        match reap(-1, WNOHANG) {
            Ok(Some((_, usage))) => total = total.plus(usage),
            Ok(None) if tries.next().is_some() => {
                descendants(std::process::id() as i32)
                    .into_iter()
                    .for_each(kill_with_group);
                thread::sleep(Duration::from_millis(1));
            }
            _ => return total,
        }
    }
}

/// Empty where there is no /proc, as on macOS.
fn descendants(pid: i32) -> Vec<i32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists: String = threads
        .flat_map(|thread| fs::read_to_string(thread.path().join("children")))
        .collect();
    let children = lists.split_whitespace().flat_map(str::parse);
    children
        .flat_map(|child| [vec![child], descendants(child)].concat())
        .collect()
}

/// What a running program and its descendants use now.
pub fn usage_so_far(pid: i32) -> Usage {
    let mut others = descendants(std::process::id() as i32);
    others.retain(|&other| other != pid);
    let all = others.into_iter().chain([pid]);
    all.filter_map(usage_of).fold(Usage::default(), Usage::plus)
}

#[cfg(not(target_os = "macos"))]
fn usage_of(pid: i32) -> Option<Usage> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    // Fields are numbered as in proc(5). The second, a name, may hold anything.
    let stat = String::from_utf8_lossy(&stat);
    let from_third = stat.rsplit_once(") ")?.1;
    let field = |number: usize| from_third.split(' ').nth(number - 3)?.parse::<u64>().ok();
    // SAFETY: this call takes nothing.
    let page_kb = unsafe { getpagesize() } as u64 / 1024;
    let ticks_of_10_ms = field(14)? + field(15)?;
    Some(Usage {
        cpu_us: ticks_of_10_ms * 10_000,
        peak_kb: field(24)? * page_kb,
    })
}

/// Memory only: the clock stops a program that spins.
#[cfg(target_os = "macos")]
fn usage_of(pid: i32) -> Option<Usage> {
    let mut info = [0; 12];
    // SAFETY: `info` is as large as `rusage_info_v0`; word 8 is `ri_resident_size`.
    let found = unsafe { proc_pid_rusage(pid, 0, &mut info) } == 0;
    found.then_some(Usage {
        cpu_us: 0,
        peak_kb: info[8] / 1024,
    })
}
