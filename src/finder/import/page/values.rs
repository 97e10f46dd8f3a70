//! Follows a layout through a sample, to see that it fits and what kind of value each name has.
//!
//! A format does that too, but only once every name has its rules.

use crate::format::{Count, Field, Operator, Part};
pub use crate::reading_code::Kind;

#[derive(Clone)]
struct Walk<'a> {
    lines: &'a [Vec<&'a str>],
    /// The latest value of each name.
    values: Vec<(&'a str, &'a str)>,
    kinds: Vec<(String, Kind)>,
}

/// The names whose values are not all of type `i64`, or `None` if a sample does not fit.
pub fn kinds(parts: &[Part], samples: &[String]) -> Option<Vec<(String, Kind)>> {
    let mut kinds = Vec::new();
    for sample in samples {
        let lines: Vec<Vec<&str>> =
            sample.trim_end().lines().map(|line| line.split_whitespace().collect()).collect();
        let mut walk = Walk { lines: &lines, values: Vec::new(), kinds };
        walk.parts(parts, 0)?;
        if !walk.lines.is_empty() {
            return None;
        }
        kinds = walk.kinds;
    }
    Some(kinds)
}

impl<'a> Walk<'a> {
    fn parts(&mut self, parts: &'a [Part], position: i64) -> Option<()> {
        for part in parts {
            match part {
                Part::Line(fields) => self.line(fields, position)?,
                Part::Block(count, body) => {
                    let count = self.count(count, position)?;
                    // The empty lines at the end of a sample are not among its lines.
                    if count > self.lines.len() as i64 + 100 {
                        return None;
                    }
                    for position in 1..=count {
                        self.parts(body, position)?;
                    }
                }
                Part::Choice(choices) => {
                    *self = choices.iter().find_map(|choice| {
                        let mut walk = self.clone();
                        walk.parts(choice, position).map(|()| walk)
                    })?;
                }
            }
        }
        Some(())
    }

    fn line(&mut self, fields: &'a [Field], position: i64) -> Option<()> {
        let mut words = self.lines.first().map_or(&[][..], |line| line).iter();
        self.lines = self.lines.get(1..).unwrap_or_default();
        for field in fields {
            match field {
                Field::Literal(literal) if words.next()? != literal => return None,
                Field::Literal(_) => {}
                Field::Value(name) => self.note(name, words.next()?),
                Field::List(name, count) => {
                    for _ in 0..self.count(count, position)? {
                        self.note(name, words.next()?);
                    }
                }
            }
        }
        words.next().is_none().then_some(())
    }

    fn note(&mut self, name: &'a str, word: &'a str) {
        self.values.retain(|(own, _)| *own != name);
        self.values.push((name, word));
        let is_decimal = word.contains('.') && word.parse::<f64>().is_ok();
        let kind = match word.parse::<i64>() {
            Ok(number) if number.to_string() == word => return,
            _ if is_decimal => Kind::Real,
            _ => Kind::Word,
        };
        if !self.kinds.iter().any(|(own, own_kind)| own == name && *own_kind == kind) {
            self.kinds.push((name.into(), kind));
        }
    }

    fn count(&self, count: &Count, position: i64) -> Option<i64> {
        let value = |count: &Count| self.count(count, position);
        match count {
            Count::Number(number) => i64::try_from(*number).ok(),
            Count::Name(name) => self.values.iter().find(|(own, _)| own == name)?.1.parse().ok(),
            Count::Position => Some(position),
            Count::Sum(a, b) => value(a)?.checked_add(value(b)?),
            Count::Difference(a, b) => value(a)?.checked_sub(value(b)?),
            Count::Operation(Operator::Multiply, a, b) => value(a)?.checked_mul(value(b)?),
            Count::Operation(Operator::Divide, a, b) => value(a)?.checked_div(value(b)?),
            Count::Operation(Operator::Power, a, b) => {
                value(a)?.checked_pow(value(b)?.try_into().ok()?)
            }
            Count::Operation(..) | Count::Unprinted => None,
        }
    }
}
