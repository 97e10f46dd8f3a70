//! Keeps each build as bin/TARGET, with a record of what it was made from.
//!
//! The record's fingerprint covers the program too, so runs need no lock: any
//! mix-up only causes a rebuild. File times play no part.

use crate::text::digest;
use crate::workspace::{is_problem, list};
use std::path::Path;
use std::{env, fs, io};

pub const FOLDER: &str = "bin/.cache";
pub const RECORDS: &str = "bin/.cache/.builds";

/// Besides the program itself, what a compilation leaves.
pub struct Record {
    /// Those that the source reads with `env!` or `option_env!`.
    pub variables: Vec<String>,
    pub warnings: String,
}

fn record_path(target: &str) -> String {
    format!("{RECORDS}/{target}.record")
}

fn fingerprint(recipe: &[&[u8]], variables: &[String], program: &Path) -> io::Result<String> {
    let values: Vec<_> = variables.iter().map(env::var_os).collect();
    Ok(format!("{:x}", digest((recipe, values, fs::read(program)?))))
}

fn link_or_copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))
}

/// If the build is there, `program` becomes a link to it that no other run can replace.
pub fn fetch(target: &str, recipe: &[&[u8]], program: &Path) -> Option<Record> {
    let text = fs::read_to_string(record_path(target)).ok()?;
    let (first_line, warnings) = text.split_once('\n')?;
    let mut words = first_line.split('\t').map(String::from);
    let (recorded, variables): (String, Vec<String>) = (words.next()?, words.collect());
    link_or_copy(&Path::new("bin").join(target), program).ok()?;
    if fingerprint(recipe, &variables, program).ok() != Some(recorded) {
        let _ = fs::remove_file(program);
        return None;
    }
    let warnings = warnings.to_string();
    Some(Record { variables, warnings })
}

pub fn keep(target: &str, recipe: &[&[u8]], program: &Path, record: &Record) -> io::Result<()> {
    let mut words = vec![fingerprint(recipe, &record.variables, program)?];
    words.extend(record.variables.iter().cloned());
    let draft = program.with_extension("draft");
    fs::write(&draft, format!("{}\n{}", words.join("\t"), record.warnings))?;
    fs::rename(&draft, record_path(target))?;
    link_or_copy(program, &draft)?;
    fs::rename(&draft, Path::new("bin").join(target))
}

/// Removes the builds of deleted problems. A file in bin/ that has no record is not ours.
pub fn tidy() -> io::Result<()> {
    fs::create_dir_all(RECORDS)?;
    // Format 1 kept a folder for each build, and for each run.
    for folder in list(FOLDER) {
        match folder.strip_suffix(".builds") {
            Some("") => continue,
            Some(target) => fs::write(record_path(target), "")?,
            None if folder.starts_with("ps-workspace.") => {}
            None => continue,
        }
        let _ = fs::remove_dir_all(format!("{FOLDER}/{folder}"));
    }
    for file in list(RECORDS) {
        let Some(target) = file.strip_suffix(".record") else {
            continue;
        };
        let owner = target.rsplit_once('.').map_or(target, |(owner, _role)| owner);
        if !owner.is_empty() && !is_problem(target) && !is_problem(owner) {
            let _ = fs::remove_file(format!("bin/{target}"));
            let _ = fs::remove_file(record_path(target));
        }
    }
    Ok(())
}
