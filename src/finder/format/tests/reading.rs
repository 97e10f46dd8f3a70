use super::{lines, parsed, EXAMPLES};

/// Each bad input comes with the start of its message.
#[track_caller]
fn assert_reads(format: &str, good: &[&str], bad: &[(&str, &str)]) {
    let format = parsed(format);
    for input in good {
        assert_eq!(format.check(lines(input).as_bytes()), Ok(()), "{input}");
    }
    for (input, start) in bad {
        let message = format.check(lines(input).as_bytes()).expect_err(input);
        assert!(message.starts_with(start), "{input}: {message}");
    }
}

#[test]
fn a_message_names_the_line_of_the_input_and_of_the_format() {
    let rule = "line 2: n = 2, k = 3, which breaks `1 ≤ k ≤ n ≤ 2·10^5` (format.txt:6)";
    let layout = "line 3: the line ends where the number a should be, in `a[n]` (format.txt:4)";
    assert_reads(
        EXAMPLES[0],
        &["1 / 2 2 / -5 0"],
        &[("1 / 2 3 / 1 1", rule), ("1 / 2 1 / 1 / 1", layout)],
    );
}

#[test]
fn line_breaks_count_but_blanks_do_not() {
    let good = ["2 / 1 2", "2  / 1\t2 \r /  / ", "\u{feff}2 /  1  2"];
    let bad = [
        ("2 1 2", "line 1: \"1\" stands where the end of the line should be"),
        ("2 /  / 1 2", "line 2: the line ends"),
        ("2", "line 2: the input ends"),
        ("2 / 1 2 / 3", "line 3: the input goes on"),
    ];
    assert_reads("n / a[n] / 0 ≤ n, a ≤ 5", &good, &bad);
}

#[test]
fn a_number_is_written_as_it_would_be_printed() {
    let good = ["-9223372036854775808", "18446744073709551616", "0"];
    let bad = ["007", "+7", "-0", "-", "1.0", "7x", "18446744073709551617", &"9".repeat(50)];
    assert_reads("n / -2^63 ≤ n ≤ 2^64", &good, &bad.map(|input| (input, "line 1")));
}

#[test]
fn a_number_of_any_length_is_read_exactly_in_a_long_line() {
    let digits = "9876543210123456789";
    for len in 1..=digits.len() {
        let number = &digits[..len];
        let format = format!("a[2] \"and\" \"more\" / a = {number}");
        let bad = [format!("{number} {number}x and more"), format!("0{number} {number} and more")];
        let bad = [(&bad[0][..], "line 1"), (&bad[1][..], "line 1")];
        assert_reads(&format, &[&format!("{number} {number} and more")], &bad);
        let format = format!("a \"and\" \"more\" / {number} < a ≤ 2^64");
        assert_reads(
            &format,
            &[],
            &[(&format!("{number} and more"), &format!("line 1: a = {number},"))],
        );
    }
}

#[test]
fn an_empty_list_is_an_empty_line() {
    let bad = [("0 / 7", "line 2")];
    assert_reads("n / a[n] / 7 / b[n] / 0 ≤ n, a, b ≤ 5", &["0 /  / 7", "1 / 1 / 7 / 1"], &bad);
}

#[test]
fn positions_start_where_the_list_says() {
    assert_reads(
        "n / p[2..n] / 1 ≤ n ≤ 9 / 1 ≤ p < i",
        &["3 / 1 2", "1"],
        &[("3 / 2 1", "line 2: p = 2")],
    );
    assert_reads("n / n times: a[i] / 1 ≤ n, a ≤ 9", &["2 / 1 / 2 3"], &[("2 / 1 / 2", "line 3")]);
}

#[test]
fn a_count_that_is_not_printed_ends_with_the_input_or_at_the_next_line() {
    let bad = [("0 0", "line 1: tests = 0"), ("1 2", "line 2: the input ends")];
    assert_reads(EXAMPLES[4], &["1 2 / 3 4 / 0 0"], &bad);
    assert_reads("k times: a / 1 ≤ a ≤ k ≤ 3", &["2 / 1"], &[("3 / 1", "line 1: k = 2, a = 3")]);
    assert_reads("a[k] 0 / b[k] / 1 ≤ a, b, k ≤ 3", &["1 2 0 / 3 3"], &[("1 2 0 / 3", "line 2")]);
}

#[test]
fn a_choice_is_any_line_that_fits() {
    let bad = [
        ("2 1 / 1 2 / 2 2 1", "line 3: l = 2, r = 1"),
        ("2 1 / 1 2 / redo", "line 3: \"redo\" stands where one of the choices"),
    ];
    assert_reads(EXAMPLES[3], &["2 3 / 2 1 / 1 2 -7 / undo / 2 1 2"], &bad);
    assert_reads("one of: /   a /   a b / 1 ≤ a < b ≤ 3", &["2", "1 2"], &[("3", "line 1")]);
}

#[test]
fn a_rule_holds_in_every_place_of_its_names() {
    let format = "2 times: l r / 1 times: l r / 1 ≤ l ≤ r ≤ 9";
    assert_reads(format, &["1 2 / 3 4 / 8 9"], &[("1 2 / 3 4 / 9 8", "line 3")]);
    let format = "3 times: one of: /   1 t /   2 t k / 1 ≤ t, k ≤ 9 / t is sorted / sum of t ≤ 9";
    let bad =
        [("1 2 / 2 1 1 / 1 3", "line 2"), ("1 3 / 2 3 1 / 1 4", "line 3: the sum of t is 10")];
    assert_reads(format, &["1 2 / 2 3 1 / 1 3"], &bad);
}

#[test]
fn an_earlier_list_is_compared_place_by_place_or_else_as_a_whole() {
    let format = "a[2] / b[2] / k / 1 ≤ a ≤ b ≤ k ≤ 9";
    assert_reads(
        format,
        &["5 1 / 6 2 / 6"],
        &[("5 1 / 4 2 / 6", "line 2"), ("5 1 / 6 2 / 5", "line 3")],
    );
}

#[test]
fn a_sum_is_over_the_whole_input_unless_each_test_has_its_bound() {
    let tests = "2 times: /   s /   a[2] / 1 ≤ s, a ≤ 9";
    assert_reads(
        &format!("{tests} / sum of a ≤ 6"),
        &["1 / 1 2 / 1 / 2 1"],
        &[("1 / 2 2 / 1 / 2 1", "line 4")],
    );
    assert_reads(
        &format!("{tests} / sum of a = s"),
        &["3 / 1 2 / 5 / 4 1"],
        &[("4 / 1 2 / 5 / 4 1", "line 2")],
    );
}

#[test]
fn a_letter_stands_once_in_a_grid_or_else_in_each_test() {
    let bad = [
        ("2 2 / S. / SG", "line 2: \"S\" stands 2 times"),
        ("2 2 / S. / ..", "line 2: \"G\" stands 0 times"),
        ("2 2 / S. / xG", "line 3: letter 1 of \"xG\""),
        ("2 2 / S. / .G.", "line 3: w = 2, |row| = 3"),
    ];
    assert_reads(EXAMPLES[2], &["2 2 / S# / .G"], &bad);
    let tests = "2 times: n s / 1 ≤ n ≤ 3 / |s| = n / s has letters .S / s has \"S\" once";
    assert_reads(tests, &["1 S / 2 .S"], &[("1 S / 2 ..", "line 2")]);
}

#[test]
fn a_permutation_is_of_its_length_or_of_its_bounds() {
    assert_reads(
        "p[3] / p is a permutation",
        &["3 1 2"],
        &[("0 1 2", "line 1"), ("1 1 2", "line 1")],
    );
    let format = "n m / p[m] / 1 ≤ n, m ≤ 5 / 0 ≤ p < n / p is a permutation";
    assert_reads(format, &["3 3 / 2 0 1"], &[("3 2 / 0 1", "line 2")]);
}

#[test]
fn a_graph_is_on_all_the_vertices() {
    let graph = |kind: &str| {
        format!("n m / m times: u v / 1 ≤ u, v ≤ n ≤ 9 / 0 ≤ m ≤ 9 / (u, v) is {kind}")
    };
    let (path, cycle) = ("3 2 / 1 2 / 3 2", "3 3 / 1 2 / 2 3 / 3 1");
    let (doubled, with_loop) = ("3 2 / 1 2 / 2 1", "2 2 / 1 2 / 2 2");
    assert_reads(&graph("a tree"), &[path, "1 0"], &[(cycle, "line 2"), (doubled, "line 2")]);
    assert_reads(
        &graph("a simple graph"),
        &[cycle, "3 0"],
        &[(doubled, "line 3"), (with_loop, "line 3")],
    );
    assert_reads(
        &graph("a connected graph"),
        &[cycle, with_loop],
        &[(doubled, "line 2"), ("2 0", "line 2")],
    );
    assert_reads(&graph("distinct"), &[doubled], &[("3 2 / 1 2 / 1 2", "line 3")]);
}

#[test]
fn a_choice_may_have_several_lines() {
    let format = "2 times: one of: /   1 k /     a[k] /     k times: b /   2 / 1 ≤ a, b ≤ k ≤ 2";
    let bad = [("1 2 / 1 3 / 1 / 1 / 2", "line 2: k = 2, a = 3"), ("1 1 / 1 / 2 / 2", "line 3")];
    assert_reads(format, &["1 2 / 1 2 / 2 / 1 / 2", "2 / 1 1 / 1 / 1"], &bad);
}

#[test]
fn empty_quotes_are_an_empty_line() {
    let format = "2 times: /   \"\" /   n / 1 ≤ n ≤ 5";
    assert_reads(format, &[" / 1 /  / 2"], &[(" / 1 / 2", "line 3: \"2\" stands where the end")]);
}

#[test]
fn a_value_is_one_of_those_listed() {
    let bad = [("0 Red", "line 1: x = 0"), ("1 Re", "line 1: \"Re\" breaks"), ("1 der", "line 1")];
    assert_reads(
        "x c / x is one of -1 1 / c is one of Red \"or\" +",
        &["-1 Red", "1 or", "1 +"],
        &bad,
    );
    assert_reads("c / c is one of 01 10", &["01", "10"], &[("1", "line 1"), ("11", "line 1")]);
}

#[test]
fn a_prime_is_exact() {
    let format = parsed("p / p is prime / p ≤ 2^64");
    for number in 0..2000 {
        let is_prime = number > 1 && (2..number).all(|divisor| number % divisor != 0);
        assert_eq!(format.check(number.to_string().as_bytes()).is_ok(), is_prime, "{number}");
    }
    assert!(format.check((151u64 * 751 * 28351).to_string().as_bytes()).is_err());
    assert_eq!(format.check(((1u64 << 61) - 1).to_string().as_bytes()), Ok(()));
}

#[test]
fn a_letter_stands_at_least_once_and_a_zero_never_first() {
    let format =
        "s / 1 ≤ |s| ≤ 9 / s has letters 02 / s has \"1\" at least once / s has no leading zero";
    let bad = [("20", "line 1: \"1\" stands 0 times"), ("01", "line 1: \"01\" breaks")];
    assert_reads(format, &["1", "2101"], &bad);
}

#[test]
fn a_sum_in_each_test_starts_anew() {
    let format = "2 times: a[2] / 1 ≤ a ≤ 9 / 3 ≤ sum of a ≤ 5 in each test";
    assert_reads(format, &["1 4 / 2 3"], &[("1 2 / 3 3", "line 2"), ("1 1 / 2 3", "line 1")]);
    assert_reads("a[2] / 1 ≤ a / sum of a ≤ 5 in each test", &["1 4"], &[("2 4", "line 1")]);
}
