//! Which inputs each step asks for. Nothing here runs a program or looks at the clock.

mod listed;
mod planned;
mod small;

pub use listed::ListedShapes;
pub use planned::{PlannedInputs, SlowestPlan};
pub use small::SmallRuns;

use super::attempt::{Attempt, Dropped, Request};
use super::brute_time::BruteTime;

pub trait Schedule<'a> {
    /// The step ends when this is empty.
    fn next_batch(&mut self, brute_time: &BruteTime) -> Vec<Request<'a>>;

    /// `place` is in the last batch.
    fn note(&mut self, place: usize, attempt: &Attempt);

    /// Whether this ends the run with ERR.
    fn must_be_mended(&self, _place: usize, _dropped: &Dropped) -> bool {
        false
    }

    /// How many things the clock kept from being tried, and what one is called.
    fn left_untried(&self) -> (usize, &'static str);
}
