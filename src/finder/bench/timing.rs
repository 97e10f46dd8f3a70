//! Times a program on one input, against an empty program.

use judge::problem::{cases::CaseFiles, Problem};
use judge::run::{Fault, Job, Runner, Usage};
use judge::Result;
use std::cmp::Reverse;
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

pub enum Timed {
    Measured(Timing),
    Failed(Fault),
}

/// By more than noise.
pub fn is_clearly_slower(time: Duration, other: Duration) -> bool {
    time > other * 3 / 2 + Duration::from_millis(2)
}

/// The label and the input of the case that takes longest, by the least of a few
/// runs. Where the times differ only by noise, it is the longest input.
pub fn slowest_case<'a>(
    problem: &Problem,
    cases: &'a [CaseFiles],
    time_of: &dyn Fn(&[u8]) -> Result<Duration>,
) -> Result<(&'a str, Vec<u8>)> {
    let mut longest_first: Vec<&CaseFiles> = cases.iter().collect();
    longest_first
        .sort_by_cached_key(|files| Reverse(files.inputs[0].metadata().map_or(0, |it| it.len())));
    let mut slowest: Option<(&str, Vec<u8>, Duration)> = None;
    for files in longest_first {
        let input = files.load(problem.header.comparison)?.input;
        let is_slower =
            |time: Duration| slowest.as_ref().map_or(true, |it| is_clearly_slower(time, it.2));
        let mut least = time_of(&input)?;
        for _ in 0..4 {
            if is_slower(least) && least < ENOUGH_TIME {
                least = least.min(time_of(&input)?);
            }
        }
        if is_slower(least) {
            slowest = Some((&files.label, input, least));
        }
    }
    Ok(slowest.map_or(("", Vec::new()), |(label, input, _)| (label, input)))
}

/// The two take turns.
pub fn time(runner: &Runner, job: &Job, empty: &Job) -> Result<Timed> {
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
            return Ok(Timed::Failed(fault));
        }
        of_empty.push(baseline.usage);
        of_job.push(run.usage);
    }
    let peak_kb = of_job.iter().map(|usage| usage.peak_kb).max().unwrap_or(0);
    Ok(Timed::Measured(Timing {
        median: median(of_job),
        median_of_empty: median(of_empty),
        peak_kb,
    }))
}

fn median(mut series: Vec<Usage>) -> Duration {
    series.sort_by_key(|usage| usage.wall);
    series[(series.len() - 1) / 2].wall
}
