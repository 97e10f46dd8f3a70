//! Runs the example of each phrase in the table.

use super::super::draft::Draft;
use super::super::pattern::{matches, parse};
use super::super::sentence::{sentences, tokens};
use super::super::table::{Meaning, PHRASES};

/// What each example follows.
const START: &str = "The first line contains three integers $n$, $m$ and $k$.
    The second line contains $n$ integers $a_1, \\ldots, a_n$.
    The third line contains a string $s$.
    Each of the next $m$ lines contains two integers $u_i$ and $v_i$ ($1 ≤ u_i, v_i ≤ n$).";
/// What an example on kinds of query follows too.
const QUERIES: &str = "Then $k$ lines follow.\n`1 x` — one kind.\n`2 x` — another kind.";

fn with_text(mut draft: Draft, text: &str) -> Draft {
    sentences(text).into_iter().for_each(|sentence| draft.add_sentence(sentence));
    draft.add_lowest_values();
    draft
}

#[test]
fn each_example_gives_its_lines() {
    let mut start = Draft { is_directed: Some(false), ..Draft::default() };
    start.prose.is_open = true;
    let start = with_text(start, START);
    assert_eq!(start.unchecked, [""; 0]);
    for phrase in PHRASES {
        let [example, expected] = phrase.example;
        let start =
            with_text(start.clone(), if phrase.meaning == Meaning::Queries { QUERIES } else { "" });
        let draft = with_text(start.clone(), example);
        let layout = draft.layout.text();
        let mut lines: Vec<&str> =
            layout[start.layout.text().len()..].lines().map(str::trim).collect();
        lines.extend(draft.rules[start.rules.len()..].iter().map(|rule| &rule.text[..]));
        assert_eq!((lines.join("; "), draft.unchecked), (expected.into(), vec![]), "{example}");
    }
}

#[test]
fn each_example_has_its_phrase() {
    for phrase in PHRASES {
        let (pattern, tokens) = (parse(phrase.pattern), tokens(phrase.example[0]));
        let is_at = |start: usize| matches(&pattern, &tokens[start..]).iter().any(|it| it.end > 0);
        assert!((0..tokens.len()).any(is_at), "{}", phrase.example[0]);
    }
}
