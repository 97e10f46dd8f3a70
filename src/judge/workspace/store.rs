//! Writes files: whole or not at all, and never over text that the caller has not seen.

use super::{exists, list};
use crate::run::shutdown;
use crate::system::is_running;
use crate::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// All of these files, or none.
pub fn create(files: &[(&str, &[u8])]) -> Result<()> {
    let _hold = shutdown::hold();
    static CLEANED: Mutex<Vec<String>> = Mutex::new(Vec::new());
    for (folder, _) in files.iter().filter_map(|(path, _)| path.rsplit_once('/')) {
        let mut cleaned = CLEANED.lock().unwrap();
        if !cleaned.iter().any(|it| it == folder) {
            cleaned.push(folder.into());
            remove_abandoned_drafts(folder);
        }
    }
    let created = write_and_place(files);
    for (path, _) in files {
        let _ = fs::remove_file(draft_of(path));
    }
    created
}

/// Only if the file still holds `old`. A link to it stays a link, and it keeps its permissions.
pub fn replace(path: &str, old: &[u8], new: &[u8]) -> Result<()> {
    let _hold = shutdown::hold();
    let cannot = format!("cannot write {path}");
    let real = fs::canonicalize(path).context(&cannot)?;
    remove_abandoned_drafts(&real.with_file_name("").to_string_lossy());
    let real = real.to_string_lossy();
    let write = || {
        let permissions = fs::metadata(&*real)?.permissions();
        if permissions.readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        write_draft(&real, new)?;
        fs::set_permissions(draft_of(&real), permissions)?;
        if fs::read(&*real)? == old {
            fs::rename(draft_of(&real), &*real)
        } else {
            Err(io::Error::new(io::ErrorKind::Other, "it was saved meanwhile"))
        }
    };
    let written = write();
    let _ = fs::remove_file(draft_of(&real));
    written.context(cannot)
}

fn write_and_place(files: &[(&str, &[u8])]) -> Result<()> {
    for (path, bytes) in files {
        write_draft(path, bytes).context(format!("cannot create {path}"))?;
    }
    for (placed, (path, _)) in files.iter().enumerate() {
        if let Err(error) = place(path) {
            files[..placed].iter().for_each(|(path, _)| drop(fs::remove_file(path)));
            return Err(error).context(format!("cannot create {path}"));
        }
    }
    Ok(())
}

/// Beside the file, under a name that neither cargo nor the judge looks at.
fn draft_of(path: &str) -> PathBuf {
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    Path::new(path).with_file_name(format!("._{name}.draft-{}", std::process::id()))
}

/// Removes those in this folder whose writer was killed.
pub fn remove_abandoned_drafts(folder: &str) {
    for file in list(folder).iter().filter(|file| file.starts_with("._")) {
        let writer = file.rsplit_once(".draft-").and_then(|(_, pid)| pid.parse().ok());
        if writer.is_some_and(|pid| !is_running(pid)) {
            let _ = fs::remove_file(format!("{folder}/{file}"));
        }
    }
}

fn write_draft(path: &str, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(Path::new(path).parent().unwrap_or(Path::new(".")))?;
    let mut draft = File::create(draft_of(path))?;
    draft.write_all(bytes)?;
    // Some file systems tell of a full disk only now.
    draft.sync_all()
}

/// A link, unlike a rename, fails if the name is taken. Not every file system has links.
fn place(path: &str) -> io::Result<()> {
    match fs::hard_link(draft_of(path), path) {
        Err(_) if !exists(path) => fs::rename(draft_of(path), path),
        linked => linked,
    }
}

#[test]
fn a_name_that_is_taken_fails_all_the_files_and_keeps_its_text() {
    let folder = format!("{}/ps-store-{}", std::env::temp_dir().display(), std::process::id());
    let [free, taken] = ["free", "taken"].map(|name| format!("{folder}/{name}"));
    create(&[(&taken, b"mine")]).unwrap();
    assert!(create(&[(&free, b"new"), (&taken, b"new")]).is_err());
    assert_eq!(fs::read(&taken).unwrap(), b"mine");
    assert_eq!(list(&folder), ["taken"]);
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_file_that_was_saved_meanwhile_is_not_replaced() {
    let folder = format!("{}/ps-replace-{}", std::env::temp_dir().display(), std::process::id());
    let path = format!("{folder}/a.rs");
    create(&[(&path, b"saved meanwhile")]).unwrap();
    assert!(replace(&path, b"as it was read", b"new").is_err());
    assert_eq!(fs::read(&path).unwrap(), b"saved meanwhile");
    fs::remove_dir_all(folder).unwrap();
}
