//! The languages that a helper may be written in.

use super::c_family::Compiler;
use super::interpreted::{self, Interpreter};
use super::Source;
use crate::system::files::is_executable;
use std::env;
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub enum Language {
    Rust,
    Compiled(&'static Compiler),
    Interpreted(&'static Interpreter),
}

const PIN: &str = "Its folder pins this file to: ";

pub const CPP: Compiler = Compiler {
    variable: "CXX",
    programs: &["g++", "c++", "clang++"],
    language: "c++",
    standards: "gnu++2c gnu++2b gnu++2a gnu++17 gnu++14 gnu++11",
    static_libraries: &["libc.a", "libstdc++.a"],
};

/// By extension, in order of preference.
pub const LANGUAGES: [(&str, Language); 5] = [
    ("rs", Language::Rust),
    ("cpp", Language::Compiled(&CPP)),
    (
        "c",
        Language::Compiled(&Compiler {
            variable: "CC",
            programs: &["gcc", "cc", "clang"],
            language: "c",
            standards: "gnu2y gnu2x gnu17 gnu11",
            static_libraries: &["libc.a"],
        }),
    ),
    ("py", Language::Interpreted(&interpreted::PYTHON)),
    ("js", Language::Interpreted(&interpreted::NODE)),
];

impl Language {
    pub fn of(path: &str) -> Option<Language> {
        let (_, extension) = path.rsplit_once('.')?;
        LANGUAGES.iter().find(|(listed, _)| *listed == extension).map(|(_, language)| *language)
    }

    pub fn is_installed(self) -> bool {
        match self {
            Language::Rust => true,
            Language::Compiled(compiler) => compiler.find().is_ok(),
            Language::Interpreted(interpreter) => interpreter.find().is_ok(),
        }
    }
}

/// The first line of a source that needs this version of its language, such as `cpp14`.
pub fn pin_line(path: &str, version: &str) -> String {
    let comment = if path.ends_with(".py") { "#" } else { "//" };
    format!("{comment} {PIN}{version}\n")
}

pub(super) fn pinned_version(source: &Source) -> Option<String> {
    Some(source.lossy_text().lines().next()?.split_once(PIN)?.1.trim().into())
}

/// As a shell would find it.
pub(super) fn find_program(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let candidates = if name.contains('/') {
        vec![PathBuf::from(name)]
    } else {
        env::split_paths(&folders).map(|folder| folder.join(name)).collect()
    };
    candidates.into_iter().map(crate::workspace::callers_path).find(|path| is_executable(path))
}
