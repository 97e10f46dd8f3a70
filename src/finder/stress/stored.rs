//! Stored cases in a stress test: they test the format, the brute force and the solution.

use super::brute_time::LEAST_TIME;
use super::coverage::Coverage;
use super::stop::{Stop, Unjudged};
use crate::inputs::Origin;
use crate::trial::answer_check::contradicts;
use crate::trial::{BruteRun, Conditions, Learned, Tester, Trial};
use judge::problem::cases::{self, Case, CaseFiles};
use judge::problem::Helper;
use judge::text::comparison::is_blank_text;
use judge::verdict::{judge_files, Cause, Outcome};
use judge::Result;
use std::ops::ControlFlow;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Stored<'a> {
    pub tester: Tester<'a>,
    /// For all the cases together.
    pub brute_time: Duration,
}

/// What the brute force did with a case that has an answer.
enum BruteTest {
    /// Also if it was too slow.
    NoObjection { has_printed_text: bool },
    /// With the ERR.
    Failed(Box<Outcome>),
}

enum Judged {
    Tried(Box<Trial>),
    /// With the ERR of a case that cannot be judged.
    Unusable(Box<Outcome>),
}

/// For `stress.sh NAME/CASE`.
pub enum OneCase {
    Passes(Outcome),
    Stops(Stop),
}

impl Stored<'_> {
    /// Before the solution runs.
    pub fn test_helpers(self, coverage: &mut Coverage) -> Result<Option<Stop>> {
        match self.tester.helpers().first_misfit() {
            Some((label, outcome)) => Ok(Some(Stop::error_on_case(&label, outcome))),
            None if self.tester.problem.has(Helper::Brute) && !self.tester.has_reference() => {
                self.test_brute(coverage)
            }
            None => Ok(None),
        }
    }

    /// The first case with a given answer that the brute force fails, as far as it is fast enough.
    pub fn test_brute(self, coverage: &mut Coverage) -> Result<Option<Stop>> {
        let mut cases = cases::list(&self.tester.problem.name).cases;
        cases.retain(|files| !files.answers.is_empty());
        // The short ones are the likeliest to be answered.
        cases.sort_by_cached_key(|files| Some(files.inputs.first()?.metadata().ok()?.len()));
        let conditions = self.conditions(cases.len());
        let test = |index: usize| self.test_brute_on(&cases[index], conditions);
        let mut stop: Option<Stop> = None;
        self.tester.builder.runner.in_order(
            cases.len(),
            &test,
            &mut |index, tested| match tested {
                BruteTest::NoObjection { has_printed_text } => {
                    coverage.has_answer_with_text |= has_printed_text;
                    Ok(ControlFlow::Continue(()))
                }
                BruteTest::Failed(outcome) => {
                    stop = Some(Stop::error_on_case(&cases[index].label, *outcome));
                    Ok(ControlFlow::Break(()))
                }
            },
        )?;
        Ok(stop)
    }

    fn conditions(self, cases: usize) -> Conditions {
        let time = (self.brute_time / cases.max(1) as u32).max(LEAST_TIME);
        let brute_time = Some(time.min(self.tester.problem.helper_limits().cpu));
        Conditions { brute_time, ..Conditions::default() }
    }

    fn test_brute_on(self, files: &CaseFiles, conditions: Conditions) -> Result<BruteTest> {
        let tester = self.tester;
        let silent = BruteTest::NoObjection { has_printed_text: false };
        let Ok(case) = files.load(tester.problem.header.comparison) else { return Ok(silent) };
        let asked = tester.ask_brute(&case.input, conditions)?;
        // A checker's case may have an empty file in place of an answer.
        let is_given = !tester.problem.has(Helper::Checker)
            || !case.expected.as_deref().is_some_and(is_blank_text);
        Ok(match (asked.answer, asked.error) {
            (Some(answer), _) if is_given && contradicts(tester.helpers(), &case, &answer)? => {
                let outcome = Outcome::of(Cause::Unusable(conflict(files)));
                BruteTest::Failed(outcome.showing("the brute force printed", &answer).into())
            }
            (Some(answer), _) => {
                BruteTest::NoObjection { has_printed_text: !is_blank_text(&answer) }
            }
            (_, Some(error)) if asked.run == BruteRun::Crashed && !tester.has_reference() => {
                BruteTest::Failed(error.into())
            }
            _ => silent,
        })
    }

    /// The first case that the solution fails, or else every case that cannot be judged.
    pub fn try_all(self, coverage: &mut Coverage) -> Result<Option<Stop>> {
        let listing = cases::list(&self.tester.problem.name);
        let cases = &listing.cases;
        let unlisted = |fault: String| Unjudged {
            case: None,
            outcome: Outcome::of(Cause::Unusable(fault)),
            command: None,
        };
        let mut errors: Vec<Unjudged> = listing.faults.into_iter().map(unlisted).collect();
        let mut failed: Option<(usize, Trial)> = None;
        let conditions = self.conditions(cases.iter().filter(|it| it.answers.is_empty()).count());
        let judge = |index: usize| self.judge(&cases[index], false, conditions);
        self.tester.builder.runner.in_order(cases.len(), &judge, &mut |index, judged| {
            let case = Some(cases[index].label.clone());
            match judged {
                Judged::Tried(trial) if trial.is_failure() => {
                    failed = Some((index, *trial));
                    return Ok(ControlFlow::Break(()));
                }
                Judged::Tried(trial) if !trial.stops_the_run() => {
                    let has_passed = coverage.note_trial(&trial, case, None);
                    coverage.stored_cases_passed += usize::from(has_passed);
                }
                Judged::Tried(trial) => {
                    errors.push(Unjudged { case, outcome: trial.outcome, command: None })
                }
                Judged::Unusable(outcome) => {
                    errors.push(Unjudged { case, outcome: *outcome, command: None })
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        match failed {
            Some((index, trial)) => self.in_valid_form(&cases[index], trial).map(Some),
            None => Ok((!errors.is_empty()).then_some(Stop::Errors(errors))),
        }
    }

    pub fn try_one(self, files: &CaseFiles) -> Result<OneCase> {
        let tester = self.tester;
        let error =
            |outcome: Outcome| Ok(OneCase::Stops(Stop::error_on_case(&files.label, outcome)));
        let trial = match self.judge(files, true, self.conditions(1))? {
            Judged::Tried(trial) if trial.is_error() => return error(trial.outcome),
            Judged::Tried(trial) => *trial,
            Judged::Unusable(outcome) => return error(*outcome),
        };
        if files.answers.is_empty() && trial.has_blank_answer() {
            let reason = "the case has no answer, and the brute force printed nothing";
            return error(Outcome::of(Cause::Unusable(reason.into())));
        } else if trial.is_failure() {
            return self.in_valid_form(files, trial).map(OneCase::Stops);
        } else if let Err(invalid) = tester.helpers().validate_pasted(&trial.case.input) {
            return error(invalid.into_outcome()?);
        }
        match trial.case.expected {
            Some(_) => Ok(OneCase::Passes(trial.outcome)),
            None => match judge_files(tester.builder, tester.problem, files)? {
                outcome if outcome.cause.is_none() => Ok(OneCase::Passes(outcome)),
                outcome => error(outcome),
            },
        }
    }

    fn judge(
        self,
        files: &CaseFiles,
        may_lack_answer: bool,
        conditions: Conditions,
    ) -> Result<Judged> {
        let tester = self.tester;
        let may_lack_answer = may_lack_answer || tester.problem.has(Helper::Interactor);
        let trial = match files.load(tester.problem.header.comparison) {
            Ok(case) if files.is_meant_to_lack_answer() => {
                self.try_without_answer(case, conditions)?
            }
            Ok(case) if case.expected.is_some() || may_lack_answer => {
                tester.try_case(case, conditions)?
            }
            _ => {
                return judge_files(tester.builder, tester.problem, files)
                    .map(|it| Judged::Unusable(it.into()))
            }
        };
        Ok(Judged::Tried(trial.into()))
    }

    /// First with only what check.sh knows, so that the two give the case one verdict.
    fn try_without_answer(self, case: Case, conditions: Conditions) -> Result<Trial> {
        let as_check = Tester { learned: &Learned::default(), ..self.tester };
        let trial = as_check.try_case(case, Conditions::default())?;
        if trial.outcome.cause.is_some() || !self.tester.problem.has(Helper::Brute) {
            return Ok(trial);
        }
        // Such a case was saved because the brute force could not answer it.
        self.tester.try_case(trial.case, Conditions { is_beyond_brute: true, ..conditions })
    }

    /// Shrinking starts from the form that is valid, unless the solution does not fail on that.
    fn in_valid_form(self, files: &CaseFiles, mut failure: Trial) -> Result<Stop> {
        let tester = self.tester;
        let input = match tester.helpers().validate_pasted(&failure.case.input) {
            Ok(input) => input,
            Err(error) => return Ok(Stop::error_on_case(&files.label, error.into_outcome()?)),
        };
        if input != failure.case.input {
            let case = Case { input, expected: failure.case.expected.clone() };
            let again = tester.try_case(case, Conditions::default())?;
            if again.is_failure() {
                failure = again;
            }
        }
        Ok(Stop::Failure(Origin::Stored(files.inputs[0].display().to_string()), failure.into()))
    }
}

/// The case has an answer.
fn conflict(case: &CaseFiles) -> String {
    let path = case.answers[case.answers.len() - 1].display();
    format!(
        "conflict: {path} holds another answer than the brute force gives, so one of them is wrong"
    )
}
