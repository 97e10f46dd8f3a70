//! The judge's own executable, from which workers start. It may be deleted while the judge runs.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

static FILE: OnceLock<File> = OnceLock::new();
static PATH: Mutex<Option<PathBuf>> = Mutex::new(None);

pub fn open() -> io::Result<()> {
    let path = std::env::current_exe()?;
    let _ = FILE.set(File::open(&path)?);
    *PATH.lock().unwrap() = Some(path);
    Ok(())
}

/// Calls `start` with a path to it, after copying it to `spare` if it is gone. Only one thread
/// does so at a time: a file that a forked child holds open for writing cannot be started.
pub(super) fn with_path(
    spare: &Path,
    start: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let mut path = PATH.lock().unwrap();
    if !path.as_deref().is_some_and(Path::exists) {
        let mut file = FILE.get().ok_or(io::ErrorKind::NotFound)?;
        file.rewind()?;
        io::copy(&mut file, &mut File::create(spare)?)?;
        fs::set_permissions(spare, file.metadata()?.permissions())?;
        *path = Some(spare.into());
    }
    start(path.as_deref().unwrap_or(spare))
}
