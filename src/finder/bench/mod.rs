//! Measures a solution's time, for bench.sh. Only `report` prints.

pub mod forecast;
mod growth;
pub mod report;
pub mod shapes;
pub mod sizes;
pub mod timing;
