//! Tells from their paths which files are a case's input and answer.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const NOT_DATA: &str =
    "rs c cc cpp h hpp py java kt go js sh md pdf html png jpg svg json toml yaml yml zip";
const CASE_WORDS: &str = "in inp input out output ans answer expected sample test case";

/// Files are given by their place in the list.
#[derive(Debug, Default, PartialEq)]
pub struct Pair {
    pub label: String,
    pub inputs: Vec<usize>,
    pub answers: Vec<usize>,
}

/// The cases, and the files that are part of none.
pub fn pair_up(paths: &[&Path]) -> (Vec<Pair>, Vec<usize>) {
    let (mut pairs, mut others) = (BTreeMap::<PathBuf, Pair>::new(), Vec::new());
    for (i, path) in paths.iter().enumerate() {
        let extension = path.extension().unwrap_or_default();
        if extension != "in" && extension != "out" && extension != "ans" {
            others.push(i);
            continue;
        }
        let pair = pairs.entry(path.with_extension("")).or_default();
        pair.label = path.with_extension("").to_string_lossy().into();
        match extension.to_str() {
            Some("in") => pair.inputs.push(i),
            Some("out") => pair.answers.insert(0, i),
            _ => pair.answers.push(i),
        }
    }
    (pairs.into_values().collect(), others)
}

pub fn looks_like_data(path: &str) -> bool {
    let path = path.to_lowercase();
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let mut words = path.split(|c: char| !c.is_ascii_lowercase());
    !path
        .rsplit_once('.')
        .is_some_and(|(_, extension)| is_in(NOT_DATA, extension))
        && (path.contains(|c: char| c.is_ascii_digit())
            || path.contains("입력")
            || path.contains("출력")
            || words.any(|word| {
                is_in(CASE_WORDS, word) || is_in(CASE_WORDS, word.trim_end_matches('s'))
            }))
}
