//! import.sh: creates problems from folders, or from what Competitive Companion sends.

use crate::import::browser::{companion, listener};
use crate::import::folder::{Folder, Import};
use judge::arguments::{usage, Arguments};
use judge::build::{start_runner, Builder};
use judge::report::console::{notice, Stream};
use judge::run::shutdown;
use judge::scaffold::page::Page;
use judge::system::machine::cores;
use judge::workspace::callers_path;
use judge::Result;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let port = arguments.number("--port", 1..=65535)?;
    match (port, &arguments.operands()?[..]) {
        (_, []) => listen(port.unwrap_or(10043) as u16),
        (None, folders) => import_folders(folders),
        _ => Err(usage("--port does not go with a FOLDER")),
    }
}

/// One that fails does not stop the others.
fn import_folders(paths: &[String]) -> Result<u8> {
    let runner = start_runner(cores())?;
    let builder = Builder::new(&runner, notice)?;
    let import = |path: &str| -> Result<()> {
        let folder = Folder::read(&callers_path(path))?;
        let Import { name, summary, .. } = Import::run(&builder, &folder)?;
        Stream::Out.line(format!("{name}: {}", folder.page.title).trim_end_matches([':', ' ']));
        summary.iter().for_each(|line| Stream::Out.line(&format!("  {line}")));
        Ok(())
    };
    let mut status = 0;
    for path in paths {
        if let Err(error) = import(path) {
            shutdown::wait_if_ending();
            notice(&format!("{path} was not imported: {}", error.message));
            status = 2;
        }
    }
    Ok(status)
}

fn listen(port: u16) -> Result<u8> {
    let cannot =
        |error| format!("cannot listen on port {port}: {error}; choose another with --port N");
    let listeners = listener::bind(port).map_err(cannot)?;
    notice(&format!(
        "listening on port {port}; click Competitive Companion on a problem's page, or Ctrl-C to stop"
    ));
    listener::serve(listeners, import_page);
    Err("the listener stopped unexpectedly".into())
}

fn import_page(received: Result<Page, &str>) -> bool {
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
