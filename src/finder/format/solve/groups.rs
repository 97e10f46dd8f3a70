//! What the rules about a whole list imply: a tree has one edge less than it has vertices.

use super::stated::{are_stated_unequal, describe_pair, stated_bound};
use super::{Solved, Solver};
use crate::format::expression::{Expression, Operator};
use crate::format::layout::Scope;
use crate::format::rules::Condition;
use crate::format::value_set::ValueSet;
use crate::format::variable::Variable;
use crate::format::{Error, Format};

/// A permutation has the bounds that its length gives, where it states none.
pub fn bound_permutations(format: &mut Format) {
    for id in 0..format.groups.len() {
        let group = &format.groups[id];
        let (Some(line), variable, in_loop) =
            (group.permutation, group.variables[0], group.in_loop)
        else {
            continue;
        };
        let span = format.loops[in_loop].count.plus_number(-1);
        let low = stated_bound(format, variable, in_loop, false).unwrap_or(Expression::number(1));
        let high =
            stated_bound(format, variable, in_loop, true).unwrap_or(low.plus_times(1, &span));
        let value = Expression::variable(variable);
        let stated = &mut format.variables[variable].stated;
        stated.push(Condition::new(value.minus(&low), &[line]));
        stated.push(Condition::new(high.minus(&value), &[line]));
        format.groups[id].vertices = Some((low, high));
    }
}

fn size((first, last): &(Expression, Expression)) -> Expression {
    last.minus(first).plus_number(1)
}

fn is_always_read(variable: &Variable) -> bool {
    matches!(variable.scopes[..], [.., Scope::Loop(_)])
}

impl Solver<'_> {
    pub(super) fn require_groups(&mut self) -> Solved {
        for id in 0..self.format.groups.len() {
            let mut group = std::mem::take(&mut self.format.groups[id]);
            describe_pair(&mut group, self.format);
            self.format.groups[id] = group;
            let group = &self.format.groups[id];
            if let (Some(line), None) = (group.graph(), &group.vertices) {
                let cause = "a graph needs its vertices, as in `1 ≤ u, v ≤ n`".into();
                return Err(Error { line, cause });
            }
            if group.variables.iter().all(|&it| is_always_read(&self.format.variables[it])) {
                let scopes = self.format.loops[group.in_loop].scopes.clone();
                for condition in self.conditions_on_count(id) {
                    self.require(condition, &scopes)?;
                }
            }
        }
        self.require_two_values()
    }

    fn conditions_on_count(&self, id: usize) -> Vec<Condition> {
        let group = &self.format.groups[id];
        let count = &self.format.loops[group.in_loop].count;
        let mut conditions: Vec<Condition> = Vec::new();
        let mut add = |line: Option<usize>, slack: Expression| {
            conditions.extend(line.map(|line| Condition::new(slack, &[line])));
        };
        if let Some(vertices) = &group.vertices {
            let spare = count.minus(&size(vertices));
            add(group.permutation, spare.clone());
            add(group.permutation, spare.times(-1));
            add(group.connecting(), spare.plus_number(1));
            add(group.tree, spare.plus_number(1).times(-1));
        }
        if let Some(capacity) = self.capacity(id) {
            add(group.unique(), capacity.minus(count));
        }
        conditions
    }

    /// How many different tuples there are, at most.
    fn capacity(&self, id: usize) -> Option<Expression> {
        let group = &self.format.groups[id];
        if let (Some(vertices), true) =
            (&group.vertices, group.has_no_loops || group.lower_end.is_some())
        {
            let others = size(vertices).plus_number(if group.has_no_loops { -1 } else { 1 });
            let has_one_direction = group.simple.is_some() || group.lower_end.is_some();
            let directions = Expression::number(1 + i128::from(has_one_direction));
            return Some(
                size(vertices)
                    .with(Operator::Multiply, &others)
                    .with(Operator::Divide, &directions),
            );
        }
        let mut capacity = Expression::number(1);
        for &variable in &group.variables {
            let values = self.number_of_values(variable, group.in_loop)?;
            capacity = capacity.with(Operator::Multiply, &values);
        }
        Some(capacity)
    }

    /// At most.
    fn number_of_values(&self, id: usize, in_loop: usize) -> Option<Expression> {
        let variable = &self.format.variables[id];
        match (&variable.word, variable.value_set()) {
            (Some(word), _) if word.listed.is_empty() => None,
            (Some(word), _) => Some(Expression::number(word.listed.len() as i128)),
            (None, Some(ValueSet::Listed(values))) => {
                Some(Expression::number(values.len() as i128))
            }
            (None, _) => Some(size(&self.fixed_bounds(id, in_loop))),
        }
    }

    fn fixed_bounds(&self, id: usize, in_loop: usize) -> (Expression, Expression) {
        let range = self.ranges[id];
        (
            stated_bound(self.format, id, in_loop, false).unwrap_or(Expression::number(range.low)),
            stated_bound(self.format, id, in_loop, true).unwrap_or(Expression::number(range.high)),
        )
    }

    /// `u ≠ v` needs two values.
    fn require_two_values(&mut self) -> Solved {
        for v in 1..self.format.variables.len() {
            let variable = &self.format.variables[v];
            let Some(in_loop) = variable.in_loop else { continue };
            let bounds = self.fixed_bounds(v, in_loop);
            if are_stated_unequal(self.format, v - 1, v)
                && bounds == self.fixed_bounds(v - 1, in_loop)
            {
                let mut lines: Vec<usize> = Vec::new();
                self.add_lines_of_ranges(&mut lines, &Expression::variable(v));
                let condition = Condition::new(size(&bounds).plus_number(-2), &lines);
                self.require(condition, &variable.scopes.clone())?;
            }
        }
        Ok(())
    }

    /// Decides where a word's required letters are counted, and requires a place for each of them.
    pub(super) fn require_room_for_letters(&mut self, id: usize) -> Solved {
        let variable = &self.format.variables[id];
        let required = variable.word.as_ref().map_or(&[][..], |word| &word.required);
        let Some(line) = required.last().map(|letter| letter.line) else { return Ok(()) };
        let needed = required.len() as i128;
        // A block that also reads a number holds tests, not the rows of one grid.
        let holds_only_words = |in_loop: &usize| {
            let is_number_in_it =
                |it: &Variable| it.word.is_none() && it.scopes.contains(&Scope::Loop(*in_loop));
            is_always_read(variable) && !self.format.variables.iter().any(is_number_in_it)
        };
        let Some(in_loop) = variable.in_loop.filter(holds_only_words) else {
            let room = Expression::variable(id).plus_number(-needed);
            return self.add_to(id, Condition::new(room, &[line]));
        };
        let (_, longest) = self.fixed_bounds(id, in_loop);
        let room = self.format.loops[in_loop].count.with(Operator::Multiply, &longest);
        self.format.loops[in_loop].words_with_required_letters.push(id);
        if let Some(word) = &mut self.format.variables[id].word {
            word.required_in_loop = Some(in_loop);
        }
        let scopes = self.format.loops[in_loop].scopes.clone();
        self.require(Condition::new(room.plus_number(-needed), &[line]), &scopes)
    }
}
