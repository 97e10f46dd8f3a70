//! Translates a statement into a format. docs/import.md says what becomes of each sentence.
//!
//! `tex` and `sentence` split the text up. `diagram` or `prose` builds the layout. `phrases` reads
//! each sentence by `table`, and the files that it calls write the rules into a `Draft`.

mod chain;
mod diagram;
mod draft;
mod expression;
mod formula;
mod graphs;
mod layout;
mod pattern;
mod phrases;
mod promises;
mod properties;
mod prose;
mod references;
mod rows;
mod sentence;
mod table;
#[cfg(test)]
mod tests;
mod tex;
mod totals;
mod words;

use super::statement::Statement;
use super::values::{self, Kind};
use crate::format::{Format, Request, ValueType};
use crate::reading_code::Reading;
use draft::{Draft, Remark};
use layout::Variable;
use sentence::{sentences, Token};

/// No statement comes near these.
const MOST_BYTES: usize = 50_000;
const MOST_SENTENCES: usize = 400;
const SAYS_TESTS: [&str; 5] =
    ["test case", "testcase", "number of tests", "data set", "sets of input"];

pub struct Translation {
    pub format: String,
    /// Why it does not run, with the number of the line to mend if there is one.
    pub fault: Option<String>,
    pub unchecked: usize,
    /// Only if the layout fits every sample.
    pub reading: Option<Reading>,
}

/// The error says why there is not even a draft.
pub fn translate(statement: &Statement) -> Result<Translation, &'static str> {
    let texts = [&statement.story, &statement.constraints, &statement.remarks, &statement.output];
    if statement.is_interactive() {
        return Err("it is interactive");
    } else if !statement.is_english {
        return Err("the page has no section on the input in English");
    } else if texts.into_iter().chain(&statement.diagrams).map(String::len).sum::<usize>()
        > MOST_BYTES
    {
        return Err("its statement is longer than 50 KB");
    } else if texts.iter().map(|text| sentences(text).len()).sum::<usize>() > MOST_SENTENCES {
        return Err("its statement has more than 400 sentences");
    }
    let samples =
        statement.page.samples.iter().map(|[input, _]| String::from_utf8_lossy(input).into());
    let samples: Vec<String> = samples.collect();
    // A page leaves one thing open, and its samples settle it.
    let (mut draft, mut fits) = read(statement, &samples, true);
    if !fits {
        let (other, other_fits) = read(statement, &samples, false);
        if other_fits {
            (draft, fits) = (other, true);
        }
    }
    if draft.layout.variables.is_empty() {
        return Err("its description of the input was not understood");
    }
    draft.add_story(&statement.story);
    draft.add_guarantees(&statement.output);
    draft.add_hidden_promises();
    for word in draft.layout.variables.iter().filter(|it| it.kind == Kind::Word) {
        let is_listed =
            draft.rules.iter().any(|it| it.text.starts_with(&format!("{} is one of", word.name)));
        draft.lowest.extend((!is_listed).then(|| (1, format!("|{}|", word.name))));
    }
    draft.add_bounds_of_factors();
    draft.add_lowest_values();
    let (draft, parsed) = without_refused_rules(draft);
    let fault = match &parsed {
        Ok(format) => require_letters(&draft, format).and_then(|()| trial(format, &samples)).err(),
        Err((line, cause)) => Some(format!("line {line}: {cause}")),
    };
    let reading = Format::parse_layout(&draft.layout.text()).ok().filter(|_| fits).map(|parts| {
        let kinds = draft.layout.variables.iter().map(|it| (it.name.clone(), it.kind)).collect();
        let has_tests = draft.layout.tests.is_some();
        match parsed.as_ref().ok().filter(|_| fault.is_none()) {
            Some(format) => Reading { has_tests, ..Reading::of(format, parts) },
            None => Reading { parts, kinds, has_tests },
        }
    });
    Ok(Translation { format: text(&draft), fault, unchecked: draft.unchecked.len(), reading })
}

/// Also tells whether the layout fits the samples. The less likely reading takes the blanks in a
/// diagram's formulas as nothing, or doubts what the prose says of tests.
fn read(statement: &Statement, samples: &[String], is_likely: bool) -> (Draft, bool) {
    let mut draft = Draft::default();
    let whole = format!("{} {}", statement.story, statement.constraints).to_lowercase();
    let says_directed =
        whole.replace("undirected", "").contains("directed") || whole.contains("one-way");
    draft.is_directed = (!says_directed || !whole.contains("undirected")).then_some(says_directed);
    let mut is_read = true;
    if let Some((first, further)) = statement.diagrams.split_first() {
        is_read = read_diagrams(&mut draft, statement, first, further, is_likely).is_some();
        note_kinds(&mut draft, samples);
    } else {
        let constraints = statement.constraints.to_lowercase();
        draft.prose.is_open = true;
        draft.prose.has_tests = SAYS_TESTS.iter().any(|it| constraints.contains(it)) == is_likely;
    }
    sentences(&statement.constraints).into_iter().for_each(|text| draft.add_sentence(text));
    draft.prose.is_open = false;
    for text in sentences(&statement.remarks) {
        let (mut tokens, source) = (sentence::tokens(text), sentence::shown(text));
        // The range of `query_i` says nothing of the values.
        tokens.retain(|token| !matches!(token, Token::Comparison(atoms) if draft.clone().add_positions(atoms).is_some()));
        draft.remarks.push(Remark { tokens, subject: Vec::new(), source, is_story: false });
    }
    let fits = note_kinds(&mut draft, samples).is_some() && is_read;
    (draft, fits)
}

fn read_diagrams(
    draft: &mut Draft,
    statement: &Statement,
    first: &str,
    further: &[String],
    counts_blanks: bool,
) -> Option<()> {
    let in_story = queries_in(&statement.story);
    let further = if further.is_empty() { &in_story } else { further };
    draft.layout.has_names_by_kind = phrases::speaks_of_kinds(&statement.constraints);
    let mut reader = diagram::Reader {
        layout: &mut draft.layout,
        further,
        counts_blanks_in_formulas: counts_blanks,
        lengths: Vec::new(),
    };
    let result = reader.read(first);
    for (id, length) in reader.lengths {
        draft.add_rule(format!("|{}| = {length}", draft.layout.variables.get(id)?.name));
    }
    result
}

/// A diagram for each line of the story that starts with a query, such as `1 l r`.
fn queries_in(story: &str) -> Vec<String> {
    let diagram = |line: &str| {
        let tokens = sentence::tokens(line);
        let start = tokens.iter().take(5).position(|token| matches!(token, Token::Code(_)))?;
        let length = tokens[start..].iter().take_while(|token| token.word().is_empty()).count();
        tokens.get(start + length).filter(|next| start > 0 || next.is_among(": —"))?;
        (start == 0 || tokens[start - 1].is_among(":")).then_some(())?;
        let (kind, names) = prose::kind_of_query(&tokens[start..start + length])?;
        let names =
            names.into_iter().map(|name| format!(" ${}$", tex::plain(&[tex::Atom::Name(name)])));
        Some(kind + &names.collect::<String>())
    };
    story.lines().filter_map(diagram).collect()
}

/// `None` if a sample does not fit the layout.
fn note_kinds(draft: &mut Draft, samples: &[String]) -> Option<()> {
    let parts = Format::parse_layout(&draft.layout.text()).ok()?;
    for (name, kind) in values::kinds(&parts, samples)? {
        let named = draft.layout.variables.iter_mut().filter(|it| it.name == name);
        named.filter(|it| it.kind != Kind::Word).for_each(|variable| variable.kind = kind);
    }
    Some(())
}

fn text(draft: &Draft) -> String {
    let mut text = draft.layout.text() + "\n";
    draft.rules.iter().for_each(|rule| text += &format!("{}\n", rule.text));
    draft.unchecked.iter().for_each(|sentence| text += &format!("unchecked: {sentence}\n"));
    text
}

/// The sentence of a rule that a format cannot hold becomes unchecked, if the format then runs.
/// An error has its line.
fn without_refused_rules(draft: Draft) -> (Draft, Result<Format, (usize, String)>) {
    let first_rule = draft.layout.text().lines().count() + 2;
    let mut changed = draft.clone();
    let mut first_error = None;
    loop {
        let error = match Format::parse(&text(&changed)) {
            Ok(format) => return (changed, Ok(format)),
            Err(mut errors) => errors.remove(0),
        };
        let place = error.line.checked_sub(first_rule).filter(|it| *it < changed.rules.len());
        let first_error = first_error.get_or_insert((error.line, error.cause));
        let Some(place) = place else { return (draft, Err(first_error.clone())) };
        let rule = changed.rules.remove(place);
        changed.add_unchecked(&rule.source);
    }
}

/// Without letters, a format would take a word of digits for a number.
fn require_letters(draft: &Draft, format: &Format) -> Result<(), String> {
    let mut words = draft.layout.variables.iter().filter(|it| it.kind == Kind::Word);
    match words.find(|word| format.value_type(&word.name) != Some(ValueType::Word)) {
        Some(Variable { name, .. }) => {
            Err(format!("`{name}` needs its letters, as in `{name} has letters a-z`"))
        }
        None => Ok(()),
    }
}

/// Every sample must fit, and it must give an input at the limits.
fn trial(format: &Format, samples: &[String]) -> Result<(), String> {
    if samples.is_empty() {
        return Err("there is no sample to try it on".into());
    }
    for (number, sample) in (1..).zip(samples) {
        format
            .check(sample.as_bytes())
            .map_err(|cause| format!("sample {number} does not fit: {cause}"))?;
    }
    format.write(&Request { plan: format.usual_plan(), highest_count: None, seed: 1 }).map(drop)
}
