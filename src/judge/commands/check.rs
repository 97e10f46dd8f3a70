//! check.sh: judges problems on their cases, once or after each save.

use crate::arguments::{targets, Arguments};
use crate::build::{start_runner, Builder};
use crate::check::{check_each, Target};
use crate::report::console::{notice, print_error, Stream};
use crate::report::Report;
use crate::run::shutdown;
use crate::scaffold::is_stub;
use crate::workspace::watcher::Watcher;
use crate::Result;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let options = arguments.judging()?;
    let jobs = arguments.jobs()?;
    let is_quiet = arguments.flag("--quiet");
    let check = |targets: &[Target]| -> Result<u8> {
        let mut report = Report::to(Stream::Out);
        report.is_quiet = is_quiet;
        let runner = start_runner(jobs)?;
        let builder = Builder::new(&runner, notice)?;
        check_each(&builder, targets, &options, &mut report, &mut |_, _| Ok(()))?;
        Ok(report.score())
    };
    if arguments.flag("--watch") {
        watch(&arguments.targets()?, &check)
    } else {
        check(&targets::or_all(arguments.targets()?)?)
    }
}

/// With no target it checks whichever problem was saved, unless that is still a stub.
fn watch(named: &[Target], check: &dyn Fn(&[Target]) -> Result<u8>) -> ! {
    let mut watcher = Watcher::new(named.iter().map(|target| target.name.clone()).collect());
    let mut due = named.to_vec();
    loop {
        if !due.is_empty() {
            if let Err(error) = check(&due) {
                shutdown::wait_if_ending();
                print_error(&error);
            }
        }
        notice("waiting for a save; Ctrl-C stops");
        due.clear();
        while due.is_empty() {
            let saved = watcher.next_saved();
            due = match named {
                [] => saved.into_iter().filter(|name| !is_stub(name)).map(Target::whole).collect(),
                _ => named.iter().filter(|target| saved.contains(&target.name)).cloned().collect(),
            };
        }
        Stream::Out.new_page();
    }
}
