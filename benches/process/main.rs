//! Whole processes, file in and file out, against a floor that only reads and writes.
//!
//! `--chart FILE` also draws the results for a million cases.

mod chart;
mod contenders;
mod line_by_line;
mod race;
#[path = "../common/rounds.rs"]
mod rounds;
#[path = "../common/solvers"]
mod solvers {
    pub mod board;
    pub mod classic_dfs;
    pub mod strong_dfs;
    pub mod table;
}
mod workload;

use std::env;
use std::io::{self, BufWriter};
use std::path::Path;

use contenders::*;
use race::Race;
use workload::Workload;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let stdio = || (io::stdin().lock(), BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => compare(None),
        ["--chart", path] => compare(Some(Path::new(path))),
        // Two of the contenders are this same executable.
        ["--dfs"] => line_by_line::answer(stdio(), solvers::classic_dfs::solve),
        ["--table"] => line_by_line::answer(stdio(), |board| solvers::table::solve(board).into()),
        _ => Err("expected no argument, or --chart FILE; for a filter, add --bench query".into()),
    }
}

fn compare(chart: Option<&Path>) -> Result<()> {
    let in_memory = env::var_os("TMPDIR").is_none() && Path::new("/dev/shm").is_dir();
    let scratch = if in_memory { tempfile::tempdir_in("/dev/shm") } else { tempfile::tempdir() }?;
    println!("Input and output take 700 MB in {}; TMPDIR moves them.", scratch.path().display());
    let contenders = contenders::build()?;

    let ten = Workload::new(scratch.path(), 10)?;
    let race = Race::run("10 cases", 1501, contenders.iter().map(|one| (one.name, one, &ten)))?;
    race.print_ratio(TINY, EMPTY);
    race.print_ratio(SCANF, TINY);

    let million = Workload::new(scratch.path(), 1_000_000)?;
    let readers = contenders.iter().filter(|one| one.name != EMPTY);
    let race = Race::run("1 million cases", 15, readers.map(|one| (one.name, one, &million)))?;
    race.print_ratio(DFS, OURS);
    race.print_ratio(DFS, TABLE);
    race.print_ratio(TABLE, OURS);
    race.print_ratio(SCANF, C_EXPORT);
    if let Some(path) = chart {
        chart::draw(path, race.medians())?;
    }

    let discarded = Workload { discard: true, ..million.clone() };
    let three = contenders.iter().filter(|one| [FLOOR, OURS, DFS].contains(&one.name));
    let entries = three.map(|one| (one.name, one, &discarded));
    Race::run("1 million cases, output discarded", 11, entries)?.print_ratio(DFS, OURS);

    let [floor, ours, ..] = &contenders[..] else { return Err("too few contenders".into()) };
    let bulk = Workload::new(scratch.path(), 10_000_000)?;
    let crlf = bulk.with_crlf()?;
    let (with_crlf, a_tenth) = ("eight-circles, CRLF", "eight-circles, 1 million");
    let entries = [
        (FLOOR, floor, &bulk),
        (OURS, ours, &bulk),
        (with_crlf, ours, &crlf),
        (a_tenth, ours, &million),
    ];
    let race = Race::run("10 million cases", 21, entries)?;
    race.print_ratio(with_crlf, OURS);
    race.print_ratio(OURS, a_tenth);
    Ok(())
}
