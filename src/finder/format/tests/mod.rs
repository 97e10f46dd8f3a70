//! In these tests ` / ` stands for a line break, in a format and in an input.

mod errors;
mod naive;
mod parts;
mod random_formats;
mod reading;
mod shapes;
mod signs;
mod spellings;

use super::{Format, Plan, Request, Shape};
use crate::inputs::format::{plans::Plans, Literals};

/// Between them they use every kind of line.
const EXAMPLES: [&str; 7] = [
    "t / t times: /   n k /   a[n] / 1 ≤ t ≤ 10^4 / 1 ≤ k ≤ n ≤ 2·10^5 / -10^9 ≤ a_i ≤ 10^9 \
     / sum of n ≤ 2·10^5",
    "n q / n-1 times: u v / q times: c d / 2 <= n <= 1e5 / 1 <= q <= 1e5 / 1 <= u, v <= n \
     / 1 <= c < d <= n / (u, v) is a tree",
    "h w / h times: row / 2 ≤ h, w ≤ 1000 / row has letters .# / |row| = w \
     / row has \"S\" once / row has \"G\" once",
    "n q / p[n] / q times: /   one of: /     1 i x /     2 l r /     \"undo\" \
     / 1 ≤ n, q ≤ 200,000 / p is a permutation / 1 ≤ i ≤ n / |x| ≤ 10^9 / 1 ≤ l ≤ r ≤ n",
    "tests times: a b / 0 0 / 1 ≤ tests ≤ 1000 / 1 ≤ a, b ≤ 10^18 / a ≠ b",
    "n m / p[2..n] / m times: u v / 1 ≤ n ≤ 1e5 / n-1 ≤ m ≤ min(2e5, n*(n-1)/2) / 1 ≤ p < i \
     / 1 ≤ u, v ≤ n / (u, v) is a simple connected graph",
    "t / t times: /   \"\" /   n s /   n times: one of: /     1 c /       p[n] /     2 x \
     / 1 ≤ t, n ≤ 9 / 2 ≤ |s| ≤ 2.5*10 / s has letters 0-9 / s has no leading zero \
     / s has \"0\" at least once / c is one of Up Down / x is one of -1 1 7 / p is prime \
     / p_i ≤ 50 (1 ≤ i ≤ n) / sum of x ≤ 14 in each test",
];

fn lines(text: &str) -> String {
    text.replace(" / ", "\n") + "\n"
}

#[track_caller]
fn parsed(text: &str) -> Format {
    Format::parse(&lines(text)).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

/// `settings` are as in a command, such as `k=lowest a=rising`.
#[track_caller]
fn at_limits(format: &Format, settings: &str) -> Request {
    let plan = format.plan_from(&Vec::from_iter(settings.split_whitespace())).unwrap();
    Request { plan, highest_count: None, seed: 1 }
}

/// As a seeded run asks for it.
fn small(format: &Format, seed: u64) -> Request {
    let values = [Shape::Small, Shape::Biased, Shape::Random][seed as usize % 3];
    Request { plan: format.small_plan(values), highest_count: Some(1 + seed % 8), seed }
}

/// Those that every run tries at the limits.
fn fixed_plans(format: &Format) -> Vec<Plan> {
    let plans = Plans { format, literals: &Literals::default() };
    [plans.plain(), plans.with_each_shape()].concat()
}

#[track_caller]
fn written(format: &Format, request: Request) -> String {
    let text = String::from_utf8(format.write(&request).unwrap().text).unwrap();
    text.strip_suffix('\n').unwrap().replace('\n', " / ")
}
