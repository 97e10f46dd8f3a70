//! Ends the judge cleanly, whatever its threads are doing when a signal comes.
//!
//! One thread waits for the signal. It stops the workers, waits until no `Hold`
//! is left, removes the temporary folders, and dies of the signal itself, which
//! also stops a shell loop that runs the script.

use crate::system::{self, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Duration;
use std::{fs, thread};

/// A hold may be stuck on a stdout that nobody reads.
const LONGEST_HOLD: Duration = Duration::from_secs(10);
/// Stands for "exit 2" among the signals.
const FAILURE: i32 = 0;

struct State {
    is_ending: bool,
    holds: usize,
    /// Each with our end of its socket.
    workers: Vec<(Child, UnixStream)>,
    folders: Vec<PathBuf>,
}

static STATE: Mutex<State> =
    Mutex::new(State { is_ending: false, holds: 0, workers: Vec::new(), folders: Vec::new() });
static RELEASED: Condvar = Condvar::new();

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

pub fn watch_signals() -> io::Result<()> {
    let mut signals = system::catch_signals(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        let mut signal = [0];
        let _ = signals.read_exact(&mut signal);
        state().is_ending = true;
        stop_workers();
        // The lock is kept from here on, so no thread can begin anything.
        let waited = RELEASED.wait_timeout_while(state(), LONGEST_HOLD, |state| state.holds > 0);
        let (state, _) = waited.unwrap_or_else(|poisoned| poisoned.into_inner());
        state.folders.iter().for_each(|folder| drop(fs::remove_dir_all(folder)));
        match i32::from(signal[0]) {
            FAILURE => std::process::exit(2),
            signal => system::die_of(signal),
        }
    })?;
    Ok(())
}

/// A closed pipe ends the judge as SIGPIPE would have; any other error is exit 2.
pub fn end_for_lack_of_output(error: &io::Error) {
    state().is_ending = true;
    let is_closed = error.kind() == io::ErrorKind::BrokenPipe;
    system::post_signal(if is_closed { SIGPIPE } else { FAILURE });
}

pub fn is_ending() -> bool {
    state().is_ending
}

/// Errors that the ending caused are not worth reporting, so this never returns then.
pub fn wait_if_ending() {
    while is_ending() {
        thread::park();
    }
}

/// Keeps a signal waiting until it is dropped.
pub struct Hold(());

#[must_use]
pub fn hold() -> Hold {
    state().holds += 1;
    Hold(())
}

impl Drop for Hold {
    fn drop(&mut self) {
        state().holds -= 1;
        RELEASED.notify_all();
    }
}

pub(super) fn start_worker(command: &mut Command, socket: UnixStream) -> io::Result<()> {
    let mut state = state();
    if state.is_ending {
        return Err(io::ErrorKind::Interrupted.into());
    }
    state.workers.push((command.spawn()?, socket));
    Ok(())
}

/// Returns once they, and all that they ran, are gone.
pub(super) fn stop_workers() {
    let mut state = state();
    for (_, socket) in &state.workers {
        let _ = socket.shutdown(Shutdown::Both);
    }
    for (mut worker, _) in state.workers.drain(..) {
        let _ = worker.wait();
    }
}

pub(super) fn remove_at_the_end(folder: &Path) {
    state().folders.push(folder.into());
}

pub(super) fn remove_now(folder: &Path) {
    let mut state = state();
    let _ = fs::remove_dir_all(folder);
    state.folders.retain(|other| other != folder);
}
