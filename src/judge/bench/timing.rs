//! Times a program on one input, against an empty program.

use crate::problem::{cases::CaseFiles, Problem};
use crate::run::{Fault, Job, Runner, Usage};
use crate::Result;
use std::time::{Duration, Instant};

const MOST_ROUNDS: usize = 101;
/// Once `ENOUGH_TIME` is spent.
const FEWEST_ROUNDS: usize = 5;
const ENOUGH_TIME: Duration = Duration::from_secs(2);

pub struct Timing {
    pub median: Duration,
    pub median_of_empty: Duration,
    pub peak_kb: u64,
}

/// By the least of a few runs, so that one hiccup does not pick the case.
pub fn slowest_case<'a>(
    runner: &Runner,
    problem: &Problem,
    cases: &'a [CaseFiles],
) -> Result<(&'a str, Vec<u8>)> {
    let mut slowest = ("", Vec::new());
    let mut longest = Duration::ZERO;
    for files in cases {
        let input = files.load(problem.header.comparison)?.input;
        let mut least = Duration::MAX;
        for _ in 0..5 {
            if least > longest {
                least = least.min(runner.run(&problem.solution_job(&input))?.usage.wall);
            }
        }
        if least > longest {
            slowest = (&files.label, input);
            longest = least;
        }
    }
    Ok(slowest)
}

/// The two take turns. The inner error is the fault of a job that failed.
pub fn time(runner: &Runner, job: &Job, empty: &Job) -> Result<Result<Timing, Fault>> {
    let start = Instant::now();
    let mut of_job: Vec<Usage> = Vec::new();
    let mut of_empty: Vec<Usage> = Vec::new();
    while of_job.len() < FEWEST_ROUNDS
        || (of_job.len() < MOST_ROUNDS && start.elapsed() < ENOUGH_TIME)
    {
        let baseline = runner.run(empty)?;
        let run = runner.run(job)?;
        if baseline.fault().is_some() {
            return Err("an empty program fails on this machine".into());
        } else if let Some(fault) = run.fault() {
            return Ok(Err(fault));
        }
        of_empty.push(baseline.usage);
        of_job.push(run.usage);
    }
    let peak_kb = of_job.iter().map(|usage| usage.peak_kb).max().unwrap_or(0);
    Ok(Ok(Timing { median: median(of_job), median_of_empty: median(of_empty), peak_kb }))
}

fn median(mut series: Vec<Usage>) -> Duration {
    series.sort_by_key(|usage| usage.wall);
    series[(series.len() - 1) / 2].wall
}
