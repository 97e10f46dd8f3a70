//! Notes the bounds that the rules write for a variable, since one may hide another.

use crate::format::expression::{Atom, Expression, Operator, Slot};
use crate::format::faults::Faults;
use crate::format::rules::{Condition, WrittenBound};
use crate::format::variable::Variable;
use crate::format::Format;

/// Does nothing unless the condition is a bound by what is known before the variable's list or block.
pub fn note(format: &mut Format, id: usize, condition: &Condition) {
    let Some((term, rest)) = condition.expression.split(Slot::Value(id)) else { return };
    let is_fixed = format.variables[id].in_loop.is_some_and(|each| format.is_fixed_in(&rest, each));
    let sides: &[bool] = match (term.atom, term.factor) {
        _ if condition.is_not_equal || !is_fixed => &[],
        (Atom::Slot(_), 1) => &[false],
        (Atom::Slot(_), -1) => &[true],
        (Atom::Operation(Operator::Absolute, value, _), -1)
            if *value == Expression::variable(id) =>
        {
            &[false, true]
        }
        _ => &[],
    };
    for &is_upper in sides {
        let bound = rest.times(if is_upper { 1 } else { -1 });
        format.variables[id].written_bounds.push(WrittenBound {
            bound,
            is_upper,
            line: condition.lines[0],
        });
    }
}

/// If a name stands in several places, two bounds on one side are likely meant for one place each.
pub fn refuse_two_meanings(format: &Format, faults: &mut Faults) {
    for (id, variable) in format.variables.iter().enumerate() {
        for lines in rival_lines(variable) {
            let has_them = |other: &Variable| {
                other.name == variable.name && rival_lines(other).contains(&lines)
            };
            if format.variables[..id].iter().any(has_them) {
                let cause = format!(
                    "`{}` stands in several places, and {} would both hold in each; \
                     give each place its own name, or join the bounds with min or max",
                    variable.name,
                    format.quote(&lines)
                );
                faults.add(lines[1], cause);
            }
        }
    }
}

fn rival_lines(variable: &Variable) -> Vec<[usize; 2]> {
    let mut pairs: Vec<[usize; 2]> = Vec::new();
    for a in &variable.written_bounds {
        for b in &variable.written_bounds {
            if a.line < b.line && a.is_upper == b.is_upper && !a.bound.is_same_as(&b.bound) {
                pairs.push([a.line, b.line]);
            }
        }
    }
    pairs
}
