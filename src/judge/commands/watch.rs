//! check.sh --watch: checks again after each save.

use super::check::check_all;
use super::targets::Target;
use crate::console::{notice, Stream};
use crate::problem::Options;
use crate::process::{shutdown, Alarm};
use crate::workspace::{cases_folder, problem_names, source_path};
use crate::{Error, Result};
use std::collections::hash_map::{DefaultHasher, HashMap};
use std::hash::{Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// An editor's save is several steps.
const SETTLE: Duration = Duration::from_millis(30);
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
/// Between looks it rests this many times as long as a look takes.
const REST_FACTOR: u32 = 200;
const MOST_LEVELS: usize = 8;

/// A digest of each problem's files.
type Snapshot = HashMap<String, u64>;

pub fn run(targets: &[Target], options: &Options, jobs: usize, is_quiet: bool) -> Result<u8> {
    let watched = || match targets {
        [] => problem_names().into_iter().map(Target::whole).collect(),
        _ => targets.to_vec(),
    };
    let mut alarm = Alarm::new();
    let (mut checked, mut due) = (snapshot(&watched(), &alarm), targets.to_vec());
    loop {
        if !due.is_empty() {
            if let Err(Error(reason)) = check_all(&due, options, jobs, is_quiet) {
                shutdown::give_way();
                notice(&reason);
            }
        }
        notice("waiting for a save; Ctrl-C stops");
        due.clear();
        while due.is_empty() {
            let start = Instant::now();
            let mut now = snapshot(&watched(), &alarm);
            if now == checked {
                alarm.wait(SHORTEST_PAUSE.max(REST_FACTOR * start.elapsed()));
                continue;
            }
            thread::sleep(SETTLE);
            now = snapshot(&watched(), &alarm);
            due = watched();
            due.retain(|target| {
                now.get(&target.name).is_some_and(|new| checked.get(&target.name) != Some(new))
            });
            checked = now;
        }
        Stream::Out.line("");
    }
}

/// Also sets the alarm on each folder that it looks into.
fn snapshot(targets: &[Target], alarm: &Alarm) -> Snapshot {
    let mut folders: Vec<PathBuf> = vec!["src/bin".into(), "testcases".into()];
    let mut digests = Snapshot::new();
    for Target { name, .. } in targets {
        let source = digest(Path::new(&source_path(name)), 0, &mut folders);
        let cases = digest(Path::new(&cases_folder(name)), MOST_LEVELS, &mut folders);
        digests.extend((source != 0).then(|| (name.clone(), source ^ cases)));
    }
    alarm.watch(&folders);
    digests
}

/// 0 if there is no file. Editors' swap and backup files do not count.
fn digest(path: &Path, levels: usize, folders: &mut Vec<PathBuf>) -> u64 {
    let Ok(file) = path.metadata() else { return 0 };
    if !file.is_dir() || levels == 0 {
        let mut hasher = DefaultHasher::new();
        (path, file.ino(), file.len(), file.ctime(), file.ctime_nsec()).hash(&mut hasher);
        return hasher.finish();
    }
    folders.push(path.into());
    let mut all = 0;
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with(['.', '#']) && !name.ends_with('~') {
            all ^= digest(&entry.path(), levels - 1, folders);
        }
    }
    all
}
