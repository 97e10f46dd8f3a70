//! What a statement says of how an output is judged.

use super::Statement;
use judge::problem::header::{INTERACTIVE, NEEDS_CHECKER};

const SAYS_INTERACTIVE: [&str; 6] = [
    "is an interactive problem",
    "is an interactive task",
    "problem is interactive",
    "task is interactive",
    "インタラクティブ",
    "интерактивная задача",
];
const SAYS_ANY_CASE: [&str; 5] =
    ["in any case", "in any letter case", "any register", "case-insensitive", "case insensitive"];
/// Before the word `any`.
const VERBS_OF_ANSWERING: [&str; 3] = ["print", "output", "find"];
const NEGATIONS: [&str; 5] = ["not", "cannot", "can't", "don't", "never"];
const SAYS_ANSWERING: [&str; 5] = ["print", "output", "accept", "correct", "answer"];
const SAYS_SEVERAL: [&str; 5] =
    ["if there are multiple", "if there are several", "if multiple", "if several", "more than one"];

const SAYS_ERROR: [&str; 5] = ["error", "absolute", "relative", "considered correct", "誤差"];
const TIMES: [&str; 5] = ["\\times", "\\cdot", "×", "⋅", "·"];

/// Sets the tolerance, the comparison and the note.
pub fn describe(statement: &mut Statement) {
    let story = statement.story.to_lowercase();
    let output = statement.output.to_lowercase();
    let page = &mut statement.page;
    page.is_any_case = sentences(&output).any(allows_any_case);
    page.tolerance = output.lines().chain(story.lines()).find_map(tolerance);
    if says(&story, &SAYS_INTERACTIVE) {
        page.note = Some(INTERACTIVE);
    } else if page.note.is_none()
        && sentences(&output).chain(sentences(&story)).any(allows_any_answer)
    {
        page.note = Some(NEEDS_CHECKER);
    }
}

fn says(text: &str, wordings: &[&str]) -> bool {
    wordings.iter().any(|it| text.contains(it))
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split(['.', ';', '\n'])
}

/// At the start of a sentence, "in any case" means "whatever happens".
fn allows_any_case(sentence: &str) -> bool {
    says(sentence, &SAYS_ANY_CASE) && !sentence.trim_start().starts_with("in any case")
}

/// With this note a wrong answer is not compared, so only whole words count, and no negated ones.
fn allows_any_answer(sentence: &str) -> bool {
    let parts = sentence.split(|letter: char| !letter.is_alphabetic() && letter != '\'');
    let words = Vec::from_iter(parts.filter(|word| !word.is_empty()));
    let Some(place_of_any) = words.iter().position(|word| *word == "any") else { return false };
    let just_before = &words[place_of_any.saturating_sub(4)..place_of_any];
    if just_before.iter().any(|word| NEGATIONS.contains(word)) {
        return false;
    }
    let asks_for_any =
        words.windows(2).any(|two| VERBS_OF_ANSWERING.contains(&two[0]) && two[1] == "any");
    let leaves_a_choice = says(sentence, &SAYS_SEVERAL)
        || says(sentence, &["can print", "can output", "may print", "may output"])
            && sentence.contains("any order")
        || says(sentence, &["any of them will be", "any of them is"]);
    asks_for_any || leaves_a_choice && says(sentence, &SAYS_ANSWERING)
}

/// The allowed error in a paragraph on errors, such as 10^{-6}, 5 × 10^{-7}, 1e-6 or 0.0001.
fn tolerance(paragraph: &str) -> Option<String> {
    if !says(paragraph, &SAYS_ERROR) {
        return None;
    }
    power_of_ten(paragraph).or_else(|| small_number(paragraph))
}

fn power_of_ten(paragraph: &str) -> Option<String> {
    let compact = paragraph.replace([' ', '{'], "").replace('−', "-");
    let (before, after) = compact.split_once("10^-")?;
    let exponent: u8 = after.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()?;
    let multiplied = TIMES.iter().find_map(|sign| before.strip_suffix(sign)).unwrap_or("");
    let number = multiplied.rsplit(|letter: char| !letter.is_ascii_digit() && letter != '.').next();
    // A factor that is no number, as in |b| × 10^-6, only makes the error relative.
    let factor = number.filter(|it| !it.is_empty()).unwrap_or("1");
    let tolerance = format!("{factor}e-{exponent}");
    tolerance.parse::<f64>().is_ok().then_some(tolerance)
}

/// Such a number may be anything else, unless the paragraph has the very word "error".
fn small_number(paragraph: &str) -> Option<String> {
    let words = paragraph.split(|letter: char| !letter.is_alphanumeric() && !".-".contains(letter));
    let is_small = |word: &&str| word.parse::<f64>().is_ok_and(|it| it > 0.0 && it <= 0.01);
    let number = words.map(|word| word.trim_end_matches('.')).find(is_small)?;
    paragraph.contains("error").then(|| number.into())
}

#[test]
fn only_a_choice_of_answers_that_is_not_negated_counts_as_one() {
    for sentence in [
        "if there are multiple answers, print any of them",
        "if it is not unique, you may output any",
        "if several solutions exist, any will be accepted",
    ] {
        assert!(allows_any_answer(sentence), "{sentence}");
    }
    for text in [
        "if the list is empty, do not print anything",
        "do not print any extra spaces",
        "if you cannot find any, print -1",
        "if there are multiple answers, print the smallest; ann may pick any post",
        "if there are multiple answers, print how many",
    ] {
        assert!(!sentences(text).any(allows_any_answer), "{text}");
    }
    assert!(!allows_any_case(" in any case, print the total"));
}

#[test]
fn a_tolerance_keeps_its_factor_and_may_be_a_plain_number() {
    for (written, expected) in [
        ("$10^{-6}$", "1e-6"),
        ("$5 \\times 10^{-7}$", "5e-7"),
        ("$2.5 \\cdot 10^{-4}$", "2.5e-4"),
        ("$|b| \\times 10^{-6}$", "1e-6"),
        ("$0.000001$.", "0.000001"),
        ("1e-9.", "1e-9"),
    ] {
        let paragraph = format!("the error must be at most {written}");
        assert_eq!(tolerance(&paragraph).as_deref(), Some(expected));
    }
    assert_eq!(tolerance("print the absolute value of 0.001 times x"), None);
}
