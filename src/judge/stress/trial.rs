//! One run of a stress test: an input from the generator, its answer from the
//! brute force, and the solution's verdict.

use crate::cases::Case;
use crate::problem::{Helper, Problem};
use crate::process::{Execution, Job, Limits, Runner};
use crate::random::steering::{Draw, RECORD, RECORD_FILE, REPLAY_FILE, STEER};
use crate::text::visible::shell_word;
use crate::text::{contains, encoding::plain};
use crate::verdict::{judge, Cause, Outcome};
use crate::workspace::exists;
use crate::Result;
use std::time::{Duration, Instant};

/// How the generator is called.
#[derive(Clone, Default)]
pub struct Origin {
    pub seed: u64,
    pub size: u64,
    /// As steering.rs takes it; empty for uniform draws.
    pub steering: String,
}

pub struct Trial {
    pub origin: Origin,
    pub case: Case,
    pub outcome: Outcome,
    pub elapsed: Duration,
}

/// What a helper gave, or the ERR that it earns.
pub type Reply<T> = Result<T, Box<Outcome>>;

#[derive(Clone, Copy)]
pub struct Rig<'a> {
    pub runner: &'a Runner,
    pub problem: &'a Problem,
    /// The generator's and the brute force's.
    limits: Limits,
}

impl<'a> Rig<'a> {
    pub fn new(runner: &'a Runner, problem: &'a Problem) -> Rig<'a> {
        Rig { runner, problem, limits: problem.helper_limits() }
    }

    /// For inputs that can be dropped: the helpers get a fifth of their time, or `at_least`.
    pub fn hurried(self, at_least: Duration) -> Rig<'a> {
        let limits = Limits::new(at_least.max(self.limits.cpu / 5), self.limits.memory_kb);
        Rig { limits, ..self }
    }

    pub fn can_steer(&self) -> bool {
        let [_, source] = Helper::Generator.paths(&self.problem.name);
        std::fs::read(source).is_ok_and(|text| contains(&text, "random.rs"))
    }

    /// What prints that input, for the user to paste.
    pub fn command(&self, Origin { seed, size, steering }: &Origin) -> String {
        let name = &self.problem.name;
        let [executable, source] = Helper::Generator.paths(name);
        let program = if exists(source) { format!("bin/{name}.gen") } else { executable };
        let prefix =
            if steering.is_empty() { String::new() } else { format!("{STEER}={steering} ") };
        format!("{prefix}{} {seed} {size}", shell_word(&program))
    }

    fn ask(&self, helper: Helper, job: Job) -> Result<Reply<Execution>> {
        let job = Job { limits: self.limits, ..job };
        let run = self.runner.run(&job)?;
        let Some(fault) = run.fault() else {
            return Ok(Ok(run));
        };
        self.runner.require_disk_space()?;
        Ok(Err(Outcome::helper_failed(helper, fault, &run).showing("input", job.stdin).into()))
    }

    fn generator_job(&self, origin: &Origin) -> Result<Job<'a>> {
        Ok(Job {
            arguments: vec![origin.seed.to_string().into(), origin.size.to_string().into()],
            variables: vec![format!("{STEER}={}", origin.steering)],
            ..self.problem.helper_job(Helper::Generator).ok_or("there is no generator")?
        })
    }

    pub fn generate(&self, origin: &Origin) -> Result<Reply<Vec<u8>>> {
        Ok(self
            .ask(Helper::Generator, self.generator_job(origin)?)?
            .and_then(|run| as_text(run.stdout)))
    }

    /// The input, with the draws behind it. `replay` is for that kind of steering.
    pub fn record(&self, origin: &Origin, replay: &[i128]) -> Result<Option<(Vec<u8>, Vec<Draw>)>> {
        let replay = replay.iter().map(i128::to_string).collect::<Vec<String>>().join(",");
        let mut job = self.generator_job(origin)?;
        job.variables.push(format!("{RECORD}=1"));
        (job.files, job.result_file) = (vec![(REPLAY_FILE, replay.as_bytes())], Some(RECORD_FILE));
        let Ok(run) = self.ask(Helper::Generator, job)? else {
            return Ok(None);
        };
        let draws = String::from_utf8_lossy(&run.result.unwrap_or_default())
            .lines()
            .filter_map(Draw::parse)
            .collect();
        Ok(as_text(run.stdout).ok().map(|input| (input, draws)))
    }

    /// Nothing if there is no brute force.
    pub fn answer(&self, input: &[u8]) -> Result<Reply<Option<Vec<u8>>>> {
        let Some(brute) = self.problem.helper_job(Helper::Brute) else {
            return Ok(Ok(None));
        };
        let run = self.ask(Helper::Brute, self.problem.brute_job(brute.program, input))?;
        Ok(run.and_then(|run| as_text(run.result.unwrap_or(run.stdout))).map(Some))
    }

    pub fn try_input(&self, origin: Origin, generated: Reply<Vec<u8>>) -> Result<Trial> {
        let (start, mut case) = (Instant::now(), Case { input: Vec::new(), expected: None });
        let answer = match generated {
            Err(outcome) => Err(outcome),
            Ok(input) => {
                case.input = input;
                self.answer(&case.input)?
            }
        };
        let outcome = match answer {
            Err(outcome) => *outcome,
            Ok(answer) => {
                case.expected = answer;
                judge(self.runner, self.problem, &case)?
            }
        };
        Ok(Trial { origin, case, outcome, elapsed: start.elapsed() })
    }
}

fn as_text(printed: Vec<u8>) -> Reply<Vec<u8>> {
    plain(printed).map_err(|reason| {
        Outcome::of(Cause::Unusable(format!("cannot read a helper's output: {reason}"))).into()
    })
}
