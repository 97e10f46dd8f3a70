//! The samples of an imported problem.

use crate::problem::new_cases::{self, StoredCases};
use crate::scaffold::page::Sample;
use crate::text::encoding::plain;
use crate::Result;

/// Saves each sample that is not a case yet, under its own number or the next free one.
pub(super) fn add_samples(name: &str, samples: &[Sample]) -> Result<Vec<String>> {
    let stored = StoredCases::of(name);
    let mut kept = Vec::new();
    let mut conflicts = Vec::new();
    for (number, [input, answer]) in (1..).zip(samples) {
        let as_stored = |text: &[u8]| plain(text.into());
        if let Some(case) = stored.with_input_and_answer(&as_stored(input)?, &as_stored(answer)?) {
            kept.push(case.label.as_str());
            continue;
        }
        let label = new_cases::save(name, "", number, input, Some(answer))?;
        if let Some(case) = stored.with_input(input).first() {
            conflicts.push(format!(
                "cases {} and {label} have the same input but not the same answer",
                case.label
            ));
        }
    }
    let mut summary = vec![format!("samples added: {}", samples.len() - kept.len())];
    if !kept.is_empty() {
        summary.push(format!("existing cases kept: {}", kept.join(", ")));
    }
    Ok([summary, conflicts].concat())
}
