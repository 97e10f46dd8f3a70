//! Shows any bytes as short, harmless text in which nothing is invisible.

const DIFF_WIDTH: usize = 72;
const EXCERPT_WIDTH: usize = 160;
const SCREEN_WIDTH: usize = 80;
const SCREEN_HEIGHT: usize = 50;
const FIRST_LINES: usize = 4;
const LAST_LINES: usize = 8;

pub fn is_char_start(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}

/// Moves `at` back to the first byte of its character.
pub fn char_start(text: &[u8], at: usize) -> usize {
    let starts = |&i: &usize| text.get(i).map_or(true, |&byte| is_char_start(byte));
    (at.saturating_sub(3)..=at).rev().find(starts).unwrap_or(at)
}

/// `None` if `text` does not start with UTF-8.
pub fn first_char(text: &[u8]) -> Option<char> {
    (1..=4).find_map(|length| std::str::from_utf8(text.get(..length)?).ok()?.chars().next())
}

/// The first character of `text` as it is shown, and its length in bytes.
fn escape_first(text: &[u8]) -> (String, usize) {
    let Some(character) = first_char(text) else {
        return (format!("\\x{:02x}", text[0]), 1);
    };
    let shown = match character {
        '\'' | '"' | '\\' => character.to_string(),
        // Hangul fillers count as letters, yet print as nothing.
        '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' => character.escape_unicode().to_string(),
        _ => character.escape_debug().to_string(),
    };
    (shown, character.len_utf8())
}

/// About `width` bytes of `text`, and an ellipsis if there are more.
fn escape(text: &[u8], width: usize) -> (String, &'static str) {
    let mut shown = String::new();
    let mut used = 0;
    while used < text.len().min(width) {
        let (character, length) = escape_first(&text[used..]);
        shown += &character;
        used += length;
    }
    (shown, if used < text.len() { "…" } else { "" })
}

/// Part of a line, in quotes so that blanks at its ends show.
pub fn quote_from(line: &[u8], from: usize) -> String {
    let from = char_start(line, from);
    let (shown, after) = escape(&line[from..], DIFF_WIDTH);
    let before = if from > 0 { "…" } else { "" };
    format!("{before}\"{shown}\"{after}")
}

/// The first and the last lines. A panic's message is usually among the last.
pub fn excerpt(text: &[u8]) -> Vec<String> {
    both_ends(text, FIRST_LINES)
}

/// `None` unless it fits a screen, with its long lines wrapped.
pub fn whole_if_it_fits(text: &[u8]) -> Option<Vec<String>> {
    let lines = || text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
    let rows: usize = lines().map(|line| 1 + line.len().saturating_sub(1) / SCREEN_WIDTH).sum();
    (rows <= SCREEN_HEIGHT).then(|| lines().map(|line| escape(line, usize::MAX).0).collect())
}

pub fn last_lines(text: &[u8]) -> Vec<String> {
    both_ends(text, 0)
}

fn both_ends(text: &[u8], first_lines: usize) -> Vec<String> {
    let lines = || text.split(|&byte| byte == b'\n');
    let count = lines().count() - usize::from(text.is_empty() || text.ends_with(b"\n"));
    let mut shown = Vec::new();
    for (i, line) in lines().take(count).enumerate() {
        if i < first_lines || i + LAST_LINES >= count {
            let (line, after) = escape(line, EXCERPT_WIDTH);
            shown.push(line + after);
        } else if i == first_lines {
            shown.push("…".to_string());
        }
    }
    shown
}

/// A line break would end a comment, a control character would act on the
/// terminal, and rustc refuses the characters that reorder text.
pub fn is_harmful(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line, with its harmful characters escaped.
pub fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_harmful(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Hangul, like most characters that take three bytes, takes two columns.
pub fn columns(text: &str) -> usize {
    let width = |c: char| if c.len_utf8() > 2 { 2 } else { 1 };
    harmless(text).chars().map(width).sum()
}

/// Quoted, if need be, for a command that the user may paste.
pub fn shell_word(text: &str) -> String {
    // zsh expands a word that starts with =.
    if !text.starts_with('=')
        && text.chars().all(|c| c.is_alphanumeric() || "_-./+,:@%=".contains(c))
    {
        text.to_string()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// A row of Markdown in which the cells stay text. _ is inert inside a word.
pub fn table_row(cells: &[String]) -> String {
    let mut row = String::new();
    for cell in cells {
        row += "| ";
        for c in cell.chars() {
            let in_word = row.ends_with(|last: char| last.is_ascii_alphanumeric());
            if "[\\|*`<&~$".contains(c) || (c == '_' && !in_word) {
                row.push('\\');
            }
            row.push(c);
        }
        row += " ";
    }
    row + "|"
}

#[test]
fn a_byte_that_is_not_utf8_is_shown_by_its_number() {
    assert_eq!(quote_from(b"a\xff", 0), r#""a\xff""#);
}
