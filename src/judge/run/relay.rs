//! Carries a dialogue between a solution and its interactor, and keeps its end.
//!
//! Neither side ever writes to a closed pipe, and each sees the end of its input
//! only once the other has been collected, so who ended first is never in doubt.

use super::program::Program;
use crate::system::{self, READABLE, WRITABLE};
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, RawFd};

const KEPT_BYTES: usize = 16 << 10;
#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

/// What one side says to the other.
struct Channel {
    from: Option<File>,
    to: Option<File>,
    pending: Vec<u8>,
    total: u64,
}

pub struct Relay {
    channels: [Channel; 2],
    /// Each line starts with its speaker.
    transcript: Vec<u8>,
    last_speaker: Speaker,
}

impl Relay {
    pub fn between(solution: &mut Program, interactor: &mut Program) -> Relay {
        let [solution_in, solution_out] = solution.take_pipes();
        let [interactor_in, interactor_out] = interactor.take_pipes();
        let channel = |from: Option<File>, to: Option<File>| {
            from.iter().chain(&to).for_each(system::set_nonblocking);
            Channel { from, to, pending: Vec::new(), total: 0 }
        };
        Relay {
            channels: [channel(solution_out, interactor_in), channel(interactor_out, solution_in)],
            transcript: Vec::new(),
            last_speaker: Speaker::Solution,
        }
    }

    pub fn waits_for(&self) -> [(RawFd, i16); 2] {
        let descriptor = |file: &Option<File>| file.as_ref().map_or(-1, AsRawFd::as_raw_fd);
        [&self.channels[0], &self.channels[1]].map(|channel| {
            if channel.pending.is_empty() {
                (descriptor(&channel.from), READABLE)
            } else {
                (descriptor(&channel.to), WRITABLE)
            }
        })
    }

    pub fn bytes_from(&self, speaker: Speaker) -> u64 {
        self.channels[speaker as usize].total
    }

    /// Whether the other side's pipe is too full to take what this speaker wrote.
    pub fn is_blocked(&self, speaker: Speaker) -> bool {
        !self.channels[speaker as usize].pending.is_empty()
    }

    /// Moves one block at most, so the worker stays small. Tells whether more may follow now.
    pub fn forward(&mut self, speaker: Speaker) -> bool {
        let mut block = [0; 16 << 10];
        let mut length = 0;
        let channel = &mut self.channels[speaker as usize];
        if let (Some(from), true) = (&mut channel.from, channel.pending.is_empty()) {
            match from.read(&mut block) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Ok(0) | Err(_) => channel.from = None,
                Ok(read) => length = read,
            }
            channel.pending.extend(&block[..length]);
            channel.total += length as u64;
        }
        let has_more = !channel.pending.is_empty();
        match channel.to.as_mut().filter(|_| has_more).map(|to| to.write(&channel.pending)) {
            Some(Ok(written)) => drop(channel.pending.drain(..written)),
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => {}
            _ => channel.pending.clear(),
        }
        self.record(speaker, &block[..length]);
        has_more
    }

    /// Forwards the last output of a speaker that has ended, and then closes the other's input.
    pub fn close_after_rest(&mut self, speaker: Speaker) {
        while self.forward(speaker) {
            if self.is_blocked(speaker) {
                return;
            }
        }
        self.channels[speaker as usize].to = None;
    }

    fn record(&mut self, speaker: Speaker, bytes: &[u8]) {
        let prefix = match speaker {
            Speaker::Solution => b"solution   | ",
            Speaker::Interactor => b"interactor | ",
        };
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let is_mid_line = self.transcript.last().is_some_and(|&byte| byte != b'\n');
            if !is_mid_line || speaker != self.last_speaker {
                if is_mid_line {
                    self.transcript.push(b'\n');
                }
                self.transcript.extend(prefix);
            }
            self.transcript.extend(line);
            self.last_speaker = speaker;
        }
        if self.transcript.len() > 2 * KEPT_BYTES {
            let from = self.transcript.len() - KEPT_BYTES;
            let line_start = self.transcript[..from]
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(0, |end| end + 1);
            // A very long line keeps its start, with its speaker, and loses its middle.
            self.transcript.drain(from.min(line_start + 256)..from);
            self.transcript.drain(..line_start);
        }
    }

    pub fn into_transcript(self) -> Vec<u8> {
        self.transcript
    }
}
