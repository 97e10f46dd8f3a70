//! Parses the bounds on a total, such as `sum of n ≤ 2e5`.

use super::instances::{instances, Comparison, Instance};
use super::tokens::{split, split_at_commas, without_ending, Token};
use crate::format::expression::Slot;
use crate::format::layout::{is_visible, Scope};
use crate::format::rules::{Addend, Total};
use crate::format::Format;

pub fn is_sum(side: &[Token]) -> bool {
    matches!(side, [sum, of, ..] if sum.is_word("sum") && of.is_word("of"))
}

/// Also tells whether the rule is about a sum and ended with `in each test`.
pub fn without_each_test(rule: &[Token]) -> (&[Token], bool) {
    match without_ending(rule, &["in", "each", "test"]) {
        Some(start) if start.windows(2).any(is_sum) => (start, true),
        _ => (rule, false),
    }
}

pub fn add(
    format: &mut Format,
    comparison: Comparison,
    is_in_each_test: bool,
) -> Result<(), String> {
    let Comparison { left, sign, right, line } = comparison;
    if sign == '≠' || is_sum(left) && is_sum(right) {
        return Err("a sum can only have a bound, as in `sum of n ≤ 2e5`".into());
    }
    let (terms, limit) = if is_sum(left) { (left, right) } else { (right, left) };
    let is_upper = matches!(sign, '≤' | '<') == is_sum(left);
    for mut term in split_at_commas(terms) {
        if is_sum(term) {
            term = &term[2..];
        }
        if split(term, |token| token.is('%')).len() > 1 {
            return Err(
                "that would sum the remainders; leave the remainder of a sum to a validator".into(),
            );
        }
        let mut title = "sum of ".to_string();
        for token in term {
            title += &token.text();
        }
        let comparison = Comparison { left: term, sign, right: limit, line };
        let first_total = format.totals.len();
        for instance in instances(format, comparison)? {
            for is_negated in [false, true] {
                if sign == '=' || is_negated != is_upper {
                    let mut total = total(format, &instance, comparison, &title, is_negated)?;
                    if is_in_each_test {
                        total.in_loop = test_loop(format, instance.last, total.in_loop)?;
                    }
                    add_addend(format, &instance, total, first_total);
                }
            }
        }
    }
    Ok(())
}

/// The outermost block around the variable. An input without one is a single test.
fn test_loop(
    format: &Format,
    id: usize,
    loop_of_limit: Option<usize>,
) -> Result<Option<usize>, String> {
    let variable = &format.variables[id];
    let tests = variable.loops().first().copied().filter(|each| format.loops[*each].is_block);
    if tests.is_some() && tests == variable.in_loop {
        Err(format!(
            "`in each test` needs a block of tests that each hold several `{}`",
            variable.name
        ))
    } else if loop_of_limit > tests {
        Err("its bound changes within a test, so leave out `in each test`".into())
    } else {
        Ok(tests)
    }
}

fn total(
    format: &Format,
    instance: &Instance,
    comparison: Comparison,
    title: &str,
    is_negated: bool,
) -> Result<Total, String> {
    let scopes = &format.variables[instance.last].scopes;
    let mut in_loop: Option<usize> = None;
    for slot in instance.right.slots() {
        let is_read_before = |id: usize| {
            let its_scopes = &format.variables[id].scopes;
            id < instance.last
                && its_scopes.len() < scopes.len()
                && is_visible(its_scopes, scopes)
                && !matches!(its_scopes[..], [.., Scope::Branch(_)])
        };
        match slot {
            Slot::Value(id) if is_read_before(id) => {
                in_loop = in_loop.max(format.variables[id].in_loop)
            }
            _ => {
                return Err("the bound of a sum must be read before the values that it sums".into())
            }
        }
    }
    for slot in instance.left.slots() {
        if matches!(slot, Slot::Value(id) if !is_visible(&format.variables[id].scopes, scopes)) {
            return Err("the names in a sum must stand in one block".into());
        }
    }
    let limit = instance.right.times(if is_negated { -1 } else { 1 });
    let limit = limit.plus_number(-i128::from(matches!(comparison.sign, '<' | '>')));
    Ok(Total { line: comparison.line, title: title.into(), limit, is_negated, in_loop })
}

/// All the places of a name add to one total.
fn add_addend(format: &mut Format, instance: &Instance, new: Total, first_total: usize) {
    let term = instance.left.times(if new.is_negated { -1 } else { 1 });
    let is_same = |old: &Total| {
        old.is_negated == new.is_negated && old.in_loop == new.in_loop && old.limit == new.limit
    };
    let known = format.totals[first_total..].iter().position(is_same);
    let total = known.map_or(format.totals.len(), |place| first_total + place);
    if known.is_none() {
        format.totals.push(new);
    }
    format.variables[instance.last].addends.push(format.addends.len());
    format.addends.push(Addend { total, variable: instance.last, term, least: Vec::new() });
}
