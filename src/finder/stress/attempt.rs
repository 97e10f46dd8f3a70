//! One input that a step asks for, and what became of it.

use super::stop::Stop;
use crate::inputs::wanted::Size;
use crate::inputs::{Bound, Made};
use crate::trial::Trial;
use judge::verdict::Outcome;
use judge::Result;

pub struct Request<'a> {
    /// If the brute force runs out of time, it is spared this shape from this size up.
    /// With `None` it is always asked.
    pub shape: Option<String>,
    pub size: Size,
    /// It is tried however late it is.
    pub is_required: bool,
    /// It is one of hundreds of small inputs: it gets no check for overflow if it has an answer,
    /// and a slow answer lowers the sizes of the later ones.
    pub must_be_quick: bool,
    pub make: Box<dyn Fn() -> Result<Made> + Sync + 'a>,
}

pub enum Attempt {
    /// The step's time was up.
    TooLate,
    NoSuchInput,
    /// It is valid, and was tried before.
    Repeated,
    Dropped(Dropped),
    Tried(Box<Tried>),
    Stopped(Stop),
}

/// The source could not make it, or it is invalid.
#[derive(Clone)]
pub struct Dropped {
    pub command: String,
    pub outcome: Outcome,
}

/// The run goes on after it.
pub struct Tried {
    pub trial: Trial,
    pub command: String,
    pub bounds: Vec<Bound>,
    /// It is less than half as long as was asked.
    pub falls_short: bool,
}

impl Dropped {
    pub fn into_stop(self) -> Stop {
        Stop::error_on_input(self.outcome, self.command)
    }
}
