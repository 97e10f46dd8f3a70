//! Adds files to the workspace: whole or not at all, and never over another.

use crate::pairing::OWN_EXTENSIONS;
use crate::process::shutdown;
use crate::workspace::{cases_folder, exists, list};
use crate::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// All of these files, or none.
pub fn create(files: &[(&str, &[u8])]) -> Result<()> {
    let _hold = shutdown::hold();
    let mut placed = Vec::new();
    let result = (|| {
        let cannot = |path: &str| format!("cannot create {path}");
        for &(path, bytes) in files {
            write_draft(path, bytes).context(cannot(path))?;
        }
        for &(path, _) in files {
            place(path).context(cannot(path))?;
            placed.push(path);
        }
        Ok(())
    })();
    files.iter().for_each(|(path, _)| drop(fs::remove_file(draft_of(path))));
    if result.is_err() {
        placed.iter().for_each(|path| drop(fs::remove_file(path)));
    }
    result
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

/// Any one file counts: half of one case must not be paired with half of another.
pub fn case_exists(stem: &str) -> bool {
    OWN_EXTENSIONS.iter().any(|extension| exists(format!("{stem}.{extension}")))
}

pub fn save_case(stem: &str, input: &[u8], expected: Option<&[u8]>) -> Result<()> {
    let paths = ["out", "in"].map(|extension| format!("{stem}.{extension}"));
    let files = paths
        .iter()
        .zip([expected, Some(input)])
        .filter_map(|(path, bytes)| Some((path.as_str(), bytes?)));
    create(&files.collect::<Vec<(&str, &[u8])>>())
}

/// Saves it as PREFIX and the number after the highest so far, and returns that label.
pub fn save_numbered(
    name: &str,
    prefix: &str,
    input: &[u8],
    expected: Option<&[u8]>,
) -> Result<String> {
    let number_of =
        |file: &String| file.strip_prefix(prefix)?.split('.').next()?.parse::<u32>().ok();
    let mut number =
        u64::from(list(&cases_folder(name)).iter().filter_map(number_of).max().unwrap_or(0));
    loop {
        number += 1;
        let stem = format!("{}/{prefix}{number}", cases_folder(name));
        match save_case(&stem, input, expected) {
            // Another run took the number meanwhile.
            Err(_) if case_exists(&stem) => {}
            saved => return saved.map(|()| format!("{prefix}{number}")),
        }
    }
}
