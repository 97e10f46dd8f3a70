//! The small runs from the generators. The first failure is the same for any number of jobs.

use super::brute_time::BruteTime;
use super::coverage::Coverage;
use super::stop::Stop;
use super::Plan;
use crate::inputs::generator::{GeneratorCall, Generators, LARGEST_SIZE};
use crate::inputs::Origin;
use crate::random::steering::{Mode, BIASES};
use crate::trial::{BruteRun, Conditions, Tester, Trial};
use judge::helper_runner::HelperRunner;
use judge::problem::cases::Case;
use judge::report::console::{notice, progress};
use judge::verdict::{Cause, Outcome};
use judge::Result;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Duration;

/// A broken helper shows in the first runs. Alone, one that hangs is waited for only once.
const RUNS_ALONE: u64 = 4;
/// The runs that a generator gets in a row. A failure in the first turn spares building the others.
const TURN: u64 = 25;
/// An imported generator may crash or print an invalid input now and then, but not for so many seeds in a row.
const MOST_INVALID_IN_A_ROW: u64 = 5;

pub fn turn(plan: &Plan) -> u64 {
    (plan.runs / plan.generators).clamp(1, TURN)
}

pub fn uniform_call(plan: &Plan, first_size: u64, run: u64) -> GeneratorCall {
    let size = first_size + (LARGEST_SIZE - first_size) * run / (plan.runs - 1).max(1);
    let generator = (run / turn(plan) % plan.generators) as usize;
    GeneratorCall { generator, seed: plan.first_seed + run, size, mode: Mode::Uniform }
}

/// What the runs so far have given.
#[derive(Default)]
pub struct Findings {
    pub runs: u64,
    pub passed: usize,
    /// Biased inputs that were invalid, or that the generator could not finish. A uniform one ran in place of each.
    dropped: u64,
    /// Mistakes of an imported generator. Another seed ran in place of each.
    invalid: u64,
    has_text: bool,
    inputs_vary: bool,
    first_input: Option<Vec<u8>>,
}

impl Findings {
    fn note_input(&mut self, input: Vec<u8>) {
        self.has_text |= !input.is_empty();
        self.inputs_vary |= *self.first_input.get_or_insert_with(|| input.clone()) != input;
    }

    /// Prints the notices. `is_complete` if no run has failed.
    pub fn conclude(&self, is_complete: bool) -> Option<Stop> {
        progress("");
        if self.dropped > 0 {
            notice(&format!("{} biased inputs were dropped, as they were invalid or the generator could not finish them; uniform ones ran in their place", self.dropped));
        }
        if self.invalid > 0 {
            notice(&format!("seeds that were dropped: {}; the imported generator crashed or printed an invalid input, so other seeds ran in their place", self.invalid));
        }
        if is_complete && self.has_text && !self.inputs_vary && self.passed > 1 {
            notice(&format!("the generator gave the same input in all {} runs, so only one was tested; seed it with SEED", self.passed));
        }
        (is_complete && !self.has_text)
            .then(|| Stop::error("the generator printed nothing in every run"))
    }
}

struct Attempt {
    call: GeneratorCall,
    /// Or the ERR of the generator or the validator.
    trial: Result<Trial, Outcome>,
    was_dropped: bool,
    invalid: u64,
    /// The bias that the generator ran out of time on.
    stuck_bias: Option<Mode>,
}

struct Search<'a> {
    tester: Tester<'a>,
    plan: &'a Plan,
    first_size: u64,
    /// Sizes only grow, so a bias that the generator could not finish is not tried again.
    stuck_biases: Mutex<Vec<Mode>>,
    brute_time: BruteTime,
    /// Each mode, with a SIZE that was too much for the brute force.
    too_slow: Mutex<Vec<(Mode, u64)>>,
}

impl Search<'_> {
    fn least_slow_size(&self, mode: &Mode) -> Option<u64> {
        let too_slow = self.too_slow.lock().unwrap();
        too_slow.iter().filter(|(its, _)| its == mode).map(|(_, size)| *size).min()
    }

    /// Well below any SIZE that was too much for the brute force.
    fn highest_size(&self) -> u64 {
        let slow = self.least_slow_size(&Mode::Uniform);
        slow.map_or(LARGEST_SIZE, |size| (size * 3 / 4).max(self.first_size))
    }

    fn uniform_call(&self, run: u64) -> GeneratorCall {
        let call = uniform_call(self.plan, self.first_size, run);
        GeneratorCall { size: call.size.min(self.highest_size()), ..call }
    }

    /// Every second run is biased. In the last fifth those are at the largest SIZE.
    fn biased_call(&self, run: u64) -> Option<GeneratorCall> {
        let mut call = self.uniform_call(run);
        call.mode = Mode::Biased(BIASES[(run / 2) as usize % BIASES.len()].0);
        if 5 * run >= 4 * self.plan.runs {
            call.size = self.highest_size();
        }
        let is_steerable = Generators::of(self.tester.helpers()).built(&call).is_steerable;
        (!self.plan.is_uniform && run % 2 == 1 && is_steerable).then_some(call)
    }

    fn is_stuck(&self, call: &GeneratorCall) -> bool {
        self.stuck_biases.lock().unwrap().contains(&call.mode)
    }

    fn try_call(
        &self,
        helpers: HelperRunner,
        call: &GeneratorCall,
    ) -> Result<Result<Trial, Outcome>> {
        let input = match Generators::of(helpers).generate_valid(call) {
            Ok(input) => input,
            Err(error) => return error.into_outcome().map(Err),
        };
        let is_beyond_brute =
            self.least_slow_size(&call.mode).is_some_and(|slow| call.size >= slow);
        let is_spared = is_beyond_brute && call.mode != Mode::Uniform;
        let brute_time = (!is_spared).then(|| self.brute_time.next(helpers.limits.cpu));
        let conditions = Conditions { brute_time, ..Conditions::default() };
        let trial = self.tester.try_case(Case { input, expected: None }, conditions)?;
        self.brute_time.note(trial.brute, trial.brute_time);
        if trial.brute == BruteRun::TooSlow {
            self.too_slow.lock().unwrap().push((call.mode.clone(), call.size));
        }
        Ok(Ok(trial))
    }

    fn attempt(&self, run: u64) -> Result<Attempt> {
        let helpers = self.tester.helpers();
        let biased = self.biased_call(run);
        let was_dropped = biased.is_some();
        let mut stuck_bias: Option<Mode> = None;
        if let Some(call) = biased.filter(|call| !self.is_stuck(call)) {
            match self.try_call(helpers.with_less_time(Duration::ZERO), &call)? {
                Err(Outcome { cause: Some(Cause::HelperFailed(_, fault)), .. })
                    if fault.is_timeout() =>
                {
                    stuck_bias = Some(call.mode)
                }
                Err(_) => {}
                trial => {
                    return Ok(Attempt { call, trial, was_dropped: false, invalid: 0, stuck_bias })
                }
            }
        }
        let mut call = self.uniform_call(run);
        let mut invalid: u64 = 0;
        loop {
            let trial = self.try_call(helpers, &call)?;
            let is_mistake =
                |error: &Outcome| Generators::of(helpers).is_imported_mistake(&call, error);
            if !trial.as_ref().is_err_and(is_mistake) || invalid + 1 == MOST_INVALID_IN_A_ROW {
                return Ok(Attempt { call, trial, was_dropped, invalid, stuck_bias });
            }
            invalid += 1;
            call.seed += self.plan.runs;
        }
    }
}

/// Goes on from what was found so far, up to the run `end`.
pub fn try_generated(
    tester: Tester,
    plan: &Plan,
    end: u64,
    found: &mut Findings,
    coverage: &mut Coverage,
) -> Result<Option<Stop>> {
    let generators = Generators::of(tester.helpers());
    let search = Search {
        tester,
        plan,
        first_size: generators.first_size()?,
        stuck_biases: Mutex::default(),
        brute_time: BruteTime::new(2 * generators.helpers.limits.cpu),
        too_slow: Mutex::default(),
    };
    let mut stop: Option<Stop> = None;
    while found.runs < end && stop.is_none() && !coverage.is_brute_hopeless() {
        let start = found.runs;
        let count = if start < RUNS_ALONE { 1 } else { end - start };
        let work = |i: usize| search.attempt(start + i as u64);
        tester.builder.runner.in_order(count as usize, &work, &mut |i, mut attempt| {
            if found.runs % 10 == 0 {
                progress(&format!("run {} of {}", found.runs + 1, plan.runs));
            }
            // A thread that ran ahead did not know yet.
            if search.is_stuck(&attempt.call) {
                attempt = work(i)?;
            }
            search.stuck_biases.lock().unwrap().extend(attempt.stuck_bias);
            found.runs += 1;
            found.dropped += u64::from(attempt.was_dropped);
            found.invalid += attempt.invalid;
            let command = generators.command(&attempt.call);
            match attempt.trial {
                Ok(trial) if trial.outcome.cause.is_none() => {
                    found.passed += usize::from(coverage.note(&trial));
                    found.note_input(trial.case.input);
                    return Ok(ControlFlow::Continue(()));
                }
                Ok(trial) => stop = Some(Stop::at(trial, Origin::Generated(attempt.call), command)),
                Err(error) => stop = Some(Stop::error_on_input(error, command)),
            }
            Ok(ControlFlow::Break(()))
        })?;
    }
    Ok(stop)
}

#[test]
fn a_generators_turn_is_at_most_25_runs_and_each_gets_one() {
    let plan = |runs: u64| Plan {
        runs,
        first_seed: 1,
        is_uniform: true,
        generators: 2,
        size: None,
        time_factor: 1,
    };
    let generators =
        |runs: u64, at: [u64; 3]| at.map(|run| uniform_call(&plan(runs), 1, run).generator);
    assert_eq!(generators(500, [24, 25, 50]), [0, 1, 0]);
    assert_eq!(generators(6, [2, 3, 5]), [0, 1, 1]);
}
