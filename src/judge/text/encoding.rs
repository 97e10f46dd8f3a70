//! Turns a case file, however it was saved, into plain UTF-8 with LF.

/// Drops a BOM, decodes UTF-16 and turns CRLF into LF.
pub fn plain(bytes: Vec<u8>) -> Result<Vec<u8>, &'static str> {
    let text = match &bytes[..] {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err("the file is UTF-32; save it as UTF-8")
        }
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes)?,
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.to_vec(),
        _ => bytes,
    };
    if !text.contains(&b'\r') {
        return Ok(text);
    }
    let mut plain = Vec::with_capacity(text.len());
    for byte in text.into_iter().chain([b'\n']) {
        while byte == b'\n' && plain.last() == Some(&b'\r') {
            plain.pop();
        }
        plain.push(byte);
    }
    plain.pop();
    Ok(plain)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>, &'static str> {
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    match String::from_utf16(&units) {
        Ok(text) if bytes.len() % 2 == 0 => Ok(text.into()),
        _ => Err("the file is broken UTF-16; save it as UTF-8"),
    }
}

#[test]
fn only_a_cr_that_ends_a_line_is_dropped() {
    let text = plain(b"a\rb\r\r\n\r\nc\r".to_vec());
    assert_eq!(text.unwrap(), b"a\rb\n\nc");
    assert!(plain(b"\xff\xfe\0\0a\0\0\0".to_vec()).is_err());
}
