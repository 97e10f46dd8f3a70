//! Lets stress.sh and bench.sh steer the draws of random.rs, and record them.
//! With neither variable set, every draw is uniform.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;

/// One of `LEANINGS`, `replay`, or `top` or `bottom` with a list of sites.
pub const STEER: &str = "GEN_STEER";
/// If set, each draw is added to `RECORD_FILE` as a line.
pub const RECORD: &str = "GEN_RECORD";
pub const RECORD_FILE: &str = "draws.out";
/// The values to replay. A generator that draws more is stopped.
pub const REPLAY_FILE: &str = "draws.in";
/// The ways in which runs lean, in turn.
pub const LEANINGS: [&str; 9] = [
    "some", "mixed", "ends", "mixed", "high", "some", "mixed", "low", "mixed",
];

/// After so many draws leaning ends, so a loop that waits for a new value gets one.
const LEANING_DRAWS: usize = 1 << 14;
/// A leaning run that has drawn this much is taken to be stuck.
const MOST_DRAWS: usize = 1 << 22;
/// As `LEANING_DRAWS`, for the sites that are held at a bound.
const HELD_DRAWS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    /// The call in the generator's source that made it.
    pub site: u32,
    pub low: i128,
    pub high: i128,
    pub value: i128,
}

impl Draw {
    pub fn parse(line: &str) -> Option<Draw> {
        let numbers: Vec<i128> = line.split(' ').flat_map(str::parse).collect();
        let [site, low, high, value] = numbers[..] else {
            return None;
        };
        Some(Draw {
            site: site as u32,
            low,
            high,
            value,
        })
    }

    pub fn simplest(&self) -> i128 {
        0.clamp(self.low, self.high)
    }
}

#[derive(Default)]
pub struct Steering {
    way: String,
    /// The sites to hold, or the values to replay.
    numbers: Vec<i128>,
    record: Option<File>,
    /// The first draws.
    pub draws: Vec<Draw>,
    count: usize,
    /// How often each site has been held.
    held: HashMap<u32, usize>,
    salt: u64,
}

thread_local! {
    pub static STEERING: RefCell<Option<Steering>> = RefCell::new(Steering::from_environment());
}

/// SplitMix64's output function.
pub fn mix(state: u64) -> u64 {
    let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

/// The value to use in place of a uniform draw that was made from `bits`.
pub fn steer(draw: Draw, bits: u64) -> i128 {
    STEERING.with(|steering| {
        steering
            .borrow_mut()
            .as_mut()
            .map_or(draw.value, |steering| steering.next(draw, bits))
    })
}

impl Steering {
    pub fn new(way: &str, numbers: Vec<i128>) -> Steering {
        Steering {
            way: way.to_string(),
            numbers,
            ..Steering::default()
        }
    }

    fn from_environment() -> Option<Steering> {
        let mut text = std::env::var(STEER).unwrap_or_default();
        if text == "replay" {
            text += &format!(",{}", fs::read_to_string(REPLAY_FILE).ok()?);
        }
        let mut words = text.split(',');
        let mut steering = Steering::new(words.next()?, words.flat_map(str::parse).collect());
        let open = |_| {
            File::options()
                .create(true)
                .append(true)
                .open(RECORD_FILE)
                .ok()
        };
        steering.record = std::env::var_os(RECORD).and_then(open);
        (!text.is_empty() || steering.record.is_some()).then_some(steering)
    }

    fn next(&mut self, mut draw: Draw, bits: u64) -> i128 {
        let give_up = || std::panic::resume_unwind(Box::new("too many draws"));
        let wanted = match self.way.as_str() {
            "" => draw.value,
            "replay" => self
                .numbers
                .get(self.count)
                .copied()
                .unwrap_or_else(give_up),
            way @ ("top" | "bottom") if self.numbers.contains(&draw.site.into()) => {
                let held = self.held.entry(draw.site).or_default();
                *held += 1;
                match way {
                    _ if *held > HELD_DRAWS => draw.value,
                    "top" => draw.high,
                    _ => draw.low,
                }
            }
            "top" | "bottom" => draw.value,
            _ if self.count < LEANING_DRAWS => self.lean(draw, mix(bits)),
            _ if self.count < MOST_DRAWS => draw.value,
            _ => give_up(),
        };
        draw.value = wanted.clamp(draw.low, draw.high);
        self.count += 1;
        self.draws
            .extend((self.count <= 2 * LEANING_DRAWS).then_some(draw));
        // Unbuffered, since a generator may exit at any point.
        if let Some(file) = &mut self.record {
            let line = format!("{} {} {} {}\n", draw.site, draw.low, draw.high, draw.value);
            file.write_all(line.as_bytes())
                .expect("cannot record a draw");
        }
        draw.value
    }

    fn lean(&mut self, draw: Draw, dice: u64) -> i128 {
        if self.count == 0 {
            self.salt = dice;
        }
        let habits = [
            "some", "low", "high", "ends", "near", "same", "uniform", "uniform",
        ];
        let now_and_then = ["ends", "near", "same", "earlier"];
        let habit = match self.way.as_str() {
            "mixed" => habits[mix(self.salt ^ u64::from(draw.site)) as usize % habits.len()],
            way => way,
        };
        let habit = if habit == "some" {
            now_and_then.get(dice as usize % 12).unwrap_or(&"uniform")
        } else {
            habit
        };
        let (dice, fits) = ((dice >> 8) as usize, |value: &i128| {
            (draw.low..=draw.high).contains(value)
        });
        let earlier = |other: Option<&Draw>| {
            other
                .map(|other| other.value)
                .filter(fits)
                .unwrap_or(draw.value)
        };
        match habit {
            "low" => draw.low,
            "high" => draw.high,
            "ends" => [draw.low, draw.high][dice % 2],
            "near" => {
                [draw.low + 1, draw.high - 1, draw.simplest()][dice % 3] + (dice / 3 % 3) as i128
                    - 1
            }
            "same" => earlier(
                self.draws
                    .iter()
                    .rev()
                    .take(8)
                    .find(|other| other.site == draw.site)
                    .or(self.draws.last()),
            ),
            "earlier" => earlier(self.draws.get(dice % self.count.max(1))),
            _ => draw.value,
        }
    }
}
