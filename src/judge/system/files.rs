//! What std tells about a file only through its Unix extensions.

use std::fs::Metadata;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// The device and the inode.
pub fn identity(path: impl AsRef<Path>) -> Option<(u64, u64)> {
    path.as_ref().metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Differs after any write or replacement, even one that restores the modification time.
pub fn version(file: &Metadata) -> (u64, u64, i64, i64) {
    (file.ino(), file.len(), file.ctime(), file.ctime_nsec())
}

/// An empty file does not count: a shell would run it, and it would pass anything.
pub fn is_executable(path: impl AsRef<Path>) -> bool {
    let file = path.as_ref().metadata();
    file.is_ok_and(|file| file.is_file() && file.len() > 0 && file.mode() & 0o111 != 0)
}

pub fn path_bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_bytes()
}
