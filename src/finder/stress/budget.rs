//! Divides the run's time among its steps.

use std::time::Duration;

/// A step's part of the run's time.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub length: Duration,
    /// Counted from the start of the run.
    pub deadline: Duration,
}

pub struct Budget {
    total: Duration,
    /// Of the steps that have not started.
    weight_left: u32,
}

impl Budget {
    pub fn new(total: Duration, weight_of_all_steps: u32) -> Budget {
        Budget { total, weight_left: weight_of_all_steps }
    }

    /// It is a share of what is left, so a quick step leaves its time to the later ones.
    pub fn next_share(&mut self, weight: u32, elapsed: Duration) -> Share {
        let length = self.total.saturating_sub(elapsed) * weight / self.weight_left;
        self.weight_left -= weight;
        Share { length, deadline: elapsed + length }
    }
}

#[test]
fn each_step_gets_its_share_of_what_is_left() {
    let seconds = Duration::from_secs;
    let mut budget = Budget::new(seconds(30), 6);
    let shares = [(2, 0), (1, 2), (2, 12), (1, 45)].map(|(weight, elapsed)| {
        let Share { length, deadline } = budget.next_share(weight, seconds(elapsed));
        (length.as_secs(), deadline.as_secs())
    });
    assert_eq!(shares, [(10, 10), (7, 9), (12, 24), (0, 45)]);
}
