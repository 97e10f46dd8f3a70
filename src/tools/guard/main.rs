//! Runs programs under limits and measures them. The scripts decide verdicts.
//!
//! One guard serves a whole script, because starting a process is most of what
//! a small case costs. It works in the folder given as its argument, and ends
//! when its stdin closes, so nothing outlives even a script that was killed.
//!
//! A request is a count of fields and then the fields, each ended by NUL:
//!
//!     ROLE CPU_US WALL_US MEMORY_KB OUTPUT_BYTES INPUT PROGRAM [ARGUMENT...]
//!
//! It leaves ROLE.in (the input as plain text), ROLE.out and ROLE.err.
//! The reply is one line: `error MESSAGE`, or
//!
//!     exit|signal NUMBER CPU_US WALL_US PEAK_KB OUTPUT_BYTES FIRST_OUTPUT_BYTE

#[path = "../encoding.rs"]
mod encoding;
mod job;
mod system;

use job::{Event, Job};
use std::ffi::OsString;
use std::io::{self, BufRead, Write};
use std::os::unix::ffi::OsStringExt;
use std::sync::mpsc;

fn read_request(fields: &mut impl Iterator<Item = OsString>) -> Option<Job> {
    let number = |field: OsString| field.to_str()?.parse::<u64>().ok();
    let count = number(fields.next()?)? as usize;
    let mut fields = fields.take(count);
    Some(Job {
        role: fields.next()?.into(),
        cpu_us: number(fields.next()?)?,
        wall_us: number(fields.next()?)?,
        memory_kb: number(fields.next()?)?,
        output_bytes: number(fields.next()?)?,
        input: fields.next()?.into(),
        program: fields.next()?.into(),
        arguments: fields.collect(),
    })
}

fn main() -> io::Result<()> {
    let folder = std::env::args_os().nth(1);
    std::env::set_current_dir(folder.ok_or(io::ErrorKind::InvalidInput)?)?;
    std::env::set_var("TMPDIR", std::env::current_dir()?.join("work"));
    // A backtrace would cost a panic more memory and time than the solution.
    std::env::set_var("RUST_BACKTRACE", "0");
    system::become_guard();

    let (sender, events) = mpsc::channel();
    let requests = sender.clone();
    std::thread::spawn(move || {
        let fields = io::stdin().lock().split(0).map_while(Result::ok);
        let mut fields = fields.map(OsString::from_vec);
        while let Some(job) = read_request(&mut fields) {
            let _ = requests.send(Event::Request(job));
        }
        let _ = requests.send(Event::Hangup);
    });

    while let Ok(Event::Request(job)) = events.recv() {
        let reply = match job.run(&sender, &events) {
            Ok(Some(measurements)) => measurements,
            Ok(None) => break,
            Err(error) => format!("error {error}"),
        };
        writeln!(io::stdout(), "{reply}")?;
    }
    Ok(())
}
