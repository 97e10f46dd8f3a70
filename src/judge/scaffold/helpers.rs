//! The first text of a helper.

use crate::problem::templates::{template, UNFILLED};
use crate::problem::{cases, header::Header, Helper};
use crate::rust_source::{code, with_body};
use crate::table::solution_signature;
use crate::table::value::Value;
use crate::text::comparison::Layout;
use crate::workspace::{exists, read_lossy, source_path, source_text, store};
use crate::{Context, Result};

/// For a problem from a Programmers table, the generator and the brute force fit its arguments.
pub fn first_text(helper: Helper, name: &str) -> Result<String> {
    let source = source_text(name);
    let is_table =
        Header::read(&source, &[]).is_ok_and(|it| it.comparison.layout == Layout::Values);
    let plain = template(helper.role())?;
    let fitted = match (helper, &solution_signature(&source)[..]) {
        (Helper::Brute, [_, ..]) if is_table => {
            with_body(&source, "solution", &format!("todo!({UNFILLED}\")"))
        }
        (Helper::Generator, [arguments @ .., _result]) if is_table => {
            with_body(&plain, "main", &printing(arguments, name))
        }
        _ => None,
    };
    Ok(fitted.unwrap_or(plain))
}

/// Statements that print one argument a line, as the site does.
fn printing(arguments: &[(&str, &str)], name: &str) -> String {
    let cases = cases::list(name).cases;
    let input = cases.first().and_then(|case| cases::read_text(case.inputs.first()?).ok());
    let input = String::from_utf8_lossy(&input.unwrap_or_default()).into_owned();
    let mut lines = vec!["let (mut random, size) = random::from_args();".to_string()];
    for (index, (argument, kind)) in arguments.iter().enumerate() {
        let sample = input.lines().nth(index).and_then(|line| Value::parse(line).ok());
        let value = random_value(kind, "random.between(1, size)", sample.as_ref());
        lines.extend([format!("// {argument}"), format!("println!(\"{{:?}}\", {value});")]);
    }
    lines.join("\n    ")
}

/// An expression. The rows of a table are as long as the sample's first.
fn random_value(kind: &str, length: &str, sample: Option<&Value>) -> String {
    let Some(item) = kind.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) else {
        return match kind {
            "String" => "random.string(size.min(5), \"abc\")",
            "bool" => "random.between(0, 1) == 1",
            "f64" => "random.between(1, 10 * size) as f64 / 10.0",
            _ => "random.between(1, size)",
        }
        .into();
    };
    let first = match sample {
        Some(Value::List(items)) => items.first(),
        _ => None,
    };
    let row_length = if let Some(Value::List(row)) = first { row.len().max(1) } else { 2 };
    let item = random_value(item, &row_length.to_string(), first);
    format!("(0..{length}).map(|_| {item}).collect::<Vec<_>>()")
}

/// It may take the place of a template that has not been edited at all. `from_format` is
/// the template that the format gives. Returns its path.
pub fn keep_solution_as_brute(name: &str, from_format: Option<&str>) -> Result<String> {
    let path = Helper::Brute.rust_path(name);
    let source =
        std::fs::read(source_path(name)).context(format!("cannot read {}", source_path(name)))?;
    let old = read_lossy(&path);
    if is_still_to_do(&String::from_utf8_lossy(&source)) {
        return Err(format!("{} still has its todo!(), so it is no brute force yet; write a slow solution first, or use --stress", source_path(name)).into());
    } else if let Some(file) = Helper::Brute.files(name).first() {
        return Err(format!("{} is the brute force already; move it away first", file.path).into());
    } else if !exists(&path) {
        store::create(&[(&path, &source)])?;
    } else if old == template("brute")?
        || old == first_text(Helper::Brute, name)?
        || Some(&old[..]) == from_format
    {
        store::replace(&path, old.as_bytes(), &source)?;
    } else {
        return Err(format!("{path} may hold your work; move it away first").into());
    }
    Ok(path)
}

/// Whether the whole body of a function is a `todo!`.
fn is_still_to_do(source: &str) -> bool {
    let tokens = code(source);
    let starts_a_body = |at: usize| {
        let header = tokens[..at].rsplit(|token| ["{", "}", ";"].contains(token)).next();
        header.is_some_and(|header| header.contains(&"fn"))
    };
    (0..tokens.len()).any(|at| tokens[at..].starts_with(&["{", "todo", "!"]) && starts_a_body(at))
}
