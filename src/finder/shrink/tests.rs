//! The times that shrinking works with.

use super::*;
use judge::run::{Fault, Usage};

#[test]
fn a_smaller_timeout_must_be_well_over_the_limit_and_any_other_candidate_is_stopped_early() {
    let ms = Duration::from_millis;
    let after = |cause: Cause, wall: u64| Outcome {
        usage: Some(Usage { wall: ms(wall), ..Usage::default() }),
        ..Outcome::of(cause)
    };
    assert_eq!(
        time_limit(&after(Cause::Fault(Fault::Cpu(ms(2000))), 2000), ms(2000), false),
        ms(4000)
    );
    for (wall, can_edit_text, limit) in
        [(1, true, 100), (30, true, 300), (900, true, 2000), (1, false, 2000)]
    {
        assert_eq!(
            time_limit(&after(Cause::Differs(Vec::new()), wall), ms(2000), can_edit_text),
            ms(limit)
        );
    }
}
