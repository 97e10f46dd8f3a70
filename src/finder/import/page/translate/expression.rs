//! Spells a formula's arithmetic as a format does, and finds its runs such as `a_1, …, a_n`.

use super::tex::{Atom, Name};
use std::ops::Range;

/// Gives a name's spelling in the format.
pub type Lookup<'a> = &'a mut dyn FnMut(&Name) -> Option<String>;

/// `None` if it has anything but whole numbers, known names and arithmetic.
pub fn spelled(atoms: &[Atom], lookup: Lookup) -> Option<String> {
    let mut text = String::new();
    let mut follows_operand = false;
    let mut is_between_bars = false;
    let mut depth: usize = 0;
    for atom in atoms {
        // Whether the piece starts an operand, and whether it ends one.
        let (piece, starts, ends) = match atom {
            Atom::Number(digits) => (number(digits), true, true),
            Atom::Name(name) if ["min", "max"].contains(&&name.letters[..]) => {
                (name.letters.clone(), true, false)
            }
            Atom::Name(name) => (product(name, lookup)?, true, true),
            Atom::Sign('(' | '{') => ("(".into(), true, false),
            Atom::Sign(')' | '}') => (")".into(), false, true),
            Atom::Sign('|') => {
                is_between_bars = !is_between_bars;
                ("|".into(), is_between_bars, !is_between_bars)
            }
            Atom::Sign('*') => ("·".into(), false, false),
            Atom::Sign(',') if depth > 0 => (", ".into(), false, false),
            Atom::Sign(sign @ ('+' | '-' | '/' | '^' | '%')) => (sign.to_string(), false, false),
            _ => return None,
        };
        depth = (depth + usize::from(piece == "(")).checked_sub(usize::from(piece == ")"))?;
        if follows_operand && starts {
            // A number after an operand is no product, but a slip or a lost subscript.
            if matches!(atom, Atom::Number(_)) {
                return None;
            }
            text.push('·');
        }
        text += &piece;
        follows_operand = ends;
    }
    (follows_operand && depth == 0).then_some(text)
}

/// A format refuses the numbers that may be a power of ten that has lost its exponent.
fn number(digits: &str) -> String {
    match digits.parse::<u32>() {
        Ok(value @ 103..=109) => format!("(100+{})", value - 100),
        Ok(value @ 1010..=1018) => format!("(1000+{})", value - 1000),
        _ => digits.into(),
    }
}

/// One name, or a product such as `NM`.
fn product(name: &Name, lookup: Lookup) -> Option<String> {
    if let Some(spelling) = lookup(name) {
        return Some(spelling);
    }
    let [first, second] = factors(name)?;
    Some(format!("{}·{}", lookup(&first)?, lookup(&second)?))
}

/// What a name of two letters may stand for.
pub fn factors(name: &Name) -> Option<[Name; 2]> {
    let (first, second) = (name.letters.len() == 2).then(|| name.letters.split_at(1))?;
    let first = Name { letters: first.into(), subscripts: Vec::new() };
    Some([first, Name { letters: second.into(), ..name.clone() }])
}

/// Values of one name with dots among them.
pub struct Run {
    pub place: Range<usize>,
    pub first: Name,
    pub last: Name,
    /// What stands between two values.
    pub sign: Option<char>,
    pub has_bars: bool,
}

impl Run {
    /// The run around the first dots.
    pub fn find(atoms: &[Atom]) -> Option<Run> {
        let dots = atoms.iter().position(|atom| *atom == Atom::Sign('…'))?;
        let letters = atoms[..dots].iter().rev().find_map(|atom| match atom {
            Atom::Name(name) => Some(&name.letters),
            _ => None,
        })?;
        let is_value = |atom: &Atom| matches!(atom, Atom::Name(name) if name.letters == *letters && !name.subscripts.is_empty());
        let belongs = |atom: &&Atom| {
            is_value(atom) || matches!(atom, Atom::Sign(it) if ",+<≤>≥|…".contains(*it))
        };
        let start = dots - atoms[..dots].iter().rev().take_while(belongs).count();
        let end = dots + atoms[dots..].iter().take_while(belongs).count();
        let first = start + atoms[start..dots].iter().position(is_value)?;
        let last = dots + atoms[dots..end].iter().rposition(is_value)?;
        let mut signs: Vec<char> = Vec::new();
        let mut names: Vec<&Name> = Vec::new();
        for atom in &atoms[first..=last] {
            match atom {
                Atom::Name(name) => names.push(name),
                Atom::Sign(sign) if !"|…".contains(*sign) => signs.push(*sign),
                _ => {}
            }
        }
        signs.dedup();
        let bars = usize::from(atoms[first + 1] == Atom::Sign('|'));
        let run = Run {
            place: first.checked_sub(bars)?..atoms.len().min(last + 1 + bars),
            first: names[0].clone(),
            last: names[names.len() - 1].clone(),
            sign: signs.first().copied(),
            has_bars: bars == 1,
        };
        let (varying, from, _) = run.varying()?;
        let is_second_written = atoms[first + 1..dots].iter().any(is_value);
        let steps_by_one = !is_second_written
            || names[1].subscripts.get(varying) == Some(&super::tex::plus(from, 1));
        (signs.len() <= 1 && steps_by_one).then_some(run)
    }

    /// The place of the last subscript that varies, and its first and last value.
    pub fn varying(&self) -> Option<(usize, &str, &str)> {
        let (first, last) = (&self.first.subscripts, &self.last.subscripts);
        let place = (0..first.len()).rfind(|at| last.get(*at) != Some(&first[*at]))?;
        (first.len() == last.len()).then(|| (place, &first[place][..], &last[place][..]))
    }
}
