//! Measures a solution's time, for bench.sh. Nothing here prints.

pub mod forecast;
mod growth;
pub mod sizes;
pub mod timing;
