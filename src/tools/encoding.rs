//! Turns a case file, however it was saved, into plain UTF-8 with LF.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

/// Drops a BOM, decodes UTF-16 and turns CRLF into LF. It streams, since
/// whatever the guard holds counts towards the next program's peak memory.
pub fn copy_plain(source: impl Read, target: impl Write) -> io::Result<()> {
    let mut source = BufReader::new(source);
    let mut target = LfWriter {
        inner: BufWriter::new(target),
        held_crs: 0,
    };
    match source.fill_buf()? {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(invalid("is UTF-32")),
        [0xff, 0xfe, ..] => copy_utf16(source, u16::from_le_bytes, &mut target)?,
        [0xfe, 0xff, ..] => copy_utf16(source, u16::from_be_bytes, &mut target)?,
        start => {
            if start.starts_with("\u{feff}".as_bytes()) {
                source.consume(3);
            }
            io::copy(&mut source, &mut target)?;
        }
    }
    target.flush()
}

fn copy_utf16(
    source: impl BufRead,
    unit: fn([u8; 2]) -> u16,
    target: &mut impl Write,
) -> io::Result<()> {
    // Half a surrogate pair stands in for a unit that cannot be read.
    const BROKEN: u16 = 0xd800;
    let mut bytes = source.bytes().skip(2);
    let units = std::iter::from_fn(|| match (bytes.next()?, bytes.next()) {
        (Ok(first), Some(Ok(second))) => Some(unit([first, second])),
        _ => Some(BROKEN),
    });
    for decoded in char::decode_utf16(units) {
        let character = decoded.map_err(|_| invalid("is broken UTF-16"))?;
        target.write_all(character.encode_utf8(&mut [0; 4]).as_bytes())?;
    }
    Ok(())
}

fn invalid(fault: &str) -> io::Error {
    let message = format!("the file {fault}; save it as UTF-8");
    io::Error::new(io::ErrorKind::InvalidData, message)
}

/// Holds each CR back until it is known not to end a line.
struct LfWriter<W> {
    inner: W,
    held_crs: usize,
}

impl<W: Write> Write for LfWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for (i, piece) in bytes.split(|&byte| byte == b'\r').enumerate() {
            self.held_crs += usize::from(i > 0);
            let Some(&first) = piece.first() else {
                continue;
            };
            let held = std::mem::take(&mut self.held_crs);
            if first != b'\n' {
                (0..held).try_for_each(|_| self.inner.write_all(b"\r"))?;
            }
            self.inner.write_all(piece)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
