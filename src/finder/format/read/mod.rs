//! Reads an input against a format.

mod marks;
mod messages;
mod reach;
mod values;

pub use marks::{Event, Mark};
pub use reach::Reach;

use super::expression::INFINITY;
use super::interval::Interval;
use super::layout::{Branch, Item, Line, Node};
use super::lines::Cursor;
use super::state::State;
use super::variable::Variable;
use super::Format;
use messages::Misfit;

/// A count far above the input's length must not be walked through.
const MOST_MISSING_LINES: usize = 1_000_000;
const NO_VALUES: Interval = Interval { low: INFINITY, high: -INFINITY };

pub struct Reader<'a> {
    state: State<'a>,
    cursor: Cursor<'a>,
    /// For each variable, from its lowest value to its highest.
    seen: Vec<Interval>,
    /// For each total of the whole input or of an item, the highest that it came to.
    highest_sums: Vec<i128>,
    /// For each word, how often each of its required letters was seen.
    letter_counts: Vec<Vec<usize>>,
    /// False while it only counts the items of a block.
    checks_rules: bool,
    /// Only if an outline is wanted.
    pub marks: Option<Vec<Mark>>,
}

type Read = Result<(), Misfit>;

pub fn read<'a>(format: &'a Format, input: &'a [u8], outlines: bool) -> Result<Reader<'a>, Misfit> {
    let mut reader = Reader {
        state: State::new(format),
        cursor: Cursor::new(input),
        seen: vec![NO_VALUES; format.variables.len()],
        highest_sums: vec![-INFINITY; format.totals.len()],
        letter_counts: vec![Vec::new(); format.variables.len()],
        checks_rules: true,
        marks: outlines.then(Vec::new),
    };
    reader.nodes(&format.nodes)?;
    if !reader.cursor.is_at_end() {
        let line = reader.cursor.line;
        let message = format!("line {line}: the input goes on after the last line of the layout");
        return Err(Misfit { message, rule: format.last_layout_line });
    }
    reader.note_sums(None);
    let checked = reader.state.check_totals(None);
    checked.map_err(|rule| reader.broken_total(rule))?;
    Ok(reader)
}

impl Reader<'_> {
    #[inline(always)]
    fn mark(&mut self, event: Event, len: usize) {
        if let (Some(marks), true) = (&mut self.marks, self.checks_rules) {
            marks.push(Mark { event, start: (self.cursor.at - len) as u32, len: len as u32 });
        }
    }

    fn note_sums(&mut self, in_loop: Option<usize>) {
        for (place, total) in self.state.format.totals.iter().enumerate() {
            if total.in_loop == in_loop {
                self.highest_sums[place] = self.highest_sums[place].max(self.state.sums[place]);
            }
        }
    }

    fn nodes(&mut self, nodes: &[Node]) -> Read {
        for node in nodes {
            match node {
                Node::Line(line) => self.line(line)?,
                Node::Block(id, body) => self.block(*id, body)?,
                Node::Choice(branches) => self.choice(branches)?,
            }
        }
        Ok(())
    }

    fn block(&mut self, id: usize, body: &[Node]) -> Read {
        if let Some(variable) = self.state.format.loops[id].unprinted {
            let start = self.cursor;
            let count = self.count_items(id, body)?;
            if !self.checks_rules {
                self.state.slots.values[variable] = count;
                return Ok(());
            }
            self.cursor = start;
            self.accept(variable, count, 0)?;
        }
        let first_line = self.cursor.line;
        for index in 0..self.enter(id)? {
            self.begin_item(id, index);
            self.nodes(body)?;
            self.end_item(id)?;
        }
        self.leave(id, first_line)
    }

    /// Reads to the end of a block whose count is not printed.
    fn count_items(&mut self, id: usize, body: &[Node]) -> Result<i128, Misfit> {
        let format = self.state.format;
        let checked_rules = std::mem::replace(&mut self.checks_rules, false);
        let mut count: i128 = 0;
        self.state.enter(id);
        while !self.cursor.is_at_end()
            && self.cursor.fitting(format, &format.loops[id].next_lines).is_none()
        {
            let before = self.cursor.line;
            self.state.begin_item(id, count);
            self.nodes(body)?;
            if self.cursor.line == before {
                break;
            }
            count += 1;
        }
        self.checks_rules = checked_rules;
        Ok(count)
    }

    /// The first branch that fits, or else the fault in the one that fitted furthest.
    fn choice(&mut self, branches: &[Branch]) -> Read {
        let start = self.cursor;
        let saved = self.state.save();
        let marks = self.marks.as_ref().map_or(0, Vec::len);
        let mut furthest: Option<(usize, Misfit)> = None;
        for Branch { first, rest } in branches {
            let first_word = self.cursor.word();
            self.cursor = start;
            if matches!(first.items.first(), Some(Item::Literal(literal)) if literal.as_bytes() != first_word)
            {
                continue;
            }
            let Err(misfit) = self.line(first).and_then(|()| self.nodes(rest)) else {
                return Ok(());
            };
            if !matches!(furthest, Some((at, _)) if at >= self.cursor.at) {
                furthest = Some((self.cursor.at, misfit));
            }
            self.cursor = start;
            self.state.restore(&saved);
            if let Some(all) = &mut self.marks {
                all.truncate(marks);
            }
        }
        if let Some((_, misfit)) = furthest {
            return Err(misfit);
        }
        let word = self.cursor.word();
        Err(self.unexpected(word, "one of the choices", branches[0].first.number))
    }

    fn line(&mut self, line: &Line) -> Read {
        let variables: &[Variable] = &self.state.format.variables;
        let mut items: &[Item] = &line.items;
        while let [item, later @ ..] = items {
            items = later;
            match item {
                Item::Value(id) => {
                    let is_quick = variables[*id].usage.has_only_bounds && self.marks.is_none();
                    if !is_quick || self.skip_numbers(*id, 1) == 0 {
                        self.value(*id)?;
                    }
                }
                Item::List(id, variable) => self.list(*id, *variable, later.len())?,
                Item::Literal(literal) => {
                    let word = self.cursor.word();
                    if word != literal.as_bytes() {
                        return Err(self.unexpected(word, literal, line.number));
                    }
                    self.mark(Event::Literal, word.len());
                }
            }
        }
        let word = self.cursor.word();
        if !word.is_empty() || self.cursor.line > self.cursor.text.len() + MOST_MISSING_LINES {
            return Err(self.unexpected(word, "the end of the line", line.number));
        }
        self.mark(Event::LineEnd, 0);
        self.cursor.next_line();
        Ok(())
    }

    fn list(&mut self, id: usize, variable: usize, later_items: usize) -> Read {
        let format = self.state.format;
        if let Some(unprinted) = format.loops[id].unprinted {
            let count = self.cursor.words_left().saturating_sub(later_items);
            self.accept(unprinted, count as i128, 0)?;
        }
        let count = self.enter(id)?;
        let is_plain = format.variables[variable].usage.is_plain && self.marks.is_none();
        let skipped = if is_plain { self.skip_numbers(variable, count as usize) } else { 0 };
        for index in skipped as i128..count {
            self.begin_item(id, index);
            self.value(variable)?;
            self.end_item(id)?;
        }
        self.leave(id, self.cursor.line)
    }

    fn enter(&mut self, id: usize) -> Result<i128, Misfit> {
        self.mark(Event::Enter(id as u32), 0);
        let count = self.state.enter(id);
        if count < 0 {
            let rule = self.state.format.loops[id].line;
            return Err(self.misfit(self.cursor.line, &format!("the count is {count} in"), rule));
        }
        Ok(count)
    }

    fn begin_item(&mut self, id: usize, index: i128) {
        self.mark(Event::Item(id as u32), 0);
        self.state.begin_item(id, index);
    }

    fn end_item(&mut self, id: usize) -> Read {
        if !self.checks_rules || self.state.checks_no_items {
            return Ok(());
        }
        self.note_sums(Some(id));
        self.state.end_item(id).map_err(|rule| self.broken_total(rule))
    }

    fn leave(&mut self, id: usize, first_line: usize) -> Read {
        if !self.checks_rules {
            return Ok(());
        }
        self.mark(Event::Leave(id as u32), 0);
        for &word in &self.state.format.loops[id].words_with_required_letters {
            self.check_required_letters(word, first_line)?;
        }
        let left = self.state.leave(id);
        left.map_err(|rule| self.misfit(first_line, "the values that start here break", rule))
    }
}
