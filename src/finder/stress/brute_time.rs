//! How much time the brute force gets for the next input, so that its timeouts do not take the whole run.

use crate::trial::{BruteRun, Trial};
use std::sync::Mutex;
use std::time::Duration;

const LEAST: Duration = Duration::from_millis(100);

pub struct BruteTime {
    /// Once it has spent this much, each further input gets only the least time.
    allowance: Duration,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    spent: Duration,
    timeouts_in_a_row: u32,
    /// Mostly the time that it takes to start.
    quickest: Option<Duration>,
}

impl BruteTime {
    pub fn new(allowance: Duration) -> BruteTime {
        BruteTime { allowance, state: Mutex::default() }
    }

    /// One timeout changes nothing. Each further one in a row halves the time, and an answer restores it.
    pub fn next(&self, usual: Duration) -> Duration {
        let state = self.state.lock().unwrap();
        let least = LEAST.max(3 * state.quickest.unwrap_or_default()).min(usual);
        if state.spent >= self.allowance {
            return least;
        }
        let halvings = state.timeouts_in_a_row.saturating_sub(1).min(16);
        least.max(usual / (1 << halvings))
    }

    pub fn quickest(&self) -> Duration {
        self.state.lock().unwrap().quickest.unwrap_or_default()
    }

    /// Only a timeout is taken from the allowance.
    pub fn note(&self, run: BruteRun, time: Option<Duration>) {
        let Some(time) = time else { return };
        let mut state = self.state.lock().unwrap();
        if run == BruteRun::TooSlow {
            state.timeouts_in_a_row += 1;
            state.spent += time;
        } else {
            state.timeouts_in_a_row = 0;
            state.quickest = Some(state.quickest.map_or(time, |quickest| quickest.min(time)));
        }
    }

    /// An answer's time is taken from the allowance too.
    pub fn note_and_charge(&self, trial: &Trial) {
        self.note(trial.brute, trial.brute_time);
        if trial.brute != BruteRun::TooSlow {
            self.state.lock().unwrap().spent += trial.brute_time.unwrap_or_default();
        }
    }
}

#[test]
fn timeouts_in_a_row_halve_the_time_until_an_answer_or_the_end_of_the_allowance() {
    let ms = Duration::from_millis;
    let time = BruteTime::new(ms(5000));
    let after = |run: BruteRun, taken: u64| {
        time.note(run, Some(ms(taken)));
        time.next(ms(1000)).as_millis()
    };
    assert_eq!(
        [1000, 1000, 500, 250, 125].map(|it| after(BruteRun::TooSlow, it)),
        [1000, 500, 250, 125, 100]
    );
    assert_eq!(after(BruteRun::Answered { is_within_limits: true }, 50), 1000);
    assert_eq!(after(BruteRun::TooSlow, 3000), 150);
}
