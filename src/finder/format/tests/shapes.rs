use super::{at_limits, fixed_plans, parsed, small, written, Plan, Request, Shape, EXAMPLES};
use crate::format::Reach;
use std::collections::BTreeSet;

#[track_caller]
fn writes(format: &str, settings: &str) -> String {
    let format = parsed(format);
    written(&format, at_limits(&format, settings))
}

#[track_caller]
fn writes_up_to(highest_count: u64, format: &str, settings: &str) -> String {
    let format = parsed(format);
    written(&format, Request { highest_count: Some(highest_count), ..at_limits(&format, settings) })
}

#[track_caller]
fn writes_with_letters(letters: &str, format: &str, settings: &str) -> String {
    let format = parsed(format);
    let mut request = at_limits(&format, settings);
    request.plan.letters = letters.into();
    written(&format, request)
}

fn numbers(text: &str) -> Vec<i128> {
    text.split(' ').flat_map(str::parse).collect()
}

/// The distinct values of a long list, sorted.
fn drawn(shape: Shape, literals: &[i128]) -> Vec<i128> {
    let format = parsed("a[2000] / 1 ≤ a ≤ 10^18");
    let plan = Plan { numbers: literals.into(), ..format.small_plan(shape) };
    let mut drawn = numbers(&written(&format, Request { plan, highest_count: None, seed: 1 }));
    drawn.sort();
    drawn.dedup();
    drawn
}

#[test]
fn values_follow_their_shape() {
    let list = "a[4] / -30 ≤ a ≤ 30";
    for (settings, expected) in [
        ("a=highest", "30 30 30 30"),
        ("a=lowest", "-30 -30 -30 -30"),
        ("a=halfway", "0 0 0 0"),
        ("a=rising", "-30 -10 10 30"),
        ("a=falling", "30 10 -10 -30"),
        ("a=up-and-down", "-30 10 10 -30"),
        ("a=high-first", "30 -30 -30 -30"),
        ("a=high-last", "-30 -30 -30 30"),
        ("a=low-first", "-30 30 30 30"),
        ("a=low-last", "30 30 30 -30"),
    ] {
        assert_eq!(writes(list, settings), expected);
    }
    for (settings, expected) in [
        ("p=falling", "5 4 3 2 1"),
        ("p=up-and-down", "1 3 5 4 2"),
        ("p=high-first", "5 1 2 3 4"),
        ("p=low-last", "2 3 4 5 1"),
    ] {
        assert_eq!(writes("p[5] / p is a permutation", settings), expected);
    }
    assert_eq!(
        writes(&format!("{list} / a is sorted / a is distinct"), "a=highest"),
        "27 28 29 30"
    );
    assert_eq!(writes(&format!("{list} / a % 7 = 2"), "a=highest"), "30 30 30 30");

    let highest: i128 = 10i128.pow(18);
    assert_eq!(drawn(Shape::BothEnds, &[]), [1, highest]);
    assert_eq!(drawn(Shape::Random, &[]).len(), 2000);
    assert_eq!(drawn(Shape::LargePrimes, &[])[5..], [highest - 123, highest - 33, highest - 11]);
    assert!(drawn(Shape::Small, &[]).iter().all(|value| *value <= 21));
}

#[test]
fn biased_values_come_near_the_bounds_squares_powers_and_literals() {
    let highest: i128 = 10i128.pow(18);
    let biased = drawn(Shape::Biased, &[777_000]);
    assert!(biased.len() < 1800);
    for wanted in [1, 2, highest - 1, highest, 776_999, 777_000, 777_001] {
        assert!(biased.contains(&wanted), "{wanted}");
    }
    let large = || biased.iter().filter(|it| (1 << 20..highest - 9).contains(*it));
    let is_square = |value: i128| ((value as f64).sqrt().round() as i128).pow(2) == value;
    assert!(large().any(|value| *value > 1 << 54 && value % 10 != 9 && is_square(value + 1)));
    assert!(large().any(|value| value.count_ones() == 1));
    assert!(large().any(|value| value.to_string().trim_end_matches('0') == "1"));
}

#[test]
fn low_positions_in_a_long_list_repeat_and_those_in_a_short_one_go_anywhere() {
    let format = "n / 200 times: x y / 1 ≤ x, y ≤ n ≤ 9999 / x ≠ y";
    assert!(numbers(&writes(format, "x,y=low"))[1..].iter().all(|position| *position <= 21));
    assert!(numbers(&writes_up_to(30, format, "x,y=low"))[1..].contains(&30));
}

#[test]
fn values_with_many_divisors_are_near_the_upper_bound() {
    for value in numbers(&writes("a[20] / 1 ≤ a ≤ 10^6", "a=many-divisors")) {
        let divisors = (1..=value).filter(|divisor| value % divisor == 0).count();
        assert!(value > 500_000 && divisors >= 100, "{value} has {divisors} divisors");
    }
}

#[test]
fn tiny_tests_differ_in_length_and_in_their_values() {
    let format = "t / t times: n a[n] / 1 ≤ t ≤ 200 / 1 ≤ n, a ≤ 9999";
    let text = writes(format, "t=many-tests n=tiny a=low");
    let tests = Vec::from_iter(text.split(" / ").skip(1).map(numbers));
    assert_eq!(tests.len(), 200);
    assert_eq!(BTreeSet::from_iter(tests.iter().map(|test| test[0])), BTreeSet::from_iter(1..=7));
    let highest_values =
        tests.iter().filter(|test| test[0] > 4).flat_map(|it| it[1..].iter().max());
    let highest_values = BTreeSet::from_iter(highest_values);
    assert!(highest_values.contains(&2) && highest_values.last() > Some(&&15));
}

#[test]
fn short_edges_join_vertices_with_nearly_the_same_number() {
    let format = "n / 150 times: u v / 1 ≤ u, v ≤ n ≤ 99 / (u, v) is a simple connected graph";
    let edges = numbers(&writes(format, "u,v=short-edges"));
    assert!(edges[1..].chunks(2).all(|edge| edge[0].abs_diff(edge[1]) <= 6), "{edges:?}");
}

#[test]
fn each_name_has_a_shape_of_its_own() {
    let format = "n k x / a[n] / b[n] / 1 ≤ n ≤ 3 / 1 ≤ k, x, a, b ≤ 9";
    assert_eq!(writes(format, "k=lowest x=halfway a=highest b=falling"), "3 1 5 / 9 9 9 / 9 5 1");
    assert_eq!(writes(format, "n=halfway a=lowest b=lowest"), "2 9 9 / 1 1 / 1 1");
}

#[test]
fn a_single_value_keeps_to_the_size_only_where_there_is_no_count() {
    assert_eq!(writes("n / 1 ≤ n ≤ 10^18", ""), "1000000000000000000");
    assert_eq!(writes_up_to(100, "n / 1 ≤ n ≤ 10^18", ""), "100");
    assert_eq!(writes_up_to(2, "n k / a[n] / 1 ≤ n, k, a ≤ 99", "a=lowest"), "2 99 / 1 1");
}

#[test]
fn tests_share_a_total() {
    let format = "t / t times: n a[n] / 1 ≤ t ≤ 3 / 1 ≤ n ≤ 3 / 0 ≤ a ≤ 1 / sum of n ≤ 6";
    assert_eq!(writes(format, "a=highest"), "2 / 3 1 1 1 / 3 1 1 1");
    assert_eq!(writes(format, "t=many-tests a=highest"), "3 / 2 1 1 / 2 1 1 / 2 1 1");
}

#[test]
fn one_long_item_takes_what_the_total_leaves_it_beside_many_short_ones() {
    let words = "n / n times: s / 1 ≤ n ≤ 3 / 1 ≤ |s| ≤ 9 / s has letters a / sum of |s| ≤ 6";
    assert_eq!(writes(words, "n=many-tests s.length=high-first"), "3 / aaaa / a / a");
    let roomy = words.replace("≤ 6", "≤ 27");
    assert_eq!(writes(&roomy, "n=many-tests s.length=high-first"), "3 / aaaaaaaaa / a / a");
}

#[test]
fn a_grid_is_a_square_a_column_or_a_row() {
    let grid = "h w / h times: s / 1 ≤ h, w / h*w ≤ 4 / |s| = w / s has letters ab";
    assert_eq!(writes_with_letters("b", grid, "s=aaaa"), "2 2 / bb / bb");
    assert_eq!(writes(grid, "w=lowest s=aaaa"), "4 1 / a / a / a / a");
    assert_eq!(writes(grid, "h=lowest s=aaaa"), "1 4 / aaaa");
    assert_eq!(writes(grid, "s=abab"), "2 2 / ab / ba");
}

#[test]
fn the_words_of_a_plan_share_two_letters() {
    let format = "s t / 1 ≤ |s|, |t| ≤ 4 / s, t have letters A-Z";
    assert_eq!(writes_with_letters("WA", format, "s=aaab t=abbb"), "WWWA WAAA");
    assert_eq!(writes_with_letters("WA", format, "s=aabb t=abab t.length=halfway"), "WWAA WA");
    assert!(writes(format, "s=one-b t=one-b").split(' ').all(|word| word.replace('A', "") == "B"));
    assert_eq!(writes_with_letters("wa", format, "s=aabb t=aaaa"), "AABB AAAA");
}

#[test]
fn a_low_count_is_as_high_as_the_high_one_needs() {
    let format = "n m / m times: u v / 1 ≤ u, v ≤ n ≤ 99 / 0 ≤ m ≤ 45 / (u, v) is a simple graph";
    assert!(writes(format, "n=lowest").starts_with("10 45 / "));
    assert_eq!(writes(format, "m=lowest"), "99 0");
    assert!(writes(format, "m=few").starts_with("99 30 / "));
}

#[test]
fn any_pairs_of_vertices_make_paths_stars_and_trees() {
    for rule in ["(u, v) is a tree", "(u, v) is a simple graph", "u ≠ v"] {
        let format = format!("n / n-1 times: u v / 1 ≤ u, v ≤ n ≤ 5 / {rule}");
        for (settings, expected) in [
            ("u,v=path", "5 / 1 2 / 2 3 / 3 4 / 4 5"),
            ("u,v=reversed-path", "5 / 2 1 / 3 2 / 4 3 / 5 4"),
            ("u,v=star", "5 / 1 2 / 1 3 / 1 4 / 1 5"),
            ("u,v=reversed-star", "5 / 2 1 / 3 1 / 4 1 / 5 1"),
            ("u,v=path-then-star", "5 / 1 2 / 2 3 / 3 4 / 3 5"),
            ("u,v=binary-tree", "5 / 1 2 / 1 3 / 2 4 / 2 5"),
        ] {
            assert_eq!(writes(&format, settings), expected);
        }
    }

    let parents = "n / p[2..n] / 1 ≤ n ≤ 5 / 1 ≤ p < i";
    assert_eq!(writes(parents, "p=path"), "5 / 1 2 3 4");
    assert_eq!(writes(parents, "p=star"), "5 / 1 1 1 1");
    assert_eq!(writes(parents, "p=path-then-star"), "5 / 1 2 3 3");
    assert_eq!(writes(parents, "p=binary-tree"), "5 / 1 1 2 2");
}

#[test]
fn the_queries_on_a_path_are_not_its_edges() {
    let format = "n / n-1 times: u v / 9 times: a b / 1 ≤ u, v, a, b ≤ n ≤ 50 / (u, v) is a tree";
    let text = writes(format, "u,v=path");
    assert!(numbers(&text)[99..].chunks(2).any(|query| query[0].abs_diff(query[1]) > 10), "{text}");
}

#[test]
fn a_range_is_whole_or_one_place() {
    let format = "n / 2 times: l r / 1 ≤ l ≤ r ≤ n ≤ 50";
    assert_eq!(writes(format, "l,r=whole-range"), "50 / 1 50 / 1 50");
    let text = writes(format, "l,r=one-place");
    assert!(numbers(&text)[1..].chunks(2).all(|range| range[0] == range[1]), "{text}");
}

#[test]
fn each_kind_of_query_comes_alone_or_after_another() {
    let queries = "4 times: one of: /   1 x /   \"pop\" / 1 ≤ x ≤ 5";
    assert_eq!(writes(queries, "kind=only-2"), "pop / pop / pop / pop");
    assert_eq!(writes(queries, "kind=1-then-2 x=highest"), "1 5 / 1 5 / pop / pop");
    let numbered = "2 times: kind x / 1 ≤ kind ≤ 3 / 1 ≤ x ≤ 50";
    assert_eq!(writes(numbered, "kind=only-2 x=highest"), "2 50 / 2 50");
    assert_eq!(writes(numbered, "kind=3-then-1 x=lowest"), "3 1 / 1 1");
}

#[test]
fn a_plan_has_only_the_formats_names_and_their_shapes() {
    let format = parsed("n / a[n] / 1 ≤ n, a ≤ 50");
    assert_eq!(format.plan_from(&["b=path"]).unwrap_err(), "'b=path' must start with one of: n a");
    let error = format.plan_from(&["n=rising"]).unwrap_err();
    assert_eq!(error, "'n=rising' must end in one of: highest lowest halfway random few tiny");
}

#[test]
fn the_fixed_plans_and_the_small_inputs_reach_every_bound() {
    let more = [
        "t / t times: /   h w /   h times: a[w] / 1 ≤ t ≤ 20 / 1 ≤ h, w, a ≤ 60 / sum of h*w ≤ 60",
        "n k / n times: c b[c] / 0 ≤ n, c ≤ 60 / 1 ≤ k / n*k ≤ 60 / k ≤ 60 \
         / 0 ≤ b < 60 / b is distinct / sum of c ≤ 60",
        "a b / 1 ≤ a, b / a + b ≤ 10^18",
    ];
    for text in EXAMPLES.into_iter().chain(more) {
        let mut text = text.to_string();
        for large in ["2·10^5", "200,000", "2e5", "10^4", "1e5", "1000"] {
            text = text.replace(large, "40");
        }
        let format = parsed(&text);
        let plain = fixed_plans(&format).into_iter().map(|plan| Request {
            plan,
            highest_count: None,
            seed: 1,
        });
        let requests = plain.chain((0..100).map(|seed| small(&format, seed)));
        let inputs: Vec<Vec<Reach>> =
            requests.map(|it| format.write(&it).unwrap().reaches).collect();
        for (place, bound) in inputs[0].iter().enumerate() {
            let is_reached = inputs.iter().any(|it| it[place].nearest == Some(bound.allowed));
            assert!(is_reached, "{text}: {bound:?}");
        }
    }
}

#[test]
fn nested_counts_keep_an_input_in_proportion() {
    for format in [
        "n / n times: n times: a[n] / 1 ≤ n ≤ 200 / 0 ≤ a ≤ 1",
        "n / a[2^n] / 1 ≤ n ≤ 20 / 0 ≤ a ≤ 1",
    ] {
        assert!((1000..20_000).contains(&numbers(&writes_up_to(1000, format, "")).len()));
    }
}

#[test]
fn the_same_request_gives_the_same_input_and_another_seed_another() {
    for text in EXAMPLES {
        let format = parsed(text);
        let inputs = [7, 7, 31].map(|seed| written(&format, small(&format, seed)));
        assert!(inputs[0] == inputs[1] && inputs[0] != inputs[2], "{text}");
    }
}

#[test]
fn listed_values_and_primes_follow_the_shapes() {
    assert_eq!(writes("a[3] / a is one of 1000 -5 1", "a=rising"), "-5 1 1000");
    let distinct = "n / a[n] / 1 ≤ n ≤ 9 / a is one of 7 1 50 / a is distinct";
    assert_eq!(writes(distinct, "a=rising"), "3 / 1 7 50");
    assert_eq!(writes("p / 1 ≤ p ≤ 10^9 / p is prime", ""), "999999937");
    let primes = "p[4] / p ≤ 30 / p is prime / p is sorted and distinct";
    assert_eq!(writes(primes, "p=highest"), "17 19 23 29");
    let colours = "c[3] / c is one of Red Green Blue";
    assert_eq!(writes(colours, "c=only-3"), "Blue Blue Blue");
    assert_eq!(writes(colours, "c=1-then-2"), "Red Red Green");
}

#[test]
fn a_word_of_one_letter_still_meets_its_rules() {
    let digits = "s / 1 ≤ |s| ≤ 4 / s has letters 0-9 / s has no leading zero";
    assert_eq!(writes(digits, "s=aaaa"), "1000");
    let with_zero = format!("{digits} / s has \"0\" at least once");
    assert_eq!(writes_with_letters("1", &with_zero, "s=aaaa"), "1011");
}

#[test]
fn each_test_has_a_total_of_its_own() {
    let format = "2 times: a[2] / 1 ≤ a ≤ 9 / sum of a ≤ 6 in each test";
    assert_eq!(writes(format, "a=highest"), "3 3 / 3 3");
}

#[test]
fn a_list_in_a_group_gets_its_full_length_beside_other_rules() {
    let distinct_ends =
        "n / n times: l r / 1 ≤ n ≤ 300 / 1 ≤ l < r ≤ 1e9 / l is distinct / r is distinct";
    for text in [
        distinct_ends,
        "n / n times: a b / 1 ≤ n ≤ 300 / 1 ≤ a < b ≤ n + 1 / b is distinct",
        "n / n times: u v / 1 ≤ n ≤ 300 / 1 ≤ u < v ≤ n / u is sorted / (u, v) is a simple graph",
    ] {
        let format = parsed(text);
        for plan in fixed_plans(&format) {
            let input = written(&format, Request { plan, highest_count: None, seed: 1 });
            assert!(input.starts_with("300 / "), "{text}");
        }
    }
    let highest = numbers(&writes(distinct_ends, "l,r=highest"));
    assert!(highest[1..].iter().all(|value| *value >= 1_000_000_000 - 300));
}

#[test]
fn a_single_value_exceeds_a_size_that_has_no_input() {
    assert!(!writes_up_to(1, "n / a b / 1 ≤ a, b ≤ n ≤ 99 / |a - b| ≥ 1", "").is_empty());
}

#[test]
fn an_input_says_whether_it_is_far_shorter_than_its_plan() {
    let falls_short = |text: &str| {
        let format = parsed(text);
        format.write(&at_limits(&format, "")).unwrap().falls_short
    };
    assert!(!falls_short("n / a[n] / 1 ≤ n, a ≤ 3000"));
    assert!(falls_short("n / a[n] / 1 ≤ n, a ≤ 3000 / a % 500 = 0 / a is distinct"));
}
