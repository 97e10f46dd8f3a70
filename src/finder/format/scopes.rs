//! How the variables and loops of a layout stand to one another.

use super::expression::{Expression, Slot};
use super::group::Group;
use super::layout::{shared_depth, Scope};
use super::Format;

impl Format {
    /// The loop around `later` that has the length of the ended loop around `earlier`.
    pub(super) fn parallel_loop(&self, earlier: usize, later: usize) -> Option<usize> {
        let (a, b) = (&self.variables[earlier].scopes, &self.variables[later].scopes);
        let depth = shared_depth(a, b);
        match (&a[depth..], &b[depth..]) {
            ([Scope::Loop(ended), ..], [Scope::Loop(open), ..]) => {
                self.loops[*ended].count.is_same_as(&self.loops[*open].count).then_some(*open)
            }
            _ => None,
        }
    }

    /// Makes the values of `earlier` known again, place by place, where `later` is read.
    /// Returns whether that can be done.
    pub(super) fn link_parallel(&mut self, earlier: usize, later: usize) -> bool {
        let Some(open) = self.parallel_loop(earlier, later) else { return false };
        if self.variables[earlier].scopes.len() != self.loops[open].scopes.len() + 1 {
            return false;
        }
        self.variables[earlier].is_kept = true;
        if !self.loops[open].parallel.contains(&earlier) {
            self.loops[open].parallel.push(earlier);
        }
        true
    }

    /// Whether the expression has one value for the whole of this loop.
    pub(super) fn is_fixed_in(&self, expression: &Expression, id: usize) -> bool {
        let in_loop = &self.loops[id];
        expression.slots().iter().all(|slot| match *slot {
            Slot::Value(variable) => {
                variable < in_loop.first_variable && !in_loop.parallel.contains(&variable)
            }
            Slot::Extreme(extreme) => self.extremes[extreme].variable < in_loop.first_variable,
            Slot::Position(other) => other < id,
            Slot::Budget(_) => false,
        })
    }

    /// Whether a test, or an input that has no tests, holds more than one value of it.
    pub(super) fn is_in_list(&self, id: usize) -> bool {
        self.variables[id].in_loop.is_some() && self.variables[id].in_loop != self.tests
    }

    /// The last of its variables to be read.
    pub(super) fn last_variable(&self, expression: &Expression) -> Option<usize> {
        let mut last: Option<usize> = None;
        for slot in expression.slots() {
            match slot {
                Slot::Value(id) => last = last.max(Some(id)),
                Slot::Extreme(id) => last = last.max(Some(self.extremes[id].variable)),
                _ => {}
            }
        }
        last
    }

    pub(super) fn add_group(&mut self, group: Group) -> usize {
        self.loops[group.in_loop].groups.push(self.groups.len());
        self.groups.push(group);
        self.groups.len() - 1
    }
}
