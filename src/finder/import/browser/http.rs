//! Just enough HTTP to take one JSON POST from a browser extension.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MAX_HEAD_BYTES: u64 = 64 << 10;
const MAX_BODY_BYTES: u64 = 16 << 20;
/// For the whole request, so that a trickle cannot hold the connection either.
const TIME_ALLOWED: Duration = Duration::from_secs(2);
const EXTENSION_SCHEMES: [&str; 3] = ["chrome-extension", "moz-extension", "safari-web-extension"];

pub const BAD_REQUEST: &str = "400 Bad Request";

/// A status, and the reason in words.
pub struct Refusal(pub &'static str, pub String);

fn require(holds: bool, status: &'static str, reason: &str) -> Result<(), Refusal> {
    holds.then_some(()).ok_or_else(|| Refusal(status, reason.to_string()))
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        match error.kind() {
            io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut => {
                Refusal("408 Request Timeout", "it stalled".to_string())
            }
            _ => Refusal(BAD_REQUEST, error.to_string()),
        }
    }
}

struct TimeLimited {
    stream: TcpStream,
    start: Instant,
}

impl Read for TimeLimited {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let left = TIME_ALLOWED.saturating_sub(self.start.elapsed());
        if left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(bytes)
    }
}

pub struct Connection(BufReader<TimeLimited>);

impl Connection {
    pub fn new(stream: TcpStream) -> Connection {
        Connection(BufReader::new(TimeLimited { stream, start: Instant::now() }))
    }

    /// Browsers open connections that they never use.
    pub fn is_silent(&mut self) -> bool {
        self.0.fill_buf().map_or(true, <[u8]>::is_empty)
    }

    pub fn read_body(&mut self) -> Result<Vec<u8>, Refusal> {
        let head = self.read_head()?;
        let length = allowed_length(&head)?;
        if values(&head, "expect").any(|value| value == "100-continue") {
            self.stream().write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
        }
        let mut body = Vec::new();
        let received = (&mut self.0).take(length).read_to_end(&mut body)?;
        require(received as u64 == length, BAD_REQUEST, "its body is cut short")?;
        Ok(body)
    }

    pub fn reply(mut self, status: &str, text: &str) {
        let length = text.len() + 1;
        let reply = format!(
            "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\n\
             Content-Length: {length}\r\nConnection: close\r\n\r\n{text}\n"
        );
        let _ = self.stream().write_all(reply.as_bytes());
        // Closing with bytes unread would reset the connection, and lose the reply.
        let _ = self.stream().shutdown(Shutdown::Write);
        let _ = io::copy(&mut self.0, &mut io::sink());
    }

    fn stream(&self) -> &TcpStream {
        &self.0.get_ref().stream
    }

    /// The request line and the header lines, in lower case.
    fn read_head(&mut self) -> Result<Vec<String>, Refusal> {
        let mut source = (&mut self.0).take(MAX_HEAD_BYTES);
        let mut head = Vec::new();
        loop {
            let mut line = Vec::new();
            source.read_until(b'\n', &mut line)?;
            require(line.ends_with(b"\n"), BAD_REQUEST, "its headers are cut short or too long")?;
            match String::from_utf8_lossy(&line).trim() {
                "" => return Ok(head),
                line => head.push(line.to_ascii_lowercase()),
            }
        }
    }
}

fn values<'a>(head: &'a [String], name: &'a str) -> impl Iterator<Item = &'a str> {
    let headers = head.iter().filter_map(|line| line.split_once(':'));
    headers.filter_map(move |(key, value)| (key.trim() == name).then_some(value.trim()))
}

/// The length of the body, if this request may be served.
fn allowed_length(head: &[String]) -> Result<u64, Refusal> {
    let is_post = head.first().is_some_and(|line| line.starts_with("post "));
    require(is_post, "405 Method Not Allowed", "it is not a POST")?;

    // A page cannot hide its origin, nor send JSON without a consent that we never give.
    let from_extension = values(head, "origin").all(|origin| {
        let scheme = origin.split_once("://").map(|(scheme, _)| scheme);
        scheme.is_some_and(|scheme| EXTENSION_SCHEMES.contains(&scheme))
    });
    require(from_extension, "403 Forbidden", "its Origin is not a browser extension's")?;
    let types = values(head, "content-type").filter_map(|value| value.split(';').next());
    let is_json = types.map(str::trim).eq(["application/json"]);
    require(is_json, "415 Unsupported Media Type", "its type is not application/json")?;

    let lengths: Vec<_> = values(head, "content-length").map(str::parse).collect();
    let [Ok(length)] = lengths[..] else {
        return Err(Refusal("411 Length Required", "it needs one Content-Length".to_string()));
    };
    require(length <= MAX_BODY_BYTES, "413 Content Too Large", "its body is over 16 MB")?;
    Ok(length)
}

#[test]
fn a_body_may_have_16_mb_and_come_from_any_browsers_extension() {
    let is_allowed = |origin: &str, length: u64| {
        let head = format!(
            "post /\norigin: {origin}\ncontent-type: application/json\ncontent-length: {length}"
        );
        allowed_length(&head.lines().map(String::from).collect::<Vec<String>>()).is_ok()
    };
    for origin in ["chrome-extension://a", "moz-extension://a", "safari-web-extension://a"] {
        assert!(is_allowed(origin, 16 << 20) && !is_allowed(origin, (16 << 20) + 1));
    }
}
