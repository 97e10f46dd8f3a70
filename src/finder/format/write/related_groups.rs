//! Fits the values of a group and the other values of its items to one another, as `a < b` needs if b is distinct.

use super::choose::Chooser;
use crate::format::interval::Interval;
use crate::format::rules::Condition;
use crate::format::Shape;

impl Chooser<'_> {
    /// For the current item. An item that was taken back no longer follows its group.
    pub(super) fn value_from_group(&self, id: usize) -> Option<i128> {
        let variable = &self.state.format.variables[id];
        let (group, column) = variable.usage.chosen_by?;
        let progress =
            variable.in_loop.map(|each| &self.state.loops[each]).filter(|it| it.restarts == 0)?;
        let width = self.state.format.groups[group].variables.len();
        self.group_values[group].get(progress.index as usize * width + column).copied()
    }

    /// The part of the range that lets the later values of this item be as their groups chose, if there is one.
    pub(super) fn leaving_room_for_groups(&self, id: usize, range: Interval) -> Interval {
        let variables = &self.state.format.variables;
        let mut room = range;
        for &later in &variables[id].usage.bounded_groups {
            let Some(value) = self.value_from_group(later) else { continue };
            let offset = |bound: &Condition| bound.expression.offset_from(id);
            for offset in variables[later].bounds.lower.iter().filter_map(offset) {
                room.lower_to(value.saturating_sub(offset));
            }
            for offset in variables[later].bounds.upper.iter().filter_map(offset) {
                room.raise_to(value.saturating_sub(offset));
            }
        }
        if room.low <= room.high {
            room
        } else {
            range
        }
    }

    /// Orders the tuples by a member that another rule wants sorted.
    pub(super) fn sort_group(&mut self, id: usize) {
        let groups = &self.state.format.groups;
        let variables = &groups[id].variables;
        let is_sorted = |variable: &usize| {
            groups.iter().any(|it| it.sorted.is_some() && it.variables == [*variable])
        };
        if let Some(column) = variables.iter().position(is_sorted).filter(|_| variables.len() > 1) {
            let mut tuples = Vec::from_iter(self.group_values[id].chunks(variables.len()));
            tuples.sort_by_key(|tuple| tuple[column]);
            self.group_values[id] = tuples.concat();
        }
    }

    /// If the list of one group bounds another, their values get the same order. Random values have
    /// room enough without that, and are more varied.
    pub(super) fn align_group(&mut self, id: usize) {
        let format = self.state.format;
        for (other, group) in format.groups[..id].iter().enumerate() {
            let (&[a], &[b]) = (&group.variables[..], &format.groups[id].variables[..]) else {
                continue;
            };
            let are_related = format.variables[a.min(b)].usage.bounded_groups.contains(&a.max(b));
            let are_random =
                self.failures == 0 && [a, b].map(|it| self.shape_of(it)) == [Shape::Random; 2];
            if are_related
                && !are_random
                && self.group_values[other].len() == self.group_values[id].len()
            {
                let (fixed, moved) =
                    if format.groups[id].sorted.is_some() { (id, other) } else { (other, id) };
                self.group_values[moved] =
                    in_order_of(&self.group_values[moved], &self.group_values[fixed]);
            }
        }
    }
}

/// The lowest value goes to the place where the model has its lowest, and so on.
fn in_order_of(values: &[i128], model: &[i128]) -> Vec<i128> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    let mut places = Vec::from_iter(0..model.len());
    places.sort_by_key(|place| model[*place]);
    let mut ordered = vec![0; model.len()];
    for (place, value) in places.into_iter().zip(sorted) {
        ordered[place] = value;
    }
    ordered
}
