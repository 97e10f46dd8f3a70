//! Why a step of a stress test ended early.

use crate::inputs::Origin;
use crate::trial::Trial;
use judge::build::BuildError;
use judge::verdict::{Cause, Outcome};

pub enum Stop {
    Failure(Origin, Box<Trial>),
    /// Each is an ERR, and nothing is saved.
    Errors(Vec<Unjudged>),
    NotBuilt(BuildError),
}

pub struct Unjudged {
    /// `None` for the problem as a whole.
    pub case: Option<String>,
    pub outcome: Outcome,
    /// What prints the input.
    pub command: Option<String>,
}

impl Stop {
    pub fn error(reason: impl Into<String>) -> Stop {
        let outcome = Outcome::of(Cause::Unusable(reason.into()));
        Stop::Errors(vec![Unjudged { case: None, outcome, command: None }])
    }

    pub fn error_on_input(outcome: Outcome, command: String) -> Stop {
        Stop::Errors(vec![Unjudged { case: None, outcome, command: Some(command) }])
    }

    pub fn error_on_case(label: &str, outcome: Outcome) -> Stop {
        Stop::Errors(vec![Unjudged { case: Some(label.into()), outcome, command: None }])
    }

    /// For a trial whose outcome has a cause.
    pub fn at(trial: Trial, origin: Origin, command: String) -> Stop {
        if trial.is_error() {
            Stop::error_on_input(trial.outcome, command)
        } else {
            Stop::Failure(origin, trial.into())
        }
    }
}
