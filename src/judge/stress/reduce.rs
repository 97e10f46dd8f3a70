//! From a failure to a small one of the same kind.

use super::shrink_draws::{self, Sample};
use crate::problem::{cases::Case, Helper, Problem};
use crate::random::steering::Mode;
use crate::run::{shutdown, Limits};
use crate::text::shrink::{self as shrink_text, Answer};
use crate::trial::{unless_failed, GeneratorCall, Tester, Trial, LARGEST_SIZE};
use crate::verdict::{judge, run_unchecked, Outcome, Verdict};
use crate::{Error, Result};
use std::time::{Duration, Instant};

const TIME_ALLOWED: Duration = Duration::from_secs(5);
/// How many seeds in a row may bring nothing shorter.
const MOST_USELESS_SEEDS: u64 = 2000;
/// The same, where the text is shrunk afterwards.
const FEW_USELESS_SEEDS: u64 = 20;
const LEAST_TIME_LIMIT: Duration = Duration::from_millis(100);
const MOST_REPEATS: usize = 12;

/// Where a failing input came from.
#[derive(Clone)]
pub enum Origin {
    Generated(GeneratorCall),
    /// With the input's path.
    Stored(String),
    /// From the validator's bounds, with the command that prints it.
    Bounds(String),
}

pub struct Reduction<'a> {
    tester: Tester<'a>,
    deadline: Instant,
    /// The solution's, if a failure counts only where the brute force confirms it.
    limits_to_confirm: Option<Limits>,
    pub best: Trial,
    pub origin: Origin,
    /// The input that came from there.
    pub original: Vec<u8>,
    /// A run on which a helper failed, which ended the search through seeds.
    pub broken: Option<(GeneratorCall, Trial)>,
    /// What cut it short, such as Ctrl-C. The best failure so far is still there.
    pub error: Option<Error>,
    pub was_cut_short: bool,
    pub is_generator_unseeded: bool,
    /// Whether the brute force has given two answers for one input.
    pub is_brute_flaky: bool,
}

/// With room for three more trials as slow as the one that failed, and for editing a large text.
fn time_allowed(first_trial: Duration, bytes: usize) -> Duration {
    TIME_ALLOWED + 3 * first_trial + Duration::from_secs(bytes as u64 >> 20)
}

impl<'a> Reduction<'a> {
    pub fn of(
        tester: Tester<'a>,
        origin: Origin,
        first: Trial,
        limits_to_confirm: Option<Limits>,
    ) -> Reduction<'a> {
        let allowed = time_allowed(first.elapsed, first.case.input.len());
        let has_validator = tester.problem.has(Helper::Validator);
        let mut reduction = Reduction {
            tester: tester.with_less_time(2 * first.elapsed),
            deadline: Instant::now(),
            limits_to_confirm,
            origin: origin.clone(),
            original: first.case.input.clone(),
            best: first,
            broken: None,
            error: None,
            was_cut_short: false,
            is_generator_unseeded: false,
            is_brute_flaky: false,
        };
        // Before too, since after Ctrl-C nothing can run.
        reduction.repeat_brute(tester);
        let start = Instant::now();
        reduction.deadline = start + if has_validator { allowed / 2 } else { allowed };
        let first_input = reduction.original.clone();
        if let Origin::Generated(call) = origin {
            let used = reduction.use_generator(tester, call);
            reduction.or_stop(used);
        }
        reduction.deadline = start + allowed;
        if has_validator {
            let input = reduction.best.case.input.clone();
            shrink_text::shrink(&mut reduction, &input);
        }
        reduction.was_cut_short = reduction.must_stop();
        if reduction.best.case.input != first_input {
            reduction.repeat_brute(tester);
        }
        reduction
    }

    fn repeat_brute(&mut self, tester: Tester) {
        if self.best.brute_usage.is_some() && !self.is_brute_flaky && self.error.is_none() {
            let contradicts = happens_in_repeats(&|| tester.brute_contradicts(&self.best.case));
            self.is_brute_flaky = self.or_stop(contradicts).unwrap_or(false);
        }
    }

    fn must_stop(&self) -> bool {
        self.error.is_some()
            || self.is_brute_flaky
            || shutdown::is_ending()
            || Instant::now() > self.deadline
    }

    /// `tester` gives the helpers their whole time.
    fn use_generator(&mut self, tester: Tester, mut call: GeneratorCall) -> Result<()> {
        if call.size > LARGEST_SIZE {
            self.lower_size(&mut call)?;
        }
        // Draws are replayed, and other seeds tried, only at the usual SIZEs.
        if call.size > LARGEST_SIZE {
            return Ok(());
        }
        let recording = if tester.generator(&call).is_steerable {
            unless_failed(tester.record(&call, &[]))?
        } else {
            None
        };
        if let Some(it) = recording.filter(|it| it.input == self.original && !it.draws.is_empty()) {
            shrink_draws::shrink(self, Sample::new(call.size, &it.draws, it.input));
            return Ok(());
        }
        self.try_seeds(tester, &mut call)?;
        let again = unless_failed(tester.generate(&call))?;
        self.is_generator_unseeded = again.as_ref() != Some(&self.original);
        Ok(())
    }

    /// Looks for the least SIZE at which the same shape fails. Small ones are quick, so they come first.
    fn lower_size(&mut self, best: &mut GeneratorCall) -> Result<()> {
        let mut passing: u64 = 0;
        while passing + 1 < best.size && !self.must_stop() {
            let size = ((passing + best.size) / 2).min(8 * passing + 1);
            let call = GeneratorCall { size, ..best.clone() };
            if self.keep_generated(&call, self.tester.try_input(self.tester.generate(&call))?) {
                *best = call;
            } else {
                passing = size;
            }
        }
        Ok(())
    }

    /// Goes through the sizes from 1 up, so it also works for a generator that ignores SIZE.
    fn try_seeds(&mut self, tester: Tester, best: &mut GeneratorCall) -> Result<()> {
        let has_validator = tester.problem.has(Helper::Validator);
        let most_useless = if has_validator { FEW_USELESS_SEEDS } else { MOST_USELESS_SEEDS };
        let first_seed = best.seed + 1;
        let mut tries = 0;
        let mut last_try = most_useless;
        // Two bytes are one character and a line break.
        while tries < last_try && !self.must_stop() && self.original.len() > 2 {
            let size = 1 + tries % best.size;
            let call =
                GeneratorCall { seed: first_seed + tries, size, mode: Mode::Uniform, ..*best };
            tries += 1;
            let generated = tester.generate(&call);
            if generated.as_ref().is_ok_and(|input| input.len() >= self.original.len()) {
                continue;
            }
            let trial = tester.try_input(generated)?;
            let is_excused = tester.is_imported_mistake(&call, &trial.outcome);
            if trial.outcome.verdict() == Verdict::Unjudged && !is_excused {
                self.broken = Some((call, trial));
                break;
            } else if self.keep_generated(&call, trial) {
                last_try = tries + most_useless;
                *best = call;
            }
        }
        Ok(())
    }

    fn try_text(&mut self, input: &[u8]) -> Result<Answer> {
        if unless_failed(self.tester.validate(input))?.is_none() {
            return Ok(Answer::Invalid);
        }
        let case = Case { input: input.into(), expected: None };
        // Most candidates no longer crash, and to see that needs no brute force.
        if self.best.outcome.verdict() == Verdict::RuntimeError {
            let outcome = run_unchecked(self.tester.runner, self.tester.problem, &case)?;
            if !outcome.fails_like(&self.best.outcome) {
                return Ok(Answer::Passes);
            }
        }
        let trial = self.tester.try_unvalidated(case)?;
        Ok(if self.keep(trial) { Answer::Fails } else { Answer::Passes })
    }

    fn keep_generated(&mut self, call: &GeneratorCall, trial: Trial) -> bool {
        let is_kept = self.keep(trial);
        if is_kept {
            self.original = self.best.case.input.clone();
            self.origin = Origin::Generated(call.clone());
        }
        is_kept
    }

    fn keep(&mut self, trial: Trial) -> bool {
        let is_alike = trial.outcome.fails_like(&self.best.outcome)
            && (self.best.has_blank_answer() || !trial.has_blank_answer())
            && self.limits_to_confirm.map_or(true, |limits| trial.is_confirmed(limits));
        if is_alike {
            self.best = trial;
        }
        is_alike
    }

    fn or_stop<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.error = Some(error)).ok()
    }
}

impl shrink_draws::Subject for Reduction<'_> {
    fn replay(&mut self, size: u64, values: &[i128]) -> Option<Sample> {
        let Origin::Generated(call) = &self.origin else { return None };
        let call = GeneratorCall { size, mode: Mode::Replay, ..*call };
        let recording = self.or_stop(unless_failed(self.tester.record(&call, values)))??;
        Some(Sample::new(size, &recording.draws, recording.input))
    }

    fn fails(&mut self, sample: &Sample) -> bool {
        shrink_text::Subject::ask(self, &sample.input) == Answer::Fails
    }

    fn must_stop(&self) -> bool {
        Reduction::must_stop(self)
    }
}

impl shrink_text::Subject for Reduction<'_> {
    fn ask(&mut self, input: &[u8]) -> Answer {
        let answer = self.try_text(input);
        self.or_stop(answer).unwrap_or(Answer::Passes)
    }

    fn must_stop(&self) -> bool {
        Reduction::must_stop(self)
    }
}

/// The problem as shrinking judges it. Edited inputs may send a wrong solution into an endless
/// loop, and a few runs to the whole time limit would use up the time allowed.
pub fn with_short_time_limit(problem: &Problem, failure: &Outcome) -> Problem {
    let mut problem = problem.clone();
    if let Some(usage) = failure.usage.filter(|_| problem.has(Helper::Validator)) {
        let time = (10 * usage.wall).max(LEAST_TIME_LIMIT).min(problem.limits.cpu);
        problem.limits = Limits::new(time, problem.limits.memory_kb);
    }
    problem
}

/// Whether the same input also gets another verdict.
pub fn is_flaky(tester: &Tester, trial: &Trial) -> Result<bool> {
    happens_in_repeats(&|| {
        Ok(judge(tester.runner, tester.problem, &trial.case)?.verdict() != trial.outcome.verdict())
    })
}

/// Tries at least once, and for about a second.
fn happens_in_repeats(happens: &dyn Fn() -> Result<bool>) -> Result<bool> {
    let start = Instant::now();
    for _ in (0..MOST_REPEATS).take_while(|&i| i == 0 || start.elapsed().as_secs() < 1) {
        if happens()? {
            return Ok(true);
        }
    }
    Ok(false)
}

#[test]
fn shrinking_gets_five_seconds_three_trials_and_a_second_for_each_mb() {
    assert_eq!(time_allowed(Duration::ZERO, 9), Duration::from_secs(5));
    assert_eq!(time_allowed(Duration::from_secs(2), 4 << 20), Duration::from_secs(15));
}

/// A count of the seeds in a real run would depend on the time allowed.
#[test]
fn the_search_through_seeds_ends_after_2000_useless_ones_or_20_with_a_validator() {
    assert_eq!((MOST_USELESS_SEEDS, FEW_USELESS_SEEDS), (2000, 20));
}
