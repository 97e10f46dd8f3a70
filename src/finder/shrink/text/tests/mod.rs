//! Each format has a strict validator and a planted bug, and its smallest input follows from the bug.

mod described;

use super::{shrink, Answer, Subject};
use crate::random::Random;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// About what five seconds allow.
const MOST_QUESTIONS: usize = 1500;

/// Reads as testlib does: one blank between words, and nothing left over.
struct Reader<'a>(std::str::Lines<'a>);

impl Reader<'_> {
    fn row(&mut self, len: i64, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        let line = self.0.next()?;
        let row: Vec<i64> = line.split_whitespace().flat_map(str::parse).collect();
        let is_valid = row.len() as i64 == len && row.iter().all(|it| range.contains(it));
        (is_valid && join(&row) == line).then_some(row)
    }

    fn numbers<const N: usize>(&mut self, range: RangeInclusive<i64>) -> Option<[i64; N]> {
        self.row(N as i64, range)?.try_into().ok()
    }

    fn list(&mut self, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        let [n] = self.numbers(1..=BIG)?;
        self.row(n, range)
    }

    fn word(&mut self, len: RangeInclusive<i64>, alphabet: &str) -> Option<Vec<u8>> {
        let word = self.0.next()?;
        let is_valid =
            len.contains(&(word.len() as i64)) && word.chars().all(|c| alphabet.contains(c));
        is_valid.then(|| word.into())
    }

    /// No loop and no pair twice.
    fn edges(&mut self, n: i64, m: i64) -> Option<Vec<[i64; 2]>> {
        let edges: Vec<[i64; 2]> = (0..m).map(|_| self.numbers(1..=n)).collect::<Option<_>>()?;
        let pairs: BTreeSet<(i64, i64)> =
            edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]).collect();
        (pairs.len() as i64 == 2 * m).then_some(edges)
    }
}

const BIG: i64 = 1_000_000_000;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// `None` for an invalid input, or else whether the bug shows.
type Format = fn(&mut Reader) -> Option<bool>;

struct Planted {
    format: Format,
    best: String,
    questions: usize,
}

fn answer(format: Format, input: &str) -> Answer {
    let mut reader = Reader(input.lines());
    match format(&mut reader).filter(|_| reader.0.next().is_none() && input.ends_with('\n')) {
        None => Answer::Invalid,
        Some(false) => Answer::Passes,
        Some(true) => Answer::Fails,
    }
}

impl Subject for Planted {
    fn ask(&mut self, input: &[u8]) -> Answer {
        self.questions += 1;
        let input = String::from_utf8(input.into()).unwrap();
        let answer = answer(self.format, &input);
        if answer == Answer::Fails {
            self.best = input;
        }
        answer
    }

    fn must_stop(&self) -> bool {
        self.questions >= MOST_QUESTIONS
    }
}

/// From three generated failures. A `?` in `smallest` stands for any one character.
#[track_caller]
fn shrinks_to(smallest: &str, generate: fn(&mut Random) -> String, format: Format) {
    let inputs = (0..1000).map(|seed| generate(&mut Random::new(seed)) + "\n");
    let failures: Vec<String> =
        inputs.filter(|input| answer(format, input) == Answer::Fails).take(3).collect();
    assert_eq!(failures.len(), 3);
    for input in failures {
        let mut planted = Planted { format, best: input.clone(), questions: 0 };
        shrink(&mut planted, input.as_bytes());
        let best = planted.best.trim_end().replace('\n', " / ");
        let is_match = best.len() == smallest.len()
            && best.chars().zip(smallest.chars()).all(|(a, b)| a == b || b == '?');
        assert!(is_match, "{best:.300} after {} questions", planted.questions);
    }
}

fn join(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<String>>().join(" ")
}

fn lines(count: usize, mut line: impl FnMut() -> String) -> String {
    (0..count).map(|_| line()).collect::<Vec<String>>().join("\n")
}

fn edge_lines(edges: Vec<(i64, i64)>) -> String {
    edges.iter().map(|(a, b)| format!("{a} {b}")).collect::<Vec<String>>().join("\n")
}

fn has_repeat(values: &[i64]) -> bool {
    values.iter().collect::<BTreeSet<_>>().len() < values.len()
}

fn has_triangle(edges: &[[i64; 2]]) -> bool {
    let pairs: BTreeSet<[i64; 2]> = edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
    pairs
        .iter()
        .any(|&[a, b]| pairs.range([a, 0]..[a + 1, 0]).any(|&[_, c]| pairs.contains(&[b, c])))
}

/// The distance of the farthest vertex from vertex 1. `None` if one cannot be reached.
fn depth(n: i64, edges: &[[i64; 2]]) -> Option<usize> {
    let mut reached = BTreeSet::from([1]);
    for depth in 0..n as usize {
        if reached.len() as i64 == n {
            return Some(depth);
        }
        let touching = edges.iter().filter(|ends| ends.iter().any(|end| reached.contains(end)));
        reached.extend(touching.flatten().collect::<Vec<&i64>>());
    }
    None
}

#[test]
fn a_list_on_one_line_or_on_many() {
    shrinks_to(
        "2 / 1 1",
        |r| format!("3000\n{}", r.line(3000, 1, 100_000)),
        |r| Some(has_repeat(&r.list(1..=100_000)?)),
    );
    shrinks_to(
        "1 / -1",
        |r| format!("9\n{}", r.line(9, -999, 99)),
        |r| Some(r.list(-999..=999)?.iter().all(|&it| it < 0)),
    );
    shrinks_to(
        "2 / 100 / 100",
        |r| format!("500\n{}", lines(500, || r.line(1, 100, 9999))),
        |r| {
            let [n] = r.numbers(1..=BIG)?;
            Some(has_repeat(
                &(0..n).map(|_| r.row(1, 100..=9999)).collect::<Option<Vec<_>>>()?.concat(),
            ))
        },
    );
}

#[test]
fn a_grid_of_letters_or_digits_and_a_square_of_numbers() {
    fn has_block(r: &mut Reader, alphabet: &str) -> Option<bool> {
        let [h, w] = r.numbers(1..=50)?;
        let grid: Vec<Vec<u8>> = (0..h).map(|_| r.word(w..=w, alphabet)).collect::<Option<_>>()?;
        let is_block = |rows: &[Vec<u8>], x: usize| {
            rows.iter().all(|row| row[x..x + 2] == alphabet.as_bytes()[1..].repeat(2))
        };
        Some(grid.windows(2).any(|rows| (0..w as usize - 1).any(|x| is_block(rows, x))))
    }
    shrinks_to(
        "2 2 / ## / ##",
        |r| format!("40 50\n{}", lines(40, || r.string(50, "...#"))),
        |r| has_block(r, ".#"),
    );
    shrinks_to(
        "2 2 / 11 / 11",
        |r| format!("9 9\n{}", lines(9, || r.string(9, "001"))),
        |r| has_block(r, "01"),
    );
    shrinks_to(
        "2 / 0 0 / 1 0",
        |r| format!("30\n{}", lines(30, || r.line(30, 0, 99))),
        |r| {
            let [n] = r.numbers(1..=50)?;
            let rows: Vec<Vec<i64>> = (0..n).map(|_| r.row(n, 0..=99)).collect::<Option<_>>()?;
            Some((0..n as usize).any(|y| (0..y).any(|x| rows[y][x] > rows[x][y])))
        },
    );
}

#[test]
fn many_tests_after_a_count_or_before_an_end_marker() {
    fn list(r: &mut Random) -> String {
        let n = r.between(1, 30);
        format!("{n}\n{}", r.line(n, 1, 1000))
    }
    fn graph(r: &mut Random) -> String {
        let m = r.between(1, 12);
        format!("12 {m}\n{}", edge_lines(r.graph(12, m)))
    }
    shrinks_to(
        "1 / 3 / 2 1 2",
        |r| format!("100\n{}", lines(100, || list(r))),
        |r| {
            let lists: Vec<Vec<i64>> = (0..r.numbers::<1>(1..=100)?[0])
                .map(|_| r.list(1..=1000))
                .collect::<Option<_>>()?;
            Some(lists.iter().any(|list| matches!(list[..], [a, b, c, ..] if a > b && b < c)))
        },
    );
    shrinks_to(
        "2 / 2 / 1 1 / 1 / 1",
        |r| format!("50\n{}", lines(50, || list(r))),
        |r| {
            let lists: Vec<Vec<i64>> = (0..r.numbers::<1>(1..=100)?[0])
                .map(|_| r.list(1..=1000))
                .collect::<Option<_>>()?;
            Some(lists.windows(2).any(|pair| pair[0].len() > pair[1].len()))
        },
    );
    shrinks_to(
        "3 3 / ? ? / ? ? / ? ? / 0 0",
        |r| lines(40, || graph(r)) + "\n0 0",
        |r| {
            let mut found = false;
            while let [n @ 1..=99, m] = r.numbers(0..=99)? {
                found |= has_triangle(&r.edges(n, m)?);
            }
            Some(found)
        },
    );
}

#[test]
fn graphs_and_trees() {
    shrinks_to(
        "3 3 / ? ? / ? ? / ? ?",
        |r| format!("100 600\n{}", edge_lines(r.graph(100, 600))),
        |r| {
            let [n, m] = r.numbers(1..=BIG)?;
            Some(has_triangle(&r.edges(n, m)?))
        },
    );
    shrinks_to(
        "3 3 / ? ? / ? ? / ? ?",
        |r| format!("60 200\n{}", edge_lines(r.graph(60, 200))),
        |r| {
            let [n, m] = r.numbers(1..=999)?;
            let edges = r.edges(n, m)?;
            depth(n, &edges).map(|_| has_triangle(&edges))
        },
    );
    shrinks_to(
        "4 / ? ? / ? ? / ? ?",
        |r| format!("200\n{}", edge_lines(r.tree(200))),
        |r| {
            let [n] = r.numbers(1..=999)?;
            Some(depth(n, &r.edges(n, n - 1)?)? >= 3)
        },
    );
    shrinks_to(
        "3 / ? ? ? / ? ? / ? ?",
        |r| format!("50\n{}\n{}", r.line(50, 1, 99), edge_lines(r.tree(50))),
        |r| {
            let n = r.list(1..=99)?.len() as i64;
            Some(depth(n, &r.edges(n, n - 1)?)? >= 2)
        },
    );
    let parents = |r: &mut Random| {
        format!("99\n{}", join(&(1..99).map(|last| r.between(1, last)).collect::<Vec<i64>>()))
    };
    shrinks_to("4 / 1 2 2", parents, |r| {
        let [n] = r.numbers(2..=999)?;
        let mut parents = r.row(n - 1, 1..=n)?;
        let is_tree = parents.iter().zip(2..).all(|(&parent, child)| parent < child);
        parents.retain(|&parent| parent > 1);
        is_tree.then(|| has_repeat(&parents))
    });
}

#[test]
fn permutations_queries_and_a_bound_in_the_header() {
    shrinks_to(
        "3 / 3 2 1",
        |r| format!("500\n{}", join(&r.permutation(500))),
        |r| {
            let [n] = r.numbers(1..=BIG)?;
            let order = r.row(n, 1..=n).filter(|order| !has_repeat(order))?;
            Some(order.windows(3).any(|it| it[0] > it[1] && it[1] > it[2]))
        },
    );
    let queries = |r: &mut Random| {
        let values = r.line(300, 1, 999);
        let queries = lines(200, || {
            let left = r.between(1, 300);
            format!("{} {left} {}", r.between(1, 2), r.between(left, 300))
        });
        format!("300 200\n{values}\n{queries}")
    };
    shrinks_to("2 1 / 2 1 / 2 1 2", queries, |r| {
        let [n, m] = r.numbers(1..=BIG)?;
        let values = r.row(n, 1..=999)?;
        let mut found = false;
        for _ in 0..m {
            let [kind, left, right] =
                r.numbers(1..=999).filter(|it| it[0] <= 2 && it[1] <= it[2] && it[2] <= n)?;
            found |= kind == 2 && values[left as usize - 1] > values[right as usize - 1];
        }
        Some(found)
    });
    shrinks_to(
        "2 2 / 1 1",
        |r| format!("80 80\n{}", r.line(80, 1, 99)),
        |r| {
            let [n, k] = r.numbers(1..=99).filter(|[n, k]| k <= n)?;
            Some(has_repeat(&r.row(n, 1..=99)?) && k == n)
        },
    );
    shrinks_to(
        "2 2 / 1 1",
        |r| format!("60 {}\n{}", r.between(500, 999), r.line(60, 1, 999)),
        |r| {
            let [n, sum] = r.numbers(1..=999)?;
            let values = r.row(n, 1..=999)?;
            Some((0..n as usize).any(|i| values[..i].contains(&(sum - values[i]))))
        },
    );
}

#[test]
fn two_lists_in_a_row_and_lines_that_count_themselves() {
    let two = |r: &mut Random| format!("200 300\n{}", lines(500, || r.line(1, 1, 9999)));
    shrinks_to("1 1 / 1 / 1", two, |r| {
        let counts = r.numbers::<2>(1..=999)?;
        let [a, b] = counts.map(|n| (0..n).map(|_| r.row(1, 1..=9999)).collect::<Option<Vec<_>>>());
        a.zip(b).map(|(a, b)| a.iter().any(|value| b.contains(value)))
    });
    shrinks_to(
        "2 1 1 / 0",
        |r| lines(60, || format!("20 {}", r.line(20, 1, 999))) + "\n0",
        |r| {
            let mut found = false;
            while let Some(line) = Some(r.0.next()?).filter(|line| *line != "0") {
                let n: i64 = line.split(' ').next()?.parse().ok()?;
                found |= has_repeat(&Reader(line.lines()).row(n + 1, 1..=999)?[1..]);
            }
            Some(found)
        },
    );
}

#[test]
fn strings_and_commands() {
    shrinks_to(
        "aba",
        |r| r.string(2000, LETTERS),
        |r| Some(r.word(1..=BIG, LETTERS)?.windows(3).any(|it| it[0] == it[2] && it[0] != it[1])),
    );
    shrinks_to(
        "2 / aa",
        |r| format!("900\n{}", r.string(900, LETTERS)),
        |r| {
            let [n] = r.numbers(1..=BIG)?;
            Some(r.word(n..=n, LETTERS)?.windows(2).any(|it| it[0] == it[1]))
        },
    );
    let command = |r: &mut Random| {
        format!(
            "300\n{}",
            lines(300, || [format!("push {}", r.line(1, 1, 999)), "pop".into()]
                [r.between(0, 1) as usize]
                .clone())
        )
    };
    shrinks_to("3 / push 1 / push 1 / pop", command, |r| {
        let mut size = 0;
        let mut found = false;
        for _ in 0..r.numbers::<1>(1..=999)?[0] {
            let line = r.0.next()?;
            found |= line == "pop" && size > 1;
            size += if line == "pop" {
                -size.min(1)
            } else {
                Reader(line.strip_prefix("push ")?.lines()).row(1, 1..=999)?.len() as i64
            };
        }
        Some(found)
    });
}

#[test]
fn an_input_that_must_stay_long_gets_simple_values() {
    let smallest = format!("100 / {}", ["1"; 100].join(" "));
    shrinks_to(
        &smallest,
        |r| format!("150\n{}", r.line(150, 1, BIG)),
        |r| Some(r.list(1..=BIG)?.len() >= 100),
    );
}

#[test]
fn values_whose_order_matters_get_their_ranks() {
    let rising = |r: &mut Random| {
        format!(
            "90\n{}",
            join(&(0..90).map(|i| i * 9_999_999 + r.between(1, 999)).collect::<Vec<i64>>())
        )
    };
    shrinks_to(&format!("90 / {}", join(&(1..=90).collect::<Vec<i64>>())), rising, |r| {
        Some(r.list(1..=BIG)?.windows(2).filter(|two| two[0] < two[1]).count() >= 89)
    });
}

#[test]
fn the_path_between_two_parts_of_a_tree_is_contracted() {
    let two_forks = |r: &mut Random| {
        let names = r.permutation(42);
        let edges = (0..39).map(|a| (a, a + 1)).chain([(1, 40), (38, 41)]);
        format!("42\n{}", edge_lines(edges.map(|(a, b)| (names[a], names[b])).collect()))
    };
    shrinks_to("6 / ? ? / ? ? / ? ? / ? ? / ? ?", two_forks, |r| {
        let [n] = r.numbers(1..=999)?;
        let edges = r.edges(n, n - 1)?;
        let is_fork = |vertex: &i64| edges.iter().filter(|ends| ends.contains(vertex)).count() > 2;
        depth(n, &edges).map(|_| (1..=n).filter(is_fork).count() > 1)
    });
}

#[test]
fn a_count_that_no_axis_guesses_is_still_lowered() {
    shrinks_to(
        "4 / 1",
        |r| format!("12\n{}", r.line(9, 1, 99)),
        |r| {
            let [three_more] = r.numbers(4..=99)?;
            r.row(three_more - 3, 1..=99).map(|_| true)
        },
    );
}

#[test]
fn no_text_makes_it_panic() {
    let random = &mut Random::new(1);
    for _ in 0..300 {
        let length = random.between(0, 24);
        let input = random.string(length, "001122334-a가  \n\n\n\n");
        let format: Format = |r| {
            Some(judge::text::digest(&r.0.by_ref().map(str::as_bytes).collect::<Vec<_>>()) % 5 == 0)
        };
        shrink(
            &mut Planted { format, best: String::new(), questions: MOST_QUESTIONS - 200 },
            input.as_bytes(),
        );
    }
}

#[test]
fn the_queries_go_early_where_the_list_above_them_must_stay_large() {
    let format: Format = |r| {
        let n = r.list(1..=9)?.len() as i64;
        let [queries] = r.numbers(1..=BIG)?;
        (0..queries).try_for_each(|_| r.numbers::<2>(1..=n).map(drop))?;
        Some(n == 6000)
    };
    let input = format!("6000\n{}\n3000\n{}\n", join(&[5; 6000]), lines(3000, || "1 6000".into()));
    let mut planted = Planted { format, best: input.clone(), questions: MOST_QUESTIONS - 40 };
    shrink(&mut planted, input.as_bytes());
    assert_eq!(planted.best.lines().count(), 4);
}

/// The depth of a balanced word, and its longest run of opening brackets.
fn depth_and_run(word: &[u8]) -> Option<(i64, i64)> {
    let (mut depth, mut deepest) = (0, 0);
    for letter in word {
        depth += if *letter == b'(' { 1 } else { -1 };
        deepest = (depth >= 0).then_some(depth.max(deepest))?;
    }
    let run = word.split(|letter| *letter == b')').map(<[u8]>::len).max()?;
    (depth == 0).then_some((deepest, run as i64))
}

#[test]
fn a_matching_pair_of_brackets_goes_together() {
    const WORD: &str = "(()()(()(()(()())())()(()))()(()))()(())";
    shrinks_to(
        "(()(()))",
        |_| WORD.into(),
        |reader| depth_and_run(&reader.word(1..=99, "()")?).map(|(depth, run)| depth != run),
    );
    shrinks_to(
        "8 / (()(()))",
        |_| format!("40\n{WORD}"),
        |reader| {
            let [n] = reader.numbers(1..=99)?;
            depth_and_run(&reader.word(n..=n, "()")?).map(|(depth, run)| depth != run)
        },
    );
}
