//! Brings problems in: from the browser, and from another collection's folder.

pub mod companion;
pub mod folder;
mod folder_cases;
pub mod from_folder;
mod http;
pub mod listener;
mod reference;
mod samples;
mod solution;
