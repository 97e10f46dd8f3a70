//! Splits Rust source into tokens, and tells its comments from its code.

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Place {
    AboveCode,
    /// Below a `use` or a constant, and above the first function or type.
    AboveItems,
    Below,
}

#[derive(Debug)]
pub struct Comment {
    pub line: usize,
    pub place: Place,
    /// With single blanks, and without the marks that open a comment or a list item.
    pub text: String,
}

/// Each comment, literal, word or single character, with the line that it starts on.
pub fn tokens(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = source.trim_start_matches('\u{feff}');
    let mut next_line = 1;
    std::iter::from_fn(move || {
        let (token, after) = rest.split_at(token_length(rest));
        let line = next_line;
        next_line += token.matches('\n').count();
        rest = after;
        (!token.is_empty()).then_some((line, token))
    })
}

pub fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

/// Neither a comment nor white space.
pub fn is_code(token: &&str) -> bool {
    !is_comment(token) && !token.trim().is_empty()
}

pub fn code(source: &str) -> Vec<&str> {
    tokens(source).map(|(_, token)| token).filter(is_code).collect()
}

/// By one level, except inside a string, whose value that would change.
pub fn indented(source: &str) -> String {
    let mut lines = vec![String::new()];
    for (_, token) in tokens(source) {
        if token == "\n" || token.starts_with("/*") {
            let mut pieces = token.split('\n');
            lines.last_mut().unwrap().extend(pieces.next());
            lines.extend(pieces.map(String::from));
        } else {
            lines.last_mut().unwrap().push_str(token);
        }
    }
    let indent = |line: String| if line.is_empty() { line } else { format!("    {line}") };
    lines.into_iter().map(indent).collect::<Vec<String>>().join("\n")
}

/// Without the items under `#[cfg(test)]` or `#[test]`, and their doc comments and attributes.
pub fn without_tests(source: &str) -> String {
    let tokens: Vec<&str> = tokens(source).map(|(_, token)| token).collect();
    let mut kept = String::new();
    // Where the item that is being read starts, in `kept`.
    let mut item_start = 0;
    let mut brackets: i32 = 0;
    let mut at = 0;
    while at < tokens.len() {
        let next: String = tokens[at..].iter().copied().filter(is_code).take(7).collect();
        if tokens[at] == "#" && (next == "#[cfg(test)]" || next.starts_with("#[test]")) {
            kept.truncate(item_start);
            at += item_length(&tokens[at..]);
            continue;
        }
        kept += tokens[at];
        brackets += i32::from(tokens[at] == "[") - i32::from(tokens[at] == "]");
        // A comma in brackets may be an attribute's.
        if (brackets == 0 && ["{", "}", ";", ","].contains(&tokens[at]))
            || tokens[at].starts_with("//!")
        {
            item_start = kept.len();
        }
        at += 1;
    }
    kept
}

/// In tokens: up to its `;` or its closing brace. A field ends at its comma.
pub fn item_length(tokens: &[&str]) -> usize {
    const KEYWORDS: [&str; 9] =
        ["fn", "impl", "struct", "enum", "trait", "type", "const", "static", "let"];
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        match *token {
            "{" | "(" | "[" => depth += 1,
            "}" | ")" | "]" if depth == 0 => return at,
            "}" if depth == 1 && tokens.get(at + 1) != Some(&";") => return at + 1,
            "}" | ")" | "]" => depth -= 1,
            ";" if depth == 0 => return at + 1,
            "," if depth == 0 && !tokens[..at].iter().any(|word| KEYWORDS.contains(word)) => {
                return at + 1
            }
            _ => {}
        }
    }
    tokens.len()
}

/// The lines on which the code calls this macro.
pub fn calls_of(name: &str, source: &str) -> Vec<usize> {
    let tokens: Vec<(usize, &str)> = tokens(source).collect();
    let calls = tokens.windows(2).filter(|pair| pair[0].1 == name && pair[1].1 == "!");
    calls.map(|pair| pair[0].0).collect()
}

/// With another body for this function. `None` if there is no such function.
pub fn with_body(source: &str, function: &str, body: &str) -> Option<String> {
    let tokens: Vec<&str> = tokens(source).map(|(_, token)| token).collect();
    let start = tokens.windows(3).position(|three| three[0] == "fn" && three[2] == function)?;
    let open = start + tokens[start..].iter().position(|token| *token == "{")?;
    let end = open + item_length(&tokens[open..]);
    Some(format!("{}{{\n    {body}\n}}{}", tokens[..open].concat(), tokens[end..].concat()))
}

pub fn comments(source: &str) -> Vec<Comment> {
    comments_down_to(Place::Below, source)
}

pub fn comments_down_to(last: Place, source: &str) -> Vec<Comment> {
    let mut found = Vec::new();
    let mut place = Place::AboveCode;
    let mut attribute_line = 0;
    for (line, token) in tokens(source) {
        if place > last {
            break;
        } else if is_comment(token) {
            for (line, text) in (line..).zip(token.lines()) {
                let words: Vec<&str> =
                    text.trim_end().trim_end_matches("*/").split_whitespace().collect();
                let text = words.join(" ").trim_start_matches(|c| " /*!_`#-".contains(c)).into();
                found.push(Comment { line, place, text });
            }
        } else if token == "#!" {
            attribute_line = line;
        } else if ["fn", "struct", "enum", "union", "trait", "impl", "type"].contains(&token) {
            place = Place::Below;
        } else if place == Place::AboveCode && line != attribute_line && !token.trim().is_empty() {
            place = Place::AboveItems;
        }
    }
    found
}

fn token_length(text: &str) -> usize {
    let through = |end: &str, from: usize| {
        text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
    };
    let word = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let hashes = text[word..].bytes().take_while(|&byte| byte == b'#').count();
    match text.as_bytes() {
        [b'/', b'/', ..] => text.find('\n').unwrap_or(text.len()),
        [b'/', b'*', ..] => closed_at(text, 2, "*/", "/*"),
        [b'#', b'!', ..] => 2,
        [b'"', ..] => closed_at(text, 1, "\"", "\\"),
        [b'\'', b'\\', ..] => closed_at(text, 1, "'", "\\"),
        [b'\'', _, b'\'', ..] => 3,
        _ if matches!(&text[..word], "r" | "br" | "cr")
            && text[word + hashes..].starts_with('"') =>
        {
            through(&format!("\"{}", "#".repeat(hashes)), word + hashes + 1)
        }
        _ => word.max(text.chars().next().map_or(0, char::len_utf8)),
    }
}

/// Just past `close`. `inner` is an escape that hides the next byte, or opens a nested comment.
fn closed_at(text: &str, mut at: usize, close: &str, inner: &str) -> usize {
    let mut depth = 1;
    while at < text.len() && depth > 0 {
        let rest = &text.as_bytes()[at..];
        if rest.starts_with(close.as_bytes()) {
            depth -= 1;
            at += close.len();
        } else if rest.starts_with(inner.as_bytes()) {
            depth += usize::from(inner == "/*");
            at += 2;
        } else {
            at += 1;
        }
    }
    at.min(text.len())
}
