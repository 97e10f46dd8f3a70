//! Chooses each value: the one that the shape asks for, or else the nearest that the rules allow.

use super::values::{Drawer, Place};
use super::Request;
use crate::format::expression::INFINITY;
use crate::format::interval::Interval;
use crate::format::rules::add_lines;
use crate::format::shape::{Counts, Edges, Kinds, Parameters, Ranges, Shape, Values};
use crate::format::state::State;
use crate::format::variable::Role;
use crate::format::Format;

/// The lines of the rules that left no value.
pub type DeadEnd = Vec<usize>;

/// What the counts of one input keep to, where the rules let them.
#[derive(Clone, Copy)]
pub struct Scale {
    pub tests: i128,
    pub count: i128,
    pub parameter: i128,
}

impl Scale {
    pub const UNLIMITED: Scale = Scale { tests: INFINITY, count: INFINITY, parameter: INFINITY };
}

pub struct Chooser<'a> {
    pub state: State<'a>,
    pub drawer: Drawer,
    pub shape: Shape,
    pub scale: Scale,
    /// How often the current part was written in vain. The shape counts for less each time.
    pub failures: usize,
    /// How many values were tried in vain.
    pub misses: usize,
    /// For each group, the values of its tuples.
    pub plans: Vec<Vec<i128>>,
    /// The items of a loop share a total evenly. Otherwise the first may take it all.
    shares_totals: bool,
}

impl<'a> Chooser<'a> {
    pub fn new(format: &'a Format, request: Request, scale: Scale) -> Chooser<'a> {
        let mut drawer = Drawer::new(request.seed);
        let shares_totals = match request.shape.values {
            _ if request.shape.counts == Counts::Random => drawer.random.one_in(2),
            Values::Ends | Values::Falling => false,
            _ => true,
        };
        Chooser {
            state: State::new(format),
            drawer,
            shape: request.shape,
            scale,
            failures: 0,
            misses: 0,
            plans: vec![Vec::new(); format.groups.len()],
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

    pub fn values(&self) -> Values {
        match self.shape.values {
            values if self.failures == 0 => values,
            Values::Small if self.failures < 8 => Values::Small,
            _ if self.failures % 2 == 0 => Values::Biased,
            _ => Values::Random,
        }
    }

    fn wanted(&mut self, id: usize, mut range: Interval) -> i128 {
        let format = self.state.format;
        let variable = &format.variables[id];
        let mut place = Place { index: 0, count: 1 };
        if let Some(in_loop) = variable.in_loop {
            let progress = &self.state.loops[in_loop];
            place = Place { index: progress.index, count: progress.count };
        }
        if let Some(value) = self.planned_value(id) {
            return value;
        }
        range = self.leaving_room_for_plans(id, range);
        let is_raised = !format.is_in_list(id) && self.shape.parameters == Parameters::Highest;
        if is_raised && !matches!(variable.usage.role, Role::Tests | Role::Count) {
            range.high = range.nearest(self.scale.parameter.saturating_add(self.leeway()));
        }
        let is_path = matches!(self.shape.edges, Edges::Path | Edges::ReversedPath);
        let is_star = matches!(self.shape.edges, Edges::Star | Edges::ReversedStar);
        match (variable.usage.role, self.shape.ranges, self.shape.kinds) {
            (Role::Tests, ..) => self.wanted_tests(range),
            (Role::Count, ..) => self.wanted_count(id, range),
            _ if self.failures > 0 => {
                self.drawer.draw_from(variable.value_set(), self.values(), range, place)
            }
            (Role::Parameter, ..) if is_raised => self.wanted_parameter(id, range),
            (Role::QueryType, _, Kinds::Only(kind)) => range.low + kind as i128,
            (Role::RangeStart, Ranges::Whole, _) | (Role::RangeEnd, Ranges::OnePlace, _) => {
                range.low
            }
            (Role::RangeEnd, Ranges::Whole, _) => range.high,
            (Role::EarlierPosition, ..) if is_path => range.high,
            (Role::EarlierPosition, ..) if is_star => range.low,
            (Role::LaterPosition, ..) if is_path => range.low,
            (Role::LaterPosition, ..) if is_star => range.high,
            _ => {
                self.drawer.draw_from(variable.value_set(), self.values_of(id, range), range, place)
            }
        }
    }

    /// A position in a short list is small wherever it is.
    pub fn values_of(&self, id: usize, range: Interval) -> Values {
        let has_moving_bound = !self.state.format.variables[id].bounds.upper.is_empty();
        match self.values() {
            Values::Small
                if has_moving_bound && range.low >= 0 && range.high <= self.scale.count =>
            {
                Values::Random
            }
            values => values,
        }
    }
}
