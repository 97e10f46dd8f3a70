//! Makes inputs. Nothing here runs a solution.

pub mod bounds;
pub mod format;
pub mod generator;
pub mod shape;
pub mod wanted;

use format::FormatSource;
use generator::GeneratorCall;
use judge::build::{self, BuildError};
use judge::text::visible::shell_word;
use judge::verdict::{Cause, Outcome};
use judge::Result;
use wanted::Wanted;

/// A generator, a validator's bounds or a format. Several threads may ask it at once.
pub trait Source: Sync {
    /// It completes "inputs from …".
    fn title(&self) -> &'static str;

    /// An error is the machine's fault.
    fn make(&self, wanted: Wanted) -> Result<Made>;

    /// Whether a small input that could not be made, or is invalid, is the user's to mend.
    /// Otherwise another takes its place.
    fn must_be_mended(&self, _wanted: Wanted, _outcome: &Outcome) -> bool {
        false
    }
}

pub enum Made {
    /// No validator has seen it yet.
    Input(Input),
    /// The problem's inputs lack the part that the shape is about.
    NoSuchInput,
    /// With the command that shows it again, and the ERR to report.
    Failed(String, Box<Outcome>),
    NotBuilt(BuildError),
}

impl Made {
    pub fn failed(command: String, reason: String) -> Made {
        Made::Failed(command, Outcome::of(Cause::Unusable(reason)).into())
    }
}

pub struct Input {
    pub text: Vec<u8>,
    /// What prints it again, for the user to paste.
    pub command: String,
    /// Every bound that the source knows of, also those that this input does not come near.
    pub bounds: Vec<Bound>,
    pub origin: Origin,
    /// It is less than half as long as was asked.
    pub falls_short: bool,
}

impl Input {
    pub fn new(text: Vec<u8>, command: String, origin: Origin) -> Input {
        Input { text, command, bounds: Vec::new(), origin, falls_short: false }
    }
}

/// Where an input came from.
#[derive(Clone)]
pub enum Origin {
    /// Shrinking tries other calls.
    Generated(GeneratorCall),
    /// With the input's path.
    Stored(String),
    /// With the command that prints it.
    Bounds(String),
    Format(String),
}

/// One bound of the problem, and how near one input comes to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Bound {
    /// The same in every input of a source, and different for each of its bounds.
    pub key: u64,
    /// Such as `n`.
    pub name: String,
    pub is_lower: bool,
    /// If it depends on other values, the widest that it is in this input.
    pub allowed: i128,
    /// `None` if the input has no such value.
    pub nearest: Option<i128>,
}

/// What prints an input of the source of this kind, such as `bounds`.
pub fn command(name: &str, kind: &str, arguments: &str) -> String {
    format!("{} {arguments}", shell_word(&format!("bin/{name}.{kind}")))
}

/// Writes the script that `command` starts.
pub fn install_command(name: &str, kind: &str) -> Result<()> {
    build::keep_script(&format!("{name}.{kind}"), "scripts/lib/templates/print_input.sh")
}

/// `None` if the problem has no format.
pub fn load_format(name: &str) -> Result<Option<FormatSource>, BuildError> {
    let loaded = FormatSource::load(name).map_err(BuildError::Faults)?;
    if loaded.is_some() {
        install_command(name, "format")?;
    }
    Ok(loaded)
}
