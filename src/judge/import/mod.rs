//! Brings problems in: from the browser, a pasted table, another collection's folder, and from the templates.

pub mod companion;
pub mod folder;
mod folder_cases;
pub mod from_folder;
mod http;
mod json;
pub mod listener;
pub mod names;
pub mod new_helpers;
pub mod page;
pub mod scaffold;
pub mod table;
mod table_text;
mod value;
