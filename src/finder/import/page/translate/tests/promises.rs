use super::{in_prose, lines, Statement};

const LIST: &str = "The first line contains an integer $n$ ($2 ≤ n ≤ 9$).
    The second line contains $n$ integers $p_1, …, p_n$ ($1 ≤ p_i ≤ n$)";
const EDGES: &str = "The first line contains two integers $n$ and $m$ ($3 ≤ n ≤ 9$, $n ≤ m ≤ n$).
    Each of the next COUNT lines contains two integers $u$ and $v$ ($1 ≤ u, v ≤ n$).";

/// What follows the bounds.
fn promised(statement: &Statement) -> String {
    let all = lines(statement);
    let after = ["p ≤ n", "v ≤ n"].iter().find_map(|bound| all.split_once(bound));
    after.unwrap().1.trim_start_matches("; ").into()
}

fn with_story(story: &str, statement: Statement) -> String {
    promised(&Statement { story: story.into(), ..statement })
}

#[test]
fn a_description_promises_nothing_or_gives_a_rule_or_is_unchecked() {
    let described = |text: &str| promised(&in_prose(&format!("{LIST} — {text}."), "2; 1 2"));
    assert_eq!(described("the heights of the posts"), "");
    assert_eq!(described("the permutation $p$"), "p is a permutation");
    assert_eq!(described("the heights, all $p_i$ are different"), "p is distinct");
    for text in [
        "the sorted heights",
        "the distinct heights",
        "a permutation with no fixed point",
        "the heights, at least one of which is even",
        "the heights, where $p_1 = 1$",
        "the colours, $1$ or $2$",
    ] {
        assert!(described(text).starts_with("unchecked: The second line"), "{text}");
    }
}

#[test]
fn a_promise_in_the_story_or_in_the_output_is_kept() {
    let list = || in_prose(LIST, "2; 1 2");
    for story in [
        "It is guaranteed that a way exists.",
        "Ann has a permutation p.",
        "The posts stand on a tree.",
        "All posts have different heights.",
    ] {
        assert_eq!(with_story(story, list()), format!("unchecked: {story}"));
    }
    assert_eq!(with_story("It is guaranteed that $n$ is even.", list()), "n % 2 = 0");
    assert_eq!(with_story("Find how many distinct sorted lists there are.", list()), "");
    let output = "Print it. It is guaranteed that it is small.".into();
    assert_eq!(
        promised(&Statement { output, ..list() }),
        "unchecked: It is guaranteed that it is small."
    );
}

#[test]
fn the_story_may_say_what_the_edges_form() {
    let tree = || in_prose(&EDGES.replace("COUNT", "$n-1$"), "3 3; 1 2; 2 3");
    assert_eq!(with_story("Ann has a tree.", tree()), "(u, v) is a tree");
    assert_eq!(
        with_story("Ann has a binary tree.", tree()),
        "(u, v) is a tree; unchecked: Ann has a binary tree."
    );
    assert_eq!(
        with_story("Ann has roads.", tree()),
        "unchecked: The pairs (u, v) may have to form a tree."
    );

    let graph =
        |more: &str| in_prose(&(EDGES.replace("COUNT", "$m$") + more), "3 3; 1 2; 2 3; 3 1");
    let simple = " The graph is simple.";
    assert_eq!(
        with_story("You are given a connected graph.", graph("")),
        "(u, v) is a connected graph"
    );
    assert_eq!(
        with_story("There is a directed graph.", graph(simple)),
        "u ≠ v; (u, v) is distinct"
    );
    assert_eq!(
        with_story("Make an undirected graph directed.", graph(simple)),
        "unchecked: The graph is simple."
    );
}

#[test]
fn a_number_that_is_described_as_a_length_is_tied_to_its_word() {
    let input = |more: &str| {
        let first =
            "The first line contains an integer $n$ ($1 ≤ n ≤ 9$) — the length of the string.";
        lines(&in_prose(
            &format!("{first} The second line contains a binary string $s${more}."),
            "1; 0",
        ))
    };
    assert!(input("").ends_with("s has letters 01; |s| = n"));
    assert!(input(" ($1 ≤ |s| ≤ 9$)").contains("unchecked: The first line"));
}

#[test]
fn distinct_pairs_do_not_hold_a_promise_on_one_of_their_values() {
    let input = EDGES.replace("COUNT", "$m$") + " All pairs are distinct.";
    assert_eq!(
        with_story("The posts $u_i$ are distinct.", in_prose(&input, "3 3; 1 2; 2 3; 3 1")),
        "(u, v) is distinct; unchecked: The posts u_i are distinct."
    );
}

#[test]
fn a_promise_of_paths_in_a_directed_graph_is_unchecked() {
    let input = EDGES.replace("COUNT", "$m$") + " The graph is connected.";
    assert_eq!(
        with_story("There is a directed graph.", in_prose(&input, "3 3; 1 2; 2 3; 3 1")),
        "unchecked: The graph is connected."
    );
}
