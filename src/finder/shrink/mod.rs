//! From a failure to a small one of the same kind.

mod by_generator;
mod draws;
#[cfg(test)]
mod tests;
mod text;

use crate::inputs::generator::Generators;
use crate::inputs::Origin;
use crate::trial::answer_check::contradicts;
use crate::trial::{Conditions, Ruling, Tester, Trial};
use judge::helper_runner::{unless_failed, HelperRunner};
use judge::problem::{cases::Case, Helper};
use judge::run::{shutdown, Limits};
use judge::verdict::{overflow, run_unchecked, Cause, Outcome, Verdict};
use judge::{Error, Result};
use std::time::{Duration, Instant};
use text::Answer;

const TIME_ALLOWED: Duration = Duration::from_secs(5);
const LEAST_TIME_LIMIT: Duration = Duration::from_millis(100);
const MOST_REPEATS: usize = 12;

pub struct Shrunk {
    pub best: Trial,
    pub origin: Origin,
    /// The input that came from there.
    pub original: Vec<u8>,
    /// The ERR of a helper that ended the search through seeds, with the command that prints its input.
    pub broken: Option<(String, Outcome)>,
    /// What cut it short, such as Ctrl-C. The best failure so far is still there.
    pub error: Option<Error>,
    pub was_cut_short: bool,
    pub is_generator_unseeded: bool,
    /// Whether the brute force has given two answers for one input.
    pub is_brute_flaky: bool,
}

/// With room for three more trials as slow as the one that failed, and for editing a large text.
pub fn time_allowed(first: &Trial) -> Duration {
    TIME_ALLOWED + 3 * first.time() + Duration::from_secs(first.case.input.len() as u64 >> 20)
}

/// The solution's time limit on a candidate.
fn time_limit(failure: &Outcome, limit: Duration, can_edit_text: bool) -> Duration {
    match failure.usage {
        // A busy machine can nearly double a CPU time. The saved case must fail on an idle one too.
        _ if failure.verdict() == Verdict::TimeLimit => limit * 2,
        // An edited input may send the solution into an endless loop, which would use up the time allowed.
        Some(usage) if can_edit_text => (10 * usage.wall).max(LEAST_TIME_LIMIT).min(limit),
        _ => limit,
    }
}

/// The best trial is no failure if the smallest input with its overflow has a right answer.
pub fn shrink(tester: Tester, origin: Origin, first: Trial, time_allowed: Duration) -> Shrunk {
    // An edit may break an unchecked promise, and only the format's own inputs may do so already.
    let may_become_invalid =
        !tester.unchecked_promises().is_empty() && !matches!(origin, Origin::Format(_));
    let can_edit_text = tester.helpers().can_validate() && !may_become_invalid;
    let stored = matches!(origin, Origin::Stored(_)).then(|| first.clone());
    let mut problem = tester.problem.clone();
    let time = time_limit(&first.outcome, problem.limits.cpu, can_edit_text);
    problem.limits = Limits { cpu: time, clock: 2 * time, ..problem.limits };
    let first_cause = first.outcome.cause.clone();
    let mut reduction = Reduction {
        tester: Tester { problem: &problem, ..tester },
        helpers: tester.helpers().with_less_time(2 * first.time()),
        can_edit_text,
        deadline: Instant::now(),
        shrunk: Shrunk {
            original: first.case.input.clone(),
            best: first,
            origin,
            broken: None,
            error: None,
            was_cut_short: false,
            is_generator_unseeded: false,
            is_brute_flaky: false,
        },
    };
    // Before too, since after Ctrl-C nothing can run.
    reduction.repeat_brute(tester.helpers());
    let first_input = reduction.shrunk.original.clone();
    let start = Instant::now();
    if let Origin::Generated(call) = reduction.shrunk.origin.clone() {
        reduction.deadline = start + if can_edit_text { time_allowed / 2 } else { time_allowed };
        let used = reduction.use_generator(Generators::of(tester.helpers()), call);
        reduction.or_stop(used);
    }
    reduction.deadline = start + time_allowed;
    if can_edit_text {
        let input = reduction.shrunk.best.case.input.clone();
        match tester.format {
            Some(source) => text::shrink_with_format(&mut reduction, &input, source.format()),
            None => text::shrink(&mut reduction, &input),
        }
    }
    reduction.shrunk.was_cut_short = reduction.must_stop();
    if reduction.shrunk.best.outcome.verdict() == Verdict::TimeLimit {
        // It names the problem's limit.
        reduction.shrunk.best.outcome.cause = first_cause;
    }
    if reduction.shrunk.best.case.input != first_input {
        reduction.look_for_answer(tester);
        reduction.repeat_brute(tester.helpers());
    }
    // check.sh fails that case, whatever a smaller one shows.
    if let Some(stored) = stored.filter(|_| !reduction.shrunk.best.is_failure()) {
        reduction.shrunk.best = stored;
    }
    reduction.shrunk
}

struct Reduction<'a> {
    /// With the time limit for candidates.
    tester: Tester<'a>,
    /// With less time than usual.
    helpers: HelperRunner<'a>,
    can_edit_text: bool,
    deadline: Instant,
    shrunk: Shrunk,
}

impl Reduction<'_> {
    fn repeat_brute(&mut self, helpers: HelperRunner) {
        let Shrunk { best, is_brute_flaky, error, .. } = &self.shrunk;
        let has_its_answer = best.brute_time.is_some() && best.case.expected.is_some();
        if has_its_answer && !is_brute_flaky && error.is_none() {
            let differs =
                happens_in_repeats(&|| match unless_failed(helpers.answer(&best.case.input))?
                    .flatten()
                {
                    Some(answer) => contradicts(helpers, &best.case, &answer.text),
                    None => Ok(false),
                });
            self.shrunk.is_brute_flaky = self.or_stop(differs).unwrap_or(false);
        }
    }

    /// A failure that had no answer may have become small enough for the brute force.
    fn look_for_answer(&mut self, tester: Tester) {
        if self.shrunk.best.case.expected.is_some()
            || !tester.problem.has(Helper::Brute)
            || self.shrunk.error.is_some()
            || shutdown::is_ending()
        {
            return;
        }
        let brute_time = Some(tester.helpers().with_less_time(Duration::ZERO).limits.cpu);
        let conditions = Conditions { brute_time, checks_overflow: true, ..self.conditions() };
        let tried = tester.try_case(self.shrunk.best.case.clone(), conditions);
        let Some(trial) = self.or_stop(tried) else { return };
        let is_overflow = matches!(self.shrunk.best.outcome.cause, Some(Cause::Overflow(_)));
        let is_right_even_so = is_overflow && trial.ruling == Ruling::Passes && !trial.is_error();
        if is_right_even_so || (trial.is_failure() && trial.case.expected.is_some()) {
            self.shrunk.best = trial;
        }
    }

    /// A crash needs none, but keeps one that the brute force gave.
    fn needs_answer(&self) -> bool {
        let best = &self.shrunk.best;
        let is_wrong = best.outcome.verdict() == Verdict::WrongAnswer;
        best.case.expected.is_some() && (is_wrong || best.brute_time.is_some())
    }

    fn conditions(&self) -> Conditions {
        Conditions {
            brute_time: self.needs_answer().then_some(self.helpers.limits.cpu),
            is_beyond_brute: true,
            is_from_bounds: matches!(self.shrunk.origin, Origin::Bounds(_)),
            checks_overflow: false,
        }
    }

    fn must_stop(&self) -> bool {
        self.shrunk.error.is_some()
            || self.shrunk.is_brute_flaky
            || shutdown::is_ending()
            || Instant::now() > self.deadline
    }

    fn try_text(&mut self, input: &[u8]) -> Result<Answer> {
        Ok(match unless_failed(self.helpers.validate(input))? {
            None => Answer::Invalid,
            Some(()) if self.keep_if_alike(input)? => Answer::Fails,
            Some(()) => Answer::Passes,
        })
    }

    /// Makes this valid input the best, if it fails as the best one does.
    fn keep_if_alike(&mut self, input: &[u8]) -> Result<bool> {
        let Tester { builder, problem, .. } = self.tester;
        let best = &self.shrunk.best;
        let case = Case { input: input.into(), expected: None };
        // Most candidates no longer crash, and one run shows that.
        let may_be_alike = match &best.outcome.cause {
            Some(Cause::Overflow(wanted)) => {
                overflow::run_checked(builder, problem, &case)?.overflow() == Some(wanted)
            }
            _ if best.outcome.verdict() == Verdict::RuntimeError => {
                run_unchecked(builder.runner, problem, &case)?.fails_like(&best.outcome)
            }
            _ => true,
        };
        if !may_be_alike {
            return Ok(false);
        }
        let trial = self.tester.try_case(case, self.conditions())?;
        // A reference that is asked may show that the overflow gives a wrong answer.
        let is_same_overflow =
            matches!(best.outcome.cause, Some(Cause::Overflow(_))) && trial.is_failure();
        let keeps_its_answer = !self.needs_answer()
            || (trial.case.expected.is_some()
                && (best.has_blank_answer() || !trial.has_blank_answer()));
        let is_alike =
            (is_same_overflow || trial.outcome.fails_like(&best.outcome)) && keeps_its_answer;
        if is_alike {
            self.shrunk.best = trial;
        }
        Ok(is_alike)
    }

    fn or_stop<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.shrunk.error = Some(error)).ok()
    }
}

impl text::Subject for Reduction<'_> {
    fn ask(&mut self, input: &[u8]) -> Answer {
        let answer = self.try_text(input);
        self.or_stop(answer).unwrap_or(Answer::Passes)
    }

    fn must_stop(&self) -> bool {
        Reduction::must_stop(self)
    }
}

/// Tries at least once, and for about a second.
pub fn happens_in_repeats(happens: &dyn Fn() -> Result<bool>) -> Result<bool> {
    let start = Instant::now();
    for _ in (0..MOST_REPEATS).take_while(|&i| i == 0 || start.elapsed().as_secs() < 1) {
        if happens()? {
            return Ok(true);
        }
    }
    Ok(false)
}
