//! With a format, the subject needs no validator.

use super::MOST_QUESTIONS;
use crate::format::{Format, Request, Shape, SubjectKind};
use crate::shrink::text::{shrink_with_format, Answer, Subject};

/// Whether the bug shows, given the lines of an input. A word's letters are numbers too.
type Bug = fn(&[Vec<i64>]) -> bool;

struct Planted<'a> {
    format: &'a Format,
    bug: Bug,
    best: String,
    questions: usize,
}

impl Subject for Planted<'_> {
    fn ask(&mut self, input: &[u8]) -> Answer {
        assert_eq!(self.format.check(input), Ok(()));
        self.questions += 1;
        let input = std::str::from_utf8(input).unwrap();
        let numbers = |word: &str| match word.parse() {
            Ok(number) => vec![number],
            Err(_) => word.bytes().map(i64::from).collect(),
        };
        let lines: Vec<Vec<i64>> =
            input.lines().map(|line| line.split_whitespace().flat_map(numbers).collect()).collect();
        if !(self.bug)(&lines) {
            return Answer::Passes;
        }
        self.best = input.trim_end().replace('\n', " / ");
        Answer::Fails
    }

    fn must_stop(&self) -> bool {
        self.questions >= MOST_QUESTIONS
    }
}

/// What three failing inputs at the limits shrink to. A ` / ` is a line break.
fn shrunk(format: &str, values: Shape, bug: Bug) -> Vec<String> {
    let format = Format::parse(&format.replace(" / ", "\n")).unwrap();
    let mut results: Vec<String> = Vec::new();
    for seed in 0..100 {
        let plan = format.plan(&mut |it| (it.kind == SubjectKind::List).then_some(values));
        let input = format.write(&Request { plan, highest_count: None, seed }).unwrap().text;
        let mut planted = Planted { format: &format, bug, best: String::new(), questions: 0 };
        if planted.ask(&input) == Answer::Fails {
            shrink_with_format(&mut planted, &input, &format);
            results.push(planted.best);
        }
        if results.len() == 3 {
            return results;
        }
    }
    panic!("too few inputs fail");
}

/// A `?` in `smallest` stands for any one character.
#[track_caller]
fn shrinks_to(smallest: &str, format: &str, bug: Bug) {
    for best in shrunk(format, Shape::Random, bug) {
        let is_same = |(a, b): (char, char)| a == b || b == '?';
        assert!(
            best.len() == smallest.len() && best.chars().zip(smallest.chars()).all(is_same),
            "{best}"
        );
    }
}

#[test]
fn an_overflow_comes_back_as_three_numbers() {
    let format = "t / t times: /   n k /   a[n] / 1 ≤ t ≤ 100 / 1 ≤ k ≤ n ≤ 12000 / |a| ≤ 10^9 \
                  / sum of n ≤ 12000";
    let overflows: Bug = |lines| {
        let add = |sum: i32, value: &i64| sum.checked_add(*value as i32);
        lines[2].iter().try_fold(0, add).is_none()
    };
    assert_eq!(
        shrunk(format, Shape::Highest, overflows)[0],
        "1 / 3 1 / 1000000000 1000000000 147483648"
    );
    for best in shrunk(format, Shape::Random, overflows) {
        let values: Vec<i64> =
            best.strip_prefix("1 / 3 1 / ").expect(&best).split(' ').flat_map(str::parse).collect();
        assert!([1 << 31, -(1 << 31) - 1].contains(&values.iter().sum()), "{best}");
    }
}

#[test]
fn values_stop_at_their_bounds() {
    let format = "n c / a[n] / b[n] / 2 ≤ n ≤ 50 / 1000 ≤ c ≤ 9999 / c ≤ a ≤ 2c / -99 ≤ b ≤ -7";
    shrinks_to("2 1000 / 1000 1000 / -7 -7", format, |_| true);
}

#[test]
fn a_tree_stays_a_tree() {
    let format = "n / w[n] / n-1 times: u v / 1 ≤ u < v ≤ n ≤ 200 / 0 ≤ w ≤ 99 / (u, v) is a tree";
    shrinks_to("4 / 0 0 0 0 / ? ? / ? ? / ? ?", format, |lines| {
        let ends = lines[2..].concat();
        ends.iter().any(|vertex| ends.iter().filter(|other| *other == vertex).count() > 2)
    });
}

#[test]
fn a_connected_graph_loses_vertices_and_edges() {
    let format = "n m / m times: u v / 0 ≤ u, v < n ≤ 60 / 0 ≤ m ≤ 150 \
                  / (u, v) is a simple connected graph";
    shrinks_to("3 3 / ? ? / ? ? / ? ?", format, |lines| lines[0][1] >= lines[0][0]);
}

#[test]
fn queries_follow_the_items_that_they_name() {
    let format = "n q / a[n] / q times: one of: /   1 x /   2 l r / 1 ≤ l ≤ r ≤ n ≤ 99 \
                  / 1 ≤ q, a, x ≤ 99";
    shrinks_to("2 1 / 91 1 / 2 1 2", format, |lines| {
        let value = |place: i64| lines[1][place as usize - 1];
        lines[2..].iter().any(|it| it[0] == 2 && value(it[1]) > 90 && value(it[2]) < 50)
    });
}

#[test]
fn a_permutation_keeps_its_order() {
    shrinks_to("3 / 3 1 2", "n / p[n] / 1 ≤ n ≤ 99 / p is a permutation", |lines| {
        lines[1].windows(3).any(|three| three[1] < three[2] && three[2] < three[0])
    });
}

#[test]
fn a_grid_loses_rows_and_columns() {
    let format = "h w / h times: s / 1 ≤ h, w ≤ 30 / |s| = w / s has letters .# / s has \"S\" once";
    shrinks_to("2 1 / S / .", format, |lines| {
        let is_above_floor =
            |(above, below): (&i64, &i64)| [*above, *below] == [b'S', b'.'].map(i64::from);
        lines[1..].windows(2).any(|two| two[0].iter().zip(&two[1]).any(is_above_floor))
    });
}

#[test]
fn tests_with_no_count_keep_their_last_line() {
    let format = "k times: a b / 0 0 / 1 ≤ k, a, b ≤ 500 / a ≠ b";
    shrinks_to("401 1 / 0 0", format, |lines| lines.iter().any(|line| line[0] > 400));
}

#[test]
fn listed_values_and_primes_shrink_within_their_sets() {
    let format = "n / n times: c x p / 1 ≤ n ≤ 50 / c is one of Red Green / x is one of 5 70 900 \
                  / p is prime / p ≤ 10^9";
    shrinks_to("1 / Red 70 97", format, |lines| {
        lines[1..].iter().any(|line| line[line.len() - 2] > 5 && line[line.len() - 1] > 89)
    });
}

#[test]
fn empty_lines_and_the_lines_of_a_choice_stay() {
    let format =
        "q / q times: /   \"\" /   one of: /     1 k /       a[k] /     2 / 1 ≤ q, k, a ≤ 30";
    shrinks_to("1 /  / 1 1 / 21", format, |lines| {
        lines.windows(2).any(|two| two[0].len() == 2 && two[1].iter().any(|value| *value > 20))
    });
}

#[test]
fn values_that_only_fail_together_are_lowered_together() {
    let format = Format::parse("a[5]\n|a| ≤ 10^9").unwrap();
    let bugs: [Bug; 2] = [
        // No value or pair of values can change alone.
        |lines| match lines[0][..] {
            [a, b, c, d, e] => a < 0 && d < 0 && e < 0 && c > 0 && a + b == -1 && c + d == -b,
            _ => false,
        },
        |lines| match lines[0][..] {
            [a, b, c, d, e] => a < 0 && a == e && a + b == -1 && c > -a && d < -c,
            _ => false,
        },
    ];
    for bug in bugs {
        let input = b"-183169668 183169667 450490995 -633660662 -183169668\n";
        let mut planted = Planted { format: &format, bug, best: String::new(), questions: 0 };
        assert_eq!(planted.ask(input), Answer::Fails);
        shrink_with_format(&mut planted, input, &format);
        assert!(planted.best.split(' ').all(|value| value.len() <= 2), "{}", planted.best);
    }
}
