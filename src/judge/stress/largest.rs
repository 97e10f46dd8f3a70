//! Gets from a generator an input near the largest that it makes for a SIZE.

use super::trial::{Origin, Reply, Rig};
use crate::random::steering::Draw;
use crate::Result;

/// Large enough to tell counts from values, and small enough to be quick.
const PROBE_SIZE: u64 = 64;
const MOST_SITES: usize = 24;
/// With so few draws there is no list, and each is a magnitude.
const FEW_DRAWS: usize = 4;
/// For a generator that cannot be steered.
const SEEDS: u64 = 12;

pub struct Largest<'a> {
    rig: Rig<'a>,
    /// The generator's calls to hold at their upper bounds. Its other values stay random.
    counts: Vec<u32>,
}

impl<'a> Largest<'a> {
    /// A call is a count if the input is longer with it at the top than at the bottom.
    pub fn learn(rig: Rig<'a>, size: u64) -> Result<Largest<'a>> {
        let probe = |way: &str, sites: &[u32]| {
            let origin =
                Origin { seed: 1, size: size.min(PROBE_SIZE), steering: steering(way, sites) };
            rig.record(&origin, &[]).map(Option::unwrap_or_default)
        };
        let length = |(input, draws): (Vec<u8>, Vec<Draw>)| {
            draws.len() + input.split(u8::is_ascii_whitespace).count()
        };
        let (mut counts, mut seen) = (Vec::new(), Vec::new());
        while rig.can_steer() && seen.len() < MOST_SITES {
            // Raising one count may bring further calls into play.
            let (input, draws) = probe("top", &counts)?;
            // Raw bits are cut down by the generator, so their top means nothing.
            let is_new = |draw: &&Draw| !seen.contains(&draw.site) && draw.high != u64::MAX.into();
            let Some(&Draw { site, low, high, .. }) = draws.iter().find(is_new) else { break };
            seen.push(site);
            let raised = [&counts[..], &[site]].concat();
            // One with no room at this SIZE is likely a count that grows slowly.
            let is_lone = draws.iter().filter(|draw| draw.site == site).count() == 1;
            if draws.len() <= FEW_DRAWS
                || (is_lone && low == high)
                || length(probe("top", &[site])?) > length(probe("bottom", &[site])?)
                || length(probe("top", &raised)?) > length((input, draws))
            {
                counts = raised;
            }
        }
        Ok(Largest { rig, counts })
    }

    pub fn generate(&self, size: u64) -> Result<(Origin, Reply<Vec<u8>>)> {
        let (seeds, steering) = match self.counts[..] {
            [] => (SEEDS, String::new()),
            _ => (1, steering("top", &self.counts)),
        };
        let (mut chosen, mut longest) = (Origin::default(), Vec::new());
        for seed in 1..=seeds {
            let origin = Origin { seed, size, steering: steering.clone() };
            match self.rig.generate(&origin)? {
                // Of two lone numbers of one length, the later in order is the larger.
                Ok(input) if (input.len(), &input) >= (longest.len(), &longest) => {
                    (chosen, longest) = (origin, input)
                }
                Ok(_) => {}
                failed => return Ok((origin, failed)),
            }
        }
        Ok((chosen, Ok(longest)))
    }
}

fn steering(way: &str, sites: &[u32]) -> String {
    sites.iter().fold(way.to_string(), |text, site| format!("{text},{site}"))
}
