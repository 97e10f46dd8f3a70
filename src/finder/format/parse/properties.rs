//! Parses the rules with `is`, such as `a is sorted` and `(u, v) is a tree`.

use super::arithmetic;
use super::names::{bindings, nearest, subjects};
use super::subscripts::{check_agreement, indices};
use super::tokens::{joined, Token};
use super::value_sets::add_prime;
use super::SourceLine;
use crate::format::group::Group;
use crate::format::layout::Scope;
use crate::format::Format;

const SPELLINGS: [&str; 9] = [
    "distinct",
    "sorted",
    "prime",
    "one of",
    "a permutation",
    "a tree",
    "a simple graph",
    "a connected graph",
    "a simple connected graph",
];

/// The words that say something, such as `simple` and `connected`.
fn properties(tokens: &[Token]) -> Result<Vec<String>, String> {
    let all = joined(tokens).to_lowercase();
    let mut properties: Vec<String> = Vec::new();
    let (mut is_known, mut needs_graph, mut has_graph) = (true, false, false);
    for word in all.split(' ') {
        match word {
            "a" | "and" | "," => {}
            "graph" | "graphs" => needs_graph = true,
            "distinct" | "sorted" | "prime" | "primes" | "permutation" | "permutations" => {
                properties.push(word.trim_end_matches('s').into())
            }
            "tree" | "trees" | "simple" | "connected" => {
                has_graph = true;
                properties.push(word.trim_end_matches('s').into())
            }
            _ => is_known = false,
        }
    }
    if is_known && !properties.is_empty() && (has_graph || !needs_graph) {
        return Ok(properties);
    }
    if let Some(remainder) = ["even", "odd"].iter().position(|word| *word == all) {
        return Err(format!("cannot read `is {all}`; write it like `n % 2 = {remainder}`"));
    }
    Err(match nearest(&all, &SPELLINGS) {
        Some(right) => format!("cannot read `is {all}`; the nearest spelling is `is {right}`"),
        None => format!("cannot read `is {all}`; docs/format.md lists the rules"),
    })
}

pub fn add(format: &mut Format, rule: &SourceLine, verb: usize) -> Result<(), String> {
    let properties = properties(&rule.tokens[verb + 1..])?;
    if let [Token::Symbol('('), inner @ .., Token::Symbol(')')] = &rule.tokens[..verb] {
        return add_tuple(
            format,
            &arithmetic::names(inner),
            &subjects(format, inner)?,
            &properties,
            rule.number,
        );
    }
    let names = subjects(format, &rule.tokens[..verb])?;
    if let ([first, second, ..], true) = (&names[..], properties.iter().any(|it| it == "distinct"))
    {
        let (first, second) = (&format.variables[first[0]], &format.variables[second[0]]);
        if first.scopes == second.scopes {
            let (a, b) = (&first.name, &second.name);
            return Err(format!(
                "that can mean three things: write `{a} ≠ {b}`, or `({a}, {b}) is distinct`, \
                 or `{a} is distinct` and `{b} is distinct`"
            ));
        }
    }
    let (prime, of_lists): (Vec<String>, Vec<String>) =
        properties.into_iter().partition(|it| it == "prime");
    for (places, spelling) in names.into_iter().zip(arithmetic::names(&rule.tokens)) {
        if !prime.is_empty() {
            for &id in &places {
                add_prime(format, id, rule.number)?;
            }
        }
        if !of_lists.is_empty() {
            add_tuple(format, &[spelling], &[places], &of_lists, rule.number)?;
        }
    }
    Ok(())
}

fn add_tuple(
    format: &mut Format,
    spellings: &[&str],
    names: &[Vec<usize>],
    properties: &[String],
    line: usize,
) -> Result<(), String> {
    let tuples = bindings(format, names);
    if tuples.is_empty() {
        return Err("these names never stand in one list or block".into());
    }
    for tuple in tuples {
        check_agreement(format, spellings, &tuple, false)?;
        for (spelling, &id) in spellings.iter().zip(&tuple) {
            if indices(format, id, spelling).is_some_and(|indices| indices.len() > 1) {
                return Err(format!("this rule holds within one list, not across all of `{spelling}`; leave that to a validator"));
            }
        }
        let has_word = tuple.iter().any(|&id| format.variables[id].word.is_some());
        let is_pair = tuple.len() == 2 && tuple[0] != tuple[1];
        let id = group_of(format, &tuple)?;
        let group = &mut format.groups[id];
        for property in properties {
            let (field, fits, needs) = match &property[..] {
                "distinct" => (&mut group.distinct, true, ""),
                "sorted" => (&mut group.sorted, tuple.len() == 1, "one list of numbers"),
                "permutation" => (&mut group.permutation, tuple.len() == 1, "one list of numbers"),
                "prime" => return Err("`prime` needs names without brackets before `is`".into()),
                "tree" => (&mut group.tree, is_pair, "a pair of numbers, such as (u, v),"),
                "simple" => (&mut group.simple, is_pair, "a pair of numbers, such as (u, v),"),
                _ => (&mut group.connected, is_pair, "a pair of numbers, such as (u, v),"),
            };
            if !fits || has_word && property != "distinct" {
                return Err(format!("`{property}` needs {needs} before `is`"));
            }
            *field = Some(line);
        }
        group.distinct = group.distinct.or(group.permutation);
    }
    Ok(())
}

/// The choices of one `one of:` share a group, if they have the same names.
fn group_of(format: &mut Format, tuple: &[usize]) -> Result<usize, String> {
    let last = tuple.iter().fold(0, |last, &id| id.max(last));
    let variable = &format.variables[last];
    let Some(in_loop) = variable.in_loop else {
        return Err(format!("`{}` is a single value, not in a list or a block", variable.name));
    };
    for &id in tuple {
        let is_beside = format.variables[id].in_loop == Some(in_loop);
        if !is_beside && (format.variables[id].word.is_some() || !format.link_parallel(id, last)) {
            return Err("these names must stand in one block, or in lists of one length".into());
        }
    }
    let is_in_branch =
        |id: usize| matches!(format.variables[id].scopes[..], [.., Scope::Branch(_)]);
    let is_same = |(&a, &b): (&usize, &usize)| {
        let has_same_name = format.variables[a].name == format.variables[b].name;
        a == b || has_same_name && is_in_branch(a) && is_in_branch(b)
    };
    let known = format.groups.iter().position(|group| {
        group.in_loop == in_loop
            && group.variables.len() == tuple.len()
            && group.variables.iter().zip(tuple).all(is_same)
    });
    let id = known.unwrap_or_else(|| {
        format.add_group(Group { variables: tuple.to_vec(), in_loop, ..Group::default() })
    });
    let tuples = &mut format.variables[last].tuples;
    if !tuples.iter().any(|(group, _)| *group == id) {
        tuples.push((id, tuple.to_vec()));
    }
    Ok(id)
}
