//! Creates a problem from the source of its page on AtCoder or Codeforces.

pub mod clipboard;
#[cfg(test)]
mod measure;
mod statement;
mod translate;
mod values;

pub use statement::{why_no_file, Statement};

use super::samples::add_samples;
use super::solution::{create_unless_present, remarks};
use crate::reading_code;
use judge::problem::site;
use judge::run::shutdown;
use judge::scaffold::names::name_for;
use judge::text::encoding::plain;
use judge::workspace::{cases_folder, exists, format_path, store};
use judge::Result;
use std::io::{self, Read};
use translate::{translate, Translation};

const MOST_BYTES: usize = 16 << 20;

/// One byte more than a page may have, if there is that much.
pub fn read_to_limit(source: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn statements(source: Vec<u8>) -> Result<Vec<Statement>> {
    if source.len() > MOST_BYTES {
        return Err(format!("it has more than {} MB", MOST_BYTES >> 20).into());
    }
    let text = String::from_utf8(plain(source)?).or(Err("it is not UTF-8; save it as UTF-8"))?;
    // In HTML, a CR alone ends a line too.
    Ok(statement::statements(&text.replace('\r', "\n"))?)
}

/// Returns the problem's name, and what was done and is left to do.
pub fn import(statement: &Statement) -> Result<(String, Vec<String>)> {
    let page = &statement.page;
    let translation = translate(statement);
    let reading = translation.as_ref().ok().and_then(|it| it.reading.as_ref());
    let template = reading.map(reading_code::solution).transpose()?.flatten();
    let _hold = shutdown::hold();
    let name = name_for(page, site::suggest(&page.url, &page.title));
    let mut summary = create_unless_present(&name, page, template)?;
    if page.samples.is_empty() {
        summary.push("the page has no sample; you can add one with scripts/add.sh".into());
    } else {
        summary.extend(add_samples(&name, &page.samples)?);
    }
    summary.push(match &translation {
        _ if exists(format_path(&name)) => format!("kept the existing {}", format_path(&name)),
        Ok(translation) => add_format(&name, translation)?,
        Err(reason) => format!("no format, since {reason}"),
    });
    summary.extend(remarks(&name, page));
    if site::known_site_name(&page.url, &page.title).is_none() {
        summary.push("the page does not give its address, so the name comes from the title".into());
    }
    Ok((name, summary))
}

fn add_format(name: &str, translation: &Translation) -> Result<String> {
    let text = translation.format.as_bytes();
    let Some(fault) = &translation.fault else {
        let path = format_path(name);
        store::create(&[(&path, text)])?;
        return Ok(match translation.unchecked {
            0 => format!("added {path}"),
            1 => format!("added {path}, with 1 unchecked sentence"),
            count => format!("added {path}, with {count} unchecked sentences"),
        });
    };
    let path = format!("{}/format.draft.txt", cases_folder(name));
    if exists(&path) {
        return Ok(format!("kept the existing {path}; mend it, and rename it to format.txt"));
    }
    store::create(&[(&path, text)])?;
    let fault = fault.replace("format.txt:", "line ");
    Ok(format!("added {path}; mend it, and rename it to format.txt: {fault}"))
}
