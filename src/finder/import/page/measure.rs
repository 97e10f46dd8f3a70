//! The part of benches/pages.sh that translates many pages in one process.

use super::{statements, translate};
use crate::reading_code;
use std::fs;
use std::path::PathBuf;
use std::time::Instant;

/// For each page in $PAGES, it writes a folder in $RESULTS with its samples, format and solution.
#[test]
#[ignore = "benches/pages.sh runs it"]
fn translate_a_folder_of_pages() {
    let [pages, results] = ["PAGES", "RESULTS"].map(|it| PathBuf::from(std::env::var(it).unwrap()));
    for entry in fs::read_dir(pages).unwrap() {
        let path = entry.unwrap().path();
        let folder = results.join(path.file_stem().unwrap());
        fs::create_dir_all(&folder).unwrap();
        let write = |file: &str, text: &[u8]| fs::write(folder.join(file), text).unwrap();
        let start = Instant::now();
        let statement = match statements(fs::read(&path).unwrap()) {
            Ok(mut statements) => statements.remove(0),
            Err(error) => {
                write("fault.txt", error.message.as_bytes());
                continue;
            }
        };
        let translation = translate(&statement);
        write("ms.txt", format!("{}\n", start.elapsed().as_millis()).as_bytes());
        for (number, [input, _]) in (1..).zip(&statement.page.samples) {
            write(&format!("{number}.in"), input);
        }
        let translation = match translation {
            Ok(translation) => translation,
            Err(reason) => {
                write("fault.txt", reason.as_bytes());
                continue;
            }
        };
        let file = if translation.fault.is_some() { "format.draft.txt" } else { "format.txt" };
        write(file, translation.format.as_bytes());
        if let Some(fault) = translation.fault {
            write("fault.txt", fault.as_bytes());
        }
        if let Some(code) = translation.reading.and_then(|it| reading_code::solution(&it).unwrap())
        {
            write("solution.rs", code.as_bytes());
        }
    }
}
