//! The steps of a stress test, in their order, and the sources that each one uses.

use super::climb::{climb, TIME_ALLOWED};
use super::coverage::Coverage;
use super::generated::{self, try_generated, Findings};
use super::made::{Kind, Maker};
use super::seeded::try_seeded;
use super::stop::Stop;
use super::{stored, Plan};
use crate::inputs::bounds::{testlib_validator, BoundsSource};
use crate::inputs::generator::{GeneratorSource, Generators};
use crate::inputs::wanted::{Pick, Size, Style, Wanted};
use crate::inputs::{install_command, Made, Source};
use crate::trial::Tester;
use judge::helper_runner::unless_failed;
use judge::problem::Helper;
use judge::report::console::{notice, progress};
use judge::report::wording::no_shapes;
use judge::Result;
use std::time::Instant;

pub struct Steps<'a> {
    tester: Tester<'a>,
    plan: &'a Plan,
    /// Built when it is first needed, since a failure often comes sooner.
    bounds: Option<BoundsSource<'a>>,
    /// The small runs of the first source.
    pub passed: usize,
    pub coverage: Coverage,
}

type Step<'a> = fn(&mut Steps<'a>) -> Result<Option<Stop>>;

/// Before the solution runs.
pub fn test_helpers(tester: Tester, coverage: &mut Coverage) -> Result<Option<Stop>> {
    match tester.helpers().first_misfit() {
        Some((label, outcome)) => Ok(Some(Stop::error_on_case(&label, outcome))),
        None if tester.problem.has(Helper::Brute) && !tester.has_reference() => {
            stored::test_brute(tester, coverage)
        }
        None => Ok(None),
    }
}

impl<'a> Steps<'a> {
    pub fn new(tester: Tester<'a>, plan: &'a Plan) -> Steps<'a> {
        Steps { tester, plan, bounds: None, passed: 0, coverage: Coverage::default() }
    }

    /// Up to the first that stops.
    pub fn run(&mut self) -> Result<Option<Stop>> {
        let steps: [Step<'a>; 8] = [
            |steps| test_helpers(steps.tester, &mut steps.coverage),
            Self::small_from_generators,
            Self::small_from_format,
            Self::small_from_bounds,
            |steps| stored::try_stored(steps.tester, &mut steps.coverage),
            Self::climb_generator,
            Self::climb_format,
            Self::climb_bounds,
        ];
        for step in steps {
            let stop = step(self)?;
            progress("");
            if stop.is_some() || self.coverage.is_brute_hopeless() {
                return Ok(stop);
            }
        }
        Ok(None)
    }

    fn small_from_generators(&mut self) -> Result<Option<Stop>> {
        let Steps { tester, plan, .. } = *self;
        if plan.generators == 0 {
            return Ok(None);
        }
        let mut found = Findings::default();
        let mut stop = None;
        if plan.generators > 1 {
            stop =
                try_generated(tester, plan, generated::turn(plan), &mut found, &mut self.coverage)?;
            if stop.is_none() {
                progress("");
                stop = tester
                    .problem
                    .build_further_generators(tester.builder)
                    .err()
                    .map(Stop::NotBuilt);
            }
        }
        if stop.is_none() {
            stop = try_generated(tester, plan, plan.runs, &mut found, &mut self.coverage)?;
        }
        self.passed = found.passed;
        let error = found.conclude(stop.is_none() && found.runs == plan.runs);
        Ok(stop.or(error))
    }

    fn small_from_format(&mut self) -> Result<Option<Stop>> {
        let Some(source) = self.tester.format else { return Ok(None) };
        let maker = Maker { kind: Kind::Format, source };
        let mut passed: usize = 0;
        let stop = try_seeded(self.tester, maker, self.plan, &mut passed, &mut self.coverage)?;
        if self.plan.generators == 0 {
            self.passed = passed;
        } else {
            self.coverage.note_passed(passed, "small input", " from format.txt");
        }
        Ok(stop)
    }

    /// Only where nothing else makes small inputs.
    fn small_from_bounds(&mut self) -> Result<Option<Stop>> {
        if self.plan.generators > 0 || self.tester.format.is_some() {
            return Ok(None);
        }
        self.build_bounds()?;
        let Some(source) = &self.bounds else { return Ok(Some(self.no_source())) };
        let maker = Maker { kind: Kind::Bounds, source };
        let stop = try_seeded(self.tester, maker, self.plan, &mut self.passed, &mut self.coverage)?;
        if stop.is_none() && self.coverage.tried == 0 {
            self.tell_of_unusable_bounds();
            return Ok(Some(self.no_source()));
        }
        Ok(stop)
    }

    fn climb_generator(&mut self) -> Result<Option<Stop>> {
        let Some(size) = self.plan.size else { return Ok(None) };
        let source = GeneratorSource::learn(Generators::of(self.tester.helpers()), size)?;
        if !source.has_shapes() {
            notice(&no_shapes(&self.tester.problem.name));
        }
        let maker = Maker { kind: Kind::Generator, source: &source };
        climb(self.tester, maker, self.deadline(), &mut self.coverage)
    }

    fn climb_format(&mut self) -> Result<Option<Stop>> {
        let Some(source) = self.tester.format.filter(|_| !self.plan.is_uniform) else {
            return Ok(None);
        };
        let maker = Maker { kind: Kind::Format, source };
        climb(self.tester, maker, self.deadline(), &mut self.coverage)
    }

    fn climb_bounds(&mut self) -> Result<Option<Stop>> {
        if self.plan.is_uniform {
            return Ok(None);
        }
        self.build_bounds()?;
        let Some(source) = &self.bounds else { return Ok(None) };
        let tried_before = self.coverage.tried;
        let maker = Maker { kind: Kind::Bounds, source };
        let stop = climb(self.tester, maker, self.deadline(), &mut self.coverage)?;
        if stop.is_none() && self.coverage.tried == tried_before {
            self.tell_of_unusable_bounds();
        }
        Ok(stop)
    }

    fn deadline(&self) -> Instant {
        Instant::now() + self.plan.time_factor * TIME_ALLOWED
    }

    /// It stays `None` if there is no testlib validator, or one that gives no inputs.
    fn build_bounds(&mut self) -> Result<()> {
        let name = &self.tester.problem.name;
        if self.bounds.is_none() && testlib_validator(name).is_some() {
            match BoundsSource::build(self.tester.builder, name)? {
                Ok(source) => {
                    install_command(name, "bounds")?;
                    self.bounds = Some(source);
                }
                Err(reason) => notice(&reason),
            }
        }
        Ok(())
    }

    fn tell_of_unusable_bounds(&self) {
        progress("");
        notice("no input was made from the bounds in the validator: none passed its other checks");
    }

    fn no_source(&self) -> Stop {
        Stop::NotBuilt(Helper::Generator.why_missing(&self.tester.problem.name))
    }

    /// So many small inputs from the first source, for a look at the brute force alone.
    pub fn sample_inputs(&self, count: u64) -> Result<Vec<Vec<u8>>> {
        let mut inputs: Vec<Vec<u8>> = Vec::new();
        let format = self.tester.format.map(|source| source as &dyn Source);
        if self.plan.generators > 0 {
            let generators = Generators::of(self.tester.helpers());
            let (plan, first_size) =
                (Plan { runs: count, generators: 1, ..*self.plan }, generators.first_size()?);
            for run in 0..count {
                let call = generated::uniform_call(&plan, first_size, run);
                inputs.extend(unless_failed(generators.generate(&call))?);
            }
        } else if let Some(source) =
            format.or(self.bounds.as_ref().map(|source| source as &dyn Source))
        {
            for size in 1..=count {
                let wanted =
                    Wanted { size: Size::UpTo(size), pick: Pick::Seeded(Style::SmallValues, size) };
                if let Made::Input(input) = source.make(wanted)? {
                    inputs.push(input.text);
                }
            }
        }
        Ok(inputs)
    }
}
