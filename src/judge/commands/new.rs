//! new.sh: starts a problem, or adds helpers to one.

use crate::arguments::{targets, usage, Arguments};
use crate::comparison::Layout;
use crate::import::scaffold::{self, create_problem, UnknownLimits};
use crate::import::{page::Page, table::Table};
use crate::problem::{
    site::{self, is_url},
    Helper,
};
use crate::report::console::{notice, read_stdin, Stream::Out};
use crate::run::shutdown;
use crate::text::visible::shell_word;
use crate::workspace::store;
use crate::Result;

const FORMS: &str = "expected NAME [URL], or an option and NAME";
const HELPER_FLAGS: [(&str, &[Helper]); 4] = [
    ("--validator", &[Helper::Validator]),
    ("--stress", &[Helper::Generator, Helper::Brute]),
    ("--checker", &[Helper::Checker]),
    ("--interactor", &[Helper::Interactor]),
];

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let asked = HELPER_FLAGS.iter().filter(|(flag, _)| arguments.flag(flag));
    let helpers: Vec<Helper> = asked.flat_map(|(_, helpers)| helpers.to_vec()).collect();
    let has_table = arguments.flag("--table");
    let (name, url) = match &arguments.operands()?[..] {
        [name] if !helpers.is_empty() && !has_table => {
            return add_helpers(&targets::problem(name)?, helpers).map(|()| 0)
        }
        _ if !helpers.is_empty() => return Err(usage(FORMS)),
        [url] if is_url(url) => (
            scaffold::name_for(&Page::new("", url, None, None), site::suggest(url, "")),
            url.clone(),
        ),
        [name] => (name.clone(), String::new()),
        [_, url] if scaffold::why_not_a_name(url).is_none() => {
            return Err(usage(&format!("'{url}' is not a URL, and one run creates one problem")))
        }
        [name, url] => (name.clone(), url.clone()),
        _ => return Err(usage(FORMS)),
    };
    let page = Page { title: name.clone(), url, ..Page::default() };
    if has_table {
        add_from_table(&name, &page)?;
    } else {
        create_problem(&name, &page, &scaffold::plain_body(&page)?, UnknownLimits::Shown)?;
        Out.line(&format!("Created src/bin/{name}.rs; its cases go in testcases/{name}/."));
        Out.line("Next: save a sample there as 1.in and 1.out, set the header's limits, solve it, and run");
    }
    Out.line(&format!("  scripts/check.sh {name}"));
    Ok(0)
}

fn add_from_table(name: &str, page: &Page) -> Result<()> {
    // Before anyone pastes in vain.
    scaffold::require_free(name, page)?;
    let table = Table::from_paste(read_stdin(Table::TITLE)?, &[])?;
    table.notices.iter().for_each(|text| notice(text));
    let _hold = shutdown::hold();
    // The site gives no limits, so the header claims none.
    create_problem(name, page, &scaffold::table_body(&table)?, UnknownLimits::Omitted)?;
    Out.line(&format!("Created src/bin/{name}.rs."));
    table.save_rows(name, Layout::Values, &|line| Out.line(line))?;
    let signature = table.signature();
    let without_attribute = signature.lines().last().unwrap_or_default();
    Out.line(&format!("Next: write the body of {without_attribute}, and run"));
    Ok(())
}

fn add_helpers(name: &str, mut helpers: Vec<Helper>) -> Result<()> {
    if helpers.contains(&Helper::Interactor) || Helper::Interactor.is_in(name) {
        helpers.retain(|helper| *helper != Helper::Brute);
    }
    for helper in &helpers {
        let role = helper.role();
        let path = helper.rust_path(name);
        if helper.is_in(name) {
            Out.line(&format!("Kept the {role} that testcases/{name}/ already has."));
        } else {
            store::create(&[(&path, scaffold::template(role)?.as_bytes())])?;
            Out.line(&format!("Created {path}."));
        }
    }
    let is_for_stress = |helper: &Helper| matches!(helper, Helper::Generator | Helper::Validator);
    let verb = if helpers.iter().any(is_for_stress) { "stress" } else { "check" };
    Out.line(&format!(
        "Next: fit {} to the problem, and run",
        if helpers.len() == 2 { "both" } else { "that" }
    ));
    Out.line(&format!("  scripts/{verb}.sh {}", shell_word(name)));
    Ok(())
}
