//! One worker, and the folder in which its jobs' files are laid out.

use super::wire::{Launch, Wire};
use super::{own_executable, shutdown, worker, Attached, Execution, Job};
use crate::{system, Context, Result};
use std::fs;
use std::io::{self, BufReader, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

pub struct Slot {
    folder: PathBuf,
    /// Where the judge's executable is restored if it is gone.
    spare_judge: PathBuf,
    worker: Option<BufReader<UnixStream>>,
}

impl Slot {
    pub fn new(folder: PathBuf, spare_judge: PathBuf) -> Slot {
        Slot { folder, spare_judge, worker: None }
    }

    pub fn forget_worker(&mut self) {
        self.worker = None;
    }

    pub fn run(&mut self, jobs: &[&Job], is_cancelled: &AtomicBool) -> Result<Vec<Execution>> {
        let launches: io::Result<Vec<Launch>> = jobs
            .iter()
            .zip(["work", "partner"])
            .map(|(job, work)| self.lay_out(job, work))
            .collect();
        let launches = launches.context(format!("cannot write to {}", self.folder.display()))?;
        let mut executions =
            self.ask(&launches, is_cancelled).context("a worker of the judge stopped")?;
        self.require_disk_space().context(format!("cannot write to {}", self.folder.display()))?;
        let read = |path: &Path| fs::read(path).context("cannot read a program's output");
        if let [Launch { stdout: Some(path), .. }] = &launches[..] {
            executions[0].stdout = read(path)?;
        }
        for ((execution, launch), job) in executions.iter_mut().zip(&launches).zip(jobs) {
            if let Some(path) =
                job.result_file.map(|name| launch.folder.join(name)).filter(|path| path.is_file())
            {
                let result = execution.result.insert(read(&path)?);
                execution.output_bytes = execution.output_bytes.max(result.len() as u64);
            }
        }
        Ok(executions)
    }

    /// A program may ignore a failed write, so after a run that filled the disk any file may be cut.
    fn require_disk_space(&self) -> io::Result<()> {
        let probe = self.folder.join("probe");
        let written = fs::write(&probe, [0; 8192]);
        fs::remove_file(probe).and(written)
    }

    fn ask(
        &mut self,
        launches: &Vec<Launch>,
        is_cancelled: &AtomicBool,
    ) -> io::Result<Vec<Execution>> {
        let worker = self.worker.take().map_or_else(|| self.start_worker(), Ok)?;
        // Not sooner: a worker that starts after the others were stopped must get no job.
        if is_cancelled.load(SeqCst) {
            return Err(ErrorKind::Interrupted.into());
        }
        launches.send(worker.get_ref())?;
        Wire::take(self.worker.insert(worker))
    }

    fn start_worker(&self) -> io::Result<BufReader<UnixStream>> {
        let (ours, theirs) = UnixStream::pair()?;
        own_executable::with_path(&self.spare_judge, |judge| {
            let mut command = Command::new(judge);
            command.arg(worker::FLAG).arg(theirs.as_raw_fd().to_string());
            // In a group of its own, Ctrl-C and Ctrl-Z cannot stop it before its program.
            system::keep_open_in_child(command.process_group(0), theirs.as_raw_fd());
            shutdown::start_worker(&mut command, ours.try_clone()?)
        })?;
        Ok(BufReader::new(ours))
    }

    fn lay_out(&self, job: &Job, work: &str) -> io::Result<Launch> {
        let work = self.folder.join(work);
        // What one program wrote must not meet the next.
        if !fs::read_dir(&work).is_ok_and(|mut files| files.next().is_none()) {
            let _ = fs::remove_dir_all(&work);
            fs::create_dir_all(&self.folder).and_then(|()| fs::create_dir(&work))?;
        }
        let mut arguments = [&job.command.arguments[..], &job.arguments].concat();
        for (name, bytes) in &job.files {
            let path = replace(&work, name, bytes)?;
            if job.files_are_arguments {
                arguments.push(path.into());
            }
        }
        let stdin = replace(&self.folder, "stdin", job.stdin)?;
        let stdout = replace(&self.folder, "stdout", b"")?;
        Ok(Launch {
            program: job.command.program.clone(),
            arguments,
            variables: job.variables.iter().map(Into::into).collect(),
            folder: job.folder.map_or(work, PathBuf::from),
            stdin: (job.attached != Attached::All).then_some(stdin),
            stdout: (job.attached == Attached::Nothing).then_some(stdout),
            // Only the foreground group may use the terminal.
            group: if job.attached == Attached::Nothing { 0 } else { system::process_group() },
            limits: job.limits,
        })
    }
}

fn replace(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = folder.join(name);
    // Truncating the old file instead makes ext4 flush it to disk.
    let _ = fs::remove_file(&path);
    fs::write(&path, bytes).map(|()| path)
}
