//! copy.sh: puts a solution that passes on the clipboard.

use crate::arguments::Arguments;
use crate::build::rustc::{calls_newer_than, Checks, Settings};
use crate::build::{start_runner, Builder, Source};
use crate::check::{check_each, Passed, Target};
use crate::modules::shorten::{appended_bytes, shorten, Shortened};
use crate::problem::header::{self, Header};
use crate::report::console::{notice, Stream};
use crate::report::Report;
use crate::rust_source::calls_of;
use crate::workspace::source_path;
use crate::{system, Context, Result};
use std::io;
use std::process::Command;

const TOOLS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &["--type", "text/plain"]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("clip.exe", &[]),
];

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let is_forced = arguments.flag("--force");
    let is_short = arguments.flag("--short");
    let mut options = arguments.judging()?;
    let runner = start_runner(arguments.jobs()?)?;
    let name = arguments.one_problem()?;
    let path = source_path(&name);
    let read = || std::fs::read(&path).context(format!("cannot read {path}"));
    let on_disk = read()?;
    // Pasted below anything, a BOM does not compile.
    let text = String::from_utf8_lossy(&on_disk);
    let whole = text.trim_start_matches('\u{feff}');
    let builder = Builder::new(&runner, notice)?;
    if is_short {
        options.short_source = shortened(&builder, whole)?;
    } else if 2 * appended_bytes(whole) > whole.len() {
        notice("most of this file is the reader and the library; --short copies only what the solution uses");
    }
    if !is_forced {
        let mut report = Report::to(Stream::Err);
        let mut checked = None;
        check_each(&builder, &[Target::whole(name)], &options, &mut report, &mut |passed, _| {
            checked = Some(passed);
            Ok(())
        })?;
        let status = report.score();
        let Some(passed) = checked else {
            notice("nothing was copied; --force copies without checking");
            return Ok(status);
        };
        if passed.problem.source.text
            != options.short_source.as_ref().map_or(&on_disk[..], String::as_bytes)
            || read()? != on_disk
        {
            return Err(format!("nothing was copied: {path} changed while it was checked").into());
        }
        warn_of_slowness(&passed);
    }
    let source: &str = options.short_source.as_deref().unwrap_or(whole);
    warn_of_the_sites_rules(&builder, &path, source)?;
    let calls = calls_of("dbg", source);
    if let Some(line) = calls.first() {
        let more =
            if calls.len() > 1 { format!(", and {} more", calls.len() - 1) } else { String::new() };
        notice(&format!("{path}:{line} still has a dbg!{more}; printing to stderr can cost a TLE"));
    }
    let unchecked = if is_forced { ", unchecked" } else { "" };
    if let Some(language) = language_to_choose(source) {
        notice(&format!("on the judge, choose the language {language}"));
    }
    for (tool, arguments) in TOOLS {
        match send(tool, arguments, source) {
            Ok(()) => {
                notice(&format!("copied {path} with {tool}{unchecked}"));
                return Ok(0);
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => notice(&format!("{tool} failed: {error}")),
        }
    }
    notice(&format!("no usable clipboard tool, so {path} goes to stdout{unchecked}"));
    Stream::Out.raw(source.as_bytes());
    Ok(0)
}

/// `None` if the whole file must be copied.
fn shortened(builder: &Builder, source: &str) -> Result<Option<String>> {
    Ok(match shorten(builder, source, settings_of(source))? {
        Shortened::Text(text) => Some(text),
        Shortened::Impossible(reason) => {
            notice(&format!("{reason}, so the whole file is taken"));
            None
        }
    })
}

fn settings_of(source: &str) -> Settings {
    let edition = Header::read(source, &[]).unwrap_or_default().edition;
    Settings { edition, checks: Checks::None, cfg: header::cfg_for(source) }
}

/// The file's own if its site offers that, and otherwise the nearest that it does.
fn edition_on_site(source: &str) -> u16 {
    let edition = settings_of(source).edition;
    let offered = header::site_of(source).editions.iter().copied();
    offered.min_by_key(|other| other.abs_diff(edition)).unwrap_or(edition)
}

fn language_to_choose(source: &str) -> Option<String> {
    let language = header::site_of(source).language?;
    Some(language.replace("EDITION", &edition_on_site(source).to_string()))
}

/// What passes here, and may be refused or CE on the judge.
fn warn_of_the_sites_rules(builder: &Builder, path: &str, source: &str) -> Result<()> {
    let (site, settings) = (header::site_of(source), settings_of(source));
    if let Some(kb) = site.most_source_kb.filter(|kb| source.len() > kb << 10) {
        let bytes = source.len();
        notice(&format!("the source has {bytes} bytes, and its judge takes at most {kb} KB"));
    }
    let (here, there) = (settings.edition, edition_on_site(source));
    if here != there {
        notice(&format!("{path} is built in edition {here} here, and in {there} on its judge; to check it so, put //! Edition: {there} in its header"));
    }
    if let Some(version) = site.rust_version {
        let source = Source { path: path.into(), text: source.into() };
        for call in calls_newer_than(builder, version, &source, settings)? {
            notice(&format!("the judge has Rust {version}, but {call}"));
        }
    }
    Ok(())
}

/// What passes here, and may be a TLE on the judge.
fn warn_of_slowness(Passed { problem, cases, outcomes }: &Passed) {
    let labelled = || cases.iter().map(|case| &case.label).zip(outcomes);
    if let Some((label, _)) = labelled().find(|(_, outcome)| outcome.has_stderr) {
        notice(&format!(
            "the solution wrote to stderr on case {label}; that costs time on the judge too"
        ));
    }
    let times = labelled().map(|(label, outcome)| (outcome.usage.unwrap_or_default().cpu, label));
    let limit = problem.limits.cpu;
    if let Some((time, label)) = times.max().filter(|(time, _)| 2 * *time >= limit) {
        let (ms, limit) = (time.as_millis(), limit.as_millis());
        notice(&format!(
            "case {label} took {ms} ms, near the limit of {limit} ms; a judge may be slower"
        ));
    }
}

fn send(tool: &str, arguments: &[&str], source: &str) -> io::Result<()> {
    let mut command = Command::new(tool);
    command.args(arguments);
    let mut bytes = source.as_bytes().to_vec();
    if tool == "pbcopy" {
        // It garbles Hangul unless the locale is UTF-8.
        command.env("LC_ALL", "en_US.UTF-8");
    } else if tool == "clip.exe" {
        // It reads anything but UTF-16 in a legacy code page, and would keep a BOM as text.
        bytes = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    system::pipe_into(command, &bytes)
}
