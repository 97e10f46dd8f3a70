//! use.sh: appends modules of the library to a solution.

use crate::arguments::{targets, usage, Arguments};
use crate::modules::{
    self,
    append::{lacking, line_with_bare_module, to_append},
};
use crate::report::console::{notice, Stream::Out};
use crate::workspace::{source_path, store};
use crate::{Context, Result};

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let lists = arguments.flag("--list");
    let mut operands = arguments.operands()?;
    let modules = modules::names();
    if lists {
        return if operands.is_empty() {
            list(&modules)
        } else {
            Err(usage("--list takes no NAME"))
        };
    }
    let name =
        targets::take_problem(&mut operands, &|word| modules.iter().any(|module| module == word))?;
    if let Some(unknown) = operands.iter().find(|operand| !modules.contains(operand)) {
        return Err(targets::not_found("module", unknown, modules));
    }
    append(&source_path(&name), operands).map(|()| 0)
}

fn list(modules: &[String]) -> Result<u8> {
    let width = modules.iter().map(String::len).max().unwrap_or(0);
    for module in modules {
        Out.line(format!("{module:width$}  {}", modules::summary(module)).trim_end());
    }
    Ok(0)
}

/// With no module asked for, it takes those that the code names.
fn append(path: &str, asked: Vec<String>) -> Result<()> {
    let source = std::fs::read_to_string(path).context(format!("cannot read {path}"))?;
    let wanted = if asked.is_empty() { lacking(&source) } else { asked };
    let (modules, texts): (Vec<String>, Vec<String>) =
        to_append(&source, wanted)?.into_iter().unzip();
    if let Some(line) = line_with_bare_module(&source, "mod") {
        return Err(format!(
            "delete the line `{line}` from {path} first: a judge gets only one file"
        )
        .into());
    } else if let Some(line) = line_with_bare_module(&source, "use") {
        notice(&format!(
            "delete the line `{line}` from {path}: an appended module needs no import"
        ));
    }
    if modules.is_empty() {
        Out.line(&format!("{path} lacks no module."));
        return Ok(());
    }
    let line_break = if source.ends_with('\n') { "" } else { "\n" };
    let mut addition = format!("{line_break}\n{}", texts.join("\n"));
    if source.contains("\r\n") {
        addition = addition.replace('\n', "\r\n");
    }
    store::replace(path, source.as_bytes(), (source.clone() + &addition).as_bytes())?;
    Out.line(&format!("Appended {} to {path}.", modules.join(", ")));
    Ok(())
}
