//! Drives the real scripts in throwaway workspaces. As one program, the tests keep every core busy.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod add;
mod bench;
mod check;
mod copy;
mod fault;
mod folder;
mod format;
mod import;
mod languages;
mod large;
mod names;
mod new;
mod new_helpers;
mod page;
mod run;
mod shapes;
mod short;
mod shrink;
mod stress;
mod table;
mod use_modules;
mod validator;
