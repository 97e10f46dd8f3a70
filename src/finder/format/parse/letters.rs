//! Parses the letters after `has letters`.

/// Between two letters, these may be meant as a range or as a separator.
const SEPARATORS: &[u8] = b"~/|:;+&";
/// Names of alphabets that have no letter twice, so that nothing else refuses them.
const ALPHABETS: [&str; 4] = ["binary", "lower", "english", "any"];

/// Turns `a-c?` into `abc?`.
pub fn expanded(text: &str) -> Result<Vec<u8>, String> {
    let text = text.replace('−', "-");
    let mut rest = match text.as_bytes() {
        [first @ (b'"' | b'$'), inner @ .., last] if first == last && !inner.is_empty() => inner,
        all => all,
    };
    if rest.is_empty() || !rest.iter().all(u8::is_ascii_graphic) {
        return Err("the letters must be ASCII letters, digits or signs, as in a-z0-9?".into());
    }
    if ALPHABETS.contains(&text.to_lowercase().as_str()) {
        return Err(format!("`{text}` would be those very letters; list them, as in a-z or 01"));
    }
    refuse_brackets(rest)?;
    refuse_punctuation(rest)?;
    let mut letters: Vec<u8> = Vec::new();
    while let [first, after @ ..] = rest {
        let mut last = first;
        rest = after;
        if let [b'-', end, after @ ..] = after {
            if first.is_ascii_alphanumeric() && end.is_ascii_alphanumeric() {
                (last, rest) = (end, after);
            }
        }
        if first > last || first < last && !(*first..*last).all(|it| it.is_ascii_alphanumeric()) {
            let range = format!("{}-{}", *first as char, *last as char);
            return Err(format!("`{range}` is no range of letters, as a-z, A-Z and 0-9 are"));
        }
        for letter in *first..*last + 1 {
            if letters.contains(&letter) {
                let letter = letter as char;
                return Err(format!("`{text}` has `{letter}` twice; list each once, as in a-z01"));
            }
            letters.push(letter);
        }
    }
    Ok(letters)
}

/// As in `[a-z]` and `{.#}`. In `(?)` and `([])` the brackets are letters.
fn refuse_brackets(letters: &[u8]) -> Result<(), String> {
    for [open, close] in [*b"[]", *b"{}", *b"()", *b"<>"] {
        let Some(start) = letters.iter().position(|it| *it == open) else { continue };
        let Some(len) = letters[start..].iter().position(|it| *it == close) else { continue };
        let is_enclosed = |letter: &u8| match open {
            b'[' | b'{' => !b"[]{}()<>".contains(letter),
            _ => letter.is_ascii_alphanumeric(),
        };
        if letters[start..start + len].iter().any(is_enclosed) {
            let (open, close) = (open as char, close as char);
            return Err(format!(
                "write the letters with no brackets around them, as in a-z; \
                 if {open} and {close} are letters, put them side by side"
            ));
        }
    }
    Ok(())
}

/// Refuses a sign where it may be meant as punctuation, and not as a letter.
fn refuse_punctuation(letters: &[u8]) -> Result<(), String> {
    let is_letter = u8::is_ascii_alphanumeric;
    for place in 1..letters.len() {
        let (before, sign, after) = (&letters[..place], letters[place], &letters[place + 1..]);
        let follows_letter = is_letter(&before[place - 1]);
        let follows_range =
            follows_letter && matches!(before, [.., first, b'-', _] if is_letter(first));
        let is_between_letters = follows_letter && after.first().is_some_and(is_letter);
        let is_punctuation = match sign {
            b',' if follows_letter || !after.is_empty() => {
                return Err("write the letters with no commas, as in a-z01; a comma that is a letter goes first".into())
            }
            b'.' | b';' if after.is_empty() => follows_range,
            b'-' => follows_range && is_between_letters || before.ends_with(b"!") && after.starts_with(b"~"),
            _ => is_between_letters && SEPARATORS.contains(&sign),
        };
        if is_punctuation {
            return Err(format!(
                "write the letters with nothing between or after them, as in a-z01; if `{}` is a letter, put it first",
                sign as char
            ));
        }
    }
    if letters.windows(2).any(|two| two[0] == b'\\' && is_letter(&two[1])) {
        return Err("list the letters, as in a-z0-9; a backslash that is a letter goes last".into());
    }
    Ok(())
}
