//! Which problems and cases the operands mean.

use crate::check::Target;
use crate::problem::cases::{self, CaseFiles};
use crate::report::console::notice;
use crate::system::files::identity;
use crate::text::nearest;
use crate::workspace::{
    callers_path, cases_folder, find_problem, is_problem, list, problem_names, source_path,
};
use crate::{Error, Result};
use std::path::Path;

const SUGGESTIONS: usize = 3;

pub fn not_found(kind: &str, argument: &str, known: Vec<String>) -> Error {
    let intro = match known.len() {
        0 => format!("There are no {kind}s yet"),
        1..=SUGGESTIONS => format!("The {kind}s are:"),
        _ => "The nearest are:".into(),
    };
    let items = nearest(argument, known).into_iter().take(SUGGESTIONS).collect();
    Error { message: format!("no {kind} named '{argument}'. {intro}"), items }
}

pub fn problem(argument: &str) -> Result<String> {
    find_problem(argument)?.ok_or_else(|| not_found("problem", argument, problem_names()))
}

/// By its label, or the path of one of its files.
pub fn case(name: &str, argument: &str) -> Result<CaseFiles> {
    let mut cases = cases::list(name).cases;
    let inside = Path::new(&cases_folder(name)).join(argument);
    let by_path = |path: &Path| {
        let wanted = identity(path)?;
        cases.iter().position(|case| {
            case.inputs.iter().chain(&case.answers).any(|file| identity(file) == Some(wanted))
        })
    };
    let by_label = cases.iter().position(|case| case.label == argument);
    match by_label.or_else(|| by_path(&callers_path(argument))).or_else(|| by_path(&inside)) {
        Some(place) => Ok(cases.swap_remove(place)),
        None => {
            Err(not_found("case", argument, cases.into_iter().map(|case| case.label).collect()))
        }
    }
}

/// A problem, NAME/CASE, or the path of a case's file.
pub fn target(argument: &str) -> Result<Target> {
    let path = callers_path(argument);
    let owner = |folder: &Path| {
        let name = folder.file_name()?.to_str().filter(|name| is_problem(name))?;
        (path.is_file() && identity(folder) == identity(cases_folder(name)))
            .then(|| name.to_string())
    };
    let spelt = argument.strip_prefix("testcases/").unwrap_or(argument).split_once('/');
    let (name, label) = match (path.ancestors().find_map(owner), spelt) {
        (Some(name), _) if !is_problem(argument) => (name, argument),
        (_, Some((name, label))) if is_problem(name) && !label.is_empty() && !path.exists() => {
            (name.into(), label)
        }
        _ => return problem(argument).map(Target::whole),
    };
    let case = Some(case(&name, label)?.label);
    Ok(Target { name, case })
}

fn all_problems() -> Result<Vec<Target>> {
    let names = problem_names();
    if names.is_empty() {
        return Err("src/bin/ holds no problems".into());
    }
    for name in list("testcases") {
        let folder = cases_folder(&name);
        if !name.starts_with('.') && Path::new(&folder).is_dir() && !is_problem(&name) {
            notice(&format!("{folder}/ is not run: there is no {}", source_path(&name)));
        }
    }
    Ok(names.into_iter().map(Target::whole).collect())
}

pub fn named(arguments: &[String]) -> Result<Vec<Target>> {
    arguments.iter().map(|argument| target(argument)).collect()
}

pub fn named_or_all(arguments: &[String]) -> Result<Vec<Target>> {
    if arguments.is_empty() {
        all_problems()
    } else {
        named(arguments)
    }
}
