//! Finds a problem's cases in testcases/NAME/, and reads them.

pub use super::pairing::{CaseFiles, NO_ANSWER};

use super::{pairing, Helper};
use crate::build::languages::LANGUAGES;
use crate::system::files::identity;
use crate::text::comparison::Comparison;
use crate::text::{encoding, natural_key};
use crate::workspace::{cases_folder, is_leftover};
use std::fs;
use std::path::{Path, PathBuf};

const MOST_NOTICES: usize = 10;

/// A case as plain text.
#[derive(Clone, Default)]
pub struct Case {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Listing {
    pub cases: Vec<CaseFiles>,
    pub notices: Vec<String>,
    /// Each may hide a case, so each is an ERR.
    pub faults: Vec<String>,
}

pub fn list(name: &str) -> Listing {
    let folder = cases_folder(name);
    let mut listing = Listing::default();
    let mut files = Vec::new();
    if Path::new(&folder).is_dir() {
        walk(Path::new(&folder), &mut Vec::new(), &mut files, &mut listing.faults);
    }
    let helpers = Helper::ALL.iter().flat_map(|helper| helper.files(name));
    let helpers: Vec<PathBuf> = helpers.map(|file| file.path.into()).collect();
    files.retain(|file| !helpers.contains(file));
    let inside: Vec<&Path> = files.iter().flat_map(|file| file.strip_prefix(&folder)).collect();
    let pairing = pairing::pair_up(Path::new(&folder), &inside, Helper::Interactor.is_in(name));
    listing.cases = pairing.cases;
    listing.cases.sort_by_cached_key(|case| (natural_key(&case.label), case.label.clone()));

    let mut others: Vec<String> =
        pairing.unpaired.iter().map(|path| path.to_string_lossy().into()).collect();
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
    let lower_case = file.to_lowercase();
    // Polygon calls its checker check.cpp.
    let stems = [
        ("checker", Helper::Checker),
        ("check", Helper::Checker),
        ("interactor", Helper::Interactor),
    ];
    for (stem, helper) in stems {
        if lower_case.split('.').next() == Some(stem) {
            let role = helper.role();
            let article = if helper == Helper::Interactor { "an" } else { "a" };
            let extensions = LANGUAGES.map(|(extension, _)| extension).join(", .");
            let advice = format!(
                "is not used: {article} {role} is {role}.{extensions}, or an executable named {role}"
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
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_folder = !entry.file_type().is_ok_and(|kind| kind.is_file()) && path.is_dir();
        // A folder such as `cases.bak` may hold cases that the user wants run.
        if is_leftover(&name) && (!is_folder || name.starts_with(['.', '_'])) {
            continue;
        } else if name.contains(char::is_control) {
            faults.push(format!("{} has a control character in its name", path.display()));
        } else if is_folder {
            walk(&path, above, files, faults);
        } else {
            files.push(path);
        }
    }
    above.pop();
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, String> {
    // Opening a pipe would block.
    if !path.is_file() {
        return Err(format!("{} is not a readable file", path.display()));
    }
    fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

/// As UTF-8 with LF.
pub fn read_text(path: &Path) -> Result<Vec<u8>, String> {
    encoding::saved_text(read_bytes(path)?)
        .map_err(|reason| format!("cannot read {}: {reason}", path.display()))
}

/// Names the other half of a case, where its name is certain.
fn missing(half: &Path, extension: &str) -> String {
    if pairing::has_own_extension(half) {
        format!(": there is no {}", half.with_extension(extension).display())
    } else {
        format!(": no file pairs with {}", half.display())
    }
}

impl CaseFiles {
    pub fn missing_answer(&self) -> String {
        let text = missing(&self.inputs[0], "out");
        format!("no expected output{text}{}", if text.ends_with(".out") { " or .ans" } else { "" })
    }

    pub fn has_answer(&self, comparison: Comparison, answer: &[u8]) -> bool {
        let stored = self.load(comparison).ok().and_then(|case| case.expected);
        stored.is_some_and(|stored| comparison.accepts(&stored, answer))
    }

    /// The error says why the case cannot be trusted.
    pub fn load(&self, comparison: Comparison) -> Result<Case, String> {
        let shown = |paths: &[PathBuf]| {
            paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(" or ")
        };
        let answers = shown(&self.answers);
        let Some(input) = self.inputs.first() else {
            return Err(format!("{answers} has no input{}", missing(&self.answers[0], "in")));
        };
        let has_out_and_ans = self.answers == ["out", "ans"].map(|e| input.with_extension(e));
        if self.inputs.len() > 1 || (self.answers.len() > 1 && !has_out_and_ans) {
            let inputs = shown(&self.inputs);
            return Err(format!("ambiguous: {inputs} could go with {answers}; keep one of each"));
        }
        let input = read_text(input)?;
        if let [out, ans] = &self.answers[..] {
            if !Comparison::LINES.accepts(&read_text(out)?, &read_text(ans)?) {
                let (out, ans) = (out.display(), ans.display());
                return Err(format!("{out} and {ans} differ: keep only the right one"));
            }
        }
        let read = if comparison == Comparison::BYTES { read_bytes } else { read_text };
        Ok(Case { input, expected: self.answers.last().map(|path| read(path)).transpose()? })
    }
}
