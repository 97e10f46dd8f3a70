//! Decides which part of a shape each call is.

use super::super::plan::Key;
use super::super::trace::Part;
use super::{Read, Survey, MOST_KINDS};

/// A number with a higher bound is no number of vertices, but a coordinate's or a value's limit.
const MOST_VERTICES: i128 = 10_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    Tests,
    Count,
    Parameter,
    #[default]
    Value,
    Letter,
    QueryKind,
}

impl Role {
    pub fn is_count(self) -> bool {
        matches!(self, Role::Tests | Role::Count)
    }
}

pub fn assign(survey: &mut Survey) {
    for place in 0..survey.reads.len() {
        if is_count(survey, &survey.reads[place]) {
            survey.reads[place].role = Role::Count;
        }
    }
    if let Some(place) = survey.reads.iter().position(|read| is_tests(survey, read)) {
        survey.reads[place].role = Role::Tests;
    }
    for place in 0..survey.reads.len() {
        let read = &survey.reads[place];
        let role = if read.role.is_count() { read.role } else { other_role(survey, read) };
        let (list_counts, list_factor) = list_of(survey, read);
        let kind = kind_of(survey, place);
        let read = &mut survey.reads[place];
        read.role = role;
        read.plan.list_counts = list_counts;
        read.plan.list_factor = list_factor;
        read.plan.kind = kind;
    }
}

/// A graph's number of vertices is one too, though it only bounds the values of a list.
fn is_count(survey: &Survey, read: &Read) -> bool {
    let key = read.call.key;
    let bounds_a_list = |other: &Read| {
        other.high_sources.contains(&key)
            && other.call.reads > read.call.reads
            && read.call.high <= MOST_VERTICES
    };
    matches!(read.call.part, Part::Length | Part::Repeats)
        || survey.reads.iter().any(|other| other.counts.contains(&key) || bounds_a_list(other))
}

/// It repeats all that follows, bounds nothing, and each test has a count of its own.
fn is_tests(survey: &Survey, read: &Read) -> bool {
    let key = read.call.key;
    let others = || survey.reads.iter().filter(|other| other.call.key != key);
    read.role == Role::Count
        && others().all(|other| other.counts.contains(&key) && !other.high_sources.contains(&key))
        && others().any(|other| other.role == Role::Count && other.call.part != Part::Length)
}

fn other_role(survey: &Survey, read: &Read) -> Role {
    let call = &read.call;
    let reads_in_test = match survey.tests().and_then(|tests| survey.read(tests)) {
        Some(tests) => call.reads / tests.call.last.max(1) as u64,
        None => call.reads,
    };
    let heads_a_row = call.starts_line && second_after(survey, read).is_some();
    let has_few_choices = call.choices() <= MOST_KINDS / 2 && read.high_sources.is_empty();
    match call.part {
        Part::Letter => Role::Letter,
        Part::Word => Role::QueryKind,
        _ if read.is_branching => Role::QueryKind,
        _ if reads_in_test <= 1 => Role::Parameter,
        _ if heads_a_row && has_few_choices => Role::QueryKind,
        _ => Role::Value,
    }
}

/// The call that follows this one on its line, as often as it is read itself.
fn second_after<'a>(survey: &'a Survey, first: &Read) -> Option<&'a Read> {
    survey.reads.iter().find(|second| {
        second.call.previous == Some(first.call.key)
            && second.call.reads == first.call.reads
            && !second.call.starts_line
    })
}

/// The innermost counts of its list, and how many reads there are for each unit of their product.
fn list_of(survey: &Survey, read: &Read) -> (Vec<Key>, u64) {
    let counts = || read.counts.iter().filter_map(|key| survey.read(*key)).map(|count| &count.call);
    let lists = counts().map(|count| count.reads).max().unwrap_or(1);
    let innermost = || counts().filter(|count| count.reads == lists);
    let units = innermost().fold(lists, |units, count| units.saturating_mul(count.last as u64));
    let factor = (read.call.reads.saturating_add(units / 2) / units.max(1)).max(1);
    (innermost().map(|count| count.key).collect(), factor)
}

/// The nearest earlier kind or letter in the same list.
fn kind_of(survey: &Survey, place: usize) -> Option<Key> {
    let read = &survey.reads[place];
    let is_its_kind = |other: &&Read| {
        matches!(other.role, Role::QueryKind | Role::Letter)
            && other.call.choices() > 1
            && other.counts == read.counts
    };
    survey.reads[..place].iter().rev().find(is_its_kind).map(|kind| kind.call.key)
}

impl Survey {
    /// Two numbers side by side with the same upper bound. No call is in two pairs.
    pub fn pairs(&self) -> Vec<(&Read, &Read)> {
        let is_free = |read: &Read| matches!(read.role, Role::Value | Role::Parameter);
        let mut pairs: Vec<(&Read, &Read)> = Vec::new();
        for first in self.reads.iter().filter(|read| is_free(read)) {
            let is_taken = pairs.iter().any(|(_, second)| second.call.key == first.call.key);
            let second = second_after(self, first)
                .filter(|second| is_free(second) && first.call.has_bounds_like(&second.call));
            pairs.extend(second.filter(|_| !is_taken).map(|second| (first, second)));
        }
        pairs
    }
}
