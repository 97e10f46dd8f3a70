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
#[derive(Clone)]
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
        walk(Path::new(&folder), &mut Vec::new(), &mut files, &mut listing.faults);
    }
    let helpers: Vec<PathBuf> =
        Helper::ALL.iter().flat_map(|helper| helper.paths(name)).map(PathBuf::from).collect();
    files.retain(|file| !helpers.contains(file));
    let inside: Vec<&Path> = files.iter().flat_map(|file| file.strip_prefix(&folder)).collect();
    let (pairs, others) = pairing::pair_up(&inside, !Helper::Interactor.is_in(name));

    let paths = |indices: Vec<usize>| indices.into_iter().map(|i| files[i].clone()).collect();
    for Pair { label, inputs, answers } in pairs {
        let (inputs, answers) = (paths(inputs), paths(answers));
        listing.cases.push(CaseFiles { label, inputs, answers });
    }
    listing.cases.sort_by_cached_key(|case| (natural_key(&case.label), case.label.clone()));

    let mut others: Vec<String> =
        others.into_iter().map(|i| inside[i].to_string_lossy().into()).collect();
    others.sort_by_cached_key(|file| natural_key(file));
    let notices = others
        .iter()
        .filter_map(|file| Some(format!("{folder}/{file} {}", why_unused(name, file)?)));
    listing.notices = notices.collect();
    if listing.notices.len() > MOST_NOTICES {
        let more = listing.notices.drain(MOST_NOTICES..).count();
        listing.notices.push(format!("{more} more such files in {folder}/ are not run"));
    }
    listing
}

fn why_unused(name: &str, file: &str) -> Option<String> {
    for (article, helper) in [("a", Helper::Checker), ("an", Helper::Interactor)] {
        let role = helper.role();
        if file.to_lowercase().split('.').next() == Some(role) {
            let advice = format!(
                "is not used: {article} {role} is {role}.rs, or an executable named {role}"
            );
            return (!helper.is_in(name)).then_some(advice);
        }
    }
    if pairing::is_archive(Path::new(file)) {
        return Some("is not run: unpack the archive there".into());
    }
    pairing::looks_like_data(Path::new(file))
        .then(|| "is not run: a case is X.in with X.out or X.ans".into())
}

/// Follows links. `above` holds the folders that it is inside of.
fn walk(
    folder: &Path,
    above: &mut Vec<Option<(u64, u64)>>,
    files: &mut Vec<PathBuf>,
    faults: &mut Vec<String>,
) {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let mut entries = match entries {
        Ok(_) if above.contains(&identity(folder)) => {
            return faults.push(format!("{} is a link to a folder that holds it", folder.display()))
        }
        Ok(entries) => entries,
        Err(error) => return faults.push(format!("cannot list {}: {error}", folder.display())),
    };
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    above.push(identity(folder));
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.contains(char::is_control) {
            faults.push(format!("{} has a control character in its name", path.display()));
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

/// Names the other half of a case, where its name is certain.
fn missing(half: &Path, extension: &str) -> String {
    match pairing::has_own_extension(half) {
        true => format!(": there is no {}", half.with_extension(extension).display()),
        false => format!(": no file pairs with {}", half.display()),
    }
}

impl CaseFiles {
    pub fn missing_answer(&self) -> String {
        let text = missing(&self.inputs[0], "out");
        format!("no expected output{text}{}", if text.ends_with(".out") { " or .ans" } else { "" })
    }

    /// The error says why the case cannot be trusted.
    pub fn load(&self, comparison: Comparison) -> Result<Case, String> {
        let shown = |paths: &[PathBuf]| {
            paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(" or ")
        };
        let input = match &self.inputs[..] {
            [] => {
                return Err(format!(
                    "{} has no input{}",
                    shown(&self.answers),
                    missing(&self.answers[0], "in")
                ))
            }
            [input]
                if self.answers.len() < 2
                    || self.answers == ["out", "ans"].map(|e| input.with_extension(e)) =>
            {
                read(input, true)?
            }
            inputs => {
                return Err(format!(
                    "ambiguous: {} could go with {}; keep one of each",
                    shown(inputs),
                    shown(&self.answers)
                ))
            }
        };
        if let [first, second] = &self.answers[..] {
            if diff::explain(Comparison::LINES, &read(first, true)?, &read(second, true)?).is_some()
            {
                let (first, second) = (first.display(), second.display());
                return Err(format!("{first} and {second} differ: keep only the right one"));
            }
        }
        let expected = self.answers.last().map(|path| read(path, comparison != Comparison::BYTES));
        Ok(Case { input, expected: expected.transpose()? })
    }
}

/// The case that has this input, but for blanks at line ends.
pub fn with_input<'a>(cases: &'a [CaseFiles], input: &[u8]) -> Option<&'a CaseFiles> {
    let is_same = |path: &PathBuf| {
        read(path, true).is_ok_and(|its| diff::explain(Comparison::LINES, &its, input).is_none())
    };
    cases.iter().find(|case| case.inputs.iter().any(is_same))
}
