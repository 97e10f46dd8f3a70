//! Surveys and plans for made-up validators, each of which is a function from a plan to a trace.

use super::found_plans::FoundPlans;
use super::literals::{numbers_in, Literals};
use super::plan::{Key, Pair, PairRule, Plan, Rule};
use super::planner::{Planned, Planner};
use super::survey::{Role, Survey};
use super::trace::{Call, Ending, Failure, Part, Trace};
use super::{reached, shapes};
use crate::inputs::wanted::{Size, Wanted};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

type Validator = fn(&mut Run);

/// Builds a trace. All the reads of a call give one value.
struct Run<'a> {
    plan: &'a Plan,
    trace: Trace,
}

fn key(name: char) -> Key {
    name.into()
}

impl Run<'_> {
    fn read(&mut self, name: char, times: i128, low: i128, high: i128) -> i128 {
        let plan = self.plan.of(key(name));
        let top = plan.limit.map_or(high, |limit| limit.clamp(low, high));
        let value = match plan.rule {
            Rule::Highest => top,
            Rule::Lowest => low,
            Rule::Nth(n) => top.min(low + i128::from(n)),
            Rule::NthPositive(n) => top.min(low.max(1) + i128::from(n)),
            _ => (low + top) / 2,
        };
        if self.trace.ending == Ending::Finished {
            let before = self.trace.calls.last();
            self.trace.steps += times as u64;
            self.trace.calls.push(Call {
                key: key(name),
                name: name.into(),
                previous: before.map(|call| call.key),
                starts_line: before.map_or(true, |call| call.reads != times as u64),
                has_bound: true,
                reads: times as u64,
                last_step: self.trace.steps,
                low,
                high,
                first_high: high,
                highest: value,
                last: value,
                sum: value * times,
                ..Call::default()
            });
        }
        value
    }

    fn check(&mut self, holds: bool, condition: &str) {
        if !holds && self.trace.ending == Ending::Finished {
            self.trace.failures.push(Failure { condition: condition.into(), ..Failure::default() });
            if !self.plan.ignores_checks {
                self.trace.ending = Ending::Refused;
            }
        }
    }
}

fn list(run: &mut Run) {
    let n = run.read('n', 1, 1, 100_000);
    run.read('w', 1, 1, 1_000_000_000);
    run.read('a', n, 1, 1000);
}

fn permutation(run: &mut Run) {
    let n = run.read('n', 1, 1, 100_000);
    run.read('p', n, 1, n);
    let rule = run.plan.of(key('p')).rule;
    run.check(matches!(rule, Rule::Distinct | Rule::Rising | Rule::Falling), "!seen[p]");
}

fn tests_of_lists(run: &mut Run) {
    let t = run.read('t', 1, 1, 1000);
    let n = run.read('n', t, 1, 5000);
    run.check(t * n <= 20_000, "total <= 20000");
    run.read('a', t * n, 1, 1000);
}

fn unions(run: &mut Run) {
    let n = run.read('n', 1, 1, 1_000_000);
    let m = run.read('m', 1, 1, 100_000);
    run.read('k', m, 0, 1);
    run.read('a', m, 0, n);
    run.read('b', m, 0, n);
}

fn two_branches(run: &mut Run) {
    match run.read('k', 1, 1, 2) {
        1 => run.read('x', 1, 1, 1000),
        _ => run.read('y', 1, 1, 2000),
    };
}

fn wanted(size: Size, name: &str) -> Wanted {
    Wanted::all_at(size).into_iter().find(|wanted| wanted.name() == name).unwrap()
}

struct Source {
    validator: Validator,
    survey: Survey,
    found_plans: FoundPlans,
    attempts: AtomicUsize,
}

/// Its input is the plan's text.
fn trace_of(validator: Validator, plan: &Plan) -> Trace {
    let input = plan.text().into_bytes();
    let mut run =
        Run { plan, trace: Trace { ending: Ending::Finished, input, ..Trace::default() } };
    validator(&mut run);
    run.trace
}

impl Source {
    fn of(validator: Validator) -> Source {
        let survey = Survey::make(&|plan| Ok(trace_of(validator, plan)), Literals::default());
        let (found_plans, attempts) = Default::default();
        Source { validator, survey: survey.unwrap(), found_plans, attempts }
    }

    fn make(&self, wanted: Wanted) -> Planned {
        let follow = |plan: &Plan| {
            self.attempts.fetch_add(1, SeqCst);
            Ok(trace_of(self.validator, plan))
        };
        let planner =
            Planner { follow: &follow, survey: &self.survey, found_plans: &self.found_plans };
        planner.make(wanted).unwrap()
    }

    fn trace(&self, size: Size, shape: &str) -> Trace {
        match self.make(wanted(size, shape)) {
            Planned::Input(trace) => trace,
            _ => panic!("no input is {shape}"),
        }
    }

    fn values(&self, size: Size, shape: &str) -> Vec<i128> {
        self.trace(size, shape).calls.iter().map(|call| call.last).collect()
    }

    fn roles(&self) -> Vec<Role> {
        self.survey.reads.iter().map(|read| read.role).collect()
    }
}

#[test]
fn a_survey_tells_what_each_call_is_for() {
    use Role::{Count, Parameter, QueryKind, Tests, Value};
    assert_eq!(Source::of(list).roles(), [Count, Parameter, Value]);
    assert_eq!(Source::of(tests_of_lists).roles(), [Tests, Count, Value]);
    assert_eq!(Source::of(unions).roles(), [Count, Count, QueryKind, Value, Value]);
    assert_eq!(Source::of(two_branches).roles(), [QueryKind, Parameter, Parameter]);
}

#[test]
fn a_size_holds_down_counts_and_parameters_but_not_values() {
    let source = Source::of(list);
    assert_eq!(source.values(Size::UpTo(100), "all highest"), [100, 100, 1000]);
    assert_eq!(source.values(Size::Limits, "all highest"), [100_000, 1_000_000_000, 1000]);
    assert_eq!(source.values(Size::Limits, "all lowest"), [100_000, 1, 1]);
}

#[test]
fn a_shape_about_a_missing_part_costs_no_attempt() {
    let source = Source::of(list);
    source.trace(Size::UpTo(10), "random");
    let before = source.attempts.load(SeqCst);
    for shape in ["path", "whole ranges", "many small tests", "only letter 1", "only choice 1"] {
        assert!(
            matches!(source.make(wanted(Size::Limits, shape)), Planned::NoSuchInput),
            "{shape}"
        );
    }
    assert_eq!(source.attempts.load(SeqCst), before);
}

#[test]
fn what_a_check_needs_is_learned_on_a_small_input_and_keeps_the_count() {
    let source = Source::of(permutation);
    source.trace(Size::UpTo(10_000), "random");
    let before = source.attempts.load(SeqCst);
    assert_eq!(source.values(Size::Limits, "random")[0], 100_000);
    assert_eq!(source.attempts.load(SeqCst), before + 1);
    assert_eq!(source.values(Size::Limits, "falling")[0], 100_000);
    assert!(matches!(source.make(wanted(Size::Limits, "all lowest")), Planned::NoSuchInput));
}

#[test]
fn tests_share_a_bound_on_their_total() {
    let source = Source::of(tests_of_lists);
    assert_eq!(source.values(Size::Limits, "random")[..2], [4, 5000]);
    assert_eq!(source.values(Size::Limits, "many small tests")[..2], [1000, 20]);
    assert_eq!(source.values(Size::Limits, "one large test")[..2], [1, 5000]);
}

#[test]
fn parameters_that_a_check_ties_together_are_each_highest_in_turn() {
    let source = Source::of(|run| {
        let product = run.read('n', 1, 1, 25) * run.read('m', 1, 1, 25);
        run.check(product <= 25, "product <= MOST");
    });
    assert_eq!(source.values(Size::Limits, "only count 2 high"), [1, 25]);
}

#[test]
fn the_pair_after_a_kind_is_a_path_and_a_star_in_both_directions() {
    let survey = Source::of(unions).survey;
    for (shape, rule, is_swapped) in [
        ("path", PairRule::Path, false),
        ("reversed path", PairRule::Path, true),
        ("star", PairRule::Star, false),
        ("reversed star", PairRule::Star, true),
    ] {
        let plan = shapes::plan(&survey, wanted(Size::Limits, shape), &Plan::default());
        let pair = Pair { rule, second: key('b'), is_swapped, is_mirrored: false };
        assert_eq!(plan.of(key('a')).rule, Rule::Pair(pair));
        assert_eq!(plan.of(key('a')).kind, Some(key('k')));
    }
}

#[test]
fn an_input_does_not_depend_on_what_was_asked_for_before() {
    let input = |planned: Planned| match planned {
        Planned::Input(trace) => Some(trace.input),
        _ => None,
    };
    for validator in [permutation, tests_of_lists] {
        let shared = Source::of(validator);
        for wanted in Wanted::all_at(Size::Limits).into_iter().take(20) {
            assert_eq!(input(shared.make(wanted)), input(Source::of(validator).make(wanted)));
        }
    }
}

#[test]
fn a_validator_that_refuses_everything_is_not_searched_again_at_each_size() {
    let source = Source::of(|run| {
        list(run);
        run.check(false, "false");
    });
    assert!(matches!(source.make(wanted(Size::UpTo(1), "random")), Planned::Failed(_)));
    let before = source.attempts.load(SeqCst);
    assert!(matches!(source.make(wanted(Size::Limits, "random")), Planned::Failed(_)));
    assert_eq!(source.attempts.load(SeqCst), before);
}

#[test]
fn a_timeout_gives_no_input_in_place_of_a_smaller_one() {
    let source = Source::of(|run| {
        let n = run.read('n', 1, 1, 100_000);
        run.read('a', n, 1, 9);
        if n > 60_000 {
            run.trace.ending = Ending::Stopped;
        }
    });
    assert!(matches!(
        source.make(wanted(Size::Limits, "random")),
        Planned::Failed(Ending::Stopped)
    ));
}

#[test]
fn a_read_that_never_ran_has_not_reached_its_bound() {
    let source = Source::of(two_branches);
    let bounds = reached::bounds(&source.survey, &source.trace(Size::Limits, "only choice 2"));
    let of = |name: &str| bounds.iter().find(|bound| bound.name == name).unwrap();
    assert_eq!((of("y").nearest, of("y").allowed), (Some(2000), 2000));
    assert_eq!((of("x").nearest, of("x").allowed), (None, 1000));
}

#[test]
fn only_a_value_that_is_no_count_may_fall_1_percent_short() {
    let source = Source::of(list);
    let mut trace = source.trace(Size::Limits, "random");
    for (call, highest) in trace.calls.iter_mut().zip([99_999, 980_000_000, 990]) {
        call.highest = highest;
    }
    let nearest: Vec<i128> =
        reached::bounds(&source.survey, &trace).iter().flat_map(|bound| bound.nearest).collect();
    assert_eq!(nearest, [99_999, 980_000_000, 1000]);
}

#[test]
fn a_trace_is_read_as_the_header_writes_it() {
    let text =
        "ending 1 9 2 30\ncall 7 3 0 0 1 1 0 4 8 0 2 2 2 1 5\trow\t .#\nfailure 12\ta < b\tno";
    let trace = Trace::parse(text).unwrap();
    assert_eq!((trace.ending, trace.steps, trace.bytes), (Ending::Refused, 9, 30));
    let call = &trace.calls[0];
    assert_eq!((call.part, call.previous, call.reads, call.sum), (Part::Letter, None, 4, 5));
    assert_eq!((call.letters.as_str(), trace.failures[0].condition.as_str()), (" .#", "a < b"));
    assert!(Trace::parse("ending 1 9 2 30\ncall 7 3\trow\t").is_none());
}

#[test]
fn literals_are_found_outside_comments_and_names() {
    let source = r#"// it's == "no"
        set<string> known = {"push", "pop"}; readInt(1, 100'000, "n");
        if (word == "END" || (c >= 'a' && c <= 'c') || c == '\'') {}"#;
    let literals = Literals::of(source);
    assert_eq!(literals.words, ["push", "pop", "END"]);
    assert_eq!(literals.alphabet(), "ac'abc");
    assert_eq!(numbers_in("x1 <= 200'000LL && y > -5 && z < 1e3 && c != '0'"), [200_000, 1000, -5]);
}
