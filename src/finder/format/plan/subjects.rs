//! Finds what a plan gives shapes to: each name, pair of names and `one of:` of a format.

use super::shape::Shape::{self, *};
use crate::format::layout::Node;
use crate::format::variable::Role;
use crate::format::Format;

/// A longer list of words is treated as a list of values.
const MOST_KINDS: usize = 10;
const OF_LISTS: [Shape; 15] = [
    Random,
    Lowest,
    Highest,
    Halfway,
    Small,
    BothEnds,
    Rising,
    Falling,
    UpAndDown,
    HighFirst,
    HighLast,
    LowFirst,
    LowLast,
    LargePrimes,
    ManyDivisors,
];
const OF_EDGES: [Shape; 9] =
    [Random, Path, ReversedPath, Star, ReversedStar, PathThenStar, BinaryTree, ShortEdges, Small];

pub struct Subject {
    /// Such as `n`, `u,v` or `s.length`. No two have the same.
    pub title: String,
    pub kind: SubjectKind,
    /// It is one of several that share a bound, as in `h*w ≤ 2e5`.
    pub has_rival: bool,
    /// It stands in a list or a block, so an input may have it many times.
    pub is_repeated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SubjectKind {
    Tests,
    /// It tells how long a part of the input is, as a word's length does too.
    Count,
    /// Any other number outside the lists, such as a knapsack's capacity.
    SingleValue,
    List,
    /// With its letters.
    Word(Vec<u8>),
    /// A pair `l ≤ r`.
    Range,
    /// `may_be_ranges` if no rule makes the pairs a graph, and one end is never the higher.
    Edges {
        may_be_ranges: bool,
    },
    Parents,
    /// With their number.
    QueryKinds(usize),
}

#[derive(Default)]
pub struct Subjects {
    pub all: Vec<Subject>,
    /// For each variable. For a word it is that of its length. `None` if it has no choice.
    pub of_value: Vec<Option<usize>>,
    /// For each variable that is a word.
    pub of_letters: Vec<Option<usize>>,
    pub choices: Vec<Choice>,
}

/// A `one of:`.
pub struct Choice {
    /// Of its first possibility.
    pub line: usize,
    pub in_loop: Option<usize>,
    pub subject: usize,
}

impl Subject {
    /// The usual one comes first.
    pub fn shapes(&self) -> Vec<Shape> {
        match self.kind {
            SubjectKind::Tests => vec![LargeTests, ManyTests],
            SubjectKind::Count => {
                let mut shapes = vec![Highest, Lowest, Halfway, Random, Few, Tiny];
                shapes.extend(self.is_repeated.then_some(HighFirst));
                shapes
            }
            SubjectKind::SingleValue => {
                vec![Highest, Lowest, Halfway, Random, Small, ManyDivisors]
            }
            SubjectKind::List => OF_LISTS.to_vec(),
            SubjectKind::Word(_) => vec![Random, Small, Aaaa, Abab, Aaab, Abbb, Aabb, OneB],
            SubjectKind::Range => vec![Random, WholeRange, OnePlace, Lowest, Highest],
            SubjectKind::Edges { may_be_ranges: false } => OF_EDGES.to_vec(),
            SubjectKind::Edges { may_be_ranges: true } => {
                vec![
                    Random, WholeRange, OnePlace, Lowest, Highest, Path, Star, BinaryTree,
                    ShortEdges,
                ]
            }
            SubjectKind::Parents => vec![Random, Path, Star, PathThenStar, BinaryTree],
            SubjectKind::QueryKinds(count) => {
                let mut shapes = vec![Random];
                shapes.extend((0..count).map(OnlyKind));
                for first in 0..count {
                    let others = (0..count).filter(|then| *then != first);
                    shapes.extend(others.map(|then| KindThenKind(first, then)));
                }
                shapes
            }
        }
    }

    pub fn usual_shape(&self) -> Shape {
        self.shapes()[0]
    }
}

impl Subjects {
    pub fn of(format: &Format) -> Subjects {
        let count = format.variables.len();
        let mut subjects = Subjects {
            of_value: vec![None; count],
            of_letters: vec![None; count],
            ..Subjects::default()
        };
        for id in 0..count {
            if subjects.of_value[id].is_none() {
                subjects.add_variable(format, id);
            }
        }
        subjects.add_choices(&format.nodes, None);
        for (id, variable) in format.variables.iter().enumerate() {
            if let Some(place) = subjects.of_value[id] {
                subjects.all[place].is_repeated |= variable.in_loop.is_some();
            }
            for &rival in variable.usage.rivals.iter().flat_map(|(_, rivals)| rivals) {
                for place in [id, rival].into_iter().filter_map(|it| subjects.of_value[it]) {
                    subjects.all[place].has_rival = true;
                }
            }
        }
        subjects
    }

    /// A name that stands in several places in the same way is one subject.
    fn named(&mut self, title: &str, kind: SubjectKind) -> usize {
        match self.all.iter().position(|it| it.title == title && it.kind == kind) {
            Some(place) => place,
            None => self.new_subject(title, kind),
        }
    }

    fn new_subject(&mut self, title: &str, kind: SubjectKind) -> usize {
        let (mut unique, mut number) = (title.to_string(), 1);
        while self.all.iter().any(|it| it.title == unique) {
            number += 1;
            unique = format!("{title}.{number}");
        }
        self.all.push(Subject { title: unique, kind, has_rival: false, is_repeated: false });
        self.all.len() - 1
    }

    fn add_variable(&mut self, format: &Format, id: usize) {
        let variable = &format.variables[id];
        let name = &variable.name;
        if let Some(word) = &variable.word {
            let kind = match word.listed.len() {
                0 => SubjectKind::Word(word.letters.clone()),
                count @ 1..=MOST_KINDS => SubjectKind::QueryKinds(count),
                _ => SubjectKind::List,
            };
            if word.listed.is_empty() && !variable.bounds.is_determined {
                self.of_value[id] = Some(self.named(&format!("{name}.length"), SubjectKind::Count));
            }
            self.of_letters[id] = Some(self.named(name, kind));
        } else if let Some((members, kind)) = tuple_of(format, id) {
            let names =
                Vec::from_iter(members.iter().map(|it| format.variables[*it].name.as_str()));
            let subject = self.named(&names.join(","), kind);
            members.iter().for_each(|member| self.of_value[*member] = Some(subject));
        } else if !variable.bounds.is_determined {
            let kind = match variable.usage.role {
                Role::Tests => SubjectKind::Tests,
                Role::Count => SubjectKind::Count,
                Role::QueryType => SubjectKind::QueryKinds(variable.choices() as usize),
                Role::EarlierPosition | Role::LaterPosition => SubjectKind::Parents,
                _ if format.is_in_list(id) => SubjectKind::List,
                _ => SubjectKind::SingleValue,
            };
            self.of_value[id] = Some(self.named(name, kind));
        }
    }

    fn add_choices(&mut self, nodes: &[Node], in_loop: Option<usize>) {
        for node in nodes {
            match node {
                Node::Line(_) => {}
                Node::Block(id, body) => self.add_choices(body, Some(*id)),
                Node::Choice(branches) => {
                    let subject = self.new_subject("kind", SubjectKind::QueryKinds(branches.len()));
                    let line = branches[0].first.number;
                    self.choices.push(Choice { line, in_loop, subject });
                    branches.iter().for_each(|branch| self.add_choices(&branch.rest, in_loop));
                }
            }
        }
    }
}

/// The variables that get one shape together with this one, which is the first of them.
fn tuple_of(format: &Format, id: usize) -> Option<(Vec<usize>, SubjectKind)> {
    let variables = &format.variables;
    let is_in_group = |it: &usize, group: usize| {
        variables[*it].usage.chosen_by.is_some_and(|(its, _)| its == group)
    };
    match variables[id].usage.chosen_by {
        Some((place, _)) if format.groups[place].variables.len() > 1 => {
            let group = &format.groups[place];
            let kind = if group.has_vertices() {
                SubjectKind::Edges {
                    may_be_ranges: group.lower_end.is_some() && group.graph().is_none(),
                }
            } else {
                SubjectKind::List
            };
            let members = (id..variables.len()).filter(|it| is_in_group(it, place));
            Some((members.take(group.variables.len()).collect(), kind))
        }
        _ if variables[id].usage.role == Role::RangeStart && format.is_in_list(id) => {
            let end =
                (id..variables.len()).find(|it| variables[*it].usage.role == Role::RangeEnd)?;
            Some((vec![id, end], SubjectKind::Range))
        }
        _ => None,
    }
}
