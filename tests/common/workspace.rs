//! A throwaway copy of the scripts, to plant programs and cases in.

use super::{ignored_signals, library_modules, Run, ROOT};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

pub const PUPPET: &str = include_str!("../planted/puppet.rs");

pub struct Workspace {
    pub root: PathBuf,
}

/// Building the judge and the finder takes seconds, so every copy starts from one bin/.
fn warm_bin() -> &'static Path {
    static BIN: OnceLock<PathBuf> = OnceLock::new();
    BIN.get_or_init(|| {
        let bin = Path::new(env!("CARGO_TARGET_TMPDIR")).join("warm-bin");
        fs::create_dir_all(&bin).unwrap();
        let workspace = Workspace::cold();
        std::os::unix::fs::symlink(&bin, workspace.path("bin")).unwrap();
        workspace.write("src/bin/puppet.rs", PUPPET);
        workspace.case("puppet/1", "say 1\n", "1\n");
        // Such a case needs the build with overflow checks, as every stress test does.
        workspace.write("testcases/puppet/2.no-answer.in", "say 1\n");
        for flags in [&[][..], &["--debug"]] {
            Run::of(&mut workspace.command("check", flags)).exits(0);
        }
        // Any script of the finder builds it.
        Run::of(&mut workspace.command("stress", &["--no-such-option"])).exits(2);
        bin
    })
}

impl Workspace {
    /// No problems yet. Its path has a blank and Hangul in it.
    pub fn new() -> Workspace {
        let workspace = Workspace::cold();
        copy(warm_bin(), &workspace.path("bin"));
        workspace
    }

    pub fn with_puppet() -> Workspace {
        let workspace = Workspace::new();
        workspace.write("src/bin/puppet.rs", PUPPET);
        workspace
    }

    /// Without a bin/, as after cloning.
    pub fn cold() -> Workspace {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        ignored_signals::reset_for_children();
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("작업 공간 {}-{number}", std::process::id());
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&root);
        for folder in ["src/bin", "testcases", "임시 폴더"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        let workspace = Workspace { root };
        workspace.borrow("scripts");
        workspace.borrow("src/tools");
        workspace.borrow("src/judge");
        workspace.borrow("src/finder");
        // Not the user's own modules.
        fs::create_dir(workspace.path("src/library")).unwrap();
        for path in library_modules()
            .iter()
            .map(|module| format!("src/library/{module}.rs"))
        {
            fs::copy(Path::new(ROOT).join(&path), workspace.path(&path)).unwrap();
        }
        workspace
    }

    /// Copies a file or folder of the project to the same place here.
    pub fn borrow(&self, path: &str) {
        copy(&Path::new(ROOT).join(path), &self.path(path));
    }

    pub fn borrow_problem(&self, name: &str) {
        self.borrow(&format!("src/bin/{name}.rs"));
        // Not its other cases, which may be the user's.
        fs::create_dir(self.path(&format!("testcases/{name}"))).unwrap();
        for file in ["1.in", "1.out", "max.in", "max.out", "gen.rs", "brute.rs"] {
            self.borrow(&format!("testcases/{name}/{file}"));
        }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn write_script(&self, path: &str, body: &str) {
        self.write(path, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// As `write_script`, for a helper that counts as imported.
    pub fn write_imported(&self, path: &str, body: &str) {
        self.write_script(path, body);
        let credits = self.path(path).with_file_name("SOURCES.txt");
        let earlier = fs::read_to_string(&credits).unwrap_or_default();
        fs::write(credits, format!("{earlier}{path} is a copy of theirs\n")).unwrap();
    }

    pub fn case(&self, stem: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) {
        self.write(&format!("testcases/{stem}.in"), input);
        self.write(&format!("testcases/{stem}.out"), expected);
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        let mut names: Vec<String> = entries.flatten().map(name).collect();
        names.sort();
        names
    }

    /// `TEST_SHELL` names a shell to use in place of the scripts' own /bin/sh.
    pub fn command(&self, verb: &str, arguments: &[&str]) -> Command {
        let script = self.path(&format!("scripts/{verb}.sh"));
        let mut command = match std::env::var_os("TEST_SHELL") {
            Some(shell) => {
                let mut command = Command::new(shell);
                command.arg(script);
                command
            }
            None => Command::new(script),
        };
        // These two let a slow machine finish the same steps as a fast one.
        command.args((verb == "stress").then_some("--seconds=120"));
        command.env("SHRINK_TIME_FACTOR", "10");
        command.args(arguments).current_dir(&self.root);
        command.env("TMPDIR", self.path("임시 폴더"));
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        command
    }

    /// As `run` of stress.sh, with no time for shrinking.
    pub fn stress_without_shrinking(&self, arguments: &[&str]) -> Run {
        let mut command = self.command("stress", arguments);
        Run::of(command.env("SHRINK_TIME_FACTOR", "0"))
    }

    /// As `command`, with the stand-ins in tools/ first on PATH.
    pub fn command_with_tools(&self, verb: &str, arguments: &[&str]) -> Command {
        let (tools, path) = (self.path("tools"), std::env::var("PATH").unwrap());
        let mut command = self.command(verb, arguments);
        command.env("PATH", format!("{}:{path}", tools.display()));
        command
    }

    /// Runs a line of shell in the root.
    pub fn shell(&self, line: &str) -> Run {
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(&self.root);
        Run::of(command.env("TMPDIR", self.path("임시 폴더")))
    }

    /// Runs a script to its end, and requires that it leaves no litter.
    #[track_caller]
    pub fn run(&self, verb: &str, arguments: &[&str]) -> Run {
        let run = Run::of(&mut self.command(verb, arguments));
        self.assert_tidy();
        run
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        assert_eq!(self.list("임시 폴더"), [""; 0]);
        let mut cache = self.list("bin/.cache");
        cache.retain(|name| !name.ends_with(".builds"));
        assert_eq!(cache, [""; 0]);
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}

fn copy(from: &Path, to: &Path) {
    Run::of(Command::new("cp").arg("-R").arg(from).arg(to)).exits(0);
}

/// Whether the signal reached a process. A negative `pid` is a process group.
pub fn signal(name: &str, pid: i64) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("kill -{name} {pid}")]);
    Run::of(&mut kill).code == Some(0)
}

pub fn finish(child: Child) -> Run {
    child.wait_with_output().unwrap().into()
}

#[track_caller]
pub fn wait_until(what: &str, mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed().as_secs() < 60, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
