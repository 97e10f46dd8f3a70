//! How time grows with size, from a few measured points.

/// Below this many seconds, noise is too large a part of a time.
const SMALLEST_TIME: f64 = 0.01;
/// How far the slope between two points may be from the exponent.
const MOST_ERROR: f64 = 0.35;

/// Time is about `factor * size^exponent`.
#[derive(Debug, PartialEq)]
pub struct Power {
    pub exponent: f64,
    pub factor: f64,
}

/// Only a whole exponent that every step agrees on, since no other would repeat.
///
/// Each point is a size and its seconds, less start-up. `stopped` is a further
/// point whose run was cut off, so that its time is only a lower bound.
pub fn fit(points: &[(f64, f64)], stopped: Option<(f64, f64)>) -> Option<Power> {
    let slope = |a: (f64, f64), b: (f64, f64)| (b.1 / a.1).ln() / (b.0 / a.0).ln();
    let usable = points.iter().rev().take(4).take_while(|point| point.1 >= SMALLEST_TIME).count();
    let fitted = &points[points.len() - usable..];
    let [first, _, .., last] = *fitted else { return None };
    let exponent = slope(first, last).round();
    let is_steady =
        fitted.windows(2).all(|two| (slope(two[0], two[1]) - exponent).abs() <= MOST_ERROR);
    let leaps = stopped.is_some_and(|point| slope(last, point) > exponent + 1.0);
    let factor = last.1 / last.0.powf(exponent);
    (exponent >= 1.0 && is_steady && !leaps).then_some(Power { exponent, factor })
}

#[test]
fn only_steady_times_that_are_large_enough_get_an_exponent() {
    let points = |times: [f64; 3]| [(10.0, times[0]), (20.0, times[1]), (40.0, times[2])];
    let Power { exponent, factor } = fit(&points([0.11, 0.38, 1.6]), Some((80.0, 2.0))).unwrap();
    assert!(exponent == 2.0 && (factor - 0.001).abs() < 1e-9);
    for (times, stopped) in [
        ([0.009, 0.036, 0.144], None),
        ([0.1, 0.11, 0.4], None),
        ([0.1, 0.28, 0.8], None),
        ([0.1, 0.1, 0.1], None),
        ([0.0, 0.0, 0.001], Some((80.0, 2.0))),
        ([0.01, 0.02, 0.04], Some((80.0, 2.0))),
    ] {
        assert_eq!(fit(&points(times), stopped), None, "{times:?}");
    }
}

#[test]
fn only_the_last_four_times_are_fitted_and_none_before_a_small_one() {
    let exponent = |times: &[f64]| {
        let points: Vec<(f64, f64)> =
            (0..).map(|doublings| 2f64.powi(doublings)).zip(times.iter().copied()).collect();
        fit(&points, None).map(|power| power.exponent)
    };
    assert_eq!(exponent(&[0.1, 0.1, 0.4, 1.6, 6.4]), Some(2.0));
    assert_eq!(exponent(&[0.1, 0.4, 0.4, 1.6, 6.4]), None);
    assert_eq!(exponent(&[0.1, 0.009, 0.4, 1.6, 6.4]), Some(2.0));
}
