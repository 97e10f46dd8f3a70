//! The tables of bench.sh.

use crate::bench::{forecast::Forecast, sizes::Step, timing::Timing};
use judge::problem::Problem;
use judge::report::console::Stream::Out;
use judge::report::{wording::word, Report};
use judge::run::Fault;
use judge::text::visible::{columns, table_row};
use judge::verdict::Cause;
use std::time::Duration;

const TITLE_WIDTH: usize = 28;
const BAR_WIDTH: f64 = 20.0;
/// A quicker run says nothing, so it gets a row only among the last five.
const NOTICEABLE: Duration = Duration::from_millis(10);

pub fn print_timing_heading() {
    Out.line("| Problem | Slowest case | Median time | Peak memory | To an empty program |");
    Out.line("| --- | --- | ---: | ---: | ---: |");
}

pub fn print_timing(title: &str, case: &str, timing: &Timing) {
    let seconds = timing.median.as_secs_f64();
    Out.line(&table_row(&[
        title.into(),
        case.into(),
        format!("{:.2} ms", 1000.0 * seconds),
        format!("{:.1} MB", timing.peak_kb as f64 / 1024.0),
        format!("{:.2}×", seconds / timing.median_of_empty.as_secs_f64()),
    ]));
}

pub const SIZE_HEADING: &str =
    "          SIZE   input bytes      CPU time     memory  share of the time limit";

pub fn print_size(problem: &Problem, step: &Step, top_size: u64) {
    let is_telling = step.size >= top_size / 16
        || step.usage().cpu >= NOTICEABLE
        || step.outcome.cause.is_some();
    if step.outcome.usage.is_some() && is_telling {
        let share = (step.usage().cpu.as_secs_f64() / problem.limits.cpu.as_secs_f64()).min(1.0);
        let bar = "#".repeat((BAR_WIDTH * share).round() as usize);
        print_figures(
            &format!("{:10} {:13}", step.size, step.input_bytes),
            step,
            &format!("|{bar:20}| "),
        );
    }
}

pub fn print_shape(step: &Step) {
    let reason = match step.outcome.cause {
        _ if !step.is_dropped() => return print_figures(&step.shape, step, ""),
        Some(Cause::InvalidInput) => "the validator rejects it",
        Some(Cause::Misfit(_)) => "it does not fit format.txt",
        _ => "a helper cannot finish it",
    };
    Out.line(&format!("{:>TITLE_WIDTH$}  dropped: {reason}", step.shape));
}

fn ms_and_mb(step: &Step) -> (f64, f64) {
    (step.usage().cpu.as_secs_f64() * 1000.0, step.usage().peak_kb as f64 / 1024.0)
}

fn print_figures(title: &str, step: &Step, bar: &str) {
    let (ms, mb) = ms_and_mb(step);
    let verdict = step.outcome.cause.as_ref().map_or("", |_| word(step.outcome.verdict()));
    let is_too_long = columns(title) > TITLE_WIDTH;
    if is_too_long {
        Out.line(&format!("{title}:"));
    }
    let title = if is_too_long { "" } else { title };
    Out.line(format!("{title:>TITLE_WIDTH$} {ms:10.1} ms {mb:7.1} MB  {bar}{verdict}").trim_end());
}

/// The lines under the table.
pub fn print_forecast(problem: &Problem, forecast: &Forecast, top_size: u64) {
    let Forecast { last, exponent, estimate, .. } = forecast;
    let size = last.size;
    let limits = problem.limits;
    let limit = limits.cpu.as_secs_f64();
    let growth = exponent.map_or(String::new(), |power| format!("time grows as size^{power:.1}; "));
    match (&last.outcome.cause, estimate) {
        (None, _) => {
            let (ms, mb) = ms_and_mb(last);
            let limits = format!("the limits of {limit} s and {} MB", limits.memory_kb >> 10);
            Out.line(&format!(
                "{growth}at {size} it took {ms:.0} ms and {mb:.0} MB (measured), within {limits}"
            ));
        }
        (_, Some(seconds)) => {
            let digits = if *seconds < 1.0 { 2 } else { usize::from(*seconds < 10.0) };
            Out.line(&format!("{growth}at {top_size} about {seconds:.digits$} s (estimated), over the limit of {limit} s"));
        }
        (Some(Cause::Fault(Fault::Cpu(_))), None) => {
            Out.line(&format!("at {size} it is already over the limit of {limit} s (measured)"))
        }
        _ => Report::to(Out).outcome(&format!("{} at SIZE {size}", problem.name), &last.outcome),
    }
    if last.is_dropped() {
        Out.line(&format!("That input: {}", last.command));
    } else if last.outcome.cause.is_some() {
        Out.line(&format!("The worst shape is {}: {}", last.shape, last.command));
    }
}
