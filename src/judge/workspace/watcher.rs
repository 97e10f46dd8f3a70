//! Notices which problems have been saved.

use super::{cases_folder, problem_names, source_path};
use crate::system::{files, FolderEvents};
use crate::text::digest;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// An editor's save is several steps.
const SETTLE: Duration = Duration::from_millis(30);
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
/// Between polls it pauses this many times as long as a poll takes.
const PAUSE_FACTOR: u32 = 200;
const MOST_LEVELS: usize = 8;

/// A digest of each problem's files.
type Snapshot = BTreeMap<String, u64>;

pub struct Watcher {
    /// Empty for all problems, new ones too.
    names: Vec<String>,
    events: FolderEvents,
    last: Snapshot,
}

impl Watcher {
    pub fn new(names: Vec<String>) -> Watcher {
        let mut watcher = Watcher { names, events: FolderEvents::new(), last: Snapshot::new() };
        watcher.last = watcher.snapshot();
        watcher
    }

    /// Waits for a change, and returns the problems that it touched.
    pub fn next_saved(&mut self) -> Vec<String> {
        loop {
            let start = Instant::now();
            if self.snapshot() != self.last {
                break;
            }
            self.events.wait(SHORTEST_PAUSE.max(PAUSE_FACTOR * start.elapsed()));
        }
        thread::sleep(SETTLE);
        let now = self.snapshot();
        let before = std::mem::replace(&mut self.last, now);
        let is_changed = |name: &&String| before.get(*name) != self.last.get(*name);
        self.last.keys().filter(is_changed).cloned().collect()
    }

    fn snapshot(&self) -> Snapshot {
        let mut folders: Vec<PathBuf> = vec!["src/bin".into(), "testcases".into()];
        let mut digests = Snapshot::new();
        for name in if self.names.is_empty() { problem_names() } else { self.names.clone() } {
            let source = tree_digest(Path::new(&source_path(&name)), 0, &mut folders);
            let cases = tree_digest(Path::new(&cases_folder(&name)), MOST_LEVELS, &mut folders);
            if source != 0 {
                digests.insert(name, source ^ cases);
            }
        }
        self.events.watch(&folders);
        digests
    }
}

/// 0 if there is no file. Editors' swap and backup files do not count.
fn tree_digest(path: &Path, levels: usize, folders: &mut Vec<PathBuf>) -> u64 {
    let Ok(file) = path.metadata() else { return 0 };
    if !file.is_dir() || levels == 0 {
        return digest((path, files::version(&file)));
    }
    folders.push(path.into());
    let mut all = 0;
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with(['.', '#']) && !name.ends_with('~') {
            all ^= tree_digest(&entry.path(), levels - 1, folders);
        }
    }
    all
}
