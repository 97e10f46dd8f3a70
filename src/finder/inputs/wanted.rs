//! The sizes and the shapes of the inputs that are tried. A format has plans in place of the list of shapes.

use crate::inputs::shape::{
    Counts, Edges, Kinds, Letters, Parameters, Ranges, Shape, Tests, Values,
};
use crate::random::Random;
use std::sync::OnceLock;

/// In the order in which they are tried.
pub const SIZES: [Size; 6] = [
    Size::UpTo(1),
    Size::UpTo(10),
    Size::UpTo(100),
    Size::UpTo(1000),
    Size::UpTo(10_000),
    Size::Limits,
];

/// So many of each get a shape of their own.
const MOST_COUNTS: usize = 6;
const MOST_KINDS: usize = 10;
const MOST_LETTERS: usize = 64;
const MIXTURES: u64 = 8;

const RANDOM: Shape = Shape::RANDOM;
/// Its parameters follow its values.
const UNIFORM: Shape = Shape { parameters: Parameters::LikeValues, ..RANDOM };

/// The likeliest to fail come first.
const NAMED: [(&str, Shape); 18] = [
    ("random", RANDOM),
    ("all highest", Shape { values: Values::Highest, ..UNIFORM }),
    ("all lowest", Shape { values: Values::Lowest, ..UNIFORM }),
    ("many small tests", Shape { tests: Tests::ManySmall, ..RANDOM }),
    ("rising", Shape { values: Values::Rising, ..RANDOM }),
    ("falling", Shape { values: Values::Falling, ..RANDOM }),
    ("path", Shape { edges: Edges::Path, ..RANDOM }),
    ("reversed path", Shape { edges: Edges::ReversedPath, ..RANDOM }),
    ("star", Shape { edges: Edges::Star, ..RANDOM }),
    ("reversed star", Shape { edges: Edges::ReversedStar, ..RANDOM }),
    ("whole ranges", Shape { ranges: Ranges::Whole, ..RANDOM }),
    ("ranges of one place", Shape { ranges: Ranges::OnePlace, ..RANDOM }),
    ("both ends mixed", Shape { values: Values::Ends, ..RANDOM }),
    ("large primes", Shape { values: Values::LargePrimes, ..UNIFORM }),
    ("two letters in turn", Shape { letters: Letters::TwoInTurn, ..RANDOM }),
    ("one large test", Shape { tests: Tests::One, ..RANDOM }),
    ("random parameters", UNIFORM),
    ("lowest, with high parameters", Shape { values: Values::Lowest, ..RANDOM }),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    /// No count is higher, unless a rule forces it.
    UpTo(u64),
    Limits,
}

impl Size {
    /// `None` at the limits.
    pub fn highest_count(self) -> Option<u64> {
        match self {
            Size::UpTo(count) => Some(count),
            Size::Limits => None,
        }
    }

    pub fn argument(self) -> String {
        self.highest_count().map_or("large".into(), |count| count.to_string())
    }

    pub fn from_argument(argument: &str) -> Option<Size> {
        match argument {
            "large" => Some(Size::Limits),
            "small" => Some(SIZES[1]),
            count => count.parse().ok().filter(|count| *count > 0).map(Size::UpTo),
        }
    }
}

/// How the values of a small input are drawn. Its counts are random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    SmallValues,
    Biased,
    Uniform,
}

const STYLES: [Style; 3] = [Style::SmallValues, Style::Biased, Style::Uniform];

impl Style {
    /// In a command.
    pub const fn name(self) -> &'static str {
        match self {
            Style::SmallValues => "low",
            Style::Biased => "biased",
            Style::Uniform => "uniform",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    /// The shape at this place in the list, from 0.
    Listed(usize),
    /// A small input, from this seed.
    Seeded(Style, u64),
}

impl Pick {
    pub const RANDOM: Pick = Pick::Listed(0);
}

/// What a source is asked for. It answers each with the same input every time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wanted {
    pub size: Size,
    pub pick: Pick,
}

struct Listed {
    name: String,
    shape: Shape,
    is_mixture: bool,
}

fn listed() -> &'static [Listed] {
    static LISTED: OnceLock<Vec<Listed>> = OnceLock::new();
    LISTED.get_or_init(|| {
        let mut list: Vec<Listed> = Vec::new();
        let mut add =
            |name: String, shape: Shape| list.push(Listed { name, shape, is_mixture: false });
        for (name, shape) in NAMED {
            add(name.into(), shape);
        }
        for count in 0..MOST_COUNTS {
            let counts = Counts::OneHighest(count);
            add(format!("only count {} high", count + 1), Shape { counts, ..RANDOM });
        }
        for kind in 0..MOST_KINDS {
            add(format!("only choice {}", kind + 1), Shape { kinds: Kinds::Only(kind), ..RANDOM });
        }
        for letter in 0..MOST_LETTERS {
            let letters = Letters::Only(letter);
            add(format!("only letter {}", letter + 1), Shape { letters, ..RANDOM });
        }
        for seed in 1..=MIXTURES {
            let name = format!("mixture {seed}");
            list.push(Listed { name, shape: mixture(seed), is_mixture: true });
        }
        list
    })
}

/// The values, the edges and the ranges take turns, so that a few mixtures have each of them.
fn mixture(seed: u64) -> Shape {
    let mut random = Random::new(seed);
    let turn = seed as usize;
    let values = [Values::Highest, Values::Rising, Values::Falling, Values::Ends, Values::Lowest];
    let edges = [Edges::Path, Edges::ReversedStar, Edges::ReversedPath, Edges::Star];
    let ranges = [Ranges::Whole, Ranges::Whole, Ranges::Random];
    Shape {
        tests: *random.pick(&[Tests::Largest, Tests::Largest, Tests::ManySmall]),
        counts: Counts::AllHighest,
        parameters: *random.pick(&[Parameters::Highest, Parameters::LikeValues]),
        values: values[turn % values.len()],
        letters: *random.pick(&[Letters::Random, Letters::Only(0), Letters::TwoInTurn]),
        ranges: ranges[turn % ranges.len()],
        edges: edges[turn % edges.len()],
        kinds: *random.pick(&[Kinds::Mixed, Kinds::Mixed, Kinds::Only(0), Kinds::Only(1)]),
    }
}

impl Wanted {
    /// Each shape once. The mixtures are tried only at the limits.
    pub fn all_at(size: Size) -> Vec<Wanted> {
        let is_tried = |place: &usize| size == Size::Limits || !listed()[*place].is_mixture;
        let places = (0..listed().len()).filter(is_tried);
        places.map(|place| Wanted { size, pick: Pick::Listed(place) }).collect()
    }

    pub fn shape(self) -> Shape {
        let values = match self.pick {
            Pick::Listed(place) => return listed()[place].shape,
            Pick::Seeded(Style::SmallValues, _) => Values::Small,
            Pick::Seeded(Style::Biased, _) => Values::Biased,
            Pick::Seeded(Style::Uniform, _) => Values::Random,
        };
        Shape { counts: Counts::Random, values, ..UNIFORM }
    }

    pub fn name(self) -> &'static str {
        match self.pick {
            Pick::Listed(place) => &listed()[place].name,
            Pick::Seeded(..) => "small",
        }
    }

    pub fn seed(self) -> u64 {
        match self.pick {
            Pick::Listed(place) => place as u64 + 1,
            Pick::Seeded(_, seed) => seed,
        }
    }

    /// `None` at the limits.
    pub fn highest_count(self) -> Option<u64> {
        self.size.highest_count()
    }

    /// Such as `large 3`, `1000 3` or `7 biased 31`.
    pub fn arguments(self) -> String {
        let size = self.size.argument();
        match self.pick {
            Pick::Listed(place) => format!("{size} {}", place + 1),
            Pick::Seeded(style, seed) => format!("{size} {} {seed}", style.name()),
        }
    }

    pub fn from_arguments(arguments: &[&str]) -> Option<Wanted> {
        let (size, rest) = arguments.split_first()?;
        let size = Size::from_argument(size)?;
        let pick = match rest {
            [number] => {
                let place = number.parse::<usize>().ok()?.checked_sub(1)?;
                (place < listed().len()).then_some(Pick::Listed(place))?
            }
            [name, seed] => {
                let style = STYLES.iter().find(|style| style.name() == *name)?;
                Pick::Seeded(*style, seed.parse().ok()?)
            }
            _ => return None,
        };
        Some(Wanted { size, pick })
    }
}

#[test]
fn the_arguments_of_an_input_ask_for_that_input_again() {
    let small = STYLES.map(|style| Wanted { size: SIZES[0], pick: Pick::Seeded(style, 7) });
    for wanted in SIZES.into_iter().flat_map(Wanted::all_at).chain(small) {
        let arguments = wanted.arguments();
        let words: Vec<&str> = arguments.split(' ').collect();
        assert_eq!(Wanted::from_arguments(&words), Some(wanted));
    }
    for words in [&["large", "0"][..], &["large", "999"], &["0", "1"], &["large"], &[]] {
        assert_eq!(Wanted::from_arguments(words), None);
    }
}
