use super::{at_limits, lines, parsed, small, Format, EXAMPLES};
use crate::format::Error;
use crate::random::Random;

const EDITS: u64 = 1500;

#[track_caller]
pub fn assert_refused(text: &str, line: usize, parts: &[&str]) {
    let Err(errors) = Format::parse(&lines(text)) else { panic!("{text} is accepted") };
    let is_it = |it: &Error| it.line == line && parts.iter().all(|part| it.cause.contains(part));
    assert!(errors.iter().any(is_it), "{text}: {errors:?}");
}

#[test]
fn a_line_that_cannot_be_read_gets_the_nearest_spelling() {
    assert_refused("n / n tims: a", 2, &["`tims:`", "`n times:`"]);
    assert_refused("n / n times a", 2, &["colon"]);
    assert_refused("on of: /   1", 1, &["`one of:`"]);
    assert_refused("a[3] / a is sortd", 2, &["`is sortd`", "`is sorted`"]);
    assert_refused("s / s has leters a-z", 2, &["`has leters a", "`has letters a-z`"]);
    assert_refused("s / s has letters lowercase", 2, &["`e` twice"]);
    assert_refused("s / s has letters a-z, A-Z", 2, &["nothing between"]);
    assert_refused("n / a_1 ... a_n", 2, &["`a[n]`"]);
    assert_refused("n-1", 1, &["`-`"]);
    assert_refused("n /   m", 2, &["indentation"]);
    assert_refused("n / n times: / 1 ≤ n ≤ 5", 2, &["indented lines"]);
    assert_refused("n / 1 ≤ n ≤ 0.5", 2, &["`0.5`"]);
    assert_refused("n / 1 ≤ n ≤ (5", 2, &["closing )"]);
    assert_refused("n / 1 ≤ n ≤ 5 @", 2, &["`@`"]);
    assert_refused("1 ≤ n ≤ 5", 1, &["no layout"]);
}

#[test]
fn a_rule_that_would_be_misread_is_refused() {
    assert_refused("n m / 1 ≤ n ≤ 9, 1 ≤ m ≤ 9", 2, &["two rules"]);
    assert_refused("n u v / 1 ≤ u, v ≤ n, u ≠ v", 2, &["two rules"]);
    assert_refused("n m / 1 ≤ n ≤ 9 (1 ≤ m ≤ 9)", 2, &["no plain range"]);
    for rule in ["a_1 = 1", "a_N = 1", "a₁ = 1", "a_{n-1} = 1", "a_{i,i} = 0", "a_{1,j} = 0"] {
        assert_refused(&format!("n / n times: a[n] / {rule}"), 3, &["only a part of `a`"]);
    }
    assert_refused("a[3] / sum of a % 2 = 0", 2, &["remainder of a sum"]);
    assert_refused("s / s has letters 0,1", 2, &["no commas"]);
    assert_refused("s / s has letters . #", 2, &["nothing between"]);
    assert_refused("n / n is odd", 2, &["`n % 2 = 1`"]);
    assert_refused("a[3] / a_i ≤ a_{i+1}", 2, &["`is sorted`"]);
    assert_refused("3 times: u v / u, v are distinct", 2, &["`u ≠ v`", "`(u, v) is distinct`"]);
    assert_refused("one of: /   1 x /   2 y / x ≤ y", 4, &["never stand together"]);
    assert_refused("a[3] / x / a ≠ x", 3, &["validator"]);
    assert_refused("n / n is sorted", 2, &["single value"]);
    assert_refused("a[3] / a is a tree", 2, &["pair"]);
    assert_refused("n / 1 ≤ n ≤ i", 2, &["position"]);
    assert_refused("a[3] / s / sum of a ≤ s", 3, &["read before"]);
    assert_refused("s / s has letters ab / 1 ≤ s ≤ 5", 3, &["`|s|`"]);
    assert_refused("s / a[s] / s has letters ab", 2, &["`|s|`"]);
}

#[test]
fn an_unknown_name_gets_the_nearest_one() {
    assert_refused("n cost / 1 ≤ cots ≤ 5", 2, &["`cots`", "`cost`"]);
    assert_refused("len / a[lne] / 1 ≤ len, a ≤ 5", 2, &["`lne`", "`len`"]);
    assert_refused("aB Ab / 1 ≤ ab ≤ 5", 2, &["`ab`"]);
}

#[test]
fn every_number_and_word_needs_both_bounds() {
    assert_refused("n / a[n] / n ≤ 5 / 1 ≤ a ≤ 5", 1, &["`n` has no lower bound"]);
    assert_refused("n / k / 1 ≤ n ≤ 5 / n ≤ k", 2, &["`k` has no upper bound"]);
    assert_refused("s", 1, &["`s` has no bounds", "has letters"]);
    assert_refused("s / s has letters ab", 1, &["`|s|` has no bounds"]);
    assert_refused("n / 0 ≤ n ≤ 2^64 + 1", 1, &["2^64"]);
    assert_refused("n / -2^63 - 1 ≤ n ≤ 0", 1, &["-2^63"]);
}

#[test]
fn a_number_that_may_have_lost_its_exponent_is_refused() {
    assert_refused("n / 1 ≤ n ≤ 2·105", 2, &["10^5", "100+5"]);
    for number in [103, 109, 1010, 1018] {
        assert_refused(&format!("n / 1 ≤ n ≤ {number}"), 2, &["loses exponents"]);
    }
    for number in [102, 110, 1009, 1019] {
        let format = parsed(&format!("n / 1 ≤ n ≤ {number}"));
        assert_eq!(format.check(number.to_string().as_bytes()), Ok(()));
    }
}

#[test]
fn rules_that_no_value_fits_are_named() {
    assert_refused("n / 5 ≤ n / n ≤ 3", 3, &["`5 ≤ n` (format.txt:2)", "`n ≤ 3`"]);
    assert_refused("a b / 1 ≤ a, b ≤ 9 / a < b / b < a", 4, &["`a < b`", "`b < a`"]);
    assert_refused("a[5] / 1 ≤ a ≤ 4 / a is distinct", 3, &["`a is distinct`"]);
    assert_refused("a[5] / 2 ≤ a ≤ 4 / sum of a ≤ 9", 3, &["`sum of a ≤ 9`"]);
    assert_refused("p[5] / 1 ≤ p < i", 2, &["`1 ≤ p < i`"]);
}

#[test]
fn a_rule_that_turns_out_not_to_be_met_is_named() {
    let format = parsed("3 times: s / s has letters ab / |s| = 1 / s is distinct");
    let error = format.write(&at_limits(&format, "")).err().unwrap();
    assert_eq!(error, "found no input that meets `s is distinct` (format.txt:4)");
}

#[test]
fn a_count_must_be_read_before_it_is_used() {
    assert_refused("a[n] / n / 1 ≤ a, n ≤ 5", 1, &["before it is read", "`n` (format.txt:2)"]);
    assert_refused("a[n+1] / n", 1, &["`n` is used before it is read"]);
    assert_refused("3 times: n / a[n]", 2, &["another list or block"]);
}

#[test]
fn the_largest_input_is_at_most_100_mb() {
    let without_sum = EXAMPLES[0].replace(" / sum of n ≤ 2·10^5", "");
    assert_refused(&without_sum, 2, &["24001 MB", "`sum of"]);
    let queries = "t / t times: /   n q /   q times: x / 1 ≤ t ≤ 1e4 / 1 ≤ n, q, x ≤ 1e5";
    assert_refused(&format!("{queries} / sum of n ≤ 1e5"), 2, &["MB"]);
    parsed(&format!("{queries} / sum of n, q ≤ 1e5"));
    parsed("h w / h times: a[w] / 1 ≤ h, w, a ≤ 1e6 / h*w ≤ 1e6");
}

#[test]
fn lines_and_levels_are_limited() {
    parsed(&["0"; 200].join(" / "));
    assert_refused(&["0"; 201].join(" / "), 201, &["200 lines"]);
    parsed(&format!("{}0", "1 times: ".repeat(32)));
    assert_refused(&format!("{}0", "1 times: ".repeat(33)), 1, &["32 levels"]);
    let bracketed = |depth: usize| format!("n / n = {}1{}", "(".repeat(depth), ")".repeat(depth));
    parsed(&bracketed(32));
    assert_refused(&bracketed(33), 2, &["32 levels"]);
}

/// Overflow checks are on in a test, so this also finds arithmetic that does not saturate.
#[test]
fn an_edited_format_gives_an_error_or_valid_inputs() {
    let pieces: Vec<&str> =
        "n a i u w 0 1 2 - + * ^ % / | ( ) [ ] , : ≤ < = ≠ > \" \n .. é ⁵ _ 1e18 \
                             2^64 9^99 min( times: is has"
            .split(' ')
            .chain([" ", "sum of ", "\na is sorted\n", "\nu is distinct\n", "\nsum of u = n\n"])
            .collect();
    let mut writable = 0;
    for seed in 0..EDITS {
        let mut random = Random::new(seed);
        let mut letters: Vec<char> = lines(random.pick::<&str>(&EXAMPLES)).chars().collect();
        for _ in 0..random.between(1, 3) {
            let start = random.between(0, letters.len() as i64) as usize;
            let end = letters.len().min(start + random.between(0, 2) as usize);
            letters.splice(start..end, random.pick(&pieces).chars().take(seed as usize % 4 * 20));
        }
        let text = String::from_iter(letters);
        match Format::parse(&text) {
            Err(errors) => {
                assert!(!errors.is_empty(), "{text}");
                let lines = 1..=text.lines().count();
                assert!(errors.iter().all(|error| lines.contains(&error.line)), "{text}");
            }
            Ok(format) if is_small(&format) => {
                writable += u64::from(format.write(&small(&format, seed)).is_ok());
            }
            Ok(_) => {}
        }
    }
    assert!(writable > EDITS / 20);
}

/// Whether it has small inputs, which are quick to write in a debug build.
fn is_small(format: &Format) -> bool {
    format.loops.iter().all(|each| format.interval(&each.count, &format.ranges()).low < 100)
}

fn errors(text: &str) -> Vec<Error> {
    Format::parse(&lines(text)).err().unwrap()
}

#[test]
fn one_run_reports_every_error_and_none_that_follows_from_another() {
    let text = "n m k q / n tims: /   a b / s / c[m+1] d, e / 1 ≤ n ≤ 0.5 / 1 ≤ a ≤ n / 1 ≤ d ≤ 5 \
                / s has letters [a-z] / s has \"S\" once / |s| = n / a is sortd / 5 ≤ b ≤ 9 / b ≤ 3 \
                / 1 ≤ z ≤ 5 / k = 1 / k = 2";
    let lines = Vec::from_iter(errors(text).iter().map(|error| error.line));
    assert_eq!(lines, [1, 2, 5, 6, 9, 12, 14, 15, 17], "{:#?}", errors(text));
    assert_eq!(errors("n m / a[n] / 1 ≤ a ≤ n").len(), 2);
}

#[test]
fn a_spelling_is_suggested_only_when_it_is_near() {
    for rule in ["s is a string", "s is a rooted tree", "s has many vowels", "1 ≤ m ≤ 5"] {
        let errors = errors(&format!("s / 1 ≤ s ≤ 5 / {rule}"));
        assert!(!errors[0].cause.contains("nearest"), "{errors:?}");
    }
}

#[test]
fn only_a_sentence_points_to_the_import() {
    let advises = |line: &str| {
        let errors = errors(&format!("n / 1 ≤ n ≤ 5 / {line}"));
        assert_eq!(errors.len(), 1, "{errors:?}");
        errors[0].cause.contains("scripts/import.sh --paste")
    };
    assert!(advises("All input values are integers."));
    assert!(advises("The first line holds two numbers"));
    assert!(advises("S is a string of length N."));
    assert!(!advises("(u, v) is a simple conected graph // the edges"));
}
