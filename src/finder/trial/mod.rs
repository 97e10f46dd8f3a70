//! Runs the brute force and the solution on one valid input, and decides who is at fault.

pub mod answer_check;
mod brute;
mod fault;
mod learned;
pub mod saved_failure;

pub use fault::{BruteRun, Ruling};
pub use learned::Learned;

use crate::inputs::format::FormatSource;
use answer_check::{verdict_on, AnswerCheck};
use brute::Asked;
use fault::{rule, Facts, SolutionRun};
use judge::build::Builder;
use judge::helper_runner::{HelperRunner, InputCheck};
use judge::problem::cases::Case;
use judge::problem::{Helper, Problem};
use judge::text::comparison::is_blank_text;
use judge::verdict::overflow::{run_checked, CheckedRun, Overflow};
use judge::verdict::{judge, run_unchecked, Cause, Outcome, Verdict};
use judge::Result;
use std::time::Duration;

const BRUTE_OVERFLOWS: &str =
    "a signed integer overflows in the brute force, so its answer is of no use";

#[derive(Clone, Copy, Default)]
pub struct Conditions {
    /// `None` spares the brute force this input.
    pub brute_time: Option<Duration>,
    /// The brute force has been too slow for a smaller input, so a crash on this one is no mistake.
    pub is_beyond_brute: bool,
    pub is_from_bounds: bool,
    /// Without an answer, an overflow is always looked for.
    pub checks_overflow: bool,
}

#[derive(Clone)]
pub struct Trial {
    /// With an answer only if there is one that can be trusted.
    pub case: Case,
    pub ruling: Ruling,
    /// The solution's, or the ERR of a helper.
    pub outcome: Outcome,
    /// By an answer, a checker or an interactor.
    pub is_output_judged: bool,
    /// The first in the build with overflow checks, if that ran.
    pub overflow: Option<Overflow>,
    pub brute: BruteRun,
    /// How long the brute force ran. `None` if it was not asked.
    pub brute_time: Option<Duration>,
}

impl Trial {
    /// How long the solution and the brute force ran.
    pub fn time(&self) -> Duration {
        self.outcome.usage.unwrap_or_default().wall + self.brute_time.unwrap_or_default()
    }

    pub fn has_blank_answer(&self) -> bool {
        self.case.expected.as_deref().is_some_and(is_blank_text)
    }

    pub fn is_error(&self) -> bool {
        self.outcome.verdict() == Verdict::Unjudged
    }

    pub fn is_failure(&self) -> bool {
        self.outcome.blames_solution()
    }

    /// Whether a stress test ends here.
    pub fn stops_the_run(&self) -> bool {
        self.outcome.cause.is_some() && self.ruling != Ruling::NotSeenToItsEnd
    }
}

#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub builder: &'a Builder<'a>,
    pub problem: &'a Problem,
    pub format: Option<&'a FormatSource>,
    pub learned: &'a Learned,
    /// `None` if there is no brute force.
    pub answer_check: Option<&'a AnswerCheck>,
}

impl<'a> Tester<'a> {
    pub fn helpers(&self) -> HelperRunner<'a> {
        let format = self.format.map(|source| source as &dyn InputCheck);
        HelperRunner { format, ..HelperRunner::new(self.builder.runner, self.problem) }
    }

    pub fn has_reference(&self) -> bool {
        self.problem.built(Helper::Brute).any(|brute| brute.is_imported)
    }

    pub fn unchecked_promises(&self) -> &'a [String] {
        self.format.map_or(&[], |source| source.unchecked_promises(self.problem))
    }

    /// The brute force is asked unless the case has its answer.
    pub fn try_case(&self, case: Case, conditions: Conditions) -> Result<Trial> {
        let asked = match case.expected {
            Some(answer) => Asked::given(answer),
            None => self.ask_brute(&case.input, conditions)?,
        };
        let first = self.try_with(case.input, asked, conditions)?;
        let trial = match self.second_opinion(&first, conditions)? {
            Some(asked) => self.try_with(first.case.input, asked, conditions)?,
            None => first,
        };
        if trial.ruling == Ruling::Passes && !trial.is_error() {
            self.learned.note_right_answer(&trial.case, trial.overflow.as_ref());
        }
        Ok(trial)
    }

    /// Runs the solution, and rules on it by what the brute force did.
    fn try_with(&self, input: Vec<u8>, asked: Asked, conditions: Conditions) -> Result<Trial> {
        let Asked { run: brute, answer, time: brute_time, error: brute_error } = asked;
        let case = Case { input, expected: answer };
        let outcome = self.judge(&case)?;
        let has_ended_well = matches!(outcome.verdict(), Verdict::Accepted | Verdict::WrongAnswer);
        let checked = if has_ended_well && (conditions.checks_overflow || case.expected.is_none()) {
            run_checked(self.builder, self.problem, &case)?
        } else {
            CheckedRun::Finished
        };
        let outcome = self.with_checked_run(outcome, &checked, &case)?;
        let is_reference =
            self.has_reference() && (brute_time.is_some() || case.expected.is_none());
        let ruling = rule(Facts {
            solution: solution_run(&outcome),
            brute,
            is_reference,
            is_from_bounds: conditions.is_from_bounds,
        });
        let error = |reason: &str| {
            Outcome::of(Cause::Unusable(reason.into())).showing("input", &case.input)
        };
        let outcome = match ruling {
            Ruling::BruteFails => brute_error.unwrap_or_else(|| error(BRUTE_OVERFLOWS)),
            Ruling::BeyondTheJudge => Outcome::default(),
            Ruling::SolutionFails if is_reference && self.is_answer_rejected(&case)? => {
                error("the checker rejects the reference solution's own answer")
            }
            _ => outcome,
        };
        let is_output_judged = case.expected.is_some() || self.judges_without_answer()?;
        let overflow = checked.overflow().cloned();
        Ok(Trial { case, ruling, outcome, is_output_judged, overflow, brute, brute_time })
    }

    /// An input with an answer is judged by its output alone.
    fn with_checked_run(
        &self,
        outcome: Outcome,
        checked: &CheckedRun,
        case: &Case,
    ) -> Result<Outcome> {
        if outcome.cause.is_some() || case.expected.is_some() {
            return Ok(outcome);
        }
        let is_meant =
            |place: &str| self.learned.wraps_on_a_right_answer(self.builder, self.problem, place);
        Ok(match checked.cause(&is_meant)? {
            Some(cause) => outcome.with_cause(cause, &case.input),
            None => outcome,
        })
    }

    /// Whether the output is judged when there is no answer.
    fn judges_without_answer(&self) -> Result<bool> {
        Ok(self.problem.has(Helper::Interactor)
            || (self.problem.has(Helper::Checker)
                && !self.learned.checker_needs_answer(self.helpers())?))
    }

    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        if case.expected.is_some() || self.judges_without_answer()? {
            judge(self.builder.runner, self.problem, case)
        } else {
            run_unchecked(self.builder.runner, self.problem, case)
        }
    }

    fn is_answer_rejected(&self, case: &Case) -> Result<bool> {
        let Some(answer) = &case.expected else { return Ok(false) };
        Ok(verdict_on(self.helpers(), case, answer)? != Verdict::Accepted)
    }
}

fn solution_run(outcome: &Outcome) -> SolutionRun {
    match (&outcome.cause, outcome.verdict()) {
        (Some(Cause::Overflow(_)), _) => SolutionRun::Overflowed,
        (Some(Cause::OverflowMayBeMeant(_) | Cause::CheckedBuildStopped(_)), _) => {
            SolutionRun::NotSeenToItsEnd
        }
        (_, Verdict::Accepted | Verdict::Unjudged) => SolutionRun::Clean,
        (_, Verdict::WrongAnswer) => SolutionRun::Wrong,
        (_, Verdict::RuntimeError | Verdict::CompileError) => SolutionRun::Crashed,
        (_, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit) => {
            SolutionRun::OverALimit
        }
    }
}
