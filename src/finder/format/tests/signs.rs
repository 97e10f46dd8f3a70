//! Every sign of a line counts: it is read as a person would read it, or the line is refused.

use super::errors::assert_refused;
use super::{at_limits, lines, parsed, small, written, Format};
use crate::random::Random;

const LAYOUT: &str = "n m / a[n] / b[n] / c[m] / n times: l r / n times: g[m] / s \
                      / 1 ≤ n, m, a, b, c, l, r, g ≤ 9 / |s| = n";
const LINE: usize = 10;

#[track_caller]
fn assert_all_refused(rules: &[&str], cause: &str) {
    for rule in rules {
        assert_refused(&format!("{LAYOUT} / {rule}"), LINE, &[cause]);
    }
}

#[track_caller]
fn assert_all_accepted(rules: &[&str]) {
    for rule in rules {
        let letters = if rule.contains("letters") { "" } else { "s has letters ab" };
        parsed(&format!("{LAYOUT} / {rule} / {letters}"));
    }
}

#[test]
fn only_a_range_of_all_the_positions_is_dropped() {
    let conditions = [
        "a_i ≤ n (a_i ≠ i)",
        "a_i ≤ n (1 ≤ i ≤ n, a_i ≠ i)",
        "l ≤ r (i ≤ j)",
        "a_i ≤ 5 (1 ≤ i < j ≤ n)",
    ];
    assert_all_refused(&conditions, "no plain range");
    let parts =
        ["a_i ≤ 5 (2 ≤ i ≤ n)", "a ≤ 5 (1 ≤ i < n)", "a_i ≤ 5 (1 ≤ i ≤ m)", "a_i ≤ i (0 ≤ i < n)"];
    assert_all_refused(&parts, "does not match");
    assert_all_refused(
        &["s_i has letters ab (2 ≤ i ≤ n)", "g_{i,j} ≤ 5 (1 ≤ i ≤ n, 1 ≤ j ≤ i)"],
        "does not match",
    );
    assert_refused("n / n times: i j / 1 ≤ i, j ≤ n (1 ≤ i ≤ n)", 3, &["no plain range"]);
    assert_all_accepted(&[
        "a_i ≤ 5 (0 ≤ i < n).",
        "a_k ≤ 5 $(1 \\le k \\le N)$",
        "a_i ≤ i (1 ≤ i ≤ n)",
        "g_{i,j} ≤ 5 (1 ≤ i ≤ n) (1 ≤ j ≤ m)",
        "s_i has letters ab (1 ≤ i ≤ n)",
    ]);
}

#[test]
fn subscripts_must_say_what_the_rule_does() {
    let crossed = ["a_i ≠ b_j", "l_i < r_j", "g_{i,j} ≤ i", "a_j < i", "(l_i, r_j) is distinct"];
    assert_all_refused(&crossed, "only at the same position");
    assert_all_refused(&["a_i ≤ c_i", "c_j ≤ g_{i,j}"], "counts are the same");
    let parts = [
        "r_i < l_{i+1}",
        "a_{2i} = 1",
        "aᵢ₊₁ = 1",
        "a_{b_i} = 1",
        "a_m = 1",
        "a_ = 1",
        "a_max = 1",
    ];
    assert_all_refused(&parts, "only a part");
    assert_all_refused(&["g_{i,j} is distinct"], "within one list");
    assert_all_refused(
        &["a(i) ≤ 5", "a{i+1} ≤ 5", "a ≤ 5 (2)", "a ≤ 8/2(n+1)"],
        "expected an operator",
    );
    assert_refused("a[3] / 3 times: i x / x ≤ a_i", 3, &["look up"]);
    assert_all_accepted(&["a_i ≤ b_i", "a_i ≤ c_j", "g_{ij} ≤ m", "a_i ≤ g_{i,j}", "a ≤ i(i+1)/2"]);
    let format = parsed("A[2] / 1 \\leq A_ {i} \\leq 5");
    assert_eq!(format.check(b"5 5"), Ok(()));
}

#[test]
fn a_sign_that_can_be_read_in_two_ways_is_refused() {
    assert_all_refused(&["- 1 ≤ n ≤ 5", "- $1 \\le n$", "-$1 \\le n$", "– 1 ≤ n"], "bullet");
    assert_all_refused(&["n ≤ 1,0", "n = 1, 2", "1 ≤ n ≤ 9, m"], "several values");
    assert_all_refused(&["1 ≤ a ≤ n, b ≤ m", "a ≤ b, n ≤ m"], "two rules");
    assert_refused("a b c d / a ≤ b, c ≤ d", 2, &["two rules"]);
    assert_all_refused(&["1 ≤ l ≠ r ≤ n", "a ≠ b ≠ l"], "chain");
    assert_all_refused(&["a_i ≤ a", "1 ≤ l ≤ r, l ≤ 9"], "says nothing");
    assert_all_refused(&["a ≤ min(n,100,200)"], "one value or two");
    assert_all_refused(&["a ≤ n // 2", "a ≤ (n+1)//2"], "comment");
    assert_all_refused(&["a ≥ 10^-6", "a ≥ 1e-6"], "exponent");
    assert_all_refused(&["a ≤ 2\\cdots", "a is a sorted graph", "a is as sorted"], "cannot read");
    assert_all_refused(&["a ≤ 5_", "a ≤ 05", "a ≤ 0,500"], "not how a number is written");
    assert_all_refused(&["a ≤ 1.5*n", "a ≤ 1.25*10", "a ≤ n/2.5*10"], "whole number");
    assert_all_accepted(&[
        "a ≠ 1, 2",
        "-n ≤ a, b ≤ n",
        "n ≤ l, r ≤ m",
        "a ≤ min(n, 200,000)",
        "-2n ≤ a",
    ]);
    for layout in ["2n", "n - 1", "n-1 -1", "007", "\"a\"b", "n \"\""] {
        assert!(Format::parse_layout(layout).is_err(), "{layout}");
    }
    assert_eq!(parsed("1 times:-1 \":\" a [ 1 ] / a = 2").check(b"-1 : 2"), Ok(()));
}

#[test]
fn punctuation_does_not_become_a_letter() {
    let letters = [
        "[a-z]", "[a-z]+", "{01}", "(a-z)", "[.#]", "a~z", "0/1", "L|R", "a-z.", "01,", "a..z",
        "a-c-e", "\\d", "!-~", "# .", "ab ,", "ab $", "'a'-'z'", "binary",
    ];
    for letters in letters {
        assert_refused(&format!("s / |s| = 1 / s has letters {letters}"), 3, &[]);
    }
    for letters in ["()", "([])", "(?)", "[]a-z", ".a-z", ",01", "ox.", "A-Za-z0-9+/", "a-z_0-9"] {
        parsed(&format!("s / |s| = 1 / s has letters {letters}"));
    }
    for values in ["A, B", "A or B", "1e9 1", "1..5", "{1 2}", "A B.", "-1 n", "A A", ""] {
        assert_refused(&format!("n c / n = 1 / c is one of {values}"), 3, &[]);
    }
}

#[test]
fn a_bound_that_another_hides_is_refused_or_named() {
    let queries = "n / 2 times: one of: /   1 x /   2 x / 1 ≤ n ≤ 5";
    for wide in ["1 ≤ x ≤ 10^9", "|x| ≤ 10^9"] {
        assert_refused(&format!("{queries} / {wide} / 1 ≤ x ≤ n"), 7, &["several places", wide]);
    }
    let format = parsed("n / 2 times: t x / 1 ≤ n, t ≤ 5 / 1 ≤ x ≤ 10^9 / x ≤ n");
    let reaches = format.write(&at_limits(&format, "")).unwrap().reaches;
    assert!(reaches.iter().any(|it| it.name == "x" && it.allowed == 1_000_000_000));

    let format = parsed("n / one of: /   1 x /   2 x y / 1 ≤ n ≤ 5 / 1 ≤ x ≤ 99 / 1 ≤ x ≤ y ≤ n");
    assert_eq!(format.check(b"5\n1 99"), Ok(()));
    assert!(format.check(b"5\n2 99 99").is_err());
}

#[test]
fn a_rule_in_an_empty_block_bounds_nothing_that_has_bounds() {
    let edges = "n m / m times: u v / 0 ≤ m ≤ 9 / 1 ≤ u < v ≤ n";
    let format = parsed(&format!("{edges} / 1 ≤ n ≤ 9"));
    assert_eq!(format.check(b"1 0"), Ok(()));
    assert!((0..100).any(|seed| written(&format, small(&format, seed)) == "1 0"));
    let in_one_chain = parsed("n m / m times: u / 0 ≤ m ≤ n / 1 ≤ u ≤ n ≤ 9");
    assert!(in_one_chain.check(b"0 0").is_err());
    assert!(parsed(&format!("{edges} / n ≤ 9")).check(b"1 0").is_err());
}

const SMALL_LAYOUT: &str = "n / p[n] / n times: l r / s / 1 ≤ n ≤ 4 / 0 ≤ p, l, r ≤ 6 / |s| = n";
/// Each has its words apart, and rules out inputs that the others allow.
const RULES: [&str; 9] = [
    "2 ≤ n ≤ 3",
    "1 ≤ p_i ≤ n",
    "1 ≤ l_i < r_i ≤ 5",
    "p_i ≠ l_i",
    "n % 3 = 2",
    "sum of p ≤ 9",
    "p is distinct",
    "r is one of 2 3 5",
    "s has \"S\" once",
];
const SIGNS: &str =
    "! ? ; : ' \" ` # & @ ~ _ \\ ^ * / % + - | ( ) [ ] { } < = ≠ .. ² ₁ not or if 0 i j";
const CONDITIONS: [&str; 8] = [
    "p_i ≠ i",
    "l_i ≠ r_i",
    "n ≠ 2",
    "i ≥ 2",
    "i ≠ j",
    "2 ≤ i ≤ n",
    "1 ≤ i ≤ n, p_i ≠ 1",
    "l is sorted",
];
const JOINTS: [(&str, &str); 7] =
    [(" (", ")"), (", ", ""), (" and ", ""), (" if ", ""), (" [", "]"), (" ", ""), (". ", ".")];

fn with_rule(rule: &str) -> Option<Format> {
    Format::parse(
        &lines(&format!("{SMALL_LAYOUT} / s has letters ab"))
            .replace("|s|", &format!("{rule}\n|s|")),
    )
    .ok()
}

/// Whether one of the two makes an input that the other refuses.
fn differ(a: &Format, b: &Format) -> bool {
    let refuses = |reader: &Format, writer: &Format, seed: u64| {
        writer.write(&small(writer, seed)).map_or(true, |input| reader.check(&input.text).is_err())
    };
    (0..300).any(|seed| refuses(a, b, seed) || refuses(b, a, seed))
}

#[test]
fn no_stray_sign_or_further_condition_is_accepted_and_ignored() {
    let signs = Vec::from_iter(SIGNS.split(' '));
    let mut ignored: Vec<String> = Vec::new();
    let mut accepted = 0;
    for seed in 0..4000 {
        let mut random = Random::new(seed);
        let rule = *random.pick(&RULES);
        let mut words = Vec::from_iter(rule.split(' ').map(String::from));
        let place = random.between(0, words.len() as i64 - 1) as usize;
        let (sign, (open, close)) = (*random.pick(&signs), *random.pick(&JOINTS));
        let changed = match seed % 4 {
            0 => format!("{rule}{open}{}{close}", random.pick(&CONDITIONS)),
            way => {
                let word = &words[place];
                words[place] = match way {
                    1 => format!("{sign} {word}"),
                    2 => format!("{sign}{word}"),
                    _ => format!("{word}{sign}"),
                };
                words.join(" ")
            }
        };
        let Some(format) = with_rule(&changed) else { continue };
        accepted += 1;
        if !differ(&with_rule(rule).unwrap(), &format) && !ignored.contains(&changed) {
            ignored.push(changed);
        }
    }
    ignored.retain(|rule| !SAME_IN_MEANING.contains(&rule.as_str()));
    assert!(ignored.is_empty() && accepted > 40, "{accepted}: {ignored:#?}");
}

/// These are read in full, and allow the same inputs as before.
const SAME_IN_MEANING: [&str; 4] =
    ["1 ≤ l_ij < r_i ≤ 5", "p_ij ≠ l_i", "n % - 3 = 2", "n %- 3 = 2"];

#[test]
fn a_range_of_positions_leaves_out_a_lower_end_that_comes_with_less_than() {
    assert_all_refused(&["a_i ≤ 5 (1 < i ≤ n)"], "does not match");
    assert_all_accepted(&["a_i ≤ 5 (0 < i ≤ n)"]);
}

#[test]
fn two_lower_bounds_of_a_name_in_several_places_are_refused() {
    let queries = "q / q times: one of: /   1 x /   2 x / 1 ≤ q ≤ 9";
    assert_refused(&format!("{queries} / 0 ≤ x ≤ 9 / 1 ≤ x ≤ 9"), 7, &["several places"]);
}
