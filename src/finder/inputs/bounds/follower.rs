//! The validator, compiled against our own testlib.h so that it follows plans.

use super::plan::Plan;
use super::trace::{Ending, Trace};
use judge::build::languages::CPP;
use judge::build::{BuildError, Builder, Built, Source};
use judge::run::{Fault, Job, Limits, Runner, HELPER_MEMORY_KB};
use judge::workspace::{cases_folder, list};
use judge::Result;
use std::time::Duration;

const HEADERS: &str = "scripts/lib/bounds";
const TRACE_FILE: &str = "trace";
/// Only a validator that works long without a read or a check gets this far.
const TIME: Duration = Duration::from_secs(5);

pub struct Follower<'a> {
    runner: &'a Runner,
    program: Built,
}

impl<'a> Follower<'a> {
    /// Our headers stand beside the validator, so they are found before the real one.
    pub fn build(builder: &'a Builder, name: &str, validator: Source) -> Result<Self, BuildError> {
        let title = format!("a generator from {}", validator.path);
        let mut sources = vec![validator];
        for header in list(HEADERS) {
            let text = Source::read(&format!("{HEADERS}/{header}"))?.text;
            sources.push(Source { path: format!("{}/{header}", cases_folder(name)), text });
        }
        let program = CPP.compile(builder, &format!("{name}.follower"), &sources, "-O1", &title)?;
        Ok(Follower { runner: builder.runner, program })
    }

    pub fn follow(&self, plan: &Plan) -> Result<Trace> {
        let plan = plan.text();
        let run = self.runner.run(&Job {
            stdin: plan.as_bytes(),
            result_file: Some(TRACE_FILE),
            ..Job::new(&self.program.command, Limits::new(TIME, HELPER_MEMORY_KB))
        })?;
        let reported = String::from_utf8_lossy(run.result.as_deref().unwrap_or_default());
        let trace = Trace::parse(&reported).unwrap_or_default();
        Ok(match run.fault() {
            None => Trace { input: run.stdout, ..trace },
            Some(Fault::Ended(_)) => Trace { ending: Ending::Refused, ..trace },
            Some(_) => Trace { ending: Ending::Stopped, ..Trace::default() },
        })
    }
}
