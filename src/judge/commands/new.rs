//! new.sh: starts a problem, or adds helpers to one.

use crate::arguments::{targets, usage, Arguments};
use crate::problem::lookup;
use crate::problem::templates::FORMAT_TEMPLATE;
use crate::problem::{
    site::{self, is_url},
    Helper,
};
use crate::report::console::{notice, read_stdin, Stream::Out};
use crate::run::shutdown;
use crate::scaffold::helpers::{first_text, keep_solution_as_brute};
use crate::scaffold::names;
use crate::scaffold::page::Page;
use crate::scaffold::{self, create_problem, UnknownLimits};
use crate::table::Table;
use crate::text::comparison::Layout;
use crate::text::visible::shell_word;
use crate::workspace::{exists, format_path, source_path, store};
use crate::{Context, Result};

const FORMS: &str = "expected NAME [URL], or an option and NAME";
const IMPORT_A_CONTEST: &str = "to create its problems, copy the source of the page that shows them all, and run scripts/import.sh --paste (see docs/import.md)";
const HELPER_FLAGS: [(&str, &[Helper]); 4] = [
    ("--validator", &[Helper::Validator]),
    ("--stress", &[Helper::Generator, Helper::Brute]),
    ("--checker", &[Helper::Checker]),
    ("--interactor", &[Helper::Interactor]),
];

/// Gives a brute force that reads the input as the format of the problem with this name has it.
pub type BruteFromFormat = fn(&str) -> Option<String>;

pub fn run(mut arguments: Arguments, brute_from_format: BruteFromFormat) -> Result<u8> {
    let asked = HELPER_FLAGS.iter().filter(|(flag, _)| arguments.flag(flag));
    let helpers: Vec<Helper> = asked.flat_map(|(_, helpers)| helpers.to_vec()).collect();
    let keeps_solution = arguments.flag("--brute");
    let adds_format = arguments.flag("--format");
    let is_for_helpers = adds_format || keeps_solution || !helpers.is_empty();
    let has_table = arguments.flag("--table");
    let (name, url) = match &arguments.operands()?[..] {
        operands @ ([] | [_]) if is_for_helpers && !has_table => {
            let name = targets::take_problem(&mut operands.to_vec(), &|_| false)?;
            if adds_format {
                add_format(&name)?;
            }
            if keeps_solution || !helpers.is_empty() {
                add_helpers(&name, helpers, keeps_solution, brute_from_format(&name))?;
            }
            return Ok(0);
        }
        _ if is_for_helpers => return Err(usage(FORMS)),
        [url] if site::is_contest(url) => {
            return Err(format!("{url} is a whole contest; {IMPORT_A_CONTEST}").into())
        }
        [url] if is_url(url) => {
            (names::name_for(&Page::new("", url, None, None), site::suggest(url, "")), url.clone())
        }
        [name] => (name.clone(), String::new()),
        [_, url] if names::why_not_a_name(url).is_none() => {
            return Err(usage(&format!("'{url}' is not a URL, and one run creates one problem")))
        }
        [name, url] => (name.clone(), url.clone()),
        _ => return Err(usage(FORMS)),
    };
    let others = lookup::matching(if url.is_empty() { &name } else { &url });
    for other in others.iter().filter(|other| **other != name) {
        notice(&format!("{} seems to be this problem already", source_path(other)));
    }
    let page = Page { title: name.clone(), url, ..Page::default() };
    if has_table {
        add_from_table(&name, &page)?;
    } else {
        create_problem(&name, &page, &scaffold::plain_body(&page)?, UnknownLimits::Shown)?;
        Out.line(&format!("Created src/bin/{name}.rs; its cases go in testcases/{name}/."));
        Out.line(
            "Next: add a sample with scripts/add.sh, set the header's limits, solve it, and run",
        );
    }
    Out.line(&format!("  scripts/check.sh {name}"));
    Ok(0)
}

fn add_from_table(name: &str, page: &Page) -> Result<()> {
    // Before anyone pastes in vain.
    names::require_free(name, page)?;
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

fn add_format(name: &str) -> Result<()> {
    let path = format_path(name);
    if exists(&path) {
        Out.line(&format!("Kept the {path} that is there already."));
    } else {
        let example =
            std::fs::read(FORMAT_TEMPLATE).context(format!("cannot read {FORMAT_TEMPLATE}"))?;
        store::create(&[(&path, &example)])?;
        Out.line(&format!("Created {path}."));
    }
    Out.line(
        "Next: put the statement's input and constraints there, as docs/format.md shows, and run",
    );
    Out.line(&format!("  scripts/stress.sh {}", shell_word(name)));
    Ok(())
}

fn add_helpers(
    name: &str,
    mut helpers: Vec<Helper>,
    keeps_solution: bool,
    own_brute: Option<String>,
) -> Result<()> {
    let is_for_stress =
        helpers.iter().any(|it| matches!(it, Helper::Generator | Helper::Validator));
    if helpers.contains(&Helper::Generator)
        && exists(format_path(name))
        && !Helper::Generator.is_in(name)
    {
        Out.line(&format!("The inputs come from {}, so there is no gen.rs.", format_path(name)));
        helpers.retain(|helper| *helper != Helper::Generator);
    }
    if keeps_solution || helpers.contains(&Helper::Interactor) || Helper::Interactor.is_in(name) {
        helpers.retain(|helper| *helper != Helper::Brute);
    }
    if keeps_solution {
        Out.line(&format!(
            "Copied {} to {}.",
            source_path(name),
            keep_solution_as_brute(name, own_brute.as_deref())?
        ));
        if helpers.is_empty() {
            let has_inputs = Helper::Generator.is_in(name) || exists(format_path(name));
            let needed = if has_inputs {
                ""
            } else {
                ", describe the input with --format or add a generator with --stress"
            };
            Out.line(&format!("Next: write the faster solution{needed}, and run"));
            Out.line(&format!("  scripts/stress.sh {}", shell_word(name)));
            return Ok(());
        }
    }
    for &helper in &helpers {
        let path = helper.rust_path(name);
        if helper.require_own(name).is_ok() || exists(&path) {
            Out.line(&format!("Kept the {} that testcases/{name}/ already has.", helper.role()));
        } else {
            let own = own_brute.clone().filter(|_| helper == Helper::Brute);
            let text = own.map_or_else(|| first_text(helper, name), Ok)?;
            store::create(&[(&path, text.as_bytes())])?;
            Out.line(&format!("Created {path}."));
        }
    }
    let verb = if is_for_stress { "stress" } else { "check" };
    Out.line("Next: fit each new file to the problem, and run");
    Out.line(&format!("  scripts/{verb}.sh {}", shell_word(name)));
    Ok(())
}
