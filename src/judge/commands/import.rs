//! import.sh: creates the problems that Competitive Companion sends.

use crate::arguments::{usage, Arguments};
use crate::import::{companion, listener, page::Page};
use crate::report::console::{notice, Stream};
use crate::Result;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let port = arguments.number("--port", 1..=65535)?.unwrap_or(10043) as u16;
    if !arguments.operands()?.is_empty() {
        return Err(usage("expected no NAME"));
    }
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
