//! Learns from a generator's draws how to get its largest inputs, in the shapes that judges try.

use super::{unless_failed, GeneratorCall, HelperError, Recording, Tester};
use crate::random::steering::{Draw, Mode, Shape};
use crate::text::word_count;
use crate::Result;
use std::collections::BTreeSet;

/// Large enough to tell counts from values, and small enough to be quick.
pub const PROBE_SIZE: u64 = 64;
const MOST_SITES: usize = 24;
/// With so few draws there is no list, and each is a magnitude.
const FEW_DRAWS: usize = 4;
/// For a generator that cannot be steered.
const SEEDS: u64 = 12;

type Held = Vec<(u32, Shape)>;

pub struct InputShape {
    pub name: &'static str,
    held: Held,
}

impl InputShape {
    /// With nothing to hold, it is the longest of a few seeds.
    pub fn generate(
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
    if !tester.can_steer(&GeneratorCall::default()) {
        return Ok(vec![InputShape { name: "random", held: Vec::new() }]);
    }
    let probe = Probe { tester, size: top_size.min(PROBE_SIZE) };
    let counts = probe.counts()?;
    let mut shapes = match probe.nested(&counts)? {
        Some([outer, inner]) => vec![
            InputShape { name: "one large test", held: with(&counts, &outer, Shape::Bottom) },
            InputShape { name: "many small tests", held: with(&counts, &inner, Shape::Bottom) },
        ],
        None => vec![InputShape { name: "random", held: counts }],
    };

    let base = shapes[0].held.clone();
    let recording = probe.run(&base)?;
    let repeated_sites = |is_wanted: &dyn Fn(&Draw) -> bool| -> Vec<u32> {
        let sites: BTreeSet<u32> =
            recording.draws.iter().filter(|it| is_wanted(it)).map(|it| it.site).collect();
        let is_free = |site: &u32| base.iter().all(|(held, _)| held != site);
        sites.into_iter().filter(is_free).filter(|&site| at(&recording, site).count() > 1).collect()
    };
    // A draw among the earlier items is a tree's parent, or a shuffle's swap.
    let among_earlier =
        repeated_sites(&|_| true).into_iter().filter(|&site| bound_grows_by_one(&recording, site));
    let among_earlier: Vec<u32> = among_earlier.collect();
    let values = repeated_sites(&|draw| draw.part() == 0 && !among_earlier.contains(&draw.site));
    let parents = repeated_sites(&|draw| draw.part() == 0 && among_earlier.contains(&draw.site));
    let shuffles = repeated_sites(&|draw| draw.part() == 1 && among_earlier.contains(&draw.site));
    let tree_swaps =
        repeated_sites(&|draw| draw.part() > 0 && parents.contains(&(draw.site - draw.part())));

    let ordered = [&values[..], &shuffles].concat();
    let unshuffled_tree = with(&base, &tree_swaps, Shape::Bottom);
    for (name, held, sites, shape) in [
        ("rising", &base, &ordered, Shape::Rising),
        ("falling", &base, &ordered, Shape::Falling),
        ("all equal", &base, &values, Shape::Equal),
        ("path", &unshuffled_tree, &parents, Shape::Equal),
        ("star", &unshuffled_tree, &parents, Shape::Bottom),
    ] {
        shapes.extend(
            (!sites.is_empty()).then(|| InputShape { name, held: with(held, sites, shape) }),
        );
    }
    Ok(shapes)
}

fn with(held: &Held, sites: &[u32], shape: Shape) -> Held {
    let others = held.iter().copied().filter(|(site, _)| !sites.contains(site));
    others.chain(sites.iter().map(|&site| (site, shape))).collect()
}

fn at(recording: &Recording, site: u32) -> impl Iterator<Item = &Draw> {
    recording.draws.iter().filter(move |draw| draw.site == site)
}

fn highest_bound(recording: &Recording, site: u32) -> Option<i128> {
    at(recording, site).map(|draw| draw.high).max()
}

fn bound_grows_by_one(recording: &Recording, site: u32) -> bool {
    let bounds: Vec<i128> = at(recording, site).map(|draw| draw.high).collect();
    2 * bounds.windows(2).filter(|two| two[0] + 1 == two[1]).count() >= bounds.len()
}

/// Runs the generator at a small SIZE.
struct Probe<'a> {
    tester: Tester<'a>,
    size: u64,
}

impl Probe<'_> {
    fn run(&self, held: &Held) -> Result<Recording> {
        let mode = Mode::Hold(held.clone());
        let call = GeneratorCall { seed: 1, size: self.size, mode, generator: 0 };
        Ok(unless_failed(self.tester.record(&call, &[]))?.unwrap_or_default())
    }

    /// A site is a count if the input is longer with it at the top than at the bottom.
    fn counts(&self) -> Result<Held> {
        let length = |it: &Recording| it.draws.len() + word_count(&it.input);
        let mut counts = Vec::new();
        let mut seen = Vec::new();
        while seen.len() < MOST_SITES {
            // Raising one count may bring further sites into play.
            let so_far = self.run(&counts)?;
            // Raw bits are cut down by the generator, so their top means nothing.
            let is_new = |draw: &&Draw| !seen.contains(&draw.site) && draw.high != u64::MAX.into();
            let Some(&Draw { site, low, high, .. }) = so_far.draws.iter().find(is_new) else {
                break;
            };
            seen.push(site);
            let raised = with(&counts, &[site], Shape::Top);
            let alone = |shape: Shape| self.run(&vec![(site, shape)]);
            // A site whose own draws change in number is in a loop that retries.
            let is_longer = |a: &Recording, b: &Recording| {
                length(a) > length(b) && at(a, site).count() == at(b, site).count()
            };
            // One with no room at this SIZE is likely a count that grows slowly.
            if so_far.draws.len() <= FEW_DRAWS
                || (at(&so_far, site).count() == 1 && low == high)
                || is_longer(&alone(Shape::Top)?, &alone(Shape::Bottom)?)
                || is_longer(&self.run(&raised)?, &so_far)
            {
                counts = raised;
            }
        }
        Ok(counts)
    }

    /// The counts of tests and the counts within a test, if both grow with SIZE.
    /// A judge bounds their product.
    fn nested(&self, counts: &Held) -> Result<Option<[Vec<u32>; 2]>> {
        let full = self.run(counts)?;
        let half = Probe { size: (self.size / 2).max(1), ..*self }.run(counts)?;
        let sites = counts.iter().map(|&(site, _)| site);
        let growing = sites.filter(|&site| highest_bound(&full, site) > highest_bound(&half, site));
        let (inner, lone): (Vec<u32>, Vec<u32>) =
            growing.partition(|&site| at(&full, site).count() > 1);
        let mut outer = Vec::new();
        for site in lone {
            let lowered = self.run(&with(counts, &[site], Shape::Bottom))?;
            let is_only_rarer = |&inner: &u32| {
                at(&lowered, inner).count() < at(&full, inner).count()
                    && highest_bound(&lowered, inner) == highest_bound(&full, inner)
            };
            if inner.iter().any(is_only_rarer) {
                outer.push(site);
            }
        }
        Ok((!outer.is_empty()).then_some([outer, inner]))
    }
}
