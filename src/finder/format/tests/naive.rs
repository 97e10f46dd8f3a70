//! Random formats, each with a checker that shares no code with the real one.

use crate::random::Random;
use std::collections::BTreeSet;

/// The words of each line that is left.
type Lines<'a> = std::vec::IntoIter<Vec<&'a str>>;

/// A part of a test, after its line `n m`.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    List { low: i64, high: i64, is_sorted: bool, is_distinct: bool },
    Permutation,
    Parents,
    Tree,
    Graph { is_simple: bool, is_connected: bool },
    Queries { gap: i64 },
    Grid,
}

#[derive(Debug)]
pub struct Problem {
    most_tests: i64,
    lowest: i64,
    highest: i64,
    most_product: i64,
    most_sum: i64,
    parts: Vec<Part>,
}

impl Part {
    fn random(random: &mut Random) -> Part {
        let (first, second) = (random.between(0, 1) == 1, random.between(0, 1) == 1);
        let low = random.between(-20, 20);
        match random.between(0, 7) {
            0 => Part::Permutation,
            1 => Part::Parents,
            2 => Part::Tree,
            3 => Part::Graph { is_simple: first, is_connected: second },
            4 => Part::Queries { gap: random.between(0, 1) },
            5 => Part::Grid,
            _ => {
                let high = low + *random.pick(&[3, 10, 1_000_000]);
                Part::List { low, high, is_sorted: first, is_distinct: second }
            }
        }
    }

    /// Its layout and its rules, with `#` for what makes its names its own.
    fn text(self) -> (&'static str, String) {
        let rule = |applies: bool, rule: &'static str| if applies { rule } else { "" };
        match self {
            Part::List { low, high, is_sorted, is_distinct } => {
                let sorted = rule(is_sorted, "a# is sorted");
                let distinct = rule(is_distinct, "a# is distinct");
                ("a#[n]", format!("{low} ≤ a# ≤ {high}\n{sorted}\n{distinct}"))
            }
            Part::Permutation => ("n times: p#", "p# is a permutation".into()),
            Part::Parents => ("p#[2..n]", "1 ≤ p# < i".into()),
            Part::Tree => ("n-1 times: u# v#", "1 ≤ u#, v# ≤ n\n(u#, v#) is a tree".into()),
            Part::Graph { is_simple, is_connected } => {
                let simple = rule(is_simple, "(u#, v#) is a simple graph");
                let connected = rule(is_connected, "(u#, v#) is a connected graph");
                ("m times: u# v#", format!("0 ≤ u#, v# < n\n{simple}\n{connected}"))
            }
            Part::Queries { gap } => (
                "m times: one of:\n    1 l# r#\n    \"set\" x#",
                format!("1 ≤ l#\nl# + {gap} ≤ r# ≤ n\n|x#| ≤ m\nx# ≠ 0"),
            ),
            Part::Grid => ("m times: s#", "|s#| = n\ns# has letters ab\ns# has \"S\" once".into()),
        }
    }

    fn read(self, lines: &mut Lines, n: i64, m: i64) -> Option<bool> {
        Some(match self {
            Part::List { low, high, is_sorted, is_distinct } => {
                let list = row(lines, n)?;
                list.iter().all(|it| (low..=high).contains(it))
                    && (!is_sorted || list.windows(2).all(|two| two[0] <= two[1]))
                    && (!is_distinct || BTreeSet::from_iter(&list).len() == list.len())
            }
            Part::Permutation => {
                BTreeSet::from_iter(rows(lines, n, 1)?.concat()) == BTreeSet::from_iter(1..=n)
            }
            Part::Parents => row(lines, n - 1)?.into_iter().zip(2..).all(|(p, i)| 1 <= p && p < i),
            Part::Tree => {
                let edges = rows(lines, n - 1, 2)?;
                edges.concat().iter().all(|it| (1..=n).contains(it)) && reached(&edges, 1) == n
            }
            Part::Graph { is_simple, is_connected } => {
                let edges = rows(lines, m, 2)?;
                let both_ways = BTreeSet::from_iter(
                    edges.iter().flat_map(|it| [(it[0], it[1]), (it[1], it[0])]),
                );
                edges.concat().iter().all(|it| (0..n).contains(it))
                    && (!is_simple || both_ways.len() == 2 * edges.len())
                    && (!is_connected || reached(&edges, 0) == n)
            }
            Part::Queries { gap } => {
                (0..m).all(|_| is_query(&lines.next().unwrap_or_default(), n, m, gap) == Some(true))
            }
            Part::Grid => {
                let grid: Vec<Vec<&str>> = lines.take(m as usize).collect();
                let is_row = |row: &Vec<&str>| row.len() == 1 && row[0].len() as i64 == n;
                grid.len() as i64 == m
                    && grid.iter().all(is_row)
                    && grid.concat().concat().replace(['a', 'b'], "") == "S"
            }
        })
    }
}

fn is_query(words: &[&str], n: i64, m: i64, gap: i64) -> Option<bool> {
    Some(match words {
        ["1", l, r] => number(l)? >= 1 && number(l)? + gap <= number(r)? && number(r)? <= n,
        ["set", x] => (1..=m).contains(&number(x)?.abs()),
        _ => false,
    })
}

fn number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

fn row(lines: &mut Lines, len: i64) -> Option<Vec<i64>> {
    let words = lines.next().unwrap_or_default();
    (words.len() as i64 == len).then(|| words.into_iter().map(number).collect())?
}

fn rows(lines: &mut Lines, count: i64, len: i64) -> Option<Vec<Vec<i64>>> {
    (0..count).map(|_| row(lines, len)).collect()
}

/// How many vertices the start is connected with.
fn reached(edges: &[Vec<i64>], start: i64) -> i64 {
    let mut reached = BTreeSet::from([start]);
    while let Some(edge) =
        edges.iter().find(|it| reached.contains(&it[0]) != reached.contains(&it[1]))
    {
        reached.extend(edge);
    }
    reached.len() as i64
}

impl Problem {
    pub fn random(random: &mut Random) -> Problem {
        Problem {
            most_tests: random.between(1, 4),
            lowest: random.between(1, 3),
            highest: random.between(3, 12),
            most_product: random.between(9, 100),
            most_sum: random.between(6, 40),
            parts: (0..random.between(1, 3)).map(|_| Part::random(random)).collect(),
        }
    }

    pub fn format(&self) -> String {
        let Problem { most_tests, lowest, highest, most_product, most_sum, .. } = self;
        let mut layout = "t\nt times:\n  n m\n".to_string();
        let mut rules = format!(
            "1 ≤ t ≤ {most_tests}\n{lowest} ≤ n ≤ {highest}\n0 ≤ m ≤ {highest}\n\
             n*m ≤ {most_product}\nsum of n + m ≤ {most_sum}\n"
        );
        for (place, part) in self.parts.iter().enumerate() {
            let (its_layout, its_rules) = part.text();
            layout += &format!("  {its_layout}\n").replace('#', &place.to_string());
            rules += &format!("{its_rules}\n").replace('#', &place.to_string());
        }
        layout + &rules
    }

    pub fn allows(&self, input: &str) -> bool {
        let lines: Vec<Vec<&str>> =
            input.lines().map(|it| it.split_whitespace().collect()).collect();
        self.read(&mut lines.into_iter()).is_some()
    }

    fn read(&self, lines: &mut Lines) -> Option<()> {
        let tests = row(lines, 1).filter(|it| (1..=self.most_tests).contains(&it[0]))?[0];
        let mut sum = 0;
        for _ in 0..tests {
            let [n, m] = row(lines, 2)?[..] else { return None };
            let fits = (self.lowest..=self.highest).contains(&n) && (0..=self.highest).contains(&m);
            (fits && n * m <= self.most_product).then_some(())?;
            sum += n + m;
            for part in &self.parts {
                part.read(lines, n, m)?.then_some(())?;
            }
        }
        (sum <= self.most_sum && lines.all(|line| line.is_empty())).then_some(())
    }
}
