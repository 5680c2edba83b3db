//! One query through the C header, beside the library's, on mixed puzzles.

mod common;

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use common::build::{BUILT, compile, export};
use common::program::{self, BOARDS, output_of};
use common::solvers::{Solver, table};
use common::spread::{Spread, figure};
use common::{markdown, rounds};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const COMPILERS: [&str; 2] = ["gcc", "clang"];

const ROUNDS: usize = 101;

/// How often a solver goes round the boards in one round.
const LAPS: usize = 5;

fn main() -> Result<()> {
    if !common::is_benchmarking() {
        return Ok(());
    }
    let boards = program::boards("mixed");
    let answers =
        String::from_iter(boards.iter().map(|&board| format!("{}\n", table::solve(board))));
    let input = Path::new(BUILT).join("boards");
    fs::write(&input, boards.as_flattened())?;

    let programs = build()?;
    let seconds = rounds::alternate(ROUNDS, 1 + programs.len(), |rival| match rival {
        0 => Ok(time_library(&table::solve, &boards)),
        _ => time_header(&programs[rival - 1].1, &input, &answers),
    })?;

    let nanos = |seconds| figure(Spread::of(seconds).median * 1e9 / (LAPS * BOARDS) as f64);
    let mut rows = vec![
        ["solver", "ns a query", "against the library"].map(String::from).into(),
        vec!["the library".into(), nanos(&seconds[0]), "1".into()],
    ];
    for ((name, _), own) in programs.iter().zip(&seconds[1..]) {
        let ratio = Spread::of_ratios(own, &seconds[0]);
        rounds::warn_if_noisy(name, ratio);
        rows.push(vec![name.clone(), nanos(own), ratio.to_string()]);
    }
    markdown::table(&rows);
    Ok(())
}

/// The name and the program for each compiler. Any that is missing is named and left out.
fn build() -> Result<Vec<(String, PathBuf)>> {
    export("c-header", "eight_circles.h")?;
    let mut programs = Vec::new();
    for compiler in COMPILERS {
        let name = format!("the C header, {compiler} -O2");
        // A program is named after its source, so each compiler gets its own copy.
        let source = Path::new(BUILT).join(format!("header_{compiler}.c"));
        fs::write(&source, include_str!("programs/header.c"))?;
        match compile(&format!("{compiler} -O2 -DBOARDS={BOARDS} -DLAPS={LAPS}"), &source) {
            Ok(program) => programs.push((name, program)),
            Err(error) => println!("Left out: {name}: {error}"),
        }
    }
    Ok(programs)
}

/// The seconds of all the laps.
fn time_library(library: &dyn Solver, boards: &[[u8; 8]]) -> f64 {
    // Fills the caches.
    library.solve_each(boards);
    let start = Instant::now();
    for _ in 0..LAPS {
        library.solve_each(boards);
    }
    start.elapsed().as_secs_f64()
}

/// The same, by the program's own clock. It must give the library's `answers`.
fn time_header(program: &Path, input: &Path, answers: &str) -> Result<f64> {
    let output = String::from_utf8(output_of(Command::new(program).stdin(File::open(input)?))?)?;
    let mut lines = output.lines();
    let seconds = lines.next().unwrap_or_default().parse()?;
    if !lines.eq(answers.lines()) {
        return Err(format!("{} gave a wrong answer", program.display()).into());
    }
    Ok(seconds)
}
