//! Searches a format's plans for the slowest. It chooses the inputs, and is told what each cost.
//!
//! benches/planted.sh shows what the numbers here find. Run it before and after changing one.

use super::plans::Plans;
use crate::format::{Plan, Request};
use crate::inputs::wanted::Size;
use crate::random::Random;
use judge::run::Usage;
use std::cmp::Reverse;
use std::time::Duration;

/// Between the small inputs and the timed ones, a brute force can often still answer.
/// Most are just past a length at which code changes its way, such as the bits of a word.
const GROWING_SIZES: [u64; 10] = [2, 5, 17, 33, 65, 100, 129, 257, 1000, 1025];
const GROWING_PLANS: u64 = 100;
const TIMED_PLANS: u64 = 150;
const ROUNDS_OF_CHANGES: usize = 5;
/// In each round, so many of the slowest plans get so many neighbours each.
const PLANS_CHANGED: usize = 4;
const NEIGHBOURS: usize = 3;
const PLANS_AT_LIMITS: usize = 4;

/// At a twentieth of the limits, a quadratic run of 2 s takes 5 ms and a linear one next to nothing.
const USUAL_FRACTION: f64 = 1.0 / 20.0;
/// For a slow solution it is lower, so that a run takes about this long, but not below that.
const TIME_OF_A_RUN: Duration = Duration::from_millis(10);
const LEAST_FRACTION: f64 = 1.0 / 50.0;
/// An input this short costs no more to write and read than starting the program does.
const FREE_BYTES: f64 = 20_000.0;
/// The time of a shorter input follows its values, and not its length.
const SHORTEST_SCALED_BYTES: f64 = 1000.0;
/// Below this count, no run differs from another.
const LEAST_TIMED_SIZE: u64 = 100;

/// In their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The plain plans, at the limits.
    Plain,
    /// Each shape once, at the limits. A crash there may give no sign at a smaller size.
    EachShape,
    /// Seeded plans at small and middle sizes. Their times are not used.
    Growing,
    /// Seeded plans, at a size where a run is cheap.
    Timed,
    /// The neighbours of the slowest, at that size.
    Changed,
    /// The slowest, and the plan with the most memory, at the limits.
    AtLimits,
}

/// Their runs have about the same length of input, so their times can be compared.
pub const TIMED_STAGES: [Stage; 2] = [Stage::Timed, Stage::Changed];

#[derive(Clone)]
pub struct Candidate {
    pub plan: Plan,
    pub size: Size,
}

struct Measured {
    plan: Plan,
    stage: Stage,
    usage: Usage,
}

pub struct PlanSearch<'a> {
    plans: Plans<'a>,
    first_seed: u64,
    random: Random,
    /// Of the timed stages, also those that gave no input.
    asked: Vec<Plan>,
    measured: Vec<Measured>,
}

impl<'a> PlanSearch<'a> {
    pub fn new(plans: Plans<'a>, first_seed: u64) -> PlanSearch<'a> {
        PlanSearch {
            plans,
            first_seed,
            random: Random::new(first_seed),
            asked: Vec::new(),
            measured: Vec::new(),
        }
    }

    /// The inputs of a stage come in rounds, counted from 0. It has ended when there are none.
    pub fn candidates(&mut self, stage: Stage, round: usize) -> Vec<Candidate> {
        let fraction = self.timed_fraction();
        let (plans, fraction) = match (stage, round) {
            (Stage::Plain, 0) => (self.plans.plain(), 1.0),
            (Stage::EachShape, 0) => (self.plans.with_each_shape(), 1.0),
            (Stage::Growing, 0) => return self.growing(),
            (Stage::Timed, 0) => (self.timed(), fraction),
            (Stage::Changed, _) if round < ROUNDS_OF_CHANGES => (self.neighbours(), fraction),
            (Stage::AtLimits, 0) => (self.worst(), 1.0),
            _ => return Vec::new(),
        };
        plans
            .into_iter()
            .map(|plan| Candidate { size: self.size_for(&plan, fraction), plan })
            .collect()
    }

    pub fn note(&mut self, stage: Stage, plan: &Plan, usage: Usage) {
        self.measured.push(Measured { plan: plan.clone(), stage, usage });
    }

    fn growing(&self) -> Vec<Candidate> {
        let highest = self.plans.format.highest_count();
        let mut sizes = GROWING_SIZES.to_vec();
        let literals = self.plans.literals.numbers.iter().filter_map(|it| u64::try_from(*it).ok());
        sizes.extend(literals.filter(|it| *it <= GROWING_SIZES[9]).flat_map(|it| [it, it + 1]));
        sizes.retain(|size| *size < highest);
        sizes.sort_unstable();
        sizes.dedup();
        let candidate = |number: u64| {
            let size = sizes.get((number * sizes.len() as u64 / GROWING_PLANS) as usize)?;
            let plan = self.plans.seeded(self.first_seed + TIMED_PLANS + number);
            Some(Candidate { plan, size: Size::UpTo(*size) })
        };
        (0..GROWING_PLANS).filter_map(candidate).collect()
    }

    fn timed(&mut self) -> Vec<Plan> {
        let (plans, first) = (self.plans, self.first_seed);
        let seeded = (first..first + TIMED_PLANS).map(|seed| plans.seeded(seed));
        plans.plain().into_iter().chain(seeded).filter(|plan| self.is_new(plan)).collect()
    }

    fn neighbours(&mut self) -> Vec<Plan> {
        let mut found: Vec<Plan> = Vec::new();
        for plan in self.slowest(PLANS_CHANGED) {
            let wanted = found.len() + NEIGHBOURS;
            // Most draws may give a plan that is known.
            for _ in 0..10 * NEIGHBOURS {
                let neighbour = self.plans.neighbour(&plan, &mut self.random);
                if found.len() < wanted && self.is_new(&neighbour) {
                    found.push(neighbour);
                }
            }
        }
        found
    }

    fn is_new(&mut self, plan: &Plan) -> bool {
        let is_new = !self.asked.contains(plan);
        self.asked.extend(is_new.then(|| plan.clone()));
        is_new
    }

    fn measured_in<'s>(&'s self, stages: &'s [Stage]) -> impl Iterator<Item = &'s Measured> {
        self.measured.iter().filter(|it| stages.contains(&it.stage))
    }

    fn slowest(&self, count: usize) -> Vec<Plan> {
        let mut ranked = Vec::from_iter(self.measured_in(&TIMED_STAGES));
        ranked.sort_by_key(|it| Reverse(it.usage.cpu));
        ranked.iter().take(count).map(|it| it.plan.clone()).collect()
    }

    fn worst(&self) -> Vec<Plan> {
        let mut plans = self.slowest(PLANS_AT_LIMITS);
        let most_memory = self.measured_in(&TIMED_STAGES).max_by_key(|it| it.usage.peak_kb);
        plans.extend(most_memory.map(|it| it.plan.clone()).filter(|plan| !plans.contains(plan)));
        plans
    }

    /// Of its length at the limits, a timed input has this much.
    fn timed_fraction(&self) -> f64 {
        let slowest = self.measured_in(&[Stage::Plain]).map(|it| it.usage.cpu).max();
        let by_time = TIME_OF_A_RUN.as_secs_f64() / slowest.unwrap_or(TIME_OF_A_RUN).as_secs_f64();
        let bytes = self.bytes(&self.plans.format.usual_plan(), Size::Limits);
        if bytes <= SHORTEST_SCALED_BYTES {
            return 1.0;
        }
        (FREE_BYTES / bytes).max(USUAL_FRACTION).min(by_time).clamp(LEAST_FRACTION, 1.0)
    }

    /// The largest at which the plan's input has this much of its length at the limits.
    fn size_for(&self, plan: &Plan, fraction: f64) -> Size {
        let (mut fitting, mut too_large) = (LEAST_TIMED_SIZE, self.plans.format.highest_count());
        if fraction >= 1.0 || too_large <= fitting {
            return Size::Limits;
        }
        let most_bytes = fraction * self.bytes(plan, Size::Limits);
        // A tenth more or less makes no difference.
        while too_large - fitting > fitting / 10 {
            let middle = (fitting as f64 * too_large as f64).sqrt() as u64;
            if self.bytes(plan, Size::UpTo(middle)) <= most_bytes {
                fitting = middle;
            } else {
                too_large = middle;
            }
        }
        Size::UpTo(fitting)
    }

    fn bytes(&self, plan: &Plan, size: Size) -> f64 {
        let request = Request { plan: plan.clone(), highest_count: size.highest_count(), seed: 0 };
        self.plans.format.estimated_bytes(&request) as f64
    }
}
