//! The edits that need no guess, since a format says which count belongs to which list.

use super::editable::Text;
use super::outline::{Mending, Outline};
use super::values::lower;
use super::Shrinker;

fn parsed(bytes: Vec<u8>) -> Text {
    Text::parse(String::from_utf8(bytes).unwrap_or_default())
}

impl Shrinker<'_> {
    pub(super) fn delete_described(&mut self) {
        self.delete_and_mend(Mending::Renumber);
    }

    pub(super) fn delete_described_otherwise(&mut self) {
        self.delete_and_mend(Mending::Clamp);
        self.delete_and_mend(Mending::Enlarge);
    }

    /// The outermost counts come first, since they are read first.
    fn delete_and_mend(&mut self, mending: Mending) {
        self.take_turns(true, &|shrinker, outline, place| {
            let len = outline.value(place);
            if len > 0 {
                let keep = |kept: &[usize]| parsed(outline.keeping(place, kept, mending));
                shrinker.delete_items(len as usize, &keep);
            }
        });
    }

    /// The last numbers come first, since a bound depends only on earlier ones.
    pub(super) fn lower_described(&mut self) {
        self.take_turns(false, &|shrinker, outline, place| {
            let mut fails = |new: i128| {
                shrinker.attempt_unless_late(&|_| parsed(outline.with_value(place, new)))
            };
            if !fails(outline.simplest(place)) {
                lower(outline.value(place), &mut fails);
            }
        });
    }

    /// Gives a turn to each count, or else to each other number, that could be simpler.
    fn take_turns(&mut self, wants_counts: bool, edit: &dyn Fn(&mut Self, &Outline, usize)) {
        let mut turn = 0;
        loop {
            let (base, before) = (self.best.clone(), self.improvements);
            let outline = self.format.and_then(|it| Outline::new(it, base.source.as_bytes()));
            let Some(outline) = outline else { return };
            let mut places = outline.places(wants_counts);
            if !wants_counts {
                places.reverse();
            }
            while self.improvements == before {
                if turn >= places.len().min(self.effort) || self.subject.must_stop() {
                    return;
                }
                if outline.value(places[turn]) != outline.simplest(places[turn]) {
                    edit(self, &outline, places[turn]);
                }
                turn += usize::from(!self.is_far_below(base.word_count()));
            }
        }
    }
}
