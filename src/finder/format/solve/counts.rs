//! Finds the counts, the number of tests, and the counts that compete for one bound.

use crate::format::expression::{Expression, Slot};
use crate::format::layout::Scope;
use crate::format::rules::Condition;
use crate::format::variable::Role;
use crate::format::Format;

/// A number of vertices is a count, although no list has that length. A larger one is a parameter.
const MOST_VERTICES: i128 = 10_000_000;

fn variables_in(expression: &Expression) -> Vec<usize> {
    let mut variables: Vec<usize> = Vec::new();
    for slot in expression.slots() {
        if let Slot::Value(id) = slot {
            variables.push(id);
        }
    }
    variables
}

pub fn mark_counts(format: &mut Format) {
    for each in &format.loops {
        for id in variables_in(&each.count) {
            format.variables[id].usage.role = Role::Count;
        }
    }
    for id in 0..format.groups.len() {
        if let Some((_, last)) = format.groups[id].vertices.clone() {
            mark_bound_of_count(format, &last);
        }
    }
    for id in (0..format.variables.len()).rev() {
        if format.variables[id].word.as_ref().is_some_and(|word| word.listed.is_empty()) {
            format.variables[id].usage.role = Role::Count;
        }
        if format.variables[id].usage.role == Role::Count {
            for bound in format.variables[id].bounds.upper.clone() {
                mark_bound_of_count(format, &bound.expression);
            }
        }
    }
}

/// What lets a count be higher is a count too, as `w` is in `|row| = w`.
fn mark_bound_of_count(format: &mut Format, bound: &Expression) {
    for id in variables_in(bound) {
        if format.variables[id].bounds.range.high <= MOST_VERTICES && slope(format, bound, id) > 0 {
            format.variables[id].usage.role = Role::Count;
        }
    }
}

/// Whether the expression rises or falls with this variable, when the others are at their highest.
fn slope(format: &Format, expression: &Expression, id: usize) -> i128 {
    let mut expression = expression.clone();
    for addend in 0..format.addends.len() {
        expression = expression.substitute(Slot::Budget(addend), &Expression::number(0));
    }
    let mut ranges = format.ranges();
    for range in &mut ranges {
        range.low = range.high;
    }
    let at_top = format.interval(&expression, &ranges).high;
    ranges[id].low = format.variables[id].bounds.range.low;
    ranges[id].high = ranges[id].low;
    at_top.saturating_sub(format.interval(&expression, &ranges).high).signum()
}

/// The tests are the only outermost block, if its items are independent and each has its own size.
pub fn mark_tests(format: &mut Format) {
    let mut outermost = (0..format.loops.len()).filter(|&id| format.loops[id].scopes.is_empty());
    let (Some(id), None) = (outermost.next(), outermost.next()) else { return };
    let Some((count, 1)) = format.loops[id].count.as_linear() else { return };
    if format.loops[id].is_block && are_independent(format, id, count) && have_sizes(format, id) {
        format.tests = Some(id);
        format.variables[count].usage.role = Role::Tests;
    }
}

/// No rule but a total relates the items of this loop, and their count bounds nothing else.
fn are_independent(format: &Format, id: usize, count: usize) -> bool {
    let mentions_count = |condition: &Condition| condition.expression.mentions(Slot::Value(count));
    for variable in &format.variables[count + 1..] {
        let is_in_group = variable.in_loop == Some(id) && !variable.tuples.is_empty();
        if is_in_group || variable.stated.iter().any(mentions_count) {
            return false;
        }
    }
    let mut inner = format.loops[id + 1..].iter();
    format.loops[id].words_with_required_letters.is_empty()
        && !inner.any(|it| it.count.mentions(Slot::Value(count)))
}

/// Each item of this loop has a count of its own, or a number with a bound on its total.
fn have_sizes(format: &Format, id: usize) -> bool {
    format.variables.iter().any(|variable| {
        let is_size = variable.is_free_count() || !variable.addends.is_empty();
        is_size && variable.scopes.contains(&Scope::Loop(id))
    })
}

/// Tells each count or parameter which later ones it competes with, as in `h*w ≤ 2e5`.
pub fn note_rivals(format: &mut Format) {
    for slack in slacks(format) {
        let rivals = rivals_in(format, &slack);
        for place in 1..rivals.len() {
            let later = rivals[place..].to_vec();
            format.variables[rivals[place - 1]].usage.rivals.push((slack.clone(), later));
        }
    }
}

/// What the rules say must not be negative.
fn slacks(format: &Format) -> Vec<Expression> {
    let mut slacks: Vec<Expression> = Vec::new();
    for variable in &format.variables {
        for condition in &variable.stated {
            if !condition.is_not_equal {
                slacks.push(condition.expression.clone());
            }
        }
    }
    for (id, addend) in format.addends.iter().enumerate() {
        slacks.push(Expression::slot(Slot::Budget(id)).minus(&addend.term));
    }
    slacks
}

/// The counts and parameters that lower it. None if anything else in it is read after the first.
fn rivals_in(format: &Format, slack: &Expression) -> Vec<usize> {
    let mut rivals: Vec<usize> = Vec::new();
    let variables = variables_in(slack);
    for (id, variable) in format.variables.iter().enumerate() {
        if !variables.contains(&id) {
            continue;
        }
        if matches!(variable.usage.role, Role::Count | Role::Parameter)
            && slope(format, slack, id) < 0
        {
            rivals.push(id);
        } else if !rivals.is_empty() {
            return Vec::new();
        }
    }
    rivals
}
