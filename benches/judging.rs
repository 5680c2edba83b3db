//! `check` and `race` on solvers whose times are known: how long they take, and how near `race`
//! comes to the truth.

mod common;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use common::markdown;
use common::spread::{Spread, figure};
use eight_circles::Puzzle;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_eight-circles");
const BUILT: &str = env!("CARGO_TARGET_TMPDIR");

/// Makes this executable a solver. The milliseconds of its start and the microseconds of a case follow.
const SPIN: &str = "--spin";

fn main() -> Result<()> {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [option, start, a_case] if option == SPIN => spin(start.parse()?, a_case.parse()?),
        _ if common::is_benchmarking() => checks().and_then(|()| races()),
        _ => Ok(()),
    }
}

fn spin(start: u64, a_case: u64) -> Result<()> {
    File::options()
        .create(true)
        .append(true)
        .open(Path::new(BUILT).join("runs"))?
        .write_all(b".")?;
    thread::sleep(Duration::from_millis(start));
    let (mut out, mut due) = (BufWriter::new(io::stdout().lock()), Instant::now());
    for (number, line) in io::stdin().lines().enumerate().skip(1) {
        writeln!(out, "Case {number}: {}", line?.parse::<Puzzle>()?.solve())?;
        // Reading and printing are part of the case's time.
        due += Duration::from_micros(a_case);
        while Instant::now() < due {}
    }
    Ok(out.flush()?)
}

fn checks() -> Result<()> {
    let (us, c_export) = (env::current_exe()?, Path::new(BUILT).join("submission"));
    let mut rows = vec![["check", "seconds", "runs of the solver"].map(String::from).into()];

    let mut cc = Command::new("cc");
    match cc.args(["-O2", "examples/submission.c", "-o"]).arg(&c_export).status() {
        Ok(status) if status.success() => {
            let seconds = (0..9).map(|_| Ok(timed(&["check"], &c_export, &[])?.0));
            let seconds = Spread::of(&seconds.collect::<Result<Vec<_>>>()?);
            rows.push(vec!["the C export".into(), seconds.to_string(), String::new()]);
        }
        failure => println!("Left out: the C export: {failure:?}"),
    }
    for (name, args, start) in [
        ("--quick, on a solver that starts at once", &["check", "--quick"][..], "0"),
        ("a solver that takes 1.7 s to start", &["check"], "1700"),
    ] {
        let runs = Path::new(BUILT).join("runs");
        fs::write(&runs, "")?;
        let (seconds, _) = timed(args, &us, &[SPIN, start, "0"])?;
        rows.push(vec![name.into(), figure(seconds), runs.metadata()?.len().to_string()]);
    }
    markdown::table(&rows);
    Ok(())
}

fn races() -> Result<()> {
    let us = env::current_exe()?;
    let header =
        ["race", "seconds", "line", "unique", "ambiguous", "impossible", "conflicting", "mixed"];
    let mut rows = vec![header.map(String::from).into()];
    for (name, solver, args, line) in [
        ("5 µs a case", &*us, &[SPIN, "0", "5"][..], "your solver"),
        ("5 µs a case, after 1 s", &us, &[SPIN, "1000", "5"], "your solver"),
        ("eight-circles itself", Path::new(PROGRAM), &[], "ratio"),
    ] {
        let (seconds, output) = timed(&["race"], solver, args)?;
        let cells =
            output.lines().find_map(|text| text.strip_prefix(line)).ok_or("no such line")?;
        let cells = cells.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        rows.push(
            [name, &figure(seconds), line].into_iter().chain(cells).map(String::from).collect(),
        );
    }
    markdown::table(&rows);
    Ok(())
}

/// The seconds and the output of a command that must find the solver right.
fn timed(command: &[&str], solver: &Path, args: &[&str]) -> Result<(f64, String)> {
    let start = Instant::now();
    // Cargo's library path would send every dynamic loader on a search.
    let output = Command::new(PROGRAM)
        .env_remove("LD_LIBRARY_PATH")
        .args(command)
        .arg(solver)
        .args(args)
        .output()?;
    let text = String::from_utf8(output.stdout)?;
    if output.status.success() {
        Ok((start.elapsed().as_secs_f64(), text))
    } else {
        Err(text.into())
    }
}
