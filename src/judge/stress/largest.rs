//! Gets from a generator an input near the largest that it makes for a SIZE.

use super::trial::{Origin, Reply, Rig};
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
    /// Holds the generator's counts at their upper bounds. Its values stay random.
    steering: String,
}

impl<'a> Largest<'a> {
    pub fn learn(rig: Rig<'a>, size: u64) -> Result<Largest<'a>> {
        let probe = |way: &str, sites: &[u32]| {
            let steering = steering(way, sites);
            rig.record(&Origin { seed: 1, size: size.min(PROBE_SIZE), steering }, &[])
        };
        let (mut counts, mut seen) = (Vec::new(), Vec::new());
        // Raising one count may bring further calls into play.
        while let Some((input, draws)) = if rig.can_steer() { probe("top", &counts)? } else { None }
        {
            let Some(site) = draws
                .iter()
                .map(|draw| draw.site)
                .find(|site| !seen.contains(site))
                .filter(|_| seen.len() < MOST_SITES)
            else {
                break;
            };
            seen.push(site);
            let raised = [&counts[..], &[site]].concat();
            let (Some(top), bottom) = (probe("top", &raised)?, probe("bottom", &[site])?) else {
                continue;
            };
            let words = |input: &[u8]| input.split(u8::is_ascii_whitespace).count();
            let alone = probe("top", &[site])?.zip(bottom);
            let matters = alone.is_some_and(|(high, low)| {
                high.1.len() > low.1.len() || words(&high.0) > words(&low.0)
            });
            let grows = top.1.len() > draws.len() || words(&top.0) > words(&input);
            if matters || grows || top.1.len() <= FEW_DRAWS {
                counts = raised;
            }
        }
        let steering = if seen.is_empty() { String::new() } else { steering("top", &counts) };
        Ok(Largest { rig, steering })
    }

    pub fn generate(&self, size: u64) -> Result<(Origin, Reply<Vec<u8>>)> {
        let mut longest: Option<(Origin, Vec<u8>)> = None;
        for seed in 1..=if self.steering.is_empty() { SEEDS } else { 1 } {
            let origin = Origin { seed, size, steering: self.steering.clone() };
            match self.rig.generate(&origin)? {
                Ok(input)
                    if longest.as_ref().is_some_and(|(_, other)| {
                        (other.len(), other) >= (input.len(), &input)
                    }) => {}
                Ok(input) => longest = Some((origin, input)),
                failed => return Ok((origin, failed)),
            }
        }
        let (origin, input) = longest.unwrap_or_default();
        Ok((origin, Ok(input)))
    }
}

fn steering(way: &str, sites: &[u32]) -> String {
    sites.iter().fold(way.to_string(), |text, site| format!("{text},{site}"))
}
