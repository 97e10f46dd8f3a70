//! Finds a Rust panic in what a program wrote to stderr.

const MARK: &str = " panicked at ";

/// Where the report of the first panic starts.
pub fn start(stderr: &[u8]) -> Option<usize> {
    // Several times quicker than the search below, and most stderr has no panic.
    if !super::contains(stderr, MARK) {
        return None;
    }
    stderr.windows(MARK.len()).position(|window| window == MARK.as_bytes())
}

/// The first panic's place, such as `src/bin/a.rs:3:5`, and its message with all that follows.
pub fn place_and_message(stderr: &[u8]) -> Option<(String, String)> {
    let report = String::from_utf8_lossy(&stderr[start(stderr)? + MARK.len()..]);
    // Before Rust 1.73 the message came first, in quotes.
    if let Some(quoted) = report.strip_prefix('\'') {
        let places = quoted.lines().filter_map(|line| line.rsplit_once("', "));
        let place = places.map(|(_, place)| place).find(|place| place.contains(".rs:"))?;
        return Some((place.into(), quoted.into()));
    }
    let (place, message) = report.split_once(":\n")?;
    Some((place.into(), message.into()))
}

/// In any thread. The words alone, in a program's own message, are no panic.
pub fn has_happened(stderr: &[u8]) -> bool {
    place_and_message(stderr).is_some_and(|(place, _)| place.contains(".rs:"))
}

/// The innermost line of this file in the first panic's backtrace.
pub fn first_line_in(path: &str, stderr: &[u8]) -> Option<usize> {
    let report = String::from_utf8_lossy(&stderr[start(stderr)?..]);
    let (_, after_path) = report.split_once(&format!("/{path}:"))?;
    after_path.split([':', '\n']).next()?.parse().ok()
}

#[test]
fn a_programs_own_words_are_no_panic() {
    assert!(has_happened(b"thread '<unnamed>' panicked at a.rs:2:3:\noops"));
    assert!(!has_happened(b"the crowd panicked at step 3:\n7"));
}

#[test]
fn the_place_is_found_in_either_format() {
    for report in ["a.rs:2:3:\nleft: 'x', b\n", "'left: 'x', b\nright: 2', a.rs:2:3\n"] {
        let stderr = format!("b.rs:9:9\nthread 'main' panicked at {report}");
        let (place, message) = place_and_message(stderr.as_bytes()).unwrap();
        assert!(place == "a.rs:2:3" && message.starts_with("left"), "{place} {message}");
    }
}
