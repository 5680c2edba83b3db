//! One query, from eight values to an answer, for each solver and each kind of puzzle.
//!
//! A sample is a pass over 100,000 shuffled puzzles, too many for the branch predictor to learn.
//! So 100 µs in divan's report is 1 ns a query.

#[path = "common/rounds.rs"]
mod rounds;
#[path = "common/solvers"]
mod solvers {
    pub mod board;
    pub mod brute_force;
    pub mod classic_dfs;
    pub mod perfect_hash;
    pub mod strong_dfs;
    pub mod table;
}

use std::convert::Infallible;
use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use divan::{Bencher, Divan};
use solvers::board::Outcome;

const KINDS: [&str; 5] = ["unique", "ambiguous", "impossible", "conflicting", "mixed"];
const PUZZLES: usize = 100_000;

fn main() {
    let time = Duration::from_millis(800);
    Divan::default().sample_size(1).min_time(time).max_time(time).config_with_args().main();
    side_by_side();
}

#[divan::bench(args = KINDS)]
fn table(bencher: Bencher<'_, '_>, kind: &str) {
    measure(bencher, kind, solvers::table::solve);
}

#[divan::bench(args = KINDS)]
fn classic_dfs(bencher: Bencher<'_, '_>, kind: &str) {
    measure(bencher, kind, solvers::classic_dfs::solve);
}

#[divan::bench(args = KINDS)]
fn strong_dfs(bencher: Bencher<'_, '_>, kind: &str) {
    measure(bencher, kind, solvers::strong_dfs::solve);
}

#[divan::bench(args = KINDS)]
fn brute_force(bencher: Bencher<'_, '_>, kind: &str) {
    measure(bencher, kind, solvers::brute_force::solve);
}

#[divan::bench(args = KINDS)]
fn perfect_hash(bencher: Bencher<'_, '_>, kind: &str) {
    let solvable = ["--all --kind unique", "--all --kind ambiguous"].into_iter().flat_map(generate);
    let entries: Vec<_> =
        solvable.map(|board| (board, solvers::strong_dfs::solve(board))).collect();
    let map = solvers::perfect_hash::PerfectHash::new(&entries);
    measure(bencher, kind, |board| map.solve(board));
}

/// Divan runs one solver after another, so the ratios that matter are taken again in alternation.
fn side_by_side() {
    let names = ["table", "strong DFS", "classic DFS"];
    let passes: [&dyn Fn(); 3] = [
        &checked_pass("mixed", solvers::table::solve),
        &checked_pass("mixed", solvers::strong_dfs::solve),
        &checked_pass("mixed", solvers::classic_dfs::solve),
    ];
    let Ok(seconds) = rounds::alternate::<Infallible>(51, passes.len(), |solver| {
        // The first pass brings the puzzles into the cache.
        passes[solver]();
        let start = Instant::now();
        passes[solver]();
        Ok(start.elapsed().as_secs_f64())
    });
    println!("The mix, in alternation: median time a query, and ratio to the table (quartiles)");
    for (name, times) in names.iter().zip(&seconds) {
        let nanos = rounds::median(times) * 1e9 / PUZZLES as f64;
        println!("  {name:12}{nanos:7.1} ns   {}", rounds::ratio(times, &seconds[0]));
    }
}

fn measure<T: Into<Outcome>>(bencher: Bencher<'_, '_>, kind: &str, solve: impl Fn([u8; 8]) -> T) {
    bencher.counter(PUZZLES).bench_local(checked_pass(kind, solve));
}

/// Checks a solver on puzzles of one kind, and returns a function that has it solve them again.
fn checked_pass<T: Into<Outcome>>(kind: &str, solve: impl Fn([u8; 8]) -> T) -> impl Fn() {
    let puzzles = generate(&format!("--kind {kind} --count {PUZZLES}"));
    for &board in &puzzles {
        // Two references of different methods, so that no solver is checked only against itself.
        let expected = [solvers::table::solve(board).into(), solvers::strong_dfs::solve(board)];
        assert_eq!([solve(board).into(); 2], expected, "{board:?}");
    }
    move || {
        for board in &puzzles {
            // Hiding each address keeps the compiler from solving several puzzles at once.
            black_box(&solve(*black_box(board)));
        }
    }
}

fn generate(args: &str) -> Vec<[u8; 8]> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_eight-circles"));
    let output = program.arg("generate").args(args.split(' ')).output().expect("cannot generate");
    assert!(output.status.success(), "generate {args}");
    let rows = output.stdout.split(|&byte| byte == b'\n').filter(|line| line.len() == 15);
    rows.map(|row| std::array::from_fn(|circle| row[2 * circle] - b'0')).collect()
}
