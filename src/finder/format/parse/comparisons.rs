//! Parses the rules that compare, such as `1 ≤ l ≤ r ≤ n`.

use super::arithmetic::names;
use super::instances::{instances, Comparison, Instance};
use super::tokens::{split, split_at_commas, Token};
use super::{sums, SourceLine};
use crate::format::expression::{Atom, Expression, Operator, Slot};
use crate::format::layout::{is_visible, shared_depth, Scope};
use crate::format::rules::{Condition, Extreme};
use crate::format::Format;

/// In a longer chain, only neighbours are compared.
const MOST_STEPS: usize = 4;

pub fn add(format: &mut Format, rule: &SourceLine) -> Result<(), String> {
    let (tokens, is_in_each_test) = sums::without_each_test(&rule.tokens);
    let sides = split(tokens, Token::is_comparison);
    let mut signs: Vec<char> = Vec::new();
    let mut place = 0;
    for side in &sides[..sides.len() - 1] {
        place += side.len() + 1;
        signs.extend(tokens[place - 1].text().chars().next());
    }
    if signs.is_empty() {
        return Err("a comparison cannot stand in brackets".into());
    }
    refuse_two_rules(&sides, &signs)?;
    for start in 0..signs.len() {
        let mut sign = Some(signs[start]);
        for end in start + 1..sides.len().min(start + 1 + MOST_STEPS) {
            sign = sign.and_then(|sign| chained(sign, signs[end - 1], end == start + 1));
            let Some(sign) = sign else { break };
            let comparison =
                Comparison { left: sides[start], sign, right: sides[end], line: rule.number };
            let has_sum = sums::is_sum(comparison.left) || sums::is_sum(comparison.right);
            match (has_sum, end == start + 1) {
                (true, true) => sums::add(format, comparison, is_in_each_test)?,
                (true, false) => {}
                (false, is_written) => add_each(format, comparison, is_written)?,
            }
        }
    }
    Ok(())
}

/// What `a first b next c` says of `a` and `c`.
fn chained(first: char, next: char, is_first_step: bool) -> Option<char> {
    match (first, next) {
        _ if is_first_step => Some(first),
        ('≤', '≤' | '<') | ('≥', '≥' | '>') => Some(next),
        ('<', '≤' | '<') | ('>', '≥' | '>') => Some(first),
        _ => None,
    }
}

/// `1 ≤ n ≤ 9, 1 ≤ m ≤ 9` would otherwise say that n is at most 1.
fn refuse_two_rules(sides: &[&[Token]], signs: &[char]) -> Result<(), String> {
    for place in 1..signs.len() {
        let parts = split_at_commas(sides[place]);
        let has_number = parts.iter().any(|part| names(part).is_empty());
        let turns = chained(signs[place - 1], signs[place], false).is_none();
        if parts.len() > 1 && (has_number || turns) {
            return Err("it seems to hold two rules; put each on a line of its own".into());
        }
    }
    Ok(())
}

/// A comparison that is not written follows from a chain. With `1 ≤ u ≤ n` it bounds `n`
/// even where no `u` is read.
fn add_each(format: &mut Format, sides: Comparison, is_written: bool) -> Result<(), String> {
    for left in split_at_commas(sides.left) {
        for right in split_at_commas(sides.right) {
            let added = add_one(format, Comparison { left, right, ..sides });
            if is_written {
                added?;
            }
        }
    }
    Ok(())
}

fn add_one(format: &mut Format, comparison: Comparison) -> Result<(), String> {
    for Instance { left, right, last } in instances(format, comparison)? {
        let difference = right.minus(&left);
        if comparison.sign == '=' {
            format.variables[last].congruence = congruence(&difference, last);
        }
        for slack in slacks(&difference, comparison.sign) {
            let is_not_equal = comparison.sign == '≠';
            let expression = reach_earlier_loops(format, slack, last, is_not_equal)?;
            let condition = Condition { expression, is_not_equal, lines: vec![comparison.line] };
            format.variables[last].stated.push(condition);
        }
    }
    Ok(())
}

/// What must not be negative, given the right side minus the left. For `≠`, what must not be zero.
pub fn slacks(difference: &Expression, sign: char) -> Vec<Expression> {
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
