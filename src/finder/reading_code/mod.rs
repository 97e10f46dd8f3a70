//! Writes the Rust code that reads an input with a given layout.

mod names;
#[cfg(test)]
mod tests;
mod writer;

use crate::format::{Count, Format, Part, ValueType};
use judge::problem::templates::{template, UNFILLED, UNSOLVED};
use judge::Result;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Number,
    /// It may be too large for `i64`.
    WideNumber,
    Real,
    Word,
}

/// All that the code depends on.
pub struct Reading {
    pub parts: Vec<Part>,
    /// A name that is not here is a `Number`.
    pub kinds: Vec<(String, Kind)>,
    /// The layout is a count, and a block that holds one test.
    pub has_tests: bool,
}

/// The pieces of a program.
struct Code {
    /// The `enum` of the kinds of query, with an empty line after it. Or nothing.
    types: String,
    /// Of the function that gives the answer, as in `n: usize, a: &[i64]`.
    parameters: String,
    /// For the `todo!` of that function. It uses each parameter, as in `{n}, {a:?}`.
    shown: String,
    /// The statements of `main`. `{call}` stands where the function is called.
    statements: String,
    /// As in `n, &a`.
    arguments: String,
}

/// The template of a solution, with this reading. `None` if no code can be written for it.
pub fn solution(reading: &Reading) -> Result<Option<String>> {
    let template = template("solution")?;
    Ok(reading.code().and_then(|code| code.in_template(&template, "solve", UNSOLVED)))
}

/// As `solution`, for a brute force.
pub fn brute(reading: &Reading) -> Result<Option<String>> {
    let template = template("brute")?;
    Ok(reading.code().and_then(|code| code.in_template(&template, "answer", UNFILLED)))
}

impl Code {
    /// Takes the place of the template's function, and of its reading of a list of numbers.
    fn in_template(&self, template: &str, function: &str, todo: &str) -> Option<String> {
        let template = template.replace("\r\n", "\n");
        let (start, rest) = template.split_once(&format!("fn {function}("))?;
        let (start_of_main, rest) = rest.split_once("\n}\n")?.1.split_once("    let n: usize")?;
        let (call, end) = rest.split_once("read_vec(n);\n    ")?.1.split_once('\n')?;
        let Code { types, parameters, shown, statements, arguments } = self;
        let (before, after) = statements.rsplit_once("{call}")?;
        let statements = format!("{before}{}{after}", call.replace("&numbers", arguments));
        Some(format!(
            "{start}{types}fn {function}({parameters}) -> i64 {{\n    todo!({todo} for {shown}\")\n}}\n\
             {start_of_main}{statements}\n{end}"
        ))
    }
}

impl Reading {
    pub fn of(format: &Format, parts: Vec<Part>) -> Reading {
        let mut kinds = Vec::new();
        for name in names::in_layout(&parts) {
            let kind = match format.value_type(&name) {
                Some(ValueType::Word) => Kind::Word,
                Some(ValueType::Number { high, .. }) if high > i64::MAX.into() => Kind::WideNumber,
                _ => Kind::Number,
            };
            kinds.push((name, kind));
        }
        let has_tests = matches!(&parts[..], [_, Part::Block(Count::Name(name), _)] if name.eq_ignore_ascii_case("t"));
        Reading { parts, kinds, has_tests }
    }
}
