//! Parses the rules that compare, such as `1 ≤ l ≤ r ≤ n`.

use super::arithmetic::names;
use super::chains::Chain;
use super::instances::{instances, Comparison, Instance};
use super::names::places;
use super::tokens::{joined, split_at_commas};
use super::{sums, written_bounds, SourceLine};
use crate::format::expression::{Atom, Expression, Operator, Slot};
use crate::format::layout::{is_visible, shared_depth, Scope};
use crate::format::rules::{Condition, Extreme};
use crate::format::Format;

/// In a longer chain, only neighbours are compared.
const MOST_STEPS: usize = 4;

pub fn add(format: &mut Format, rule: &SourceLine) -> Result<(), String> {
    let (tokens, is_in_each_test) = sums::without_each_test(&rule.tokens);
    let chain = Chain::new(format, tokens)?;
    for start in 0..chain.signs.len() {
        for end in start + 1..chain.sides.len().min(start + 1 + MOST_STEPS) {
            let Some(sign) = chain.sign_between(start, end) else { break };
            let comparison = Comparison {
                left: chain.sides[start],
                sign,
                right: chain.sides[end],
                line: rule.number,
            };
            let has_sum = sums::is_sum(comparison.left) || sums::is_sum(comparison.right);
            match (has_sum, end == start + 1) {
                (true, true) => sums::add(format, comparison, is_in_each_test)?,
                (true, false) => {}
                (false, true) => {
                    for pair in pairs(comparison) {
                        add_written(format, pair)?;
                    }
                }
                (false, false) => {
                    for pair in pairs(comparison) {
                        add_implied(format, pair, &chain, start, end);
                    }
                }
            }
        }
    }
    Ok(())
}

/// One for each value on the left with each on the right.
fn pairs(sides: Comparison) -> Vec<Comparison> {
    let mut pairs: Vec<Comparison> = Vec::new();
    for left in split_at_commas(sides.left) {
        for right in split_at_commas(sides.right) {
            pairs.push(Comparison { left, right, ..sides });
        }
    }
    pairs
}

fn add_written(format: &mut Format, comparison: Comparison) -> Result<(), String> {
    for instance in instances(format, comparison)? {
        let (last, difference) = (instance.last, instance.right.minus(&instance.left));
        if difference.as_constant().is_some() {
            let (left, right) = (joined(comparison.left), joined(comparison.right));
            return Err(format!("comparing `{left}` with `{right}` says nothing about the input"));
        }
        if let ('=', Some(congruence)) = (comparison.sign, congruence(&difference, last)) {
            format.variables[last].congruence = Some(congruence);
        }
        for condition in conditions(format, &instance, comparison)? {
            written_bounds::note(format, last, &condition);
            format.variables[last].stated.push(condition);
        }
    }
    Ok(())
}

/// What follows from a chain, as `1 < n` does from `1 ≤ u < v ≤ n`. It need not hold in an input
/// that has no `u` and `v`, unless the chain is about `n` too, as it is if it goes on with `≤ 9`.
fn add_implied(
    format: &mut Format,
    comparison: Comparison,
    chain: &Chain,
    start: usize,
    end: usize,
) {
    for instance in instances(format, comparison).unwrap_or_default() {
        let last = instance.last;
        let side = if instance.left.mentions(Slot::Value(last)) { start } else { end };
        let is_in_branch = format.variables[last].scopes.iter().any(|it| it.as_loop().is_none());
        let is_subject = 0 < side && side < chain.signs.len() && !is_in_branch;
        let mut between = chain.sides[start + 1..end].iter().flat_map(|side| names(side));
        let is_certain = is_subject || between.all(|name| is_read_with(format, name, last));
        let conditions = conditions(format, &instance, comparison).unwrap_or_default();
        let variable = &mut format.variables[last];
        if is_certain { &mut variable.stated } else { &mut variable.fallback }.extend(conditions);
    }
}

/// Whether the name has a value wherever this variable has one.
fn is_read_with(format: &Format, name: &str, id: usize) -> bool {
    let Some(places) = places(format, name) else { return true };
    places.into_iter().any(|other| {
        is_visible(&format.variables[other].scopes, &format.variables[id].scopes)
            || format.parallel_loop(other.min(id), other.max(id)).is_some()
    })
}

fn conditions(
    format: &mut Format,
    instance: &Instance,
    comparison: Comparison,
) -> Result<Vec<Condition>, String> {
    let is_not_equal = comparison.sign == '≠';
    let mut conditions: Vec<Condition> = Vec::new();
    for slack in slacks(&instance.right.minus(&instance.left), comparison.sign) {
        let expression = reach_earlier_loops(format, slack, instance.last, is_not_equal)?;
        conditions.push(Condition { expression, is_not_equal, lines: vec![comparison.line] });
    }
    Ok(conditions)
}

/// What must not be negative, given the right side minus the left. For `≠`, what must not be zero.
fn slacks(difference: &Expression, sign: char) -> Vec<Expression> {
    match sign {
        '<' => vec![difference.plus_number(-1)],
        '≥' => vec![difference.times(-1)],
        '>' => vec![difference.times(-1).plus_number(-1)],
        '=' => vec![difference.clone(), difference.times(-1)],
        _ => vec![difference.clone()],
    }
}

/// From `x % divisor = remainder`.
fn congruence(difference: &Expression, id: usize) -> Option<(Expression, Expression)> {
    let (term, rest) = difference.split(Slot::Value(id))?;
    let Atom::Operation(Operator::Remainder, dividend, divisor) = term.atom else { return None };
    let offset = dividend.minus(&Expression::variable(id));
    let is_simple = !offset.mentions(Slot::Value(id)) && !divisor.mentions(Slot::Value(id));
    is_simple.then(|| (*divisor, rest.times(-term.factor.signum()).minus(&offset)))
}

/// A variable of a loop that has ended is compared place by place if the two loops have one
/// length. Otherwise the condition must hold for all its values, so for the least favourable.
fn reach_earlier_loops(
    format: &mut Format,
    mut slack: Expression,
    last: usize,
    is_not_equal: bool,
) -> Result<Expression, String> {
    for id in 0..last {
        let scopes = &format.variables[id].scopes;
        let later = &format.variables[last].scopes;
        if !slack.mentions(Slot::Value(id)) || is_visible(scopes, later) {
            continue;
        }
        let Scope::Loop(of_loop) = scopes[shared_depth(scopes, later)] else { continue };
        let has_same_length = format.parallel_loop(id, last).is_some();
        if format.link_parallel(id, last) {
            continue;
        }
        match slack.split(Slot::Value(id)) {
            Some((term, rest))
                if matches!(term.atom, Atom::Slot(_)) && !is_not_equal && !has_same_length =>
            {
                let extreme = Extreme { variable: id, of_loop, is_highest: term.factor < 0 };
                format.variables[id].extremes.push(format.extremes.len());
                slack = rest.plus_times(
                    term.factor,
                    &Expression::slot(Slot::Extreme(format.extremes.len())),
                );
                format.extremes.push(extreme);
            }
            _ => {
                return Err(format!(
                    "it cannot relate each `{}` to the later `{}`; leave this rule to a validator",
                    format.variables[id].name, format.variables[last].name
                ))
            }
        }
    }
    Ok(slack)
}
