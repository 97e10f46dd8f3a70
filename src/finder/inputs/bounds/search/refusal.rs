//! An attempt that did not finish, with what its failed check tells.

use super::super::literals::numbers_in;
use super::super::plan::Plan;
use super::super::survey::Survey;
use super::super::trace::{Call, Failure, Part, Trace};

/// A check is seldom about a call that was read before so many others.
const MOST_SUSPECTS: usize = 10;

pub struct Refusal<'a> {
    pub survey: &'a Survey,
    pub plan: &'a Plan,
    pub trace: &'a Trace,
    pub keeps_tests: bool,
    /// Empty after a crash.
    pub failure: Failure,
    /// Those of the condition, and then those of the message.
    pub numbers: Vec<i128>,
    /// The calls that have a choice, the latest first.
    pub suspects: Vec<&'a Call>,
}

impl<'a> Refusal<'a> {
    pub fn new(survey: &'a Survey, plan: &'a Plan, trace: &'a Trace, keeps_tests: bool) -> Self {
        let failure = trace.failures.first().cloned().unwrap_or_default();
        let numbers = [numbers_in(&failure.condition), numbers_in(&failure.message)].concat();
        let mut suspects = trace.latest_first();
        suspects.retain(|call| call.choices() > 1 || call.part == Part::Word);
        suspects.truncate(MOST_SUSPECTS);
        Refusal { survey, plan, trace, keeps_tests, failure, numbers, suspects }
    }

    pub fn is_count(&self, call: &Call) -> bool {
        self.survey.role(call.key).is_count() || call.part == Part::Length
    }

    /// The numbers that may be upper bounds. A message also shows values, and their indices.
    pub fn stated_limits(&self) -> Vec<i128> {
        let Failure { condition, .. } = &self.failure;
        if !condition.contains(['<', '>']) {
            return Vec::new();
        }
        let is_incidental = |number: &i128| {
            self.suspects.iter().any(|call| {
                let reads = i128::from(call.reads);
                call.reads > 1 && [call.last, reads - 1, reads].contains(number)
            })
        };
        let shown = self.numbers.iter().copied().filter(|number| !is_incidental(number));
        numbers_in(condition).into_iter().chain(shown).collect()
    }

    /// Whether no list has been read since it.
    pub fn is_just_read(&self, call: &Call) -> bool {
        let mut later = self.trace.calls.iter().filter(|other| other.last_step > call.last_step);
        later.all(|other| other.reads <= call.reads || other.part == Part::Letter)
    }

    /// How often it would be read if its counts kept their last values.
    pub fn expected_reads(&self, call: &Call) -> i128 {
        let counts = self.survey.counts_of(call.key).iter().filter_map(|key| self.trace.call(*key));
        let factor = i128::from(self.plan.of(call.key).list_factor.max(1));
        counts.fold(factor, |reads, count| reads.saturating_mul(count.last.max(1)))
    }
}
