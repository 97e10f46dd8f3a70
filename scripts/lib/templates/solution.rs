//! The task, the input and output, the idea and the complexity.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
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

/// Holds one block at a time, so a large input costs no memory.
struct Input {
    source: Box<dyn BufRead>,
    text: String,
    at: usize,
}

#[allow(dead_code)]
impl Input {
    fn new() -> Self {
        let source = BufReader::new(io::stdin().lock()).chain(&b"\n"[..]);
        let (source, text, at) = (Box::new(source), String::new(), 0);
        Input { source, text, at }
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
        let (value, wanted) = (word.parse().ok(), std::any::type_name::<T>());
        assert!(value.is_some(), "cannot read {:?} as {}", word, wanted);
        value
    }

    /// The rest of this line; if that is blank, the next line that is not.
    fn line(&mut self) -> Option<String> {
        let next = || self.until(|byte| b"\r\n".contains(byte)).map(String::from);
        std::iter::from_fn(next).find(|line| !line.trim().is_empty())
    }

    fn until(&mut self, is_end: impl Fn(&u8) -> bool) -> Option<&str> {
        let length = loop {
            match self.text.as_bytes()[self.at..].iter().position(&is_end) {
                Some(0) => self.at += 1,
                Some(length) => break length,
                None => self.fill(&is_end)?,
            }
        };
        self.at += length + 1;
        Some(&self.text[self.at - length - 1..self.at - 1])
    }

    /// Waits only until a word is whole, so it serves interactive problems too.
    fn fill(&mut self, is_end: impl Fn(&u8) -> bool) -> Option<()> {
        let mut block = self.source.fill_buf().unwrap().to_vec();
        self.source.consume(block.len());
        while !is_end(block.last()?) {
            block.push(self.source.by_ref().bytes().next()?.unwrap());
        }
        let block = std::str::from_utf8(&block).expect("the input is not UTF-8");
        self.text.drain(..std::mem::take(&mut self.at));
        self.text += block.trim_start_matches('\u{feff}');
        Some(())
    }
}
