//! import.sh: creates the problems that Competitive Companion sends.

use super::arguments::{usage, Arguments};
use crate::console::{notice, Stream};
use crate::process::shutdown;
use crate::scaffold::{create_problem, name_for, plain_body};
use crate::web::http::{Connection, Refusal, BAD_REQUEST};
use crate::web::{json::Json, page::Page};
use crate::workspace::{cases_folder, exists, source_path};
use crate::{store, Error, Result};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::Mutex;
use std::{fs, thread};

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let port = arguments.number("--port", 1..=65535)?.unwrap_or(10043) as u16;
    if !arguments.operands()?.is_empty() {
        return Err(usage("expected no NAME"));
    }
    let cannot =
        |error| format!("cannot listen on port {port}: {error}; choose another with --port N");
    let listeners = listen(port).map_err(cannot)?;
    notice(&format!(
        "listening on port {port}; click Competitive Companion on a problem's page, or Ctrl-C to stop"
    ));
    thread::scope(|scope| {
        for listener in listeners {
            scope.spawn(move || {
                for stream in listener.incoming().flatten() {
                    // A thread each, so that a stalled connection holds up no other.
                    let _ = thread::Builder::new().spawn(move || serve(stream));
                }
            });
        }
    });
    Err("the listener stopped unexpectedly".into())
}

/// `localhost` may mean either address, but a machine may lack IPv6.
fn listen(port: u16) -> io::Result<Vec<TcpListener>> {
    let mut listeners = vec![TcpListener::bind((Ipv4Addr::LOCALHOST, port))?];
    match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(error),
        ipv6 => listeners.extend(ipv6),
    }
    Ok(listeners)
}

/// The reply comes last, so whatever is acknowledged is on disk.
fn serve(stream: TcpStream) {
    let mut connection = Connection::new(stream);
    if connection.is_silent() {
        return connection.reply("408 Request Timeout", "nothing was sent");
    }
    let received = connection.read_body().and_then(|body| {
        let page = Json::parse(&body).and_then(|json| Page::from_json(&json));
        page.map_err(|reason| Refusal(BAD_REQUEST, reason))
    });
    match received.map(|page| (import(&page), page.title)) {
        Ok((Ok(()), _)) => connection.reply("200 OK", "received"),
        Ok((Err(Error(reason)), title)) => {
            notice(&format!("{title} was not imported: {reason}"));
            connection.reply("500 Internal Server Error", "not imported");
        }
        Err(Refusal(status, reason)) => {
            notice(&format!("refused a request: {reason}"));
            connection.reply(status, &reason);
        }
    }
}

fn import(page: &Page) -> Result<()> {
    // Each name is chosen after the last one is taken.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let (_turn, _hold) = (ONE_AT_A_TIME.lock(), shutdown::hold());
    let name = name_for(page);
    let mut summary = add_solution(&name, page)?;
    summary.extend(add_samples(&name, page)?);
    summary.extend(page.remarks(&name));
    Stream::Out.line(&format!("{name}: {}: {}", page.title, summary.join("; ")));
    Ok(())
}

fn add_solution(name: &str, page: &Page) -> Result<Vec<String>> {
    let path = source_path(name);
    if exists(&path) {
        return Ok(vec![format!("kept the existing {path}")]);
    }
    create_problem(name, page, &plain_body(page)?, false)?;
    let mut summary = vec![format!("created {path}")];
    for (kind, limit) in [("time", &page.time_limit), ("memory", &page.memory_limit)] {
        if limit.is_empty() {
            summary.push(format!("no {kind} limit was sent, so the default applies"));
        }
    }
    Ok(summary)
}

fn add_samples(name: &str, page: &Page) -> Result<Vec<String>> {
    if page.samples.is_empty() {
        return Ok(vec![
            "no samples were sent, so check.sh cannot judge it until you add a case".into()
        ]);
    }
    let mut kept = Vec::new();
    for (number, [input, output]) in (1..).zip(&page.samples) {
        let stem = format!("{}/{number}", cases_folder(name));
        let holds = |extension, text: &str| {
            fs::read(format!("{stem}.{extension}")).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        if !store::case_exists(&stem) {
            store::save_case(&stem, input.as_bytes(), Some(output.as_bytes()))?;
        } else if holds("in", input) && holds("out", output) {
            kept.push(number.to_string());
        } else {
            kept.push(format!("{number} (not the sample that was sent)"));
        }
    }
    let mut summary = vec![format!("samples added: {}", page.samples.len() - kept.len())];
    summary.extend((!kept.is_empty()).then(|| format!("existing cases kept: {}", kept.join(", "))));
    Ok(summary)
}
