//! Takes the browser extension's connections.

use super::companion;
use super::http::{Connection, Refusal, BAD_REQUEST};
use judge::scaffold::page::Page;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::thread;

/// Gets a page, or why a request was refused. Tells whether it saved the page.
type Handler = fn(Result<Page, &str>) -> bool;

/// `localhost` may mean either address, but a machine may lack IPv6.
pub fn bind(port: u16) -> io::Result<Vec<TcpListener>> {
    let mut listeners = vec![TcpListener::bind((Ipv4Addr::LOCALHOST, port))?];
    match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(error),
        ipv6 => listeners.extend(ipv6),
    }
    Ok(listeners)
}

pub fn serve(listeners: Vec<TcpListener>, handle: Handler) {
    thread::scope(|scope| {
        for listener in listeners {
            scope.spawn(move || {
                for stream in listener.incoming().flatten() {
                    // A thread each, so that a stalled connection holds up no other.
                    let _ = thread::Builder::new().spawn(move || serve_one(stream, handle));
                }
            });
        }
    });
}

/// The reply comes last, so whatever is acknowledged is on disk.
fn serve_one(stream: TcpStream, handle: Handler) {
    let mut connection = Connection::new(stream);
    if connection.is_silent() {
        return connection.reply("408 Request Timeout", "nothing was sent");
    }
    let parse = |body: Vec<u8>| companion::parse(&body).map_err(|why| Refusal(BAD_REQUEST, why));
    match connection.read_body().and_then(parse).map(|page| handle(Ok(page))) {
        Ok(true) => connection.reply("200 OK", "received"),
        Ok(false) => connection.reply("500 Internal Server Error", "not imported"),
        Err(Refusal(status, reason)) => {
            handle(Err(&reason));
            connection.reply(status, &reason);
        }
    }
}

#[test]
fn it_listens_only_on_this_computer() {
    let listeners = bind(0).unwrap();
    assert!(!listeners.is_empty());
    assert!(listeners.iter().all(|it| it.local_addr().unwrap().ip().is_loopback()));
}
