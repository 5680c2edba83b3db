//! Which failures of a large run are excused. No process runs, but for the test of memory.

use std::convert::Infallible;
use std::process::ExitStatus;

use eight_circles::Puzzle;

use super::narrow::{Failed, Finding, narrow};
use super::process::End;
use super::*;
use crate::kinds::{Kind, Lists};

const CASES: usize = 1000;
const TIMEOUT: u64 = 5000;

impl Run {
    /// A run that ended with status 0, for tests in which no process runs.
    pub fn made_up(elapsed: Duration, output: Vec<u8>) -> Self {
        let end = End::Exited(ExitStatus::default());
        Self { end, elapsed, peak_kib: None, output, errors: Vec::new() }
    }
}

fn trial(verdict: Verdict, millis: u64) -> Trial {
    Trial { verdict, run: Run::made_up(Duration::from_millis(millis), Vec::new()) }
}

fn timed(millis: u64) -> Trial {
    if millis < TIMEOUT {
        trial(Verdict::Accepted, millis)
    } else {
        trial(Verdict::TimeLimitExceeded, TIMEOUT)
    }
}

fn puzzles() -> Vec<Puzzle> {
    Lists::new().of(Kind::Impossible).unwrap()[..CASES].to_vec()
}

fn is_excused(puzzles: &[Puzzle], first: Trial, solver: impl Fn(&Batch) -> Trial) -> bool {
    let failed = Failed { start: 0, batch: Batch::new(puzzles), trial: first };
    let finding = narrow(failed, &mut |batch| Ok::<_, Infallible>(solver(batch)));
    matches!(finding, Ok(Finding::Excused(_)))
}

#[test]
fn a_time_out_is_excused_only_if_the_time_of_the_cases_explains_it() {
    let puzzles = puzzles();
    for (start_up, a_case, is_explained) in [(1, 4, true), (1, 1, false), (1000, 0, false)] {
        let solver = |batch: &Batch| timed(start_up + a_case * batch.len() as u64);
        assert_eq!(is_excused(&puzzles, timed(TIMEOUT), solver), is_explained, "{a_case}");
    }
}

#[test]
fn a_time_out_is_excused_if_it_repeats() {
    let solver = |batch: &Batch| timed(if batch.len() == CASES { TIMEOUT } else { 1 });
    assert!(is_excused(&puzzles(), timed(TIMEOUT), solver));
}

#[test]
fn a_crash_on_two_neighbours_is_never_excused() {
    let puzzles = &puzzles()[..200];
    for neighbours in puzzles.windows(2) {
        let solver = |batch: &Batch| {
            let crashes = batch.puzzles.windows(2).any(|pair| pair == neighbours);
            trial(if crashes { Verdict::RuntimeError } else { Verdict::Accepted }, 1)
        };
        assert!(!is_excused(puzzles, trial(Verdict::RuntimeError, 1), solver), "{neighbours:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn our_own_memory_is_not_taken_for_the_solvers() {
    let ours = std::hint::black_box(vec![1_u8; 64 << 20]);
    let solver = Solver { command: vec!["true".into()], timeout: Duration::MAX };
    let trial = solver.run(&Batch::new([Puzzle::default()]), solver.timeout).unwrap();
    assert_eq!(trial.run.peak_kib, None);
    drop(ours);
}
