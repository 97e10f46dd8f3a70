//! Mends what refers to the items of a list, after some of them are deleted.

use super::axes::{Axis, Part, MOST_COUNTS_IN_A_LINE};
use super::text::{Position, Text};
use super::values::ranked;
use std::collections::{BTreeMap, BTreeSet};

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
            let vertices: BTreeSet<&i128> = edges.iter().flatten().collect();
            for at in header.clone().filter(|&at| base.count(at) == Some(vertices.len())) {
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
        let mut text = axis.keep(base, kept);
        let end_of_list = end_of_list - (base.lines.len() - text.lines.len());
        match self {
            Repair::None => {}
            Repair::Indices { first_word, first_index, in_the_list } => {
                let start = if in_the_list { count.0 + 1 } else { end_of_list };
                renumber(&mut text, start, first_word, &|index| {
                    let item =
                        usize::try_from(index - first_index).ok().filter(|&it| it < axis.len)?;
                    Some(
                        kept.partition_point(|&other| other <= item).max(1) as i128 - 1
                            + first_index,
                    )
                });
            }
            Repair::Ranks => {
                let lowest = base.numbers().filter(|&(at, _)| at > count).map(|(_, it)| it).min();
                text = ranked(&text, lowest.unwrap_or(1), &|at| at > count && at.0 < end_of_list);
            }
            Repair::Clamp(at) => text.set(at, base.count(at).unwrap_or(0).min(kept.len())),
            Repair::Contract(at) | Repair::LargestComponent(at) => {
                return keep_graph(base, axis, kept, at, matches!(self, Repair::Contract(_)))
            }
        }
        text
    }
}

/// From the line `start` on, except for a line that counts what follows it.
fn renumber(text: &mut Text, start: usize, first_word: usize, new: &dyn Fn(i128) -> Option<i128>) {
    for line in start..text.lines.len() {
        let following = [Some(text.lines.len() - line - 1), text.lines.get(line + 1).map(Vec::len)];
        if text.lines[line].len() == 1 && following.contains(&text.count((line, 0))) {
            continue;
        }
        for word in first_word..text.lines[line].len() {
            if let Some(value) = text.number((line, word)).and_then(new) {
                text.set((line, word), value);
            }
        }
    }
}

fn run_of_lines(axis: &Axis) -> Option<&Part> {
    axis.parts.iter().rfind(|part| matches!(part, Part::Lines(_)))
}

/// The first two numbers of each line, if the axis has one line to an item.
fn edges(text: &Text, axis: &Axis) -> Option<Vec<[i128; 2]>> {
    let lines = run_of_lines(axis)?.lines();
    let edge = |line: usize| Some([text.number((line, 0))?, text.number((line, 1))?]);
    (lines.len() <= axis.len).then(|| lines.map(edge).collect())?
}

/// Maps each vertex to the lowest that these edges connect it with.
fn components<'a>(
    all: &[[i128; 2]],
    joining: impl Iterator<Item = &'a [i128; 2]>,
) -> BTreeMap<i128, i128> {
    let mut neighbours: BTreeMap<i128, Vec<i128>> = BTreeMap::new();
    for &[a, b] in joining {
        neighbours.entry(a).or_default().push(b);
        neighbours.entry(b).or_default().push(a);
    }
    let mut lowest = BTreeMap::new();
    for &start in all.iter().flatten().collect::<BTreeSet<&i128>>() {
        let mut stack = vec![start];
        while let Some(vertex) = stack.pop() {
            lowest.entry(vertex).or_insert(start);
            stack.extend(neighbours.remove(&vertex).unwrap_or_default());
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
        return base.clone();
    };
    let mut kept_edges = axis.kept_of(edges.len(), kept);
    let stays = |edge: usize| kept_edges.binary_search(&edge).is_ok();
    let joining = (0..edges.len()).filter(|&edge| stays(edge) != contracts);
    let mut merged = components(&edges, joining.map(|edge| &edges[edge]));
    let first_name = merged.keys().next().copied().unwrap_or(1);
    if !contracts {
        let mut sizes: BTreeMap<i128, usize> = BTreeMap::new();
        merged.values().for_each(|lowest| *sizes.entry(*lowest).or_default() += 1);
        let largest = sizes.into_iter().max_by_key(|(_, size)| *size).map(|(lowest, _)| lowest);
        kept_edges.retain(|&edge| Some(merged[&edges[edge][0]]) == largest);
        for (vertex, lowest) in &mut merged {
            *lowest = if Some(*lowest) == largest { *vertex } else { largest.unwrap_or(*vertex) };
        }
    }
    let names: Vec<i128> =
        merged.values().copied().collect::<BTreeSet<i128>>().into_iter().collect();
    let name =
        |vertex: i128| Some(first_name + names.binary_search(merged.get(&vertex)?).ok()? as i128);

    let mut renamed = base.clone();
    for &edge in &kept_edges {
        for (word, &vertex) in edges[edge].iter().enumerate() {
            renamed.set((run.lines().start + edge, word), name(vertex).unwrap_or(first_name));
        }
    }
    renumber(&mut renamed, run.lines().end, 0, &name);
    // In a tree, the axis has an item for the root too.
    let root = axis.len - edges.len();
    let items: Vec<usize> = (0..root).chain(kept_edges.iter().map(|edge| edge + root)).collect();
    let mut text = axis.keep(&renamed, &items);
    text.set(vertex_count, names.len());
    text
}
