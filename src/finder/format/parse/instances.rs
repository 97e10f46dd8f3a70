//! Turns the two sides of a comparison into expressions, for each place where its names stand.

use super::arithmetic::{absolute, expression, names};
use super::names::{bindings, is_position, known_places};
use super::subscripts::check_agreement;
use super::tokens::Token;
use crate::format::expression::{Expression, Slot};
use crate::format::Format;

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

pub fn instances(format: &Format, comparison: Comparison) -> Result<Vec<Instance>, String> {
    let mut spellings: Vec<&str> = Vec::new();
    let mut places: Vec<Vec<usize>> = Vec::new();
    let all_names = [names(comparison.left), names(comparison.right)].concat();
    let has_position = all_names.iter().any(|name| is_position(format, name));
    for name in all_names {
        if is_position(format, name) || spellings.contains(&name) {
            continue;
        }
        let its_places = known_places(format, name)?;
        if let Some(same) = places.iter().position(|other| *other == its_places) {
            if name.contains('_') && spellings[same].contains('_') {
                return Err(format!(
                    "it cannot relate `{}` and `{name}`, which are values of one name; \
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
        check_agreement(format, &spellings, &binding, has_position)?;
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
