//! Tells whether a format has the parts that a shape is about.

use crate::format::layout::Node;
use crate::format::shape::{
    Counts, Edges, Kinds, Letters, Parameters, Ranges, Shape, Tests, Values,
};
use crate::format::variable::{Role, Variable};
use crate::format::Format;

pub fn has_parts_for(format: &Format, shape: Shape) -> bool {
    let is_range_end = |it: &Variable| it.usage.role == Role::RangeEnd && !is_in_graph(format, it);
    (shape.tests == Tests::Largest || format.tests.is_some())
        && (shape.ranges == Ranges::Random || format.variables.iter().any(is_range_end))
        && has_counts(format, shape.counts)
        && has_values(format, shape)
        && has_letters(format, shape.letters)
        && has_edges(format, shape.edges)
        && has_kinds(format, shape.kinds)
}

fn is_in_graph(format: &Format, variable: &Variable) -> bool {
    variable.usage.planned_by.is_some_and(|(group, _)| format.groups[group].graph().is_some())
}

fn has_counts(format: &Format, counts: Counts) -> bool {
    match counts {
        Counts::OneHighest(place) => format.free_counts.len() > place.max(1),
        Counts::AllHighest | Counts::Random => true,
    }
}

fn has_values(format: &Format, shape: Shape) -> bool {
    let (mut has_parameters, mut has_lists) = (false, false);
    for (id, variable) in format.variables.iter().enumerate() {
        if !matches!(variable.usage.role, Role::Tests | Role::Count)
            && !is_in_graph(format, variable)
        {
            has_parameters |= !format.is_in_list(id);
            has_lists |= variable.usage.role != Role::Parameter;
        }
    }
    match (shape.values, shape.parameters) {
        _ if shape.counts == Counts::Random => true,
        (Values::Random, Parameters::Highest) => true,
        (Values::Random, Parameters::LikeValues) => has_parameters,
        // At the smallest size it has the lowest counts too.
        (Values::Lowest, Parameters::LikeValues) => true,
        (Values::Lowest, Parameters::Highest) => has_lists && has_parameters,
        (_, Parameters::LikeValues) => has_lists || has_parameters,
        (_, Parameters::Highest) => has_lists,
    }
}

fn has_letters(format: &Format, letters: Letters) -> bool {
    let needed = match letters {
        Letters::Random => return true,
        Letters::Only(letter) => (letter + 1).max(2),
        Letters::TwoInTurn => 2,
    };
    let has_enough = |it: &Variable| match &it.word {
        Some(word) if word.listed.is_empty() => word.letters.len() >= needed,
        _ => it.listed_words().len() >= needed,
    };
    format.variables.iter().any(has_enough)
}

fn has_edges(format: &Format, edges: Edges) -> bool {
    let has_pairs = format.groups.iter().any(|group| group.has_vertices());
    let is_parent =
        |it: &Variable| matches!(it.usage.role, Role::EarlierPosition | Role::LaterPosition);
    match edges {
        Edges::Random => true,
        Edges::Path | Edges::Star => has_pairs || format.variables.iter().any(is_parent),
        Edges::ReversedPath | Edges::ReversedStar => has_pairs,
    }
}

fn has_kinds(format: &Format, kinds: Kinds) -> bool {
    let Kinds::Only(kind) = kinds else { return true };
    let has_kind =
        |it: &Variable| it.usage.role == Role::QueryType && it.bounds.range.len() > kind as i128;
    most_choices(&format.nodes) > kind || format.variables.iter().any(has_kind)
}

fn most_choices(nodes: &[Node]) -> usize {
    let mut most = 0;
    for node in nodes {
        most = most.max(match node {
            Node::Line(_) => 0,
            Node::Block(_, body) => most_choices(body),
            Node::Choice(branches) => {
                branches.iter().map(|it| most_choices(&it.rest)).fold(branches.len(), usize::max)
            }
        });
    }
    most
}
