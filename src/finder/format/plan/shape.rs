//! What the values of one name look like.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Random,
    Lowest,
    Highest,
    Halfway,
    /// A count that a naive method can afford beside another at its highest.
    Few,
    /// A count that is random among its lowest values, so that an input holds thousands of tests.
    Tiny,

    /// Random among the few values that are nearest to zero, so that any brute force can answer.
    Small,
    /// Often at a bound, equal to an earlier value, or near a square, a power or a literal.
    Biased,

    /// As many tests as can all have the largest size. With a bound on their total, that is one.
    LargeTests,
    ManyTests,

    /// Each value is the lowest or the highest.
    BothEnds,
    Rising,
    Falling,
    UpAndDown,
    /// The first value is the highest, and the others are the lowest.
    HighFirst,
    HighLast,
    LowFirst,
    LowLast,
    LargePrimes,
    /// Products of small primes, near the upper bound.
    ManyDivisors,

    // Words, of the plan's two letters.
    Aaaa,
    Abab,
    Aaab,
    Abbb,
    Aabb,
    /// One b at a random place, so that the words of a list are nearly equal.
    OneB,

    // A pair `l ≤ r`.
    WholeRange,
    OnePlace,

    /// `1 2`, `2 3`, `3 4`
    Path,
    /// `2 1`, `3 2`, `4 3`
    ReversedPath,
    /// `1 2`, `1 3`, `1 4`
    Star,
    /// `2 1`, `3 1`, `4 1`
    ReversedStar,
    /// Half of the vertices are a path, and the others hang from its end.
    PathThenStar,
    BinaryTree,
    /// Random edges between vertices with nearly the same number: deep, and with many ways through.
    ShortEdges,

    /// The kind of query of this number, from 0.
    OnlyKind(usize),
    /// The first half of the queries is of one kind, and the second half of another.
    KindThenKind(usize, usize),
}

impl Shape {
    /// In a command and in a summary.
    pub fn name(self) -> String {
        let name = match self {
            Shape::Random => "random",
            Shape::Lowest => "lowest",
            Shape::Highest => "highest",
            Shape::Halfway => "halfway",
            Shape::Few => "few",
            Shape::Tiny => "tiny",
            Shape::Small => "low",
            Shape::Biased => "biased",
            Shape::LargeTests => "large-tests",
            Shape::ManyTests => "many-tests",
            Shape::BothEnds => "both-ends",
            Shape::Rising => "rising",
            Shape::Falling => "falling",
            Shape::UpAndDown => "up-and-down",
            Shape::HighFirst => "high-first",
            Shape::HighLast => "high-last",
            Shape::LowFirst => "low-first",
            Shape::LowLast => "low-last",
            Shape::LargePrimes => "large-primes",
            Shape::ManyDivisors => "many-divisors",
            Shape::Aaaa => "aaaa",
            Shape::Abab => "abab",
            Shape::Aaab => "aaab",
            Shape::Abbb => "abbb",
            Shape::Aabb => "aabb",
            Shape::OneB => "one-b",
            Shape::WholeRange => "whole-range",
            Shape::OnePlace => "one-place",
            Shape::Path => "path",
            Shape::ReversedPath => "reversed-path",
            Shape::Star => "star",
            Shape::ReversedStar => "reversed-star",
            Shape::PathThenStar => "path-then-star",
            Shape::BinaryTree => "binary-tree",
            Shape::ShortEdges => "short-edges",
            Shape::OnlyKind(kind) => return format!("only-{}", kind + 1),
            Shape::KindThenKind(first, then) => return format!("{}-then-{}", first + 1, then + 1),
        };
        name.into()
    }

    pub fn is_of_words(self) -> bool {
        matches!(
            self,
            Shape::Aaaa | Shape::Abab | Shape::Aaab | Shape::Abbb | Shape::Aabb | Shape::OneB
        )
    }

    /// Whether the letter at this place of a word is the second of the two. `None` if it is random.
    pub(in crate::format) fn has_second_letter_at(self, place: usize, len: usize) -> Option<bool> {
        match self {
            Shape::Aaaa => Some(false),
            Shape::Abab => Some(place % 2 == 1),
            Shape::Aaab => Some(place + 1 == len),
            Shape::Abbb => Some(place > 0),
            Shape::Aabb => Some(2 * place >= len),
            _ => None,
        }
    }

    /// The parent of a tree's vertex. Vertices count from 0, the root. `None` if it is random.
    pub(in crate::format) fn parent_of(self, vertex: i128, vertices: i128) -> Option<i128> {
        match self {
            Shape::Path | Shape::ReversedPath => Some(vertex - 1),
            Shape::Star | Shape::ReversedStar => Some(0),
            Shape::PathThenStar => Some((vertex - 1).min((vertices - 1) / 2)),
            Shape::BinaryTree => Some((vertex - 1) / 2),
            _ => None,
        }
    }

    /// The kind of the query at this place. `None` if it is random.
    pub(in crate::format) fn kind_at(self, index: i128, count: i128) -> Option<usize> {
        match self {
            Shape::OnlyKind(kind) => Some(kind),
            Shape::KindThenKind(first, _) if 2 * index < count => Some(first),
            Shape::KindThenKind(_, then) => Some(then),
            _ => None,
        }
    }
}
