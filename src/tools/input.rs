//! Reads words and lines. Helpers include this file, and a new solution gets a copy of it.

use std::io::{self, BufRead, BufReader, Read};
use std::str::FromStr;

/// Holds one block at a time, so a large input costs no memory.
pub struct Input {
    source: Box<dyn BufRead>,
    block: String,
    position: usize,
    /// Gets the reason, before a bad input panics.
    on_error: fn(&str),
}

#[allow(dead_code)]
impl Input {
    pub fn new() -> Self {
        Input {
            source: Box::new(BufReader::new(io::stdin().lock())),
            block: String::new(),
            position: 0,
            on_error: |_| {},
        }
    }

    /// The next word, as any type that `parse` knows.
    #[inline]
    #[track_caller]
    pub fn read<T: FromStr>(&mut self) -> T {
        while self.peek().is_some_and(|byte| byte.is_ascii_whitespace()) {
            self.position += 1;
        }
        let rest = &self.block[self.position..];
        let word = rest.split_ascii_whitespace().next().unwrap_or_default();
        self.position += word.len();
        let reason = match word.parse() {
            _ if word.is_empty() => "the input ended early".to_string(),
            Ok(value) => return value,
            Err(_) => format!("cannot read {word:?} as {}", std::any::type_name::<T>()),
        };
        (self.on_error)(&reason);
        panic!("{}", reason)
    }

    /// As `read`, but `None` at the end of the input.
    #[track_caller]
    pub fn try_read<T: FromStr>(&mut self) -> Option<T> {
        while self.peek()?.is_ascii_whitespace() {
            self.position += 1;
        }
        Some(self.read())
    }

    #[track_caller]
    pub fn read_vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    #[track_caller]
    pub fn read_pair<A: FromStr, B: FromStr>(&mut self) -> (A, B) {
        (self.read(), self.read())
    }

    #[track_caller]
    pub fn read_triple<A: FromStr, B: FromStr, C: FromStr>(&mut self) -> (A, B, C) {
        (self.read(), self.read(), self.read())
    }

    /// The next word.
    #[track_caller]
    pub fn read_bytes(&mut self) -> Vec<u8> {
        self.read::<String>().into_bytes()
    }

    /// Reads 1 as 0, 2 as 1, and so on.
    #[track_caller]
    pub fn read_index(&mut self) -> usize {
        match self.read::<usize>() {
            0 => self.fail("expected an index from 1 up, found 0"),
            index => index - 1,
        }
    }

    /// The rest of this line; if that is blank, the next line that is not.
    pub fn line(&mut self) -> Option<String> {
        std::iter::from_fn(|| self.exact_line()).find(|line| !line.trim_start().is_empty())
    }

    /// As `line`, but a whole line that is blank or empty counts too.
    pub fn exact_line(&mut self) -> Option<String> {
        let last_read = self.block[..self.position].bytes().next_back();
        if last_read.is_some_and(|byte| !byte.is_ascii_whitespace()) {
            let rest = self.rest_of_line()?;
            if !rest.trim().is_empty() {
                // Without the blank that ended the word.
                return Some(rest[1..].to_string());
            }
        }
        self.rest_of_line()
    }

    // The rest does the reading.

    fn rest_of_line(&mut self) -> Option<String> {
        self.peek()?;
        let mut line = self.rest_of_line_in_block().to_string();
        while let Some(next) = self.peek() {
            if next == b'\n' || next == b'\r' {
                self.position += 1;
                if next == b'\r' && self.peek() == Some(b'\n') {
                    self.position += 1;
                }
                break;
            }
            // The line goes on in a new block.
            line += self.rest_of_line_in_block();
        }
        Some(line)
    }

    fn rest_of_line_in_block(&mut self) -> &str {
        let rest = &self.block[self.position..];
        let length = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let line = &rest[..length.unwrap_or(rest.len())];
        self.position += line.len();
        line
    }

    /// The next byte, or `None` at the end of the input.
    ///
    /// A new block is what has arrived, and the rest of its last word, so interactive problems
    /// work too. It always ends in white space.
    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        if self.position == self.block.len() {
            let mut bytes = self.source.fill_buf().unwrap().to_vec();
            self.source.consume(bytes.len());
            while bytes.last().is_some_and(|last| !last.is_ascii_whitespace()) {
                let next = self.source.by_ref().bytes().next();
                bytes.push(next.map_or(b'\n', Result::unwrap));
            }
            let text = std::str::from_utf8(&bytes).map_err(|_| (self.on_error)("not UTF-8"));
            let text = text.expect("the input is not UTF-8");
            (self.block, self.position) = (text.trim_start_matches('\u{feff}').into(), 0);
        }
        self.block.as_bytes().get(self.position).copied()
    }

    #[track_caller]
    fn fail(&self, reason: &str) -> ! {
        (self.on_error)(reason);
        panic!("{}", reason)
    }
}

// Only helpers get the rest.

/// WA from a checker or an interactor, and an invalid input from a validator.
#[allow(dead_code)]
pub fn reject(reason: &str) -> ! {
    eprintln!("{reason}");
    std::process::exit(1)
}

#[allow(dead_code)]
impl Input {
    /// Reads the file that this argument names.
    pub fn from_argument(place: usize) -> Self {
        let path = std::env::args_os().nth(place).expect("a file's path");
        Input {
            source: Box::new(BufReader::new(std::fs::File::open(path).unwrap())),
            block: String::new(),
            position: 0,
            on_error: |_| {},
        }
    }

    /// What cannot be read is rejected. A panic would be the helper's own fault.
    pub fn rejecting(mut self) -> Self {
        self.on_error = |reason| reject(reason);
        self
    }

    /// The line has no more words.
    #[track_caller]
    pub fn end_line(&mut self) {
        let rest = self.rest_of_line().unwrap_or_default();
        if !rest.trim().is_empty() {
            self.fail(&format!("expected the end of a line, found {rest:?}"));
        }
    }

    /// The input has no more words.
    #[track_caller]
    pub fn end(&mut self) {
        if let Some(word) = self.try_read::<String>() {
            self.fail(&format!("expected the end of the input, found {word:?}"));
        }
    }
}
