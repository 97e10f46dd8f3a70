//! How long the brute force may run on an input, and which shapes are too slow for it.

use super::budget::Share;
use crate::inputs::wanted::{Size, Style};
use crate::trial::BruteRun;
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

/// For one input, the brute force gets a tenth of the step's share.
pub const PARTS_AMONG_FEW: u32 = 10;
/// Hundreds of inputs cannot each take that long. A seeded plan gets only a hundredth, and
/// a small input that takes longer lowers the sizes of the later ones.
pub const PARTS_AMONG_MANY: u32 = 100;
/// A shorter time would be within the noise of a busy machine.
pub const LEAST_TIME: Duration = Duration::from_millis(100);
/// With so many timeouts and no answer, it is no use to wait for one.
const MOST_TIMEOUTS_AT_FIRST: usize = 20;
/// The shape of the small inputs with the lowest values. What is too slow there is so for every shape.
const EASIEST_SHAPE: &str = Style::SmallValues.name();

pub struct BruteTime {
    least: Duration,
    most: Duration,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Of its answers. It is mostly the time that the program takes to start.
    quickest: Option<Duration>,
    timeouts: usize,
    /// For each shape, the least size at which it was too slow.
    too_slow_from: HashMap<String, Size>,
    /// For each shape, the least size at which it answered, but too slowly for hundreds of inputs.
    slow_from: HashMap<String, Size>,
}

impl BruteTime {
    /// It gets `least` for an input, however short the share.
    pub fn new(least: Duration, most: Duration) -> BruteTime {
        BruteTime { least: least.max(LEAST_TIME), most, state: Mutex::default() }
    }

    /// One of so many equal parts of the step's share.
    pub fn for_one_input(&self, share: Share, parts: u32, elapsed: Duration) -> Duration {
        let time = match self.state.lock().unwrap().quickest {
            Some(quickest) => (share.length / parts).max(3 * quickest),
            // An interpreter may be slow to start. Each timeout leaves less for the next try.
            None => share.deadline.saturating_sub(elapsed) / 4,
        };
        time.max(self.least).min(self.most)
    }

    pub fn note(&self, shape: Option<&str>, size: Size, run: BruteRun, time: Option<Duration>) {
        let Some(time) = time else { return };
        let mut state = self.state.lock().unwrap();
        if run != BruteRun::TooSlow {
            state.quickest = Some(state.quickest.map_or(time, |quickest| quickest.min(time)));
            return;
        }
        state.timeouts += 1;
        if let Some(shape) = shape {
            lower_to(&mut state.too_slow_from, shape, size);
        }
    }

    pub fn note_slow(&self, shape: &str, size: Size) {
        lower_to(&mut self.state.lock().unwrap().slow_from, shape, size);
    }

    pub fn slow_from(&self, shape: &str) -> Option<Size> {
        self.state.lock().unwrap().slow_from.get(shape).copied()
    }

    pub fn too_slow_from(&self, shape: &str) -> Option<Size> {
        let state = self.state.lock().unwrap();
        let sizes = [shape, EASIEST_SHAPE].map(|it| state.too_slow_from.get(it).copied());
        sizes.into_iter().flatten().min()
    }

    /// Whether any shape was too slow at a smaller size.
    pub fn was_too_slow_below(&self, size: Size) -> bool {
        self.state.lock().unwrap().too_slow_from.values().any(|slow| *slow < size)
    }

    pub fn is_hopeless(&self) -> bool {
        let state = self.state.lock().unwrap();
        state.quickest.is_none() && state.timeouts >= MOST_TIMEOUTS_AT_FIRST
    }
}

fn lower_to(sizes: &mut HashMap<String, Size>, shape: &str, size: Size) {
    let least = sizes.entry(shape.into()).or_insert(size);
    *least = size.min(*least);
}
