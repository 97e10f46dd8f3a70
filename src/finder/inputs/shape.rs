//! What an input from a generator or a validator should look like. `wanted.rs` lists the shapes that are tried.
//!
//! A count is a number that tells how long a part of the input is, and a word's length is one too.
//! A parameter is any other number that stands outside the lists, such as a knapsack's capacity.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub tests: Tests,
    pub counts: Counts,
    pub parameters: Parameters,
    pub values: Values,
    pub letters: Letters,
    pub ranges: Ranges,
    pub edges: Edges,
    pub kinds: Kinds,
}

impl Shape {
    /// Everything is large, and otherwise random.
    pub const RANDOM: Shape = Shape {
        tests: Tests::Largest,
        counts: Counts::AllHighest,
        parameters: Parameters::Highest,
        values: Values::Random,
        letters: Letters::Random,
        ranges: Ranges::Random,
        edges: Edges::Random,
        kinds: Kinds::Mixed,
    };
}

/// For an input that holds several tests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tests {
    /// As many as can all have the largest size. Below the limits, that is one.
    Largest,
    One,
    /// As many as are allowed. They share any bound on their total size.
    ManySmall,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counts {
    AllHighest,
    /// The count of this number, from 0, is highest and the others are low, as in a grid of one row.
    OneHighest(usize),
    /// The number of tests too.
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parameters {
    /// Below the limits, no higher than a count may be.
    Highest,
    /// Chosen as the values of a list are.
    LikeValues,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values {
    Random,
    Highest,
    Lowest,
    /// Each is the lowest or the highest.
    Ends,
    Rising,
    Falling,
    LargePrimes,
    /// Random among the few that are nearest to zero, so that any brute force can answer.
    Small,
    /// Often at a bound, next to one, or equal to an earlier value.
    Biased,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Letters {
    Random,
    /// Only the letter of this number, from 0.
    Only(usize),
    TwoInTurn,
}

/// For a pair `l ≤ r`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranges {
    Random,
    Whole,
    OnePlace,
}

/// For edges, parents and any other pair of vertices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edges {
    Random,
    /// `1 2`, `2 3`, `3 4`
    Path,
    /// `2 1`, `3 2`, `4 3`
    ReversedPath,
    /// `1 2`, `1 3`, `1 4`
    Star,
    /// `2 1`, `3 1`, `4 1`
    ReversedStar,
}

/// For a choice among a few things, such as the kinds of query.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kinds {
    Mixed,
    /// Only the kind of this number, from 0.
    Only(usize),
}
