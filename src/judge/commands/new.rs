//! new.sh: starts a problem, or adds helpers to one.

use super::add::{read_table, save_rows};
use super::arguments::{usage, Arguments};
use super::targets;
use crate::console::Stream::Out;
use crate::problem::Helper;
use crate::process::shutdown;
use crate::scaffold::{
    create_problem, name_for, plain_body, require_free, table_body, template, why_not_a_name,
};
use crate::text::visible::shell_word;
use crate::web::{names::is_url, page::Page};
use crate::{store, Result};

const HELPER_FLAGS: [(&str, &[Helper]); 3] = [
    ("--stress", &[Helper::Generator, Helper::Brute]),
    ("--checker", &[Helper::Checker]),
    ("--interactor", &[Helper::Interactor]),
];

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let asked = HELPER_FLAGS.iter().filter(|(flag, _)| arguments.flag(flag));
    let helpers: Vec<Helper> = asked.flat_map(|(_, helpers)| helpers.to_vec()).collect();
    let has_table = arguments.flag("--table");
    let (name, url) = match (helpers.is_empty(), &arguments.operands()?[..]) {
        (false, [name]) if !has_table => {
            return add_helpers(&targets::problem(name)?, helpers).map(|()| 0)
        }
        (true, [url]) if is_url(url) => {
            (name_for(&Page { url: url.clone(), ..Page::default() }), url.clone())
        }
        (true, [name]) => (name.clone(), String::new()),
        (true, [_, url]) if why_not_a_name(url).is_none() => {
            return Err(usage(&format!("'{url}' is not a URL, and one run creates one problem")))
        }
        (true, [name, url]) => (name.clone(), url.clone()),
        _ => return Err(usage("expected NAME [URL], or an option and NAME")),
    };
    let page = Page { title: name.clone(), url, ..Page::default() };
    if has_table {
        add_from_table(&name, &page)?;
    } else {
        create_problem(&name, &page, &plain_body(&page)?, true)?;
        Out.line(&format!("Created src/bin/{name}.rs; its cases go in testcases/{name}/."));
        Out.line("Next: save a sample there as 1.in and 1.out, set the header's limits, solve it, and run");
    }
    Out.line(&format!("  scripts/check.sh {name}"));
    Ok(0)
}

fn add_from_table(name: &str, page: &Page) -> Result<()> {
    // Before anyone pastes in vain.
    require_free(name, page)?;
    let table = read_table(&[])?;
    let _hold = shutdown::hold();
    // The site gives no limits, so the header claims none.
    create_problem(name, page, &table_body(&table)?, false)?;
    Out.line(&format!("Created src/bin/{name}.rs."));
    save_rows(name, &table.cases(false))?;
    Out.line(&format!(
        "Next: write the body of {}, and run",
        table.signature().lines().last().unwrap_or_default()
    ));
    Ok(())
}

fn add_helpers(name: &str, mut helpers: Vec<Helper>) -> Result<()> {
    if helpers.contains(&Helper::Interactor) || Helper::Interactor.is_in(name) {
        helpers.retain(|helper| *helper != Helper::Brute);
    }
    for helper in &helpers {
        let (role, [_, path]) = (helper.role(), helper.paths(name));
        if helper.is_in(name) {
            Out.line(&format!("Kept the {role} that testcases/{name}/ already has."));
        } else {
            store::create(&[(&path, template(role)?.as_bytes())])?;
            Out.line(&format!("Created {path}."));
        }
    }
    let verb = if helpers.contains(&Helper::Generator) { "stress" } else { "check" };
    Out.line(&format!(
        "Next: fit {} to the problem, and run",
        if helpers.len() == 2 { "both" } else { "that" }
    ));
    Out.line(&format!("  scripts/{verb}.sh {}", shell_word(name)));
    Ok(())
}
