//! Changes a plan until the validator's checks hold.

mod change;
mod letters;
mod lowering;
mod refusal;
mod repairs;
#[cfg(test)]
mod tests;

use super::plan::Plan;
use super::survey::Survey;
use super::trace::{Ending, Follow, Trace};
use change::Candidate;
use judge::Result;
use refusal::Refusal;

pub use change::{changed, Change};

/// An attempt of more steps is too costly to make just for a simpler plan.
const MOST_STEPS_TO_SIMPLIFY: u64 = 100_000;
/// In a longer attempt, a few more steps are only luck.
const MOST_STEPS_OF_A_SHORT_ATTEMPT: u64 = 200;
/// So many attempts of a budget are kept for making the input smaller.
const ATTEMPTS_TO_LOWER: u64 = 30;

/// A search never looks at the clock, so it ends in the same way on every machine.
#[derive(Clone, Copy)]
pub struct Budget {
    pub attempts: u64,
    /// Reads and checks, in the attempts that get no further.
    pub steps: u64,
}

pub struct RepairSearch<'a> {
    pub follow: Follow<'a>,
    pub survey: &'a Survey,
    /// The plan that the changes apply to.
    pub start: Plan,
    /// Tried before any other change.
    pub preferred: Vec<Change>,
    /// Whether the tests are to become smaller before they become fewer.
    pub keeps_tests: bool,
    pub budget: Budget,
}

pub struct FollowedPlan {
    pub changes: Vec<Change>,
    pub trace: Trace,
}

impl RepairSearch<'_> {
    /// Starts with these changes. Returns the last attempt, which may not have finished.
    pub fn run(&mut self, changes: Vec<Change>) -> Result<FollowedPlan> {
        let mut current = self.attempt(changes)?;
        while matches!(current.trace.ending, Ending::Refused | Ending::TooLarge) {
            if self.budget.attempts == 0 {
                break;
            }
            match self.next(&current)? {
                Some(next) => current = next,
                None => break,
            }
        }
        Ok(current)
    }

    /// Drops each change from `first` on that the checks do not need, since it may narrow the input.
    pub fn simplify(&mut self, mut solved: FollowedPlan, first: usize) -> Result<FollowedPlan> {
        for place in (first..solved.changes.len()).rev() {
            let is_cheap = solved.trace.steps <= MOST_STEPS_TO_SIMPLIFY;
            if solved.trace.ending != Ending::Finished || !is_cheap {
                break;
            }
            // Without it the input would be long again.
            if solved.changes[place].limits_a_count(self.survey) {
                continue;
            }
            let mut fewer = solved.changes.clone();
            fewer.remove(place);
            let attempt = self.attempt(fewer)?;
            if matches!(attempt.trace.ending, Ending::Finished | Ending::Stopped) {
                solved = attempt;
            }
        }
        Ok(solved)
    }

    fn attempt(&mut self, changes: Vec<Change>) -> Result<FollowedPlan> {
        let trace = (self.follow)(&changed(&self.start, &changes))?;
        self.budget.attempts = self.budget.attempts.saturating_sub(1);

        Ok(FollowedPlan { changes, trace })
    }

    /// A count is lowered only if no other change helps.
    fn next(&mut self, current: &FollowedPlan) -> Result<Option<FollowedPlan>> {
        let plan = changed(&self.start, &current.changes);
        let refusal = Refusal::new(self.survey, &plan, &current.trace, self.keeps_tests);
        if current.trace.ending == Ending::Refused {
            let mut repairs: Vec<Candidate> = lowering::for_a_total(&refusal);
            repairs.extend(self.preferred.iter().map(|change| vec![change.clone()]));
            repairs.extend(repairs::all(&refusal));
            for (candidates, attempts_to_keep) in
                [(repairs, ATTEMPTS_TO_LOWER), (lowering::by_the_check(&refusal), 1)]
            {
                if let Some(better) = self.best(current, candidates, attempts_to_keep)? {
                    return Ok(Some(better));
                }
            }
        }
        let lowered = lowering::in_any_case(&refusal);
        if changed(&plan, &lowered) == plan {
            return Ok(None);
        }
        self.attempt([current.changes.clone(), lowered].concat()).map(Some)
    }

    /// The first candidate that gets clearly further, or else the one that gets furthest.
    fn best(
        &mut self,
        current: &FollowedPlan,
        candidates: Vec<Candidate>,
        attempts_to_keep: u64,
    ) -> Result<Option<FollowedPlan>> {
        let steps_to_keep = self.budget.steps / 2;
        let mut tried: Vec<Plan> = vec![changed(&self.start, &current.changes)];
        let mut best: Option<FollowedPlan> = None;
        for candidate in candidates {
            if self.budget.attempts <= attempts_to_keep || self.budget.steps <= steps_to_keep {
                break;
            }
            let plan = changed(&tried[0], &candidate);
            if tried.contains(&plan) {
                continue;
            }
            tried.push(plan);
            let attempt = self.attempt([current.changes.clone(), candidate].concat())?;
            if is_clearly_further(&attempt.trace, &current.trace) {
                return Ok(Some(attempt));
            }
            self.budget.steps = self.budget.steps.saturating_sub(attempt.trace.steps);
            if progress(&attempt.trace) > progress(&best.as_ref().unwrap_or(current).trace) {
                best = Some(attempt);
            }
        }
        Ok(best.filter(|_| current.trace.steps <= MOST_STEPS_OF_A_SHORT_ATTEMPT))
    }
}

/// How many places in the validator were reached, and then in how many steps.
fn progress(trace: &Trace) -> (u64, u64) {
    (trace.checks_reached + trace.calls.len() as u64, trace.steps)
}

/// An attempt that was stopped ends the search, so that a slow machine never gets another input.
fn is_clearly_further(new: &Trace, old: &Trace) -> bool {
    let ((new_places, new_steps), (old_places, old_steps)) = (progress(new), progress(old));
    match new.ending {
        Ending::Finished | Ending::Stopped => true,
        Ending::TooLarge => new_steps > old_steps,
        Ending::Refused => {
            new_places > old_places || (new_places == old_places && new_steps > 4 * old_steps)
        }
    }
}
