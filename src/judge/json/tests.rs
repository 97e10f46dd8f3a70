//! The JSON reader against a seeded writer.

use super::Json;
use crate::random::Random;

fn blanks(random: &mut Random) -> &'static str {
    random.pick::<&str>(&["", "", " ", "\r\n\t"])
}

/// Some text, and one of the ways to write it.
fn any_text(random: &mut Random) -> (String, String) {
    let (mut text, mut written) = (String::new(), String::new());
    for _ in 0..random.between(0, 6) {
        let highest = *random.pick(&[0x2f, 0x7f, 0xffff, 0x10ffff]);
        let character = char::from_u32(random.between(0, highest) as u32).unwrap_or('\\');
        let short = "\"\\/\x08\x0c\n\r\t".find(character);
        match (random.between(0, 2), short) {
            (0, Some(i)) => written.extend(['\\', b"\"\\/bfnrt"[i] as char]),
            (1, None) if character >= ' ' => written.push(character),
            (case, _) => {
                for unit in character.encode_utf16(&mut [0; 2]) {
                    let hex = [format!("\\u{unit:04x}"), format!("\\u{unit:04X}")];
                    written += &hex[case as usize % 2];
                }
            }
        }
        text.push(character);
    }
    (text, format!("\"{written}\""))
}

fn any_value(random: &mut Random, depth: i64) -> (Json, String) {
    let count = random.between(0, 3);
    let (value, written) = match random.between(0, if depth == 0 { 3 } else { 7 }) {
        0 => (Json::Null, "null".to_string()),
        1 => (Json::Bool(count > 1), (count > 1).to_string()),
        2 => {
            let number = random.between(-99_999, 99_999) as f64 / 64.0;
            let forms = [format!("{number}"), format!("{number:e}"), format!("{number}E+0")];
            (Json::Number(number), random.pick(&forms).clone())
        }
        3 => {
            let (text, written) = any_text(random);
            (Json::Text(text), written)
        }
        4 | 5 => {
            let (items, written): (_, Vec<String>) =
                (0..count).map(|_| any_value(random, depth - 1)).unzip();
            (Json::List(items), format!("[{}{}]", written.join(","), blanks(random)))
        }
        _ => {
            let field = |_| {
                let (name, value) = (any_text(random), any_value(random, depth - 1));
                ((name.0, value.0), format!("{0}{1}{0}:{2}", blanks(random), name.1, value.1))
            };
            let (fields, written): (_, Vec<String>) = (0..count).map(field).unzip();
            (Json::Object(fields), format!("{{{}}}", written.join(",")))
        }
    };
    (value, format!("{}{written}{}", blanks(random), blanks(random)))
}

#[test]
fn seeded_values_are_read_back_however_they_are_written() {
    let mut random = Random::new(1);
    for _ in 0..5000 {
        let (value, written) = any_value(&mut random, 4);
        assert_eq!(Json::parse(written.as_bytes()), Ok(value), "{written}");
    }
}

#[test]
fn a_list_that_is_cut_anywhere_is_refused() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let written = format!("[{}]", any_value(&mut random, 3).1);
        for length in 0..written.len() {
            assert!(Json::parse(&written.as_bytes()[..length]).is_err(), "{written}");
        }
    }
}

#[test]
fn mutated_input_never_panics_and_a_stray_control_character_is_refused() {
    let mut random = Random::new(3);
    for _ in 0..20_000 {
        let mut bytes = any_value(&mut random, 3).1.into_bytes();
        let at = random.between(0, bytes.len() as i64 - 1) as usize;
        bytes[at] = *random.pick(b"\"\\u{}[],:-+.e0d\xed\xff\x01");
        if let Err(message) = Json::parse(&bytes) {
            assert!(message.starts_with("malformed JSON"));
        } else {
            assert!(![0x01, 0xff].contains(&bytes[at]), "{bytes:?}");
        }
    }
}

#[test]
fn near_misses_are_refused() {
    let numbers = ["01", "1.", ".5", "+1", "-", "1e", "1e+-1", "NaN", "1 2"];
    let brackets = ["[1,]", "[,1]", "[1 2]", "[1}", "{a:1}", r#"{"a"}"#, r#"{"a":1,}"#];
    let texts = [r"\x41", r"\u+123", r"\ud83d", r"\ude00", r"\ud83d\u0041", "\n"];
    let quoted = texts.map(|text| format!("\"{text}\""));
    let plain = numbers.into_iter().chain(brackets).map(String::from);
    for text in plain.chain(quoted) {
        assert!(Json::parse(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn nesting_may_reach_64_levels() {
    let nested = |depth: usize| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(Json::parse(nested(64).as_bytes()).is_ok());
    for depth in [65, 1_000_000] {
        assert!(Json::parse(nested(depth).as_bytes()).unwrap_err().contains("64 levels"));
    }
}
