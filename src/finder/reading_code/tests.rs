use super::{brute, solution, Reading};
use crate::format::Format;

fn reading(text: &str) -> Reading {
    let text = text.replace("; ", "\n");
    Reading::of(&Format::parse(&text).unwrap(), Format::parse_layout(&text).unwrap())
}

/// The parameters, and the statements on one line.
fn code(text: &str) -> [String; 2] {
    let code = reading(text).code().unwrap();
    [code.parameters, code.statements.split_whitespace().collect::<Vec<_>>().join(" ")]
}

#[test]
fn counts_values_and_words_each_have_their_type() {
    assert_eq!(
        code("N x; A[N-1]; S; 2 ≤ N, A ≤ 9; 0 ≤ x ≤ 10^19; S has letters ab; |S| = N"),
        [
            "n: usize, x: i128, a: &[i64], s: &[u8]",
            "let n: usize = input.read(); let x: i128 = input.read(); \
             let a: Vec<i64> = input.read_vec(n - 1); let s: Vec<u8> = input.read_bytes(); {call}"
        ]
    );
}

#[test]
fn each_test_gets_a_call() {
    assert_eq!(
        code("t; t times:;  m;  m times: u v; 1 ≤ t, m, u, v ≤ 9"),
        [
            "m: usize, uv: &[(i64, i64)]",
            "let t: usize = input.read(); for _ in 0..t { let m: usize = input.read(); \
             let mut uv: Vec<(i64, i64)> = Vec::new(); for _ in 0..m { let u: i64 = input.read(); \
             let v: i64 = input.read(); uv.push((u, v)); } {call} }"
        ]
    );
}

#[test]
fn no_name_hides_another_or_is_a_keyword() {
    let [parameters, _] =
        code("L l type input ab; 2 times: a b; 1 ≤ L, l, type, input, ab, a, b ≤ 9");
    assert_eq!(
        parameters,
        "big_l: i64, l: i64, type_: i64, input_: i64, ab: i64, ab_: &[(i64, i64)]"
    );
}

#[test]
fn a_word_that_starts_a_query_stays_text() {
    let reading = reading("q; q times:;  one of:;   1 x;   \"pop\";   \"\\{call}\"; 1 ≤ q, x ≤ 9");
    let code = solution(&reading).unwrap().unwrap();
    assert!(
        code.contains("enum Query {\n    Kind1 { x: i64 },\n    Pop,\n    Choice3,\n}"),
        "{code}"
    );
    assert!(code.contains(r#""\\{call}" => Query::Choice3,"#), "{code}");
}

#[test]
fn a_count_that_no_line_prints_gives_no_code() {
    assert_eq!(brute(&reading("pairs times: a b; 1 ≤ pairs, a, b ≤ 9")).unwrap(), None);
}
