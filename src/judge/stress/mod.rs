//! Looks for an input that a solution fails on, shrinks it, and saves it.

pub mod counterexample;
pub mod reduce;
pub mod search;
mod shrink_draws;
