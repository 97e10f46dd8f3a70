//! Learns from a generator's draws how to get its largest inputs, in the shapes that judges try.

use super::probe::{at, with, Held, Probe, Tests};
use super::{GeneratorCall, HelperError, Recording, Tester};
use crate::random::steering::{Draw, Mode, Shape, SMALL_ALPHABET};
use crate::Result;

/// Large enough to tell counts from values, and small enough to be quick.
const PROBE_SIZE: u64 = 64;
/// For a generator that cannot be steered.
const SEEDS: u64 = 12;

pub struct InputShape {
    pub name: String,
    held: Held,
}

impl InputShape {
    fn new(name: &str, held: Held) -> InputShape {
        InputShape { name: name.into(), held }
    }

    /// A valid input of this shape, with the call that prints it.
    pub fn generate(
        &self,
        tester: Tester,
        size: u64,
    ) -> (GeneratorCall, Result<Vec<u8>, HelperError>) {
        // A generator that waits for a value that the shape never gives is found out sooner so.
        if size > PROBE_SIZE && !self.held.is_empty() {
            if let failed @ (_, Err(_)) = self.longest_input(tester, PROBE_SIZE) {
                return failed;
            }
        }
        let (call, input) = self.longest_input(tester, size);
        (call, input.and_then(|input| tester.validate(&input).map(|()| input)))
    }

    /// With nothing to hold, it is the longest of a few seeds.
    fn longest_input(
        &self,
        tester: Tester,
        size: u64,
    ) -> (GeneratorCall, Result<Vec<u8>, HelperError>) {
        let (seeds, mode) = if self.held.is_empty() {
            (SEEDS, Mode::Uniform)
        } else {
            (1, Mode::Hold(self.held.clone()))
        };
        let mut longest = (GeneratorCall::default(), Vec::new());
        for seed in 1..=seeds {
            let call = GeneratorCall { seed, size, mode: mode.clone(), generator: 0 };
            match tester.generate(&call) {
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

/// The first has random values.
pub fn learn(tester: Tester, top_size: u64) -> Result<Vec<InputShape>> {
    if !tester.generator(&GeneratorCall::default()).is_steerable {
        return Ok(vec![InputShape::new("random", Vec::new())]);
    }
    let probe = Probe { tester, size: top_size.min(PROBE_SIZE) };
    let counts = probe.counts(Vec::new())?;
    let tests = probe.tests(&counts)?;
    // A lone value may be a size that does not show, as a knapsack's capacity is.
    let one_test = tests.as_ref().map_or(&counts, |tests| &tests.one_large);
    let lone_values = probe.lone_values(one_test)?;
    let mut shapes = match tests {
        Some(Tests { one_large, many_small: Some(many_small) }) => {
            vec![
                InputShape::new("one large test", one_large),
                InputShape::new("many small tests", many_small),
            ]
        }
        Some(Tests { one_large, .. }) => {
            vec![InputShape::new("random", counts), InputShape::new("one large test", one_large)]
        }
        None => vec![InputShape::new("random", counts)],
    };
    let with_random_lone_values = InputShape::new("random parameters", shapes[0].held.clone());
    for shape in &mut shapes {
        shape.held = with(&shape.held, &lone_values, Shape::Equal);
    }
    if !lone_values.is_empty() {
        shapes.push(with_random_lone_values);
    }

    let base = shapes[0].held.clone();
    let recording = probe.run(&base)?;
    let repeated_calls = |is_wanted: &dyn Fn(&Draw) -> bool| -> Vec<u32> {
        let mut call_ids: Vec<u32> = Vec::new();
        for draw in recording.draws.iter().filter(|it| is_wanted(it)) {
            let is_held = base.iter().any(|(held, _)| *held == draw.call_id);
            if !is_held
                && !call_ids.contains(&draw.call_id)
                && at(&recording, draw.call_id).count() > 1
            {
                call_ids.push(draw.call_id);
            }
        }
        call_ids
    };
    // A draw among the earlier items is a tree's parent, or a shuffle's swap.
    let among_earlier = repeated_calls(&|_| true)
        .into_iter()
        .filter(|&call_id| bound_grows_by_one(&recording, call_id));
    let among_earlier: Vec<u32> = among_earlier.collect();
    let values = repeated_calls(&|draw| draw.is_value() && !among_earlier.contains(&draw.call_id));
    let parents = repeated_calls(&|draw| draw.is_value() && among_earlier.contains(&draw.call_id));
    let shuffles =
        repeated_calls(&|draw| draw.is_shuffle() && among_earlier.contains(&draw.call_id));
    let tree_swaps =
        repeated_calls(&|draw| !draw.is_value() && parents.contains(&draw.first_call_id()));

    let ordered = [&values[..], &shuffles].concat();
    let unshuffled_tree = with(&base, &tree_swaps, Shape::Bottom);
    for (name, held, call_ids, shape) in [
        ("rising", &base, &ordered, Shape::Rising),
        ("falling", &base, &ordered, Shape::Falling),
        ("all equal", &base, &values, Shape::Equal),
        ("all lowest", &base, &values, Shape::AboveLow(0)),
        ("path", &unshuffled_tree, &parents, Shape::Equal),
        ("star", &unshuffled_tree, &parents, Shape::Bottom),
    ] {
        if !call_ids.is_empty() {
            shapes.push(InputShape::new(name, with(held, call_ids, shape)));
        }
    }
    // The first and the last letter have had their turn.
    for above in 1..SMALL_ALPHABET - 1 {
        let has_this_letter = |draw: &Draw| {
            (i128::from(above) + 1..SMALL_ALPHABET.into()).contains(&(draw.high - draw.low))
        };
        let letters =
            repeated_calls(&|draw| values.contains(&draw.call_id) && has_this_letter(draw));
        if !letters.is_empty() {
            let held = with(&base, &letters, Shape::AboveLow(above));
            shapes.push(InputShape::new(&format!("all letter {}", above + 1), held));
        }
    }
    Ok(shapes)
}

fn bound_grows_by_one(recording: &Recording, call_id: u32) -> bool {
    let bounds: Vec<i128> = at(recording, call_id).map(|draw| draw.high).collect();
    2 * bounds.windows(2).filter(|two| two[0] + 1 == two[1]).count() >= bounds.len()
}
