//! The judge, started again as a small process that runs one job at a time.
//!
//! It must stay small: on Linux a program's peak memory starts from that of its
//! parent. It ends with its socket, so nothing outlives a judge that is killed.

use super::machine;
use super::program::Program;
use super::system::{self, READABLE, SIGCHLD, SIGTERM};
use super::wire::{Launch, Wire};
use super::{Execution, Usage};
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

pub const FLAG: &str = "--worker";
/// How often a running program is looked at. Its end is noticed at once.
const LOOK_EVERY: Duration = Duration::from_millis(10);

struct Worker {
    judge: BufReader<UnixStream>,
    signals: UnixStream,
}

/// Returns once the judge hangs up or sends SIGTERM.
pub fn serve(socket: RawFd) -> io::Result<()> {
    // A backtrace would cost a panic more memory and time than the solution.
    std::env::set_var("RUST_BACKTRACE", "0");
    system::adopt_orphans();
    let mut worker = Worker {
        judge: BufReader::new(system::inherited(socket)?),
        signals: system::catch_signals(&[SIGCHLD, SIGTERM])?,
    };
    loop {
        while !worker.wait(&[], Duration::from_secs(3600))?[0] {}
        let launch = Launch::take(&mut worker.judge)?;
        let execution = worker.run(&launch);
        // An error must not leave the program running.
        let strays = kill_strays();
        let mut execution = execution?;
        execution.usage.cpu += strays.cpu;
        execution.usage.peak_kb = execution.usage.peak_kb.max(strays.peak_kb);
        execution.send(worker.judge.get_ref())?;
    }
}

impl Worker {
    /// Whether the judge's socket, and then each of `others`, is ready.
    fn wait(&mut self, others: &[(RawFd, i16)], timeout: Duration) -> io::Result<Vec<bool>> {
        let own = [self.signals.as_raw_fd(), self.judge.get_ref().as_raw_fd()];
        let all = [&own.map(|socket| (socket, READABLE)), others].concat();
        let mut ready = system::wait_for(&all, timeout);
        let mut signals = [0; 64];
        if ready.remove(0)
            && self.signals.read(&mut signals)? > 0
            && signals.contains(&(SIGTERM as u8))
        {
            return Err(io::ErrorKind::Interrupted.into());
        }
        Ok(ready)
    }

    fn run(&mut self, launch: &Launch) -> io::Result<Execution> {
        let output = File::options().write(true).open(&launch.stdout)?;
        let input = File::open(&launch.stdin)?;
        let mut program = Program::start(launch, input.into(), output.try_clone()?.into());
        let mut last_look = Instant::now();
        while !program.has_ended()? {
            let timeout = LOOK_EVERY.saturating_sub(last_look.elapsed());
            let ready = self.wait(&[(program.stderr(), READABLE)], timeout)?;
            if ready[0] {
                return Err(io::ErrorKind::Interrupted.into());
            } else if ready[1] {
                program.read_stderr();
            }
            if last_look.elapsed() >= LOOK_EVERY {
                let seen = machine::glimpse(&family(&program));
                let idle = if seen.is_busy {
                    Duration::ZERO
                } else {
                    last_look.elapsed()
                };
                last_look = Instant::now();
                program.enforce_limits(seen, idle, output.metadata()?.len());
            }
        }
        Ok(program.finish(output.metadata()?.len()))
    }
}

/// The program, and all that it has started.
fn family(program: &Program) -> Vec<i32> {
    let mut pids = machine::descendants(std::process::id() as i32);
    pids.retain(|&pid| pid != program.pid);
    [vec![program.pid], pids].concat()
}

/// Kills what the programs left running, and returns what that used.
fn kill_strays() -> Usage {
    let (mut total, mut tries) = (Usage::default(), 0..2000);
    loop {
        match system::reap(-1) {
            Ok(Some((_, usage))) => {
                total.cpu += usage.cpu;
                total.peak_kb = total.peak_kb.max(usage.peak_kb);
            }
            Ok(None) if tries.next().is_some() => {
                for pid in machine::descendants(std::process::id() as i32) {
                    system::send(pid, system::SIGKILL);
                }
                std::thread::sleep(Duration::from_millis(1));
            }
            _ => return total,
        }
    }
}
