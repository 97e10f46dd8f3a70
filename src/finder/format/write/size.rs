//! Tells how large an input would be without writing it, and fits the counts to a wanted size.

use super::choose::{Chooser, Scale};
use super::Request;
use crate::format::interval::bisect;
use crate::format::layout::{Item, Line, Node};
use crate::format::lines::push_number;
use crate::format::variable::Variable;
use crate::format::{Format, Plan, Shape, SubjectKind};

/// Below this many bytes for each unit of the highest count, any input is in proportion.
const BYTES_FOR_EACH: i128 = 20;
/// Up to here, no count is lowered for the sake of proportion unless three are nested.
const FEW: i128 = 100;
/// The highest count in many small tests, if no total bounds it.
const SMALL_TEST: i128 = 10;

/// Takes one item of each loop, and assumes that the others are like it.
struct Estimate<'a> {
    chooser: Chooser<'a>,
    /// Each number counts as one digit.
    ignores_digits: bool,
}

impl Estimate<'_> {
    fn nodes(&mut self, nodes: &[Node]) -> i128 {
        let mut bytes: i128 = 0;
        for node in nodes {
            bytes = bytes.saturating_add(match node {
                Node::Line(line) => self.line(line),
                Node::Block(id, body) => self.repeat(*id, &mut |it| it.nodes(body)),
                Node::Choice(branches) => {
                    let saved = self.chooser.state.save();
                    let mut longest: i128 = 0;
                    for branch in branches {
                        self.chooser.state.restore(&saved);
                        let first = self.line(&branch.first);
                        longest = longest.max(first.saturating_add(self.nodes(&branch.rest)));
                    }
                    longest
                }
            });
        }
        bytes
    }

    fn line(&mut self, line: &Line) -> i128 {
        let mut bytes: i128 = 0;
        for item in &line.items {
            bytes = bytes.saturating_add(match item {
                Item::Literal(literal) => literal.len() as i128 + 1,
                Item::Value(id) => self.value(*id),
                Item::List(id, variable) => self.repeat(*id, &mut |it| it.value(*variable)),
            });
        }
        bytes
    }

    fn value(&mut self, id: usize) -> i128 {
        let variable = &self.chooser.state.format.variables[id];
        let value = self.chooser.choose(id).unwrap_or(variable.bounds.range.nearest(0));
        self.chooser.state.slots.values[id] = value;
        self.chooser.state.accept(id);
        let mut digits: Vec<u8> = Vec::new();
        push_number(&mut digits, if self.ignores_digits { 0 } else { value });
        1 + if variable.word.is_some() { value } else { digits.len() as i128 }
    }

    fn repeat(&mut self, id: usize, item: &mut dyn FnMut(&mut Self) -> i128) -> i128 {
        if let Some(count) = self.chooser.state.format.loops[id].unprinted {
            self.value(count);
        }
        let count = self.chooser.state.enter(id);
        let mut bytes: i128 = 0;
        if count > 0 {
            self.chooser.state.begin_item(id, 0);
            // For a count that follows the position.
            let position = &mut self.chooser.state.slots.positions[id];
            *position = position.saturating_add(count / 2);
            bytes = item(self).max(1).saturating_mul(count);
            let state = &mut self.chooser.state;
            for (sum, &before) in state.sums.iter_mut().zip(&state.loops[id].sums_before) {
                *sum = sum.saturating_sub(before).saturating_mul(count).saturating_add(before);
            }
        }
        self.chooser.state.loops[id].is_open = false;
        bytes
    }
}

/// The bytes, and the totals at the end.
fn estimate(format: &Format, plan: &Plan, scale: Scale, ignores_digits: bool) -> (i128, Vec<i128>) {
    let mut estimate = Estimate { chooser: Chooser::new(format, plan, 0, scale), ignores_digits };
    (estimate.nodes(&format.nodes), estimate.chooser.state.sums)
}

/// The plan with nothing left to chance, and its lists at their highest.
/// It shares the totals evenly, as an estimate assumes.
fn fullest(format: &Format, plan: &Plan) -> Plan {
    let mut shapes = plan.shapes.iter();
    format.plan(&mut |subject| match (&subject.kind, *shapes.next()?) {
        (SubjectKind::Tests, shape) => Some(shape).filter(|it| *it == Shape::ManyTests),
        (
            SubjectKind::Count | SubjectKind::SingleValue,
            shape @ (Shape::Lowest | Shape::Halfway | Shape::Few | Shape::Tiny),
        ) => Some(shape),
        _ => Some(Shape::Highest),
    })
}

pub fn estimated_bytes(format: &Format, request: &Request) -> i128 {
    estimate(format, &fullest(format, &request.plan), scale(format, request), false).0
}

/// With one digit for each number.
pub fn least_bytes(format: &Format, request: &Request) -> i128 {
    estimate(format, &fullest(format, &request.plan), scale(format, request), true).0
}

pub fn scale(format: &Format, request: &Request) -> Scale {
    let plan = &fullest(format, &request.plan);
    let has_many_tests = plan.shapes.contains(&Shape::ManyTests);
    let Some(highest) = request.highest_count.map(i128::from) else {
        return if !has_many_tests {
            Scale { tests: most_largest_tests(format, plan), ..Scale::UNLIMITED }
        } else if format.totals.iter().all(|it| it.in_loop.is_some()) {
            Scale { count: SMALL_TEST, ..Scale::UNLIMITED }
        } else {
            Scale::UNLIMITED
        };
    };
    let has_counts = format.variables.iter().any(Variable::is_free_count);
    let scale = Scale {
        tests: if has_many_tests { highest } else { 1 },
        count: highest,
        single_value: if has_counts { Scale::UNLIMITED.single_value } else { highest },
    };
    let bytes = |scale: Scale| estimate(format, plan, scale, true).0;
    let smallest = bytes(Scale { tests: 1, count: 2, ..scale });
    let allowed = smallest.max(BYTES_FOR_EACH).saturating_mul(highest.max(FEW));
    if bytes(scale) <= allowed {
        return scale;
    }
    let count = bisect(1, highest, &mut |count| bytes(Scale { count, ..scale }) <= allowed);
    Scale { count, ..scale }
}

/// How many tests of the largest size the totals allow.
fn most_largest_tests(format: &Format, plan: &Plan) -> i128 {
    let (_, sums) = estimate(format, plan, Scale { tests: 1, ..Scale::UNLIMITED }, true);
    let mut tests = Scale::UNLIMITED.tests;
    for (total, sum) in format.totals.iter().zip(sums) {
        if total.in_loop.is_none() && sum > 0 {
            tests = tests.min(format.interval(&total.limit, &format.ranges()).high / sum);
        }
    }
    tests.max(1)
}

/// In bytes.
pub fn largest(format: &Format) -> i128 {
    let mut largest: i128 = 0;
    let rivals = format.subjects().iter().filter(|it| it.has_rival).map(Some);
    for only_high in rivals.chain([None]) {
        for values in [Shape::Highest, Shape::Lowest] {
            let plan = &format.plan(&mut |subject| match subject.kind {
                _ if subject.has_rival && only_high.is_some_and(|it| it.title != subject.title) => {
                    Some(Shape::Lowest)
                }
                SubjectKind::Tests | SubjectKind::Count | SubjectKind::SingleValue => None,
                _ => Some(values),
            });
            let most_tests = most_largest_tests(format, &fullest(format, plan));
            for tests in [1, most_tests, Scale::UNLIMITED.tests] {
                let (bytes, _) = estimate(format, plan, Scale { tests, ..Scale::UNLIMITED }, false);
                largest = largest.max(bytes);
            }
        }
    }
    largest
}
