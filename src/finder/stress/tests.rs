//! The rules of the clock, with a stand-in for the programs that reports times without spending them.

use super::brute_time::{BruteTime, PARTS_AMONG_FEW};
use super::budget::Share;
use super::coverage::Coverage;
use super::executor::{Executor, Take, Work};
use super::plan_stages::search_plans;
use super::run_step::Step;
use super::schedule::{ListedShapes, Schedule, SmallRuns};
use super::steps::{SMALL_COUNTS, SMALL_STYLES};
use super::summary::{lines, Wording};
use super::Options;
use crate::format::Format;
use crate::inputs::format::{FormatSource, Literals};
use crate::inputs::wanted::{Size, Wanted};
use crate::inputs::{Input, Made, Origin, Source};
use crate::trial::{BruteRun, Conditions, Ruling, Trial};
use judge::problem::cases::Case;
use judge::run::{Limits, Usage};
use judge::verdict::{Cause, Outcome};
use judge::Result;
use std::sync::Mutex;
use std::time::Duration;

const OPTIONS: Options = Options {
    runs: 500,
    are_runs_explicit: false,
    first_seed: 1,
    is_uniform: false,
    size: None,
    seconds: 10,
    shrink_time_factor: 1,
};
const SHARE: Share = Share { length: Duration::from_secs(10), deadline: Duration::from_secs(10) };

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

struct StandIn {
    solution_ms: fn(&str) -> u64,
    /// What it would need.
    brute_ms: fn(&str) -> u64,
    is_valid: fn(&str) -> bool,
    elapsed: Mutex<Duration>,
    tried: Mutex<Vec<(String, Conditions)>>,
    /// How many inputs were in work together, each time.
    at_once: Mutex<Vec<usize>>,
}

impl StandIn {
    fn quick() -> StandIn {
        StandIn {
            solution_ms: |_| 1,
            brute_ms: |_| 1,
            is_valid: |_| true,
            elapsed: Mutex::default(),
            tried: Mutex::default(),
            at_once: Mutex::default(),
        }
    }

    fn with_step(&self, is_small: bool, run: &mut dyn FnMut(Step, &mut Coverage)) -> Coverage {
        let mut coverage = Coverage::default();
        let step = Step {
            title: "here",
            is_small,
            share: SHARE,
            brute_parts: PARTS_AMONG_FEW,
            executor: self,
            brute_time: &BruteTime::new(Duration::ZERO, ms(10_000)),
            tried_inputs: &Mutex::default(),
        };
        run(step, &mut coverage);
        coverage
    }

    fn run(&self, is_small: bool, schedule: &mut dyn Schedule) -> Coverage {
        self.with_step(is_small, &mut |step, coverage| {
            assert!(step.run(schedule, coverage).unwrap().is_none())
        })
    }

    fn run_small(&self, options: &Options) -> Coverage {
        self.run(
            true,
            &mut SmallRuns::new(&Echo { padding: 0 }, SMALL_COUNTS, &SMALL_STYLES, options),
        )
    }

    fn search(&self, format: &str) -> Coverage {
        let source = FormatSource::new("a", Format::parse(format).unwrap(), Literals::default());
        self.with_step(false, &mut |step, coverage| {
            assert!(search_plans(step, &source, 1, coverage).unwrap().is_none())
        })
    }

    /// The inputs that the brute force was asked about.
    fn asked(&self) -> Vec<String> {
        let tried = self.tried.lock().unwrap();
        tried
            .iter()
            .filter(|(_, it)| it.brute_time.is_some())
            .map(|(text, _)| text.clone())
            .collect()
    }
}

impl Executor for StandIn {
    fn elapsed(&self) -> Duration {
        *self.elapsed.lock().unwrap()
    }

    fn why_invalid(&self, input: &[u8], _is_from_format: bool) -> Result<Option<Outcome>> {
        let is_valid = (self.is_valid)(&String::from_utf8_lossy(input));
        Ok((!is_valid).then(|| Outcome::of(Cause::InvalidInput)))
    }

    fn try_input(&self, input: Vec<u8>, conditions: Conditions) -> Result<Trial> {
        let text = String::from_utf8_lossy(&input).trim().to_string();
        let (cpu, needed) = (ms((self.solution_ms)(&text)), ms((self.brute_ms)(&text)));
        let brute_time = conditions.brute_time.map(|allowed| allowed.min(needed));
        let (brute, ruling) = match brute_time {
            None => (BruteRun::NotAsked, Ruling::NotCompared),
            Some(time) if time < needed => (BruteRun::TooSlow, Ruling::NotCompared),
            Some(_) => (BruteRun::Answered { is_within_limits: true }, Ruling::Passes),
        };
        *self.elapsed.lock().unwrap() += cpu + brute_time.unwrap_or_default();
        self.tried.lock().unwrap().push((text, conditions));
        let outcome =
            Outcome { usage: Some(Usage { cpu, ..Usage::default() }), ..Outcome::default() };
        let case = Case { input, expected: None };
        Ok(Trial {
            case,
            ruling,
            outcome,
            is_output_judged: false,
            overflow: None,
            brute,
            brute_time,
        })
    }

    fn in_order(&self, count: usize, work: Work, take: Take) -> Result<()> {
        self.at_once.lock().unwrap().push(count);
        for index in 0..count {
            if take(index, work(index)?)?.is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// Its input is the arguments that ask for it, such as `7 biased 31` or `large 3`.
struct Echo {
    /// So many blanks follow them at the limits.
    padding: usize,
}

impl Source for Echo {
    fn title(&self) -> &'static str {
        "here"
    }

    fn make(&self, wanted: Wanted) -> Result<Made> {
        if wanted.name().starts_with("only") {
            return Ok(Made::NoSuchInput);
        }
        let padding = if wanted.size == Size::Limits { self.padding } else { 0 };
        let text = wanted.arguments() + &" ".repeat(padding);
        Ok(Made::Input(Input::new(text.into(), wanted.arguments(), Origin::Format(String::new()))))
    }
}

/// The first number of an input. At the limits it is higher than any other.
fn size(text: &str) -> u64 {
    text.split_whitespace().next().unwrap().parse().unwrap_or(u64::MAX)
}

fn summary(coverage: &Coverage) -> String {
    let wording = Wording { advice: String::new(), no_answer: String::new(), seconds: 10 };
    lines(coverage, Limits::new(ms(2000), 1), &wording).join("\n")
}

#[test]
fn a_quick_step_ends_when_it_has_nothing_left_to_try() {
    let stand_in = StandIn::quick();
    let coverage = stand_in.run_small(&OPTIONS);
    assert_eq!((coverage.first_small_passed(), stand_in.elapsed()), (500, ms(1000)));
    assert!(!summary(&coverage).contains("--seconds"));
}

#[test]
fn a_slow_step_ends_with_its_share_unless_the_runs_were_asked_for() {
    let slow = || StandIn { solution_ms: |_| 199, ..StandIn::quick() };
    let coverage = slow().run_small(&OPTIONS);
    assert_eq!(coverage.first_small_passed(), 50);
    assert!(summary(&coverage).contains("ran out: 450 small inputs from here; --seconds"));

    let coverage = slow().run_small(&Options { are_runs_explicit: true, ..OPTIONS });
    assert_eq!(coverage.first_small_passed(), 500);
}

#[test]
fn a_dropped_small_input_is_replaced_until_none_is_valid() {
    let coverage =
        StandIn { is_valid: |text| size(text) <= 6, ..StandIn::quick() }.run_small(&OPTIONS);
    assert_eq!(coverage.first_small_passed(), 500);
    assert!(summary(&coverage).contains("small inputs from here, which the validator rejects"));

    let coverage = StandIn { is_valid: |_| false, ..StandIn::quick() }.run_small(&OPTIONS);
    assert_eq!(coverage.tallies[0].invalid.count, 600);
}

#[test]
fn the_small_inputs_stay_below_the_size_that_is_too_slow_for_their_style() {
    let brute_ms = |text: &str| match size(text) {
        _ if text.contains("uniform") => 9999,
        12.. if text.contains("biased") => 9999,
        20.. => 9999,
        _ => 1,
    };
    let stand_in = StandIn { brute_ms, ..StandIn::quick() };
    let coverage = stand_in.run_small(&OPTIONS);
    assert_eq!(stand_in.asked().iter().filter(|text| brute_ms(text) > 1).count(), 3);
    assert_eq!(
        stand_in.asked()[stand_in.asked().len() - 3..],
        ["11 biased 498", "19 low 499", "11 biased 500"]
    );
    assert!(coverage.answered > 460);
}

#[test]
fn a_timeout_on_low_values_keeps_the_small_inputs_of_every_style_below_that_size() {
    let brute_ms = |text: &str| if text.contains("low") && size(text) >= 12 { 9999 } else { 1 };
    let stand_in = StandIn { brute_ms, ..StandIn::quick() };
    stand_in.run_small(&OPTIONS);
    assert!(stand_in.asked().iter().rev().take(100).all(|text| size(text) < 12));
}

#[test]
fn a_slow_answer_lowers_the_size_but_its_style_is_still_asked() {
    let brute_ms =
        |text: &str| if text.contains("biased") && text.ends_with('0') { 300 } else { 1 };
    let stand_in = StandIn { brute_ms, ..StandIn::quick() };
    stand_in.run_small(&Options { runs: 100, ..OPTIONS });
    assert!(stand_in.asked().ends_with(&["29 uniform 99", "1 biased 100"].map(String::from)));
}

#[test]
fn a_brute_force_that_is_slow_to_start_still_answers_and_one_that_never_does_ends_the_step() {
    let coverage = StandIn { brute_ms: |_| 400, ..StandIn::quick() }.run_small(&OPTIONS);
    assert_eq!((coverage.answered, coverage.not_compared), (25, 0));

    let stand_in = StandIn { brute_ms: |_| 99_999, ..StandIn::quick() };
    stand_in.run_small(&Options { runs: 100_000, are_runs_explicit: true, ..OPTIONS });
    assert!(stand_in.elapsed() < ms(12_000));
}

#[test]
fn a_timeout_spares_the_brute_force_that_shape_from_that_size_up_and_forgives_later_crashes() {
    let brute_ms = |text: &str| if text.ends_with(" 2") && size(text) >= 100 { 9999 } else { 1 };
    let stand_in = StandIn { brute_ms, ..StandIn::quick() };
    stand_in.run(false, &mut ListedShapes::new(&Echo { padding: 0 }));
    let asked = stand_in.asked();
    let of_shape = |number: &str| Vec::from_iter(asked.iter().filter(|it| it.ends_with(number)));
    assert_eq!(of_shape(" 2"), ["1 2", "10 2", "100 2"]);
    assert_eq!(of_shape(" 3").len(), 6);
    for (text, conditions) in stand_in.tried.lock().unwrap().iter() {
        assert_eq!(conditions.is_beyond_brute, size(text) > 100, "{text}");
        assert!(conditions.checks_overflow);
    }
    assert_eq!(stand_in.elapsed().as_secs(), 1);
}

#[test]
fn when_the_time_is_up_the_first_shapes_still_reach_the_limits_and_the_rest_are_counted() {
    let stand_in = StandIn { solution_ms: |_| 500, ..StandIn::quick() };
    let coverage = stand_in.run(false, &mut ListedShapes::new(&Echo { padding: 0 }));
    assert!(stand_in.asked().ends_with(&["large 1", "large 2", "large 3"].map(String::from)));
    assert!(summary(&coverage).contains("ran out: 23 shapes from here"));
}

#[test]
fn long_inputs_are_in_work_only_a_few_at_a_time() {
    let stand_in = StandIn::quick();
    let source = Echo { padding: 11 << 20 };
    let mut schedule = ListedShapes::new(&source);
    let brute_time = BruteTime::new(ms(1), ms(1));
    for _ in 0..5 {
        schedule.next_batch(&brute_time);
    }
    stand_in.run(false, &mut schedule);
    assert_eq!(stand_in.at_once.lock().unwrap()[..3], [1, 2, 2]);
}

const LIST: &str = "n k\na[n]\n1 ≤ n ≤ 20000\n1 ≤ k, a ≤ 9";

#[test]
fn the_summary_names_the_slowest_plan_and_its_command() {
    let solution_ms = |text: &str| {
        let numbers: Vec<u64> = text.split_whitespace().flat_map(str::parse).collect();
        let list = &numbers[2..];
        let is_slow = numbers[1] == 5 && list[0] == 9 && list[1..].iter().all(|it| *it == 1);
        1 + u64::from(is_slow) * numbers[0] / 1000
    };
    let coverage = StandIn { solution_ms, ..StandIn::quick() }.search(LIST);
    let named = "slowest plan: k halfway, a high-first: bin/a.format large k=halfway a=high-first";
    assert!(summary(&coverage).contains(named), "{}", summary(&coverage));
}

#[test]
fn the_plain_plans_reach_the_limits_however_slow_the_solution_is() {
    let stand_in = StandIn { solution_ms: |_| 5000, ..StandIn::quick() };
    let coverage = stand_in.search(LIST);
    assert!(stand_in.asked().len() >= 3 && stand_in.asked().iter().all(|it| size(it) == 20000));
    assert!(summary(&coverage).contains("plans from here; --seconds"));
}
