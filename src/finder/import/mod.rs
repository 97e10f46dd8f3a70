//! Brings problems in. Each way has a folder, and they all write through `samples` and `solution`.

pub mod browser;
pub mod folder;
pub mod page;
mod samples;
mod solution;
