//! Gets from a generator an input near the largest that it makes for a SIZE.

use super::trial::{unless_failed, GeneratorCall, HelperError, Recording, Tester};
use crate::random::steering::{Draw, Held, Mode};
use crate::text::word_count;
use crate::Result;

/// Large enough to tell counts from values, and small enough to be quick.
const PROBE_SIZE: u64 = 64;
const MOST_SITES: usize = 24;
/// With so few draws there is no list, and each is a magnitude.
const FEW_DRAWS: usize = 4;
/// For a generator that cannot be steered.
const SEEDS: u64 = 12;

pub struct Largest<'a> {
    tester: Tester<'a>,
    /// The generator's calls to hold at their upper bounds. Its other values stay random.
    counts: Vec<u32>,
}

impl<'a> Largest<'a> {
    /// A call is a count if the input is longer with it at the top than at the bottom.
    pub fn learn(tester: Tester<'a>, size: u64) -> Result<Largest<'a>> {
        let probe = |top: &[u32], bottom: &[u32]| -> Result<Recording> {
            let mode = Mode::Hold(Held { top: top.into(), bottom: bottom.into() });
            let call = GeneratorCall { seed: 1, size: size.min(PROBE_SIZE), mode, generator: 0 };
            Ok(unless_failed(tester.record(&call, &[]))?.unwrap_or_default())
        };
        let length = |it: &Recording| it.draws.len() + word_count(&it.input);
        let mut counts = Vec::new();
        let mut seen = Vec::new();
        while tester.can_steer(&GeneratorCall::default()) && seen.len() < MOST_SITES {
            // Raising one count may bring further calls into play.
            let so_far = probe(&counts, &[])?;
            // Raw bits are cut down by the generator, so their top means nothing.
            let is_new = |draw: &&Draw| !seen.contains(&draw.site) && draw.high != u64::MAX.into();
            let Some(&Draw { site, low, high, .. }) = so_far.draws.iter().find(is_new) else {
                break;
            };
            seen.push(site);
            let raised = [&counts[..], &[site]].concat();
            // One with no room at this SIZE is likely a count that grows slowly.
            let is_lone = so_far.draws.iter().filter(|draw| draw.site == site).count() == 1;
            if so_far.draws.len() <= FEW_DRAWS
                || (is_lone && low == high)
                || length(&probe(&[site], &[])?) > length(&probe(&[], &[site])?)
                || length(&probe(&raised, &[])?) > length(&so_far)
            {
                counts = raised;
            }
        }
        Ok(Largest { tester, counts })
    }

    pub fn generate(&self, size: u64) -> (GeneratorCall, Result<Vec<u8>, HelperError>) {
        let seeds = if self.counts.is_empty() { SEEDS } else { 1 };
        let mode = match self.counts[..] {
            [] => Mode::Uniform,
            _ => Mode::Hold(Held { top: self.counts.clone(), bottom: Vec::new() }),
        };
        let mut longest = (GeneratorCall::default(), Vec::new());
        for seed in 1..=seeds {
            let call = GeneratorCall { seed, size, mode: mode.clone(), generator: 0 };
            match self.tester.generate(&call) {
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
