use super::{statements, Statement};
use judge::problem::header::{INTERACTIVE, NEEDS_CHECKER};
use judge::problem::site::suggest;
use judge::scaffold::page::Channel;

const TASK: &str = r#"<span class="h2">B - Fence &amp; Posts <a class="btn btn-sm" href="x">Editorial</a></span>
<p>Time Limit: 2.5 sec / Memory Limit: 1024 MiB</p><div id="task-statement"><span class="lang">
<span class="lang-ja"><h3>入力</h3><pre><var>N</var></pre><h3>入力例 1</h3><pre>3
</pre><h3>出力例 1</h3><pre>4
</pre></span><span class="lang-en"><h3>Constraints</h3><ul><li><var>1 &lt; N</var></li></ul>
<h3>Input</h3><pre><var>N</var></pre><h3>Output</h3><p>OUTPUT</p>
<h3>Sample Input 1 <span class="btn btn-copy">Copy</span></h3><pre id="pre-sample0">
3 &lt;
</pre><h3>Sample Output 1</h3><pre>4</pre></span></span></div>"#;

const PROBLEM: &str = r#"<div class="problem-statement"><div class="header"><div class="title">C2. Posts</div>
<div class="time-limit"><div class="property-title">time limit per test</div>1 second</div>
<div class="memory-limit"><div class="property-title">memory limit per test</div>256 megabytes</div>
<div class="input-file"><div class="property-title">input</div>standard input</div></div>
<div><p>A post costs 5$.</p></div><div class="input-specification"><div class="section-title">Input</div>
<p>Read $$$n &lt; 5$$$.</p></div><div class="sample-tests"><div class="section-title">Example</div>
<pre>
<div class="test-example-line test-example-line-odd">1</div><div class="test-example-line"></div><div class="test-example-line">2 3</div></pre>
<pre>4<br />5<br /></pre></div></div>"#;

fn on_atcoder(path: &str, body: &str) -> String {
    format!(
        r#"<html><meta property="og:url" content="https://atcoder.jp/contests/abc900/{path}?token=1" />
        <script>let a = '<span class="h2">';</script>{body}</html>"#
    )
}

fn on_codeforces(body: &str) -> String {
    format!(
        r#"<a href="/contest/7">news</a><div id="sidebar"><a href="/contest/42">Round</a></div>{body}"#
    )
}

fn only(source: &str) -> Statement {
    let mut all = statements(source).unwrap();
    assert_eq!(all.len(), 1);
    all.remove(0)
}

fn names(source: &str) -> Vec<String> {
    statements(source).unwrap().iter().map(|it| suggest(&it.page.url, &it.page.title)).collect()
}

#[test]
fn an_atcoder_task_is_read_in_english() {
    let Statement { page, constraints, diagrams, is_english, .. } =
        only(&on_atcoder("tasks/abc900_b", TASK));
    assert_eq!(
        [page.title, page.url],
        ["Fence & Posts", "https://atcoder.jp/contests/abc900/tasks/abc900_b"]
    );
    assert_eq!([page.time_limit.unwrap(), page.memory_limit.unwrap()], ["2.5 s", "1024 MB"]);
    assert_eq!(page.samples, [[b"3 <\n".to_vec(), b"4\n".to_vec()]]);
    assert_eq!((constraints.trim(), &diagrams[0][..], is_english), ("$1 < N$", "$N$", true));
}

#[test]
fn a_codeforces_problem_is_read() {
    let Statement { page, constraints, story, .. } = only(&on_codeforces(PROBLEM));
    assert_eq!([page.title, page.url], ["Posts", "https://codeforces.com/contest/42/problem/C2"]);
    assert_eq!([page.time_limit.unwrap(), page.memory_limit.unwrap()], ["1 s", "256 MB"]);
    assert_eq!(page.samples, [[b"1\n\n2 3\n".to_vec(), b"4\n5\n".to_vec()]]);
    assert_eq!([constraints.trim(), story.trim()], ["Read $n < 5$.", "A post costs 5＄."]);
}

#[test]
fn a_contest_gives_all_its_problems() {
    let tasks = TASK.to_string() + &TASK.replace("B - ", "Ex - ");
    assert_eq!(names(&on_atcoder("tasks_print", &tasks)), ["abc900_b", "abc900_h"]);
    let problems = PROBLEM.to_string() + &PROBLEM.replace("C2. Posts", "D. Rails");
    let saved =
        format!("<!-- saved from url=(0042)https://codeforces.net/gym/9/problems -->{problems}");
    assert_eq!(names(&saved), ["cf_9_c2", "cf_9_d"]);
    assert_eq!(names(&problems), ["codeforces_c2_posts", "codeforces_d_rails"]);
}

#[test]
fn a_formula_that_was_drawn_gives_its_tex() {
    let katex = r#"<var><span><span class="katex"><span class="katex-mathml"><math><mi>N</mi>
        <annotation encoding="application/x-tex">1 &lt; N</annotation></math></span>
        <span class="katex-html"><span>1</span>N</span></span></span></var>"#;
    let task = on_atcoder("tasks/abc900_b", &TASK.replace("<var>1 &lt; N</var>", katex));
    assert_eq!(only(&task).constraints.trim(), "$1 < N$");
    let mathjax = r#"<span class="MathJax_Preview"></span><span class="MathJax"><span>n</span>5</span><script type="math/tex">n <m </script>"#;
    let problem = on_codeforces(&PROBLEM.replace("$$$n &lt; 5$$$", mathjax));
    assert_eq!(only(&problem).constraints.trim(), "Read $n <m $.");
}

#[test]
fn another_language_gives_the_samples() {
    let japanese = only(&on_atcoder(
        "tasks/abc900_b",
        &TASK.replace("lang-en", "x").replace("<h3>Input", "<h3>x"),
    ));
    let russian = PROBLEM.replace(">Input<", ">Входные данные<").replace("1 second", "2 секунды");
    let russian = only(&on_codeforces(&russian));
    assert_eq!(russian.page.time_limit.as_deref(), Some("2 s"));
    assert!([japanese, russian].iter().all(|it| !it.is_english && !it.page.samples.is_empty()));
}

#[test]
fn the_output_section_says_how_an_answer_is_judged() {
    let page =
        |output: &str| only(&on_atcoder("tasks/abc900_b", &TASK.replace("OUTPUT", output))).page;
    let tolerance =
        page("An absolute or relative error of at most <var>10 ^ {-6}</var> is allowed.").tolerance;
    assert_eq!(tolerance.as_deref(), Some("1e-6"));
    assert!(page("You may print each letter in any case.").is_any_case);
    assert_eq!(
        page("If there are several fences, you may print any of them.").note,
        Some(NEEDS_CHECKER)
    );
    let plain = page("Print Yes if there is any fence. If there are several, Ann takes any.");
    assert_eq!((plain.tolerance, plain.is_any_case, plain.note), (None, false, None));
    assert_eq!(
        only(&on_codeforces(&PROBLEM.replace(">Input<", ">Interaction<"))).page.note,
        Some(INTERACTIVE)
    );
}

#[test]
fn what_is_no_statement_is_refused_with_the_cause() {
    for (source, cause) in [
        (" \n", "it is empty"),
        ("Constraints\n1≤n≤2⋅105\n", "has lost its exponents; on the problem's page, press Ctrl+U"),
        ("https://atcoder.jp/contests/abc900", "it is an address"),
        ("<html><title>Sign In - AtCoder</title>", "it is a login page"),
        ("<html><title>Home - Codeforces</title>", "it holds no statement"),
        ("<html><title>Kattis</title>", "no page of AtCoder or Codeforces"),
    ] {
        let error = statements(source).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_page_that_is_cut_short_gives_no_part_of_a_sample() {
    for source in [on_atcoder("tasks/abc900_b", TASK), on_codeforces(PROBLEM)] {
        let whole = only(&source).page.samples;
        for (end, _) in source.char_indices() {
            for statement in statements(&source[..end]).unwrap_or_default() {
                assert_eq!(statement.page.samples, whole, "{end}");
            }
        }
    }
}

fn with_story(story: &str) -> Statement {
    only(&on_codeforces(&PROBLEM.replace("A post costs 5$.", story)))
}

#[test]
fn a_small_number_or_an_idiom_in_the_story_does_not_loosen_the_comparison() {
    let page = with_story("A post is $$$10^{-2}$$$ metres wide. In any case, Ann needs two.").page;
    assert_eq!((page.tolerance, page.is_any_case), (None, false));
}

#[test]
fn the_story_may_say_that_a_problem_is_interactive_or_has_several_answers() {
    assert!(with_story("This is an interactive problem.").is_interactive());
    assert_eq!(with_story("Print any of them.").page.note, Some(NEEDS_CHECKER));
}

#[test]
fn a_codeforces_problem_may_read_a_named_file() {
    let input = |name: &str| only(&PROBLEM.replace("standard input", name)).page.input;
    assert!(input("standard input") == Channel::Standard);
    assert!(input("input.txt") == Channel::File("input.txt".into()));
}
