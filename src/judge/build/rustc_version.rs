//! Which rustc is on PATH.

use super::cache;
use crate::system::files::identity;
use crate::{Context, Result};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

/// What `rustc -V` prints. Through rustup that takes longer than the rest of a
/// small check, so the answer is kept until something changes rustup's choice.
pub fn version() -> Result<String> {
    let memo = format!("{}/compiler", cache::RECORDS);
    let remembered = fs::read_to_string(&memo).unwrap_or_default();
    match (remembered.split_once('\n'), rustup_state()) {
        (Some((version, then)), Some(now)) if then == now => Ok(version.into()),
        (_, state) => {
            let version = ask()?;
            let _ = state.map(|state| fs::write(memo, format!("{version}\n{state}")));
            Ok(version)
        }
    }
}

fn ask() -> Result<String> {
    let said = match Command::new("rustc").arg("-V").output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Err("rustc is not on PATH; install Rust first".into())
        }
        said => said.context("rustc does not run")?,
    };
    if said.status.success() {
        Ok(String::from_utf8_lossy(&said.stdout).trim().into())
    } else {
        Err(String::from_utf8_lossy(&said.stderr).trim()).context("rustc does not run")
    }
}

/// `None` unless rustc is rustup's, and is chosen in a way that this covers.
fn rustup_state() -> Option<String> {
    let folder =
        env::split_paths(&env::var_os("PATH")?).find(|folder| folder.join("rustc").exists())?;
    let here = env::current_dir().ok()?;
    let chosen = env::var("RUSTUP_TOOLCHAIN").unwrap_or_default();
    let mut overrides = here.ancestors().map(|folder| folder.join("rust-toolchain"));
    if identity(folder.join("rustc")) != identity(folder.join("rustup"))
        || chosen.contains('/')
        || overrides.any(|file| file.exists() || file.with_extension("toml").exists())
    {
        return None;
    }
    let default_home = || Some(PathBuf::from(env::var_os("HOME")?).join(".rustup"));
    let home = env::var_os("RUSTUP_HOME").map(PathBuf::from).or_else(default_home)?;
    let mut state =
        format!("{here:?} {chosen} {}", fs::read_to_string(home.join("settings.toml")).ok()?);
    for toolchain in fs::read_dir(home.join("toolchains")).ok()?.flatten() {
        let rustc = toolchain.path().join("bin/rustc");
        let changed = rustc.metadata().and_then(|file| file.modified()).ok();
        state += &format!("{rustc:?} {:?} {changed:?}\n", identity(&rustc));
    }
    Some(state)
}

/// Edition 2024 is stable from Rust 1.85.
pub fn has_edition(version: &str, edition: u16) -> bool {
    let minor = version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
    edition < 2024 || minor.map_or(true, |minor| minor >= 85)
}
