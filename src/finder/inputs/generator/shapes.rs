//! Gets a wanted size and shape from `gen`, by holding its calls of random.rs.

use super::probe::{at, with, Held, Probe, TestCounts};
use super::{GeneratorCall, Generators, Recording};
use crate::inputs::shape::{Counts, Edges, Kinds, Letters, Parameters, Shape, Tests, Values};
use crate::inputs::wanted::{Pick, Wanted};
use crate::inputs::{Input, Made, Origin, Source};
use crate::random::steering::{Draw, Hold, Mode, Purpose, FEW_CHOICES};
use judge::helper_runner::HelperError;
use judge::Result;

/// Large enough to tell counts from values, and small enough to be quick.
const PROBE_SIZE: u64 = 64;
/// For a generator that cannot be steered.
const SEEDS: u64 = 12;

/// The generator's calls, by what they draw.
#[derive(Default)]
struct Calls {
    /// Each held at its top.
    counts: Held,
    tests: Option<TestCounts>,
    parameters: Vec<u32>,
    values: Vec<u32>,
    shuffles: Vec<u32>,
    /// Each with the number of things that it chooses among.
    letters: Vec<(u32, usize)>,
    choices: Vec<(u32, usize)>,
    parents: Vec<u32>,
    edge_directions: Vec<u32>,
    /// The order of a tree's edges, and the names of its vertices.
    tree_shuffles: Vec<u32>,
    edge_ends: Vec<u32>,
}

pub struct GeneratorSource<'a> {
    generators: Generators<'a>,
    first_size: u64,
    /// The SIZE that stands for the problem's limits.
    top_size: u64,
    /// `None` if the generator draws nothing from random.rs.
    calls: Option<Calls>,
}

impl<'a> GeneratorSource<'a> {
    pub fn learn(generators: Generators<'a>, top_size: u64) -> Result<GeneratorSource<'a>> {
        let probe = Probe { generators, size: top_size.min(PROBE_SIZE) };
        let is_steerable = generators.built(&GeneratorCall::default()).is_steerable;
        let calls = if is_steerable { Some(Calls::learn(&probe)?) } else { None };
        Ok(GeneratorSource { generators, first_size: generators.first_size()?, top_size, calls })
    }

    pub fn has_shapes(&self) -> bool {
        self.calls.is_some()
    }

    /// `None` if the input would be the random one again.
    fn held(&self, wanted: Wanted) -> Option<Held> {
        let Some(calls) = &self.calls else {
            return (wanted.pick == Pick::RANDOM).then(Vec::new);
        };
        let held = calls.held_for(wanted.shape());
        (wanted.pick == Pick::RANDOM || held != calls.held_for(Shape::RANDOM)).then_some(held)
    }

    /// With nothing to hold, it is the longest of a few seeds.
    fn longest_input(
        &self,
        held: &Held,
        size: u64,
    ) -> (GeneratorCall, Result<Vec<u8>, HelperError>) {
        let (seeds, mode) =
            if held.is_empty() { (SEEDS, Mode::Uniform) } else { (1, Mode::Hold(held.clone())) };
        let mut longest = (GeneratorCall::default(), Vec::new());
        for seed in 1..=seeds {
            let call = GeneratorCall { seed, size, mode: mode.clone(), generator: 0 };
            match self.generators.generate(&call) {
                // Of two lone numbers of one length, the later in order is the larger.
                Ok(input) if (input.len(), &input) >= (longest.1.len(), &longest.1) => {
                    longest = (call, input)
                }
                Ok(_) => {}
                failed => return (call, failed),
            }
        }
        (longest.0, Ok(longest.1))
    }
}

impl Source for GeneratorSource<'_> {
    fn title(&self) -> &'static str {
        "the generator"
    }

    fn make(&self, wanted: Wanted) -> Result<Made> {
        let size = match wanted.highest_count() {
            Some(size) if (self.first_size..self.top_size).contains(&size) => size,
            Some(_) => return Ok(Made::NoSuchInput),
            None => self.top_size,
        };
        let Some(held) = self.held(wanted) else { return Ok(Made::NoSuchInput) };
        // A generator that waits for a value that the shape never gives is found out sooner so.
        let small =
            (size > PROBE_SIZE && !held.is_empty()).then(|| self.longest_input(&held, PROBE_SIZE));
        let (call, text) = match small {
            Some(failed @ (_, Err(_))) => failed,
            _ => self.longest_input(&held, size),
        };
        let command = self.generators.command(&call);
        Ok(match text {
            Ok(text) => Made::Input(Input::new(text, command, Origin::Generated(call))),
            Err(error) => Made::Failed(command, error.into_outcome()?.into()),
        })
    }
}

impl Calls {
    fn learn(probe: &Probe) -> Result<Calls> {
        let counts = probe.counts(Vec::new())?;
        let tests = probe.tests(&counts)?;
        let one_test = tests.as_ref().map_or(&counts, |tests| &tests.one_large);
        // A lone value may be a size that does not show, as a knapsack's capacity is.
        let parameters = probe.lone_values(one_test)?;
        let mut calls = Calls { counts, tests, parameters, ..Calls::default() };
        let base = calls.held_for(Shape::RANDOM);
        let recording = probe.run(&base)?;
        let mut seen: Vec<u32> = base.iter().map(|&(call_id, _)| call_id).collect();
        for draw in &recording.draws {
            if !seen.contains(&draw.call_id) && at(&recording, draw.call_id).count() > 1 {
                seen.push(draw.call_id);
                calls.add_repeated(draw, &recording);
            }
        }
        Ok(calls)
    }

    fn add_repeated(&mut self, draw: &Draw, recording: &Recording) {
        let call_id = draw.call_id;
        let options = usize::try_from(draw.high - draw.low + 1).unwrap_or(usize::MAX);
        match draw.purpose() {
            // A draw among the earlier items is a tree's parent.
            Purpose::Value if bound_grows_by_one(recording, call_id) => self.parents.push(call_id),
            Purpose::Value => {
                self.values.push(call_id);
                self.choices.extend((options <= FEW_CHOICES).then_some((call_id, options)));
            }
            Purpose::Letter => {
                self.values.push(call_id);
                self.letters.push((call_id, options));
            }
            Purpose::Shuffle => self.shuffles.push(call_id),
            Purpose::EdgeDirection => self.edge_directions.push(call_id),
            Purpose::EdgeOrder | Purpose::VertexName => self.tree_shuffles.push(call_id),
            Purpose::FirstEnd | Purpose::SecondEnd => self.edge_ends.push(call_id),
        }
    }

    /// A part of the shape that the generator lacks changes nothing.
    fn held_for(&self, shape: Shape) -> Held {
        let mut held = self.held_counts(shape);
        let mut hold = |call_ids: &[u32], how: Hold| held = with(&held, call_ids, how);
        let of_values = match shape.values {
            Values::Highest => Some(Hold::Equal),
            Values::Lowest => Some(Hold::AboveLow(0)),
            Values::Ends => Some(Hold::Ends),
            Values::Rising => Some(Hold::Rising),
            Values::Falling => Some(Hold::Falling),
            Values::Random | Values::LargePrimes | Values::Small | Values::Biased => None,
        };
        match (shape.parameters, of_values) {
            (Parameters::Highest, _) => hold(&self.parameters, Hold::Equal),
            (Parameters::LikeValues, Some(how)) => hold(&self.parameters, how),
            (Parameters::LikeValues, None) if shape.values == Values::Random => {}
            (Parameters::LikeValues, None) => hold(&self.parameters, Hold::Equal),
        }
        if let Some(how) = of_values {
            hold(&self.values, how);
        }
        if let Some(how @ (Hold::Rising | Hold::Falling)) = of_values {
            hold(&self.shuffles, how);
        }
        if let Kinds::Only(kind) = shape.kinds {
            hold(&with_option(&self.choices, kind), Hold::AboveLow(kind as u8));
        }
        match shape.letters {
            Letters::Random => {}
            Letters::Only(letter) => {
                hold(&with_option(&self.letters, letter), Hold::AboveLow(letter as u8))
            }
            Letters::TwoInTurn => hold(&with_option(&self.letters, 1), Hold::TwoInTurn),
        }
        let (of_parents, of_ends, is_reversed) = match shape.edges {
            Edges::Random => return held,
            Edges::Path => (Hold::Equal, Hold::Counting, false),
            Edges::Star => (Hold::Bottom, Hold::AboveLow(0), false),
            Edges::ReversedPath => (Hold::Equal, Hold::Counting, true),
            Edges::ReversedStar => (Hold::Bottom, Hold::AboveLow(0), true),
        };
        hold(&self.parents, of_parents);
        hold(&self.edge_ends, of_ends);
        hold(&self.tree_shuffles, Hold::AboveLow(0));
        hold(&self.edge_directions, Hold::AboveLow(u8::from(is_reversed)));
        held
    }

    fn held_counts(&self, shape: Shape) -> Held {
        let held = match (&self.tests, shape.tests) {
            (Some(TestCounts { many_small: Some(held), .. }), Tests::ManySmall) => held,
            (Some(TestCounts { many_small: Some(_), one_large }), _) => one_large,
            (Some(TestCounts { one_large, .. }), Tests::One) => one_large,
            _ => &self.counts,
        };
        let mut others: Vec<u32> =
            held.iter().filter(|(_, how)| *how == Hold::Top).map(|&(call_id, _)| call_id).collect();
        match shape.counts {
            Counts::OneHighest(place) if place < others.len() => {
                others.remove(place);
                with(held, &others, Hold::Bottom)
            }
            _ => held.clone(),
        }
    }
}

/// The calls that have an option of this number.
fn with_option(calls: &[(u32, usize)], number: usize) -> Vec<u32> {
    calls.iter().filter(|(_, options)| number < *options).map(|&(call_id, _)| call_id).collect()
}

fn bound_grows_by_one(recording: &Recording, call_id: u32) -> bool {
    let bounds: Vec<i128> = at(recording, call_id).map(|draw| draw.high).collect();
    2 * bounds.windows(2).filter(|two| two[0] + 1 == two[1]).count() >= bounds.len()
}
