//! 2-SAT against trying every assignment.

use crate::two_sat::TwoSat;
use crate::{below, for_sizes_up_to, with_an_8_mb_stack, MILLION};

#[test]
fn a_formula_is_solved_whenever_any_assignment_satisfies_it() {
    for_sizes_up_to(9, |random, n| {
        let mut formula = TwoSat::new(n);
        assert_eq!(formula.solve().unwrap().len(), n);
        let mut solutions: Vec<Vec<bool>> = (0..1 << n)
            .map(|bits| (0..n).map(|variable| bits >> variable & 1 == 1).collect())
            .collect();
        for _ in 0..4 * n {
            let [a, b] = [(); 2].map(|()| (below(random, n), below(random, 2) == 1));
            formula.add_clause(a, b);
            solutions.retain(|values| values[a.0] == a.1 || values[b.0] == b.1);
            match formula.solve() {
                Some(values) => assert!(solutions.contains(&values)),
                None => assert!(solutions.is_empty()),
            }
        }
    });
}

#[test]
fn a_chain_of_a_million_implications_fits_a_small_stack() {
    with_an_8_mb_stack(|| {
        let mut formula = TwoSat::new(MILLION);
        for variable in 1..MILLION {
            formula.add_clause((variable - 1, false), (variable, true));
        }
        formula.add_clause((0, true), (0, true));
        assert!(formula.solve() == Some(vec![true; MILLION]));
    });
}
