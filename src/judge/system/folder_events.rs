//! Waits for a change in some folders, where the system reports changes.

use crate::system::{self, READABLE};
use std::fs::File;
use std::io::Read;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::time::Duration;

pub struct FolderEvents(Option<File>);

impl FolderEvents {
    pub fn new() -> FolderEvents {
        FolderEvents(system::open_watches())
    }

    pub fn watch(&self, folder: &Path) {
        if let Some(watches) = &self.0 {
            system::add_watch(watches, folder);
        }
    }

    /// Whether a change was reported. Some file systems report none, so the caller must poll too.
    pub fn wait(&mut self, timeout: Duration) -> bool {
        let descriptor = self.0.as_ref().map_or(-1, AsRawFd::as_raw_fd);
        let is_reported = system::wait_for(&[(descriptor, READABLE)], timeout)[0];
        if let (Some(watches), true) = (&mut self.0, is_reported) {
            let _ = watches.read(&mut [0; 1 << 16]);
        }
        is_reported
    }
}
