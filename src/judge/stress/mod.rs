//! Judges a solution on generated inputs.

pub mod largest;
pub mod reduce;
pub mod search;
pub mod trial;
