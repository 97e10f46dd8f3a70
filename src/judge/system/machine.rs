//! What this machine has to give, and what its processes are doing.

use crate::system::{self, RLIMIT_STACK};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// What is free now, within the limit of any container that we run in.
pub fn available_kb() -> u64 {
    let read = |path: &Path| fs::read_to_string(path).unwrap_or_default();
    let after = |path: &str, label: &str| {
        let text = read(Path::new(path));
        let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
        Some(rest.trim_end_matches("kB").trim().to_string())
    };
    let free = after("/proc/meminfo", "MemAvailable:").and_then(|kb| kb.parse().ok());
    let group = PathBuf::from(after("/proc/self/cgroup", "0::/").unwrap_or_default());
    let files = group.ancestors().map(|folder| folder.join("memory.max"));
    let caps = files.chain(["memory/memory.limit_in_bytes".into()]);
    caps.flat_map(|file| read(&Path::new("/sys/fs/cgroup").join(file)).trim().parse())
        .map(|bytes: u64| bytes >> 10)
        .fold(free.unwrap_or(system::physical_kb() / 2), u64::min)
}

pub fn stack_cap_kb() -> Option<u64> {
    system::get_limits(RLIMIT_STACK)[1].map(|bytes| bytes >> 10)
}

/// Empty where there is no /proc, as on macOS.
fn threads(pid: i32) -> Vec<PathBuf> {
    let entries = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path()).collect()
}

pub fn descendants(pid: i32) -> Vec<i32> {
    let mut found = Vec::new();
    for thread in threads(pid) {
        let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
        for child in children.split_whitespace().flat_map(str::parse) {
            found.push(child);
            found.extend(descendants(child));
        }
    }
    found
}

/// Whether it sleeps for a time that it chose, and does not wait for input.
pub fn is_in_timed_sleep(pid: i32) -> bool {
    fs::read_to_string(format!("/proc/{pid}/wchan")).is_ok_and(|call| call.contains("nanosleep"))
}

/// Some running processes, at one moment.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub cpu: Duration,
    pub peak_kb: u64,
    /// Whether a thread has a processor, or waits for one or for the disk.
    pub is_busy: bool,
}

#[cfg(not(target_os = "macos"))]
pub fn activity(pids: &[i32]) -> Activity {
    // Fields 3 and on of proc(5). The second, a name, may hold anything.
    let fields = |folder: PathBuf| -> Vec<String> {
        let stat = fs::read(folder.join("stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        let from_third = stat.rsplit(") ").next().unwrap_or_default();
        from_third.split(' ').map(String::from).collect()
    };
    let mut seen = Activity::default();
    for &pid in pids {
        let stat = fields(format!("/proc/{pid}").into());
        let field = |number: usize| stat.get(number - 3).and_then(|f| f.parse().ok());
        let ticks_of_10_ms: u64 = (14..=17).filter_map(field).sum();
        seen.cpu += Duration::from_millis(10 * ticks_of_10_ms);
        seen.peak_kb = seen.peak_kb.max(field(24).unwrap_or(0) * system::page_kb());
        let is_busy = |thread: PathBuf| matches!(&*fields(thread)[0], "R" | "D");
        seen.is_busy = seen.is_busy || threads(pid).into_iter().any(is_busy);
    }
    seen
}

/// Memory only, so all the time on the clock counts.
#[cfg(target_os = "macos")]
pub fn activity(pids: &[i32]) -> Activity {
    let sizes = pids.iter().map(|&pid| system::resident_kb(pid));
    Activity { peak_kb: sizes.max().unwrap_or(0), ..Activity::default() }
}
