//! Splits a rule such as `1 ≤ u, v ≤ n` at its signs, and refuses one that can be read in two ways.

use super::arithmetic::names;
use super::names::places;
use super::tokens::{joined, split, split_at_commas, Token};
use crate::format::variable::Variable;
use crate::format::Format;

pub struct Chain<'a> {
    pub sides: Vec<&'a [Token]>,
    /// One between any two sides.
    pub signs: Vec<char>,
}

impl<'a> Chain<'a> {
    pub fn new(format: &Format, tokens: &'a [Token]) -> Result<Chain<'a>, String> {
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
        let chain = Chain { sides, signs };
        if (1..chain.signs.len()).any(|place| chain.has_two_rules_at(format, place)) {
            return Err("it seems to hold two rules; put each on a line of its own".into());
        }
        if chain.signs.len() > 1 && chain.signs.contains(&'≠') {
            return Err(
                "`≠` cannot stand in a chain; put each, such as `u ≠ v`, on a line of its own"
                    .into(),
            );
        }
        if let Some(side) =
            chain.sides.iter().find(|side| lists_a_number(side) && chain.signs != ['≠'])
        {
            return Err(format!(
                "`{}` lists several values, and each would have to fit; for a choice, write `x is one of 1 2`",
                joined(side)
            ));
        }
        Ok(chain)
    }

    /// What the chain says of these two sides.
    pub fn sign_between(&self, start: usize, end: usize) -> Option<char> {
        self.signs[start + 1..end]
            .iter()
            .try_fold(self.signs[start], |sign, next| chained(sign, *next))
    }

    /// Whether a comma in this inner side may end one rule and start another.
    fn has_two_rules_at(&self, format: &Format, place: usize) -> bool {
        let parts = split_at_commas(self.sides[place]);
        if parts.len() == 1 {
            return false;
        }
        if lists_a_number(self.sides[place]) || self.sign_between(place - 1, place + 1).is_none() {
            return true;
        }
        let variable = |tokens: &[Token]| -> Option<&Variable> {
            let [Token::Name(name)] = tokens else { return None };
            Some(&format.variables[places(format, name)?[0]])
        };
        // `l ≤ x, y ≤ r` is one rule only if x and y are alike, and apart from their bounds.
        match [self.sides[place - 1], parts[0], parts[1], self.sides[place + 1]].map(variable) {
            [Some(_), Some(x), Some(y), _] if x.scopes.len() != y.scopes.len() => true,
            [Some(l), Some(x), Some(y), Some(r)] => l.line == x.line && y.line == r.line,
            _ => false,
        }
    }
}

fn lists_a_number(side: &[Token]) -> bool {
    let parts = split_at_commas(side);
    parts.len() > 1 && parts.iter().any(|part| !part.is_empty() && names(part).is_empty())
}

/// What `a first b next c` says of `a` and `c`.
fn chained(first: char, next: char) -> Option<char> {
    match (first, next) {
        ('≤', '≤' | '<') | ('≥', '≥' | '>') => Some(next),
        ('<', '≤' | '<') | ('>', '≥' | '>') => Some(first),
        _ => None,
    }
}
