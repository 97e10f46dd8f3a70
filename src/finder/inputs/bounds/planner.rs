//! Finds the plan for each wanted input. What the checks need is learned on small random inputs,
//! where attempts are cheap, and carried over to the larger sizes and the other shapes.

use super::found_plans::{FoundPlan, FoundPlans, Solved};
use super::plan::{Key, Plan};
use super::search::{changed, Budget, Change, RepairSearch};
use super::shapes;
use super::survey::{Role, Survey};
use super::trace::{Call, Ending, Follow, Part, Trace};
use crate::inputs::shape::{Counts, Tests, Values};
use crate::inputs::wanted::{Pick, Size, Wanted, SIZES};
use judge::Result;
use std::sync::Arc;

/// The checks are learned at the first of these sizes that has an input.
const FIRST_SIZES: [Size; 3] = [SIZES[1], SIZES[0], SIZES[2]];

const MOST_BYTES: u64 = 32 << 20;
const MODEST_BYTES: u64 = 4 << 20;
const BYTES_BELOW_LIMITS: u64 = 1 << 20;

const FIRST_BUDGET: Budget = Budget { attempts: 700, steps: 12_000_000 };
const RANDOM_BUDGET: Budget = Budget { attempts: 250, steps: 12_000_000 };
const SHAPE_BUDGET: Budget = Budget { attempts: 50, steps: 1_000_000 };

pub enum Planned {
    /// The trace holds the input.
    Input(Trace),
    NoSuchInput,
    Failed(Ending),
}

pub struct Planner<'a> {
    pub follow: Follow<'a>,
    pub survey: &'a Survey,
    pub found_plans: &'a FoundPlans,
}

/// The random input on which the checks were learned.
struct First {
    size: Size,
    found: Arc<FoundPlan>,
    /// Its changes alone, as a plan.
    learned: Plan,
}

enum Learned {
    From(Box<First>),
    /// With how the last attempt ended.
    Nothing(Ending),
}

fn random_at(size: Size) -> Wanted {
    Wanted { size, pick: Pick::RANDOM }
}

fn is_listed(wanted: Wanted) -> bool {
    matches!(wanted.pick, Pick::Listed(_))
}

impl Planner<'_> {
    pub fn make(&self, wanted: Wanted) -> Result<Planned> {
        let first = self.first()?;
        let learned = match &first {
            Learned::From(first) => first.learned.clone(),
            Learned::Nothing(_) => Plan::default(),
        };
        if self.repeats_an_earlier_shape(wanted, &learned) {
            return Ok(Planned::NoSuchInput);
        }
        let first = match first {
            Learned::From(first) => first,
            Learned::Nothing(ending) => return Ok(Planned::Failed(ending)),
        };
        let random = match self.random(wanted.size)? {
            Ok(random) => random,
            // The checks allow no input that small.
            Err(Ending::Refused) if wanted.size < first.size => return Ok(Planned::NoSuchInput),
            Err(ending) => return Ok(Planned::Failed(ending)),
        };
        if is_listed(wanted) && self.is_as_at_the_limits(wanted.size, &random.trace) {
            return Ok(Planned::NoSuchInput);
        }
        if wanted.pick == Pick::RANDOM {
            return self.input_of(&random);
        }
        match self.shaped(wanted, &first, &random)? {
            // The checks have undone the shape.
            Ok(shaped) if is_listed(wanted) && shaped.plan.calls == random.plan.calls => {
                Ok(Planned::NoSuchInput)
            }
            Ok(shaped) => self.input_of(&shaped),
            Err(ending) => Ok(Planned::Failed(ending)),
        }
    }

    fn input_of(&self, found: &FoundPlan) -> Result<Planned> {
        let trace = match found.take_input() {
            Some(input) => Trace { input, ..found.trace.clone() },
            None => (self.follow)(&found.plan)?,
        };
        Ok(match trace.ending {
            Ending::Finished => Planned::Input(trace),
            ending => Planned::Failed(ending),
        })
    }

    /// It does if the validator lacks the part that the shape is about.
    fn repeats_an_earlier_shape(&self, wanted: Wanted, learned: &Plan) -> bool {
        let Pick::Listed(place) = wanted.pick else { return false };
        let described = |place: usize| {
            let wanted = Wanted { pick: Pick::Listed(place), ..wanted };
            (shapes::plan(self.survey, wanted, learned).calls, self.keeps_tests(wanted))
        };
        let own = described(place);
        (0..place).any(|earlier| described(earlier) == own)
    }

    /// Whether a size below the limits holds no call below its bound.
    fn is_as_at_the_limits(&self, size: Size, random: &Trace) -> bool {
        let [sized, at_limits] = [size, Size::Limits]
            .map(|size| shapes::plan(self.survey, random_at(size), &Plan::default()));
        let top =
            |plan: &Plan, call: &Call| plan.of(call.key).limit.unwrap_or(call.high).min(call.high);
        size != Size::Limits
            && random.calls.iter().all(|call| top(&sized, call) == top(&at_limits, call))
    }

    fn keeps_tests(&self, wanted: Wanted) -> bool {
        self.survey.tests().is_some() && wanted.shape().tests == Tests::ManySmall
    }

    fn first(&self) -> Result<Learned> {
        let mut ending = Ending::Refused;
        for size in FIRST_SIZES {
            match self.random(size)? {
                Ok(found) => {
                    let learned = changed(&Plan::default(), &found.changes);
                    return Ok(Learned::From(First { size, found, learned }.into()));
                }
                Err(its_ending) => ending = its_ending,
            }
        }
        Ok(Learned::Nothing(ending))
    }

    fn random(&self, size: Size) -> Result<Solved> {
        self.found_plans.get_or_solve(random_at(size), &|| self.solve_random(size))
    }

    /// Starts from the nearest size that is solved.
    fn solve_random(&self, size: Size) -> Result<Solved> {
        let is_earlier =
            |other: &Size| size != FIRST_SIZES[0] && (*other < size || *other == FIRST_SIZES[0]);
        let mut carried: Option<Vec<Change>> = None;
        for earlier in SIZES.into_iter().rev().filter(is_earlier) {
            match self.random(earlier)? {
                Ok(found) => {
                    carried = Some(for_another_size(&found.changes));
                    break;
                }
                Err(Ending::Stopped) => return Ok(Err(Ending::Stopped)),
                Err(_) => {}
            }
        }
        let budget = if carried.is_some() { RANDOM_BUDGET } else { FIRST_BUDGET };
        let mut search = self.search(random_at(size), &Plan::default(), budget)?;
        let attempt = search.run(carried.unwrap_or_default())?;
        let attempt = search.simplify(attempt, 0)?;
        Ok(FoundPlan::of(&search.start, attempt))
    }

    /// `random` is of the same size.
    fn shaped(&self, wanted: Wanted, first: &First, random: &FoundPlan) -> Result<Solved> {
        let solve = || self.solve_shaped(wanted, first, random);
        if is_listed(wanted) {
            self.found_plans.get_or_solve(wanted, &solve)
        } else {
            solve()
        }
    }

    /// Starts from the random input's changes, and from what the shape needed at the first size.
    fn solve_shaped(&self, wanted: Wanted, first: &First, random: &FoundPlan) -> Result<Solved> {
        let mut search = self.search(wanted, &first.learned, SHAPE_BUDGET)?;
        let unshaped = shapes::plan(self.survey, random_at(wanted.size), &first.learned);
        let keys = self.survey.reads.iter().rev().map(|read| read.call.key);
        let shaped: Vec<Key> =
            keys.filter(|key| search.start.of(*key).rule != unshaped.of(*key).rule).collect();

        let mut changes: Vec<Change> = random.changes.clone();
        changes.retain(|change| self.suits(change, wanted, &shaped));
        if is_listed(wanted) && wanted.size > first.size {
            let small = Wanted { size: first.size, ..wanted };
            let mut own = match self.shaped(small, first, &first.found)? {
                Ok(found) => for_another_size(&found.changes),
                Err(ending) => return Ok(Err(ending)),
            };
            own.retain(|change| !first.found.changes.contains(change));
            changes.extend(own);
        }
        // Where the checks refuse the shape, the random input's rule is the likeliest to pass.
        let values = shaped.iter().filter(|key| !self.survey.role(**key).is_count());
        search.preferred =
            values.map(|key| Change::Rule(*key, random.plan.of(*key).rule)).collect();

        let carried = changes.len();
        let attempt = search.run(changes)?;
        let attempt = search.simplify(attempt, carried)?;
        Ok(FoundPlan::of(&search.start, attempt))
    }

    /// Whether a change of the random input leaves room for a shape that gives these calls rules.
    fn suits(&self, change: &Change, wanted: Wanted, shaped: &[Key]) -> bool {
        let has_other_counts = wanted.shape().counts != Counts::AllHighest;
        match change {
            Change::Rule(key, _) if is_listed(wanted) => {
                let may_be_the_high_one =
                    has_other_counts && self.survey.role(*key) == Role::Parameter;
                !shaped.contains(key) && !may_be_the_high_one
            }
            Change::Limit(key, _) if change.limits_a_count(self.survey) => {
                !has_other_counts && !self.keeps_tests(wanted) && !shaped.contains(key)
            }
            // In these shapes the other values are low, which may leave room for a high one.
            Change::Limit(..) if is_listed(wanted) => {
                !has_other_counts && wanted.shape().values != Values::Ends
            }
            Change::Seed(_) => is_listed(wanted),
            _ => true,
        }
    }

    fn search(&self, wanted: Wanted, learned: &Plan, budget: Budget) -> Result<RepairSearch<'_>> {
        let most_bytes = self.most_bytes(wanted)?;
        Ok(RepairSearch {
            follow: self.follow,
            survey: self.survey,
            start: Plan { most_bytes, ..shapes::plan(self.survey, wanted, learned) },
            preferred: Vec::new(),
            keeps_tests: self.keeps_tests(wanted),
            budget,
        })
    }

    /// An input is modest, unless it takes more bytes to reach the bound of a count.
    fn most_bytes(&self, wanted: Wanted) -> Result<u64> {
        let shape = wanted.shape();
        let has_repeats = self.survey.reads.first().is_some_and(|it| it.call.part == Part::Repeats);
        let is_large = if wanted.size != Size::Limits {
            return Ok(BYTES_BELOW_LIMITS);
        } else if shape.tests == Tests::One || shape.counts != Counts::AllHighest {
            true
        } else if wanted.pick == Pick::RANDOM {
            !has_repeats
        } else if has_repeats || self.survey.tests().is_some() {
            false
        } else {
            self.random(Size::Limits)?.is_ok_and(|random| random.trace.bytes < MOST_BYTES / 2)
        };
        Ok(if is_large { MOST_BYTES } else { MODEST_BYTES })
    }
}

/// A limit holds only for the size at which it was found.
fn for_another_size(changes: &[Change]) -> Vec<Change> {
    changes.iter().filter(|change| !matches!(change, Change::Limit(..))).cloned().collect()
}
