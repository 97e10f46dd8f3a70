//! new.sh: starts a problem, or adds helpers to one.

use super::arguments::{self, usage, Arguments};
use crate::console::Stream::Out;
use crate::problem::Helper;
use crate::scaffold::{create_problem, template};
use crate::text::visible::shell_word;
use crate::{store, Result};

pub fn run(mut arguments: Arguments) -> Result<u8> {
    match (arguments.flag("--stress"), &arguments.operands()?[..]) {
        (false, [name]) => add_problem(name, "")?,
        (false, [name, url]) => add_problem(name, url)?,
        (true, [name]) => add_helpers(&arguments::problem(name)?)?,
        _ => return Err(usage("expected NAME [URL], or --stress NAME")),
    }
    Ok(0)
}

fn add_problem(name: &str, url: &str) -> Result<()> {
    create_problem(
        name,
        name,
        &[
            ("Source", url),
            ("Time limit", "2 s"),
            ("Memory limit", "256 MB"),
        ],
    )?;
    Out.line(&format!(
        "Created src/bin/{name}.rs; its cases go in testcases/{name}/."
    ));
    Out.line(
        "Next: save a sample there as 1.in and 1.out, set the header's limits, solve it, and run",
    );
    Out.line(&format!("  scripts/check.sh {name}"));
    Ok(())
}

fn add_helpers(name: &str) -> Result<()> {
    for helper in [Helper::Generator, Helper::Brute] {
        let (role, [_, path]) = (helper.role(), helper.paths(name));
        if helper.is_in(name) {
            Out.line(&format!(
                "Kept the {role} that testcases/{name}/ already has."
            ));
        } else {
            store::create(&[(&path, template(role)?.as_bytes())])?;
            Out.line(&format!("Created {path}."));
        }
    }
    Out.line("Next: fit both to the problem, and run");
    Out.line(&format!("  scripts/stress.sh {}", shell_word(name)));
    Ok(())
}
