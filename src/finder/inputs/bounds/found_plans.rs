//! Keeps the plans that have been found, so that each is searched for once.

use super::plan::Plan;
use super::search::{changed, Change, FollowedPlan};
use super::trace::{Ending, Trace};
use crate::inputs::wanted::Wanted;
use judge::Result;
use std::sync::{Arc, Mutex};

/// A plan under which the validator finished.
pub struct FoundPlan {
    pub plan: Plan,
    /// What the checks needed.
    pub changes: Vec<Change>,
    /// Without the input.
    pub trace: Trace,
    /// Only until it is first asked for, since it may be large.
    input: Mutex<Option<Vec<u8>>>,
}

/// Or how the last attempt ended.
pub type Solved = Result<Arc<FoundPlan>, Ending>;

impl FoundPlan {
    pub fn of(start: &Plan, attempt: FollowedPlan) -> Solved {
        let FollowedPlan { changes, mut trace } = attempt;
        if trace.ending != Ending::Finished {
            return Err(trace.ending);
        }
        let input = Mutex::new(Some(std::mem::take(&mut trace.input)));
        Ok(Arc::new(FoundPlan { plan: changed(start, &changes), changes, trace, input }))
    }

    pub fn take_input(&self) -> Option<Vec<u8>> {
        self.input.lock().unwrap().take()
    }
}

/// It stays locked while one thread searches, so that another waits for the result.
type Entry = Arc<Mutex<Option<Solved>>>;

#[derive(Default)]
pub struct FoundPlans(Mutex<Vec<(Wanted, Entry)>>);

impl FoundPlans {
    pub fn get_or_solve(
        &self,
        wanted: Wanted,
        solve: &dyn Fn() -> Result<Solved>,
    ) -> Result<Solved> {
        let entry = self.entry(wanted);
        let mut known = entry.lock().unwrap();
        match &*known {
            Some(solved) => Ok(solved.clone()),
            None => Ok(known.insert(solve()?).clone()),
        }
    }

    fn entry(&self, wanted: Wanted) -> Entry {
        let mut entries = self.0.lock().unwrap();
        if let Some((_, entry)) = entries.iter().find(|(other, _)| *other == wanted) {
            return entry.clone();
        }
        let entry = Entry::default();
        entries.push((wanted, entry.clone()));
        entry
    }
}
