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
use judge::verdict::overflow::{self, Overflow};
use judge::verdict::{judge, run_unchecked, Cause, Outcome, Verdict};
use judge::Result;
use std::time::Duration;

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

pub struct Trial {
    /// With an answer only if there is one that can be trusted.
    pub case: Case,
    pub ruling: Ruling,
    /// The solution's, or the ERR of a helper.
    pub outcome: Outcome,
    /// By an answer, a checker or an interactor.
    pub is_output_judged: bool,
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

    /// The brute force is asked unless the case has its answer.
    pub fn try_case(&self, mut case: Case, conditions: Conditions) -> Result<Trial> {
        let is_given = case.expected.is_some();
        let mut asked = if is_given {
            let run = BruteRun::Answered { is_within_limits: true };
            Asked { run, answer: case.expected.take(), time: None, error: None }
        } else {
            self.ask_brute(&case.input, conditions)?
        };
        case.expected = asked.answer.take();
        let mut outcome = self.judge(&case)?;
        let overflow = self.find_overflow(&case, &outcome, conditions)?;

        if !is_given && (outcome.blames_solution() || overflow.is_some()) {
            let had_answer = case.expected.is_some();
            self.confirm_answer(&mut case, &mut asked, conditions)?;
            let is_about_the_output =
                matches!(solution_run(&outcome), SolutionRun::Clean | SolutionRun::Wrong);
            if case.expected.is_some() != had_answer && is_about_the_output {
                outcome = self.judge(&case)?;
            }
        }
        let mut solution = solution_run(&outcome);
        if let (SolutionRun::Clean, Some(Overflow { place, .. })) = (solution, &overflow) {
            if !self.learned.wraps_on_purpose(self.builder, self.problem, place)? {
                solution = SolutionRun::Overflowed;
            }
        }
        let facts = Facts {
            solution,
            brute: asked.run,
            is_reference: !is_given && self.has_reference(),
            is_from_bounds: conditions.is_from_bounds,
        };
        let (brute, brute_time) = (asked.run, asked.time);
        let ruling = rule(facts);
        let is_output_judged = case.expected.is_some() || self.judges_without_answer()?;
        let trial = Trial { case, ruling, outcome, is_output_judged, brute, brute_time };
        self.conclude(trial, overflow, asked.error)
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

    fn find_overflow(
        &self,
        case: &Case,
        outcome: &Outcome,
        conditions: Conditions,
    ) -> Result<Option<Overflow>> {
        let has_ended_well = matches!(outcome.verdict(), Verdict::Accepted | Verdict::WrongAnswer);
        let is_wanted = conditions.checks_overflow || case.expected.is_none();
        // With --debug the solution has the checks itself.
        if has_ended_well && is_wanted && !self.problem.options.is_debug {
            overflow::find(self.builder, self.problem, case)
        } else {
            Ok(None)
        }
    }

    /// Gives the trial the outcome that its ruling means.
    fn conclude(
        &self,
        mut trial: Trial,
        overflow: Option<Overflow>,
        brute_error: Option<Outcome>,
    ) -> Result<Trial> {
        let error = |reason: &str| {
            Outcome::of(Cause::Unusable(reason.into())).showing("input", &trial.case.input)
        };
        match (trial.ruling, overflow) {
            (Ruling::BruteFails, _) => {
                let overflows =
                    "a signed integer overflows in the brute force, so its answer is of no use";
                trial.outcome = brute_error.unwrap_or_else(|| error(overflows));
            }
            _ if trial.is_error() => {}
            (Ruling::Passes, overflow) => {
                overflow.iter().for_each(|it| self.learned.note_wrapping(&it.place));
                self.learned.note_answer(&trial.case);
            }
            (Ruling::BeyondTheJudge, _) => trial.outcome = Outcome::default(),
            (Ruling::SolutionFails, Some(overflow)) if trial.outcome.cause.is_none() => {
                trial.outcome = trial.outcome.with_overflow(overflow, &trial.case.input);
            }
            (Ruling::SolutionFails, _) if self.is_reference_rejected(&trial)? => {
                trial.outcome = error("the checker rejects the reference solution's own answer");
            }
            _ => {}
        }
        Ok(trial)
    }

    fn is_reference_rejected(&self, trial: &Trial) -> Result<bool> {
        match &trial.case.expected {
            Some(answer) if trial.brute_time.is_some() && self.has_reference() => {
                Ok(verdict_on(self.helpers(), &trial.case, answer)? != Verdict::Accepted)
            }
            _ => Ok(false),
        }
    }
}

fn solution_run(outcome: &Outcome) -> SolutionRun {
    match outcome.verdict() {
        Verdict::Accepted | Verdict::Unjudged => SolutionRun::Clean,
        Verdict::WrongAnswer => SolutionRun::Wrong,
        Verdict::RuntimeError | Verdict::CompileError => SolutionRun::Crashed,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => SolutionRun::OverALimit,
    }
}
