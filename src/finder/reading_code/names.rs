//! The names of a layout, what they are used for, and how Rust code spells them.

use crate::format::{Count, Field, Part};

/// Rust's keywords, and the names that the code around the reading uses.
const RESERVED: &str = "abstract answer as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in input let loop macro match mod move mut output \
    override position priv pub ref return self solve static struct super trait true try type typeof \
    unsafe unsized use virtual where while yield";

/// The fields of all lines, and the counts of all lists and blocks.
fn flattened<'a>(parts: &'a [Part], fields: &mut Vec<&'a Field>, counts: &mut Vec<&'a Count>) {
    for part in parts {
        match part {
            Part::Line(own) => {
                fields.extend(own);
                counts.extend(own.iter().filter_map(|field| match field {
                    Field::List(_, count) => Some(count),
                    _ => None,
                }));
            }
            Part::Block(count, body) => {
                counts.push(count);
                flattened(body, fields, counts);
            }
            Part::Choice(choices) => choices.iter().for_each(|it| flattened(it, fields, counts)),
        }
    }
}

fn counts(parts: &[Part]) -> Vec<&Count> {
    let mut counts = Vec::new();
    flattened(parts, &mut Vec::new(), &mut counts);
    counts
}

/// Each once, in their order.
pub fn in_layout(parts: &[Part]) -> Vec<String> {
    let mut fields = Vec::new();
    flattened(parts, &mut fields, &mut Vec::new());
    let mut names: Vec<String> = Vec::new();
    for field in fields {
        match field {
            Field::Value(name) | Field::List(name, _) if !names.contains(name) => {
                names.push(name.clone())
            }
            _ => {}
        }
    }
    names
}

fn mentions(count: &Count, wanted: &Count) -> bool {
    match count {
        Count::Sum(a, b) | Count::Difference(a, b) | Count::Operation(_, a, b) => {
            mentions(a, wanted) || mentions(b, wanted)
        }
        _ => count == wanted,
    }
}

pub fn is_count(name: &str, parts: &[Part]) -> bool {
    counts(parts).iter().any(|count| mentions(count, &Count::Name(name.into())))
}

/// Whether a count depends on the position in the block that has these lines.
pub fn uses_position(body: &[Part]) -> bool {
    body.iter().any(|part| match part {
        Part::Block(count, _) => mentions(count, &Count::Position),
        Part::Choice(choices) => choices.iter().any(|choice| uses_position(choice)),
        line => counts(std::slice::from_ref(line)).iter().any(|it| mentions(it, &Count::Position)),
    })
}

/// The numbers that are just the length of a list on these lines.
pub fn counts_of_whole_lists(body: &[Part]) -> Vec<&str> {
    let lines = body.iter().filter(|part| matches!(part, Part::Line(_)));
    let counts = lines.flat_map(|line| counts(std::slice::from_ref(line)));
    counts
        .filter_map(|count| if let Count::Name(name) = count { Some(&name[..]) } else { None })
        .collect()
}

/// In lower case. If that makes it one with another of `all`, the one with capitals gets `big_`.
pub fn rust_name(name: &str, all: &[String]) -> String {
    let lower = name.to_ascii_lowercase();
    let place = all.iter().position(|own| own == name).unwrap_or(0);
    let alike = all.iter().filter(|own| own.eq_ignore_ascii_case(name) && **own != lower).count();
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if !is_plain || name.contains("__") || name != lower && alike > 1 {
        format!("value_{place}")
    } else if name != lower && all.contains(&lower) {
        format!("big_{lower}")
    } else if RESERVED.split(' ').any(|word| word == lower) {
        lower + "_"
    } else {
        lower
    }
}

/// `Kind1` for `1`, and `Push` for `push`.
pub fn variant_name(literal: &str, earlier: &[String]) -> String {
    let name = if literal.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        literal[..1].to_ascii_uppercase() + &literal[1..].to_ascii_lowercase()
    } else if literal.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("Kind{literal}")
    } else {
        String::new()
    };
    if name.is_empty() || name == "Self" || earlier.contains(&name) {
        return format!("Choice{}", earlier.len() + 1);
    }
    name
}
