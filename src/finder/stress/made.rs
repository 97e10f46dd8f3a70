//! Asks a source for one input, has it validated, and tries it.

use super::stop::Stop;
use crate::inputs::wanted::Wanted;
use crate::inputs::Origin;
use crate::inputs::{Bound, Input, Made, Source};
use crate::trial::{Conditions, Tester, Trial};
use judge::problem::cases::Case;
use judge::verdict::Outcome;
use judge::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Generator,
    Bounds,
    Format,
}

/// A source, with what the steps need to know of it.
#[derive(Clone, Copy)]
pub struct Maker<'a> {
    pub kind: Kind,
    pub source: &'a dyn Source,
}

pub enum Attempt {
    NoSuchInput,
    /// The source could not make it, or the validator rejects it.
    Dropped(Dropped),
    Tried(Box<Tried>),
    Stopped(Stop),
}

pub struct Dropped {
    pub command: String,
    pub outcome: Outcome,
}

pub struct Tried {
    pub trial: Trial,
    pub bounds: Vec<Bound>,
}

impl Dropped {
    pub fn is_invalid(&self) -> bool {
        self.outcome.is_invalid_input()
    }
}

impl Maker<'_> {
    /// `conditions` is asked once the input is made, and gives `None` if it need not be tried.
    pub fn attempt(
        &self,
        tester: Tester,
        wanted: Wanted,
        conditions: &dyn Fn(&[u8]) -> Option<Conditions>,
    ) -> Result<Attempt> {
        let Input { text, command, bounds, call } = match self.source.make(wanted)? {
            Made::Input(input) => input,
            Made::NoSuchInput => return Ok(Attempt::NoSuchInput),
            // A rule that cannot be met is for the user to mend.
            Made::Failed(command, outcome) if self.kind == Kind::Format => {
                return Ok(Attempt::Stopped(Stop::error_on_input(*outcome, command)))
            }
            Made::Failed(command, outcome) => {
                return Ok(Attempt::Dropped(Dropped { command, outcome: *outcome }))
            }
        };
        let Some(conditions) = conditions(&text) else { return Ok(Attempt::NoSuchInput) };
        if let Err(error) = tester.helpers().validate(&text) {
            return Ok(Attempt::Dropped(Dropped { command, outcome: error.into_outcome()? }));
        }
        let conditions = Conditions { is_from_bounds: self.kind == Kind::Bounds, ..conditions };
        let trial = tester.try_case(Case { input: text, expected: None }, conditions)?;
        if trial.outcome.cause.is_none() {
            return Ok(Attempt::Tried(Tried { trial, bounds }.into()));
        }
        let origin = match (call, self.kind) {
            (Some(call), _) => Origin::Generated(call),
            (None, Kind::Format) => Origin::Format(command.clone()),
            (None, _) => Origin::Bounds(command.clone()),
        };
        Ok(Attempt::Stopped(Stop::at(trial, origin, command)))
    }
}
