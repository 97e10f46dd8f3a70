//! bin/NAME.format and bin/NAME.bounds: print again an input that a report has named.

use crate::inputs::wanted::Wanted;
use crate::inputs::{
    bounds::BoundsSource,
    format::{FormatSource, Order},
    Made, Source,
};
use judge::arguments::Arguments;
use judge::build::{start_runner, BuildError, Builder};
use judge::report::console::{notice, Stream};
use judge::report::Report;
use judge::workspace::format_path;
use judge::Result;

const EXPECTED: &str = "expected a size and the number of a shape, such as `large 3` or `1000 3`";

pub fn run(arguments: Arguments) -> Result<u8> {
    let operands = arguments.operands()?;
    let operands: Vec<&str> = operands.iter().map(String::as_str).collect();
    let [name, kind, ref rest @ ..] = operands[..] else { return Err(EXPECTED.into()) };
    let made = if kind == "format" {
        from_format(name, rest).unwrap_or_else(Made::NotBuilt)
    } else {
        let wanted = Wanted::from_arguments(rest).ok_or(EXPECTED)?;
        let runner = start_runner(1)?;
        let builder = Builder::new(&runner, notice)?;
        match BoundsSource::build(&builder, name) {
            Ok(source) => source.make(wanted)?,
            Err(error) => Made::NotBuilt(error),
        }
    };
    let mut report = Report::to(Stream::Err);
    match made {
        Made::Input(input) => Stream::Out.raw(&input.text),
        Made::NoSuchInput => report.unjudged(name, "it has no input of that shape"),
        Made::Failed(_, outcome) => report.outcome(name, &outcome),
        Made::NotBuilt(error) => report.not_built(name, error)?,
    }
    Ok(report.status)
}

fn from_format(name: &str, arguments: &[&str]) -> Result<Made, BuildError> {
    let missing = BuildError::Unusable(format!("there is no {}", format_path(name)));
    let source = FormatSource::load(name).map_err(BuildError::Faults)?.ok_or(missing)?;
    let order = Order::from_arguments(source.format(), arguments).map_err(BuildError::Unusable)?;
    Ok(source.make_ordered(&order))
}
