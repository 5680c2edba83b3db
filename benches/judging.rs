//! `check` and `race` on solvers whose times are known: how long they take, and how near `race`
//! comes to the truth.

mod common;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use common::program::{PROGRAM, program, run};
use common::spread::{Spread, figure};
use common::{KINDS, markdown, rounds};
use eight_circles::Puzzle;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const BUILT: &str = env!("CARGO_TARGET_TMPDIR");

/// Makes this executable a solver. The milliseconds of its start and the microseconds of a case follow.
const SPIN: &str = "--spin";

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

    let c_export = Path::new(BUILT).join("submission");
    match Command::new("cc").args(["-O2", "examples/submission.c", "-o"]).arg(&c_export).status() {
        Ok(status) if status.success() => {
            let mut seconds = Vec::new();
            for _ in 0..CHECKS_OF_THE_EXPORT {
                seconds.push(judge(&["check"], &c_export, &[])?.seconds);
            }
            rows.push(row(&["the C export", &Spread::of(&seconds).to_string(), ""], []));
        }
        failure => println!("Left out: the C export: {failure:?}"),
    }
    for (name, args, start) in [
        ("--quick, on a solver that starts at once", &["check", "--quick"][..], "0"),
        ("a solver that takes 1.7 s to start", &["check"], "1700"),
    ] {
        let runs = Path::new(BUILT).join("runs");
        fs::write(&runs, "")?;
        let check = judge(args, &env::current_exe()?, &[SPIN, start, "0"])?;
        rows.push(row(&[name, &figure(check.seconds), &runs.metadata()?.len().to_string()], []));
    }
    markdown::table(&rows);
    Ok(())
}

fn races_of_known_times() -> Result<()> {
    let mut rows = vec![row(&["race: your solver", "seconds"], KINDS.map(String::from))];
    for (name, start) in [("5 µs a case", "0"), ("5 µs a case, after 1 s", "1000")] {
        let race = judge(&["race"], &env::current_exe()?, &[SPIN, start, "5"])?;
        rows.push(row(&[name, &figure(race.seconds)], race.cells("your solver")?));
    }
    markdown::table(&rows);
    Ok(())
}

fn race_of_two() -> Result<()> {
    let solver = env::current_exe()?;
    let name = solver.to_str().ok_or("this file's path is not UTF-8")?;
    let race = judge(&["race"], &solver, &[SPIN, "0", "20", "--vs", name, SPIN, "0", "80"])?;
    markdown::table(&[
        row(&["race of two"], KINDS.map(String::from)),
        row(&["20 µs a case"], race.cells("solver 1")?),
        row(&["80 µs a case"], race.cells("solver 2")?),
        row(&["ratio"], race.cells("ratio to first")?),
    ]);
    Ok(())
}

/// Races this program against itself, so that each call is a false one.
fn false_calls() -> Result<()> {
    let mut rows = vec![row(&["two equal solvers", "rows", "called faster or slower"], [])];
    for (options, rows_a_race) in [(["--count", "1000"], KINDS.len() + 1), (["--kind", "mixed"], 1)]
    {
        let args = [&["race"][..], &options].concat();
        let mut calls = 0;
        for _ in 0..EQUAL_RACES {
            let race = judge(&args, Path::new(PROGRAM), &["--vs", PROGRAM])?;
            let is_call = |line: &&str| line.ends_with("faster") || line.ends_with("slower");
            calls += race.output.lines().filter(is_call).count();
        }
        let counts = [EQUAL_RACES * rows_a_race, calls].map(|count| count.to_string());
        rows.push(row(&[&args.join(" ")], counts));
    }
    markdown::table(&rows);
    Ok(())
}

/// Shows how much of its own work `race` adds to the time of a case.
fn race_against_itself() -> Result<()> {
    let race = judge(&["race"], Path::new(PROGRAM), &[])?;
    let in_race = race.cells("eight-circles")?;
    let mut alone = Vec::new();
    let mut ratios = Vec::new();
    for (kind, cell) in KINDS.iter().zip(&in_race) {
        let nanos_in_race: f64 = cell.strip_suffix(" ns").ok_or("no figure in ns")?.parse()?;
        let nanos_alone = case_from_file_to_file(kind)? * 1e9;
        alone.push(figure(nanos_alone) + " ns");
        ratios.push(figure(nanos_in_race / nanos_alone));
    }
    markdown::table(&[
        row(&["one case of eight-circles"], KINDS.map(String::from)),
        row(&["in race"], in_race),
        row(&["from file to file"], alone),
        row(&["the first against the second"], ratios),
        row(&["in race, against itself"], race.cells("ratio")?),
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

/// What `check` or `race` printed, and how long it took.
struct Judged {
    seconds: f64,
    output: String,
}

impl Judged {
    /// The cells of the line that has this name.
    fn cells(&self, name: &str) -> Result<Vec<String>> {
        let line = self.output.lines().find_map(|line| line.strip_prefix(name));
        let cells = line.ok_or("no such line")?.split("  ").map(str::trim);
        Ok(cells.filter(|cell| !cell.is_empty()).map(String::from).collect())
    }
}

/// Runs a command that must find the solver right.
fn judge(command: &[&str], solver: &Path, args: &[&str]) -> Result<Judged> {
    let start = Instant::now();
    let ended = program().args(command).arg(solver).args(args).output()?;
    let seconds = start.elapsed().as_secs_f64();
    let output = String::from_utf8(ended.stdout)?;
    if !ended.status.success() {
        return Err(output.into());
    }
    Ok(Judged { seconds, output })
}

fn row(first: &[&str], rest: impl IntoIterator<Item = String>) -> Vec<String> {
    first.iter().map(|&cell| cell.into()).chain(rest).collect()
}
