//! Walks the layout and prints the chosen values. After a dead end, it writes the item again.

use super::choose::{Chooser, DeadEnd};
use super::values::Place;
use super::MOST_BYTES;
use crate::format::layout::{Branch, Item, Line, Node};
use crate::format::lines::{push_number, Cursor};

const TRIES_OF_AN_ITEM: usize = 24;
/// An attempt ends after this much work in vain, and `WASTE_FOR_A_BYTE` more for each byte kept.
const FREE_WASTE: usize = 50_000;
const WASTE_FOR_A_BYTE: usize = 30;

pub struct Writer<'a> {
    pub chooser: Chooser<'a>,
    pub text: Vec<u8>,
    /// For each word with a required letter, the start and the length of its values.
    pub spans: Vec<Vec<(usize, usize)>>,
}

type Done = Result<(), DeadEnd>;

impl Writer<'_> {
    pub fn nodes(&mut self, nodes: &[Node]) -> Done {
        for node in nodes {
            match node {
                Node::Line(line) => self.line(line)?,
                Node::Choice(branches) => self.choice(branches)?,
                Node::Block(id, body) => {
                    let count = self.enter(*id)?;
                    self.items(*id, count, &mut |writer| writer.block_item(*id, body))?;
                }
            }
        }
        Ok(())
    }

    fn block_item(&mut self, id: usize, body: &[Node]) -> Done {
        let start = self.text.len();
        self.nodes(body)?;
        // It must not look like the line that ends the block.
        let format = self.chooser.state.format;
        let cursor = Cursor { text: &self.text, at: start, line: 1 };
        match cursor.fitting(format, &format.loops[id].next_lines) {
            Some(line) => Err(vec![format.loops[id].line, line.number]),
            None => Ok(()),
        }
    }

    /// Returns the count.
    fn enter(&mut self, id: usize) -> Result<i128, DeadEnd> {
        let layout = &self.chooser.state.format.loops[id];
        if let Some(count) = layout.unprinted {
            self.chooser.choose(count)?;
            self.chooser.state.accept(count);
        }
        let count = self.chooser.state.enter(id);
        if !(0..=MOST_BYTES).contains(&count) {
            return Err(vec![layout.line]);
        }
        for &word in &layout.words_with_required_letters {
            self.spans[word].clear();
        }
        self.chooser.choose_groups(id, count);
        Ok(count)
    }

    fn items(&mut self, id: usize, count: i128, write: &mut dyn FnMut(&mut Self) -> Done) -> Done {
        let layout = &self.chooser.state.format.loops[id];
        let failures = self.chooser.failures;
        let mut index: i128 = 0;
        while index < count {
            let start = self.text.len();
            self.chooser.state.begin_item(id, index);
            if index > 0 && Some(id) == self.chooser.state.format.tests {
                self.chooser.drawer.vary();
            }
            while let Err(dead_end) = self.item(id, write) {
                self.chooser.misses += 1 + self.text.len() - start;
                self.take_back(start);
                self.chooser.state.restart_item(id);
                self.chooser.failures += 1;
                let is_hopeless = self.chooser.misses > FREE_WASTE + WASTE_FOR_A_BYTE * start;
                if is_hopeless || self.chooser.failures > failures + TRIES_OF_AN_ITEM {
                    self.chooser.failures = failures;
                    return Err(dead_end);
                }
            }
            self.chooser.failures = failures;
            index += 1;
        }
        for &word in &layout.words_with_required_letters {
            self.place_required_letters(word)?;
        }
        self.chooser.state.leave(id).map_err(|line| vec![line])
    }

    fn item(&mut self, id: usize, write: &mut dyn FnMut(&mut Self) -> Done) -> Done {
        write(self)?;
        if self.text.len() as i128 > 2 * MOST_BYTES {
            self.chooser.misses = usize::MAX / 2;
            return Err(vec![self.chooser.state.format.loops[id].line]);
        }
        self.chooser.state.end_item(id).map_err(|line| vec![line])
    }

    fn take_back(&mut self, start: usize) {
        self.text.truncate(start);
        for spans in &mut self.spans {
            while matches!(spans.last(), Some(&(its_start, _)) if its_start >= start) {
                spans.pop();
            }
        }
    }

    /// The wanted branch, or else the next that fits.
    fn choice(&mut self, branches: &[Branch]) -> Done {
        let choices = &self.chooser.state.format.subjects.choices;
        let choice = choices.iter().find(|it| it.line == branches[0].first.number);
        let planned = choice.and_then(|choice| {
            let place = self.chooser.place_in(choice.in_loop);
            self.chooser.shape(Some(choice.subject)).kind_at(place.index, place.count)
        });
        let wanted = planned.unwrap_or_else(|| self.chooser.drawer.random.below(branches.len()));
        let start = self.text.len();
        let saved = self.chooser.state.save();
        let mut result = self.branch(&branches[wanted]);
        for step in 1..branches.len() {
            if result.is_ok() {
                break;
            }
            self.take_back(start);
            self.chooser.state.restore(&saved);
            result = self.branch(&branches[(wanted + step) % branches.len()]);
        }
        result
    }

    fn branch(&mut self, branch: &Branch) -> Done {
        self.line(&branch.first)?;
        self.nodes(&branch.rest)
    }

    /// Each item ends with a blank, and the last blank becomes the line break.
    fn line(&mut self, line: &Line) -> Done {
        let start = self.text.len();
        for item in &line.items {
            match item {
                Item::Value(id) => self.value(*id)?,
                Item::List(id, variable) => self.list(*id, *variable)?,
                Item::Literal(literal) => {
                    self.text.extend_from_slice(literal.as_bytes());
                    self.text.push(b' ');
                }
            }
        }
        if self.text.len() > start {
            self.text.pop();
        }
        self.text.push(b'\n');
        Ok(())
    }

    fn list(&mut self, id: usize, variable: usize) -> Done {
        let count = self.enter(id)?;
        let range = self.chooser.state.range(variable);
        if !self.chooser.state.format.variables[variable].usage.is_plain || range.low > range.high {
            return self.items(id, count, &mut |writer| writer.value(variable));
        }
        let shape = self.chooser.shape_within(variable, range);
        let mut place = Place { index: 0, count };
        while place.index < count {
            push_number(&mut self.text, self.chooser.drawer.draw(shape, range, place));
            self.text.push(b' ');
            place.index += 1;
        }
        self.chooser.state.leave(id).map_err(|line| vec![line])
    }

    fn value(&mut self, id: usize) -> Done {
        let variable = &self.chooser.state.format.variables[id];
        if !variable.listed_words().is_empty() {
            return self.listed_word(id, variable.listed_words());
        }
        let value = self.chooser.choose(id)?;
        match &variable.word {
            Some(word) => self.word(id, word, value)?,
            None => push_number(&mut self.text, value),
        }
        if !variable.usage.has_only_bounds {
            self.chooser.state.accept(id);
        }
        if value != 0 || variable.word.is_none() {
            self.text.push(b' ');
        }
        Ok(())
    }
}
