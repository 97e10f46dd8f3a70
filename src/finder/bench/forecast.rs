//! What the measured steps say about the largest SIZE.

use super::growth::{fit, Power};
use super::sizes::Step;
use judge::run::Fault;
use judge::verdict::Cause;
use std::time::Duration;

pub struct Forecast {
    /// The run that failed, or else the slowest at the largest SIZE.
    pub last: Step,
    /// Time grows as SIZE to this power.
    pub exponent: Option<f64>,
    /// The seconds that the largest SIZE would take, if the last run was stopped at the limit.
    pub estimate: Option<f64>,
    pub has_stopped_growing: bool,
}

impl Forecast {
    /// `steps` are of one shape, and there is at least one.
    pub fn from(mut steps: Vec<Step>, top_size: u64) -> Forecast {
        let last = &steps[steps.len() - 1];
        let (power, estimate) = match last.outcome.cause {
            Some(Cause::Fault(Fault::Cpu(limit))) => {
                let power = growth(&steps[..steps.len() - 1], Some((last.size, limit)));
                let at_top = |power: &Power| power.factor * (top_size as f64).powf(power.exponent);
                let estimate = power.as_ref().map(|power| at_top(power).max(limit.as_secs_f64()));
                (power, estimate)
            }
            _ => (growth(&steps, None), None),
        };
        let has_stopped_growing = matches!(&steps[..], [.., earlier, _, _, _] if 10 * last.input_bytes <= 11 * earlier.input_bytes);
        let exponent = power.map(|power| power.exponent);
        Forecast { last: steps.remove(steps.len() - 1), exponent, estimate, has_stopped_growing }
    }
}

fn growth(steps: &[Step], stopped: Option<(u64, Duration)>) -> Option<Power> {
    let start_up = steps.iter().map(|step| step.usage().cpu).min().unwrap_or_default();
    let point =
        |size: u64, time: Duration| (size as f64, time.saturating_sub(start_up).as_secs_f64());
    let points: Vec<(f64, f64)> =
        steps.iter().map(|step| point(step.size, step.usage().cpu)).collect();
    fit(&points, stopped.map(|(size, time)| point(size, time)))
}

#[test]
fn the_growth_is_fitted_to_the_finished_runs_less_the_time_to_start() {
    use judge::{run::Usage, verdict::Outcome};
    let ms = Duration::from_millis;
    let step = |size: u64, time: u64, cause: Option<Cause>| Step {
        shape: String::new(),
        size,
        command: String::new(),
        input_bytes: size as usize,
        failing_input: None,
        outcome: Outcome {
            cause,
            usage: Some(Usage { cpu: ms(time), ..Usage::default() }),
            ..Outcome::default()
        },
    };
    // 200 ms to start, and then size² ms.
    let finished = [1, 10, 20, 40].map(|size| step(size, 200 + size * size, None));
    let stopped = step(80, 2000, Some(Cause::Fault(Fault::Cpu(ms(2000)))));
    let forecast = Forecast::from(finished.into_iter().chain([stopped]).collect(), 1000);
    assert_eq!(forecast.exponent, Some(2.0));
    assert!((990.0..1010.0).contains(&forecast.estimate.unwrap()));
}
