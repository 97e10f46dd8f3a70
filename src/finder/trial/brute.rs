//! Asks the brute force about one input.

use super::answer_check::Doubt;
use super::{BruteRun, Conditions, Tester};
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

    /// Before the solution is blamed. An answer that is in doubt is taken away.
    pub(super) fn confirm_answer(
        &self,
        case: &mut Case,
        asked: &mut Asked,
        conditions: Conditions,
    ) -> Result<()> {
        let needs_more_time = matches!(asked.run, BruteRun::NotAsked | BruteRun::TooSlow);
        if needs_more_time && conditions.is_from_bounds && self.has_reference() {
            // Only with all its time does the reference show whether the judge may have this input.
            let brute_time = Some(2 * self.problem.limits.cpu);
            if asked.time < brute_time {
                *asked = self.ask_brute(&case.input, Conditions { brute_time, ..conditions })?;
                case.expected = asked.answer.take();
            }
        }
        let Some(check) = self.answer_check.filter(|_| case.expected.is_some()) else {
            return Ok(());
        };
        asked.run = match check.doubt(self.builder, self.problem, case)? {
            None => return Ok(()),
            Some(Doubt::Overflows) if conditions.is_beyond_brute && !self.has_reference() => {
                BruteRun::TooSlow
            }
            Some(Doubt::Overflows) => BruteRun::Overflowed,
            Some(Doubt::SecondReferenceDiffers) => BruteRun::Disputed,
        };
        case.expected = None;
        Ok(())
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
