use super::{in_prose, lines, translate, with_diagram};
use crate::format::Format;
use crate::reading_code;

#[test]
fn a_diagram_becomes_a_layout() {
    for (diagrams, sample, layout) in [
        (&["N; P_2 P_3 … P_N"][..], "3; 1 1", "N\nP[2..N]"),
        (&["N; U_1 V_1; ⋮; U_{N-1} V_{N-1}"], "2; 1 2", "N\nN-1 times: U V"),
        (&["H W; A_{1,1}…A_{1,W}; ⋮; A_{H,1}…A_{H,W}"], "1 2; ab", "H W\nH times: A"),
        (
            &["N; K_1; A_{1,1} … A_{1,K_1}; ⋮; K_N; A_{N,1} … A_{N,K_N}"],
            "1; 2; 5 6",
            "N\nN times:\n    K\n    A[K]",
        ),
        (&["N; D_{1,2} … D_{1,N}; ⋮; D_{N-1,N}"], "3; 1 2; 3", "N\nN-1 times: D[i+1..N]"),
        (&["S_x S_y; B_1 B_2 B_3 B_4"], "1 2; 1 2 3 4", "Sx Sy\nB[4]"),
        (&["T; case_1; ⋮; case_T", "N; A_1 … A_N"], "1; 1; 7", "T\nT times:\n    N\n    A[N]"),
        (
            &["Q; query_1; ⋮; query_Q", "1 x", "2"],
            "2; 1 5; 2",
            "Q\nQ times:\n    one of:\n        1 x\n        2",
        ),
    ] {
        let translation = translate(&with_diagram(diagrams, "", sample)).unwrap();
        assert_eq!(translation.format.split("\n\n").next(), Some(layout));
        assert!(translation.reading.is_some(), "{layout}");
    }
}

#[test]
fn a_layout_that_a_sample_does_not_fit_gives_no_reading_code() {
    let statement = with_diagram(&["N; A_1 … A_N"], "$1 ≤ N, A_i ≤ 9$", "2; 1 2 3");
    assert!(translate(&statement).unwrap().reading.is_none());
}

#[test]
fn a_name_with_other_bounds_in_another_kind_of_query_gets_its_own() {
    let constraints =
        "$1 ≤ Q ≤ 9$\nFor a query of type $1$, $1 ≤ x ≤ 99$.\n$1 ≤ x ≤ Q$ for queries of type $2$.";
    assert_eq!(
        lines(&with_diagram(&["Q; query_1; ⋮; query_Q", "1 x", "2 x"], constraints, "1; 1 50")),
        "Q; Q times:; one of:; 1 x; 2 x2; 1 ≤ Q ≤ 9; 1 ≤ x ≤ 99; 1 ≤ x2 ≤ Q"
    );
}

#[test]
fn a_range_of_positions_is_no_rule_on_a_value_named_i() {
    let constraints = "$1 ≤ N ≤ 9$\n$1 ≤ A_i ≤ 9\\ (1 ≤ i ≤ N)$\n$1 ≤ Q ≤ 9$\n$1 ≤ i ≤ 50$";
    let diagrams = ["N Q; A_1 … A_N; query_1; ⋮; query_Q", "i"];
    assert!(!lines(&with_diagram(&diagrams, constraints, "1 1; 1; 1")).contains("i ≤ N"));
}

#[test]
fn sentences_become_a_layout() {
    let input = "The first line contains one integer $t$ ($1 ≤ t ≤ 50$) — the number of test cases.
        The first line of each test case contains two integers $n$ ($2 ≤ n ≤ 90$) and $k$ ($0 ≤ k ≤ n$).
        The second line contains a string $s$ of length $n$, consisting of the characters `<` and `>`.
        Then $k$ lines follow. Each of them contains two integers $l$, $r$ $(1 ≤ l < r ≤ n)$ — a segment.
        It is guaranteed that the sum of $n$ does not exceed $900$.";
    assert_eq!(
        lines(&in_prose(input, "1; 2 1; <>; 1 2")),
        "t; t times:; n k; s; k times: l r; 1 ≤ t ≤ 50; 2 ≤ n ≤ 90; 0 ≤ k ≤ n; |s| = n; \
         s has letters <>; 1 ≤ l < r ≤ n; sum of n ≤ 900"
    );
}

#[test]
fn a_sum_that_may_be_of_one_test_or_of_all_is_unchecked() {
    let input = "The first line contains the number of test cases $t$ ($1 ≤ t ≤ 9$).
        The first line contains an integer $n$ ($1 ≤ n ≤ 9$).
        The second line contains $n$ integers $a_i$ ($1 ≤ a_i ≤ 9$).
        The sum of $a_i$ does not exceed $50$.";
    let format = lines(&in_prose(input, "1; 1; 1"));
    assert!(
        format.ends_with("1 ≤ a ≤ 9; unchecked: The sum of a_i does not exceed 50."),
        "{format}"
    );
}

#[test]
fn a_letter_of_each_test_is_not_counted_over_all_tests() {
    let input = "The first line contains the number of test cases $t$ ($1 ≤ t ≤ 9$).
        Each test case consists of a binary string $s$ of length $3$. $s$ contains at least one `1`.";
    assert!(
        lines(&in_prose(input, "1; 010")).ends_with("3; unchecked: s contains at least one `1`.")
    );
}

#[test]
fn a_value_with_an_index_after_a_count_starts_records() {
    let input = "The first line contains an integer $n$ ($1 ≤ n ≤ 9$).
        The first line of each shelf contains an integer $k_i$ ($1 ≤ k_i ≤ 9$).
        The next line contains $k_i$ integers $a_{i,1}, …, a_{i,k_i}$ ($1 ≤ a_{i,j} ≤ 9$).";
    assert!(lines(&in_prose(input, "2; 1; 5; 2; 6 7")).starts_with("n; n times:; k; a[k]; 1 ≤ n"));
}

#[test]
fn a_word_may_have_the_name_of_the_number_of_tests() {
    let input = "The first line contains the number of test cases $t$ ($1 ≤ t ≤ 9$).
        The only line contains the string $t$ ($1 ≤ |t| ≤ 9$) of lowercase letters and `.`.";
    assert_eq!(
        lines(&in_prose(input, "1; a.b")),
        "t; t times: t2; 1 ≤ t ≤ 9; 1 ≤ |t2| ≤ 9; t2 has letters .a-z"
    );
}

#[test]
fn bounds_that_follow_from_the_statement_are_added() {
    let table = ["N M; A_{1,1} … A_{1,M}; ⋮; A_{N,1} … A_{N,M}"];
    let constraints = "$1 ≤ NM ≤ 50$\n$A_{i,j} = -1$ or $1 ≤ A_{i,j} ≤ N$.";
    assert!(lines(&with_diagram(&table, constraints, "1 2; -1 1"))
        .ends_with("-1 ≤ A ≤ N; A ≠ 0; 1 ≤ N, M ≤ 50"));
    let tree = with_diagram(
        &["N; U_1 V_1; ⋮; U_{N-1} V_{N-1}"],
        "$2 ≤ N ≤ 9$\nThe graph is a tree.",
        "2; 1 2",
    );
    assert!(lines(&tree).ends_with("1 ≤ U, V ≤ N; (U, V) is a tree"));
}

#[test]
fn a_total_at_the_end_of_an_unchecked_sentence_holds() {
    let input = "The first line contains the number of test cases $t$ ($1 ≤ t ≤ 9$).
        The only line contains an integer $n$ ($1 ≤ n ≤ 9$).
        A way exists, and the sum of $n$ over all test cases is at most $20$.";
    assert!(lines(&in_prose(input, "1; 1")).contains("sum of n ≤ 20; unchecked: A way exists, and"));
}

const TESTS: &str = "The first line contains the number of test cases $t$ ($1 ≤ t ≤ 9$).
    The first line contains two integers $n$ and $m$ ($1 ≤ n, m ≤ 9$).
    The second line contains $n$ integers $a_i$ ($1 ≤ a_i ≤ 9$).";

#[test]
fn a_sum_in_a_formula_is_not_taken_over_all_tests() {
    let format = lines(&in_prose(&format!("{TESTS} $a_1 + … + a_n ≤ 50$."), "1; 1 1; 1"));
    assert!(format.contains("1 ≤ a ≤ 9; unchecked: "), "{format}");
}

#[test]
fn a_sum_of_two_names_that_may_be_of_both_together_is_unchecked() {
    let sentence = "The sum of $n$ and $m$ over all test cases does not exceed $50$.";
    let format = lines(&in_prose(&format!("{TESTS} {sentence}"), "1; 1 1; 1"));
    assert!(format.contains("sum of n ≤ 50; sum of m ≤ 50; unchecked: The sum"), "{format}");
}

#[test]
fn a_position_in_a_block_that_starts_at_2_is_one_above_the_formats() {
    let diagram = ["N; P_2 W_2; ⋮; P_N W_N"];
    let constraints = "$2 ≤ N ≤ 9$\n$1 ≤ W_i ≤ 9$\n$1 ≤ P_i ≤ i$";
    let text = translate(&with_diagram(&diagram, constraints, "2; 1 5")).unwrap().format;
    let format = Format::parse(&text).unwrap();
    assert_eq!(format.check(b"3\n2 5\n3 5\n"), Ok(()), "{text}");
    assert!(format.check(b"3\n3 5\n3 5\n").is_err(), "{text}");
}

#[test]
fn the_values_of_a_table_are_not_made_distinct_row_by_row() {
    let table = ["N M; A_{1,1} … A_{1,M}; ⋮; A_{N,1} … A_{N,M}"];
    let constraints = "$1 ≤ N, M ≤ 3$\n$1 ≤ A_{i,j} ≤ 9$\nAll $A_{i,j}$ are distinct.";
    let format = lines(&with_diagram(&table, constraints, "1 2; 1 2"));
    assert!(format.contains("1 ≤ A ≤ 9; unchecked: All"), "{format}");
}

#[test]
fn a_value_with_a_point_in_a_sample_is_read_as_a_real_number() {
    let reading = translate(&with_diagram(&["N X"], "", "2 0.5")).unwrap().reading.unwrap();
    let code = reading_code::solution(&reading).unwrap().unwrap();
    assert!(code.contains("n: i64, x: f64"), "{code}");
}
