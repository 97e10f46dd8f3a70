//! Adds files to the workspace: whole or not at all, and never over another.

use super::exists;
use crate::run::shutdown;
use crate::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// All of these files, or none.
pub fn create(files: &[(&str, &[u8])]) -> Result<()> {
    let _hold = shutdown::hold();
    let created = write_and_place(files);
    for (path, _) in files {
        let _ = fs::remove_file(draft_of(path));
    }
    created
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
    assert_eq!(super::list(&folder), ["taken"]);
    fs::remove_dir_all(folder).unwrap();
}
