//! Recognises the plain forms among the stated conditions: a bound, `l ≤ r` and `u ≠ v`.

use crate::format::expression::{Atom, Expression, Operator, Slot};
use crate::format::group::Group;
use crate::format::Format;

/// The tightest of the stated bounds on one side that hold for a whole loop.
pub fn stated_bound(
    format: &Format,
    id: usize,
    in_loop: usize,
    is_upper: bool,
) -> Option<Expression> {
    let factor: i128 = if is_upper { -1 } else { 1 };
    let mut tightest: Option<Expression> = None;
    for condition in &format.variables[id].stated {
        let Some((term, rest)) = condition.expression.split(Slot::Value(id)) else { continue };
        let is_bound = matches!(term.atom, Atom::Slot(_)) && !condition.is_not_equal;
        if !is_bound || term.factor != factor || !format.is_fixed_in(&rest, in_loop) {
            continue;
        }
        // Negated, a lower bound is an upper one.
        let is_at_most = |a: &Expression, b: &Expression| {
            format.interval(&b.minus(a), &format.ranges()).low >= 0
        };
        tightest = Some(match tightest {
            Some(other) if is_at_most(&other, &rest) => other,
            Some(other) if !is_at_most(&rest, &other) => other.with(Operator::Min, &rest),
            _ => rest,
        });
    }
    Some(tightest?.times(-factor))
}

/// Whether a stated rule says `low + gap ≤ high`, with a gap of 0 or 1.
pub fn stated_gap(format: &Format, low: usize, high: usize) -> Option<i128> {
    let difference = Expression::variable(high).minus(&Expression::variable(low));
    let mut gap: Option<i128> = None;
    for condition in &format.variables[low.max(high)].stated {
        if !condition.is_not_equal {
            gap = gap.max(difference.minus(&condition.expression).as_constant());
        }
    }
    gap.filter(|gap| (0..=1).contains(gap))
}

pub fn are_stated_unequal(format: &Format, u: usize, v: usize) -> bool {
    let difference = Expression::variable(u).minus(&Expression::variable(v));
    format.variables[u.max(v)].stated.iter().any(|condition| {
        let is_difference = |sign: i128| condition.expression.times(sign).is_same_as(&difference);
        condition.is_not_equal && (is_difference(1) || is_difference(-1))
    })
}

/// Notes how the two values of a pair compare, and the vertices that their bounds give.
pub fn describe_pair(group: &mut Group, format: &Format) {
    let [u, v] = group.variables[..] else { return };
    let in_loop = format.variables[u.min(v)].in_loop.unwrap_or_default();
    let widest = |is_upper: bool, operator: Operator| {
        let bound = |id: usize| stated_bound(format, id, in_loop, is_upper);
        match (bound(u), bound(v)) {
            (Some(a), Some(b)) => Some(a.with(operator, &b)),
            (a, b) => a.or(b),
        }
    };
    group.vertices = widest(false, Operator::Min).zip(widest(true, Operator::Max));
    let gaps = [stated_gap(format, u, v), stated_gap(format, v, u)];
    group.lower_end = gaps.iter().position(Option::is_some);
    group.has_no_loops = are_stated_unequal(format, u, v)
        || gaps.contains(&Some(1))
        || group.simple.or(group.tree).is_some();
}
