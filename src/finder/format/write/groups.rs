//! Chooses all the values of a sorted list, a distinct one or a graph before the first is written.

use super::choose::Chooser;
use super::graphs::Graph;
use super::values::Place;
use crate::format::group::Group;
use crate::format::interval::Interval;
use crate::format::value_set::ValueSet;
use crate::format::Shape;

impl Chooser<'_> {
    /// For the groups whose first values stand in this loop.
    pub(super) fn choose_groups(&mut self, in_loop: usize, count: i128) {
        let format = self.state.format;
        for (id, group) in format.groups.iter().enumerate() {
            let first = group.variables.iter().fold(usize::MAX, |first, &it| it.min(first));
            let variable = &format.variables[first];
            let is_followed = matches!(variable.usage.chosen_by, Some((its, _)) if its == id);
            if variable.in_loop == Some(in_loop) && is_followed {
                self.group_values[id] =
                    self.values_of_group(group, in_loop, count).unwrap_or_default();
                self.sort_group(id);
                self.align_group(id);
            }
        }
    }

    /// With `None`, each value is drawn in its turn.
    fn values_of_group(&mut self, group: &Group, in_loop: usize, count: i128) -> Option<Vec<i128>> {
        if let [variable] = group.variables[..] {
            let range = self.fixed_range(variable, in_loop);
            return match self.state.format.variables[variable].value_set() {
                Some(set) => self.list_from(set, group, range, count),
                None => self.list(group, range, count),
            };
        }
        // A graph keeps its shape after a failure, since other values are likelier to be the cause.
        let shape = self.planned(self.state.format.subjects.of_value[group.variables[0]]);
        let has_edge_shape =
            group.has_vertices() && (shape == Shape::ShortEdges || shape.parent_of(1, 2).is_some());
        let is_restricted = group.has_no_loops || group.lower_end.is_some();
        let is_graph =
            group.graph().is_some() || has_edge_shape || group.distinct.is_some() && is_restricted;
        match &group.vertices {
            Some((first, last)) if is_graph => {
                let slots = &self.state.slots;
                let vertices = Interval { low: first.evaluate(slots), high: last.evaluate(slots) };
                let graph = Graph::new(group, vertices, count, &mut self.drawer.random)?;
                Some(graph.edges(shape))
            }
            _ => group.distinct.and_then(|_| self.distinct_tuples(group, in_loop, count)),
        }
    }

    /// By the bounds that hold for the whole loop.
    fn fixed_range(&self, id: usize, in_loop: usize) -> Interval {
        let format = self.state.format;
        let variable = &format.variables[id];
        let mut range = variable.bounds.range;
        for bound in &variable.bounds.lower {
            if format.is_fixed_in(&bound.expression, in_loop) {
                range.low = range.low.max(bound.expression.evaluate(&self.state.slots));
            }
        }
        for bound in &variable.bounds.upper {
            if format.is_fixed_in(&bound.expression, in_loop) {
                range.high = range.high.min(bound.expression.evaluate(&self.state.slots));
            }
        }
        range
    }

    /// Adding 0, 1, 2, … to a sorted list makes it distinct.
    fn list(&mut self, group: &Group, mut range: Interval, count: i128) -> Option<Vec<i128>> {
        let step = i128::from(group.distinct.is_some());
        range.high = range.high.saturating_sub(step * (count - 1));
        if range.low > range.high {
            return None;
        }
        let shape = self.shape_of(group.variables[0]);
        let mut list: Vec<i128> = Vec::new();
        for index in 0..count {
            list.push(self.drawer.draw(shape, range, Place { index, count }));
        }
        list.sort_unstable();
        for (index, value) in list.iter_mut().enumerate() {
            *value += step * index as i128;
        }
        Some(self.in_wanted_order(group, list))
    }

    fn list_from(
        &mut self,
        set: &ValueSet,
        group: &Group,
        range: Interval,
        count: i128,
    ) -> Option<Vec<i128>> {
        let range = set.within(range);
        if range.low > range.high {
            return None;
        }
        let mut list: Vec<i128> = Vec::new();
        for index in 0..count {
            list.push(self.drawer.draw_from(
                Some(set),
                self.shape_of(group.variables[0]),
                range,
                Place { index, count },
            ));
        }
        list.sort_unstable();
        // Repeats move down, and then whatever fell below the range moves up.
        let step = i128::from(group.distinct.is_some());
        let mut highest = range.high;
        for value in list.iter_mut().rev() {
            *value = set.at_most(highest.min(*value));
            highest = value.saturating_sub(step);
        }
        let mut lowest = range.low;
        for value in &mut list {
            if *value < lowest {
                *value = set.at_least(lowest);
            }
            lowest = value.saturating_add(step);
        }
        Some(self.in_wanted_order(group, list))
    }

    /// The list is sorted.
    fn in_wanted_order(&mut self, group: &Group, mut list: Vec<i128>) -> Vec<i128> {
        match self.shape_of(group.variables[0]) {
            _ if group.sorted.is_some() => {}
            Shape::Rising | Shape::HighLast | Shape::LowFirst => {}
            Shape::Falling => list.reverse(),
            Shape::UpAndDown => {
                let down = list.iter().skip(1).step_by(2).rev();
                return list.iter().step_by(2).chain(down).copied().collect();
            }
            Shape::HighFirst if !list.is_empty() => list.rotate_right(1),
            Shape::LowLast if !list.is_empty() => list.rotate_left(1),
            _ => self.drawer.random.shuffle(&mut list, 1),
        }
        list
    }

    /// Numbers all the possible tuples, and takes a distinct list of those numbers.
    fn distinct_tuples(&mut self, group: &Group, in_loop: usize, count: i128) -> Option<Vec<i128>> {
        let mut ranges: Vec<Interval> = Vec::new();
        let mut capacity: i128 = 1;
        for &id in &group.variables {
            let mut range = self.fixed_range(id, in_loop);
            if self.shape_of(group.variables[0]) == Shape::Small {
                let centre = range.nearest(0);
                range = Interval {
                    low: range.nearest(centre - count),
                    high: range.nearest(centre + count),
                };
            }
            capacity = capacity.checked_mul(range.len().max(0)).filter(|it| *it < 1 << 126)?;
            ranges.push(range);
        }
        let is_sparse = capacity > 4 * count;
        if is_sparse
            && matches!(
                self.shape_of(group.variables[0]),
                Shape::Small | Shape::Biased | Shape::LargePrimes
            )
        {
            return None;
        }
        let numbers = self.list(group, Interval { low: 0, high: capacity - 1 }, count)?;
        let mut tuples: Vec<i128> = Vec::new();
        for number in numbers {
            let mut weight = capacity;
            for range in &ranges {
                weight /= range.len();
                tuples.push(range.low + number / weight % range.len());
            }
        }
        Some(tuples)
    }
}
