//! Wrong usage, or a fault of the machine: a message on stderr, and exit 2.

use std::fmt::Display;

#[derive(Debug, PartialEq)]
pub struct Error {
    pub message: String,
    /// Listed under the message, one to a line.
    pub items: Vec<String>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl<E: Display> From<E> for Error {
    fn from(error: E) -> Error {
        Error { message: error.to_string(), items: Vec::new() }
    }
}

pub trait Context<T> {
    fn context(self, what: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn context(self, what: impl Display) -> Result<T> {
        self.map_err(|error| format!("{what}: {error}").into())
    }
}
