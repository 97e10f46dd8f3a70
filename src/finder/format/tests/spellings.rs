use super::{lines, parsed, Format};

/// The values of `n` from -3 to 12, and some large ones, that a format of one number allows.
fn allowed(format: &Format) -> Vec<i128> {
    let values = (-3..=12).chain([199_999, 200_000, 200_001]);
    values.filter(|value| format.check(format!("{value}\n").as_bytes()).is_ok()).collect()
}

#[track_caller]
fn assert_same(rules: &[&str], expected: &[i128]) {
    for rule in rules {
        assert_eq!(allowed(&parsed(&format!("n / {rule}"))), expected, "{rule}");
    }
}

#[test]
fn each_comparison_has_several_spellings() {
    for sign in ["<=", "≤", "≦", "\\le", "\\leq"] {
        assert_same(&[&format!("1 {sign} n {sign} 3")], &[1, 2, 3]);
    }
    for sign in [">=", "≥", "≧", "\\ge", "\\geq"] {
        assert_same(&[&format!("3 {sign} n {sign} 1")], &[1, 2, 3]);
    }
    for sign in ["!=", "≠", "\\neq"] {
        assert_same(&[&format!("1 ≤ n ≤ 3 / n {sign} 2")], &[1, 3]);
    }
    assert_same(&["0 < n < 4", "4 > n > 0", "$1\\le n\\le3$."], &[1, 2, 3]);
    assert_same(&["n = 2", "n == 2", "2 = n"], &[2]);
}

#[test]
fn a_number_has_several_spellings() {
    let spellings = ["200000", "200,000", "200_000", "200\\,000", "2e5", "0.2e6", "2*10^5"];
    let products = ["2*10^{5}", "2×10⁵", "2·10^5", "2⋅10^5", "2 \\cdot 10^5", "2\\times10^5"];
    for number in spellings.into_iter().chain(products) {
        assert_same(&[&format!("199999 ≤ n ≤ {number}")], &[199_999, 200_000]);
    }
    assert_same(&["n = 2.5*10^5 - 50000", "n = -2.5 \\times 10^{5} + 3*1.5*10^5"], &[200_000]);
    assert_same(&["-1 ≤ n ≤ 1", "−1 ≤ n ≤ 1", "|n| ≤ 1", "-1^2 ≤ n ≤ 100+5-100-4"], &[-1, 0, 1]);
}

#[test]
fn arithmetic_follows_the_usual_order_and_division_rounds_down() {
    assert_same(&["n = 1 + 2*3", "n = 2^3 - 1", "n = 15/2", "n = 2^3^0 + 15 % 10"], &[7]);
    assert_same(&["n = -3/2", "n = min(5, max(-2, -7), 0)", "n = -(4 - 2)"], &[-2]);
    assert_same(&["0 ≤ n / 2n ≤ 7", "0 ≤ n / n(n+1) ≤ 12", "0 ≤ n / n/2 ≤ 1"], &[0, 1, 2, 3]);
    assert_same(&["-3 ≤ n ≤ 4 / n % 3 = 1"], &[-2, 1, 4]);
}

#[test]
fn a_name_may_have_a_subscript_or_other_capitals() {
    let positions = ["1 ≤ a_i ≤ 5 (1 ≤ i ≤ N)", "1 ≤ a_{i,j} ≤ 5 (1 ≤ i ≤ n, 1 ≤ j ≤ n)"];
    for rule in ["1 ≤ a_i ≤ 5", "1 ≤ A_{i,j} ≤ 5", "1 ≤ aᵢ ≤ 5"].into_iter().chain(positions)
    {
        let format = parsed(&format!("n / a[N] / N = 2 / {rule}"));
        assert_eq!(format.check(b"2\n1 5\n"), Ok(()), "{rule}");
        assert!(format.check(b"2\n1 6\n").is_err(), "{rule}");
    }
}

#[test]
fn a_name_that_the_layout_has_exactly_is_not_changed() {
    let format = parsed("x x_1 n N / x = 1 / x_{1} = 2 / n = 3 / N = 4");
    assert_eq!(format.check(b"1 2 3 4"), Ok(()));
}

#[test]
fn are_means_is() {
    let format = parsed("a[2] / b[2] / 1 ≤ a, b ≤ 9 / a_i, b_i are distinct");
    assert_eq!(format.check(b"1 2\n1 2"), Ok(()));
    assert!(format.check(b"1 2\n2 2").is_err());
}

#[test]
fn letters_are_ranges_and_single_signs() {
    for (letters, good, bad) in
        [("a-z", "az", "aA"), ("01", "10", "12"), ("A-Z0-9?", "?Z", "-9"), ("+-*/$", "$-", ",+")]
    {
        let format = parsed(&format!("s / |s| = 2 / s_i has letters {letters} (1 ≤ i ≤ 2)"));
        assert_eq!(format.check(good.as_bytes()), Ok(()));
        assert!(format.check(bad.as_bytes()).is_err());
    }
}

#[test]
fn comments_and_the_way_that_the_file_was_saved_do_not_matter() {
    let text = "\u{feff}t // tests / / t times: / \tn / \u{a0}\u{a0}\u{a0}\u{a0}a[n]  \
                / // Limits / 1\u{a0}≤\u{2009}t, n, a ≤ 5";
    let format = Format::parse(&lines(text).replace("\n/ ", "\n\n").replace('\n', "\r\n")).unwrap();
    assert_eq!(format.check(b"2\n1\n5\n2\n3 4\n"), Ok(()));
}

#[test]
fn the_examples_in_the_manual_make_inputs() {
    let manual = std::fs::read_to_string("docs/format.md").unwrap();
    let examples: Vec<&str> = manual.split("```text\n").skip(1).collect();
    assert_eq!(examples.len(), 5);
    for example in examples {
        let format = Format::parse(example.split("```").next().unwrap()).unwrap();
        assert!(format.write(&super::small(&format, 1)).is_ok(), "{example}");
    }
}
