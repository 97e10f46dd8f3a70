//! Finds the variables that the names in a rule stand for.

use super::subscripts::indices;
use super::tokens::{split_at_commas, Token};
use crate::format::layout::{shared_depth, Scope};
use crate::format::Format;
use judge::text::distance::edit_distance;

/// Every place in the layout that has this name. There is at least one, or else it is `None`.
pub fn places(format: &Format, name: &str) -> Option<Vec<usize>> {
    let mut base = name;
    loop {
        for ignores_case in [false, true] {
            let mut found: Vec<usize> = Vec::new();
            for (id, variable) in format.variables.iter().enumerate() {
                if variable.name == base || ignores_case && is_same_word(&variable.name, base) {
                    found.push(id);
                }
            }
            if let Some(&first) = found.first() {
                let is_alike =
                    |id: &usize| format.variables[*id].name == format.variables[first].name;
                return found.iter().all(is_alike).then_some(found);
            }
        }
        base = &base[..base.rfind('_')?];
    }
}

fn is_same_word(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

pub fn known_places(format: &Format, name: &str) -> Result<Vec<usize>, String> {
    let found = places(format, name).ok_or_else(|| match nearest_printed_name(format, name) {
        Some(nearest) => format!("the layout has no `{name}`; the nearest name is `{nearest}`"),
        None => format!("the layout has no `{name}`"),
    })?;
    let base = &format.variables[found[0]].name;
    if indices(format, found[0], name).is_none() {
        return Err(format!(
            "`{name}` is only a part of `{base}`, but a rule holds for every value of a name; \
             a whole list can be `is sorted` or `is distinct`. Give a single value a name of its own \
             in the layout, or leave this rule to a validator"
        ));
    }
    Ok(found)
}

/// The places of each name in a list such as `s, t`.
pub fn subjects(format: &Format, tokens: &[Token]) -> Result<Vec<Vec<usize>>, String> {
    let mut subjects: Vec<Vec<usize>> = Vec::new();
    for part in split_at_commas(tokens) {
        let [Token::Name(name)] = part else {
            return Err("it must start with a name, or with names and commas between them".into());
        };
        subjects.push(known_places(format, name)?);
    }
    Ok(subjects)
}

pub fn nearest_printed_name<'a>(format: &'a Format, wanted: &str) -> Option<&'a str> {
    let mut names: Vec<&str> = Vec::new();
    for variable in &format.variables {
        if !variable.is_unprinted {
            names.push(&variable.name);
        }
    }
    nearest(wanted, &names)
}

/// `None` if none is near: about a third of the letters may differ, or else their order.
pub fn nearest<'a>(wanted: &str, spellings: &[&'a str]) -> Option<&'a str> {
    let mut best: Option<(usize, &str)> = None;
    for spelling in spellings {
        let distance = edit_distance(&spelling.to_lowercase(), &wanted.to_lowercase());
        let is_near = 3 * distance <= spelling.len().max(wanted.len())
            || distance == 2 && sorted_letters(spelling) == sorted_letters(wanted);
        if is_near && best.map_or(true, |(least, _)| distance < least) {
            best = Some((distance, spelling));
        }
    }
    Some(best?.1)
}

fn sorted_letters(word: &str) -> Vec<u8> {
    let mut letters = word.to_lowercase().into_bytes();
    letters.sort_unstable();
    letters
}

/// `i` is the position, unless the layout has an `i` of its own.
pub fn is_position(format: &Format, name: &str) -> bool {
    name == "i" && !format.variables.iter().any(|variable| variable.name == "i")
}

/// Of several places of one name, the one that a rule relates to this variable: on its line, or
/// else in the nearest block, and earlier rather than later.
fn partner(format: &Format, id: usize, places: &[usize]) -> usize {
    let own = &format.variables[id];
    let closeness = |place: usize| {
        let other = &format.variables[place];
        let depth = shared_depth(&own.scopes, &other.scopes);
        let is_in_other_branch = matches!(other.scopes[depth..], [Scope::Branch(_), ..]);
        let nearness = usize::MAX - id.abs_diff(place);
        [
            usize::from(other.line == own.line),
            usize::from(!is_in_other_branch),
            depth,
            usize::from(place < id),
            nearness,
        ]
    };
    let mut best = places[0];
    for &place in places {
        if closeness(place) > closeness(best) {
            best = place;
        }
    }
    best
}

/// Each way to choose one place for every name, so that a rule can relate them.
/// A name may stand in several places, as `l` does in `1 l r` and `2 l r x`.
pub fn bindings(format: &Format, names: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut bindings: Vec<Vec<usize>> = Vec::new();
    for own_places in names {
        for &last in own_places {
            let mut binding: Vec<usize> = Vec::new();
            for places in names {
                if places == own_places {
                    binding.push(last);
                    continue;
                }
                let other = partner(format, last, places);
                let scopes = &format.variables[other].scopes;
                let depth = shared_depth(scopes, &format.variables[last].scopes);
                let has_ended = matches!(scopes[depth..], [Scope::Loop(_), ..]);
                let is_mutual = has_ended && partner(format, other, own_places) == last;
                if other < last && (depth == scopes.len() || is_mutual) {
                    binding.push(other);
                }
            }
            if binding.len() == names.len() && !bindings.contains(&binding) {
                bindings.push(binding);
            }
        }
    }
    bindings
}
