//! The values of an input so far, while it is read or written.

use super::expression::{Slots, INFINITY};
use super::group::Group;
use super::interval::Interval;
use super::key_set::combine;
use super::members::{Members, Tuple};
use super::rules::Condition;
use super::Format;

/// How far a loop has come.
#[derive(Clone, Default)]
pub struct Progress {
    pub is_open: bool,
    pub count: i128,
    /// From 0.
    pub index: i128,
    first_position: i128,
    /// How often the current item was taken back.
    pub restarts: usize,
    /// The totals when the current item began.
    pub sums_before: Vec<i128>,
}

pub struct Saved {
    sums: Vec<i128>,
    pending: Vec<usize>,
}

pub struct State<'a> {
    pub format: &'a Format,
    pub slots: Slots,
    pub loops: Vec<Progress>,
    pub sums: Vec<i128>,
    pub members: Vec<Members>,
    /// The format has no total and no group, so the end of an item is nothing special.
    pub checks_no_items: bool,
    /// For each variable that is a word in a group, the key of its letters.
    word_keys: Vec<u128>,
    /// For each variable that is kept, its values.
    columns: Vec<Vec<i128>>,
}

impl<'a> State<'a> {
    pub fn new(format: &'a Format) -> State<'a> {
        let variables = format.variables.len();
        let mut members: Vec<Members> = Vec::new();
        members.resize_with(format.groups.len(), Members::default);
        State {
            format,
            slots: Slots {
                values: vec![0; variables],
                positions: vec![0; format.loops.len()],
                extremes: vec![0; format.extremes.len()],
                budgets: vec![INFINITY; format.addends.len()],
            },
            loops: vec![Progress::default(); format.loops.len()],
            sums: vec![0; format.totals.len()],
            members,
            checks_no_items: format.totals.is_empty()
                && !format.groups.iter().any(Group::has_rules),
            word_keys: vec![0; variables],
            columns: vec![Vec::new(); variables],
        }
    }

    /// Returns the count.
    pub fn enter(&mut self, id: usize) -> i128 {
        let format = self.format;
        let progress = &mut self.loops[id];
        progress.is_open = true;
        progress.count = format.loops[id].count.evaluate(&self.slots);
        progress.first_position = format.loops[id].first_position.evaluate(&self.slots);
        for &group in &format.loops[id].groups {
            self.members[group] = Members::default();
        }
        for (place, extreme) in format.extremes.iter().enumerate() {
            if extreme.of_loop == id {
                self.slots.extremes[place] = if extreme.is_highest { -INFINITY } else { INFINITY };
            }
        }
        progress.count
    }

    pub fn begin_item(&mut self, id: usize, index: i128) {
        let format = self.format;
        let progress = &mut self.loops[id];
        progress.index = index;
        progress.restarts = 0;
        self.slots.positions[id] = progress.first_position.saturating_add(index);
        if !self.sums.is_empty() {
            for (place, total) in format.totals.iter().enumerate() {
                if total.in_loop == Some(id) {
                    self.sums[place] = 0;
                }
            }
            progress.sums_before.clone_from(&self.sums);
        }
        for &variable in &format.loops[id].parallel {
            if let Some(&value) = self.columns[variable].get(index as usize) {
                self.slots.values[variable] = value;
            }
        }
    }

    /// An error is the line of a rule that the item breaks.
    pub fn end_item(&mut self, id: usize) -> Result<(), usize> {
        if self.checks_no_items {
            return Ok(());
        }
        self.check_totals(Some(id))?;
        for &group in &self.format.loops[id].groups {
            self.members[group].end_item(&self.format.groups[group]);
        }
        Ok(())
    }

    /// An error is the line of a rule that the loop breaks.
    pub fn leave(&mut self, id: usize) -> Result<(), usize> {
        self.loops[id].is_open = false;
        for &group in &self.format.loops[id].groups {
            let rules = &self.format.groups[group];
            let members = &self.members[group];
            if let Some(line) = members.broken_at_end(rules, self.loops[id].count, &self.slots) {
                return Err(line);
            }
        }
        Ok(())
    }

    /// Those of this loop's item, or those of the whole input.
    pub fn check_totals(&self, in_loop: Option<usize>) -> Result<(), usize> {
        for (place, total) in self.format.totals.iter().enumerate() {
            if total.in_loop == in_loop && self.sums[place] > total.limit.evaluate(&self.slots) {
                return Err(total.line);
            }
        }
        Ok(())
    }

    /// Within one item of the innermost loop, what was accepted after this can be taken back.
    pub fn save(&self) -> Saved {
        let mut pending: Vec<usize> = Vec::new();
        for members in &self.members {
            pending.push(members.pending.len());
        }
        Saved { sums: self.sums.clone(), pending }
    }

    pub fn restore(&mut self, saved: &Saved) {
        self.sums.clone_from(&saved.sums);
        for (members, &len) in self.members.iter_mut().zip(&saved.pending) {
            members.pending.truncate(len);
        }
    }

    /// Takes back the current item of this loop.
    pub fn restart_item(&mut self, id: usize) {
        self.loops[id].restarts += 1;
        self.sums.clone_from(&self.loops[id].sums_before);
        for &group in &self.format.loops[id].groups {
            self.members[group].pending.clear();
        }
        // A loop's number is higher than those of the loops around it.
        for inner in &mut self.loops[id + 1..] {
            inner.is_open = false;
        }
    }

    /// What the variable's bounds allow now.
    #[inline(always)]
    pub fn range(&self, id: usize) -> Interval {
        let variable = &self.format.variables.as_slice()[id];
        let mut range = variable.bounds.range;
        let (mut lower, mut upper) =
            (variable.bounds.lower.as_slice(), variable.bounds.upper.as_slice());
        while let [bound, rest @ ..] = lower {
            range.raise_to(bound.expression.evaluate(&self.slots));
            lower = rest;
        }
        while let [bound, rest @ ..] = upper {
            range.lower_to(bound.expression.evaluate(&self.slots));
            upper = rest;
        }
        range
    }

    pub fn first_broken<'c>(&self, conditions: &'c [Condition]) -> Option<&'c Condition> {
        conditions.iter().find(|it| !it.holds_for(it.expression.evaluate(&self.slots)))
    }

    pub fn set_letters(&mut self, id: usize, letters: &[u8]) {
        if !self.format.groups.is_empty() {
            let mut key: u128 = 0;
            for &letter in letters {
                key = combine(key, letter.into());
            }
            self.word_keys[id] = key;
        }
    }

    fn tuple(&self, variables: &[usize]) -> Tuple {
        let mut key: u128 = 0;
        for &id in variables {
            key = combine(key, self.slots.values[id] as u128 ^ self.word_keys[id]);
        }
        let first = self.slots.values[variables[0]];
        Tuple { key, first, last: self.slots.values[variables[variables.len() - 1]] }
    }

    /// The line of a group's rule that does not allow the value in this variable's slot.
    pub fn broken_group_rule(&self, id: usize) -> Option<usize> {
        for (group, variables) in &self.format.variables[id].tuples {
            let rules = &self.format.groups[*group];
            if let Some(line) = self.members[*group].broken_rule(rules, self.tuple(variables)) {
                return Some(line);
            }
        }
        None
    }

    /// Makes the value in this variable's slot a part of the input.
    pub fn accept(&mut self, id: usize) {
        let format = self.format;
        let variable = &format.variables[id];
        for (group, variables) in &variable.tuples {
            let tuple = self.tuple(variables);
            self.members[*group].pending.push(tuple);
        }
        for &addend in &variable.addends {
            let addend = &format.addends[addend];
            let term = addend.term.evaluate(&self.slots);
            self.sums[addend.total] = self.sums[addend.total].saturating_add(term);
        }
        self.remember(id);
    }

    /// Keeps the value in this variable's slot for the bounds in later loops.
    pub fn remember(&mut self, id: usize) {
        let format = self.format;
        let variable = &format.variables[id];
        let value = self.slots.values[id];
        for &extreme in &variable.extremes {
            let old = self.slots.extremes[extreme];
            if (value > old) == format.extremes[extreme].is_highest {
                self.slots.extremes[extreme] = value;
            }
        }
        if let (true, Some(in_loop)) = (variable.is_kept, variable.in_loop) {
            self.columns[id].truncate(self.loops[in_loop].index as usize);
            self.columns[id].push(value);
        }
    }
}
