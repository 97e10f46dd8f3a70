//! Adds up the time during which any build is running.

use std::sync::Mutex;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Stopwatch(Mutex<State>);

#[derive(Default)]
struct State {
    running: usize,
    /// When `running` last rose from 0.
    since: Option<Instant>,
    before_that: Duration,
}

impl Stopwatch {
    pub fn time<T>(&self, work: impl FnOnce() -> T) -> T {
        self.start();
        let result = work();
        self.stop();
        result
    }

    pub fn total(&self) -> Duration {
        let state = self.0.lock().unwrap();
        state.before_that + state.since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    fn start(&self) {
        let mut state = self.0.lock().unwrap();
        state.running += 1;
        state.since.get_or_insert_with(Instant::now);
    }

    fn stop(&self) {
        let mut state = self.0.lock().unwrap();
        state.running -= 1;
        if state.running == 0 {
            let time = state.since.take().map_or(Duration::ZERO, |since| since.elapsed());
            state.before_that += time;
        }
    }
}
