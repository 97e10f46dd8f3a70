//! Writes an input from a format. Each is read back, so none that is invalid gets out.

mod choose;
mod counts;
mod graphs;
mod groups;
mod random;
mod related_groups;
mod search;
mod size;
mod values;
mod words;
mod writer;

pub use size::estimated_bytes;

use super::read::{read, Reach};
use super::{Error, Format, Plan};
use choose::{Chooser, DeadEnd};
use writer::Writer;

const MOST_BYTES: i128 = 100_000_000;
const ATTEMPTS: usize = 60;
/// The attempts end after about this many values were tried or written in vain.
const MOST_WASTE: usize = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub plan: Plan,
    /// `None` at the limits.
    pub highest_count: Option<u64>,
    pub seed: u64,
}

pub struct Written {
    pub text: Vec<u8>,
    pub reaches: Vec<Reach>,
    /// It is less than half as long as the plan asks, since the rules were hard to meet.
    pub falls_short: bool,
}

pub fn write(format: &Format, request: &Request) -> Result<Written, String> {
    let scale = size::scale(format, request);
    let mut dead_end: DeadEnd = Vec::new();
    let mut waste: usize = 0;
    for attempt in 0..ATTEMPTS {
        let seed = request.seed ^ (attempt as u64) << 48;
        let mut chooser = Chooser::new(format, &request.plan, seed, scale);
        chooser.failures = attempt;
        let spans = vec![Vec::new(); format.variables.len()];
        let mut writer = Writer { chooser, text: Vec::new(), spans };
        let written = writer.nodes(&format.nodes);
        // Its memory is freed before the reader needs as much.
        let (text, misses) = (writer.text, writer.chooser.misses);
        drop(writer.chooser);
        dead_end =
            match written.and_then(|()| read(format, &text, false).map_err(|it| vec![it.rule])) {
                Ok(reader) => {
                    let reaches = reader.reaches();
                    let has_other_counts = attempt >= counts::FAILURES_OF_VALUES;
                    let falls_short = has_other_counts
                        && 2 * (text.len() as i128) < size::least_bytes(format, request);
                    return Ok(Written { reaches, text, falls_short });
                }
                Err(lines) => lines,
            };
        waste += text.len() / 10 + misses;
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
