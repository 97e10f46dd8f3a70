use super::search::{Candidate, PlanSearch, Stage};
use super::{parse, plan_in_words, read_text, FormatSource, Literals, Order, FORMAT_TEMPLATE};
use crate::inputs::wanted::{Pick, Size, Style, Wanted};
use crate::inputs::{Input, Made, Source};
use judge::run::Usage;
use judge::workspace::{cases_folder, list};
use std::time::Duration;

const QUERIES: &str = "n q k\ns\nq times: one of:\n  1 x\n  2 l r\n1 ≤ n, q ≤ 2e5\n1 ≤ k, x ≤ 1e9
    \n1 ≤ l ≤ r ≤ n\n|s| = n\ns has letters #A-Z";

fn source(format: &str) -> FormatSource {
    let literals = Literals::in_code(&["\"WA\"", "'#'", "777"]);
    FormatSource::new("sum", parse("", format).unwrap(), literals)
}

#[track_caller]
fn input(made: Made) -> Input {
    let Made::Input(input) = made else { panic!("no input") };
    input
}

fn printed(source: &FormatSource, arguments: &str) -> Made {
    let words = Vec::from_iter(arguments.split(' ').map(|word| word.trim_matches('\'')));
    source.make_ordered(&Order::from_arguments(source.format(), &words).unwrap())
}

#[test]
fn an_input_comes_with_its_command_and_its_bounds() {
    let input = input(printed(&source("a[2]\n1 ≤ a ≤ 5\nsum of a ≤ 12"), "large 2"));
    assert_eq!(input.text, b"5 5\n");
    assert_eq!(input.command, "bin/sum.format large a=highest");
    let bounds = input.bounds.iter().map(|it| (&it.name[..], it.is_lower, it.allowed, it.nearest));
    let expected =
        [("a", true, 1, Some(5)), ("a", false, 5, Some(5)), ("sum of a", false, 12, Some(10))];
    assert_eq!(Vec::from_iter(bounds), expected);
}

#[test]
fn a_command_prints_its_input_again_without_the_solutions_literals() {
    let with_literals = source(QUERIES);
    let without = FormatSource::new("sum", parse("", QUERIES).unwrap(), Literals::default());
    let mut commands = String::new();
    for seed in 1..=40 {
        let small = Wanted { size: Size::UpTo(9), pick: Pick::Seeded(Style::Biased, seed) };
        let planned = with_literals.make_planned(&with_literals.plans().seeded(seed), small.size);
        for Input { text, command, .. } in [with_literals.make(small).unwrap(), planned].map(input)
        {
            let (_, arguments) = command.split_once(' ').unwrap();
            assert_eq!(input(printed(&without, arguments)).text, text, "{command}");
            commands += &command;
        }
    }
    assert!(["near:777", "letters:WA", "'letters:#"].iter().all(|it| commands.contains(it)));
}

#[test]
fn a_rule_that_cannot_be_met_is_a_failure() {
    let format = "3 times: s\ns has letters ab\n|s| = 1\ns is distinct";
    assert!(matches!(printed(&source(format), "large"), Made::Failed(..)));
}

#[test]
fn each_kind_of_query_alone_with_whole_ranges_is_a_plain_plan() {
    let source = source(QUERIES);
    let plain = source.plans().plain();
    let words = Vec::from_iter(plain.iter().map(|plan| plan_in_words(source.format(), plan)));
    for kind in ["only-1", "only-2"] {
        assert!(words.contains(&format!("l,r whole-range, kind {kind}")), "{words:?}");
    }
}

#[test]
fn every_shape_of_a_list_a_word_and_a_pair_is_tried_at_the_limits() {
    let source = source(QUERIES);
    let plans = [source.plans().plain(), source.plans().with_each_shape()].concat();
    for (place, subject) in source.format().subjects().iter().enumerate() {
        if ["s", "x", "l,r"].contains(&subject.title.as_str()) {
            let is_tried = |shape: &_| plans.iter().any(|plan| plan.shapes[place] == *shape);
            assert!(subject.shapes().iter().all(is_tried), "{}", subject.title);
        }
    }
    assert!(plans.iter().any(|plan| plan_in_words(source.format(), plan) == "q few"));
}

/// The plans that end at the limits, in words, if a run costs what `usage_of` its plan's words says.
fn searched(usage_of: &dyn Fn(&str) -> Usage) -> Vec<String> {
    let source = source(QUERIES);
    let mut search = PlanSearch::new(source.plans(), 1);
    let words = |it: &Candidate| plan_in_words(source.format(), &it.plan);
    for stage in [Stage::Plain, Stage::Timed, Stage::Changed] {
        for round in 0..9 {
            for candidate in search.candidates(stage, round) {
                assert_eq!(candidate.size == Size::Limits, stage == Stage::Plain);
                search.note(stage, &candidate.plan, usage_of(&words(&candidate)));
            }
        }
    }
    let worst = search.candidates(Stage::AtLimits, 0);
    assert!(worst.iter().all(|it| it.size == Size::Limits));
    worst.iter().map(words).collect()
}

#[test]
fn the_search_collects_the_shapes_that_each_make_a_run_slower() {
    let slow_shapes = ["k lowest", "s aaab", "x rising", "l,r one-place", "kind 1-then-2"];
    let slowness = |words: &str| slow_shapes.iter().filter(|it| words.contains(**it)).count();
    let worst = searched(&|words| Usage {
        cpu: Duration::from_millis(1 + slowness(words) as u64),
        ..Usage::default()
    });
    assert!(slowness(&worst[0]) >= 4, "{worst:?}");
}

#[test]
fn the_plan_with_the_most_memory_goes_to_the_limits_though_it_is_quick() {
    let worst = searched(&|words| match words.contains("x large-primes") {
        true => Usage { peak_kb: 9000, ..Usage::default() },
        false => Usage { cpu: Duration::from_millis(5), peak_kb: 4000, ..Usage::default() },
    });
    assert!(worst.iter().any(|words| words.contains("x large-primes")), "{worst:?}");
}

/// Cargo runs the tests in the workspace's root.
#[test]
fn the_template_and_the_shipped_formats_fit_their_inputs() {
    let template = parse("", &read_text(FORMAT_TEMPLATE).unwrap()).unwrap();
    assert_eq!(template.check(b"1\n2 1\n-5 5\n"), Ok(()));
    for name in ["bundegi", "dice", "mountain_tiling", "n_and_m"] {
        // A user may have deleted the problem.
        let Some(source) = FormatSource::load(name).unwrap() else { continue };
        let folder = cases_folder(name);
        for case in list(&folder).iter().filter(|file| file.ends_with(".in")) {
            let input = std::fs::read(format!("{folder}/{case}")).unwrap();
            assert_eq!(source.format().check(&input), Ok(()), "{name}/{case}");
        }
    }
}
