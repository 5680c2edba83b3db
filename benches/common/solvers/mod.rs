//! The solvers that race. To add one, write its file and add a line to the list.

pub mod board;

use std::hint::black_box;

use board::Outcome;

/// Declares each solver's module, and lists it with its name.
macro_rules! solvers {
    ($($module:ident, $name:expr, $solve:expr;)*) => {
        $(pub mod $module;)*
        pub const ALL: &[(&str, fn() -> Box<dyn Solver>)] = &[$(($name, || Box::new($solve))),*];
    };
}

solvers! {
    table, TABLE, table::solve;
    perfect_hash, "perfect hash, one multiplication", perfect_hash::solver(|outcome| outcome);
    aligned_hash, "perfect hash, aligned answers", aligned_hash::solver();
    phf_map, "phf map, with SipHash", phf_map::solver();
    strong_dfs, "strong DFS", strong_dfs::solve;
    classic_dfs, CLASSIC_DFS, classic_dfs::solve;
    brute_force, "brute force", brute_force::solve;
}

pub const TABLE: &str = "table filter";
pub const CLASSIC_DFS: &str = "classic DFS";

pub trait Solver {
    fn solve(&self, board: [u8; 8]) -> Outcome;

    /// The loop that is timed. It is compiled for each solver, so it makes no call through a pointer.
    fn solve_each(&self, boards: &[[u8; 8]]);
}

/// Each solver's own result is timed, since turning one enum into another can add a branch.
impl<F: Fn([u8; 8]) -> T, T: Into<Outcome>> Solver for F {
    fn solve(&self, board: [u8; 8]) -> Outcome {
        self(board).into()
    }

    fn solve_each(&self, boards: &[[u8; 8]]) {
        const { assert!(size_of::<T>() >= size_of::<Outcome>(), "a result holds a byte for each digit") };
        for board in boards {
            // Each result must be complete in memory before the next query is made.
            black_box(&self(*board));
        }
    }
}

/// The 991 puzzles that have a solution, with their answers.
fn solvable() -> Vec<([u8; 8], Outcome)> {
    let parts = |digits: [u8; 8]| {
        (0..=255u8)
            .map(move |kept| std::array::from_fn(|circle| digits[circle] * (kept >> circle & 1)))
    };
    let solutions = eight_circles::Puzzle::default().solutions();
    let mut boards: Vec<_> = solutions.flat_map(|solution| parts(solution.to_array())).collect();
    boards.sort_unstable();
    boards.dedup();
    boards.into_iter().map(|board| (board, strong_dfs::solve(board))).collect()
}
