//! What the reader notes of an input, for its outline.

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    /// Of this variable.
    Value(u32),
    /// Of a variable that no line prints.
    Unprinted {
        variable: u32,
        count: u32,
    },
    Literal,
    LineEnd,
    /// Of this loop.
    Enter(u32),
    Item(u32),
    Leave(u32),
}

/// An event, and its text in the input.
#[derive(Clone, Copy)]
pub struct Mark {
    pub event: Event,
    pub start: u32,
    pub len: u32,
}
