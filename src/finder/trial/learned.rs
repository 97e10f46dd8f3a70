//! What the inputs so far have shown about a problem's programs.

use super::answer_check::verdict_on;
use judge::build::Builder;
use judge::helper_runner::HelperRunner;
use judge::problem::cases::{self, Case};
use judge::problem::{Helper, Problem};
use judge::rust_source::code;
use judge::verdict::overflow::{wraps_on_a_passing_case, Overflow};
use judge::verdict::Verdict;
use judge::workspace::read_lossy;
use judge::Result;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Of each kind, stored and made, so many cases are used to test the checker.
const MOST_CASES: usize = 30;
const MOST_BYTES: usize = 10_000;

#[derive(Default)]
pub struct Learned {
    /// For each place, the shortest input so far that wrapped there and had a right answer.
    wraps: Mutex<BTreeMap<String, (Overflow, Case)>>,
    /// For each place that was asked about, whether it does so on a stored case.
    wraps_on_stored_case: Mutex<BTreeMap<String, bool>>,
    /// Small ones, each with another answer.
    answered_cases: Mutex<Vec<Case>>,
    checker_needs_answer: Mutex<Option<bool>>,
}

impl Learned {
    /// Those on inputs whose answers were right.
    pub fn wraps(&self) -> Vec<(Overflow, Case)> {
        self.wraps.lock().unwrap().values().cloned().collect()
    }

    pub fn wraps_on_a_right_answer(
        &self,
        builder: &Builder,
        problem: &Problem,
        place: &str,
    ) -> Result<bool> {
        if self.wraps.lock().unwrap().contains_key(place) {
            return Ok(true);
        }
        let mut known = self.wraps_on_stored_case.lock().unwrap();
        if !known.contains_key(place) {
            known.insert(place.into(), wraps_on_a_passing_case(builder, problem, place)?);
        }
        Ok(known[place])
    }

    pub fn note_right_answer(&self, case: &Case, overflow: Option<&Overflow>) {
        if let Some(overflow) = overflow {
            let mut wraps = self.wraps.lock().unwrap();
            let known = wraps.get(&overflow.place);
            if known.map_or(true, |(_, other)| case.input.len() < other.input.len()) {
                wraps.insert(overflow.place.clone(), (overflow.clone(), case.clone()));
            }
        }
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
