//! Mends what refers to the items of a list, after some of them are deleted.

use super::axes::{Axis, Part, MOST_COUNTS_IN_A_LINE};
use super::editable::{Position, Text};
use super::values::{ranked, sorted};

#[derive(Clone, Copy)]
pub enum Repair {
    None,
    /// Numbers that may be indices follow their items, from this word of each line on.
    Indices {
        first_word: usize,
        first_index: i128,
        in_the_list: bool,
    },
    /// The list is a permutation.
    Ranks,
    /// This number is at most the count, as a k or a start vertex is.
    Clamp(Position),
    /// The lines are edges, and this number counts the vertices. The ends of a deleted edge merge.
    Contract(Position),
    /// Likewise, but only the largest connected part of the graph stays.
    LargestComponent(Position),
}

impl Repair {
    pub fn all_for(base: &Text, axis: &Axis) -> Vec<Repair> {
        let Some(count) = axis.count else { return Vec::new() };
        let mut repairs = Vec::new();
        let shares_its_line = axis.parts.iter().any(|part| part.lines().contains(&count.0));
        let header_words = if shares_its_line { count.1 } else { MOST_COUNTS_IN_A_LINE };
        let header = (0..header_words).map(|word| (count.0, word));
        if let Some(edges) = edges(base, axis) {
            let mut ends = sorted(edges.iter().flatten().map(|&vertex| vertex as i128).collect());
            ends.dedup();
            let vertices = ends.len();
            let first = edges.iter().flatten().min().map_or(0, |&first| first.min(1));
            let has_gaps = edges.iter().flatten().any(|&vertex| vertex >= first + vertices);
            for at in header.clone().filter(|&at| !has_gaps && base.count(at) == Some(vertices)) {
                repairs.extend([Repair::LargestComponent(at), Repair::Contract(at)]);
            }
        }
        let is_small =
            |&at: &Position| at != count && base.count(at).is_some_and(|it| it <= axis.len);
        repairs.extend(header.filter(is_small).map(Repair::Clamp));
        repairs.push(Repair::Ranks);
        let has_zero = base.positions().any(|at| base.word(at) == Some("0"));
        for first_index in [1, 0].into_iter().take(1 + usize::from(has_zero)) {
            for (first_word, in_the_list) in [(0, false), (1, false), (0, true)] {
                repairs.push(Repair::Indices { first_word, first_index, in_the_list });
            }
        }
        repairs
    }

    pub fn keep(self, base: &Text, axis: &Axis, kept: &[usize]) -> Text {
        let count = axis.count.unwrap_or_default();
        let end_of_list = axis.parts.iter().map(|part| part.lines().end).max().unwrap_or(0);
        if let Repair::Contract(at) | Repair::LargestComponent(at) = self {
            return keep_graph(base, axis, kept, at, matches!(self, Repair::Contract(_)));
        }
        let text = axis.keep(base, kept);
        let end_of_list = end_of_list.saturating_sub(base.line_count() - text.line_count());
        match self {
            Repair::Indices { first_word, first_index, in_the_list } => {
                let start = if in_the_list { count.0 + 1 } else { end_of_list };
                renumbered(&text, start, first_word, &|index| {
                    let item =
                        usize::try_from(index - first_index).ok().filter(|&it| it < axis.len)?;
                    Some(
                        kept.partition_point(|&other| other <= item).max(1) as i128 - 1
                            + first_index,
                    )
                })
            }
            Repair::Ranks => {
                let lowest = base.numbers().filter(|&(at, _)| at > count).map(|(_, it)| it).min();
                ranked(&text, lowest.unwrap_or(1), &|at| at > count && at.0 < end_of_list)
            }
            Repair::Clamp(at) => text.with_word(at, base.count(at).unwrap_or(0).min(kept.len())),
            _ => text,
        }
    }
}

/// From the line `start` on, except for a line that counts what follows it.
fn renumbered(
    text: &Text,
    start: usize,
    first_word: usize,
    new: &dyn Fn(i128) -> Option<i128>,
) -> Text {
    text.with_numbers(&mut |(line, word), old| {
        let following = [Some(text.line_count() - line - 1), text.width(line + 1)];
        let is_count = text.width(line) == Some(1) && following.contains(&text.count((line, 0)));
        new(old).filter(|_| line >= start && word >= first_word && !is_count)
    })
}

fn run_of_lines(axis: &Axis) -> Option<&Part> {
    axis.parts.iter().rfind(|part| matches!(part, Part::Lines { .. }))
}

/// The first two numbers of each line, if the axis has one line to an item.
fn edges(text: &Text, axis: &Axis) -> Option<Vec<[usize; 2]>> {
    let lines = run_of_lines(axis)?.lines();
    let edge = |line: usize| Some([text.count((line, 0))?, text.count((line, 1))?]);
    (lines.len() <= axis.len).then(|| lines.map(edge).collect())?
}

/// For each vertex below `end`, the lowest that these edges connect it with.
fn components(end: usize, edges: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut neighbours = vec![Vec::new(); end];
    for [a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut lowest = vec![end; end];
    for start in 0..end {
        let mut stack = vec![start];
        while let Some(vertex) = stack.pop() {
            lowest[vertex] = lowest[vertex].min(start);
            stack.append(&mut neighbours[vertex]);
        }
    }
    lowest
}

fn keep_graph(
    base: &Text,
    axis: &Axis,
    kept: &[usize],
    vertex_count: Position,
    contracts: bool,
) -> Text {
    let (Some(edges), Some(run)) = (edges(base, axis), run_of_lines(axis)) else {
        return axis.keep(base, kept);
    };
    let first = edges.iter().flatten().copied().min().unwrap_or(0);
    let end = first + base.count(vertex_count).unwrap_or(0);
    let mut kept_edges: Vec<usize> = axis.kept_of(edges.len(), kept).collect();
    let joining =
        (0..edges.len()).filter(|edge| kept_edges.binary_search(edge).is_ok() != contracts);
    // The vertex that stands for each one from now on.
    let mut merged = components(end, joining.map(|edge| edges[edge]));
    if !contracts {
        let mut sizes = vec![0; end];
        merged.iter().for_each(|&lowest| sizes[lowest] += 1);
        let largest = (first..end).max_by_key(|&lowest| sizes[lowest]).unwrap_or(first);
        kept_edges.retain(|&edge| merged[edges[edge][0]] == largest);
        merged = (0..end)
            .map(|vertex| if merged[vertex] == largest { vertex } else { largest })
            .collect();
    }
    let staying: Vec<usize> = (first..end).filter(|&vertex| merged[vertex] == vertex).collect();
    let name = |vertex: usize| Some(first + staying.binary_search(merged.get(vertex)?).ok()?);

    let new_number = |vertex: i128| Some(name(vertex.try_into().ok()?)? as i128);
    let renamed =
        renumbered(base, run.lines().end, 0, &new_number).with_numbers(&mut |(line, word), old| {
            (run.lines().contains(&line) && word < 2)
                .then(|| new_number(old).unwrap_or(first as i128))
        });
    // In a tree, the axis has an item for the root too.
    let root = axis.len - edges.len();
    let items: Vec<usize> = (0..root).chain(kept_edges.iter().map(|edge| edge + root)).collect();
    axis.keep(&renamed, &items).with_word(vertex_count, staying.len())
}
