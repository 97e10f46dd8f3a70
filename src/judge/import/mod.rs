//! Brings problems in: from the browser, from a pasted table, and from the templates.

pub mod companion;
mod http;
mod json;
pub mod listener;
pub mod page;
pub mod scaffold;
pub mod table;
mod table_text;
mod value;
