//! The steps of a stress test, in their order, and the sources that each one uses.

use super::brute_time::{BruteTime, PARTS_AMONG_FEW};
use super::budget::{Budget, Share};
use super::coverage::Coverage;
use super::executor::{Executor, ProgramExecutor};
use super::plan_stages::search_plans;
use super::run_step::Step;
use super::schedule::{ListedShapes, Schedule, SmallRuns};
use super::stop::Stop;
use super::stored::Stored;
use super::Options;
use crate::inputs::bounds::{testlib_validator, BoundsSource};
use crate::inputs::generator::{GeneratorSource, Generators, SmallGenerated, LARGEST_SIZE};
use crate::inputs::wanted::Style::{self, Biased, SmallValues, Uniform};
use crate::inputs::{install_command, Made, Source};
use crate::trial::Tester;
use judge::problem::Helper;
use judge::report::console::{notice, progress};
use judge::report::wording::no_shapes;
use judge::Result;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::time::Duration;

/// Of the small inputs from a format or a validator's bounds.
pub const SMALL_COUNTS: RangeInclusive<u64> = 1..=30;
pub const SMALL_STYLES: [Style; 4] = [SmallValues, Biased, Uniform, Biased];
/// Some wrong answers show on one small test in thousands, so a run compares about so many lines.
const WANTED_ANSWER_LINES: u64 = 5000;
/// An input has room for a rare case, and a brute force that tries every order is still quick.
const FURTHER_COUNTS: RangeInclusive<u64> = 4..=9;

pub struct Steps<'a> {
    tester: Tester<'a>,
    options: &'a Options,
    executor: ProgramExecutor<'a>,
    brute_time: BruteTime,
    tried_inputs: Mutex<HashSet<u64>>,
    /// Built when it is first needed, since a failure often comes sooner.
    bounds: Option<BoundsSource<'a>>,
}

type RunStep<'a> = fn(&mut Steps<'a>, Share, &mut Coverage) -> Result<Option<Stop>>;

impl<'a> Steps<'a> {
    pub fn new(tester: Tester<'a>, options: &'a Options) -> Steps<'a> {
        // An accepted solution that needs its whole time limit is not too slow.
        let least =
            if tester.has_reference() { 2 * tester.problem.limits.cpu } else { Duration::ZERO };
        Steps {
            tester,
            options,
            executor: ProgramExecutor::start(tester),
            brute_time: BruteTime::new(least, tester.problem.helper_limits().cpu),
            tried_inputs: Mutex::default(),
            bounds: None,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.executor.elapsed()
    }

    /// Up to the first that stops.
    pub fn run(&mut self, time: Duration, coverage: &mut Coverage) -> Result<Option<Stop>> {
        let Steps { tester, options, .. } = *self;
        let has_generator = tester.problem.has(Helper::Generator);
        let has_format = tester.format.is_some();
        let has_bounds = testlib_validator(&tester.problem.name).is_some();
        let has_brute = tester.problem.has(Helper::Brute);
        // Whether the problem has the step, and its weight in the budget.
        let steps: [(bool, u32, RunStep<'a>); 9] = [
            (true, 1, |steps, share, coverage| steps.stored(share).test_helpers(coverage)),
            (has_generator, 4, Self::small_from_generators),
            (has_format, 4, Self::small_from_format),
            (!has_generator && !has_format, 4, Self::small_from_bounds),
            (true, 1, |steps, share, coverage| steps.stored(share).try_all(coverage)),
            (options.size.is_some(), 8, Self::shapes_from_generator),
            (has_format && !options.is_uniform, 8, Self::plans_from_format),
            (has_bounds && !options.is_uniform, 8, Self::shapes_from_bounds),
            (
                has_format && has_brute && !options.are_runs_explicit,
                2,
                Self::further_small_from_format,
            ),
        ];
        let steps = steps.into_iter().filter(|(is_there, ..)| *is_there);
        let mut budget = Budget::new(time, steps.clone().map(|(_, weight, _)| weight).sum());
        for (_, weight, step) in steps {
            let share = budget.next_share(weight, self.elapsed());
            let stop = step(self, share, coverage)?;
            progress("");
            if stop.is_some() || self.brute_time.is_hopeless() {
                return Ok(stop);
            }
        }
        Ok(None)
    }

    fn stored(&self, share: Share) -> Stored<'a> {
        Stored { tester: self.tester, brute_time: share.length }
    }

    fn step(&self, title: &'static str, is_small: bool, share: Share) -> Step<'_> {
        let Steps { executor, brute_time, tried_inputs, .. } = self;
        Step {
            title,
            is_small,
            share,
            brute_parts: PARTS_AMONG_FEW,
            executor,
            brute_time,
            tried_inputs,
        }
    }

    fn generated(&self) -> SmallGenerated<'a> {
        let Options { first_seed, runs, .. } = *self.options;
        SmallGenerated::new(
            self.tester.builder,
            Generators::of(self.tester.helpers()),
            first_seed,
            runs,
        )
    }

    fn generator_runs<'s>(&'s self, source: &'s SmallGenerated) -> Result<SmallRuns<'s>> {
        let first_size = Generators::of(self.tester.helpers()).first_size()?;
        Ok(SmallRuns::new(source, first_size..=LARGEST_SIZE, &[Uniform, Biased], self.options))
    }

    fn small_from_generators(
        &mut self,
        share: Share,
        coverage: &mut Coverage,
    ) -> Result<Option<Stop>> {
        let source = self.generated();
        let mut runs = self.generator_runs(&source)?;
        let stop = self.try_small(&source, &mut runs, share, coverage)?;
        let tally = coverage.tally(source.title(), true);
        if stop.is_some() {
            return Ok(stop);
        } else if runs.has_given_up() {
            return Ok(tally.error_of_dropped());
        } else if tally.tried > 0 && !tally.has_text {
            return Ok(Some(Stop::error("the generator printed nothing in every run")));
        } else if tally.digests.len() == 1 && tally.passed > 1 {
            progress("");
            notice(&format!("the generator gave the same input in all {} runs, so only one was tested; seed it with SEED", tally.passed));
        }
        Ok(None)
    }

    /// A validator may reject most of them, but not all.
    fn small_from_format(&mut self, share: Share, coverage: &mut Coverage) -> Result<Option<Stop>> {
        let Some(source) = self.tester.format else { return Ok(None) };
        let mut runs = SmallRuns::new(source, SMALL_COUNTS, &SMALL_STYLES, self.options);
        let stop = self.try_small(source, &mut runs, share, coverage)?;
        let tally = coverage.tally(source.title(), true);
        Ok(stop.or(tally.error_of_dropped().filter(|_| tally.tried == 0)))
    }

    /// They come last, since they take seconds and few bugs are left for them.
    fn further_small_from_format(
        &mut self,
        share: Share,
        coverage: &mut Coverage,
    ) -> Result<Option<Stop>> {
        let Some(source) = self.tester.format else { return Ok(None) };
        let first_seed = self.options.first_seed + self.options.runs;
        let runs = WANTED_ANSWER_LINES.saturating_sub(coverage.answer_lines);
        let options = Options { runs, first_seed, ..*self.options };
        let mut runs = SmallRuns::new(source, FURTHER_COUNTS, &SMALL_STYLES, &options);
        self.step(source.title(), false, share).run(&mut runs, coverage)
    }

    /// Only where nothing else makes small inputs.
    fn small_from_bounds(&mut self, share: Share, coverage: &mut Coverage) -> Result<Option<Stop>> {
        self.build_bounds()?;
        let no_source = Stop::NotBuilt(Helper::Generator.why_missing(&self.tester.problem.name));
        let Some(source) = &self.bounds else { return Ok(Some(no_source)) };
        let mut runs = SmallRuns::new(source, SMALL_COUNTS, &SMALL_STYLES, self.options);
        let stop = self.try_small(source, &mut runs, share, coverage)?;
        if stop.is_none() && coverage.tally(source.title(), true).tried == 0 {
            tell_of_unusable_bounds();
            return Ok(Some(no_source));
        }
        Ok(stop)
    }

    fn try_small(
        &self,
        source: &dyn Source,
        runs: &mut SmallRuns,
        share: Share,
        coverage: &mut Coverage,
    ) -> Result<Option<Stop>> {
        self.step(source.title(), true, share).run(runs, coverage)
    }

    fn shapes_from_generator(
        &mut self,
        share: Share,
        coverage: &mut Coverage,
    ) -> Result<Option<Stop>> {
        let Some(size) = self.options.size else { return Ok(None) };
        let source = GeneratorSource::learn(Generators::of(self.tester.helpers()), size)?;
        if !source.has_shapes() {
            notice(&no_shapes(&self.tester.problem.name));
        }
        let stop = self.try_shapes(&source, share, coverage)?;
        Ok(stop.or_else(|| coverage.tally(source.title(), false).why_nothing_at_limits()))
    }

    fn plans_from_format(&mut self, share: Share, coverage: &mut Coverage) -> Result<Option<Stop>> {
        let Some(source) = self.tester.format else { return Ok(None) };
        let step = self.step(source.title(), false, share);
        search_plans(step, source, self.options.first_seed, coverage)
    }

    /// Nobody asked for the validator's bounds, so it is no error if they give nothing.
    fn shapes_from_bounds(
        &mut self,
        share: Share,
        coverage: &mut Coverage,
    ) -> Result<Option<Stop>> {
        self.build_bounds()?;
        let Some(source) = &self.bounds else { return Ok(None) };
        let stop = self.try_shapes(source, share, coverage)?;
        let tally = coverage.tally(source.title(), false);
        if stop.is_none() && tally.tried == 0 && !tally.has_input_at_limits {
            tell_of_unusable_bounds();
        }
        Ok(stop)
    }

    fn try_shapes(
        &self,
        source: &dyn Source,
        share: Share,
        coverage: &mut Coverage,
    ) -> Result<Option<Stop>> {
        let schedule: &mut dyn Schedule = &mut ListedShapes::new(source);
        self.step(source.title(), false, share).run(schedule, coverage)
    }

    /// It stays `None` if there is no testlib validator, or one that gives no inputs.
    fn build_bounds(&mut self) -> Result<()> {
        let name = &self.tester.problem.name;
        if self.bounds.is_none() && testlib_validator(name).is_some() {
            match BoundsSource::build(self.tester.builder, name) {
                Ok(source) => {
                    install_command(name, "bounds")?;
                    self.bounds = Some(source);
                }
                Err(error) => notice(&error.into_reason()?),
            }
        }
        Ok(())
    }

    /// So many small inputs from the first source, for a look at the brute force alone.
    pub fn sample_inputs(&self, count: u64) -> Result<Vec<Vec<u8>>> {
        let generated = self.generated();
        let (source, runs): (&dyn Source, SmallRuns) = match (self.tester.format, &self.bounds) {
            _ if self.tester.problem.has(Helper::Generator) => {
                (&generated, self.generator_runs(&generated)?)
            }
            (Some(source), _) => {
                (source, SmallRuns::new(source, SMALL_COUNTS, &[SmallValues], self.options))
            }
            (_, Some(source)) => {
                (source, SmallRuns::new(source, SMALL_COUNTS, &[SmallValues], self.options))
            }
            _ => return Ok(Vec::new()),
        };
        let mut inputs: Vec<Vec<u8>> = Vec::new();
        let stride = (self.options.runs / count).max(1);
        for run in (0..count).map(|turn| turn * stride) {
            if let Made::Input(input) = source.make(runs.wanted(run, &self.brute_time))? {
                inputs.push(input.text);
            }
        }
        Ok(inputs)
    }
}

fn tell_of_unusable_bounds() {
    progress("");
    notice("no input was made from the bounds in the validator: none passed its other checks");
}
