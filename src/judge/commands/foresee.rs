//! bench.sh --size: whether a solution is fast enough on the judge's largest input.

use crate::build::Workshop;
use crate::cases::Case;
use crate::console::{notice, Stream::Out};
use crate::growth::{fit, Growth};
use crate::problem::{Helper, Options, Problem};
use crate::process::{Fault, Usage};
use crate::report::{word, Report};
use crate::stress::{largest::Largest, trial::Rig};
use crate::verdict::{run_unchecked, Cause, Outcome};
use crate::Result;
use std::time::Duration;

const BAR_WIDTH: f64 = 20.0;
/// A quicker run is repeated, and the least of three times counts.
const QUICK: Duration = Duration::from_millis(200);

struct Step {
    size: u64,
    input_bytes: usize,
    usage: Usage,
}

pub fn run(workshop: &Workshop, name: &str, options: &Options, top_size: u64) -> Result<u8> {
    let mut report = Report::to(Out);
    let prepared = Problem::prepare(workshop, name, options, &[Helper::Generator])?;
    let Some(problem) = report.admit(name, prepared) else {
        return Ok(report.status);
    };
    let rig = Rig::new(&workshop.runner, &problem);
    let (largest, mut steps) = (Largest::learn(rig, top_size)?, Vec::new());
    Out.line("      SIZE   input bytes      CPU time     memory  share of the time limit");
    for size in (0..=top_size.ilog2()).rev().map(|halvings| top_size >> halvings) {
        let (origin, input) = largest.generate(size)?;
        let input_bytes = input.as_ref().map_or(0, Vec::len);
        let outcome = input.map_or_else(|failure| Ok(*failure), |input| measure(&rig, input))?;
        if let Some(usage) = outcome.usage {
            print_row(&problem, size, input_bytes, usage, &outcome);
        }
        let limit = match outcome.cause {
            None => {
                steps.push(Step { size, input_bytes, usage: outcome.usage.unwrap_or_default() });
                continue;
            }
            // A generator may refuse the smallest sizes.
            Some(Cause::HelperFailed(Helper::Generator, _))
                if steps.is_empty() && size < top_size.min(16) =>
            {
                continue
            }
            Some(Cause::Fault(Fault::Cpu(limit))) => Some(limit),
            _ => None,
        };
        match limit {
            Some(limit) => Out.line(&forecast(&steps, size, top_size, limit)),
            None => report.outcome(&format!("{name} at SIZE {size}"), &outcome),
        }
        Out.line(&format!("That input: {}", rig.command(&origin)));
        report.status = report.status.max(1);
        break;
    }
    if report.status == 0 {
        conclude(&problem, &steps);
    }
    Out.line("The table is measured. Answers were not checked, and random input may miss the worst case.");
    Ok(report.status)
}

fn measure(rig: &Rig, input: Vec<u8>) -> Result<Outcome> {
    let case = Case { input, expected: None };
    let cpu = |outcome: &Outcome| outcome.usage.unwrap_or_default().cpu;
    let mut best = run_unchecked(rig.runner, rig.problem, &case)?;
    for _ in 0..2 {
        if best.cause.is_none() && cpu(&best) < QUICK {
            let again = run_unchecked(rig.runner, rig.problem, &case)?;
            best = if again.cause.is_some() || cpu(&again) < cpu(&best) { again } else { best };
        }
    }
    Ok(best)
}

fn print_row(problem: &Problem, size: u64, input_bytes: usize, usage: Usage, outcome: &Outcome) {
    let share = (usage.cpu.as_secs_f64() / problem.limits.cpu.as_secs_f64()).min(1.0);
    let bar = "#".repeat((BAR_WIDTH * share).round() as usize);
    let (ms, mb) = (usage.cpu.as_secs_f64() * 1000.0, usage.peak_kb as f64 / 1024.0);
    let verdict = outcome.cause.as_ref().map_or("", |_| word(outcome.verdict()));
    Out.line(
        format!("{size:10} {input_bytes:13} {ms:10.1} ms {mb:7.1} MB  |{bar:20}| {verdict}")
            .trim_end(),
    );
}

fn growth(steps: &[Step], stopped: Option<(u64, Duration)>) -> (Growth, String) {
    let start_up = steps.iter().map(|step| step.usage.cpu).min().unwrap_or_default();
    let point =
        |size: u64, time: Duration| (size as f64, time.saturating_sub(start_up).as_secs_f64());
    let points: Vec<(f64, f64)> =
        steps.iter().map(|step| point(step.size, step.usage.cpu)).collect();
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
    let (seconds, (growth, words)) = (limit.as_secs_f64(), growth(steps, Some((size, limit))));
    let Growth::Power { exponent, factor } = growth else {
        return format!(
            "{words}; at {size} it is already over the limit of {seconds} s (measured)"
        );
    };
    let estimate = (factor * (top_size as f64).powf(exponent)).max(seconds);
    let digits = if estimate < 1.0 { 2 } else { usize::from(estimate < 10.0) };
    format!("{words}; at {top_size} about {estimate:.digits$} s (estimated), over the limit of {seconds} s")
}

fn conclude(problem: &Problem, steps: &[Step]) {
    let Some(Step { size, usage, input_bytes }) = steps.last() else {
        return;
    };
    Out.line(&format!(
        "{}; at {size} it took {:.0} ms and {:.0} MB (measured), within the limits of {} s and {} MB",
        growth(steps, None).1,
        usage.cpu.as_secs_f64() * 1000.0,
        usage.peak_kb as f64 / 1024.0,
        problem.limits.cpu.as_secs_f64(),
        problem.limits.memory_kb >> 10,
    ));
    if matches!(steps, [.., earlier, _, _, _] if 10 * input_bytes <= 11 * earlier.input_bytes) {
        notice("the input has stopped growing with SIZE: see that the generator reaches the judge's largest");
    }
}
