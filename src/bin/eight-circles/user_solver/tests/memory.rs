//! Real solvers under a small limit on memory, so that no test has to fill the real one.

use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use eight_circles::Puzzle;

use crate::user_solver::Solver;
use crate::user_solver::batch::Batch;

/// `hoarder.rs` holds twice as much.
pub const LIMIT_MIB: u64 = 64;

/// A process can run only one solver at a time.
static TURN: Mutex<()> = Mutex::new(());

/// Gives `test` a solver that is a shell script, in which `$0` is the hoarder.
pub fn with_hoarder(script: &str, test: impl FnOnce(&Solver)) {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let directory = tempfile::tempdir().unwrap();
    let hoarder = directory.path().join("hoarder");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "tests/program/solver/hoarder.rs", "-o"]).arg(&hoarder);
    assert!(rustc.status().unwrap().success());

    let command = vec!["sh".into(), "-c".into(), script.into(), hoarder.into()];
    test(&Solver { command, timeout: Duration::from_secs(600), memory_kib: LIMIT_MIB << 10 });
}

#[test]
fn the_real_limit_is_the_one_in_the_manual() {
    let gib = Solver::new(Vec::new(), Duration::MAX).memory_kib >> 20;
    let manual = std::fs::read_to_string("docs/checking.md").unwrap();
    assert!(manual.contains(&format!("it holds more than {gib} GiB")));
}

#[test]
fn our_own_memory_is_not_taken_for_the_solvers() {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let ours = std::hint::black_box(vec![1_u8; 64 << 20]);
    let solver = Solver::new(vec!["true".into()], Duration::MAX);
    let trial = solver.run(&Batch::new([Puzzle::default()]), solver.timeout).unwrap();
    // On a busy machine it may last long enough for a look at its own memory.
    assert!(trial.run.peak_kib < Some(32 << 10), "{:?}", trial.run.peak_kib);
    drop(ours);
}
