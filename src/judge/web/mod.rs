//! What comes from a judge's web page.

pub mod http;
pub mod json;
pub mod names;
pub mod page;
pub mod table;
mod value;
