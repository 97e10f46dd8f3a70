//! import.sh: creates problems from pages, from folders, or from what Competitive Companion sends.

use crate::import::browser::{companion, listener};
use crate::import::folder::{Folder, Import};
use crate::import::page::{self, clipboard, Statement};
use judge::arguments::{usage, Arguments};
use judge::build::{start_runner, Builder};
use judge::report::console::{notice, Stream};
use judge::run::shutdown;
use judge::scaffold::page::Page;
use judge::system::machine::cores;
use judge::workspace::callers_path;
use judge::{Context, Result};
use std::fs::File;
use std::io::{stdin, IsTerminal};

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let port = arguments.number("--port", 1..=65535)?;
    let (is_pasted, is_piped) = (arguments.flag("--paste"), arguments.flag("-"));
    match (port, is_pasted, is_piped, &arguments.operands()?[..]) {
        (_, false, false, []) => listen(port.unwrap_or(10043) as u16),
        (None, false, false, paths) => Ok(import_paths(paths)),
        (None, true, false, []) => Ok(status("the clipboard", import_source(clipboard::read()?))),
        (None, false, true, []) => {
            if stdin().is_terminal() {
                return Err("a terminal cuts long lines, so use --paste, a pipe or a file".into());
            }
            let source = page::read_to_limit(&mut stdin()).context("cannot read stdin")?;
            Ok(status("stdin", import_source(source)))
        }
        (Some(_), false, false, _) => Err(usage("--port does not go with a FOLDER or a PAGE")),
        _ => Err(usage("--paste and - each go alone")),
    }
}

/// One that fails does not stop the others.
fn import_paths(paths: &[String]) -> u8 {
    let import = |path: &str| {
        let own = callers_path(path);
        if own.exists() && !own.is_dir() {
            let source = File::open(own).and_then(|mut file| page::read_to_limit(&mut file));
            return import_source(source.context("cannot read it")?);
        } else if !own.exists() && (path.contains("://") || path.ends_with(".html")) {
            return Err(page::why_no_file(path).into());
        }
        let folder = Folder::read(&own)?;
        let runner = start_runner(cores())?;
        let Import { name, summary, .. } = Import::run(&Builder::new(&runner, notice)?, &folder)?;
        print_summary(&name, &folder.page, &summary);
        Ok(0)
    };
    paths.iter().map(|path| status(path, import(path))).max().unwrap_or(0)
}

fn import_source(source: Vec<u8>) -> Result<u8> {
    let import = |statement: &Statement| {
        let (name, summary) = page::import(statement)?;
        print_summary(&name, &statement.page, &summary);
        Ok(0)
    };
    let statements = page::statements(source)?;
    Ok(statements.iter().map(|it| status(&it.page.title, import(it))).max().unwrap_or(0))
}

fn print_summary(name: &str, page: &Page, summary: &[String]) {
    Stream::Out.line(format!("{name}: {}", page.title).trim_end_matches([':', ' ']));
    summary.iter().for_each(|line| Stream::Out.line(&format!("  {line}")));
}

/// Reports an error.
fn status(what: &str, imported: Result<u8>) -> u8 {
    imported.unwrap_or_else(|error| {
        shutdown::wait_if_ending();
        notice(&format!("{what} was not imported: {}", error.message));
        2
    })
}

fn listen(port: u16) -> Result<u8> {
    let cannot =
        |error| format!("cannot listen on port {port}: {error}; choose another with --port N");
    let listeners = listener::bind(port).map_err(cannot)?;
    notice(&format!(
        "listening on port {port}; click Competitive Companion on a problem's page, or Ctrl-C to stop"
    ));
    listener::serve(listeners, import_received);
    Err("the listener stopped unexpectedly".into())
}

fn import_received(received: Result<Page, &str>) -> bool {
    let imported = match received {
        Ok(page) => companion::import(&page)
            .map_err(|error| format!("{} was not imported: {}", page.title, error.message)),
        Err(reason) => Err(format!("refused a request: {reason}")),
    };
    match &imported {
        Ok(summary) => Stream::Out.line(summary),
        Err(reason) => notice(reason),
    }
    imported.is_ok()
}
