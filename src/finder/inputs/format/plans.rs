//! The plans to try for a format: the plain ones, the seeded ones, and the neighbours of a plan.

use super::literals::Literals;
use crate::format::{Format, Plan, Shape, Subject, SubjectKind};
use crate::inputs::wanted::Style;
use crate::random::Random;

#[derive(Clone, Copy)]
pub struct Plans<'a> {
    pub format: &'a Format,
    pub literals: &'a Literals,
}

fn is_count(subject: &Subject) -> bool {
    matches!(subject.kind, SubjectKind::Tests | SubjectKind::Count)
}

fn one_in(random: &mut Random, chances: i64) -> bool {
    random.between(1, chances) == 1
}

impl Plans<'_> {
    /// They find most bugs, and between them they reach every upper bound.
    pub fn plain(self) -> Vec<Plan> {
        let mut plans = vec![
            self.format.usual_plan(),
            self.with_shapes(&[Shape::Highest]),
            self.with_shapes(&[Shape::Lowest, Shape::Aaaa]),
            self.with_shapes(&[Shape::ManyTests]),
            self.with_shapes(&[Shape::WholeRange, Shape::Path]),
            self.with_shapes(&[Shape::Small]),
        ];
        if self.format.subjects().iter().any(|subject| subject.kind == SubjectKind::Tests) {
            plans.push(self.with_tiny_tests());
        }
        for (place, subject) in self.format.subjects().iter().enumerate() {
            if let SubjectKind::QueryKinds(kinds) = subject.kind {
                for kind in 0..kinds {
                    let mut plan = self.with_shapes(&[Shape::WholeRange, Shape::Path]);
                    plan.shapes[place] = Shape::OnlyKind(kind);
                    plans.push(plan);
                }
            }
            if subject.kind == SubjectKind::Count {
                plans.push(self.with_few_of_the_others(subject));
            }
            if subject.kind == SubjectKind::Count && subject.is_repeated {
                let mut plan = self.with_shapes(&[Shape::ManyTests]);
                plan.shapes[place] = Shape::HighFirst;
                plans.push(plan);
            }
            if subject.has_rival {
                let is_its_rival =
                    |other: &Subject| other.has_rival && other.title != subject.title;
                plans.push(
                    self.format.plan(&mut |other| is_its_rival(other).then_some(Shape::Lowest)),
                );
            }
        }
        let mut distinct: Vec<Plan> = Vec::new();
        for plan in plans {
            if !distinct.contains(&plan) {
                distinct.push(plan);
            }
        }
        distinct
    }

    /// Between them, they give each list, word, pair and tree each of its shapes.
    pub fn with_each_shape(self) -> Vec<Plan> {
        let is_varied = |subject: &Subject| {
            !is_count(subject)
                && !matches!(subject.kind, SubjectKind::SingleValue | SubjectKind::QueryKinds(_))
        };
        let varied = self.format.subjects().iter().filter(|it| is_varied(it));
        let most_shapes = varied.map(|subject| subject.shapes().len()).max().unwrap_or(0);
        let plan = |turn: usize| {
            self.format.plan(&mut |it| is_varied(it).then(|| it.shapes()[turn % it.shapes().len()]))
        };
        let plain = self.plain();
        (1..most_shapes).map(plan).filter(|plan| !plain.contains(plan)).collect()
    }

    /// One such input holds more small tests than all the small inputs together.
    fn with_tiny_tests(self) -> Plan {
        self.format.plan(&mut |subject| match subject.kind {
            SubjectKind::Tests => Some(Shape::ManyTests),
            SubjectKind::Count => Some(Shape::Tiny),
            _ => subject.shapes().contains(&Shape::Small).then_some(Shape::Small),
        })
    }

    /// With one count at its highest and a tree at its deepest, a brute force can still answer.
    fn with_few_of_the_others(self, count: &Subject) -> Plan {
        self.format.plan(&mut |other| match other.kind {
            SubjectKind::Count if other.title != count.title => Some(Shape::Few),
            SubjectKind::Edges { may_be_ranges: false } | SubjectKind::Parents => Some(Shape::Path),
            _ => None,
        })
    }

    /// Each subject gets the first of these shapes that it can have. The counts stay at their highest.
    fn with_shapes(self, shapes: &[Shape]) -> Plan {
        self.format.plan(&mut |subject| {
            let fits = |shape: &Shape| {
                subject.kind != SubjectKind::Count && subject.shapes().contains(shape)
            };
            shapes.iter().copied().find(fits)
        })
    }

    /// The same on every machine.
    pub fn seeded(self, seed: u64) -> Plan {
        let mut random = Random::new(seed);
        let mut plan = self.format.plan(&mut |subject| {
            // Most bugs need a long input.
            let stays_usual = is_count(subject) && !one_in(&mut random, 3);
            (!stays_usual).then(|| random_shape(subject, &mut random))
        });
        self.choose_letters(&mut plan, &mut random);
        plan
    }

    /// With one subject's shape drawn again, or with other letters.
    pub fn neighbour(self, plan: &Plan, random: &mut Random) -> Plan {
        let mut neighbour = plan.clone();
        let subjects = self.format.subjects();
        let place = random.between(0, subjects.len() as i64) as usize;
        if let Some(subject) = subjects.get(place) {
            neighbour.shapes[place] = random_shape(subject, random);
        }
        if place == subjects.len() || plan.letters.is_empty() || !has_shape_of_words(&neighbour) {
            self.choose_letters(&mut neighbour, random);
        }
        neighbour
    }

    /// Half of them draw on the literals.
    pub fn small(self, style: Style, seed: u64) -> Plan {
        let values = match style {
            Style::SmallValues => Shape::Small,
            Style::Biased => Shape::Biased,
            Style::Uniform => Shape::Random,
        };
        let mut plan = self.format.small_plan(values);
        let mut random = Random::new(seed);
        let (numbers, words) = (&self.literals.numbers, self.possible_words());
        if style == Style::Biased && !numbers.is_empty() && one_in(&mut random, 2) {
            plan.numbers = vec![*random.pick(numbers), *random.pick(numbers)];
            plan.numbers.dedup();
        }
        if style != Style::Uniform && !words.is_empty() && one_in(&mut random, 2) {
            plan.letters = random.pick(&words).clone();
            plan.letters.push(*random.pick(&self.letters_of_words()));
        }
        plan
    }

    /// All that the format's words may have.
    fn letters_of_words(self) -> Vec<u8> {
        let letters = self.format.subjects().iter().filter_map(|subject| match &subject.kind {
            SubjectKind::Word(letters) => Some(letters),
            _ => None,
        });
        letters.flatten().copied().collect()
    }

    /// The literals that could stand in an input.
    fn possible_words(self) -> Vec<Vec<u8>> {
        let letters = self.letters_of_words();
        let is_possible = |word: &&Vec<u8>| word.iter().all(|letter| letters.contains(letter));
        self.literals.words.iter().filter(is_possible).cloned().collect()
    }

    /// Two letters of one literal, or else from the two ends of the alphabet.
    fn choose_letters(self, plan: &mut Plan, random: &mut Random) {
        plan.letters.clear();
        if !has_shape_of_words(plan) {
            return;
        }
        let (all, words) = (self.letters_of_words(), self.possible_words());
        let ends = [&all[..all.len().min(2)], &all[all.len().saturating_sub(2)..]].concat();
        let pool = if words.is_empty() || one_in(random, 3) { &ends } else { random.pick(&words) };
        let first = *random.pick(pool);
        let others =
            |letters: &[u8]| Vec::from_iter(letters.iter().copied().filter(|it| *it != first));
        plan.letters.push(first);
        if let Some(others) = [others(pool), others(&ends)].iter().find(|it| !it.is_empty()) {
            plan.letters.push(*random.pick(others));
        }
    }
}

fn has_shape_of_words(plan: &Plan) -> bool {
    plan.shapes.iter().any(|shape| shape.is_of_words())
}

fn random_shape(subject: &Subject, random: &mut Random) -> Shape {
    *random.pick(&subject.shapes())
}
