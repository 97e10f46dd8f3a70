//! How time grows with size, from a few measured points.

/// Below this many seconds, start-up and noise outweigh the work.
const SMALLEST_TIME: f64 = 0.002;
/// A point that is this many times off the fitted line spoils the fit.
const MOST_ERROR: f64 = 1.3;
/// Beyond any power that a solution is likely to have.
const STEEP_SLOPE: f64 = 4.5;

#[derive(Debug, PartialEq)]
pub enum Growth {
    /// Time is about `factor * size^exponent`.
    Power {
        exponent: f64,
        factor: f64,
    },
    /// It stays small and then leaps, as an exponential does.
    Steep,
    TooSmall,
    TooNoisy,
}

/// Each point is a size and its seconds, less start-up. `stopped` is a further
/// point whose run was cut off, so that its time is only a lower bound.
pub fn fit(points: &[(f64, f64)], stopped: Option<(f64, f64)>) -> Growth {
    let slope = |a: (f64, f64), b: (f64, f64)| (b.1 / a.1).ln() / (b.0 / a.0).ln();
    let floored = |&(size, time): &(f64, f64)| (size, time.max(SMALLEST_TIME));
    let all: Vec<(f64, f64)> = points.iter().chain(&stopped).map(floored).collect();
    let last_slope = if let [.., a, b] = all[..] { slope(a, b) } else { 0.0 };
    let usable = points.iter().rev().take(4).take_while(|point| point.1 >= SMALLEST_TIME).count();
    let fitted = &points[points.len() - usable..];
    if last_slope > STEEP_SLOPE {
        return Growth::Steep;
    }
    let [first, _, .., last] = *fitted else {
        return Growth::TooSmall;
    };
    let exponent = slope(first, last);
    let factor = last.1 / last.0.powf(exponent);
    let is_off = |&(size, time): &(f64, f64)| {
        (time / factor / size.powf(exponent)).ln().abs() > MOST_ERROR.ln()
    };
    if exponent < 0.0 || fitted.iter().any(is_off) || last_slope > exponent + 1.0 {
        Growth::TooNoisy
    } else {
        Growth::Power { exponent, factor }
    }
}

#[test]
fn only_steady_times_that_are_large_enough_get_an_exponent() {
    let points = |times: [f64; 3]| [(10.0, times[0]), (20.0, times[1]), (40.0, times[2])];
    let Growth::Power { exponent, factor } = fit(&points([0.1, 0.4, 1.6]), Some((80.0, 2.0)))
    else {
        panic!("a square is a power");
    };
    assert!((exponent - 2.0).abs() < 1e-9 && (factor - 0.001).abs() < 1e-9);
    assert_eq!(fit(&points([0.0001, 0.0004, 0.0016]), None), Growth::TooSmall);
    assert_eq!(fit(&points([0.1, 0.11, 0.5]), None), Growth::TooNoisy);
    assert_eq!(fit(&points([0.0, 0.0, 0.001]), Some((80.0, 2.0))), Growth::Steep);
    assert_eq!(fit(&points([0.01, 0.02, 0.04]), Some((80.0, 2.0))), Growth::Steep);
}
