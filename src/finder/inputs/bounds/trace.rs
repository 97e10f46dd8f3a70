//! What the validator did under one plan. scripts/lib/bounds/trace.h writes this.

use super::plan::{Key, Plan};
use judge::Result;

/// Runs the validator under a plan. An error is the machine's fault.
pub type Follow<'a> = &'a (dyn Fn(&Plan) -> Result<Trace> + Sync);

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub ending: Ending,
    /// Reads and checks.
    pub steps: u64,
    /// Each place in the validator counts once.
    pub checks_reached: u64,
    pub bytes: u64,
    /// In the order of their first reads.
    pub calls: Vec<Call>,
    /// The first of each check. There are several only if the plan ignores checks.
    pub failures: Vec<Failure>,
    /// The input, if the validator finished.
    pub input: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ending {
    Finished,
    /// By a check, a crash or an exit code.
    #[default]
    Refused,
    /// It passed the plan's bytes or steps.
    TooLarge,
    /// It passed its time or its memory, and left no trace.
    Stopped,
}

/// One place in the validator that reads, or one part of the word that it reads.
#[derive(Clone, Debug, Default)]
pub struct Call {
    pub key: Key,
    pub part: Part,
    pub name: String,
    /// The call that was read just before its first read.
    pub previous: Option<Key>,
    pub starts_line: bool,
    /// Its numbers are in units of the last of these.
    pub decimals: u32,
    pub has_bound: bool,
    /// Its pattern says only which letters it may not hold.
    pub is_open: bool,
    /// Those that a `Letter` chooses from.
    pub letters: String,

    pub reads: u64,
    pub last_step: u64,
    /// The widest of the stated bounds.
    pub low: i128,
    pub high: i128,
    pub first_high: i128,
    pub highest: i128,
    pub last: i128,
    pub sum: i128,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Part {
    #[default]
    Value,
    /// Which alternative of a pattern a word takes.
    Word,
    Length,
    Letter,
    /// The length of a list that ends with the file, the line or a marker.
    Repeats,
}

#[derive(Clone, Debug, Default)]
pub struct Failure {
    pub line: u64,
    pub condition: String,
    pub message: String,
}

impl Trace {
    pub fn parse(text: &str) -> Option<Trace> {
        let mut trace = Trace::default();
        for line in text.lines() {
            let fields: Vec<&str> = line.split('\t').collect();
            let (kind, numbers) = fields[0].split_once(' ')?;
            let numbers: Vec<i128> =
                numbers.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
            match (kind, &numbers[..], &fields[1..]) {
                ("ending", &[ending, steps, checks_reached, bytes], []) => {
                    let endings = [Ending::Finished, Ending::Refused, Ending::TooLarge];
                    trace.ending = *endings.get(ending as usize)?;
                    trace.steps = steps as u64;
                    trace.checks_reached = checks_reached as u64;
                    trace.bytes = bytes as u64;
                }
                ("call", _, [name, letters]) => trace.calls.push(call(&numbers, name, letters)?),
                ("failure", &[line], [condition, message]) => trace.failures.push(Failure {
                    line: line as u64,
                    condition: condition.to_string(),
                    message: message.to_string(),
                }),
                _ => return None,
            }
        }
        Some(trace)
    }

    pub fn call(&self, key: Key) -> Option<&Call> {
        self.calls.iter().find(|call| call.key == key)
    }

    pub fn reads_of(&self, key: Key) -> u64 {
        self.call(key).map_or(0, |call| call.reads)
    }

    pub fn latest_first(&self) -> Vec<&Call> {
        let mut calls: Vec<&Call> = self.calls.iter().collect();
        calls.sort_by_key(|call| std::cmp::Reverse(call.last_step));
        calls
    }

    pub fn has_failed_at(&self, line: u64) -> bool {
        self.failures.iter().any(|failure| failure.line == line)
    }
}

fn call(numbers: &[i128], name: &str, letters: &str) -> Option<Call> {
    let parts = [Part::Value, Part::Word, Part::Length, Part::Letter, Part::Repeats];
    let mut numbers = numbers.iter().copied();
    Some(Call {
        key: numbers.next()? as Key,
        part: *parts.get(numbers.next()? as usize)?,
        previous: Some(numbers.next()? as Key).filter(|key| *key != 0),
        decimals: numbers.next()? as u32,
        has_bound: numbers.next()? == 1,
        is_open: numbers.next()? == 1,
        starts_line: numbers.next()? == 1,
        reads: numbers.next()? as u64,
        last_step: numbers.next()? as u64,
        low: numbers.next()?,
        high: numbers.next()?,
        first_high: numbers.next()?,
        highest: numbers.next()?,
        last: numbers.next()?,
        sum: numbers.next()?,
        name: name.into(),
        letters: letters.into(),
    })
}

impl Call {
    /// How many values its bounds allow.
    pub fn choices(&self) -> i128 {
        self.high - self.low + 1
    }

    /// Whether the two could be the ends of an edge or of a range.
    pub fn has_bounds_like(&self, other: &Call) -> bool {
        self.part == Part::Value && other.part == Part::Value && (self.high - other.high).abs() <= 1
    }
}
