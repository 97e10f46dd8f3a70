//! The layout as it is being read, and which of its values a name in a formula stands for.

use super::tex::{self, plus, Atom, Name};
use crate::import::page::values::Kind;

#[derive(Clone, Default)]
pub struct Layout {
    pub lines: Vec<Line>,
    pub variables: Vec<Variable>,
    pub loops: Vec<Loop>,
    /// The number of tests.
    pub tests: Option<usize>,
    /// Whether a name that stands in several kinds of query gets a name for each.
    pub has_names_by_kind: bool,
}

#[derive(Clone)]
pub struct Line {
    pub depth: usize,
    pub text: String,
}

#[derive(Clone, Default)]
pub struct Variable {
    /// In the format.
    pub name: String,
    /// In the statement. A subscript that runs with a loop is empty.
    pub tex: Name,
    /// The outermost first, and without the loop over the tests.
    pub loops: Vec<usize>,
    /// The word or number that starts its kind of query.
    pub query: Option<String>,
    pub kind: Kind,
}

/// A list or a block. Its positions are spelled as in the format.
#[derive(Clone, PartialEq)]
pub struct Loop {
    pub first: String,
    pub last: String,
    pub is_list: bool,
}

impl Loop {
    pub fn count(&self) -> String {
        match self.first.parse::<i64>() {
            Ok(first) => plus(&self.last, 1 - first),
            Err(_) => format!("{}-({})+1", self.last, self.first),
        }
    }
}

/// A variable as a formula names it.
#[derive(Clone, PartialEq)]
pub struct Reference {
    pub id: usize,
    /// One for each of its innermost loops, such as `i` or `i+1`.
    pub indices: Vec<String>,
    /// It stands for each letter of a word.
    pub is_letter: bool,
}

impl Reference {
    pub fn whole(id: usize) -> Reference {
        Reference { id, indices: Vec::new(), is_letter: false }
    }
}

impl Layout {
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut lines = self.lines.iter().enumerate();
        while let Some((place, line)) = lines.next() {
            text += &"    ".repeat(line.depth);
            text += &line.text;
            let body = self.lines[place + 1..].iter().take_while(|it| it.depth > line.depth);
            if line.text.ends_with("times:") && body.count() == 1 {
                text += &format!(" {}", lines.next().map_or("", |(_, only)| &only.text));
            }
            text.push('\n');
        }
        text
    }

    pub fn add_line(&mut self, depth: usize, text: &str) {
        self.lines.push(Line { depth, text: text.into() });
    }

    /// To the last line.
    pub fn add_item(&mut self, item: &str) -> Option<()> {
        let line = &mut self.lines.last_mut()?.text;
        *line = format!("{line} {item}").trim_start().into();
        Some(())
    }

    pub fn add_loop(&mut self, first: String, last: String, is_list: bool) -> usize {
        self.loops.push(Loop { first, last, is_list });
        self.loops.len() - 1
    }

    /// Puts it on the last line, as a list if its innermost loop is one.
    pub fn add_variable(&mut self, mut variable: Variable) -> Option<usize> {
        let mut stem = variable.tex.letters.clone() + &variable.tex.subscripts.concat();
        stem.retain(|letter| letter.is_ascii_alphanumeric());
        let is_in_other_query = |other: &Variable| {
            other.query.is_some() && variable.query.is_some() && other.query != variable.query
        };
        let is_taken = |name: &String| {
            let is_shared = |other: &Variable| is_in_other_query(other) && !self.has_names_by_kind;
            self.variables.iter().any(|other| other.name == *name && !is_shared(other))
        };
        let by_kind = variable.query.iter().filter(|it| it.parse::<u8>().is_ok());
        let suffixes = by_kind.cloned().chain((2..100).map(|number| number.to_string()));
        let mut names = [String::new()].into_iter().chain(suffixes).map(|it| format!("{stem}{it}"));
        variable.name = names.find(|name| !is_taken(name))?;
        let item = match variable.loops.last().map(|id| &self.loops[*id]).filter(|it| it.is_list) {
            Some(list) if list.first == "1" => format!("{}[{}]", variable.name, list.last),
            Some(list) => format!("{}[{}..{}]", variable.name, list.first, list.last),
            None => variable.name.clone(),
        };
        self.add_item(&item)?;
        self.variables.push(variable);
        Some(self.variables.len() - 1)
    }

    pub fn name(&self, reference: &Reference) -> &str {
        &self.variables[reference.id].name
    }

    /// The loops that a reference's indices run over, each with its index.
    pub fn indexed_loops<'a>(&'a self, reference: &'a Reference) -> Vec<(&'a String, &'a Loop)> {
        let loops = self.variables[reference.id].loops.iter().rev().map(|id| &self.loops[*id]);
        reference.indices.iter().rev().zip(loops).collect()
    }

    /// A letter such as `i`, alone or as in `i+1`, that is no single value of the input.
    pub fn is_index(&self, subscript: &str) -> bool {
        let letter = subscript.trim_end_matches("+1").trim_end_matches("-1");
        let is_value = |it: &Variable| {
            it.tex.letters == letter && it.tex.subscripts.is_empty() && it.loops.is_empty()
        };
        matches!(
            letter.as_bytes(),
            [b'i'..=b'l' | b'p' | b'v' | b'x' | b'y'] | [b'i' | b'j', b'\'']
        ) && !self.variables.iter().any(is_value)
    }

    /// Several if `x_i` stands for `x_1` and `x_2`, or if several kinds of query have the name.
    pub fn references(&self, name: &Name) -> Vec<Reference> {
        let mut best: Vec<Reference> = Vec::new();
        let mut best_rank = usize::MAX;
        for id in
            (0..self.variables.len()).filter(|id| self.variables[*id].tex.letters == name.letters)
        {
            let Some((rank, reference)) = self.reference(id, &name.subscripts) else { continue };
            if rank < best_rank {
                (best, best_rank) = (Vec::new(), rank);
            }
            if rank == best_rank {
                best.push(reference);
            }
        }
        best
    }

    /// The lower the rank, the more closely the subscripts follow the layout's.
    fn reference(&self, id: usize, subscripts: &[String]) -> Option<(usize, Reference)> {
        let variable = &self.variables[id];
        let own = &variable.tex.subscripts;
        let mut reference = Reference::whole(id);
        let mut rank = 0;
        if own.len() == subscripts.len() {
            for (own, given) in own.iter().zip(subscripts).filter(|(own, given)| own != given) {
                if !self.is_index(given)
                    || !own.is_empty() && (own.parse::<u8>().is_err() || given.len() > 1)
                {
                    return None;
                } else if own.is_empty() {
                    reference.indices.push(given.clone());
                } else {
                    rank = 1;
                }
            }
            return Some((rank, reference));
        }
        // As in `a_{ij}`.
        let subscripts = match subscripts {
            [both] if both == "ij" => vec!["i".to_string(), "j".to_string()],
            _ => subscripts.to_vec(),
        };
        if own.concat().is_empty() && subscripts.iter().all(|it| self.is_index(it)) {
            reference.indices = subscripts;
            if variable.kind == Kind::Word && reference.indices.len() == variable.loops.len() + 1 {
                reference.indices.pop();
                reference.is_letter = true;
            }
            return (reference.indices.len() <= variable.loops.len()).then_some((2, reference));
        }
        None
    }

    /// A count or a position, spelled as in the format. A subscript of a count only repeats its line's.
    pub fn count(&self, tex: &[Atom]) -> Option<String> {
        super::expression::spelled(tex, &mut |name| {
            let is_it = |variable: &&Variable| variable.tex.letters == name.letters;
            let mut named = self.variables.iter().rev().filter(is_it);
            let exact = named.clone().find(|variable| variable.tex.subscripts == name.subscripts);
            let in_a_block = || named.find(|variable| !variable.loops.is_empty());
            Some(exact.or_else(in_a_block)?.name.clone())
        })
    }

    pub fn position(&self, subscript: &str) -> Option<String> {
        self.count(&tex::atoms(subscript))
    }
}
