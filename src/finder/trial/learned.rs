//! What the inputs so far have shown about a problem's programs.

use super::answer_check::verdict_on;
use judge::build::Builder;
use judge::helper_runner::HelperRunner;
use judge::problem::cases::{self, Case};
use judge::problem::{Helper, Problem};
use judge::rust_source::code;
use judge::verdict::{overflow, Verdict};
use judge::workspace::read_lossy;
use judge::Result;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Of each kind, stored and made, so many cases are used to test the checker.
const MOST_CASES: usize = 30;
const MOST_BYTES: usize = 10_000;

#[derive(Default)]
pub struct Learned {
    /// For each line that has wrapped, whether it did so on an input whose answer was right.
    wraps_on_purpose: Mutex<BTreeMap<String, bool>>,
    /// Small ones, each with another answer.
    answered_cases: Mutex<Vec<Case>>,
    checker_needs_answer: Mutex<Option<bool>>,
}

impl Learned {
    pub fn note_wrapping(&self, place: &str) {
        self.wraps_on_purpose.lock().unwrap().insert(place.into(), true);
    }

    pub fn wrapping_places(&self) -> Vec<String> {
        let known = self.wraps_on_purpose.lock().unwrap();
        known.iter().filter(|(_, is_meant)| **is_meant).map(|(place, _)| place.clone()).collect()
    }

    pub fn wraps_on_purpose(
        &self,
        builder: &Builder,
        problem: &Problem,
        place: &str,
    ) -> Result<bool> {
        let mut known = self.wraps_on_purpose.lock().unwrap();
        if !known.contains_key(place) {
            known.insert(place.into(), overflow::wraps_on_a_passing_case(builder, problem, place)?);
        }
        Ok(known[place])
    }

    pub fn note_answer(&self, case: &Case) {
        let mut known = self.answered_cases.lock().unwrap();
        let is_new = known.iter().all(|other| other.expected != case.expected);
        if known.len() < MOST_CASES && case.input.len() <= MOST_BYTES && is_new {
            known.push(case.clone());
        }
    }

    /// If so, it is not asked about an input that has no answer.
    pub fn checker_needs_answer(&self, helpers: HelperRunner) -> Result<bool> {
        let mut known = self.checker_needs_answer.lock().unwrap();
        match *known {
            Some(needs_answer) => Ok(needs_answer),
            None => Ok(*known.insert(self.test_checker(helpers)?)),
        }
    }

    /// A checker that needs no answer accepts right outputs with an empty answer file.
    fn test_checker(&self, helpers: HelperRunner) -> Result<bool> {
        let problem = helpers.problem;
        // testlib calls the answer `ans`, and nearly all imported checkers read it.
        let reads_ans = |path: &str| code(&read_lossy(path)).contains(&"ans");
        if problem.built(Helper::Checker).any(|it| it.is_imported && reads_ans(&it.file.path)) {
            return Ok(true);
        }
        let stored = cases::list(&problem.name).cases;
        let stored = stored.iter().flat_map(|files| files.load(problem.header.comparison));
        let made = self.answered_cases.lock().unwrap().clone();
        let mut has_evidence = false;
        for case in stored.take(MOST_CASES).chain(made) {
            let Some(right_output) = &case.expected else { continue };
            if verdict_on(helpers, &case, right_output)? == Verdict::Accepted {
                has_evidence = true;
                let without_answer = Case { input: case.input.clone(), expected: None };
                if verdict_on(helpers, &without_answer, right_output)? != Verdict::Accepted {
                    return Ok(true);
                }
            }
        }
        Ok(!has_evidence && problem.has(Helper::Brute))
    }
}
