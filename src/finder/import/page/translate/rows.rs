//! Finds the lists and the repeated lines in a diagram of the input.

use super::expression::Run;
use super::tex::{plus, Atom, Name};

/// So many lines that are numbered in a row are a block, even with no dots. So are the values of a table.
const LEAST_REPEATED: usize = 3;

/// What one line has of one name.
#[derive(Clone)]
pub enum Cell {
    Literal(String),
    Values { first: Name, last: Name, is_word: bool },
}

/// It is empty for a line of dots.
pub type Row = Vec<Cell>;

pub fn cells(line: &[Atom]) -> Option<Row> {
    let mut atoms: Vec<Atom> = Vec::new();
    // For each atom, whether the next one follows with no blank.
    let mut is_joined: Vec<bool> = Vec::new();
    for (place, atom) in line.iter().enumerate().filter(|(_, atom)| **atom != Atom::Sign(' ')) {
        atoms.push(atom.clone());
        is_joined.push(line.get(place + 1).is_some_and(|next| *next != Atom::Sign(' ')));
    }
    let mut row: Row = Vec::new();
    let mut place = 0;
    while place < atoms.len() && atoms.iter().any(|atom| *atom != Atom::Sign('…')) {
        let mut length = 1;
        row.push(match &atoms[place] {
            Atom::Number(word) | Atom::Text(word) => Cell::Literal(word.clone()),
            Atom::Name(first) => {
                let rest = &atoms[place..];
                let numbered = numbered_values(rest);
                // Rules often name each of three single values.
                let least = LEAST_REPEATED + usize::from(first.subscripts.len() == 1);
                match Run::find(rest).filter(|run| run.place.start == 0) {
                    Some(run) => length = run.place.end,
                    None if numbered >= least || is_joined[place] => length = numbered,
                    None => {}
                }
                let Atom::Name(last) = &rest[length - 1] else { return None };
                let is_word = length > 1 && is_joined[place];
                Cell::Values { first: first.clone(), last: last.clone(), is_word }
            }
            Atom::Sign(_) => return None,
        });
        place += length;
    }
    Some(row)
}

/// How many names at the start differ only in a last subscript that rises by one.
fn numbered_values(atoms: &[Atom]) -> usize {
    let follows = |pair: &&[Atom]| {
        let [Atom::Name(name), Atom::Name(next)] = pair else { return false };
        let mut expected = name.clone();
        if let Some(last) = expected.subscripts.last_mut() {
            *last = plus(last, 1);
        }
        expected == *next && name != next
    };
    1 + atoms.windows(2).take_while(follows).count()
}

pub fn first_names(row: &Row) -> Option<&Name> {
    row.iter().find_map(|cell| match cell {
        Cell::Values { first, .. } => Some(first),
        Cell::Literal(_) => None,
    })
}

/// If the rows start with a block: how many lines each item has, and how many rows show the block.
pub fn repeated(rows: &[Row]) -> Option<(usize, usize)> {
    for period in 1..=rows.len() / 2 {
        let item = &rows[..period];
        let (mut length, mut items, mut has_dots) = (period, 1, false);
        loop {
            let dots = usize::from(!has_dots && rows.get(length).is_some_and(Vec::is_empty));
            let Some(next) = rows.get(length + dots..length + dots + period) else { break };
            let previous = &rows[length - period..length];
            let is_next = dots == 1 || is_next_item(&previous[0], &next[0]);
            if !is_next || !item.iter().zip(next).all(|(a, b)| have_same_names(a, b)) {
                break;
            }
            (length, items, has_dots) = (length + dots + period, items + 1, has_dots || dots == 1);
        }
        let has_list = item
            .concat()
            .iter()
            .any(|it| matches!(it, Cell::Values { first, last, .. } if first != last));
        if has_dots || items >= LEAST_REPEATED || items > 1 && has_list {
            return Some((period, length));
        }
    }
    None
}

fn have_same_names(a: &Row, b: &Row) -> bool {
    let is_same = |pair: (&Cell, &Cell)| match pair {
        (Cell::Values { first: a, .. }, Cell::Values { first: b, .. }) => {
            a.letters == b.letters && a.subscripts.len() == b.subscripts.len()
        }
        (Cell::Literal(a), Cell::Literal(b)) => a == b,
        _ => false,
    };
    !a.is_empty() && a.len() == b.len() && a.iter().zip(b).all(is_same)
}

fn is_next_item(row: &Row, next: &Row) -> bool {
    let Some((name, next)) = first_names(row).zip(first_names(next)) else { return false };
    let mut changes = name.subscripts.iter().zip(&next.subscripts).filter(|(a, b)| a != b);
    changes.next().is_some_and(|(a, b)| plus(a, 1) == *b)
}
