//! Lets jobs run side by side, as far as the slots and the machine's memory allow.

use std::sync::{Condvar, Mutex, MutexGuard};

/// More memory than any machine has, so nothing runs beside it.
pub const ALONE: u64 = u64::MAX;

pub struct Scheduler {
    slots: usize,
    memory_kb: u64,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// The slot and the memory of each job inside.
    inside: Vec<(usize, u64)>,
    // Jobs enter in the order they came, so a large one is not starved.
    came: u64,
    entered: u64,
}

pub struct Reservation<'a> {
    scheduler: &'a Scheduler,
    pub slot: usize,
    entered: u64,
    met_others: bool,
}

impl Scheduler {
    pub fn new(slots: usize, memory_kb: u64) -> Scheduler {
        Scheduler { slots, memory_kb, state: Mutex::default(), changed: Condvar::new() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    fn has_room(&self, inside: &[(usize, u64)], memory_kb: u64) -> bool {
        let needed = inside.iter().fold(memory_kb, |sum, job| sum.saturating_add(job.1));
        inside.is_empty() || (inside.len() < self.slots && needed <= self.memory_kb)
    }

    pub fn enter(&self, memory_kb: u64) -> Reservation<'_> {
        let mut state = self.state();
        let turn = state.came;
        state.came += 1;
        while state.entered != turn || !self.has_room(&state.inside, memory_kb) {
            state = self.changed.wait(state).unwrap();
        }
        let is_free = |slot: &usize| state.inside.iter().all(|job| job.0 != *slot);
        let slot = (0..self.slots).find(is_free).unwrap_or(0);
        state.inside.push((slot, memory_kb));
        state.entered += 1;
        self.changed.notify_all();
        Reservation {
            scheduler: self,
            slot,
            entered: state.entered,
            met_others: state.inside.len() > 1,
        }
    }
}

impl Reservation<'_> {
    pub fn had_neighbours(&self) -> bool {
        self.met_others || self.scheduler.state().entered != self.entered
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.scheduler.state().inside.retain(|job| job.0 != self.slot);
        self.scheduler.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_share_the_slots_and_the_memory_and_any_one_fits_alone() {
        let scheduler = Scheduler::new(2, 100);
        assert!(scheduler.has_room(&[], ALONE));
        assert!(scheduler.has_room(&[(0, 60)], 40));
        assert!(!scheduler.has_room(&[(0, 60)], 41));
        assert!(!scheduler.has_room(&[(0, 1), (1, 1)], 1));
        assert!(!scheduler.has_room(&[(0, ALONE)], 1));
        assert!(!scheduler.has_room(&[(0, 1)], ALONE));
    }

    #[test]
    fn a_job_knows_of_a_neighbour_that_came_and_went() {
        let scheduler = Scheduler::new(2, 100);
        let first = scheduler.enter(1);
        assert!(!first.had_neighbours());
        let second = scheduler.enter(1);
        assert!(second.had_neighbours() && second.slot != first.slot);
        drop(second);
        assert!(first.had_neighbours());
    }
}
