//! Tries every shape of a source at each size, from the smallest up to the limits.

use super::brute_time::BruteTime;
use super::coverage::Coverage;
use super::made::{Attempt, Dropped, Kind, Maker, Tried};
use super::stop::Stop;
use crate::inputs::wanted::{Size, Wanted, SIZES};
use crate::trial::{BruteRun, Conditions, Tester};
use judge::report::console::progress;
use judge::report::wording::counted;
use judge::text::digest;
use judge::Result;
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// After this long, no further shape is started.
pub const TIME_ALLOWED: Duration = Duration::from_secs(20);
/// So many shapes are tried at the limits however late it is.
const FIRST_SHAPES: usize = 3;
/// For one input, unless twice the time limit is more.
const MOST_BRUTE_TIME: Duration = Duration::from_secs(4);
/// For an input that the brute force is not expected to finish.
const USUAL_BRUTE_TIME: Duration = Duration::from_secs(1);

/// What the brute force did with a shape at the last size.
#[derive(Clone, Copy)]
enum Last {
    Answered { bytes: usize, time: Duration },
    TooSlow,
}

/// `None` spares it the input. A brute force of the user's gets time for a quadratic growth.
fn brute_time_for(last: Option<Last>, bytes: usize, most: Duration) -> Option<Duration> {
    match last {
        Some(Last::TooSlow) => None,
        Some(Last::Answered { bytes: before, time }) => {
            let expected = time.as_secs_f64() * (bytes as f64 / before.max(1) as f64).powi(2);
            let seconds = if expected <= most.as_secs_f64() { 2.0 * expected } else { 0.0 };
            Some(Duration::from_secs_f64(seconds).max(USUAL_BRUTE_TIME).min(most))
        }
        None => Some(USUAL_BRUTE_TIME),
    }
}

struct Climb<'a> {
    tester: Tester<'a>,
    maker: Maker<'a>,
    deadline: Instant,
    most_brute_time: Duration,
    brute_time: BruteTime,
    /// By the name of the shape, as it was before this size.
    last: HashMap<&'static str, Last>,
    /// The digest of each input, with the first turn that made it.
    made: Mutex<HashMap<u64, (usize, usize)>>,
    /// Some may have been tried already, at a size that was above the limits.
    made_at_limits: Mutex<Vec<u64>>,
}

#[derive(Default)]
struct Tally {
    /// By the name of the shape.
    last: HashMap<&'static str, Last>,
    /// The shapes that the source had no new input for, when it was last asked.
    lacking: HashSet<&'static str>,
    digests: HashSet<u64>,
    passed: usize,
    /// The shapes that the clock kept from reaching the limits.
    not_tried: HashSet<&'static str>,
    dropped: Vec<(Wanted, Dropped)>,
    has_valid_input_at_limits: bool,
}

pub fn climb(
    tester: Tester,
    maker: Maker,
    deadline: Instant,
    coverage: &mut Coverage,
) -> Result<Option<Stop>> {
    let most_brute_time = match maker.kind {
        // The user has chosen that SIZE, and waits for its answers.
        Kind::Generator => tester.problem.helper_limits().cpu,
        _ => MOST_BRUTE_TIME.max(2 * tester.problem.limits.cpu),
    };
    let mut climb = Climb {
        tester,
        maker,
        deadline,
        most_brute_time,
        brute_time: BruteTime::new(3 * most_brute_time),
        last: HashMap::new(),
        made: Mutex::default(),
        made_at_limits: Mutex::default(),
    };
    let mut tally = Tally::default();
    for (step, size) in SIZES.into_iter().enumerate() {
        climb.last = tally.last.clone();
        if let Some(stop) = climb.try_size(step, size, &mut tally, coverage)? {
            return Ok(Some(stop));
        }
    }
    let made_at_limits = climb.made_at_limits.into_inner().unwrap();
    tally.has_valid_input_at_limits = made_at_limits.iter().any(|key| tally.digests.contains(key));
    Ok(tally.conclude(maker, coverage))
}

impl Climb<'_> {
    fn try_size(
        &self,
        step: usize,
        size: Size,
        tally: &mut Tally,
        coverage: &mut Coverage,
    ) -> Result<Option<Stop>> {
        let all = Wanted::all_at(size);
        let title = self.maker.source.title();
        let is_beyond_brute = self.last.values().any(|last| matches!(last, Last::TooSlow))
            || coverage.slow_brute_size.is_some_and(|slow| size >= Size::UpTo(slow));
        let mut stop: Option<Stop> = None;
        let work = |place: usize| self.attempt(all[place], (step, place), is_beyond_brute);
        self.tester.builder.runner.in_order(all.len(), &work, &mut |place, attempt| {
            let wanted = all[place];
            progress(&format!("{title}: {} ({})", wanted.name(), wanted.arguments()));
            match attempt {
                None => tally.note_not_tried(wanted),
                Some(Attempt::NoSuchInput) => {
                    tally.lacking.insert(wanted.name());
                }
                Some(Attempt::Dropped(dropped)) => tally.dropped.push((wanted, dropped)),
                Some(Attempt::Tried(tried)) => tally.note_tried(wanted, *tried, title, coverage),
                Some(Attempt::Stopped(it)) => {
                    stop = Some(it);
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(stop)
    }

    /// `None` if it is too late. `turn` is the size's place, and the shape's.
    fn attempt(
        &self,
        wanted: Wanted,
        turn: (usize, usize),
        is_beyond_brute: bool,
    ) -> Result<Option<Attempt>> {
        let is_always_tried = wanted.size == Size::Limits && turn.1 < FIRST_SHAPES;
        if Instant::now() >= self.deadline && !is_always_tried {
            return Ok(None);
        }
        let conditions = |input: &[u8]| {
            let key = digest(&[input]);
            let mut made = self.made.lock().unwrap();
            let first = made.entry(key).or_insert(turn);
            *first = turn.min(*first);
            if wanted.size == Size::Limits {
                self.made_at_limits.lock().unwrap().push(key);
            }
            let is_new = *first == turn;
            let brute_time = self.brute_time_for(wanted, input.len());
            is_new.then_some(Conditions {
                brute_time,
                is_beyond_brute,
                checks_overflow: true,
                is_from_bounds: false,
            })
        };
        let attempt = self.maker.attempt(self.tester, wanted, &conditions)?;
        if let Attempt::Tried(tried) = &attempt {
            self.brute_time.note_and_charge(&tried.trial);
        }
        Ok(Some(attempt))
    }

    fn brute_time_for(&self, wanted: Wanted, bytes: usize) -> Option<Duration> {
        let time =
            brute_time_for(self.last.get(wanted.name()).copied(), bytes, self.most_brute_time)?;
        let is_expected_to_answer =
            self.tester.has_reference() || self.maker.kind == Kind::Generator;
        Some(self.brute_time.next(if is_expected_to_answer { self.most_brute_time } else { time }))
    }
}

impl Tally {
    fn note_not_tried(&mut self, wanted: Wanted) {
        if !self.lacking.contains(wanted.name()) {
            self.not_tried.insert(wanted.name());
        }
    }

    fn note_tried(
        &mut self,
        wanted: Wanted,
        tried: Tried,
        title: &'static str,
        coverage: &mut Coverage,
    ) {
        let Tried { trial, bounds } = tried;
        self.lacking.remove(wanted.name());
        if trial.brute == BruteRun::TooSlow {
            self.last.insert(wanted.name(), Last::TooSlow);
        } else if let Some(time) = trial.brute_time {
            self.last.insert(wanted.name(), Last::Answered { bytes: trial.case.input.len(), time });
        }
        if wanted.size == Size::Limits {
            self.not_tried.remove(wanted.name());
        }
        // Two threads may have made the same input.
        if self.digests.insert(digest(&[&trial.case.input])) {
            let has_passed = coverage.note(&trial);
            coverage.note_bounds(title, bounds, has_passed);
            self.passed += usize::from(has_passed);
        }
    }

    fn conclude(mut self, maker: Maker, coverage: &mut Coverage) -> Option<Stop> {
        let title = maker.source.title();
        coverage.has_input_at_limits |= self.has_valid_input_at_limits;
        coverage.note_passed(self.passed, "input", &format!(" from {title}"));
        let at_limits = self.dropped.iter().position(|(wanted, _)| wanted.size == Size::Limits);
        let largest = at_limits.or(self.dropped.len().checked_sub(1));
        // Nobody asked for the validator's bounds, so their failure is no error.
        let was_asked_for = maker.kind != Kind::Bounds;
        if let Some(place) = largest.filter(|_| was_asked_for && !self.has_valid_input_at_limits) {
            let (_, Dropped { command, outcome }) = self.dropped.swap_remove(place);
            return Some(Stop::error_on_input(outcome, command));
        }
        for (is_invalid, reason) in [(true, "the validator rejects"), (false, "could not be made")]
        {
            let of_this_kind: Vec<&Dropped> = self
                .dropped
                .iter()
                .map(|(_, it)| it)
                .filter(|it| it.is_invalid() == is_invalid)
                .collect();
            if let Some(first) = of_this_kind.first() {
                let count = counted(of_this_kind.len(), "input");
                coverage.left_out.push(format!(
                    "dropped: {count} from {title}, which {reason}, such as that of: {}",
                    first.command
                ));
            }
        }
        if !self.not_tried.is_empty() {
            let count = counted(self.not_tried.len(), "shape");
            coverage.left_out.push(format!(
                "not tried at the limits: {count} from {title}, since the time for them ran out"
            ));
        }
        None
    }
}

#[test]
fn a_brute_force_gets_time_for_a_quadratic_growth_and_is_spared_a_shape_that_was_too_slow() {
    let ms = Duration::from_millis;
    let after = |time: u64| {
        let last = Last::Answered { bytes: 100, time: ms(time) };
        brute_time_for(Some(last), 1000, ms(4000)).map(|time| time.as_millis())
    };
    assert_eq!([1, 15, 30, 500].map(after), [1000, 3000, 4000, 1000].map(Some));
    assert_eq!(brute_time_for(Some(Last::TooSlow), 1, ms(4000)), None);
}
