//! The shapes that bench.sh measures: a generator's listed ones, or the worst plans of a format.

use crate::format::Plan;
use crate::inputs::format::search::{Candidate, PlanSearch, Stage, TIMED_STAGES};
use crate::inputs::format::{plan_in_words, FormatSource};
use crate::inputs::wanted::{Pick, Size, Wanted};
use crate::inputs::{Made, Source};
use judge::helper_runner::{unless_failed, HelperRunner};
use judge::problem::cases::Case;
use judge::verdict::run_unchecked;
use judge::Result;
use std::time::{Duration, Instant};

/// For each stage of the search. That is about what it gets in a stress test.
const TIME_OF_A_STAGE: Duration = Duration::from_secs(5);

pub struct BenchShape<'a> {
    pub name: String,
    pub make: Box<dyn Fn(Size) -> Result<Made> + 'a>,
}

#[derive(Clone, Copy)]
pub enum Shapes<'a> {
    Listed(&'a dyn Source),
    Planned(&'a FormatSource),
}

impl<'a> Shapes<'a> {
    pub fn random(self) -> BenchShape<'a> {
        match self {
            Shapes::Listed(source) => listed(source, Pick::RANDOM),
            Shapes::Planned(source) => planned(source, source.format().usual_plan()),
        }
    }

    /// For a format, this runs the search.
    pub fn others(self, helpers: HelperRunner) -> Result<Vec<BenchShape<'a>>> {
        Ok(match self {
            Shapes::Listed(source) => {
                let all = Wanted::all_at(Size::Limits).into_iter().skip(1);
                all.map(|wanted| listed(source, wanted.pick)).collect()
            }
            Shapes::Planned(source) => {
                let plans = source
                    .plans()
                    .plain()
                    .into_iter()
                    .skip(1)
                    .chain(source.plans().with_each_shape())
                    .chain(worst_plans(helpers, source)?);
                plans.map(|plan| planned(source, plan)).collect()
            }
        })
    }
}

fn listed(source: &dyn Source, pick: Pick) -> BenchShape<'_> {
    let name = Wanted { size: Size::Limits, pick }.name().into();
    BenchShape { name, make: Box::new(move |size| source.make(Wanted { size, pick })) }
}

fn planned(source: &FormatSource, plan: Plan) -> BenchShape<'_> {
    let name = plan_in_words(source.format(), &plan);
    BenchShape { name, make: Box::new(move |size| Ok(source.make_planned(&plan, size))) }
}

/// The search ends at the first plan that fails.
fn worst_plans(helpers: HelperRunner, source: &FormatSource) -> Result<Vec<Plan>> {
    let mut search = PlanSearch::new(source.plans(), 1);
    for stage in TIMED_STAGES {
        let start = Instant::now();
        for round in 0.. {
            let candidates = search.candidates(stage, round);
            if candidates.is_empty() {
                break;
            }
            let in_time = candidates.into_iter().take_while(|_| start.elapsed() < TIME_OF_A_STAGE);
            for Candidate { plan, size } in in_time {
                let Made::Input(input) = source.make_planned(&plan, size) else { continue };
                if unless_failed(helpers.validate(&input.text))?.is_none() {
                    continue;
                }
                let case = Case { input: input.text, expected: None };
                let outcome = run_unchecked(helpers.runner, helpers.problem, &case)?;
                if outcome.blames_solution() {
                    return Ok(vec![plan]);
                }
                search.note(stage, &plan, outcome.usage.unwrap_or_default());
            }
        }
    }
    Ok(search.candidates(Stage::AtLimits, 0).into_iter().map(|it| it.plan).collect())
}
