//! Learns which of a generator's calls are counts, by holding each at its bounds in turn.

use super::{GeneratorCall, Generators, Recording};
use crate::random::steering::{Draw, Hold, Mode};
use judge::helper_runner::unless_failed;
use judge::text::word_count;
use judge::Result;

const MOST_CALLS: usize = 24;
/// With so few draws there is no list, and each is a magnitude.
const FEW_DRAWS: usize = 4;
/// A lone draw among fewer values is a choice, and not a bound.
const FEW_VALUES: i128 = 8;

/// Calls of the generator, each with how its draws are held.
pub type Held = Vec<(u32, Hold)>;

/// For an input that holds several tests.
pub struct TestCounts {
    pub one_large: Held,
    /// `None` if the most tests may all be large. Otherwise a judge bounds their total size.
    pub many_small: Option<Held>,
}

pub fn with(held: &Held, call_ids: &[u32], how: Hold) -> Held {
    let others = held.iter().copied().filter(|(call_id, _)| !call_ids.contains(call_id));
    others.chain(call_ids.iter().map(|&call_id| (call_id, how))).collect()
}

pub fn at(recording: &Recording, call_id: u32) -> impl Iterator<Item = &Draw> {
    recording.draws.iter().filter(move |draw| draw.call_id == call_id)
}

fn highest_bound(recording: &Recording, call_id: u32) -> Option<i128> {
    at(recording, call_id).map(|draw| draw.high).max()
}

/// Runs the generator at a small SIZE.
pub struct Probe<'a> {
    pub generators: Generators<'a>,
    pub size: u64,
}

impl Probe<'_> {
    pub fn run(&self, held: &Held) -> Result<Recording> {
        let mode = Mode::Hold(held.clone());
        let call = GeneratorCall { seed: 1, size: self.size, mode, generator: 0 };
        Ok(unless_failed(self.generators.record(&call, &[]))?.unwrap_or_default())
    }

    /// A call is a count if the input is longer with it at the top than at the bottom.
    /// The calls in `given` are held as they are.
    pub fn counts(&self, given: Held) -> Result<Held> {
        let length = |it: &Recording| it.draws.len() + word_count(&it.input);
        let mut seen: Vec<u32> = given.iter().map(|&(call_id, _)| call_id).collect();
        let mut counts = given.clone();
        while seen.len() < MOST_CALLS {
            // Raising one count may bring further calls into play.
            let so_far = self.run(&counts)?;
            // Raw bits are cut down by the generator, so their top means nothing.
            let is_new =
                |draw: &&Draw| !seen.contains(&draw.call_id) && draw.high != u64::MAX.into();
            let Some(&Draw { call_id, low, high, .. }) = so_far.draws.iter().find(is_new) else {
                break;
            };
            seen.push(call_id);
            let raised = with(&counts, &[call_id], Hold::Top);
            let alone = |how: Hold| self.run(&with(&given, &[call_id], how));
            // A call whose own draws change in number is in a loop that retries.
            let is_longer = |a: &Recording, b: &Recording| {
                length(a) > length(b) && at(a, call_id).count() == at(b, call_id).count()
            };
            // One with no room at this SIZE is likely a count that grows slowly.
            let has_no_room = at(&so_far, call_id).count() == 1 && low == high;
            if (given.is_empty() && (so_far.draws.len() <= FEW_DRAWS || has_no_room))
                || is_longer(&alone(Hold::Top)?, &alone(Hold::Bottom)?)
                || is_longer(&self.run(&raised)?, &so_far)
            {
                counts = raised;
            }
        }
        Ok(counts)
    }

    pub fn lone_values(&self, held: &Held) -> Result<Vec<u32>> {
        let recording = self.run(held)?;
        let is_lone = |draw: &&Draw| {
            (FEW_VALUES..u64::MAX.into()).contains(&(draw.high - draw.low))
                && held.iter().all(|(call_id, _)| *call_id != draw.call_id)
                && at(&recording, draw.call_id).nth(1).is_none()
        };
        Ok(recording.draws.iter().filter(is_lone).map(|draw| draw.call_id).collect())
    }

    /// `None` unless one count says how often another is drawn.
    pub fn tests(&self, counts: &Held) -> Result<Option<TestCounts>> {
        let half = Probe { size: (self.size / 2).max(1), ..*self };
        let full = self.run(counts)?;
        for &(outer, _) in counts.iter().filter(|(call_id, _)| at(&full, *call_id).count() == 1) {
            let one_large = self.counts(vec![(outer, Hold::Bottom)])?;
            let (single, half_of_single) = (self.run(&one_large)?, half.run(&one_large)?);
            let call_ids = one_large.iter().map(|&(call_id, _)| call_id);
            let inner: Vec<u32> =
                call_ids.filter(|&it| at(&single, it).count() < at(&full, it).count()).collect();
            let grows = |call_id: u32| {
                highest_bound(&single, call_id) > highest_bound(&half_of_single, call_id)
            };
            let shares_its_size = |&it: &u32| highest_bound(&single, it) > highest_bound(&full, it);
            let many_small = if inner.iter().any(shares_its_size) {
                Some(with(counts, &inner, Hold::Top))
            } else if grows(outer) && inner.iter().any(|&it| grows(it)) {
                Some(with(counts, &inner, Hold::Bottom))
            } else {
                None
            };
            if !inner.is_empty() {
                return Ok(Some(TestCounts { one_large, many_small }));
            }
        }
        Ok(None)
    }
}
