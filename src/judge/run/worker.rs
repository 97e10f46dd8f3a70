//! The judge, started again as a small process that runs one job at a time.
//!
//! It must stay small: on Linux a program's peak memory starts from that of its
//! parent. It ends with its socket, so nothing outlives a judge that is killed.

use super::program::Program;
use super::relay::{Relay, Speaker};
use super::wire::{Launch, Wire};
use super::{Execution, Usage};
use crate::system::{self, machine, READABLE, SIGCHLD, SIGTERM};
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::process::Stdio;
use std::time::{Duration, Instant};

pub const FLAG: &str = "--worker";
/// How often a running program's usage is sampled. Its end is noticed at once.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);

struct Worker {
    judge: BufReader<UnixStream>,
    signals: UnixStream,
    last_sample: Instant,
}

/// Returns once the judge hangs up, or on SIGTERM.
pub fn serve(socket: RawFd) -> io::Result<()> {
    // A backtrace would cost a panic more memory and time than the solution.
    std::env::set_var("RUST_BACKTRACE", "0");
    // So a seed gives one input, and a brute force in Python may print any integer.
    std::env::set_var("PYTHONHASHSEED", "0");
    std::env::set_var("PYTHONINTMAXSTRDIGITS", "0");
    system::adopt_orphans();
    let mut worker = Worker {
        judge: BufReader::new(system::inherited(socket)?),
        signals: system::catch_signals(&[SIGCHLD, SIGTERM])?,
        last_sample: Instant::now(),
    };
    loop {
        while !worker.wait(&[], Duration::from_secs(3600))?[0] {}
        let launches: Vec<Launch> = Wire::take(&mut worker.judge)?;
        let executions = match &launches[..] {
            [solution, interactor] => worker.converse(solution, interactor),
            launches => worker.run(&launches[0]).map(|execution| vec![execution]),
        };
        // An error must not leave a program running.
        let leftovers = kill_leftover_processes();
        let mut executions = executions?;
        // In a dialogue what is left may be the interactor's, so it is charged to neither.
        if launches.len() == 1 {
            let usage = &mut executions[0].usage;
            usage.cpu += leftovers.cpu;
            usage.peak_kb = usage.peak_kb.max(leftovers.peak_kb);
        }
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

    /// Waits for an event or the next sample, and reads what went to stderr.
    fn wait_and_read_stderr(
        &mut self,
        programs: &mut [&mut Program],
        others: &[(RawFd, i16)],
    ) -> io::Result<()> {
        let stderrs = programs.iter().map(|program| (program.stderr(), READABLE));
        let wanted: Vec<(RawFd, i16)> = stderrs.chain(others.iter().copied()).collect();
        let ready =
            self.wait(&wanted, SAMPLE_INTERVAL.saturating_sub(self.last_sample.elapsed()))?;
        // During a job the judge says nothing, so it has hung up.
        if ready[0] {
            return Err(io::ErrorKind::Interrupted.into());
        }
        for (program, _) in programs.iter_mut().zip(&ready[1..]).filter(|(_, &is_ready)| is_ready) {
            program.read_stderr();
        }
        Ok(())
    }

    /// The time since the last sample, if the next one is due.
    fn sample_due(&mut self) -> Option<Duration> {
        let elapsed = self.last_sample.elapsed();
        if elapsed < SAMPLE_INTERVAL {
            return None;
        }
        self.last_sample = Instant::now();
        Some(elapsed)
    }

    fn run(&mut self, launch: &Launch) -> io::Result<Execution> {
        let stdin = match &launch.stdin {
            Some(path) => File::open(path)?.into(),
            None => Stdio::inherit(),
        };
        let stdout = match &launch.stdout {
            Some(path) => File::options().write(true).open(path)?.into(),
            None => Stdio::inherit(),
        };
        let written =
            || launch.stdout.iter().flat_map(|path| path.metadata()).map(|file| file.len()).sum();
        let mut program = Program::start(launch, stdin, stdout);
        self.last_sample = Instant::now();
        while !program.has_ended()? {
            if let Some(elapsed) = self.sample_due() {
                // Its orphans are this worker's children.
                let mut pids = machine::descendants(std::process::id() as i32);
                pids.retain(|&pid| pid != program.pid);
                pids.push(program.pid);
                let activity = machine::activity(&pids);
                let is_idle = !activity.is_busy && !program.is_kept_waiting();
                let idle = if is_idle { elapsed } else { Duration::ZERO };
                program.enforce_limits(activity, idle, written());
            }
            self.wait_and_read_stderr(&mut [&mut program], &[])?;
        }
        Ok(program.finish(written()))
    }

    /// The solution's execution, and the interactor's unless a failed solution left it waiting.
    fn converse(&mut self, solution: &Launch, interactor: &Launch) -> io::Result<Vec<Execution>> {
        let mut solution = Program::start(solution, Stdio::piped(), Stdio::piped());
        let mut interactor = Program::start(interactor, Stdio::piped(), Stdio::piped());
        let mut relay = Relay::between(&mut solution, &mut interactor);
        self.last_sample = Instant::now();
        // After the solution fails, the interactor gets no end of input. It gets the time to
        // judge what it has read, and is stopped once it is found waiting twice.
        let mut times_found_waiting = 0;
        let mut has_unread_input = false;
        while times_found_waiting < 2 {
            let solution_ended = solution.has_ended()?;
            let interactor_ended = interactor.has_ended()?;
            if interactor.has_failed() {
                solution.kill();
            }
            relay.forward(Speaker::Solution);
            relay.forward(Speaker::Interactor);
            if solution_ended && !solution.has_failed() {
                relay.close_after_rest(Speaker::Solution);
            }
            if interactor_ended {
                relay.close_after_rest(Speaker::Interactor);
            }
            if solution_ended && interactor_ended {
                break;
            }
            if let Some(elapsed) = self.sample_due() {
                if !solution_ended {
                    has_unread_input = relay.is_blocked(Speaker::Interactor);
                }
                let waits = sample_dialogue(&mut solution, &mut interactor, &relay, elapsed);
                times_found_waiting += usize::from(waits && solution.has_failed());
            }
            self.wait_and_read_stderr(&mut [&mut solution, &mut interactor], &relay.waits_for())?;
        }
        let mut executions = vec![solution.finish(relay.bytes_from(Speaker::Solution))];
        if interactor.has_ended()? {
            executions.push(interactor.finish(relay.bytes_from(Speaker::Interactor)));
        }
        executions[0].has_unread_input = has_unread_input;
        executions[0].stdout = relay.into_transcript();
        Ok(executions)
    }
}

/// Enforces both sides' limits. Tells whether the interactor waits for the solution.
fn sample_dialogue(
    solution: &mut Program,
    interactor: &mut Program,
    relay: &Relay,
    elapsed: Duration,
) -> bool {
    let family = |pid: i32| [vec![pid], machine::descendants(pid)].concat();
    let helpers = family(interactor.pid);
    let of_solution = machine::activity(&family(solution.pid));
    let of_interactor = machine::activity(&helpers);
    // Do not charge relay time to the solution, nor the interactor's own sleep.
    let is_relaying = system::wait_for(&relay.waits_for(), Duration::ZERO).contains(&true);
    let is_working = is_relaying || of_interactor.is_busy;
    let interactor_waits = !is_working && !helpers.into_iter().any(machine::is_in_timed_sleep);
    let is_idle = !is_working && !of_solution.is_busy && !solution.is_kept_waiting();
    let idle = if is_idle { elapsed } else { Duration::ZERO };
    interactor.enforce_limits(of_interactor, idle, relay.bytes_from(Speaker::Interactor));
    let idle = if interactor_waits { idle } else { Duration::ZERO };
    solution.enforce_limits(of_solution, idle, relay.bytes_from(Speaker::Solution));
    interactor_waits
}

/// Kills what the programs left running, and returns what that used.
fn kill_leftover_processes() -> Usage {
    let mut total = Usage::default();
    let mut tries = 0..2000;
    loop {
        match system::reap(-1, 0) {
            Ok(Some(child)) => {
                total.cpu += child.cpu;
                total.peak_kb = total.peak_kb.max(child.peak_kb);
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
