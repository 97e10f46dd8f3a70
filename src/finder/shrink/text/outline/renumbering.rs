//! After a deletion, makes positions and vertices follow the things that they name.

use super::deletion::Deletion;
use super::Event;
use crate::format::variable::Role;

impl Deletion<'_> {
    pub(super) fn renumber(&mut self) {
        let format = self.outline.format;
        for id in self.count + 1..format.variables.len() {
            let group =
                format.variables[id].usage.chosen_by.map(|(group, _)| &format.groups[group]);
            match (group, self.first_number(id)) {
                (Some(group), _) if group.permutation.is_some() => self.rank(id),
                // Contracting it has renumbered its vertices.
                (Some(group), _) if self.graph_in(group.in_loop).is_some() => {}
                (_, Some(first)) => self.follow(id, first),
                _ => {}
            }
        }
    }

    /// The number of the first thing, if this variable's values name the things.
    fn first_number(&self, id: usize) -> Option<i128> {
        let format = self.outline.format;
        let variable = &format.variables[id];
        let offset = match (variable.usage.role, variable.in_loop) {
            (Role::Count, _) => None,
            (Role::EarlierPosition, Some(each)) => format.loops[each].count.offset_from(self.count),
            _ => variable.bounds.upper.iter().find_map(|it| it.expression.offset_from(self.count)),
        }?;
        // In `0 ≤ l < r < n`, r counts from 0 although it is never 0.
        let is_from_zero =
            variable.bounds.range.low <= 0 || variable.usage.role == Role::RangeEnd && offset < 0;
        Some(i128::from(!is_from_zero))
    }

    fn follow(&mut self, id: usize, first: i128) {
        for place in self.scope.clone() {
            let value = &mut self.edit.values[place];
            let names_thing = (first..first + self.len as i128).contains(value);
            if self.outline.variable(place) == Some(id) && names_thing {
                *value = first + self.new_places[(*value - first) as usize] as i128;
            }
        }
    }

    /// Makes each list of this variable a permutation again, and keeps the order of its values.
    fn rank(&mut self, id: usize) {
        let in_loop = self.outline.format.variables[id].in_loop.unwrap_or_default() as u32;
        let mut places: Vec<usize> = Vec::new();
        let mut values: Vec<i128> = Vec::new();
        let (mut lowest, mut is_deleted): (i128, bool) = (i128::MAX, false);
        for place in self.scope.clone() {
            match self.outline.marks[place].event {
                Event::Item(its) if its == in_loop => is_deleted = self.edit.is_deleted[place],
                Event::Value(its) if its as usize == id => {
                    lowest = lowest.min(self.edit.values[place]);
                    if !is_deleted {
                        places.push(place);
                        values.push(self.edit.values[place]);
                    }
                }
                Event::Leave(its) if its == in_loop => {
                    values.sort_unstable();
                    for &place in &places {
                        let rank = values.binary_search(&self.edit.values[place]).unwrap_or(0);
                        self.edit.values[place] = lowest + rank as i128;
                    }
                    (places, values, lowest) = (Vec::new(), Vec::new(), i128::MAX);
                }
                _ => {}
            }
        }
    }
}
