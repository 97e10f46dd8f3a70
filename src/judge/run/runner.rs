//! Hands jobs to workers, from any number of threads.

use super::program::MEMORY_MARGIN_KB;
use super::scheduler::{Scheduler, ALONE};
use super::scratch::Scratch;
use super::slot::Slot;
use super::{shutdown, CommandLine, Execution, Fault, Job, Limits};
use crate::system::machine;
use crate::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{mpsc, Mutex};
use std::thread;

pub struct Runner {
    slots: Vec<Mutex<Slot>>,
    scheduler: Scheduler,
    is_cancelled: AtomicBool,
    /// Programs that have run out of time even alone. Trying them beside others first is a waste.
    slow_programs: Mutex<Vec<(CommandLine, Limits)>>,
    data: Scratch,
    programs: Scratch,
}

impl Runner {
    /// Programs are kept in `cache`, since links work only within one file system.
    pub fn new(jobs: usize, temporary: &Path, cache: &Path) -> Result<Runner> {
        let scratch = |parent: &Path| {
            Scratch::create(parent).context(format!("cannot make a folder in {}", parent.display()))
        };
        let data = scratch(temporary)?;
        let programs = scratch(cache)?;
        // A newer judge may replace this one before its last worker has started.
        let (judge, link) = (std::env::current_exe()?, programs.path.join("judge"));
        let _hold = shutdown::hold();
        let judge = fs::hard_link(&judge, &link).map_or(judge, |()| link);
        let slot = |number: usize| Slot::new(data.path.join(number.to_string()), judge.clone());
        Ok(Runner {
            slots: (0..jobs).map(slot).map(Mutex::new).collect(),
            scheduler: Scheduler::new(jobs, machine::available_kb()),
            is_cancelled: AtomicBool::new(false),
            slow_programs: Mutex::default(),
            data,
            programs,
        })
    }

    pub fn jobs(&self) -> usize {
        self.slots.len()
    }

    /// For this run's executables. It is removed with the runner.
    pub fn folder(&self) -> &Path {
        &self.programs.path
    }

    /// An error is the machine's fault, never the program's.
    pub fn run(&self, job: &Job) -> Result<Execution> {
        Ok(self.run_together(&[job])?.remove(0))
    }

    /// Each one's stdout is the other's stdin. There is no execution for an
    /// interactor that a failing solution left waiting.
    pub fn converse(
        &self,
        solution: &Job,
        interactor: &Job,
    ) -> Result<(Execution, Option<Execution>)> {
        let mut executions = self.run_together(&[solution, interactor])?;
        Ok((executions.remove(0), executions.pop()))
    }

    fn run_together(&self, jobs: &[&Job]) -> Result<Vec<Execution>> {
        let _hold = shutdown::hold();
        let program = (jobs[0].command.clone(), jobs[0].limits);
        let mut memory_kb = match self.slow_programs.lock().unwrap().contains(&program) {
            true => ALONE,
            false => memory_to_reserve(jobs),
        };
        loop {
            let reservation = self.scheduler.enter(memory_kb);
            let mut slot = self.slots[reservation.slot].lock().unwrap();
            let executions = slot.run(jobs, &self.is_cancelled)?;
            if !executions.iter().filter_map(Execution::fault).any(Fault::is_timeout) {
                return Ok(executions);
            } else if !reservation.had_neighbours() {
                self.slow_programs.lock().unwrap().push(program);
                return Ok(executions);
            }
            memory_kb = ALONE;
        }
    }

    /// A program that cannot write fails in many ways. Ask this before blaming it.
    pub fn require_disk_space(&self) -> Result<()> {
        let _hold = shutdown::hold();
        let probe = self.data.path.join(format!("{:?}", thread::current().id()));
        let written = fs::write(&probe, [0; 8192]);
        let _ = fs::remove_file(probe);
        written.context(format!("cannot write to {}", self.data.path.display()))
    }

    /// Does `work` for 0 to `count` on all slots, and gives `take` the results in
    /// that order. Once `take` breaks off or either fails, the rest is cancelled.
    pub fn in_order<T: Send>(
        &self,
        count: usize,
        work: &(dyn Fn(usize) -> Result<T> + Sync),
        take: &mut dyn FnMut(usize, T) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let next = &AtomicUsize::new(0);
        let (sender, results) = mpsc::channel();
        let mut early: BTreeMap<usize, Result<T>> = BTreeMap::new();
        let mut take_all = || {
            for index in 0..count {
                while !early.contains_key(&index) {
                    early.extend([results.recv().context("a thread stopped")?]);
                }
                if take(index, early.remove(&index).unwrap()?)?.is_break() {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        let took_all: Result<bool> = thread::scope(|scope| {
            for sender in vec![sender; self.jobs().min(count)] {
                scope.spawn(move || loop {
                    let index = next.fetch_add(1, SeqCst);
                    if index >= count || self.is_cancelled.load(SeqCst) {
                        return;
                    }
                    let _ = sender.send((index, work(index)));
                });
            }
            let took_all = take_all();
            if !matches!(took_all, Ok(true)) {
                self.is_cancelled.store(true, SeqCst);
                shutdown::stop_workers();
            }
            took_all
        });
        if self.is_cancelled.swap(false, SeqCst) {
            self.slots.iter().for_each(|slot| slot.lock().unwrap().forget_worker());
        }
        took_all.map(drop)
    }
}

fn memory_to_reserve(jobs: &[&Job]) -> u64 {
    jobs.iter().map(|job| job.limits.memory_kb + MEMORY_MARGIN_KB).sum()
}

/// Each item on a thread of its own. The runner still limits how many jobs run.
pub fn side_by_side<I: Sync, T: Send>(items: &[I], work: &(dyn Fn(&I) -> T + Sync)) -> Vec<T> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(move || work(item))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

impl Drop for Runner {
    fn drop(&mut self) {
        shutdown::stop_workers();
    }
}
