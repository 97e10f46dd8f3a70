//! Receives problems from Competitive Companion. import.sh creates them.
//!
//!     import PORT FOLDER
//!
//! It prints `listening`, or why it cannot. For each problem it writes the
//! samples to FOLDER as 1.in, 1.out, … and prints seven lines: name, title, URL,
//! time limit, memory limit, caveat and number of samples. Then it waits for the
//! line `done` or `failed`. It ends when its stdin closes.

mod http;
mod json;
mod name;
mod problem;

use http::{Connection, Refusal, BAD_REQUEST};
use json::Json;
use problem::Problem;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{fs, process, thread};

/// The extension gives up after 500 ms, so a slow import is answered early.
const REPLY_WITHIN: Duration = Duration::from_millis(250);

/// A problem, and where to tell whether it was created.
type Delivery = (Problem, Sender<bool>);

/// `localhost` may mean either address, but a machine may lack IPv6.
fn listen(port: u16) -> io::Result<Vec<TcpListener>> {
    let mut listeners = vec![TcpListener::bind((Ipv4Addr::LOCALHOST, port))?];
    match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(error),
        ipv6 => listeners.extend(ipv6),
    }
    Ok(listeners)
}

fn accept(listener: TcpListener, deliveries: Sender<Delivery>) {
    for stream in listener.incoming().flatten() {
        let deliveries = deliveries.clone();
        // A thread each, so that a stalled connection holds up no other.
        let _ = thread::Builder::new().spawn(move || serve(stream, deliveries));
    }
}

fn serve(stream: TcpStream, deliveries: Sender<Delivery>) {
    let mut connection = Connection::new(stream);
    if connection.is_silent() {
        return connection.reply("408 Request Timeout", "nothing was sent");
    }
    let received = connection.read_body().and_then(|body| {
        let problem = Json::parse(&body).and_then(|json| Problem::from_json(&json));
        problem.map_err(|reason| Refusal(BAD_REQUEST, reason))
    });
    match received {
        Ok(problem) => {
            let (tell, outcome) = mpsc::channel();
            let _ = deliveries.send((problem, tell));
            match outcome.recv_timeout(REPLY_WITHIN) {
                Ok(false) => connection.reply("500 Internal Server Error", "not imported"),
                _ => connection.reply("200 OK", "received"),
            }
        }
        Err(Refusal(status, reason)) => {
            eprintln!("import.sh: refused a request: {reason}");
            connection.reply(status, &reason);
        }
    }
}

fn hand_over(problem: &Problem, folder: &Path) -> io::Result<()> {
    for (number, [input, output]) in (1..).zip(&problem.samples) {
        fs::write(folder.join(format!("{number}.in")), input)?;
        fs::write(folder.join(format!("{number}.out")), output)?;
    }
    let name = name::choose(&problem.url, &problem.title, Path::new("src/bin"));
    println!("{name}\n{}\n{}", problem.title, problem.url);
    println!("{}\n{}", problem.time_limit, problem.memory_limit);
    println!("{}\n{}", problem.caveat, problem.samples.len());
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let mut argument = || arguments.next().ok_or("usage: import PORT FOLDER");
    let (port, folder) = (argument()?.to_string_lossy().parse()?, argument()?);

    let (deliveries, delivered) = mpsc::channel();
    for listener in listen(port).unwrap_or_else(|error| {
        println!("{error}");
        process::exit(2)
    }) {
        let deliveries = deliveries.clone();
        thread::spawn(move || accept(listener, deliveries));
    }
    println!("listening");

    let (outcomes, outcome) = mpsc::channel();
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            let _ = outcomes.send(line == "done");
        }
        process::exit(0)
    });
    // One at a time, so that each name is chosen after the last one is taken.
    for (problem, tell) in delivered {
        let _ = tell.send(match hand_over(&problem, Path::new(&folder)) {
            Ok(()) => outcome.recv()?,
            Err(error) => {
                eprintln!("import.sh: {} was not imported: {error}", problem.title);
                false
            }
        });
    }
    Ok(())
}
