//! Wakes up when something changes in some folders, where the system can tell.

use super::system::{self, READABLE};
use std::fs::File;
use std::io::Read;
use std::os::fd::AsRawFd;
use std::path::PathBuf;
use std::time::Duration;

pub struct Alarm(Option<File>);

impl Alarm {
    pub fn new() -> Alarm {
        Alarm(system::open_watches())
    }

    pub fn watch(&self, folders: &[PathBuf]) {
        if let Some(watches) = &self.0 {
            folders.iter().for_each(|folder| system::add_watch(watches, folder));
        }
    }

    /// Some file systems never tell, so the caller must look in any case.
    pub fn wait(&mut self, longest: Duration) {
        let descriptor = self.0.as_ref().map_or(-1, AsRawFd::as_raw_fd);
        if system::wait_for(&[(descriptor, READABLE)], longest)[0] {
            let _ = self.0.as_mut().map(|watches| watches.read(&mut [0; 1 << 16]));
        }
    }
}
