//! One set of programs on one workload: checked, and then timed in alternation.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::Result;
use crate::common::rounds;
use crate::common::spread::Spread;
use crate::contenders::{Contender, EMPTY, FLOOR};
use crate::workload::Workload;

/// Where the answers go.
#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    /// To a file that is then read.
    Checked,
    File,
    /// Nowhere, so that a program's own work shows.
    Null,
}

pub struct Race<'a> {
    pub cases: u32,
    /// Each entry's name, and its seconds in each round.
    times: Vec<(&'a str, Vec<f64>)>,
}

impl<'a> Race<'a> {
    pub fn run(
        directory: &Path,
        cases: u32,
        rounds: usize,
        output: Output,
        entries: Vec<&'a Contender>,
    ) -> Result<Self> {
        println!("Timing {cases} cases in {rounds} rounds.");
        let workload = Workload::new(directory, cases)?;
        for entry in &entries {
            time(entry, &workload, Output::Checked)?;
        }
        let seconds =
            rounds::alternate(rounds, entries.len(), |i| time(entries[i], &workload, output))?;
        Ok(Self { cases, times: entries.iter().map(|entry| &*entry.name).zip(seconds).collect() })
    }

    /// Each entry's median in seconds, fastest first.
    pub fn medians(&self) -> Vec<(&'a str, f64)> {
        let medians = self.times.iter().map(|(name, times)| (*name, Spread::of(times).median));
        let mut medians: Vec<_> = medians.collect();
        medians.sort_by(|a, b| a.1.total_cmp(&b.1));
        medians
    }

    pub fn median(&self, name: &str) -> Option<f64> {
        Some(Spread::of(self.times(name)?).median)
    }

    pub fn ratio(&self, name: &str, against: &str) -> Option<Spread> {
        Some(Spread::of_ratios(self.times(name)?, self.times(against)?))
    }

    fn times(&self, name: &str) -> Option<&[f64]> {
        self.times.iter().find(|entry| entry.0 == name).map(|entry| &entry.1[..])
    }
}

/// The seconds from spawning a contender to its exit.
fn time(contender: &Contender, workload: &Workload, kind: Output) -> Result<f64> {
    let input = File::open(&workload.input)?;
    let output = workload.input.with_extension("out");
    let mut command = Command::new(&contender.program);
    if contender.name == FLOOR {
        command.arg(input.metadata()?.len().to_string()).arg(workload.answers.len().to_string());
    }
    // Cargo's library path would send every dynamic loader on a search.
    command.env_remove("LD_LIBRARY_PATH");
    command.args(&contender.args).stdin(input).stdout(File::create(&output)?);
    if kind == Output::Null {
        command.stdout(Stdio::null());
    }

    let start = Instant::now();
    let status = command.status()?;
    let seconds = start.elapsed().as_secs_f64();

    let is_right = match contender.name.as_str() {
        _ if kind != Output::Checked => true,
        EMPTY => true,
        FLOOR => fs::read(&output)?.len() == workload.answers.len(),
        _ => fs::read(&output)? == workload.answers,
    };
    if !status.success() || !is_right {
        return Err(format!("{} gave wrong answers or failed ({status})", contender.name).into());
    }
    drop(command);
    fs::remove_file(output)?;
    Ok(seconds)
}
