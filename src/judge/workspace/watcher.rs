//! Notices which problems have been saved.
//!
//! Some file systems report no changes and are slow to poll, such as a Windows drive in WSL.
//! So each poll covers the problem that was saved last, and only some of the others.

use super::{cases_folder, is_leftover, is_problem, last_saved, problem_names, source_path};
use crate::system::{files, FolderEvents};
use crate::text::digest;
use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// An editor's save is several steps.
const SETTLE: Duration = Duration::from_millis(30);
const PAUSE: Duration = Duration::from_millis(250);
/// What one poll spends on the other problems' solutions, and again on their cases.
const TIME_FOR_OTHERS: Duration = Duration::from_millis(5);
const MOST_LEVELS: usize = 8;

/// Each gives the path of a part of a problem.
const PARTS: [fn(&str) -> String; 2] = [source_path, cases_folder];

pub struct Watcher {
    /// Empty for all problems, new ones too.
    named: Vec<String>,
    current: Option<String>,
    events: FolderEvents,
    /// By path.
    digests: HashMap<String, u64>,
    /// For each part, the problems whose turn is still to come.
    queues: [Vec<String>; 2],
    /// After a reported change there is no pause until every problem has had its turn.
    is_searching: bool,
}

impl Watcher {
    pub fn new(named: Vec<String>) -> Watcher {
        let mut watcher = Watcher {
            named,
            current: None,
            events: FolderEvents::new(),
            digests: HashMap::new(),
            queues: Default::default(),
            is_searching: false,
        };
        watcher.events.watch(Path::new("src/bin"));
        watcher.events.watch(Path::new("testcases"));
        watcher.current = last_saved(watcher.names());
        for name in watcher.names() {
            watcher.poll_whole(&name);
        }
        watcher
    }

    /// Waits for a change, and returns the problems that it touched.
    pub fn next_saved(&mut self) -> Vec<String> {
        let mut saved: Vec<String> = Vec::new();
        while saved.is_empty() {
            if !self.is_searching && self.events.wait(PAUSE) {
                self.queues = [self.names(), self.names()];
                self.is_searching = true;
            }
            saved.extend(self.current.clone().filter(|name| self.poll_whole(name)));
            saved.extend(self.poll_others());
        }
        saved.sort();
        saved.dedup();
        thread::sleep(SETTLE);
        for name in &saved {
            self.poll_whole(name);
        }
        saved.retain(|name| is_problem(name));
        self.current = last_saved(saved.clone()).or(self.current.take());
        saved
    }

    fn names(&self) -> Vec<String> {
        if self.named.is_empty() {
            problem_names()
        } else {
            self.named.clone()
        }
    }

    fn poll_others(&mut self) -> Vec<String> {
        let mut changed = Vec::new();
        for (part, path_of) in PARTS.iter().enumerate() {
            if self.queues[part].is_empty() && !self.is_searching {
                self.queues[part] = self.names();
            }
            let start = Instant::now();
            while start.elapsed() < TIME_FOR_OTHERS {
                let Some(name) = self.queues[part].pop() else { break };
                if self.poll(path_of(&name)) {
                    changed.push(name);
                }
            }
        }
        self.is_searching &= self.queues.iter().any(|queue| !queue.is_empty());
        changed
    }

    fn poll_whole(&mut self, name: &str) -> bool {
        PARTS.map(|path_of| self.poll(path_of(name))).contains(&true)
    }

    /// Whether anything at or under this path has changed since it was last polled.
    fn poll(&mut self, path: String) -> bool {
        let now = self.tree_digest(Path::new(&path), MOST_LEVELS);
        self.digests.insert(path, now).unwrap_or(0) != now
    }

    fn tree_digest(&self, path: &Path, levels: usize) -> u64 {
        let Ok(file) = path.metadata() else { return 0 };
        if !file.is_dir() || levels == 0 {
            return digest(&[format!("{path:?} {:?}", files::version(&file)).as_bytes()]);
        }
        self.events.watch(path);
        let entries = fs::read_dir(path).into_iter().flatten().flatten();
        let kept = entries.filter(|entry| !is_leftover(&entry.file_name().to_string_lossy()));
        kept.fold(0, |all, entry| all ^ self.tree_digest(&entry.path(), levels - 1))
    }
}
