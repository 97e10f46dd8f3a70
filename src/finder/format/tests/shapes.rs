use super::{at_limits, parsed, small, written, Request, EXAMPLES};
use crate::format::shape::{
    Counts, Edges, Kinds, Letters, Parameters, Ranges, Shape, Tests, Values,
};
use crate::format::Reach;
use crate::inputs::wanted::{Size, Wanted};

const RANDOM: Shape = Shape::RANDOM;
const HIGHEST: Shape = Shape { values: Values::Highest, ..RANDOM };

#[track_caller]
fn assert_writes(format: &str, shape: Shape, expected: &str) {
    let format = parsed(format);
    assert!(format.has_parts_for(shape));
    assert_eq!(written(&format, at_limits(shape)), expected);
}

fn numbers(text: &str) -> Vec<i128> {
    text.split(' ').flat_map(str::parse).collect()
}

#[test]
fn values_follow_their_shape() {
    let list = "a[4] / -30 ≤ a ≤ 30";
    let of = |values: Values| Shape { values, ..RANDOM };
    assert_writes(list, of(Values::Highest), "30 30 30 30");
    assert_writes(
        list,
        Shape { parameters: Parameters::LikeValues, ..of(Values::Lowest) },
        "-30 -30 -30 -30",
    );
    assert_writes(list, of(Values::Rising), "-30 -10 10 30");
    assert_writes(list, of(Values::Falling), "30 10 -10 -30");
    assert_writes("p[4] / p is a permutation", of(Values::Falling), "4 3 2 1");
    assert_writes(&format!("{list} / a is sorted / a is distinct"), HIGHEST, "27 28 29 30");
    assert_writes(&format!("{list} / a % 7 = 2"), HIGHEST, "30 30 30 30");

    let drawn = |values: Values| {
        let format = parsed("a[200] / 1 ≤ a ≤ 10^18");
        let mut drawn = numbers(&written(&format, at_limits(of(values))));
        drawn.sort();
        drawn.dedup();
        drawn
    };
    let highest: i128 = 10i128.pow(18);
    assert_eq!(drawn(Values::Ends), [1, highest]);
    assert_eq!(drawn(Values::Random).len(), 200);
    assert_eq!(drawn(Values::LargePrimes)[5..], [highest - 123, highest - 33, highest - 11]);
    assert!(drawn(Values::Small).iter().all(|value| *value <= 21));
    let biased = drawn(Values::Biased);
    assert!(
        biased.len() < 180 && [1, 2, highest - 1, highest].iter().all(|it| biased.contains(it))
    );
}

#[test]
fn a_parameter_is_highest_but_keeps_to_the_size() {
    let format = parsed("n / 1 ≤ n ≤ 10^18");
    assert_eq!(written(&format, at_limits(RANDOM)), "1000000000000000000");
    assert_eq!(written(&format, Request { highest_count: Some(100), ..at_limits(RANDOM) }), "100");
}

#[test]
fn tests_share_a_total() {
    let format = "t / t times: n a[n] / 1 ≤ t ≤ 3 / 1 ≤ n ≤ 3 / 0 ≤ a ≤ 1 / sum of n ≤ 6";
    assert_writes(format, HIGHEST, "2 / 3 1 1 1 / 3 1 1 1");
    assert_writes(format, Shape { tests: Tests::One, ..HIGHEST }, "1 / 3 1 1 1");
    assert_writes(
        format,
        Shape { tests: Tests::ManySmall, ..HIGHEST },
        "3 / 2 1 1 / 2 1 1 / 2 1 1",
    );
}

#[test]
fn a_grid_is_a_square_a_column_or_a_row() {
    let grid = "h w / h times: s / 1 ≤ h, w / h*w ≤ 4 / |s| = w / s has letters ab";
    let of = |counts: Counts| Shape { counts, letters: Letters::Only(1), ..RANDOM };
    assert_writes(grid, of(Counts::AllHighest), "2 2 / bb / bb");
    assert_writes(grid, of(Counts::OneHighest(0)), "4 1 / b / b / b / b");
    assert_writes(grid, of(Counts::OneHighest(1)), "1 4 / bbbb");
    assert_writes(grid, Shape { letters: Letters::TwoInTurn, ..RANDOM }, "2 2 / ab / ba");
}

#[test]
fn a_low_count_is_as_high_as_the_high_one_needs() {
    let format = "n m / m times: u v / 1 ≤ u, v ≤ n ≤ 99 / 0 ≤ m ≤ 45 / (u, v) is a simple graph";
    let shape = Shape { counts: Counts::OneHighest(1), ..RANDOM };
    assert!(written(&parsed(format), at_limits(shape)).starts_with("10 45 / "));
}

#[test]
fn any_pairs_of_vertices_make_paths_and_stars() {
    let of = |edges: Edges| Shape { edges, ..RANDOM };
    for rule in ["(u, v) is a tree", "(u, v) is a simple graph", "u ≠ v"] {
        let format = format!("n / n-1 times: u v / 1 ≤ u, v ≤ n ≤ 4 / {rule}");
        assert_writes(&format, of(Edges::Path), "4 / 1 2 / 2 3 / 3 4");
        assert_writes(&format, of(Edges::ReversedPath), "4 / 2 1 / 3 2 / 4 3");
        assert_writes(&format, of(Edges::Star), "4 / 1 2 / 1 3 / 1 4");
        assert_writes(&format, of(Edges::ReversedStar), "4 / 2 1 / 3 1 / 4 1");
    }
    let parents = "n / p[2..n] / 1 ≤ n ≤ 4 / 1 ≤ p < i";
    assert_writes(parents, of(Edges::Path), "4 / 1 2 3");
    assert_writes(parents, of(Edges::Star), "4 / 1 1 1");
}

#[test]
fn the_queries_on_a_path_are_not_its_edges() {
    let format = "n / n-1 times: u v / 9 times: a b / 1 ≤ u, v, a, b ≤ n ≤ 50 / (u, v) is a tree";
    let text = written(&parsed(format), at_limits(Shape { edges: Edges::Path, ..RANDOM }));
    assert!(numbers(&text)[99..].chunks(2).any(|query| query[0].abs_diff(query[1]) > 10), "{text}");
}

#[test]
fn a_range_is_whole_or_one_place() {
    let format = "n / 2 times: l r / 1 ≤ l ≤ r ≤ n ≤ 50";
    assert_writes(format, Shape { ranges: Ranges::Whole, ..RANDOM }, "50 / 1 50 / 1 50");
    let text = written(&parsed(format), at_limits(Shape { ranges: Ranges::OnePlace, ..RANDOM }));
    assert!(numbers(&text)[1..].chunks(2).all(|range| range[0] == range[1]), "{text}");
}

#[test]
fn each_kind_of_query_comes_alone() {
    let second = Shape { kinds: Kinds::Only(1), ..HIGHEST };
    assert_writes(
        "2 times: one of: /   1 x /   \"pop\" / 1 ≤ x ≤ 5",
        Shape { values: Values::Random, ..second },
        "pop / pop",
    );
    assert_writes("2 times: kind x / 1 ≤ kind ≤ 3 / 1 ≤ x ≤ 50", second, "2 50 / 2 50");
}

#[test]
fn a_format_lacks_the_shapes_of_parts_that_it_does_not_have() {
    let format = parsed("n / a[n] / 1 ≤ n, a ≤ 50");
    let shapes = Wanted::all_at(Size::UpTo(10)).into_iter();
    let names: Vec<&str> =
        shapes.filter(|it| format.has_parts_for(it.shape())).map(Wanted::name).collect();
    let of_values = ["rising", "falling", "both ends mixed", "large primes"];
    assert_eq!(names, [&["random", "all highest", "all lowest"][..], &of_values].concat());
}

#[test]
fn the_listed_shapes_reach_every_bound() {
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
        let mut inputs: Vec<Vec<Reach>> = Vec::new();
        for wanted in [Size::UpTo(1), Size::Limits].into_iter().flat_map(Wanted::all_at) {
            if wanted.is_mixture() || format.has_parts_for(wanted.shape()) {
                let request = Request {
                    highest_count: wanted.highest_count(),
                    seed: wanted.seed(),
                    shape: wanted.shape(),
                };
                inputs.push(format.write(request).unwrap().reaches);
            }
        }
        for (place, bound) in inputs[0].iter().enumerate() {
            let is_reached = inputs.iter().any(|it| it[place].nearest == Some(bound.allowed));
            assert!(is_reached, "{text}: {bound:?}");
        }
    }
}

#[test]
fn nested_counts_keep_an_input_in_proportion() {
    let cube = parsed("n / n times: n times: a[n] / 1 ≤ n ≤ 200 / 0 ≤ a ≤ 1");
    let subsets = parsed("n / a[2^n] / 1 ≤ n ≤ 20 / 0 ≤ a ≤ 1");
    for format in [cube, subsets] {
        let request = Request { highest_count: Some(1000), ..at_limits(RANDOM) };
        assert!((1000..20_000).contains(&numbers(&written(&format, request)).len()));
    }
}

#[test]
fn the_same_request_gives_the_same_input_and_another_seed_another() {
    for text in EXAMPLES {
        let inputs = [7, 7, 31].map(|seed| written(&parsed(text), small(seed)));
        assert!(inputs[0] == inputs[1] && inputs[0] != inputs[2], "{text}");
    }
}

#[test]
fn listed_values_and_primes_follow_the_shapes() {
    let rising = Shape { values: Values::Rising, ..RANDOM };
    assert_writes("a[3] / a is one of 1000 -5 1", rising, "-5 1 1000");
    assert_writes(
        "n / a[n] / 1 ≤ n ≤ 9 / a is one of 7 1 50 / a is distinct",
        rising,
        "3 / 1 7 50",
    );
    assert_writes("p / 1 ≤ p ≤ 10^9 / p is prime", RANDOM, "999999937");
    assert_writes("p[4] / p ≤ 30 / p is prime / p is sorted and distinct", HIGHEST, "17 19 23 29");
    let colours = "c[3] / c is one of Red Green Blue";
    assert_writes(colours, Shape { letters: Letters::Only(2), ..RANDOM }, "Blue Blue Blue");
    assert_writes(colours, Shape { letters: Letters::TwoInTurn, ..RANDOM }, "Red Green Red");
}

#[test]
fn a_word_of_one_letter_still_meets_its_rules() {
    let zeros = Shape { letters: Letters::Only(0), ..RANDOM };
    let digits = "s / 1 ≤ |s| ≤ 4 / s has letters 0-9 / s has no leading zero";
    assert_writes(digits, zeros, "1000");
    let ones = Shape { letters: Letters::Only(1), ..RANDOM };
    assert_writes(&format!("{digits} / s has \"0\" at least once"), ones, "1011");
}

#[test]
fn each_test_has_a_total_of_its_own() {
    let format = "2 times: a[2] / 1 ≤ a ≤ 9 / sum of a ≤ 6 in each test";
    assert_writes(format, HIGHEST, "3 3 / 3 3");
}

#[test]
fn a_list_with_a_plan_gets_its_full_length_beside_other_rules() {
    let formats = [
        "n / n times: l r / 1 ≤ n ≤ 300 / 1 ≤ l < r ≤ 1e9 / l is distinct / r is distinct",
        "n / n times: a b / 1 ≤ n ≤ 300 / 1 ≤ a < b ≤ n + 1 / b is distinct",
        "n / n times: u v / 1 ≤ n ≤ 300 / 1 ≤ u < v ≤ n / u is sorted / (u, v) is a simple graph",
    ];
    for text in formats {
        for shape in [RANDOM, HIGHEST] {
            assert!(written(&parsed(text), at_limits(shape)).starts_with("300 / "), "{text}");
        }
    }
    let highest = numbers(&written(&parsed(formats[0]), at_limits(HIGHEST)));
    assert!(highest[1..].iter().all(|value| *value >= 1_000_000_000 - 300));
    let rising = Shape { values: Values::Rising, ..RANDOM };
    let format = "3 times: a b / 1 ≤ a < b ≤ 4 / b is distinct";
    assert_writes(format, rising, "1 2 / 1 3 / 3 4");
}

#[test]
fn a_parameter_exceeds_a_size_that_has_no_input() {
    let format = parsed("n / a b / 1 ≤ a, b ≤ n ≤ 99 / |a - b| ≥ 1");
    assert!(format.write(Request { highest_count: Some(1), ..at_limits(RANDOM) }).is_ok());
}
