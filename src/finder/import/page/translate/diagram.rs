//! Reads AtCoder's picture of the input, with its dots, into a layout.

use super::layout::{Layout, Variable};
use super::rows::{cells, first_names, repeated, Cell, Row};
use super::tex::{self, is_among, plus, Atom, Name};
use crate::import::page::values::Kind;

/// Such a name stands for the lines that a further diagram shows.
const PLACEHOLDERS: &str = "query case test testcase operation event op";
const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 1000;

pub struct Reader<'a> {
    pub layout: &'a mut Layout,
    /// The diagrams of a test, or of the kinds of query.
    pub further: &'a [String],
    /// TeX shows no blank of the source, but some statements mean one.
    pub counts_blanks_in_formulas: bool,
    /// Each word that is shown letter by letter, with its length.
    pub lengths: Vec<(usize, String)>,
}

/// Where a line stands.
#[derive(Clone, Default)]
struct Place {
    depth: usize,
    loops: Vec<usize>,
    query: Option<String>,
}

impl Reader<'_> {
    pub fn read(&mut self, diagram: &str) -> Option<()> {
        self.add_rows(&self.rows(diagram)?, &Place::default())
    }

    fn rows(&self, diagram: &str) -> Option<Vec<Row>> {
        let lines: Vec<&str> = diagram.lines().filter(|line| !line.trim().is_empty()).collect();
        if lines.len() > MOST_LINES || lines.iter().any(|line| line.len() > LONGEST_LINE) {
            return None;
        }
        let mut rows = Vec::new();
        for line in lines {
            rows.push(cells(&self.atoms(line))?);
        }
        rows.dedup_by(|a, b| a.is_empty() && b.is_empty());
        Some(rows)
    }

    fn atoms(&self, line: &str) -> Vec<Atom> {
        let mut atoms = Vec::new();
        for (place, piece) in line.split('$').enumerate() {
            if place % 2 == 1 {
                let read = if self.counts_blanks_in_formulas {
                    tex::atoms_with_blanks
                } else {
                    tex::atoms
                };
                atoms.extend(read(piece));
                continue;
            }
            for (place, word) in piece.replace('`', "").split(char::is_whitespace).enumerate() {
                atoms.extend((place > 0).then_some(Atom::Sign(' ')));
                match word {
                    "" => {}
                    "..." | "…" | ":" | "⋮" | "." => atoms.push(Atom::Sign('…')),
                    _ => atoms.push(Atom::Text(word.into())),
                }
            }
        }
        atoms
    }

    fn add_rows(&mut self, mut rows: &[Row], place: &Place) -> Option<()> {
        while !rows.is_empty() {
            match repeated(rows) {
                Some((period, length)) => {
                    self.add_block(&rows[..period], &rows[length - period..length], place)?;
                    rows = &rows[length..];
                }
                None => {
                    self.add_line(&rows[0], &rows[0], place)?;
                    rows = &rows[1..];
                }
            }
        }
        Some(())
    }

    /// From the lines of its first item and of its last.
    fn add_block(&mut self, first: &[Row], last: &[Row], outer: &Place) -> Option<()> {
        let (from, to) = first_names(&first[0]).zip(first_names(&last[0]))?;
        let varying =
            (0..from.subscripts.len()).find(|at| from.subscripts[*at] != to.subscripts[*at])?;
        let [first_position, last_position] =
            [from, to].map(|it| self.layout.position(&it.subscripts[varying]));
        let id = self.layout.add_loop(first_position?, last_position?, false);
        let count = self.layout.loops[id].count();
        self.layout.add_line(outer.depth, &format!("{count} times:"));
        let mut place = Place { depth: outer.depth + 1, ..outer.clone() };
        let placeholder = from.letters.to_lowercase();
        if ["case", "test", "testcase"].contains(&&placeholder[..]) {
            self.layout.tests = self.layout.variables.iter().position(|it| it.name == count);
        } else {
            place.loops.push(id);
        }
        if is_among(&placeholder, PLACEHOLDERS) && first.concat().len() == 1 {
            return self.add_further(place);
        }
        first.iter().zip(last).try_for_each(|(first, last)| self.add_line(first, last, &place))
    }

    fn add_further(&mut self, mut place: Place) -> Option<()> {
        let (first, rest) = self.further.split_first()?;
        let is_choice = !rest.is_empty() && !place.loops.is_empty();
        if !is_choice {
            self.further = rest;
            return self.add_rows(&self.rows(first)?, &place);
        }
        self.layout.add_line(place.depth, "one of:");
        place.depth += 1;
        for diagram in std::mem::take(&mut self.further) {
            let rows = self.rows(diagram)?;
            let Cell::Literal(kind) = rows.first()?.first()? else { return None };
            place.query = Some(kind.clone());
            self.add_line(&rows[0], &rows[0], &place)?;
            self.add_rows(&rows[1..], &Place { depth: place.depth + 1, ..place.clone() })?;
        }
        Some(())
    }

    /// `row` and `last_row` are the same line of a block's first and last item.
    fn add_line(&mut self, row: &Row, last_row: &Row, place: &Place) -> Option<()> {
        row.first()?;
        self.layout.add_line(place.depth, "");
        for pair in row.iter().zip(last_row) {
            match pair {
                (
                    Cell::Values { first, last, is_word },
                    Cell::Values { first: end_first, last: end_last, is_word: ends_as_word },
                ) => self.add_values(
                    [first, last, end_first, end_last],
                    *is_word || *ends_as_word,
                    place,
                )?,
                (Cell::Literal(word), _) if word.parse::<u32>().is_ok() => {
                    self.layout.add_item(word)?
                }
                (Cell::Literal(word), _) if is_plain(word) => {
                    self.layout.add_item(&format!("\"{word}\""))?
                }
                _ => return None,
            }
        }
        Some(())
    }

    /// The names are the first and last of the line, and then the same of the block's last line.
    fn add_values(&mut self, names: [&Name; 4], is_word: bool, place: &Place) -> Option<()> {
        let [first, last, end_first, end_last] = names;
        let mut variable = Variable {
            tex: first.clone(),
            loops: place.loops.clone(),
            query: place.query.clone(),
            ..Variable::default()
        };
        for (at, subscript) in variable.tex.subscripts.iter_mut().enumerate() {
            if names.iter().any(|name| name.subscripts[at] != *subscript)
                || place.query.is_some() && subscript == "i"
            {
                subscript.clear();
            }
        }
        let differs = |at: &usize| {
            first.subscripts[*at] != last.subscripts[*at]
                || end_first.subscripts[*at] != end_last.subscripts[*at]
        };
        let Some(at) = (0..first.subscripts.len()).rfind(differs) else {
            return self.layout.add_variable(variable).map(drop);
        };
        let from = self.end_of_list(&first.subscripts[at], &end_first.subscripts[at], place)?;
        let to = self.end_of_list(&last.subscripts[at], &end_last.subscripts[at], place)?;
        let list = self.layout.add_loop(from, to, true);
        if is_word {
            variable.tex.subscripts.remove(at);
            variable.kind = Kind::Word;
            self.lengths.push((self.layout.variables.len(), self.layout.loops[list].count()));
        } else {
            variable.loops.push(list);
        }
        self.layout.add_variable(variable).map(drop)
    }

    /// From its value on the first line of a block and on the last. In a triangle they differ.
    fn end_of_list(&self, on_first: &str, on_last: &str, place: &Place) -> Option<String> {
        let (on_first, on_last) = (self.layout.position(on_first)?, self.layout.position(on_last)?);
        if on_first == on_last {
            return Some(on_first);
        }
        let block = &self.layout.loops[*place.loops.last()?];
        let (first, start): (i64, i64) = (on_first.parse().ok()?, block.first.parse().ok()?);
        (plus(&block.last, first - start) == on_last).then(|| plus("i", first - 1))
    }
}

/// A word that can stand between quotes in a format.
pub fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'"')
}
