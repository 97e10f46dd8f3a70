//! Chooses each value: the one that the shape asks for, or else the nearest that the rules allow.

use super::values::{Drawer, Place};
use crate::format::expression::INFINITY;
use crate::format::interval::Interval;
use crate::format::rules::add_lines;
use crate::format::state::State;
use crate::format::value_set::ValueSet;
use crate::format::variable::Role;
use crate::format::{Format, Plan, Shape, SubjectKind};

/// As long as the lists of the small inputs get.
const SHORT_LIST: i128 = 30;

/// The lines of the rules that left no value.
pub type DeadEnd = Vec<usize>;

/// What the counts of one input keep to, where the rules let them.
#[derive(Clone, Copy)]
pub struct Scale {
    pub tests: i128,
    pub count: i128,
    /// Only where the format has no counts.
    pub single_value: i128,
}

impl Scale {
    pub const UNLIMITED: Scale = Scale { tests: INFINITY, count: INFINITY, single_value: INFINITY };
}

pub struct Chooser<'a> {
    pub state: State<'a>,
    pub drawer: Drawer,
    pub plan: &'a Plan,
    pub scale: Scale,
    /// How often the current part was written in vain. The shape counts for less each time.
    pub failures: usize,
    /// How many values were tried in vain.
    pub misses: usize,
    /// For each group, the values of its tuples.
    pub group_values: Vec<Vec<i128>>,
    /// The items of a loop share a total evenly. Otherwise the first may take it all.
    shares_totals: bool,
}

impl<'a> Chooser<'a> {
    pub fn new(format: &'a Format, plan: &'a Plan, seed: u64, scale: Scale) -> Chooser<'a> {
        let mut drawer = Drawer::new(seed, plan.numbers.clone());
        let has = |shapes: &[Shape]| plan.shapes.iter().any(|shape| shapes.contains(shape));
        let mut subjects = format.subjects().iter().zip(&plan.shapes);
        let shares_totals = if subjects
            .any(|(it, shape)| it.kind == SubjectKind::Count && *shape == Shape::Random)
        {
            drawer.random.one_in(2)
        } else {
            !has(&[Shape::BothEnds, Shape::Falling, Shape::HighFirst])
        };
        Chooser {
            state: State::new(format),
            drawer,
            plan,
            scale,
            failures: 0,
            misses: 0,
            group_values: vec![Vec::new(); format.groups.len()],
            shares_totals,
        }
    }

    /// Leaves the value in the variable's slot. For a word, that is its length.
    pub fn choose(&mut self, id: usize) -> Result<i128, DeadEnd> {
        let variable = &self.state.format.variables[id];
        if !self.state.sums.is_empty() {
            self.update_budgets();
        }
        let mut range = self.state.range(id);
        for (group, _) in &variable.tuples {
            if self.state.format.groups[*group].sorted.is_some() {
                range.low =
                    range.low.max(self.state.members[*group].last_value().unwrap_or(range.low));
            }
        }
        if let Some(set) = variable.value_set().filter(|_| range != variable.bounds.range) {
            range = set.within(range);
        }
        if range.low > range.high {
            return Err(self.dead_end(id));
        }
        let wanted = self.wanted(id, range);
        let wanted = self.member_up_to(id, range.nearest(wanted));
        if variable.bounds.others.is_empty() && variable.tuples.is_empty() {
            self.state.slots.values[id] = wanted;
            return Ok(wanted);
        }
        let value = self.search(id, range, wanted).ok_or_else(|| self.dead_end(id))?;
        self.state.slots.values[id] = value;
        Ok(value)
    }

    /// The value itself, unless the variable has a set of values.
    pub(super) fn member_up_to(&self, id: usize, value: i128) -> i128 {
        self.state.format.variables[id].value_set().map_or(value, |set| set.at_most(value))
    }

    pub(super) fn dead_end(&self, id: usize) -> DeadEnd {
        let variable = &self.state.format.variables[id];
        let mut lines: DeadEnd = Vec::new();
        for conditions in [
            &variable.stated,
            &variable.bounds.lower,
            &variable.bounds.upper,
            &variable.bounds.others,
        ] {
            for condition in conditions {
                add_lines(&mut lines, &condition.lines);
            }
        }
        for (group, _) in &variable.tuples {
            let group = &self.state.format.groups[*group];
            if let Some(line) = group.graph().or(group.distinct).or(group.sorted) {
                add_lines(&mut lines, &[line]);
            }
        }
        lines
    }

    /// Each open loop keeps back what its later items need.
    pub(super) fn update_budgets(&mut self) {
        let format = self.state.format;
        for (id, addend) in format.addends.iter().enumerate() {
            let total = &format.totals[addend.total];
            let mut highest_sum = total.limit.evaluate(&self.state.slots);
            for (each, least) in &addend.least {
                let progress = &self.state.loops[*each];
                if !progress.is_open {
                    break;
                }
                let least = least.evaluate(&self.state.slots);
                let later = progress.count - progress.index - 1;
                let before = progress.sums_before[addend.total];
                let left = highest_sum.saturating_sub(before);
                let mut room = left.saturating_sub(least.saturating_mul(later));
                if self.shares_totals && !total.is_negated && least >= 0 {
                    room = room.min(least.max(left.saturating_add(later) / (later + 1)));
                }
                highest_sum = before.saturating_add(room);
            }
            self.state.slots.budgets[id] =
                highest_sum.saturating_sub(self.state.sums[addend.total]);
        }
    }

    /// Of a subject, as the plan has it.
    pub fn planned(&self, subject: Option<usize>) -> Shape {
        subject.map_or(Shape::Highest, |it| self.plan.shapes[it])
    }

    /// As `planned`, but after a failure the values are drawn at random.
    pub fn shape(&self, subject: Option<usize>) -> Shape {
        match self.planned(subject) {
            shape if self.failures == 0 => shape,
            Shape::Small if self.failures < 8 => Shape::Small,
            _ if self.failures % 2 == 0 => Shape::Biased,
            _ => Shape::Random,
        }
    }

    pub fn shape_of(&self, id: usize) -> Shape {
        self.shape(self.state.format.subjects.of_value[id])
    }

    /// Of the current item of this loop.
    pub fn place_in(&self, in_loop: Option<usize>) -> Place {
        let progress = in_loop.map(|it| &self.state.loops[it]);
        progress
            .map_or(Place { index: 0, count: 1 }, |it| Place { index: it.index, count: it.count })
    }

    fn wanted(&mut self, id: usize, range: Interval) -> i128 {
        let variable = &self.state.format.variables[id];
        if let Some(value) = self.value_from_group(id) {
            return value;
        }
        let range = self.leaving_room_for_groups(id, range);
        let (shape, place) = (self.shape_within(id, range), self.place_in(variable.in_loop));
        let shaped = match (variable.usage.role, shape) {
            (Role::Tests, _) => Some(self.wanted_tests(id, range)),
            (Role::Count, _) => Some(self.wanted_count(id, range)),
            (_, Shape::Highest | Shape::Halfway) if !self.state.format.is_in_list(id) => {
                Some(self.wanted_single_value(id, range))
            }
            (Role::RangeStart, Shape::WholeRange) | (Role::RangeEnd, Shape::OnePlace) => {
                Some(range.low)
            }
            (Role::RangeEnd, Shape::WholeRange) => Some(range.high),
            (Role::EarlierPosition, _) => {
                shape.parent_of(range.len(), place.count + 1).map(|parent| range.low + parent)
            }
            (Role::LaterPosition, _) => {
                shape.parent_of(range.len(), place.count + 1).map(|parent| range.high - parent)
            }
            _ => shape.kind_at(place.index, place.count).map(|kind| match variable.value_set() {
                Some(ValueSet::Listed(listed)) => listed[kind],
                _ => variable.bounds.range.low + kind as i128,
            }),
        };
        shaped.unwrap_or_else(|| self.drawer.draw_from(variable.value_set(), shape, range, place))
    }

    /// A position in a short list is small wherever it is.
    pub fn shape_within(&self, id: usize, range: Interval) -> Shape {
        let has_moving_bound = !self.state.format.variables[id].bounds.upper.is_empty();
        let short = self.scale.count.min(SHORT_LIST);
        match self.shape_of(id) {
            Shape::Small if has_moving_bound && range.low >= 0 && range.high <= short => {
                Shape::Random
            }
            shape => shape,
        }
    }
}
