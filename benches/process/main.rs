//! Whole processes, file in and file out, against a floor that only reads and writes.
//!
//! `--chart FILE` also draws the results for a million cases.

mod chart;
#[path = "../common/mod.rs"]
mod common;
mod contenders;
mod line_by_line;
mod race;
mod workload;

use std::env;
use std::io::{self, BufWriter};
use std::path::Path;

use common::solvers::{self, CLASSIC_DFS, TABLE};
use common::{markdown, rounds, spread};
use contenders::*;
use race::{Output, Race};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// For the solvers that read and print line by line.
const OUTPUT_BUFFER: usize = 64 * 1024;

// The quicker a round is, the more of them there is time for.
const ROUNDS_OF_TEN: usize = 1501;
const ROUNDS_OF_A_MILLION: usize = 15;
const ROUNDS_OF_BULK: usize = 41;
const ROUNDS_WITHOUT_OUTPUT: usize = 101;

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // Each solver of the list races as this same executable.
        [SOLVER_OPTION, name] => {
            let (_, make) =
                solvers::ALL.iter().find(|entry| entry.0 == name).ok_or("no such solver")?;
            let out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock());
            line_by_line::answer(io::stdin().lock(), out, &*make())
        }
        _ if !common::is_benchmarking() => Ok(()),
        [] => compare(None),
        ["--chart", path] => compare(Some(Path::new(path))),
        _ => Err("expected no argument, or --chart FILE".into()),
    }
}

fn compare(chart: Option<&Path>) -> Result<()> {
    let scratch = common::scratch()?;
    println!("Input and output take 500 MB in {}; TMPDIR moves them.", scratch.path().display());
    let contenders = contenders::build()?;
    let race = |cases, rounds, output, takes_part: fn(&str) -> bool| {
        let entries = contenders.iter().filter(|one| takes_part(&one.name));
        Race::run(scratch.path(), cases, rounds, output, entries.collect())
    };
    let ten = race(10, ROUNDS_OF_TEN, Output::File, |_| true)?;
    let million = race(1_000_000, ROUNDS_OF_A_MILLION, Output::File, |name| name != EMPTY)?;
    let is_floor_or_ours = |name: &str| [FLOOR, OURS].contains(&name);
    let bulk = race(10_000_000, ROUNDS_OF_BULK, Output::File, is_floor_or_ours)?;
    let null = race(10_000_000, ROUNDS_WITHOUT_OUTPUT, Output::Null, is_floor_or_ours)?;
    let races = [&ten, &million, &bulk, &null];

    println!("The floor's time, and each program's ratio to it with its quartiles:");
    let mut rows = vec![
        ["program", "10 cases", "1 million", "10 million", "10 million, no output"]
            .map(String::from)
            .into(),
    ];
    for Contender { name, .. } in &contenders {
        let cell = |race: &Race| match name.as_str() {
            FLOOR => race.median(FLOOR).map(|seconds| spread::figure(seconds * 1e3) + " ms"),
            _ => race.ratio(name, FLOOR).map(|ratio| ratio.to_string()),
        };
        rows.push(
            [name.clone()]
                .into_iter()
                .chain(races.map(|race| cell(race).unwrap_or_default()))
                .collect(),
        );
    }
    markdown::table(&rows);

    let dfs = line_by_line::name(CLASSIC_DFS);
    let table = line_by_line::name(TABLE);
    let mut rows = vec![["time of", "against", "cases", "ratio"].map(String::from).into()];
    for (race, one, other) in [
        (&ten, OURS, SCANF),
        (&ten, STATIC, SCANF),
        (&million, &dfs, OURS),
        (&million, &dfs, &table),
    ] {
        let ratio = race.ratio(one, other).map_or("left out".into(), |ratio| ratio.to_string());
        rows.push(vec![one.into(), other.into(), race.cases.to_string(), ratio]);
    }
    markdown::table(&rows);
    rounds::warn_if_noisy("10 million cases", bulk.ratio(OURS, FLOOR).ok_or("no floor")?);

    if let Some(path) = chart {
        chart::draw(path, &million.medians())?;
    }
    Ok(())
}
