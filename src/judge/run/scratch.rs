//! A run's temporary folder. It stays locked while the run lives, so that a
//! later run can tell, and remove, one whose owner was killed.

use super::shutdown;
use crate::system::{try_lock, Lock};
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

const PREFIX: &str = "ps-workspace-run.";

pub struct Scratch {
    pub path: PathBuf,
    _lock: File,
}

impl Scratch {
    pub fn create(parent: &Path) -> io::Result<Scratch> {
        let _hold = shutdown::hold();
        remove_abandoned(parent);
        loop {
            let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
            let path = parent.join(format!("{PREFIX}{}.{now}", std::process::id()));
            DirBuilder::new().mode(0o700).create(&path)?;
            // Until it is locked, another run may take it for abandoned.
            let folder = match File::open(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                folder => folder?,
            };
            let is_taken = try_lock(&folder, Lock::Exclusive)
                .is_err_and(|e| e.kind() == ErrorKind::WouldBlock);
            if !is_taken && path.exists() {
                shutdown::remove_at_the_end(&path);
                return Ok(Scratch { path, _lock: folder });
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        shutdown::remove_now(&self.path);
    }
}

fn remove_abandoned(parent: &Path) {
    let is_numbers = |text: &str| text.split('.').all(|part| part.parse::<u64>().is_ok());
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_ours = name.to_string_lossy().strip_prefix(PREFIX).is_some_and(is_numbers);
        if is_ours && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            if let Ok(folder) = File::open(entry.path()) {
                let _ = try_lock(&folder, Lock::Exclusive)
                    .and_then(|()| fs::remove_dir_all(entry.path()));
            }
        }
    }
}
