//! Judges a solution on generated inputs: the search, shrinking, and the forecast of a TLE.

pub mod forecast;
pub mod growth;
pub mod reduce;
pub mod search;
mod shapes;
mod shrink_draws;
mod shrink_text;
pub mod trial;
