//! Decides what each variable is to the input: is it a count, a vertex, or just a value?

use super::counts::{mark_counts, mark_tests, note_rivals};
use super::stated::{describe_pair, stated_gap};
use crate::format::expression::Slot;
use crate::format::group::Group;
use crate::format::rules::Condition;
use crate::format::variable::{Role, Variable};
use crate::format::Format;

const MOST_QUERY_TYPES: i128 = 10;

pub fn assign(format: &mut Format) {
    for variable in &mut format.variables {
        variable.bounds.is_determined = is_determined(variable);
    }
    for id in 1..format.variables.len() {
        add_vertex_pair(format, id - 1, id);
    }
    mark_counts(format);
    mark_tests(format);
    for id in 0..format.variables.len() {
        if format.variables[id].usage.role == Role::Value && !format.is_in_list(id) {
            format.variables[id].usage.role = Role::Parameter;
        }
    }
    for id in 0..format.variables.len() {
        mark_special_value(format, id);
    }
    note_rivals(format);
    assign_groups(format);
    for id in 0..format.variables.len() {
        note_bounded_groups(format, id);
        mark_quick_ways(format, id);
    }
}

fn is_determined(variable: &Variable) -> bool {
    let is_upper =
        |low: &Condition| variable.bounds.upper.iter().any(|it| it.expression == low.expression);
    let has_one_value =
        variable.bounds.range.len() == 1 || variable.bounds.lower.iter().any(is_upper);
    has_one_value && variable.listed_words().len() < 2
}

/// Whether one of these bounds of the variable depends on its position.
fn has_position(variable: &Variable, bounds: &[Condition]) -> bool {
    let Some(in_loop) = variable.in_loop else { return false };
    bounds.iter().any(|bound| bound.expression.mentions(Slot::Position(in_loop)))
}

/// Two neighbours on a repeated line are an edge if the same earlier number bounds both.
/// If another list has the edges, they are a query, and a query along one edge would be too easy.
fn add_vertex_pair(format: &mut Format, u: usize, v: usize) {
    let (first, second) = (&format.variables[u], &format.variables[v]);
    let Some(in_loop) = first.in_loop else { return };
    let are_neighbours = first.line == second.line && first.scopes == second.scopes;
    let are_numbers = first.word.is_none() && second.word.is_none();
    let are_alike = first.bounds.range.low.abs_diff(second.bounds.range.low) <= 1
        && first.bounds.range.high.abs_diff(second.bounds.range.high) <= 1;
    let is_in_the_way = |group: &Group| {
        let has_other_edges = group.has_vertices() && group.in_loop != in_loop;
        has_other_edges || group.variables.contains(&u) || group.variables.contains(&v)
    };
    let has_parents = format.variables[..u].iter().any(|it| has_position(it, &it.bounds.upper));
    let is_pair = are_neighbours && are_numbers && are_alike;
    if !is_pair || has_parents || format.groups.iter().any(is_in_the_way) {
        return;
    }
    let mut group = Group { variables: vec![u, v], in_loop, ..Group::default() };
    describe_pair(&mut group, format);
    if group.has_vertices() {
        format.add_group(group);
    }
}

fn is_ordinary(variable: &Variable) -> bool {
    matches!(variable.usage.role, Role::Value | Role::Parameter)
}

fn mark_special_value(format: &mut Format, id: usize) {
    let variable = &format.variables[id];
    if !is_ordinary(variable) || variable.word.is_some() {
        return;
    }
    if has_position(variable, &variable.bounds.upper) {
        format.variables[id].usage.role = Role::EarlierPosition;
    } else if has_position(variable, &variable.bounds.lower) {
        format.variables[id].usage.role = Role::LaterPosition;
    } else if let Some(end) = end_of_range(format, id) {
        format.variables[id].usage.role = Role::RangeStart;
        format.variables[end].usage.role = Role::RangeEnd;
    } else if is_query_type(format, id) {
        format.variables[id].usage.role = Role::QueryType;
    }
}

/// The `r` of `l ≤ r`.
fn end_of_range(format: &Format, start: usize) -> Option<usize> {
    (start + 1..format.variables.len()).find(|&end| {
        let is_beside = format.variables[end].scopes == format.variables[start].scopes
            || format.parallel_loop(start, end).is_some();
        is_beside && is_ordinary(&format.variables[end]) && stated_gap(format, start, end).is_some()
    })
}

fn is_query_type(format: &Format, id: usize) -> bool {
    let variable = &format.variables[id];
    let starts_line = id == 0 || format.variables[id - 1].line != variable.line;
    let has_more = format.variables.get(id + 1).is_some_and(|next| next.line == variable.line);
    let has_few_values = (2..=MOST_QUERY_TYPES).contains(&variable.bounds.range.len());
    variable.usage.role == Role::Value && starts_line && has_more && has_few_values
}

/// How hard the group is to meet by chance, from 0 to 3.
fn difficulty(group: &Group) -> usize {
    match group.variables.len() {
        _ if group.graph().is_some() => 3,
        1 => 2,
        _ => usize::from(group.distinct.is_some()),
    }
}

/// A variable in several groups gets its values from the most difficult.
fn assign_groups(format: &mut Format) {
    for wanted in (0..4).rev() {
        for id in 0..format.groups.len() {
            let group = &format.groups[id];
            let is_free = |&it: &usize| {
                format.variables[it].usage.chosen_by.is_none()
                    && format.variables[it].word.is_none()
            };
            if difficulty(group) == wanted && group.variables.iter().all(is_free) {
                assign_group(format, id);
            }
        }
    }
}

fn assign_group(format: &mut Format, id: usize) {
    let mut tuples: Vec<Vec<usize>> = vec![format.groups[id].variables.clone()];
    for variable in &format.variables {
        for (group, tuple) in &variable.tuples {
            if *group == id {
                tuples.push(tuple.clone());
            }
        }
    }
    for tuple in tuples {
        for (place, &variable) in tuple.iter().enumerate() {
            format.variables[variable].usage.chosen_by = Some((id, place));
        }
    }
}

fn note_bounded_groups(format: &mut Format, id: usize) {
    for later in id + 1..format.variables.len() {
        let variable = &format.variables[later];
        let mut bounds = variable.bounds.lower.iter().chain(&variable.bounds.upper);
        let is_planned_beside =
            variable.usage.chosen_by.is_some() && variable.scopes == format.variables[id].scopes;
        if is_planned_beside && bounds.any(|bound| bound.expression.offset_from(id).is_some()) {
            format.variables[id].usage.bounded_groups.push(later);
        }
    }
}

fn mark_quick_ways(format: &mut Format, id: usize) {
    let variable = &format.variables[id];
    let uses = variable.tuples.len() + variable.addends.len() + variable.extremes.len();
    let has_only_bounds = uses + variable.bounds.others.len() == 0
        && !variable.is_kept
        && variable.word.is_none()
        && variable.value_set.is_none();
    let is_plain = variable.in_loop.is_some_and(|in_loop| {
        let is_fixed = |bound: &Condition| format.is_fixed_in(&bound.expression, in_loop);
        let is_drawn = variable.usage.role == Role::Value && variable.usage.chosen_by.is_none();
        is_drawn
            && variable.bounds.lower.iter().all(is_fixed)
            && variable.bounds.upper.iter().all(is_fixed)
    });
    format.variables[id].usage.has_only_bounds = has_only_bounds;
    format.variables[id].usage.is_plain = has_only_bounds && is_plain;
}
