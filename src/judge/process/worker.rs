//! The judge, started again as a small process that runs one job at a time.
//!
//! It must stay small: on Linux a program's peak memory starts from that of its
//! parent. It ends with its socket, so nothing outlives a judge that is killed.

use super::machine;
use super::program::Program;
use super::relay::Relay;
use super::system::{self, READABLE, SIGCHLD, SIGTERM};
use super::wire::{Launch, Wire};
use super::{Execution, Usage};
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::process::Stdio;
use std::time::{Duration, Instant};

pub const FLAG: &str = "--worker";
/// How often a running program is looked at. Its end is noticed at once.
const LOOK_EVERY: Duration = Duration::from_millis(10);

struct Worker {
    judge: BufReader<UnixStream>,
    signals: UnixStream,
}

/// Returns once the judge hangs up, or on SIGTERM.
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
        let executions = match &Vec::<Launch>::take(&mut worker.judge)?[..] {
            [solution, interactor] => worker.converse(solution, interactor),
            launches => worker.run(&launches[0]).map(|execution| vec![execution]),
        };
        // An error must not leave a program running.
        let strays = kill_strays();
        let mut executions = executions?;
        let usage = &mut executions[0].usage;
        (usage.cpu, usage.peak_kb) = (usage.cpu + strays.cpu, usage.peak_kb.max(strays.peak_kb));
        executions.send(worker.judge.get_ref())?;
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

    /// Waits for anything to happen, or the next look, and takes in what went to stderr.
    fn tend(
        &mut self,
        programs: &mut [&mut Program],
        others: &[(RawFd, i16)],
        last_look: Instant,
    ) -> io::Result<()> {
        let stderrs = programs.iter().map(|program| (program.stderr(), READABLE));
        let wanted: Vec<(RawFd, i16)> = stderrs.chain(others.iter().copied()).collect();
        let ready = self.wait(&wanted, LOOK_EVERY.saturating_sub(last_look.elapsed()))?;
        // During a job the judge says nothing, so it has hung up.
        if ready[0] {
            return Err(io::ErrorKind::Interrupted.into());
        }
        for (program, _) in programs.iter_mut().zip(&ready[1..]).filter(|(_, &is_ready)| is_ready) {
            program.read_stderr();
        }
        Ok(())
    }

    fn run(&mut self, launch: &Launch) -> io::Result<Execution> {
        let output = launch
            .stdout
            .as_ref()
            .map(|path| File::options().write(true).open(path))
            .transpose()?;
        let input = launch.stdin.as_ref().map(File::open).transpose()?;
        let [stdin, stdout] =
            [input, output].map(|file| file.map_or(Stdio::inherit(), Stdio::from));
        let written =
            || launch.stdout.iter().flat_map(|path| path.metadata()).map(|file| file.len()).sum();
        let mut program = Program::start(launch, stdin, stdout);
        let mut last_look = Instant::now();
        while !program.has_ended()? {
            if last_look.elapsed() >= LOOK_EVERY {
                let seen = machine::glimpse(&family(&program, &[]));
                program.enforce_limits(seen, idle_since(&mut last_look, seen.is_busy), written());
            }
            self.tend(&mut [&mut program], &[], last_look)?;
        }
        Ok(program.finish(written()))
    }

    /// The solution's execution, and the interactor's unless it was left waiting by a solution that failed.
    fn converse(&mut self, solution: &Launch, interactor: &Launch) -> io::Result<Vec<Execution>> {
        let [mut solution, mut interactor] = [solution, interactor]
            .map(|launch| Program::start(launch, Stdio::piped(), Stdio::piped()));
        let mut relay = Relay::between(&mut solution, &mut interactor);
        let (mut last_look, mut quiet_looks) = (Instant::now(), 0);
        // After a failure the interactor gets no end of input, only the time to judge what it has heard.
        while quiet_looks < 2 {
            let ended = [solution.has_ended()?, interactor.has_ended()?];
            if interactor.has_failed() {
                solution.kill();
            }
            for (speaker, may_close) in
                [ended[0] && !solution.has_failed(), ended[1]].into_iter().enumerate()
            {
                match may_close {
                    true => relay.wind_up(speaker),
                    false => drop(relay.carry(speaker)),
                }
            }
            if ended == [true, true] {
                break;
            }
            if last_look.elapsed() >= LOOK_EVERY {
                let helpers = [vec![interactor.pid], machine::descendants(interactor.pid)].concat();
                let seen =
                    [family(&solution, &helpers), helpers].map(|pids| machine::glimpse(&pids));
                // Words on their way are our delay, not the solution's.
                let is_in_transit =
                    system::wait_for(&relay.waits_for(), Duration::ZERO).contains(&true);
                let idle =
                    idle_since(&mut last_look, is_in_transit || seen[0].is_busy || seen[1].is_busy);
                solution.enforce_limits(seen[0], idle, relay.bytes_from(0));
                interactor.enforce_limits(seen[1], idle, relay.bytes_from(1));
                quiet_looks +=
                    usize::from(solution.has_failed() && !is_in_transit && !seen[1].is_busy);
            }
            self.tend(&mut [&mut solution, &mut interactor], &relay.waits_for(), last_look)?;
        }
        let mut executions = vec![solution.finish(relay.bytes_from(0))];
        if interactor.has_ended()? {
            executions.push(interactor.finish(relay.bytes_from(1)));
        }
        executions[0].stdout = relay.into_transcript();
        Ok(executions)
    }
}

/// The time since the last look counts as idle unless something is at work now.
fn idle_since(last_look: &mut Instant, is_busy: bool) -> Duration {
    let passed = std::mem::replace(last_look, Instant::now()).elapsed();
    if is_busy {
        Duration::ZERO
    } else {
        passed
    }
}

/// The program, and all that runs under this worker but for `others`.
fn family(program: &Program, others: &[i32]) -> Vec<i32> {
    let mut pids = machine::descendants(std::process::id() as i32);
    pids.retain(|pid| *pid != program.pid && !others.contains(pid));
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
