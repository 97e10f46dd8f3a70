//! Who is at fault, given what the programs did on one valid input. Every input is ruled on here.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolutionRun {
    /// Nothing is wrong with it. Without an answer, its output may not have been looked at.
    Clean,
    /// Its output differs from the answer, or a checker or an interactor rejects it.
    Wrong,
    Crashed,
    OverALimit,
    /// It is clean and there is no answer, but its build with overflow checks panics.
    Overflowed,
    /// As `Overflowed`, but that build stopped at a line that may wrap on purpose, or at a limit.
    NotSeenToItsEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BruteRun {
    /// There is none, or it was spared this input.
    NotAsked,
    /// The input needs more time or memory than it has.
    TooSlow,
    Crashed,
    /// It answered, but not with signed overflow trapped.
    Overflowed,
    /// It answered, and the second reference gives another answer.
    Disputed,
    /// Its answer differs from the output, but several may be right and there is no checker.
    AnotherAnswer,
    /// A stored case's own answer counts as this too.
    Answered {
        is_within_limits: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub solution: SolutionRun,
    pub brute: BruteRun,
    /// Whether the brute force is an accepted solution from an imported folder.
    pub is_reference: bool,
    /// A validator may allow more than the judge's tests do.
    pub is_from_bounds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Passes,
    /// It passes, though there is no answer to compare with.
    NotCompared,
    /// Neither a pass nor a failure. The run goes on, and ends as ERR if nothing fails.
    NotSeenToItsEnd,
    SolutionFails,
    BruteFails,
    /// The accepted solution fails too, so the judge has no such input.
    BeyondTheJudge,
    /// The two references differ, and the input is dropped.
    Disputed,
}

pub fn rule(Facts { solution, brute, is_reference, is_from_bounds }: Facts) -> Ruling {
    let has_answer = matches!(brute, BruteRun::Answered { .. });
    let reference_fails_too = match brute {
        BruteRun::Crashed | BruteRun::TooSlow => {
            !matches!(solution, SolutionRun::Clean | SolutionRun::NotSeenToItsEnd)
        }
        BruteRun::Answered { is_within_limits: false } => solution == SolutionRun::OverALimit,
        _ => false,
    };
    if solution == SolutionRun::Wrong && !has_answer {
        Ruling::SolutionFails
    } else if !is_reference && matches!(brute, BruteRun::Crashed | BruteRun::Overflowed) {
        Ruling::BruteFails
    } else if is_reference && is_from_bounds && reference_fails_too {
        Ruling::BeyondTheJudge
    } else {
        match solution {
            SolutionRun::Clean if has_answer => Ruling::Passes,
            SolutionRun::Clean if brute == BruteRun::Disputed => Ruling::Disputed,
            SolutionRun::Clean => Ruling::NotCompared,
            SolutionRun::NotSeenToItsEnd => Ruling::NotSeenToItsEnd,
            _ => Ruling::SolutionFails,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Ruling::{
        BeyondTheJudge as Beyond, BruteFails as Brute, NotCompared as Clean,
        NotSeenToItsEnd as Cut, SolutionFails as Fails, *,
    };
    use super::*;

    const COLUMNS: [SolutionRun; 6] = [
        SolutionRun::Clean,
        SolutionRun::Wrong,
        SolutionRun::Crashed,
        SolutionRun::OverALimit,
        SolutionRun::Overflowed,
        SolutionRun::NotSeenToItsEnd,
    ];
    const QUICK: BruteRun = BruteRun::Answered { is_within_limits: true };
    const SLOW: BruteRun = BruteRun::Answered { is_within_limits: false };

    #[track_caller]
    fn assert_table(is_reference: bool, is_from_bounds: bool, rows: &[(BruteRun, [Ruling; 6])]) {
        for &(brute, rulings) in rows {
            let ruled = COLUMNS
                .map(|solution| rule(Facts { solution, brute, is_reference, is_from_bounds }));
            assert_eq!(ruled, rulings, "{brute:?}");
        }
    }

    #[test]
    fn with_the_users_own_brute_force_from_any_source() {
        let rows = [
            (BruteRun::NotAsked, [Clean, Fails, Fails, Fails, Fails, Cut]),
            (BruteRun::TooSlow, [Clean, Fails, Fails, Fails, Fails, Cut]),
            (BruteRun::AnotherAnswer, [Clean, Fails, Fails, Fails, Fails, Cut]),
            (BruteRun::Crashed, [Brute, Fails, Brute, Brute, Brute, Brute]),
            (BruteRun::Overflowed, [Brute, Fails, Brute, Brute, Brute, Brute]),
            (QUICK, [Passes, Fails, Fails, Fails, Fails, Cut]),
            (SLOW, [Passes, Fails, Fails, Fails, Fails, Cut]),
        ];
        assert_table(false, false, &rows);
        assert_table(false, true, &rows);
    }

    #[test]
    fn with_a_reference_on_an_input_from_a_generator_or_a_format() {
        let rows = [
            (BruteRun::NotAsked, [Clean, Fails, Fails, Fails, Fails, Cut]),
            (BruteRun::TooSlow, [Clean, Fails, Fails, Fails, Fails, Cut]),
            (BruteRun::Crashed, [Clean, Fails, Fails, Fails, Fails, Cut]),
            (BruteRun::Overflowed, [Clean, Fails, Fails, Fails, Fails, Cut]),
            (BruteRun::Disputed, [Disputed, Fails, Fails, Fails, Fails, Cut]),
            (QUICK, [Passes, Fails, Fails, Fails, Fails, Cut]),
            (SLOW, [Passes, Fails, Fails, Fails, Fails, Cut]),
        ];
        assert_table(true, false, &rows);
    }

    #[test]
    fn with_a_reference_on_an_input_from_the_validators_bounds() {
        let rows = [
            (BruteRun::NotAsked, [Clean, Fails, Fails, Fails, Fails, Cut]),
            (BruteRun::TooSlow, [Clean, Fails, Beyond, Beyond, Beyond, Cut]),
            (BruteRun::Crashed, [Clean, Fails, Beyond, Beyond, Beyond, Cut]),
            (BruteRun::Overflowed, [Clean, Fails, Fails, Fails, Fails, Cut]),
            (BruteRun::Disputed, [Disputed, Fails, Fails, Fails, Fails, Cut]),
            (QUICK, [Passes, Fails, Fails, Fails, Fails, Cut]),
            (SLOW, [Passes, Fails, Fails, Beyond, Fails, Cut]),
        ];
        assert_table(true, true, &rows);
    }
}
