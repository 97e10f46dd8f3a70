//! A plan gives each name of a format a shape of its own, such as `k lowest, a rising`.

mod shape;
mod subjects;

pub use shape::Shape;
pub use subjects::{Subject, SubjectKind, Subjects};

use super::Format;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// One for each of the format's subjects.
    pub shapes: Vec<Shape>,
    /// A word's shape is written with the first two. The words of a small input take all of them.
    pub letters: Vec<u8>,
    /// Biased values also come from near these.
    pub numbers: Vec<i128>,
}

impl Format {
    pub fn subjects(&self) -> &[Subject] {
        &self.subjects.all
    }

    /// `shape_for` gives `None` for a subject's usual shape.
    pub fn plan(&self, shape_for: &mut dyn FnMut(&Subject) -> Option<Shape>) -> Plan {
        let shapes = self.subjects().iter().map(|it| shape_for(it).unwrap_or(it.usual_shape()));
        Plan { shapes: shapes.collect(), letters: Vec::new(), numbers: Vec::new() }
    }

    /// Every count and single value is at its highest, and all else is random.
    pub fn usual_plan(&self) -> Plan {
        self.plan(&mut |_| None)
    }

    /// The counts are random, and every value has this shape.
    pub fn small_plan(&self, values: Shape) -> Plan {
        self.plan(&mut |subject| match subject.kind {
            SubjectKind::Tests | SubjectKind::Count => Some(Shape::Random),
            _ => Some(values),
        })
    }

    /// Each shape that is not the usual one, as the subject's title and the shape's name.
    pub fn unusual_shapes(&self, plan: &Plan) -> Vec<(&str, String)> {
        let all = self.subjects().iter().zip(&plan.shapes);
        let unusual = all.filter(|(subject, shape)| subject.usual_shape() != **shape);
        unusual.map(|(subject, shape)| (subject.title.as_str(), shape.name())).collect()
    }

    /// From settings such as `a=rising`. The error names what is wrong, and what may stand there.
    pub fn plan_from(&self, settings: &[&str]) -> Result<Plan, String> {
        let mut plan = self.usual_plan();
        for setting in settings {
            let (title, name) = setting.split_once('=').unwrap_or((setting, ""));
            let Some(place) = self.subjects().iter().position(|it| it.title == title) else {
                let titles = Vec::from_iter(self.subjects().iter().map(|it| it.title.as_str()));
                return Err(format!("'{setting}' must start with one of: {}", titles.join(" ")));
            };
            let shapes = self.subjects()[place].shapes();
            let Some(shape) = shapes.iter().find(|shape| shape.name() == name) else {
                let names = Vec::from_iter(shapes.iter().map(|shape| shape.name()));
                return Err(format!("'{setting}' must end in one of: {}", names.join(" ")));
            };
            plan.shapes[place] = *shape;
        }
        Ok(plan)
    }
}
