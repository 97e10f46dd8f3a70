//! Makes inputs from the bounds that a testlib validator states.
//!
//! Only `follower` runs anything. The rest chooses plans from traces.

mod follower;
mod found_plans;
mod literals;
mod plan;
mod planner;
mod reached;
mod search;
mod shapes;
mod survey;
#[cfg(test)]
mod tests;
mod trace;

use super::wanted::Wanted;
use super::{command, Input, Made, Origin, Source};
use follower::Follower;
use found_plans::FoundPlans;
use judge::build::{self, BuildError, Builder};
use judge::problem::{Helper, HelperFile};
use judge::workspace::read_lossy;
use judge::Result;
use literals::Literals;
use planner::{Planned, Planner};
use survey::Survey;
use trace::{Ending, Follow};

pub fn testlib_validator(name: &str) -> Option<HelperFile> {
    let is_testlib = |file: &HelperFile| {
        file.path.ends_with(".cpp") && read_lossy(&file.path).contains("registerValidation")
    };
    Helper::Validator.files(name).into_iter().find(is_testlib)
}

pub struct BoundsSource<'a> {
    name: String,
    follower: Follower<'a>,
    survey: Survey,
    found_plans: FoundPlans,
}

impl<'a> BoundsSource<'a> {
    /// `BuildError::Unusable` says why this validator gives no inputs.
    pub fn build(builder: &'a Builder<'a>, name: &str) -> Result<BoundsSource<'a>, BuildError> {
        let Some(HelperFile { path, .. }) = testlib_validator(name) else {
            return Err(BuildError::Unusable(format!("{name} has no testlib validator")));
        };
        let built = build::Source::read(&path).and_then(|it| Follower::build(builder, name, it));
        let follower = match built {
            Ok(follower) => follower,
            Err(error) => {
                let reason = why_not_built(error)?;
                let notice = format!("no input was made from the bounds in {path}: {reason}");
                return Err(BuildError::Unusable(notice));
            }
        };
        let literals = Literals::of(&read_lossy(&path));
        let survey = Survey::make(&|plan| follower.follow(plan), literals)?;
        Ok(BoundsSource { name: name.into(), follower, survey, found_plans: FoundPlans::default() })
    }
}

fn why_not_built(error: BuildError) -> Result<String> {
    match error {
        BuildError::DoesNotCompile { log, .. } => {
            let first_error = log.lines().next().unwrap_or("the compiler gave no reason");
            Ok(format!("it does not compile with our stand-in for testlib.h: {first_error}"))
        }
        other => other.into_reason(),
    }
}

impl Source for BoundsSource<'_> {
    fn title(&self) -> &'static str {
        "the validator's bounds"
    }

    fn make(&self, wanted: Wanted) -> Result<Made> {
        let command = command(&self.name, "bounds", &wanted.arguments());
        let follow: Follow = &|plan| self.follower.follow(plan);
        let planner = Planner { follow, survey: &self.survey, found_plans: &self.found_plans };
        Ok(match planner.make(wanted)? {
            Planned::Input(trace) => {
                let bounds = reached::bounds(&self.survey, &trace);
                let origin = Origin::Bounds(command.clone());
                Made::Input(Input { bounds, ..Input::new(trace.input, command, origin) })
            }
            Planned::NoSuchInput => Made::NoSuchInput,
            Planned::Failed(Ending::Stopped) => {
                Made::failed(command, "the validator ran out of time or memory".into())
            }
            Planned::Failed(_) => {
                Made::failed(command, "no input passed the validator's other checks".into())
            }
        })
    }
}
