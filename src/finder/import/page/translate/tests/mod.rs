mod examples;
mod layouts;
mod promises;

use super::{translate, Statement, Translation};

/// As AtCoder has it. Each value of the diagram is a formula, and `;` ends a line.
fn with_diagram(diagrams: &[&str], constraints: &str, sample: &str) -> Statement {
    let line = |line: &str| line.split(' ').map(|it| format!("${it}$ ")).collect::<String>() + "\n";
    let diagrams = diagrams.iter().map(|it| it.split("; ").map(line).collect()).collect();
    Statement { diagrams, ..in_prose(constraints, sample) }
}

/// As Codeforces has it.
fn in_prose(constraints: &str, sample: &str) -> Statement {
    let mut statement =
        Statement { is_english: true, constraints: constraints.into(), ..Statement::default() };
    statement.page.samples.push([sample.replace("; ", "\n").into(), Vec::new()]);
    statement
}

/// The lines of a format that runs, with `; ` between them.
fn lines(statement: &Statement) -> String {
    let Translation { format, fault, .. } = translate(statement).unwrap();
    assert_eq!(fault, None, "{format}");
    let lines: Vec<&str> = format.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.join("; ")
}

/// What this sentence adds to the format of two lists.
fn added_by(sentence: &str) -> String {
    let bounds = "$2 ≤ N ≤ 9$\n$1 ≤ K ≤ 9$\n$1 ≤ A_i, B_i ≤ 99$\n";
    let diagram = ["N K; A_1 … A_N; B_1 … B_N"];
    let all = lines(&with_diagram(&diagram, &format!("{bounds}{sentence}"), "2 2; 1 2; 3 4"));
    all.split_once("1 ≤ A, B ≤ 99").unwrap().1.trim_start_matches("; ").into()
}

#[test]
fn tex_becomes_plain_rules() {
    for (tex, rules) in [
        (r"$N \times K \leqq 2\,000$", "N·K ≤ 2000"),
        (r"$NK \le 200,000$", "N·K ≤ 200000"),
        (r"$K \le \min\left(\frac{N(N+1)}{2}, 10^{5}\right)$", "K ≤ min(N·(N+1)/2, 10^5)"),
        (r"$\color{red}{K \lt 105}$", "K < (100+5)"),
        (r"$A _ k \le B _ k\ (1 \le k \le N)$", "A ≤ B"),
        (r"$A_i \le i$", "A ≤ i"),
        (r"$A_i < A_{i+1}\ (1 \le i < N)$", "A is sorted; A is distinct"),
        (r"$A_1 \le A_2 \le \dots \le A_N \le 50$", "A is sorted; A ≤ 50"),
        (r"$i \ne j \implies (A_i, B_i) \ne (A_j, B_j)$", "(A, B) is distinct"),
        (r"$A_1 + \cdots + A_N \le 90$", "sum of A ≤ 90"),
        (r"$\displaystyle\sum_{i=1}^{N} B_i \le 90$", "sum of B ≤ 90"),
        (r"$K \in \lbrace 2, 4 \rbrace$", "K is one of 2 4"),
        (r"$(N, K) \ne (3, 3)$", "|N-3|+|K-3| > 0"),
        (r"$1 \le A_i \le K, A_{i-1} \le A_i$", "1 ≤ A ≤ K; A is sorted"),
    ] {
        assert_eq!(added_by(tex), rules, "{tex}");
    }
}

#[test]
fn a_sentence_that_a_rule_would_change_gives_no_rule() {
    for sentence in [
        "$A_1 ≤ 5$",
        "$A_i ≠ B_j$",
        "$A_i < B_{i+1}$",
        "$A_i ≠ A_{i+1}$",
        "$A_K ≤ 5$",
        "$A ≠ B$",
        "$A_i ≤ 5$ $(1 ≤ i ≤ K)$",
        "$A_i ≤ 5$ $(2 ≤ i ≤ N)$",
        "$A_i ≤ 5$ for some $i$.",
        "$A_i ≤ 5$ if $K = 2$.",
        "If $K = 2$, then $A_i ≤ 5$.",
        "$K = 2 ⇒ A_i ≤ 5$",
        "$K ≤ 5$ or $N ≤ 5$.",
        "$N/2 ≤ K$",
        "$K < N/2$",
        "$K ≥ N/2$",
        "$1 ≤ x ≤ 5$",
        "$A_1 + … + A_K ≤ 90$",
        "$A_1, A_3, …, A_N$ are distinct.",
        "$A_1, …, A_N, B_1, …, B_N$ are distinct.",
        "$A_i$ are not distinct.",
        "$K$ is the size of the largest group.",
        "$A$ is a permutation of $(0, 1, …, N-1)$.",
        "The sum of $A_i$ is odd.",
    ] {
        let added = added_by(sentence);
        assert!(added.starts_with("unchecked: ") && !added.contains("; "), "{sentence}: {added}");
    }
}

#[test]
fn a_sentence_that_is_understood_in_part_is_kept_whole() {
    assert_eq!(
        added_by("$K ≤ 5$ and the answer exists."),
        "K ≤ 5; unchecked: K ≤ 5 and the answer exists."
    );
    assert_eq!(added_by("$1 ≤ K ≤ A_N$"), "1 ≤ K; unchecked: 1 ≤ K ≤ A_N");
}

#[test]
fn a_sentence_stays_on_its_line() {
    let added = added_by("It says\u{2028}K = 3\rK = 3\u{85}// and \u{1b}[2J more.");
    assert_eq!(added, "unchecked: It says K = 3 K = 3 // and [2J more.");
}

#[test]
fn a_format_that_does_not_run_names_its_fault() {
    for (constraints, sample, fault) in [
        ("$1 ≤ N$", "5", "line 1: `N` has no upper bound"),
        ("$1 ≤ N ≤ 4$", "5", "sample 1 does not fit"),
        ("$N$ is a string of length at most $7$.", "5", "`N` needs its letters"),
    ] {
        let found = translate(&with_diagram(&["N"], constraints, sample)).unwrap().fault.unwrap();
        assert!(found.starts_with(fault), "{found}");
    }
}

#[test]
fn no_slip_in_a_statement_makes_it_panic() {
    let text = r"The first line contains $n$ ($1 \le n \le \frac{10^{2}}{2}$) — the size. Each of the next $n$ lines contains a string $s_i$ of `é` and $|s_1| + \dots + |s_n| \in \{1, 2\}$, $(a_{i,1}, b) \ne (a_j, b)$, $\sum_{i=1}^{n} s_i$.";
    let letters: Vec<char> = text.chars().collect();
    let mut random = crate::random::Random::new(1);
    for _ in 0..300 {
        let kept: String = letters.iter().filter(|_| random.between(0, 30) > 0).collect();
        for statement in [in_prose(&kept, "1; a"), with_diagram(&["n; s_1; …; s_n"], &kept, "1; a")]
        {
            assert!(translate(&statement).map_or(true, |it| it.format.ends_with('\n')));
        }
    }
}
