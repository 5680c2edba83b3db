//! Whole checks with no deadline that a busy machine could reach. Only those of memory run a process.

use std::cell::RefCell;

use super::*;
use crate::kinds::is_conflicting;
use crate::user_solver::Trial;
use crate::user_solver::process::Run;

const A_YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

const BY_CHANCE: &str = "only now and then";
const CONFLICTS_ALONE: &str = "Only conflicting givens fail";

/// The report on a solver that is told each run and each index in it, and says if it errs there.
fn report(is_quick: bool, errs: impl FnMut(&Batch, usize) -> bool) -> String {
    let errs = RefCell::new(errs);
    let launch = |batch: &Batch, _| {
        let mut output = Vec::new();
        for (index, line) in batch.expected.lines().enumerate() {
            if errs.borrow_mut()(batch, index) {
                writeln!(output, "Case {}: 1 2 3 4 5 6 7 8", index + 1)?;
            } else {
                writeln!(output, "{line}")?;
            }
        }
        let run = Run::made_up(Duration::ZERO, output);
        Ok(Trial { verdict: Verdict::of(&run, &batch.expected), run })
    };
    let mut out = Vec::new();
    run_with(Runner::new(&launch, A_YEAR), A_YEAR, is_quick, &mut out, &mut false).unwrap();
    String::from_utf8(out).unwrap()
}

/// It is not among a judge's runs.
fn is_one_impossible(puzzle: &Puzzle) -> bool {
    puzzle.to_array() == [0, 0, 0, 3, 0, 0, 8, 2]
}

#[test]
fn the_groups_after_a_failure_are_still_tried() {
    let report = report(false, |batch, index| is_one_impossible(&batch.puzzles[index]));
    assert!(report.contains(" of 107542  Wrong answer\n"), "{report}");
    assert!(report.contains("conflicting   10722 of  10722  Accepted\n"), "{report}");
}

#[test]
fn conflicts_are_blamed_if_all_else_has_passed() {
    let report = report(false, |batch, index| is_conflicting(&batch.puzzles[index]));
    assert!(report.contains(CONFLICTS_ALONE), "{report}");
}

#[test]
fn conflicts_are_not_blamed_if_a_later_group_fails_without_one() {
    let report = report(false, |batch, index| {
        let puzzle = &batch.puzzles[index];
        is_conflicting(puzzle) || is_one_impossible(puzzle)
    });
    assert!(report.contains(" of 107542  Wrong answer\n"), "{report}");
    assert!(!report.contains("conflicting givens"), "{report}");
}

#[test]
fn a_fault_at_random_is_never_given_a_cause() {
    let mut failures = 0;
    for seed in 0..40 {
        let mut random = oorandom::Rand32::new(seed);
        let report = report(true, |_, _| random.rand_range(0..50) == 0);
        if !report.contains("Accepted") {
            assert!(report.contains(BY_CHANCE), "{report}");
            assert!(!report.contains("alone") && !report.contains("conflicting"), "{report}");
            failures += 1;
        }
    }
    assert!(failures > 30);
}

/// The first conflict is alone in its run. It fails there, and then in so many repeats.
#[test]
fn a_fault_is_sure_only_after_three_repeats() {
    for repeats in 0..=3 {
        let mut faults_left = 1 + repeats;
        let report = report(false, |batch, index| {
            let errs = faults_left > 0 && is_conflicting(&batch.puzzles[index]);
            faults_left -= usize::from(errs);
            errs
        });
        assert_eq!(report.contains(BY_CHANCE), repeats < 3, "{report}");
        assert_eq!(report.contains("conflicting givens"), repeats == 3, "{report}");
    }
}

#[test]
fn a_fault_that_moves_from_case_to_case_is_not_sure() {
    let mut runs = 0;
    let report = report(true, |batch, index| {
        runs += usize::from(index == 0);
        batch.len() == 3 && index == runs % 3
    });
    assert!(report.contains(BY_CHANCE), "{report}");
}

#[test]
fn a_large_run_is_excused_only_after_three_repeats_of_it_and_of_what_is_left() {
    for repeats in [0, 2, 3, 5, 6] {
        let mut faults_left = 1 + repeats;
        let report = report(false, |batch, index| {
            let errs = faults_left > 0 && batch.len() == 100 && index == 0;
            faults_left -= usize::from(errs);
            errs
        });
        assert_eq!(report.contains(BY_CHANCE), repeats < 6, "{report}");
        assert_eq!(report.contains("Accepted on all"), repeats == 6, "{report}");
    }
}

#[cfg(target_os = "linux")]
fn assert_hoarder_is_stopped(script: &str) {
    use crate::user_solver::tests::memory::{LIMIT_MIB, with_hoarder};

    with_hoarder(script, |solver| {
        let mut out = Vec::new();
        let mut has_failed = false;
        run(solver, true, &mut out, &mut has_failed).unwrap();
        let report = String::from_utf8(out).unwrap();
        assert!(has_failed && report.contains(" 0 of    128  Memory limit exceeded\n"), "{report}");
        assert!(report.contains("Memory limit exceeded on this input:\n\n1\n"), "{report}");
        assert!(report.contains(&format!("It held more than {LIMIT_MIB} MiB")), "{report}");
    });
}

/// The shell does not replace itself with the hoarder, so the memory is that of its child.
#[test]
#[cfg(target_os = "linux")]
fn runaway_memory_is_stopped() {
    assert_hoarder_is_stopped(r#""$0"; exit"#);
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn runaway_memory_is_stopped_after_the_main_thread_has_ended() {
    assert_hoarder_is_stopped(r#"exec "$0" main-ends"#);
}
