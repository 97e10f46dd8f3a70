//! Calls to the operating system, for Linux and macOS. All `unsafe` is here.

mod calls;
pub mod files;
mod folder_events;
pub mod machine;
mod pipe_into;

pub use calls::*;
pub use folder_events::FolderEvents;
pub use pipe_into::pipe_into;
