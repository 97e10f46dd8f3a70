//! The table and the conclusion of bench.sh --size.

use super::console::{notice, Stream::Out};
use super::{wording::word, Report};
use crate::problem::Problem;
use crate::run::Fault;
use crate::stress::forecast::Step;
use crate::stress::growth::{fit, Growth};
use crate::stress::trial::Tester;
use crate::verdict::Cause;
use std::time::Duration;

const BAR_WIDTH: f64 = 20.0;

pub const HEADING: &str =
    "      SIZE   input bytes      CPU time     memory  share of the time limit";

pub fn print_row(problem: &Problem, step: &Step) {
    let Some(usage) = step.outcome.usage else { return };
    let share = (usage.cpu.as_secs_f64() / problem.limits.cpu.as_secs_f64()).min(1.0);
    let bar = "#".repeat((BAR_WIDTH * share).round() as usize);
    let ms = usage.cpu.as_secs_f64() * 1000.0;
    let mb = usage.peak_kb as f64 / 1024.0;
    let verdict = step.outcome.cause.as_ref().map_or("", |_| word(step.outcome.verdict()));
    let row = format!(
        "{:10} {:13} {ms:10.1} ms {mb:7.1} MB  |{bar:20}| {verdict}",
        step.call.size, step.input_bytes
    );
    Out.line(row.trim_end());
}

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
    if last.outcome.cause.is_some() {
        Out.line(&format!("That input: {}", tester.command(&last.call)));
        report.status = report.status.max(1);
    }
    Out.line("The table is measured. Answers were not checked, and random input may miss the worst case.");
}

fn growth(steps: &[Step], stopped: Option<(u64, Duration)>) -> (Growth, String) {
    let start_up = steps.iter().map(|step| step.usage().cpu).min().unwrap_or_default();
    let point =
        |size: u64, time: Duration| (size as f64, time.saturating_sub(start_up).as_secs_f64());
    let points: Vec<(f64, f64)> =
        steps.iter().map(|step| point(step.call.size, step.usage().cpu)).collect();
    let growth = fit(&points, stopped.map(|(size, time)| point(size, time)));
    let words = match growth {
        Growth::Power { exponent, .. } => format!("time grows as size^{exponent:.1}"),
        Growth::Steep => "time leaps too steeply to give an exponent".into(),
        Growth::TooSmall => "too few of the times are large enough to give an exponent".into(),
        Growth::TooNoisy => "the times are too noisy to give an exponent".into(),
    };
    (growth, words)
}

fn forecast(steps: &[Step], size: u64, top_size: u64, limit: Duration) -> String {
    let seconds = limit.as_secs_f64();
    let (growth, words) = growth(steps, Some((size, limit)));
    let Growth::Power { exponent, factor } = growth else {
        return format!(
            "{words}; at {size} it is already over the limit of {seconds} s (measured)"
        );
    };
    let estimate = (factor * (top_size as f64).powf(exponent)).max(seconds);
    let digits = if estimate < 1.0 { 2 } else { usize::from(estimate < 10.0) };
    format!("{words}; at {top_size} about {estimate:.digits$} s (estimated), over the limit of {seconds} s")
}

fn within_limits(problem: &Problem, steps: &[Step], last: &Step) {
    Out.line(&format!(
        "{}; at {} it took {:.0} ms and {:.0} MB (measured), within the limits of {} s and {} MB",
        growth(steps, None).1,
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
