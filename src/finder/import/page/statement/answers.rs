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
const SAYS_ANY_ANSWER: [&str; 3] = ["print any", "output any", "find any"];
const SAYS_ANSWERING: [&str; 5] = ["print", "output", "accept", "correct", "answer"];
const SAYS_SEVERAL: [&str; 5] =
    ["if there are multiple", "if there are several", "if multiple", "if several", "more than one"];

/// Sets the tolerance, the comparison and the note.
pub fn describe(statement: &mut Statement) {
    let says = |text: &str, wordings: &[&str]| wordings.iter().any(|it| text.contains(it));
    let story = statement.story.to_lowercase();
    let output = statement.output.to_lowercase();
    let page = &mut statement.page;
    page.is_any_case = says(&output, &SAYS_ANY_CASE);
    page.tolerance = output.lines().chain(story.lines()).find_map(tolerance);
    let allows_any = |sentence: &str| {
        let leaves_a_choice = says(sentence, &SAYS_SEVERAL) && sentence.contains(" any")
            || says(sentence, &["can print", "can output", "may print", "may output"])
                && sentence.contains("any order")
            || says(sentence, &["any of them will be", "any of them is"]);
        says(sentence, &SAYS_ANY_ANSWER) || leaves_a_choice && says(sentence, &SAYS_ANSWERING)
    };
    if says(&story, &SAYS_INTERACTIVE) {
        page.note = Some(INTERACTIVE);
    } else if page.note.is_none() && [output, story].join("\n").split(['.', '\n']).any(allows_any) {
        page.note = Some(NEEDS_CHECKER);
    }
}

/// The first power such as 10^{-6}, in a paragraph on errors.
fn tolerance(paragraph: &str) -> Option<String> {
    let words = ["error", "absolute", "relative", "considered correct", "誤差"];
    words.iter().find(|word| paragraph.contains(*word))?;
    let compact = paragraph.replace([' ', '{'], "").replace('−', "-");
    let (_, after) = compact.split_once("10^-")?;
    let digits = after.split(|letter: char| !letter.is_ascii_digit()).next()?;
    Some(format!("1e-{}", digits.parse::<u8>().ok()?))
}
