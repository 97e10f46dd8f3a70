//! A rule holds for every value of a name. This checks that its subscripts say the same.

use crate::format::layout::{is_visible, shared_depth};
use crate::format::variable::Variable;
use crate::format::Format;

/// The letters of the subscript with which a rule spells this variable, such as i and j.
/// `None` if it picks some of the values, as in `a_1`, `a_n`, `a_{i+1}` and `a_{i,i}`.
pub fn indices(format: &Format, id: usize, spelling: &str) -> Option<Vec<char>> {
    let subscript = spelling.chars().skip(format.variables[id].name.chars().count());
    let mut indices: Vec<char> = Vec::new();
    for part in String::from_iter(subscript).split([',', '_']).skip(1) {
        if part.chars().count() != 1 && !matches!(part, "ij" | "ijk") {
            return None;
        }
        for index in part.chars() {
            if !index.is_lowercase() || indices.contains(&index) || is_a_value(format, id, index) {
                return None;
            }
            indices.push(index);
        }
    }
    Some(indices)
}

/// A layout may name a value `i` or `j`, and its statement still write `a_i` for every value.
fn is_a_value(format: &Format, id: usize, index: char) -> bool {
    let letter = index.to_string();
    let loops = format.variables[id].loops();
    let mut counts = loops.iter().flat_map(|each| &format.loops[*each].counted_by);
    counts.any(|(count, _)| format.variables[*count].name.to_lowercase() == letter)
        || !matches!(index, 'i' | 'j') && format.variables.iter().any(|it| it.name == letter)
}

/// A letter that stands for the position in one loop around a variable.
struct Index<'a> {
    letter: char,
    in_loop: usize,
    variable: usize,
    spelling: &'a str,
}

/// Values that the rule takes from one place must have one letter, and the others must not.
/// `variables` are those of the spellings. `has_position` tells that the rule uses `i` itself.
pub fn check_agreement(
    format: &Format,
    spellings: &[&str],
    variables: &[usize],
    has_position: bool,
) -> Result<(), String> {
    let last = variables.iter().copied().max().unwrap_or_default();
    let mut all: Vec<Index> = Vec::new();
    for (&spelling, &variable) in spellings.iter().zip(variables) {
        let letters = indices(format, variable, spelling).unwrap_or_default();
        let loops = format.variables[variable].loops();
        let innermost = &loops[loops.len().saturating_sub(letters.len())..];
        for (&letter, &in_loop) in letters.iter().zip(innermost) {
            all.push(Index { letter, in_loop, variable, spelling });
        }
    }
    if let Some(index) = all.iter().find(|index| is_looked_up(format, index, last)) {
        return Err(format!(
            "it cannot look up `{}` by the value of `{}`; leave this rule to a validator",
            index.spelling, index.letter
        ));
    }
    if let Some(in_loop) = format.variables[last].in_loop.filter(|_| has_position) {
        all.push(Index { letter: 'i', in_loop, variable: last, spelling: "i" });
    }
    for (place, a) in all.iter().enumerate() {
        for b in &all[..place] {
            let how = match (is_one_place(format, a, b), a.letter == b.letter) {
                (true, false) => "only at the same position",
                (false, true) if !are_nested(format, a.variable, b.variable) => {
                    "position by position only if their counts are the same"
                }
                _ => continue,
            };
            return Err(format!(
                "it can relate `{}` and `{}` {how}; leave this rule to a validator",
                b.spelling, a.spelling
            ));
        }
    }
    Ok(())
}

/// As in `x ≤ a_i`, if the list has ended and the line of `x` has a value `i`.
fn is_looked_up(format: &Format, index: &Index, last: usize) -> bool {
    let scopes = &format.variables[last].scopes;
    let is_beside = |it: &Variable| it.name == index.letter.to_string() && it.scopes == *scopes;
    !are_nested(format, index.variable, last) && format.variables.iter().any(is_beside)
}

fn are_nested(format: &Format, a: usize, b: usize) -> bool {
    let (a, b) = (&format.variables[a].scopes, &format.variables[b].scopes);
    is_visible(a, b) || is_visible(b, a)
}

fn is_one_place(format: &Format, a: &Index, b: &Index) -> bool {
    let (earlier, later) = if a.variable < b.variable { (a, b) } else { (b, a) };
    let scopes = &format.variables[earlier.variable].scopes;
    let depth = shared_depth(scopes, &format.variables[later.variable].scopes);
    let is_parallel = format.parallel_loop(earlier.variable, later.variable) == Some(later.in_loop);
    a.in_loop == b.in_loop || is_parallel && scopes[depth].as_loop() == Some(earlier.in_loop)
}
