//! The samples of an imported problem.

use judge::problem::new_cases::{Label, Saved, StoredCases};
use judge::scaffold::page::Sample;
use judge::Result;

/// Saves each sample that is not a case yet, under its own number or the next free one.
pub(super) fn add_samples(name: &str, samples: &[Sample]) -> Result<Vec<String>> {
    let stored = StoredCases::of(name);
    let mut kept = Vec::new();
    let mut conflicts = Vec::new();
    for (number, [input, answer]) in (1..).zip(samples) {
        match stored.save_if_new(Label::Numbered("", number), input, answer)? {
            Saved::Already(case) => kept.push(case.label.as_str()),
            Saved::New(label) => conflicts.extend(stored.with_input(input).first().map(|case| {
                format!(
                    "cases {} and {label} have the same input but not the same answer",
                    case.label
                )
            })),
        }
    }
    let mut summary = vec![format!("samples added: {}", samples.len() - kept.len())];
    if !kept.is_empty() {
        summary.push(format!("existing cases kept: {}", kept.join(", ")));
    }
    Ok([summary, conflicts].concat())
}
