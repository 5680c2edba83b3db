//! One query, from eight values to a result that holds eight digits, for each solver and each kind
//! of puzzle.

mod common;

use std::convert::Infallible;
use std::time::Instant;

use common::solvers::{self, Solver};
use common::spread::{self, Spread};
use common::{KINDS, markdown, program, rounds};

const ROUNDS: usize = 101;

/// Every pass takes about this many seconds, so that a busy machine interrupts all solvers alike.
const PASS: f64 = 0.005;

// A few short trials find how many queries fill a pass.
const TRIALS: usize = 9;
const TRIAL_QUERIES: usize = 2000;

fn main() {
    if !common::is_benchmarking() {
        return;
    }
    let solvers: Vec<_> = solvers::ALL.iter().map(|(_, make)| make()).collect();
    let nanos = measure(&solvers, &KINDS.map(program::boards));
    let nanos: Vec<_> = nanos.chunks(solvers.len()).collect();
    let mixed = nanos[KINDS.len() - 1];
    let ratios: Vec<_> = mixed.iter().map(|times| Spread::of_ratios(times, &mixed[0])).collect();

    let header = ["solver"].into_iter().chain(KINDS).chain(["mixed, against the table"]);
    let mut rows = vec![header.map(String::from).collect()];
    for (solver, (name, _)) in solvers::ALL.iter().enumerate() {
        let medians = nanos.iter().map(|kind| spread::figure(Spread::of(&kind[solver]).median));
        let ratio = if solver == 0 { "1".into() } else { ratios[solver].to_string() };
        rows.push([name.to_string()].into_iter().chain(medians).chain([ratio]).collect());
    }
    println!("Nanoseconds a query, and the ratio on the mix with its quartiles ({ROUNDS} rounds):");
    markdown::table(&rows);
    for ((name, _), ratio) in solvers::ALL.iter().zip(ratios) {
        rounds::warn_if_noisy(name, ratio);
    }
}

/// The nanoseconds a query in each round: for each solver on the first kind, then on the second, and
/// so on. All kinds share the rounds, so that their figures can be compared too.
fn measure(solvers: &[Box<dyn Solver>], kinds: &[Vec<[u8; 8]>]) -> Vec<Vec<f64>> {
    for &board in kinds.iter().flatten() {
        // Two references of different methods, so that no solver is checked only against itself.
        let expected = [solvers::table::solve(board).into(), solvers::strong_dfs::solve(board)];
        for solver in solvers {
            assert_eq!([solver.solve(board); 2], expected, "{board:?}");
        }
    }
    let mut passes = Vec::new();
    for puzzles in kinds {
        passes.extend(solvers.iter().map(|solver| Pass::new(&**solver, puzzles)));
    }
    let Ok(nanos) = rounds::alternate::<Infallible>(ROUNDS, passes.len(), |pass| {
        Ok(passes[pass].seconds_a_query() * 1e9)
    });
    nanos
}

/// Goes round the puzzles, each time from where it stopped.
struct Pass<'a> {
    solver: &'a dyn Solver,
    puzzles: &'a [[u8; 8]],
    next: usize,
    queries: usize,
}

impl<'a> Pass<'a> {
    fn new(solver: &'a dyn Solver, puzzles: &'a [[u8; 8]]) -> Self {
        let mut pass = Self { solver, puzzles, next: 0, queries: TRIAL_QUERIES };
        let fastest = (0..TRIALS).map(|_| pass.seconds_a_query()).fold(f64::MAX, f64::min);
        Self { queries: (PASS / fastest).ceil() as usize, ..pass }
    }

    fn seconds_a_query(&mut self) -> f64 {
        let mut left = self.queries;
        let start = Instant::now();
        while left > 0 {
            let len = left.min(self.puzzles.len() - self.next);
            self.solver.solve_each(&self.puzzles[self.next..][..len]);
            self.next = (self.next + len) % self.puzzles.len();
            left -= len;
        }
        start.elapsed().as_secs_f64() / self.queries as f64
    }
}
