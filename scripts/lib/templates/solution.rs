//! The task, the input and output, the idea and the complexity.

use std::io::{self, BufReader, BufWriter, Bytes, Read, StdinLock, Write};
use std::str::FromStr;

fn solve(numbers: &[i64]) -> i64 {
    todo!("solve for {} numbers", numbers.len())
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let n: usize = input.read();
    let numbers: Vec<i64> = (0..n).map(|_| input.read()).collect();
    writeln!(output, "{}", solve(&numbers))?;

    output.flush()
}

/// Holds one word at a time, so a large input costs no memory.
struct Input {
    bytes: Bytes<BufReader<StdinLock<'static>>>,
    held: Vec<u8>,
}

#[allow(dead_code)]
impl Input {
    fn new() -> Self {
        Input {
            bytes: BufReader::with_capacity(1 << 16, io::stdin().lock()).bytes(),
            held: Vec::new(),
        }
    }

    /// The next word, as any type that `parse` knows.
    #[track_caller]
    fn read<T: FromStr>(&mut self) -> T {
        self.try_read().expect("the input ended early")
    }

    /// As `read`, but nothing at the end of the input.
    #[track_caller]
    fn try_read<T: FromStr>(&mut self) -> Option<T> {
        let word = self.until(u8::is_ascii_whitespace)?;
        match word.parse() {
            Ok(value) => Some(value),
            Err(_) => panic!("cannot read {:?} as {}", word, std::any::type_name::<T>()),
        }
    }

    /// The rest of this line; if that is empty, the next line that is not.
    fn line(&mut self) -> Option<String> {
        self.until(|byte| b"\r\n".contains(byte)).map(String::from)
    }

    fn until(&mut self, is_end: impl Fn(&u8) -> bool) -> Option<&str> {
        self.held.clear();
        for byte in &mut self.bytes {
            let byte = byte.expect("cannot read the input");
            if !is_end(&byte) {
                self.held.push(byte);
            } else if !self.held.is_empty() {
                break;
            }
        }
        let text = std::str::from_utf8(&self.held).expect("the input is not UTF-8");
        (!text.is_empty()).then(|| text.strip_prefix('\u{feff}').unwrap_or(text))
    }
}
