//! The table and the conclusion of bench.sh --size.

use super::console::{notice, Stream::Out};
use super::{wording::word, Report};
use crate::problem::{Helper, Problem};
use crate::random::steering::Mode;
use crate::run::Fault;
use crate::stress::forecast::Step;
use crate::stress::growth::{fit, Power};
use crate::stress::trial::Tester;
use crate::verdict::Cause;
use std::time::Duration;

const BAR_WIDTH: f64 = 20.0;

pub const HEADING: &str =
    "      SIZE   input bytes      CPU time     memory  share of the time limit";

pub fn print_row(problem: &Problem, step: &Step) {
    if step.outcome.usage.is_some() {
        let share = (step.usage().cpu.as_secs_f64() / problem.limits.cpu.as_secs_f64()).min(1.0);
        let bar = "#".repeat((BAR_WIDTH * share).round() as usize);
        print_figures(
            &format!("{:10} {:13}", step.call.size, step.input_bytes),
            step,
            &format!("|{bar:20}| "),
        );
    }
}

pub fn print_shape(step: &Step) {
    let reason = match step.outcome.cause {
        _ if !step.is_dropped() => return print_figures(step.shape, step, ""),
        Some(Cause::InvalidInput) => "the validator rejects it",
        _ => "a helper cannot finish it",
    };
    Out.line(&format!("{:>24}  dropped: {reason}", step.shape));
}

fn print_figures(title: &str, step: &Step, bar: &str) {
    let ms = step.usage().cpu.as_secs_f64() * 1000.0;
    let mb = step.usage().peak_kb as f64 / 1024.0;
    let verdict = step.outcome.cause.as_ref().map_or("", |_| word(step.outcome.verdict()));
    Out.line(format!("{title:>24} {ms:10.1} ms {mb:7.1} MB  {bar}{verdict}").trim_end());
}

/// `steps` are those of the worst shape.
pub fn conclude(tester: Tester, steps: &[Step], top_size: u64, report: &mut Report) {
    let Some((last, earlier)) = steps.split_last() else { return };
    let size = last.call.size;
    match last.outcome.cause {
        None => within_limits(tester.problem, steps, last),
        Some(Cause::Fault(Fault::Cpu(limit))) => {
            Out.line(&forecast(earlier, size, top_size, limit))
        }
        _ => report.outcome(&format!("{} at SIZE {size}", tester.problem.name), &last.outcome),
    }
    let title = if last.is_dropped() {
        "That input".into()
    } else {
        format!("The worst shape is {}", last.shape)
    };
    Out.line(&format!("{title}: {}", tester.command(&last.call)));
    if last.outcome.cause.is_some() {
        report.status = report.status.max(1);
        if last.call.mode != Mode::Uniform && !tester.problem.has(Helper::Validator) {
            Out.line("If the problem forbids that input, add a validator.");
        }
    }
    Out.line("The table is measured. Answers were not checked, and another input may be worse.");
}

fn growth(steps: &[Step], stopped: Option<(u64, Duration)>) -> Option<Power> {
    let start_up = steps.iter().map(|step| step.usage().cpu).min().unwrap_or_default();
    let point =
        |size: u64, time: Duration| (size as f64, time.saturating_sub(start_up).as_secs_f64());
    let points: Vec<(f64, f64)> =
        steps.iter().map(|step| point(step.call.size, step.usage().cpu)).collect();
    fit(&points, stopped.map(|(size, time)| point(size, time)))
}

fn in_words(power: &Power) -> String {
    format!("time grows as size^{:.1}; ", power.exponent)
}

fn forecast(steps: &[Step], size: u64, top_size: u64, limit: Duration) -> String {
    let seconds = limit.as_secs_f64();
    let Some(power) = growth(steps, Some((size, limit))) else {
        return format!("at {size} it is already over the limit of {seconds} s (measured)");
    };
    let estimate = (power.factor * (top_size as f64).powf(power.exponent)).max(seconds);
    let digits = if estimate < 1.0 { 2 } else { usize::from(estimate < 10.0) };
    format!(
        "{}at {top_size} about {estimate:.digits$} s (estimated), over the limit of {seconds} s",
        in_words(&power)
    )
}

fn within_limits(problem: &Problem, steps: &[Step], last: &Step) {
    Out.line(&format!(
        "{}at {} it took {:.0} ms and {:.0} MB (measured), within the limits of {} s and {} MB",
        growth(steps, None).as_ref().map_or(String::new(), in_words),
        last.call.size,
        last.usage().cpu.as_secs_f64() * 1000.0,
        last.usage().peak_kb as f64 / 1024.0,
        problem.limits.cpu.as_secs_f64(),
        problem.limits.memory_kb >> 10,
    ));
    if matches!(steps, [.., earlier, _, _, _] if 10 * last.input_bytes <= 11 * earlier.input_bytes)
    {
        notice("the input has stopped growing with SIZE: see that the generator reaches the judge's largest");
    }
}
