//! `1 x` adds x to a queue. `2` removes its front and prints it, or prints -1 if it is empty.

use input::Input;
use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let q: usize = input.read();
    let mut queue: VecDeque<i64> = VecDeque::new();
    for _ in 0..q {
        let kind: u8 = input.read();
        if kind == 1 {
            queue.push_back(input.read());
        } else {
            writeln!(output, "{}", queue.pop_front().unwrap_or(-1))?;
        }
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
