//! The small inputs from the generators, which take turns.

use super::{GeneratorCall, Generators};
use crate::inputs::wanted::{Pick, Style, Wanted};
use crate::inputs::{Input, Made, Origin, Source};
use crate::random::steering::{Mode, BIASES};
use judge::build::{BuildError, Builder};
use judge::problem::Helper;
use judge::verdict::{Cause, Outcome};
use judge::Result;
use std::sync::Mutex;
use std::time::Duration;

/// The runs that a generator gets in a row. A failure in the first turn spares building the others.
const LONGEST_TURN: u64 = 25;

pub struct SmallGenerated<'a> {
    builder: &'a Builder<'a>,
    generators: Generators<'a>,
    count: u64,
    first_seed: u64,
    runs: u64,
    has_built_all: Mutex<bool>,
    /// Sizes only grow, so a bias that the generator could not finish is not tried again.
    unfinished_biases: Mutex<Vec<Mode>>,
}

impl<'a> SmallGenerated<'a> {
    pub fn new(
        builder: &'a Builder<'a>,
        generators: Generators<'a>,
        first_seed: u64,
        runs: u64,
    ) -> SmallGenerated<'a> {
        SmallGenerated {
            builder,
            generators,
            count: Helper::Generator.files(&generators.helpers.problem.name).len() as u64,
            first_seed,
            runs,
            has_built_all: Mutex::new(false),
            unfinished_biases: Mutex::default(),
        }
    }

    fn generator_for(&self, wanted: Wanted) -> usize {
        generator_in_turn(wanted.seed() - self.first_seed, self.runs, self.count)
    }

    /// Its generator must be built.
    fn call(&self, wanted: Wanted) -> GeneratorCall {
        let (seed, size) = (wanted.seed(), wanted.highest_count().unwrap_or(1));
        let generator = self.generator_for(wanted);
        let mut call = GeneratorCall { generator, seed, size, mode: Mode::Uniform };
        let is_biased = matches!(wanted.pick, Pick::Seeded(Style::Biased, _));
        if is_biased && self.generators.built(&call).is_steerable {
            let turn = (seed - self.first_seed) / 2;
            call.mode = Mode::Biased(BIASES[turn as usize % BIASES.len()].0);
        }
        call
    }

    fn build_all(&self) -> Result<(), BuildError> {
        let mut has_built_all = self.has_built_all.lock().unwrap();
        if !*has_built_all {
            self.generators.helpers.problem.build_further_generators(self.builder)?;
            *has_built_all = true;
        }
        Ok(())
    }
}

fn generator_in_turn(run: u64, runs: u64, count: u64) -> usize {
    let turn = (runs / count).clamp(1, LONGEST_TURN);
    (run / turn % count) as usize
}

impl Source for SmallGenerated<'_> {
    fn title(&self) -> &'static str {
        "the generator"
    }

    fn make(&self, wanted: Wanted) -> Result<Made> {
        if self.generator_for(wanted) > 0 {
            if let Err(error) = self.build_all() {
                return Ok(Made::NotBuilt(error));
            }
        }
        let call = self.call(wanted);
        let helpers = match call.mode {
            Mode::Uniform => self.generators.helpers,
            _ if self.unfinished_biases.lock().unwrap().contains(&call.mode) => {
                return Ok(Made::NoSuchInput)
            }
            _ => self.generators.helpers.with_less_time(Duration::ZERO),
        };
        let command = self.generators.command(&call);
        let outcome = match Generators::of(helpers).generate(&call) {
            Ok(text) => return Ok(Made::Input(Input::new(text, command, Origin::Generated(call)))),
            Err(error) => error.into_outcome()?,
        };
        if matches!(outcome.cause, Some(Cause::HelperFailed(_, fault)) if fault.is_timeout()) {
            self.unfinished_biases.lock().unwrap().push(call.mode);
        }
        Ok(Made::Failed(command, outcome.into()))
    }

    /// A generator that is valid only by luck may fail under a bias.
    fn must_be_mended(&self, wanted: Wanted, outcome: &Outcome) -> bool {
        let call = self.call(wanted);
        call.mode == Mode::Uniform && !self.generators.is_imported_mistake(&call, outcome)
    }
}

#[test]
fn a_generators_turn_is_at_most_25_runs_and_each_gets_one() {
    assert_eq!([24, 25, 50].map(|run| generator_in_turn(run, 500, 2)), [0, 1, 0]);
    assert_eq!([2, 3, 5].map(|run| generator_in_turn(run, 6, 2)), [0, 1, 1]);
}
