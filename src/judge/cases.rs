//! Finds a problem's cases in testcases/NAME/, and reads them.

use crate::pairing::{self, Pair};
use crate::problem::Helper;
use crate::text::compare::Comparison;
use crate::text::{diff, encoding, natural_key};
use crate::workspace::{cases_folder, identity};
use std::fs;
use std::path::{Path, PathBuf};

const MOST_NOTICES: usize = 10;

/// A case as plain text.
pub struct Case {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
}

/// A case on disk, or what looks like a part of one.
pub struct CaseFiles {
    pub label: String,
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Listing {
    pub cases: Vec<CaseFiles>,
    pub notices: Vec<String>,
    /// Each may hide a case, so each is an ERR.
    pub faults: Vec<String>,
}

pub fn list(name: &str) -> Listing {
    let (folder, mut listing) = (cases_folder(name), Listing::default());
    let mut files = Vec::new();
    if Path::new(&folder).is_dir() {
        walk(
            Path::new(&folder),
            &mut Vec::new(),
            &mut files,
            &mut listing.faults,
        );
    }
    let is_helper = |file: &PathBuf| {
        Helper::ALL
            .iter()
            .flat_map(|h| h.paths(name))
            .any(|path| file == Path::new(&path))
    };
    files.retain(|file| !is_helper(file));
    let inside: Vec<&Path> = files
        .iter()
        .flat_map(|file| file.strip_prefix(&folder))
        .collect();
    let (pairs, others) = pairing::pair_up(&inside);

    let paths = |indices: Vec<usize>| indices.into_iter().map(|i| files[i].clone()).collect();
    for Pair {
        label,
        inputs,
        answers,
    } in pairs
    {
        let (inputs, answers) = (paths(inputs), paths(answers));
        listing.cases.push(CaseFiles {
            label,
            inputs,
            answers,
        });
    }
    listing
        .cases
        .sort_by_cached_key(|case| (natural_key(&case.label), case.label.clone()));

    let mut others: Vec<String> = others
        .into_iter()
        .map(|i| inside[i].to_string_lossy().into())
        .collect();
    others.sort_by_cached_key(|file| natural_key(file));
    let notices = others
        .iter()
        .filter_map(|file| Some(format!("{folder}/{file} {}", why_unused(name, file)?)));
    listing.notices = notices.collect();
    if listing.notices.len() > MOST_NOTICES {
        let more = listing.notices.drain(MOST_NOTICES..).count();
        listing
            .notices
            .push(format!("{more} more such files in {folder}/ are not run"));
    }
    listing
}

fn why_unused(name: &str, file: &str) -> Option<&'static str> {
    if file.to_lowercase().split('.').next() == Some("checker") {
        let advice = "is not used: a checker is checker.rs, or an executable named checker";
        return (!Helper::Checker.is_in(name)).then_some(advice);
    }
    pairing::looks_like_data(file).then_some("is not run: a case is X.in with X.out or X.ans")
}

/// Follows links. `above` holds the folders that it is inside of.
pub fn walk(
    folder: &Path,
    above: &mut Vec<Option<(u64, u64)>>,
    files: &mut Vec<PathBuf>,
    faults: &mut Vec<String>,
) {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let mut entries = match entries {
        Ok(_) if above.contains(&identity(folder)) => {
            return faults.push(format!(
                "{} is a link to a folder that holds it",
                folder.display()
            ))
        }
        Ok(entries) => entries,
        Err(error) => return faults.push(format!("cannot list {}: {error}", folder.display())),
    };
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    above.push(identity(folder));
    for entry in entries {
        let (path, name) = (
            entry.path(),
            entry.file_name().to_string_lossy().into_owned(),
        );
        if name.contains(char::is_control) {
            faults.push(format!(
                "{} has a control character in its name",
                path.display()
            ));
        } else if !entry.file_type().is_ok_and(|kind| kind.is_file()) && path.is_dir() {
            walk(&path, above, files, faults);
        // macOS adds `._NAME` files to archives, and our drafts hide the same way.
        } else if !name.starts_with("._") {
            files.push(path);
        }
    }
    above.pop();
}

/// As plain text, or else byte for byte.
pub fn read(path: &Path, as_plain: bool) -> Result<Vec<u8>, String> {
    // Opening a pipe would block.
    if !path.is_file() {
        return Err(format!("{} is not a readable file", path.display()));
    }
    let cannot = |reason: String| format!("cannot read {}: {reason}", path.display());
    let bytes = fs::read(path).map_err(|error| cannot(error.to_string()))?;
    match as_plain {
        true => encoding::plain(bytes).map_err(|reason| cannot(reason.into())),
        false => Ok(bytes),
    }
}

impl CaseFiles {
    /// The error says why the case cannot be trusted.
    pub fn load(&self, comparison: Comparison) -> Result<Case, String> {
        let Some(input) = self.inputs.first() else {
            let answer = &self.answers[self.answers.len() - 1];
            let input = answer.with_extension("in");
            return Err(format!(
                "{} has no input: there is no {}",
                answer.display(),
                input.display()
            ));
        };
        let input = read(input, true)?;
        if let [first, second] = &self.answers[..] {
            if diff::explain(Comparison::Lines, &read(first, true)?, &read(second, true)?).is_some()
            {
                let (first, second) = (first.display(), second.display());
                return Err(format!(
                    "{first} and {second} differ: keep only the right one"
                ));
            }
        }
        let expected = self
            .answers
            .last()
            .map(|path| read(path, comparison != Comparison::Bytes));
        Ok(Case {
            input,
            expected: expected.transpose()?,
        })
    }
}
