//! Tells from their paths which files are a case's input and answer.
//!
//! The rule: the two paths differ only by an input word for an output word.

use std::collections::HashMap;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// A file with one of these is always part of a case.
pub const OWN_EXTENSIONS: [&str; 3] = ["in", "out", "ans"];
/// A word with a dot counts only as an extension, or before a number as in `I.1`.
const INPUT_WORDS: &str = "in inp input inputs stdin 입력 .dat .i";
const OUTPUT_WORDS: &str =
    "out output outputs stdout ans answer answers expected expected_output sol 출력 .ok .res .a .o";
const NOT_DATA: &str =
    "rs c cc cpp h hpp py java kt go js sh md pdf html png jpg svg json toml yaml yml desc hint interaction";
const ARCHIVES: &str = "zip tar gz tgz bz2 xz zst 7z rar";

/// Files are given by their place in the list. A sound case has one of each.
#[derive(Debug, Default)]
pub struct Pair {
    pub label: String,
    pub inputs: Vec<usize>,
    pub answers: Vec<usize>,
}

fn has_extension(path: &Path, list: &str) -> bool {
    let extension = path.extension().unwrap_or_default();
    list.split(' ').any(|listed| extension.eq_ignore_ascii_case(listed))
}

pub fn has_own_extension(path: &Path) -> bool {
    path.extension().is_some_and(|its| OWN_EXTENSIONS.iter().any(|own| its == *own))
}

pub fn is_archive(path: &Path) -> bool {
    has_extension(path, ARCHIVES)
}

pub fn looks_like_data(path: &Path) -> bool {
    let text = path.to_string_lossy().to_lowercase();
    let mut words =
        text.split(|c: char| !c.is_ascii_lowercase()).map(|word| word.trim_end_matches('s'));
    !has_extension(path, NOT_DATA)
        && (text.contains(|c: char| c.is_ascii_digit())
            || !Parts::of(path).words.is_empty()
            || words.any(|word| ["sample", "test", "case"].contains(&word)))
}

/// A path, taken apart at its input and output words.
struct Parts {
    /// With NUL for each word.
    frame: Vec<u8>,
    /// Each with whether it is an input word.
    words: Vec<(&'static str, bool)>,
}

impl Parts {
    fn of(path: &Path) -> Parts {
        let text = path.as_os_str().as_bytes();
        let name_start = text.len() - path.file_name().unwrap_or_default().len();
        let (mut parts, mut at) = (Parts { frame: Vec::new(), words: Vec::new() }, 0);
        while at < text.len() {
            let word = word_at(text, at, name_start);
            parts.frame.push(if word.is_some() { 0 } else { text[at] });
            parts.words.extend(word);
            at += word.map_or(1, |(word, _)| word.len());
        }
        // Polygon's input is `01` and its answer `01.a`, so no extension is an input word too.
        if path.extension().is_none() && parts.words.is_empty() {
            parts.frame.extend(b".\0");
            parts.words.push(("", true));
        }
        parts
    }

    fn is_answered_by(&self, other: &Parts) -> bool {
        let mut pairs = self.words.iter().zip(&other.words);
        self.words != other.words
            && pairs.all(|(ours, theirs)| ours == theirs || (ours.1 && !theirs.1))
    }
}

/// The longest word that starts here, and is not part of a longer run of letters.
fn word_at(text: &[u8], at: usize, name_start: usize) -> Option<(&'static str, bool)> {
    let before = text[..at].last();
    let is_hump = text[at].is_ascii_uppercase() && before.is_some_and(u8::is_ascii_lowercase);
    if text[at].is_ascii_digit() || (before.is_some_and(u8::is_ascii_alphabetic) && !is_hump) {
        return None;
    }
    let inputs = INPUT_WORDS.split(' ').map(|word| (word, true));
    let words = inputs.chain(OUTPUT_WORDS.split(' ').map(|word| (word, false)));
    let fitting = words.filter_map(|(listed, is_input)| {
        let word = listed.trim_start_matches('.');
        let after = text.get(at + word.len());
        let is_numbered =
            at == name_start && text.get(at + word.len() + 1).is_some_and(u8::is_ascii_digit);
        let is_between_dots =
            (is_numbered || before == Some(&b'.')) && matches!(after, None | Some(b'.'));
        let is_whole = if word == listed {
            !after.is_some_and(u8::is_ascii_alphabetic)
        } else {
            is_between_dots
        };
        (text.get(at..at + word.len())?.eq_ignore_ascii_case(word.as_bytes()) && is_whole)
            .then_some((word, is_input))
    });
    fitting.max_by_key(|(word, _)| word.len())
}

/// The cases, and the files that are part of none.
pub fn pair_up(paths: &[&Path], needs_answers: bool) -> (Vec<Pair>, Vec<usize>) {
    let places: HashMap<&Path, usize> = paths.iter().copied().zip(0..).collect();
    let mut is_used = vec![false; paths.len()];
    let mut pairs = Vec::new();
    let mut add = |inputs: Vec<usize>, answers: Vec<usize>, is_used: &mut [bool]| {
        inputs.iter().chain(&answers).for_each(|&i| is_used[i] = true);
        let first = *inputs.iter().chain(&answers).next().unwrap_or(&0);
        let is_native = has_own_extension(paths[first]);
        let label = if is_native { paths[first].with_extension("") } else { paths[first].into() };
        pairs.push(Pair { label: label.to_string_lossy().into(), inputs, answers });
    };

    // X.in with X.out or X.ans comes first, so that no other file can make it ambiguous.
    for i in (0..paths.len()).filter(|&i| paths[i].extension().is_some_and(|its| its == "in")) {
        let answer = |extension: &&str| places.get(&*paths[i].with_extension(extension)).copied();
        let answers: Vec<usize> = ["out", "ans"].iter().filter_map(answer).collect();
        if !answers.is_empty() {
            add(vec![i], answers, &mut is_used);
        }
    }

    let is_open =
        |&i: &usize| !is_used[i] && !has_extension(paths[i], NOT_DATA) && !is_archive(paths[i]);
    let open: Vec<(usize, Parts)> =
        (0..paths.len()).filter(is_open).map(|i| (i, Parts::of(paths[i]))).collect();
    let mut by_frame: HashMap<&[u8], Vec<&(usize, Parts)>> = HashMap::new();
    open.iter().for_each(|file| by_frame.entry(&file.1.frame).or_default().push(file));
    let mut layouts = Vec::new();
    for (i, parts) in &open {
        let group = &by_frame[&*parts.frame];
        let answers: Vec<_> = group.iter().filter(|other| parts.is_answered_by(&other.1)).collect();
        if !is_used[*i] && !answers.is_empty() {
            let inputs = group
                .iter()
                .filter(|other| answers.iter().any(|answer| other.1.is_answered_by(&answer.1)));
            layouts.extend([&parts.words, &answers[0].1.words]);
            add(
                inputs.map(|file| file.0).collect(),
                answers.iter().map(|file| file.0).collect(),
                &mut is_used,
            );
        }
    }

    // What is named like the others' inputs or answers is half a case, not a stray file.
    for (i, parts) in &open {
        let Some(&(word, is_input)) = parts.words.last().filter(|_| !is_used[*i]) else {
            continue;
        };
        let is_half = has_own_extension(paths[*i])
            || (looks_like_data(paths[*i])
                && (layouts.contains(&&parts.words) || (is_input && !needs_answers)));
        let is_numbered = || paths[*i].to_string_lossy().ends_with(|c: char| c.is_ascii_digit());
        if is_half && (!word.is_empty() || is_numbered()) {
            let (inputs, answers) = if is_input { (vec![*i], vec![]) } else { (vec![], vec![*i]) };
            add(inputs, answers, &mut is_used);
        }
    }
    (pairs, (0..paths.len()).filter(|&i| !is_used[i]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each case as "inputs>answers", then each other file.
    fn paired(files: &str) -> String {
        let paths: Vec<&Path> = files.split(' ').map(Path::new).collect();
        let names = |list: &[usize]| {
            list.iter().map(|&i| paths[i].to_str().unwrap()).collect::<Vec<_>>().join("+")
        };
        let (pairs, others) = pair_up(&paths, true);
        let cases =
            pairs.iter().map(|pair| format!("{}>{}", names(&pair.inputs), names(&pair.answers)));
        cases.chain(others.iter().map(|&i| names(&[i]))).collect::<Vec<String>>().join(" ")
    }

    #[test]
    fn published_layouts_pair_up() {
        for layout in [
            "1.in>1.out",
            "data/secret/1.in>data/secret/1.ans",
            "in/t_01.in>out/t_01.out",
            "in/01.txt>out/01.txt",
            "in/sample_01>out/sample_01",
            "zad.in.1>zad.out.1",
            "zad.dummy.in.1a>zad.dummy.out.1a",
            "01>01.a",
            "tests/01>tests/01.a",
            "1.in>1.sol",
            "1.in>1.ok",
            "input/input00.txt>output/output00.txt",
            "input0.txt>output0.txt",
            "ts1_input.txt>ts1_output.txt",
            "I.1>O.1",
            "001.dat>001.ans",
            "1.inp>1.out",
            "1.IN>1.OUT",
            "1.in.txt>1.out.txt",
            "sampleInput1.txt>sampleOutput1.txt",
            "예제입력1>예제출력1",
            "1/input.txt>1/expected_output.txt",
            "in1>ans1",
            "in/a.txt>out/a.txt",
            "in/out_of_range.txt>out/out_of_range.txt",
            "in/fits_in_u32.in>out/fits_in_u32.out",
        ] {
            assert_eq!(paired(&layout.replace('>', " ")), layout);
        }
    }

    #[test]
    fn what_is_ambiguous_or_alone_is_not_taken_for_a_sound_case() {
        for (files, expected) in [
            ("in/1.txt out/1.txt ans/1.txt", "in/1.txt>out/1.txt+ans/1.txt"),
            ("1.dat 1.in 1.sol", "1.dat+1.in>1.sol"),
            ("in/1.txt out/1.txt in/2.txt out/3.txt", "in/1.txt>out/1.txt in/2.txt> >out/3.txt"),
            ("01 01.a 02 README", "01>01.a 02> README"),
            ("1.in 1.out 1.sol", "1.in>1.out 1.sol"),
            ("in1.in in1.out out1.in out1.out", "in1.in>in1.out out1.in>out1.out"),
            ("in/a.txt in/i.txt out/a.txt out/i.txt", "in/a.txt>out/a.txt in/i.txt>out/i.txt"),
            ("main.txt maout.txt in.py out.py", "main.txt maout.txt in.py out.py"),
        ] {
            assert_eq!(paired(files), expected);
        }
    }
}
