//! `check` and `race` on solvers whose times are known: how long they take, and how near `race`
//! comes to the truth.

mod common;

use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, thread};

use common::build::{BUILT, compile};
use common::program::{PROGRAM, program, run};
use common::spread::{Spread, figure};
use common::{KINDS, markdown, rounds};
use eight_circles::Puzzle;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Makes this executable a solver. The milliseconds of its start and the microseconds of a case follow.
const SPIN: &str = "--spin";

/// The column of `race`'s CSV that has the time of one case.
const A_CASE: &str = "seconds_per_case";

const CHECKS_OF_THE_EXPORT: usize = 9;

/// How many races of two equal solvers are made for each size of run.
const EQUAL_RACES: usize = 20;

/// As many cases as `race` gives to this program.
const FILE_CASES: usize = 1_000_000;
const FILE_ROUNDS: usize = 41;

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    match &args[..] {
        [option, start, a_case] if option == SPIN => spin(start.parse()?, a_case.parse()?),
        _ if common::is_benchmarking() => {
            checks()?;
            races_of_known_times()?;
            race_of_two()?;
            false_calls()?;
            race_against_itself()
        }
        _ => Ok(()),
    }
}

fn spin(start: u64, a_case: u64) -> Result<()> {
    let mut runs = File::options().create(true).append(true).open(Path::new(BUILT).join("runs"))?;
    runs.write_all(b".")?;
    thread::sleep(Duration::from_millis(start));

    let mut out = BufWriter::new(io::stdout().lock());
    let mut due = Instant::now();
    for (number, line) in io::stdin().lines().enumerate().skip(1) {
        writeln!(out, "Case {number}: {}", line?.parse::<Puzzle>()?.solve())?;
        // Reading and printing are part of the case's time.
        due += Duration::from_micros(a_case);
        while Instant::now() < due {}
    }
    Ok(out.flush()?)
}

fn checks() -> Result<()> {
    let mut rows = vec![row(&["check", "seconds", "runs of the solver"], [])];

    match compile("cc -O2", Path::new("examples/submission.c")) {
        Ok(c_export) => {
            let mut seconds = Vec::new();
            for _ in 0..CHECKS_OF_THE_EXPORT {
                seconds.push(judge(&["check"], &c_export, &[])?.0);
            }
            rows.push(row(&["the C export", &Spread::of(&seconds).to_string(), ""], []));
        }
        Err(error) => println!("Left out: the C export: {error}"),
    }
    for (name, args, start) in [
        ("--quick, on a solver that starts at once", &["check", "--quick"][..], "0"),
        ("a solver that takes 1.7 s to start", &["check"], "1700"),
    ] {
        let runs = Path::new(BUILT).join("runs");
        fs::write(&runs, "")?;
        let (seconds, _) = judge(args, &env::current_exe()?, &[SPIN, start, "0"])?;
        rows.push(row(&[name, &figure(seconds), &runs.metadata()?.len().to_string()], []));
    }
    markdown::table(&rows);
    Ok(())
}

fn races_of_known_times() -> Result<()> {
    let mut rows = vec![row(&["race: µs a case", "seconds"], KINDS.map(String::from))];
    for (name, start) in [("5 µs a case", "0"), ("5 µs a case, after 1 s", "1000")] {
        let race = Race::run(&[], &env::current_exe()?, &[SPIN, start, "5"])?;
        rows.push(row(&[name, &figure(race.seconds)], scaled(&race.figures(0, A_CASE)?, 1e6)));
    }
    markdown::table(&rows);
    Ok(())
}

fn race_of_two() -> Result<()> {
    let solver = env::current_exe()?;
    let name = solver.to_str().ok_or("this file's path is not UTF-8")?;
    let race = Race::run(&[], &solver, &[SPIN, "0", "20", "--vs", name, SPIN, "0", "80"])?;
    markdown::table(&[
        row(&["race of two: µs a case"], KINDS.map(String::from)),
        row(&["20 µs a case"], scaled(&race.figures(0, A_CASE)?, 1e6)),
        row(&["80 µs a case"], scaled(&race.figures(1, A_CASE)?, 1e6)),
        row(&["the second against the first"], scaled(&race.figures(1, "ratio")?, 1.0)),
    ]);
    Ok(())
}

/// Races this program against itself, so that each call is a false one.
fn false_calls() -> Result<()> {
    let mut rows = vec![row(&["two equal solvers", "kinds", "called faster or slower"], [])];
    for options in [["--count", "1000"], ["--kind", "mixed"]] {
        let mut calls = Vec::new();
        for _ in 0..EQUAL_RACES {
            let race = Race::run(&options, Path::new(PROGRAM), &["--vs", PROGRAM])?;
            calls.extend(race.records(1).map(|record| record["call"].clone()));
        }
        let counts = [calls.len(), calls.iter().filter(|call| !call.is_empty()).count()];
        let name = format!("race {}", options.join(" "));
        rows.push(row(&[&name], counts.map(|count| count.to_string())));
    }
    markdown::table(&rows);
    Ok(())
}

/// Shows how much of its own work `race` adds to the time of a case.
fn race_against_itself() -> Result<()> {
    let race = Race::run(&[], Path::new(PROGRAM), &[])?;
    let in_race = race.figures(1, A_CASE)?;
    let alone = KINDS.into_iter().map(case_from_file_to_file).collect::<Result<Vec<_>>>()?;
    markdown::table(&[
        row(&["ns a case of eight-circles"], KINDS.map(String::from)),
        row(&["in race"], scaled(&in_race, 1e9)),
        row(&["from file to file"], scaled(&alone, 1e9)),
        row(
            &["the first against the second"],
            in_race.iter().zip(&alone).map(|(a, b)| figure(a / b)),
        ),
        row(&["in race, against itself"], scaled(&race.figures(1, "ratio")?, 1.0)),
    ]);
    Ok(())
}

/// The seconds of one case without start-up, with the files where `race` has its own.
fn case_from_file_to_file(kind: &str) -> Result<f64> {
    let mut inputs = Vec::new();
    for cases in [1, FILE_CASES] {
        let input = tempfile::tempfile()?;
        let args = ["generate", "--kind", kind, "--count", &cases.to_string()];
        run(program().args(args).stdout(input.try_clone()?))?;
        inputs.push(input);
    }
    let seconds = rounds::alternate(FILE_ROUNDS, inputs.len(), |size| -> Result<f64> {
        inputs[size].rewind()?;
        // Held here, so that deleting it is no part of the time.
        let output = tempfile::tempfile()?;
        run(program().stdin(inputs[size].try_clone()?).stdout(output.try_clone()?))
    })?;
    let beyond_start_up = Spread::of(&seconds[1]).median - Spread::of(&seconds[0]).median;
    Ok(beyond_start_up / (FILE_CASES - 1) as f64)
}

/// A record of the CSV, by the names of its columns. A name that is missing is a panic.
type Record = HashMap<String, String>;

/// How long a race took, and its CSV.
struct Race {
    seconds: f64,
    records: Vec<Record>,
}

impl Race {
    fn run(options: &[&str], solver: &Path, args: &[&str]) -> Result<Self> {
        let (seconds, csv) =
            judge(&[&["race", "--export-csv", "-"], options].concat(), solver, args)?;
        let records =
            csv::Reader::from_reader(&csv[..]).deserialize().collect::<csv::Result<_>>()?;
        Ok(Self { seconds, records })
    }

    /// The record of the program with this index, for each kind.
    fn records(&self, program: usize) -> impl Iterator<Item = &Record> {
        self.records.chunk_by(|a, b| a["kind"] == b["kind"]).map(move |of_kind| &of_kind[program])
    }

    /// A program's figure in this column, for each kind.
    fn figures(&self, program: usize, column: &str) -> Result<Vec<f64>> {
        let kinds = self.records(program).filter(|record| KINDS.contains(&&*record["kind"]));
        kinds.map(|record| Ok(record[column].parse()?)).collect()
    }
}

/// Runs a command that must find the solver right. Returns its seconds and its output.
fn judge(command: &[&str], solver: &Path, args: &[&str]) -> Result<(f64, Vec<u8>)> {
    let start = Instant::now();
    let ended = program().args(command).arg(solver).args(args).output()?;
    let seconds = start.elapsed().as_secs_f64();
    if !ended.status.success() {
        return Err(String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into());
    }
    Ok((seconds, ended.stdout))
}

fn scaled(figures: &[f64], factor: f64) -> impl Iterator<Item = String> {
    figures.iter().map(move |value| figure(value * factor))
}

fn row(first: &[&str], rest: impl IntoIterator<Item = String>) -> Vec<String> {
    first.iter().map(|&cell| cell.into()).chain(rest).collect()
}
