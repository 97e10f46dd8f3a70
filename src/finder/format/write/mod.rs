//! Writes an input from a format. Each is read back, so none that is invalid gets out.

mod choose;
mod counts;
mod graphs;
mod parts;
mod plans;
mod random;
mod related_plans;
mod search;
mod size;
mod values;
mod words;
mod writer;

pub use parts::has_parts_for;

use super::read::{read, Reach};
use super::{Error, Format};
use crate::format::shape::Shape;
use choose::{Chooser, DeadEnd};
use writer::Writer;

const MOST_BYTES: i128 = 100_000_000;
const ATTEMPTS: usize = 60;
/// The attempts end after about this many values were tried or written in vain.
const MOST_WASTE: usize = 10_000_000;

#[derive(Clone, Copy)]
pub struct Request {
    pub shape: Shape,
    /// `None` at the limits.
    pub highest_count: Option<u64>,
    pub seed: u64,
}

pub struct Written {
    pub text: Vec<u8>,
    pub reaches: Vec<Reach>,
}

pub fn write(format: &Format, request: Request) -> Result<Written, String> {
    let scale = size::scale(format, request);
    let mut dead_end: DeadEnd = Vec::new();
    let mut waste: usize = 0;
    for attempt in 0..ATTEMPTS {
        let seed = request.seed ^ (attempt as u64) << 48;
        let mut chooser = Chooser::new(format, Request { seed, ..request }, scale);
        chooser.failures = attempt;
        let spans = vec![Vec::new(); format.variables.len()];
        let mut writer = Writer { chooser, text: Vec::new(), spans };
        dead_end = match writer.nodes(&format.nodes) {
            Err(lines) => lines,
            Ok(()) => match read(format, &writer.text, false) {
                Ok(reader) => return Ok(Written { reaches: reader.reaches(), text: writer.text }),
                Err(misfit) => vec![misfit.rule],
            },
        };
        waste += writer.text.len() / 10 + writer.chooser.misses;
        if waste > MOST_WASTE {
            break;
        }
    }
    Err(format!("found no input that meets {}", format.quote(&dead_end)))
}

pub fn check_largest_size(format: &Format) -> Result<(), Error> {
    let bytes = size::largest(format);
    if bytes <= MOST_BYTES {
        return Ok(());
    }
    let cause = format!(
        "its largest input has about {} MB, and the limit is {} MB; \
         a rule such as `sum of n ≤ 2e5` may be missing",
        bytes.saturating_add(999_999) / 1_000_000,
        MOST_BYTES / 1_000_000
    );
    Err(Error { line: format.loops.first().map_or(format.last_layout_line, |it| it.line), cause })
}
