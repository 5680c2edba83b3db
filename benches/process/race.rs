//! One set of programs on one workload: checked, timed in alternation and reported.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::contenders::{Contender, EMPTY, FLOOR};
use crate::workload::Workload;
use crate::{Result, rounds};

pub struct Race {
    /// Each entry's name, and its seconds in each round.
    times: Vec<(&'static str, Vec<f64>)>,
}

impl Race {
    /// Checks each entry's answers, times them all and prints the results.
    pub fn run<'a>(
        title: &str,
        rounds: usize,
        entries: impl IntoIterator<Item = (&'static str, &'a Contender, &'a Workload)>,
    ) -> Result<Self> {
        let entries: Vec<_> = entries.into_iter().collect();
        for &(_, contender, workload) in &entries {
            time(contender, workload, true)?;
        }
        let time = |entry: usize| time(entries[entry].1, entries[entry].2, false);
        let seconds = rounds::alternate(rounds, entries.len(), time)?;

        let race = Self { times: entries.iter().map(|entry| entry.0).zip(seconds).collect() };
        println!("\n{title}, {rounds} rounds: median time, and ratio to the floor (quartiles)");
        for (name, seconds) in race.medians() {
            let ratio = race.ratio(name, FLOOR).ok_or("no floor")?;
            println!("  {name:26}{:9.3} ms   {ratio}", seconds * 1e3);
        }
        Ok(race)
    }

    /// Each entry's median in seconds, fastest first.
    pub fn medians(&self) -> Vec<(&'static str, f64)> {
        let medians = self.times.iter().map(|(name, times)| (*name, rounds::median(times)));
        let mut medians: Vec<_> = medians.collect();
        medians.sort_by(|a, b| a.1.total_cmp(&b.1));
        medians
    }

    pub fn print_ratio(&self, slower: &str, faster: &str) {
        let ratio = self.ratio(slower, faster).unwrap_or_else(|| "left out".into());
        println!("  {slower} / {faster}: {ratio}");
    }

    fn ratio(&self, slower: &str, faster: &str) -> Option<String> {
        let times = |name| self.times.iter().find(|entry| entry.0 == name).map(|entry| &entry.1);
        Some(rounds::ratio(times(slower)?, times(faster)?))
    }
}

/// The seconds from spawning a contender to its exit.
fn time(contender: &Contender, workload: &Workload, check: bool) -> Result<f64> {
    let (input, output) = (File::open(&workload.input)?, workload.input.with_extension("out"));
    let mut command = Command::new(&contender.program);
    if contender.name == FLOOR {
        command.arg(input.metadata()?.len().to_string()).arg(workload.answers.len().to_string());
    }
    // Cargo's library path would send every dynamic loader on a search.
    command.env_remove("LD_LIBRARY_PATH");
    command.args(contender.argument).stdin(input).stdout(File::create(&output)?);
    if workload.discard && !check {
        command.stdout(Stdio::null());
    }

    let start = Instant::now();
    let status = command.status()?;
    let seconds = start.elapsed().as_secs_f64();

    let is_right = match contender.name {
        _ if !check => true,
        EMPTY => true,
        FLOOR => fs::read(&output)?.len() == workload.answers.len(),
        _ => fs::read(&output)? == *workload.answers,
    };
    if !status.success() || !is_right {
        return Err(format!("{} gave wrong answers or failed ({status})", contender.name).into());
    }
    drop(command);
    fs::remove_file(output)?;
    Ok(seconds)
}
