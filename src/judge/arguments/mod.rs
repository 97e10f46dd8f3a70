//! The command line. A verb takes the options it knows; any that is left is an error.

mod nearest;
pub mod targets;

use crate::check::Target;
use crate::problem::header::{Key, MEMORY_RANGE_MB, TIME_RANGE_MS};
use crate::problem::Options;
use crate::report::console::script;
use crate::system::machine::cores;
use crate::{Error, Result};
use std::ffi::OsString;
use std::ops::RangeInclusive;

const TAKE_A_VALUE: [&str; 8] = [
    "--time-limit",
    "--memory-limit",
    "--jobs",
    "--runs",
    "--seconds",
    "--seed",
    "--size",
    "--port",
];

pub struct Arguments {
    options: Vec<(String, String)>,
    operands: Vec<String>,
}

pub fn usage(message: &str) -> Error {
    format!("{message} (see {} --help)", script()).into()
}

impl Arguments {
    pub fn parse(arguments: &[OsString]) -> Result<Arguments> {
        let texts: Option<Vec<&str>> = arguments.iter().map(|argument| argument.to_str()).collect();
        let mut rest = texts.ok_or("an argument is not UTF-8 text")?.into_iter();
        let mut options = Vec::new();
        let mut operands = Vec::new();
        while let Some(argument) = rest.next() {
            match argument.split_once('=') {
                _ if argument == "--" => operands.extend(rest.by_ref().map(String::from)),
                Some((option, value)) if TAKE_A_VALUE.contains(&option) => {
                    options.push((option.into(), value.into()))
                }
                _ if TAKE_A_VALUE.contains(&argument) => {
                    let value =
                        rest.next().ok_or_else(|| usage(&format!("{argument} needs a value")))?;
                    options.push((argument.into(), value.into()));
                }
                _ if argument.starts_with('-') => options.push((argument.into(), String::new())),
                _ => operands.push(argument.into()),
            }
        }
        Ok(Arguments { options, operands })
    }

    /// The last one counts.
    fn value(&mut self, option: &str) -> Option<String> {
        let last = self.options.iter().rfind(|(given, _)| given == option).cloned();
        self.options.retain(|(given, _)| given != option);
        last.map(|(_, value)| value)
    }

    pub fn flag(&mut self, option: &str) -> bool {
        self.value(option).is_some()
    }

    pub fn number(&mut self, option: &str, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        let Some(text) = self.value(option) else {
            return Ok(None);
        };
        let allowed = format!("a whole number from {} to {}", range.start(), range.end());
        match text.parse::<u64>() {
            Ok(number) if range.contains(&number) && number.to_string() == text => Ok(Some(number)),
            _ => Err(usage(&format!("{option} takes {allowed}, not '{text}'"))),
        }
    }

    pub fn size(&mut self) -> Result<Option<u64>> {
        self.number("--size", 1..=1 << 62)
    }

    pub fn jobs(&mut self) -> Result<usize> {
        Ok(self.number("--jobs", 1..=256)?.map_or_else(cores, |jobs| jobs as usize))
    }

    /// The options of every script that judges a solution.
    pub fn judging(&mut self) -> Result<Options> {
        let mut options = Options {
            is_debug: self.flag("--debug"),
            is_exact: self.flag("--exact"),
            ..Options::default()
        };
        for (option, key, unit, range, scale) in [
            ("--time-limit", Key::Time, "seconds", TIME_RANGE_MS, 1000.0),
            ("--memory-limit", Key::Memory, "MB", MEMORY_RANGE_MB, 1.0),
        ] {
            let range = format!("{unit} from {} to {}", range.start() / scale, range.end() / scale);
            // A flag is read as a header line would be, so both follow one set of rules.
            if let Some(text) = self.value(option) {
                match key.read(&format!("{text} {unit}")) {
                    Ok((setting, "")) => options.flags.push((key, setting)),
                    _ => return Err(usage(&format!("{option} takes {range}, not '{text}'"))),
                }
            }
        }
        Ok(options)
    }

    pub fn operands(self) -> Result<Vec<String>> {
        match self.options.first() {
            Some((option, _)) => Err(usage(&format!("unknown option {option}"))),
            None => Ok(self.operands),
        }
    }

    pub fn first_operand(&self) -> Option<&str> {
        self.operands.first().map(String::as_str)
    }

    /// Those that are named, or with --last the solution saved last.
    pub fn targets(mut self) -> Result<Vec<Target>> {
        match (self.flag("--last"), &self.operands()?[..]) {
            (true, []) => Ok(vec![Target::whole(targets::last()?)]),
            (true, _) => Err(usage("--last takes the place of a NAME")),
            (false, operands) => operands.iter().map(|operand| targets::target(operand)).collect(),
        }
    }

    pub fn one_target(self) -> Result<Target> {
        match &self.targets()?[..] {
            [] => targets::last().map(Target::whole),
            [target] => Ok(target.clone()),
            _ => Err(usage("expected one NAME")),
        }
    }

    pub fn one_problem(self) -> Result<String> {
        match self.one_target()? {
            Target { name, case: None } => Ok(name),
            _ => Err(usage("expected a NAME, and no case")),
        }
    }
}
