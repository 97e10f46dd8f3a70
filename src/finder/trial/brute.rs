//! Asks the brute force about one input.

use super::answer_check::Doubt;
use super::{BruteRun, Conditions, Ruling, Tester, Trial};
use judge::problem::cases::Case;
use judge::run::{Ending, Fault};
use judge::verdict::{Cause, Outcome};
use judge::Result;
use std::time::{Duration, Instant};

/// What a program writes as it gives up on an input that is too large, as with `1 << n` subsets.
const SIGNS_OF_A_TOO_LARGE_INPUT: [&str; 4] =
    ["attempt to shift left with overflow", "memory allocation of", "bad_alloc", "MemoryError"];

/// What the brute force did with an input.
pub struct Asked {
    pub run: BruteRun,
    pub answer: Option<Vec<u8>>,
    pub time: Option<Duration>,
    /// The ERR to report, if it is at fault.
    pub error: Option<Outcome>,
}

impl Asked {
    /// A stored case's own answer.
    pub fn given(answer: Vec<u8>) -> Asked {
        let run = BruteRun::Answered { is_within_limits: true };
        Asked { run, answer: Some(answer), time: None, error: None }
    }
}

impl Tester<'_> {
    pub fn ask_brute(&self, input: &[u8], conditions: Conditions) -> Result<Asked> {
        let not_asked = Asked { run: BruteRun::NotAsked, answer: None, time: None, error: None };
        let Some(time) = conditions.brute_time else { return Ok(not_asked) };
        let start = Instant::now();
        match self.helpers().with_time(time).answer(input) {
            Ok(None) => Ok(not_asked),
            Ok(Some(answer)) => {
                let limits = self.problem.limits;
                let is_within_limits =
                    answer.usage.cpu <= limits.cpu && answer.usage.peak_kb <= limits.memory_kb;
                let run = BruteRun::Answered { is_within_limits };
                let time = Some(answer.usage.cpu + answer.usage.idle);
                Ok(Asked { run, answer: Some(answer.text), time, error: None })
            }
            Err(error) => {
                let error = error.into_outcome()?;
                let is_too_slow = conditions.is_beyond_brute || has_given_up(&error);
                let run = if is_too_slow { BruteRun::TooSlow } else { BruteRun::Crashed };
                let time = Some(start.elapsed().min(time));
                Ok(Asked { run, answer: None, time, error: Some(error) })
            }
        }
    }

    /// What takes the place of the brute force's first result, before that counts against the
    /// solution or speaks for a line that wraps. `None` if the first result stands.
    pub(super) fn second_opinion(
        &self,
        trial: &Trial,
        conditions: Conditions,
    ) -> Result<Option<Asked>> {
        let without_answer =
            |run: BruteRun| Asked { run, answer: None, time: trial.brute_time, error: None };
        if matches!(trial.outcome.cause, Some(Cause::NeedsChecker(_))) {
            return Ok(Some(without_answer(BruteRun::AnotherAnswer)));
        } else if self.needs_reference_again(trial, conditions) {
            return self.ask_reference_again(&trial.case.input, conditions).map(Some);
        }
        let counts = trial.is_failure() || trial.overflow.is_some();
        if counts && trial.brute_time.is_some() {
            Ok(self.doubt(&trial.case, conditions)?.map(without_answer))
        } else {
            Ok(None)
        }
    }

    /// Only with all its time does the reference show whether the judge may have this input.
    fn needs_reference_again(&self, trial: &Trial, conditions: Conditions) -> bool {
        let has_something_wrong = trial.is_failure() || trial.ruling == Ruling::BeyondTheJudge;
        has_something_wrong
            && conditions.is_from_bounds
            && self.has_reference()
            && matches!(trial.brute, BruteRun::NotAsked | BruteRun::TooSlow)
            && trial.brute_time < Some(self.whole_time_of_reference())
    }

    fn whole_time_of_reference(&self) -> Duration {
        2 * self.problem.limits.cpu
    }

    fn ask_reference_again(&self, input: &[u8], conditions: Conditions) -> Result<Asked> {
        let brute_time = Some(self.whole_time_of_reference());
        let asked = self.ask_brute(input, Conditions { brute_time, ..conditions })?;
        let case = Case { input: input.into(), expected: asked.answer.clone() };
        Ok(match self.doubt(&case, conditions)? {
            Some(run) => Asked { run, answer: None, ..asked },
            None => asked,
        })
    }

    /// Why the case's answer, which the brute force gave, cannot be trusted.
    fn doubt(&self, case: &Case, conditions: Conditions) -> Result<Option<BruteRun>> {
        let Some(check) = self.answer_check.filter(|_| case.expected.is_some()) else {
            return Ok(None);
        };
        Ok(check.doubt(self.builder, self.problem, case)?.map(|doubt| match doubt {
            Doubt::Overflows if conditions.is_beyond_brute && !self.has_reference() => {
                BruteRun::TooSlow
            }
            Doubt::Overflows => BruteRun::Overflowed,
            Doubt::SecondReferenceDiffers => BruteRun::Disputed,
        }))
    }
}

/// Whether a brute force failed only because the input is too large for it.
fn has_given_up(error: &Outcome) -> bool {
    match error.cause {
        Some(Cause::HelperFailed(_, Fault::Cpu(_) | Fault::Clock(_) | Fault::Memory(_))) => true,
        Some(Cause::HelperFailed(_, Fault::Ended(Ending::Exit(_) | Ending::Signal(_)))) => {
            let stderr = error.excerpts.iter().filter(|(title, _)| *title == "stderr");
            let mut lines = stderr.flat_map(|(_, lines)| lines);
            lines.any(|line| SIGNS_OF_A_TOO_LARGE_INPUT.iter().any(|sign| line.contains(sign)))
        }
        _ => false,
    }
}
