//! Compiles C and C++ as judges do.

use super::cache::Record;
use super::languages::{find_program, pinned_version};
use super::{BuildError, Builder, Built, Source};
use crate::run::{CommandLine, Ending};
use crate::system::files;
use crate::workspace::absolute;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const JUDGE_FLAGS: &str = "-DONLINE_JUDGE -DBOJ -w -fdiagnostics-color=never -lm";
/// testlib adds partial points to this exit code. Its own default is 0, which means AC.
pub const NO_POINTS_EXIT_CODE: i32 = 50;
/// Headers for all problems, such as testlib.h.
const SHARED_FOLDER: &str = "testcases";
/// Our own, for where the compiler lacks them.
const OWN_HEADERS: &str = "scripts/lib/include";
/// What to get when a header is missing.
const ADVICE: [(&str, &str); 2] = [
    ("testlib.h", "get it from github.com/MikeMirzayanov/testlib and put it in testcases/"),
    ("boost/", "install Boost"),
];

pub struct Compiler {
    /// It may name another compiler, with flags.
    pub variable: &'static str,
    pub programs: &'static [&'static str],
    /// For `-x`.
    pub language: &'static str,
    /// Newest first. Compilers keep the names of drafts, so those suit old and new ones.
    pub standards: &'static str,
    pub static_libraries: &'static [&'static str],
}

impl Compiler {
    /// The error says what to get.
    pub(super) fn find(&self) -> Result<CommandLine, String> {
        let Compiler { variable, programs, .. } = self;
        let chosen = env::var(variable).unwrap_or_default();
        if let Some(program) = find_program(&chosen) {
            return Ok(CommandLine::of(program));
        }
        let mut words = chosen.split_whitespace();
        let program = match words.next() {
            Some(name) => find_program(name)
                .ok_or(format!("{variable} names {name}, which is not there; install it"))?,
            None => programs
                .iter()
                .find_map(|name| find_program(name))
                .ok_or(format!("install {}, or name a compiler in {variable}", programs[0]))?,
        };
        Ok(CommandLine { program, arguments: words.map(OsString::from).collect() })
    }

    /// The source, and then the headers that it reaches.
    pub fn sources(&self, main: Source) -> Result<Vec<Source>, BuildError> {
        let beside = Path::new(&main.path).with_file_name("");
        with_headers(main, &[&beside, Path::new(SHARED_FOLDER)])
    }

    pub fn build(
        &self,
        builder: &Builder,
        target: &str,
        main: Source,
    ) -> Result<Built, BuildError> {
        let sources = self.sources(main)?;
        let path = &sources[0].path;
        // testlib takes twice as long to compile at -O2, and its programs need little speed.
        let uses_testlib = sources.iter().any(|source| source.path.ends_with("/testlib.h"));
        self.compile(builder, target, &sources, if uses_testlib { "-Og" } else { "-O2" }, path)
    }

    /// The first source is compiled, and the others are its headers. The user is told of `title`.
    pub fn compile(
        &self,
        builder: &Builder,
        target: &str,
        sources: &[Source],
        flags: &str,
        title: &str,
    ) -> Result<Built, BuildError> {
        let path = sources[0].path.as_str();
        let unusable = |advice| BuildError::Unusable(format!("cannot compile {path}: {advice}"));
        let mut command = self.find().map_err(unusable)?;
        let installed = command.program.metadata().ok().map(|file| files::version(&file));
        let compiler = format!("{:?} {:?} {installed:?}", command.program, command.arguments);
        let flags = format!("{flags} {JUDGE_FLAGS} -DPC_BASE_EXIT_CODE={NO_POINTS_EXIT_CODE}");
        builder.cached(target, &[&compiler, &flags], sources, |folder| {
            (builder.announce)(&format!("building {title}"));
            let features = self.features(&command, pinned_version(&sources[0]));
            command.arguments.extend([path, "-o", "program"].map(OsString::from));
            command.arguments.extend(flags.split(' ').map(OsString::from).chain(features));
            let beside = Path::new(path).parent().unwrap_or(Path::new(""));
            // For the headers among the sources.
            command.arguments.extend(["-I".into(), beside.into()]);
            for (flag, folder) in [
                ("-I", beside),
                ("-I", Path::new(SHARED_FOLDER)),
                ("-idirafter", Path::new(OWN_HEADERS)),
            ] {
                command.arguments.extend([flag.into(), absolute(folder)?.into()]);
            }
            let run = builder.run_compiler(&command, sources, folder)?;
            match run.ending {
                Ending::Exit(0) => Ok(Record::default()),
                _ => Err(why_not_built(path, &String::from_utf8_lossy(&run.stderr))),
            }
        })
    }

    /// The pinned standard or else the newest, and static linking, which halves a start's time.
    fn features(&self, compiler: &CommandLine, pinned: Option<String>) -> Vec<OsString> {
        let ask = |flag: &str| {
            let mut command = Command::new(&compiler.program);
            command.args(&compiler.arguments).args([flag, "-E", "-x", self.language, "-"]);
            let said = command.stdin(Stdio::null()).output().ok()?;
            said.status.success().then_some(said.stdout)
        };
        let is_found = |library: &&str| {
            ask(&format!("-print-file-name={library}")).is_some_and(|path| path.starts_with(b"/"))
        };
        let pinned = pinned.map(|version| version.replace("cpp", "c++").replacen('c', "gnu", 1));
        let standards = pinned.as_deref().into_iter().chain(self.standards.split(' '));
        let mut standards = standards.map(|name| format!("-std={name}"));
        let mut flags = Vec::new();
        flags.extend(standards.find(|flag| ask(flag).is_some()).map(OsString::from));
        if self.static_libraries.iter().all(is_found) && ask("-static").is_some() {
            flags.push("-static".into());
        }
        flags
    }
}

/// The source, and then each header that it reaches beside itself or in these folders.
fn with_headers(main: Source, folders: &[&Path]) -> Result<Vec<Source>, BuildError> {
    let mut sources = vec![main];
    let mut seen = Vec::new();
    let mut next = 0;
    while let Some(source) = sources.get(next).cloned() {
        for name in source.lossy_text().lines().filter_map(included_name) {
            let beside = Path::new(&source.path).with_file_name(name);
            let elsewhere = folders.iter().map(|folder| folder.join(name));
            let found = [beside].into_iter().chain(elsewhere).filter(|path| path.is_file());
            for path in found.collect::<Vec<PathBuf>>() {
                if !seen.contains(&files::identity(&path)) {
                    seen.push(files::identity(&path));
                    sources.push(Source::read(&path.to_string_lossy())?);
                }
            }
        }
        next += 1;
    }
    Ok(sources)
}

fn included_name(line: &str) -> Option<&str> {
    let (_, directive) = line.split_once('#')?;
    directive.trim_start().strip_prefix("include")?.split(['"', '<', '>']).nth(1)
}

fn why_not_built(path: &str, log: &str) -> BuildError {
    // Not the lines that quote the source, which may be a spoiler.
    let is_message = |line: &&str| line.contains("error") || line.contains("undefined reference");
    let errors: Vec<&str> =
        log.lines().filter(|line| !line.starts_with(' ')).filter(is_message).collect();
    let is_missing = |header: &str| {
        errors.iter().any(|line| line.contains("fatal error") && line.contains(header))
    };
    match ADVICE.iter().find(|(header, _)| is_missing(header)) {
        Some((header, advice)) => {
            BuildError::Unusable(format!("{path} needs {}: {advice}", header.trim_end_matches('/')))
        }
        None => BuildError::DoesNotCompile { path: path.into(), log: errors.join("\n") },
    }
}
