//! Reads a problem's folder in testcase.ac's format. Only this file knows that format.

use judge::build::languages::Language;
use judge::problem::header::NEEDS_CHECKER;
use judge::problem::helper::GENERATOR_PREFIX;
use judge::problem::Helper;
use judge::scaffold::page::Page;
use judge::text::{encoding::plain, natural_key};
use judge::workspace::is_leftover;
use judge::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const METADATA: &str = "metadata.yaml";
const TESTLIB: &str = "third_party/testlib";

/// Files are given by their names in the folder.
#[derive(Default)]
pub struct Folder {
    pub path: PathBuf,
    pub page: Page,
    /// The problem's name, if its page does not give one.
    pub name: String,
    pub takes_no_input: bool,
    /// In order of preference.
    pub references: Vec<String>,
    /// The version of its language that a file needs, such as `cpp14`.
    pub pins: BTreeMap<String, String>,
    /// The other programs, each with its kind, its name there and its name here.
    pub programs: Vec<(Helper, String, String)>,
    /// Samples first.
    pub cases: Vec<FolderCase>,
    pub authors: BTreeMap<String, String>,
    /// The collection that the folder is in, if it has testlib.
    pub collection: Option<PathBuf>,
}

#[derive(Default)]
pub struct FolderCase {
    pub label: String,
    /// The input, or our copy of a program that prints it. Empty for no input.
    pub file: String,
    pub is_program: bool,
    pub is_sample: bool,
    pub answer: Option<String>,
}

impl Folder {
    pub fn read(path: &Path) -> Result<Folder> {
        let path = path.canonicalize().context("cannot read it")?;
        let entries = std::fs::read_dir(&path).context("cannot read it as a folder")?.flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        let mut files: Vec<String> =
            files.flat_map(|entry| entry.file_name().into_string()).collect();
        files.retain(|file| {
            !is_leftover(file) && !file.starts_with('.') && !file.contains(char::is_control)
        });
        files.sort();

        let collection =
            path.ancestors().find(|above| above.join(TESTLIB).is_dir()).map(PathBuf::from);
        let mut folder = Folder { name: name_from(&path), collection, path, ..Folder::default() };
        for file in
            files.iter().filter(|file| !file.contains(".out") && !file.starts_with("rejected"))
        {
            folder.add(file, &files);
        }
        folder.cases.sort_by_cached_key(|case| (!case.is_sample, natural_key(&case.file)));
        if files.iter().any(|file| file == METADATA) {
            folder.read_metadata()?;
        } else if folder.references.is_empty() {
            return Err(format!(
                "it has no {METADATA} and no correct_* file, so it is not one problem's folder"
            )
            .into());
        }
        Ok(folder)
    }

    fn add(&mut self, file: &str, files: &[String]) {
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        let case = |label: &str, answer: String| FolderCase {
            label: label.into(),
            file: file.into(),
            is_program: file.starts_with("singlegen"),
            is_sample: file.starts_with("sample"),
            answer: Some(answer).filter(|answer| answer != file && files.contains(answer)),
        };
        if file.starts_with("correct") {
            self.references.push(file.into());
        } else if let Some(rest) = stem.strip_prefix("generator") {
            let rest = rest.trim_start_matches(['_', '-']).replace('.', "_");
            let rest = if rest.is_empty() { "main" } else { &rest };
            let stem = self.free_stem(&format!("{GENERATOR_PREFIX}{rest}"), extension);
            let ours = format!("{stem}.{extension}");
            self.programs.push((Helper::Generator, file.into(), ours));
        } else if file == "validator.cpp" {
            self.programs.push((Helper::Validator, file.into(), file.into()));
        } else if file == "checker.cpp" {
            self.programs.push((Helper::Checker, file.into(), file.into()));
        } else if file.starts_with("singlegen") {
            let stem = self.free_stem(stem, extension);
            let ours = format!("{stem}.{extension}");
            self.programs.push((Helper::Generator, file.into(), ours.clone()));
            if Language::of(file).is_some() {
                self.cases.push(FolderCase { file: ours, ..case(&stem, format!("{file}.out")) });
            }
        } else if file.starts_with("testcase") || file.contains(".in") {
            let label = file.split_once(".in").map_or(stem, |(label, _)| label);
            self.cases.push(case(label, file.replacen(".in", ".out", 1)));
        }
    }

    /// Here, of two programs whose names differ only by their extensions, one would not be used.
    fn free_stem(&self, stem: &str, extension: &str) -> String {
        let is_taken =
            self.programs.iter().any(|(_, _, ours)| ours.starts_with(&format!("{stem}.")));
        if is_taken {
            format!("{stem}_{extension}")
        } else {
            stem.into()
        }
    }

    fn read_metadata(&mut self) -> Result<()> {
        let text = String::from_utf8(read_plain(&self.path.join(METADATA))?).context(METADATA)?;
        let mut fields = BTreeMap::new();
        let mut section = String::new();
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            if line.trim().is_empty()
                || line.trim_start().starts_with('#')
                || line.starts_with("---")
            {
                continue;
            }
            let unreadable =
                || format!("{METADATA}, line {number}, should read like: key: \"value\"");
            let (key, value) = line.split_once(':').ok_or_else(unreadable)?;
            let (key, value) = scalar(key).zip(scalar(value)).ok_or_else(unreadable)?;
            if !line.starts_with(char::is_whitespace) {
                section = key.clone();
                fields.insert(key, value);
            } else if section == "authors" {
                self.authors.insert(key, value);
            } else if section == "codes" {
                self.pins.insert(key, value);
            }
        }
        let text = |key: &str| fields.get(key).map_or("", String::as_str);
        let limit = |key: &str| match text(key) {
            "" | "null" | "~" => Ok(None),
            value => value
                .parse()
                .map(Some)
                .map_err(|_| format!("{METADATA}: {key} is '{value}', not a number")),
        };
        let is_set = |key: &str| text(key).eq_ignore_ascii_case("true");
        self.page = Page::new(
            text("title"),
            text("externalLink"),
            limit("timeLimitMs")?,
            limit("memoryLimitMb")?,
        );
        self.page.note = is_set("isSpecialJudge").then_some(NEEDS_CHECKER);
        self.takes_no_input = is_set("outputOnly");
        if self.takes_no_input {
            self.cases.push(FolderCase { label: "no_input".into(), ..FolderCase::default() });
        }
        Ok(())
    }

    pub fn testlib(&self) -> Option<PathBuf> {
        Some(self.collection.as_ref()?.join(TESTLIB).join("testlib.h"))
            .filter(|path| path.is_file())
    }

    /// What each covers, and its file.
    pub fn licences(&self) -> Vec<(&'static str, PathBuf)> {
        let Some(root) = &self.collection else { return Vec::new() };
        vec![
            ("the collection", root.join("LICENSE")),
            ("testlib.h", root.join(TESTLIB).join("LICENSE")),
        ]
    }
}

/// Without a BOM or CRLF. A program's comments may be in any encoding.
pub fn read_plain(path: &Path) -> Result<Vec<u8>> {
    let cannot = format!("cannot read {}", path.display());
    plain(std::fs::read(path).context(&cannot)?).context(&cannot)
}

/// `boj_1912` for testcase/boj/1912.
fn name_from(path: &Path) -> String {
    let mut parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let start = parts.iter().rposition(|part| part == "testcase").map(|place| place + 1);
    let parts = parts.split_off(start.unwrap_or(parts.len().saturating_sub(2)));
    let name = parts.join("_").replace(|c: char| !c.is_alphanumeric(), "_");
    name.trim_matches('_').to_lowercase()
}

/// A YAML value on one line: plain, or in either kind of quotes. `None` if it is malformed.
fn scalar(text: &str) -> Option<String> {
    let mut rest = text.trim().chars();
    let Some(quote @ ('"' | '\'')) = rest.next() else {
        return text.split(" #").next().map(|plain| plain.trim().into());
    };
    let mut value = String::new();
    loop {
        match (rest.next()?, quote) {
            ('\'', '\'') if rest.as_str().starts_with('\'') => value.extend(rest.next()),
            (end, _) if end == quote => {
                let after = rest.as_str().trim_start();
                return (after.is_empty() || after.starts_with('#')).then_some(value);
            }
            ('\\', '"') => match rest.next()? {
                'n' | 't' | 'r' => value.push(' '),
                mark @ ('x' | 'u' | 'U') => {
                    let length = match mark {
                        'x' => 2,
                        'u' => 4,
                        _ => 8,
                    };
                    let digits: String = rest.by_ref().take(length).collect();
                    value.push(char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?);
                }
                escaped @ ('"' | '\\' | '/') => value.push(escaped),
                other => value.extend(['\\', other]),
            },
            (plain, _) => value.push(plain),
        }
    }
}

#[test]
fn a_value_is_read_plain_or_in_quotes() {
    for (written, value) in [
        (r#" "\"a\" \\frac # \uac00" # note"#, Some(r#""a" \frac # 가"#)),
        (r" 'it''s \n'", Some(r"it's \n")),
        (" https://a.b/c#d # note", Some("https://a.b/c#d")),
        (" \"open", None),
    ] {
        assert_eq!(scalar(written).as_deref(), value);
    }
}
