//! A rule may end with a range of positions, such as `(1 ≤ i ≤ n)`, if that leaves no value out.

use super::arithmetic::{expression, names};
use super::names::{is_position, known_places, places};
use super::subscripts::indices;
use super::tokens::{joined, split, split_at_commas, Token};
use crate::format::expression::{Expression, Slot};
use crate::format::layout::{innermost_loop, is_visible, Scope};
use crate::format::Format;

/// One letter's positions. An end is left out if it comes with `<`.
struct Range<'a> {
    letter: &'a str,
    low: &'a [Token],
    high: &'a [Token],
    excludes: [bool; 2],
}

/// Removes a full stop and the brackets that hold a comparison from the end of a rule.
/// Returns what is inside each of those brackets.
pub fn split_off_brackets(tokens: &mut Vec<Token>) -> Vec<Vec<Token>> {
    let mut brackets: Vec<Vec<Token>> = Vec::new();
    while let [_, .., last] = &tokens[..] {
        let end = tokens.len() - 1;
        let mut start = end;
        if last.is(')') {
            let mut depth: usize = 1;
            while depth > 0 && start > 0 {
                start -= 1;
                depth += usize::from(tokens[start].is(')'));
                depth -= usize::from(tokens[start].is('('));
            }
            if start == 0 || !tokens[start..].iter().any(Token::is_comparison) {
                break;
            }
            brackets.push(tokens[start + 1..end].to_vec());
        } else if !last.is('.') && !last.is(',') {
            break;
        }
        tokens.truncate(start);
    }
    brackets
}

pub fn check_brackets(
    format: &Format,
    rule: &[Token],
    brackets: &[Vec<Token>],
) -> Result<(), String> {
    for bracket in brackets {
        let text = joined(bracket);
        let is_plain =
            |ranges: &Vec<Range>| ranges.iter().all(|it| names_a_position(format, rule, it.letter));
        let Some(ranges) = ranges(bracket).filter(is_plain) else {
            return Err(format!(
                "`({text})` is no plain range of positions; put each rule on a line of its own"
            ));
        };
        if !ranges.iter().all(|range| leaves_nothing_out(format, rule, range)) {
            return Err(format!(
                "`({text})` does not match the layout's counts, but a rule holds for every value of a name; \
                 if this one does, remove the bracket"
            ));
        }
    }
    Ok(())
}

/// From `1 ≤ i, j ≤ n` or `1 ≤ i ≤ n, 0 ≤ j < m`.
fn ranges(bracket: &[Token]) -> Option<Vec<Range<'_>>> {
    let sides = split(bracket, Token::is_comparison);
    let signs = Vec::from_iter(bracket.iter().filter(|token| token.is_comparison()));
    if signs.len() % 2 == 1
        || signs.len() + 1 != sides.len()
        || !signs.iter().all(|it| it.is('≤') || it.is('<'))
    {
        return None;
    }
    let mut ranges: Vec<Range> = Vec::new();
    let mut low = sides[0];
    for place in (1..sides.len()).step_by(2) {
        let (high, next_low) =
            match (&split_at_commas(sides[place + 1])[..], place + 2 == sides.len()) {
                (&[high], true) => (high, high),
                (&[high, next_low], false) => (high, next_low),
                _ => return None,
            };
        let excludes = [signs[place - 1].is('<'), signs[place].is('<')];
        for letter in split_at_commas(sides[place]) {
            let [Token::Name(letter)] = letter else { return None };
            ranges.push(Range { letter, low, high, excludes });
        }
        low = next_low;
    }
    Some(ranges)
}

/// The rule's variables, each with whether its subscript has this letter.
fn variables(format: &Format, rule: &[Token], letter: &str) -> Vec<(usize, bool)> {
    let mut variables: Vec<(usize, bool)> = Vec::new();
    for name in names(rule) {
        for id in places(format, name).unwrap_or_default() {
            let indices = indices(format, id, name).unwrap_or_default();
            variables.push((id, indices.iter().any(|index| index.to_string() == letter)));
        }
    }
    variables
}

/// A name of the layout is a position only if the rule has it in nothing but subscripts.
fn names_a_position(format: &Format, rule: &[Token], letter: &str) -> bool {
    let is_subscript = variables(format, rule, letter).iter().any(|(_, has_it)| *has_it);
    match places(format, letter) {
        Some(_) if !is_position(format, letter) => is_subscript && !names(rule).contains(&letter),
        _ => letter.chars().count() == 1,
    }
}

fn leaves_nothing_out(format: &Format, rule: &[Token], range: &Range) -> bool {
    let variables = variables(format, rule, range.letter);
    let is_used = names(rule).contains(&range.letter);
    let is_covered = |id: usize| {
        let mut loops = format.variables[id].loops().into_iter();
        loops.any(|each| covers_loop(format, range, each, is_used))
            || covers_word(format, range, id)
    };
    variables.iter().any(|(id, _)| is_covered(*id))
        && variables.iter().all(|(id, has_letter)| !has_letter || is_covered(*id))
}

/// If the rule uses the position as a number, the range must also count from where the loop does.
fn covers_loop(format: &Format, range: &Range, id: usize, is_used: bool) -> bool {
    let each = &format.loops[id];
    let Some((low, end)) = ends(format, range, &each.scopes) else { return false };
    let its_end = each.first_position.plus_times(1, &each.count);
    match is_used {
        true => is_at_most(&low, &each.first_position) && is_at_most(&its_end, &end),
        false => is_at_most(&each.count, &end.minus(&low)),
    }
}

fn covers_word(format: &Format, range: &Range, id: usize) -> bool {
    let variable = &format.variables[id];
    let (Some(_), Some((low, end))) = (&variable.word, ends(format, range, &variable.scopes))
    else {
        return false;
    };
    let spare = end.minus(&low).minus(&Expression::variable(id));
    let mut stated = variable.stated.iter().filter(|condition| !condition.is_not_equal);
    is_at_most(&Expression::number(0), &spare)
        || stated.any(|it| is_at_most(&it.expression, &spare))
}

fn is_at_most(a: &Expression, b: &Expression) -> bool {
    b.minus(a).as_constant().is_some_and(|difference| difference >= 0)
}

/// The first position and the one after the last, by the values that are known in these scopes.
fn ends(format: &Format, range: &Range, scopes: &[Scope]) -> Option<(Expression, Expression)> {
    let mut lookup = |name: &str, _: bool| {
        let slot = match is_position(format, name) {
            true => innermost_loop(scopes).map(Slot::Position),
            false => {
                let is_known = |id: &usize| is_visible(&format.variables[*id].scopes, scopes);
                known_places(format, name)?.into_iter().rfind(is_known).map(Slot::Value)
            }
        };
        slot.map(Expression::slot).ok_or_else(String::new)
    };
    let low = expression(range.low, &mut lookup).ok()?.plus_number(range.excludes[0].into());
    let end = expression(range.high, &mut lookup).ok()?.plus_number((!range.excludes[1]).into());
    Some((low, end))
}
