//! A planted solution that obeys its input, one order a line, so that one build
//! serves most tests.

use std::hint::black_box;
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Command};
use std::time::Duration;

extern "C" {
    /// The CPU time used so far, in microseconds.
    fn clock() -> std::ffi::c_long;
}

fn recurse(depth: u64) -> u64 {
    let frame = black_box([depth; 8]);
    if depth == 0 {
        return 0;
    }
    recurse(depth - 1) + black_box(frame)[0] / depth
}

/// Whether no other puppet held this port. A port is freed even by a kill.
fn is_alone(port: &str) -> bool {
    let held = std::net::TcpListener::bind(format!("127.0.0.1:{port}"));
    std::thread::sleep(Duration::from_millis(150));
    held.is_ok()
}

fn obey(order: &str, argument: &str, rest: &str) -> io::Result<()> {
    let number = || -> usize { argument.parse().unwrap() };
    let mut stdout = io::stdout();
    match order {
        "say" => println!("{argument}"),
        "quote-the-rest" => println!("{rest:?}"),
        "warn" => eprintln!("{argument}"),
        "exit" => process::exit(number() as i32),
        "panic" => panic!("{argument}"),
        "abort" => process::abort(),
        "sleep" => std::thread::sleep(Duration::from_millis(number() as u64)),
        "spin" => while black_box(true) {},
        // SAFETY: this call takes nothing.
        "burn-ms" => while (unsafe { clock() } as usize) < 1000 * number() {},
        "hold-mb" => drop(black_box(vec![1u8; number() << 20])),
        "reserve-mb" => drop(black_box(vec![0u8; number() << 20])),
        // Bounded, in case the guard fails.
        "leak" => (0..1024).for_each(|_| _ = black_box(vec![1u8; 1 << 20]).leak()),
        "flood" => loop {
            stdout.write_all(&[b'x'; 1 << 16])?;
        },
        "warn-mb" => (0..number()).for_each(|_| eprintln!("{}", "e".repeat(1 << 20))),
        "recurse" => println!("{}", recurse(number() as u64)),
        "add-to-255" => println!("{}", black_box(255u8) + number() as u8),
        "debug-assert" => debug_assert!(argument.is_empty(), "{argument}"),
        "write" => std::fs::write(argument, "litter")?,
        "write-temporary" => std::fs::write(std::env::temp_dir().join(argument), "litter")?,
        "stall-if-met" if !is_alone(argument) => std::thread::sleep(Duration::from_secs(100)),
        "fail-if-met" => assert!(is_alone(argument)),
        "await" => {
            let mut log = std::fs::File::options();
            log.create(true)
                .append(true)
                .open(format!("{argument}.waits"))?
                .write_all(b"x")?;
            while !std::path::Path::new(argument).exists() {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
        "exists" => println!("{}", std::path::Path::new(argument).exists()),
        "start-children" => {
            let plain = Command::new("sleep").arg("100").spawn()?;
            let apart = Command::new("sleep").arg("100").process_group(0).spawn()?;
            let pids = format!("{} {} {}\n", process::id(), plain.id(), apart.id());
            std::fs::write(argument, pids)?;
        }
        _ => {}
    }
    stdout.flush()
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut rest = input.as_str();
    while let Some((line, after)) = rest.split_once('\n') {
        let (order, argument) = line.split_once(' ').unwrap_or((line, ""));
        obey(order, argument, after)?;
        rest = after;
    }
    Ok(())
}
