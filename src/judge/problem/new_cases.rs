//! Adds cases to a problem.

use super::pairing::OWN_EXTENSIONS;
use crate::workspace::{cases_folder, exists, list, store};
use crate::Result;

/// Any one file counts: half of one case must not be paired with half of another.
pub fn case_exists(stem: &str) -> bool {
    OWN_EXTENSIONS.iter().any(|extension| exists(format!("{stem}.{extension}")))
}

pub fn save_case(stem: &str, input: &[u8], expected: Option<&[u8]>) -> Result<()> {
    let input_path = format!("{stem}.in");
    match expected {
        Some(answer) => store::create(&[(&format!("{stem}.out"), answer), (&input_path, input)]),
        None => store::create(&[(&input_path, input)]),
    }
}

/// Saves it as PREFIX and the number after the highest so far, and returns that label.
pub fn save_numbered(
    name: &str,
    prefix: &str,
    input: &[u8],
    expected: Option<&[u8]>,
) -> Result<String> {
    let number_of =
        |file: &String| file.strip_prefix(prefix)?.split('.').next()?.parse::<u32>().ok();
    let mut number =
        u64::from(list(&cases_folder(name)).iter().filter_map(number_of).max().unwrap_or(0));
    loop {
        number += 1;
        let stem = format!("{}/{prefix}{number}", cases_folder(name));
        match save_case(&stem, input, expected) {
            // Another run took the number meanwhile.
            Err(_) if case_exists(&stem) => {}
            saved => return saved.map(|()| format!("{prefix}{number}")),
        }
    }
}
