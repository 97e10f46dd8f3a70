//! Parses the rules that compare, such as `1 ≤ l ≤ r ≤ n`.

use super::arithmetic::{absolute, expression, names};
use super::names::{bindings, is_position, known_places};
use super::tokens::{split, split_at_commas, Token};
use super::{sums, SourceLine};
use crate::format::expression::{Atom, Expression, Operator, Slot};
use crate::format::layout::{is_visible, shared_depth, Scope};
use crate::format::rules::{Condition, Extreme};
use crate::format::Format;

/// In a longer chain, only neighbours are compared.
const MOST_STEPS: usize = 4;

/// Two sides and the sign between them.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub left: &'a [Token],
    pub sign: char,
    pub right: &'a [Token],
    pub line: usize,
}

/// A comparison for one choice of places for its names.
pub struct Instance {
    pub left: Expression,
    pub right: Expression,
    /// The last of its variables to be read.
    pub last: usize,
}

pub fn add(format: &mut Format, rule: &SourceLine) -> Result<(), String> {
    let sides = split(&rule.tokens, Token::is_comparison);
    let mut signs: Vec<char> = Vec::new();
    let mut place = 0;
    for side in &sides[..sides.len() - 1] {
        place += side.len() + 1;
        signs.extend(rule.tokens[place - 1].text().chars().next());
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
                (true, true) => sums::add(format, comparison)?,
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

pub fn instances(format: &Format, comparison: Comparison) -> Result<Vec<Instance>, String> {
    let mut spellings: Vec<&str> = Vec::new();
    let mut places: Vec<Vec<usize>> = Vec::new();
    for name in [names(comparison.left), names(comparison.right)].concat() {
        if is_position(format, name) || spellings.contains(&name) {
            continue;
        }
        let its_places = known_places(format, name)?;
        if let Some(same) = places.iter().position(|other| *other == its_places) {
            if name.contains('_') && spellings[same].contains('_') {
                return Err(format!(
                    "subscripts are ignored, so `{}` and `{name}` are one value; \
                     a whole list can be `is sorted` or `is distinct`, and pairs `(a, b) is distinct`",
                    spellings[same]
                ));
            }
        }
        spellings.push(name);
        places.push(its_places);
    }
    let mut instances: Vec<Instance> = Vec::new();
    for binding in bindings(format, &places) {
        let last = binding.iter().fold(0, |last, &id| id.max(last));
        let mut lookup = |name: &str, has_bars: bool| {
            let place = spellings.iter().position(|spelling| *spelling == name);
            value_of(format, place.map(|place| binding[place]), last, has_bars)
        };
        let left = expression(comparison.left, &mut lookup)?;
        let right = expression(comparison.right, &mut lookup)?;
        instances.push(Instance { left, right, last });
    }
    match (instances.is_empty(), &spellings[..]) {
        (false, _) => Ok(instances),
        (true, []) => {
            expression(comparison.left, &mut |_, _| Ok(Expression::number(0)))?;
            expression(comparison.right, &mut |_, _| Ok(Expression::number(0)))?;
            Err("it compares two things that are not in the input".into())
        }
        (true, _) => Err(format!("`{}` never stand together", spellings.join("` and `"))),
    }
}

/// No variable stands for the position.
fn value_of(
    format: &Format,
    id: Option<usize>,
    last: usize,
    has_bars: bool,
) -> Result<Expression, String> {
    let Some(id) = id else {
        let variable = &format.variables[last];
        let Some(in_loop) = variable.in_loop else {
            return Err(format!(
                "`i` is a position, but `{}` is in no list or block",
                variable.name
            ));
        };
        return Ok(Expression::slot(Slot::Position(in_loop)));
    };
    let variable = &format.variables[id];
    match (variable.word.is_some(), has_bars) {
        (true, false) => Err(format!("`{0}` is a word; its length is `|{0}|`", variable.name)),
        (false, true) => Ok(absolute(&Expression::variable(id))),
        _ => Ok(Expression::variable(id)),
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
