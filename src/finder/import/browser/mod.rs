//! Imports what the browser extension Competitive Companion sends.

pub mod companion;
mod http;
pub mod listener;
