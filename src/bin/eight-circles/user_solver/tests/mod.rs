//! Which failures of a large run are excused. No process runs.

#[cfg(target_os = "linux")]
pub mod memory;

use std::cell::RefCell;
use std::convert::Infallible;
use std::process::ExitStatus;

use eight_circles::Puzzle;

use super::excuse::{Examined, Excused, Shortage, examine};
use super::process::End;
use super::*;
use crate::kinds::{Kind, Lists};

const CASES: usize = 10_000;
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

/// What a run of all the puzzles shows, if it got the `first` trial, and how many more runs that took.
fn examined(
    puzzles: &[Puzzle],
    first: Trial,
    earlier: Option<Excused>,
    solver: impl Fn(&[Puzzle]) -> Trial,
) -> (Examined, usize) {
    let failed = FailedRun { batch: Batch::new(puzzles), trial: first };
    let mut runs = 0;
    let Ok(finding) = examine(failed, earlier, &mut |batch| {
        runs += 1;
        Ok::<_, Infallible>(solver(&batch.puzzles))
    });
    (finding, runs)
}

fn lack(first: Trial, solver: impl Fn(&[Puzzle]) -> Trial) -> Option<Shortage> {
    match examined(&puzzles()[..1000], first, None, solver).0 {
        Examined::Excused(excused) => Some(excused.shortage),
        Examined::Wrong(_) => None,
    }
}

/// The output is lost, so nothing shows where the fault is.
fn failing_if(fails: bool, verdict: Verdict) -> Trial {
    if fails { trial(verdict, TIMEOUT) } else { timed(1) }
}

#[test]
fn a_time_out_is_excused_only_if_the_time_of_the_cases_explains_it() {
    for (start_up, a_case, expected) in [
        (1, 4, Some(Shortage::Time)),
        (1, 40, Some(Shortage::Time)),
        (3000, 3, Some(Shortage::Time)),
        (1, 1, None),
        (1000, 0, None),
        (2800, 0, None),
        (4900, 0, None),
    ] {
        let solver = |run: &[Puzzle]| timed(start_up + a_case * run.len() as u64);
        assert_eq!(lack(timed(TIMEOUT), solver), expected, "{start_up} {a_case}");
    }
    let quadratic = |run: &[Puzzle]| timed((run.len() as u64).pow(2) / 7);
    assert_eq!(lack(timed(TIMEOUT), quadratic), Some(Shortage::Time));
}

#[test]
fn a_solver_with_little_room_is_excused_in_few_runs_and_then_in_fewer() {
    use Verdict::*;
    let puzzles = puzzles();
    for verdict in [WrongAnswer, RuntimeError, TimeLimitExceeded, MemoryLimitExceeded] {
        for room in [10, 15, 300, CASES - 1] {
            let solver = |run: &[Puzzle]| failing_if(run.len() > room, verdict);
            let mut earlier = None;
            for most_runs in [90, 6] {
                let (finding, runs) = examined(&puzzles, solver(&puzzles), earlier, solver);
                let Examined::Excused(excused) = finding else { panic!("{verdict} {room}") };
                assert_eq!((excused.shortage, excused.passing_size), (Shortage::Room, room));
                assert!(runs <= most_runs, "{verdict} {room}: {runs}");
                earlier = Some(excused);
            }
        }
    }
}

#[test]
fn ten_cases_that_fail_together_are_found_however_far_apart_they_stand() {
    let puzzles = puzzles();
    let mut random = oorandom::Rand32::new(0);
    for verdict in [Verdict::WrongAnswer, Verdict::RuntimeError, Verdict::TimeLimitExceeded] {
        for count in [1, 2, 3, 10, 11] {
            let stretches = puzzles.chunks_exact(CASES / count);
            let pick = |stretch: &[Puzzle]| stretch[random.rand_u32() as usize % stretch.len()];
            let culprits = Vec::from_iter(stretches.map(pick));
            let solver = |run: &[Puzzle]| {
                failing_if(culprits.iter().all(|culprit| run.contains(culprit)), verdict)
            };
            let (finding, runs) = examined(&puzzles, solver(&puzzles), None, solver);
            match finding {
                Examined::Wrong(failed) => assert_eq!(failed.batch.puzzles, culprits),
                Examined::Excused(_) => assert_eq!(count, 11),
            }
            assert!(runs < 300, "{verdict} {count}: {runs}");
        }
    }
}

#[test]
fn a_small_run_is_cut_down_to_the_cases_that_it_needs() {
    let puzzles = &puzzles()[..LARGEST_JUDGE_RUN];
    for set in 1..1 << puzzles.len() {
        let needed = (0..puzzles.len()).filter(|index| set >> index & 1 == 1);
        let needed = Vec::from_iter(needed.map(|index| puzzles[index]));
        let solver = |run: &[Puzzle]| {
            failing_if(needed.iter().all(|one| run.contains(one)), Verdict::RuntimeError)
        };
        let mut failed = FailedRun { batch: Batch::new(puzzles), trial: solver(puzzles) };
        let Ok(_) = shrink::shrink(&mut failed, None, &mut |batch| {
            Ok::<_, Infallible>(solver(&batch.puzzles))
        });
        assert_eq!(failed.batch.puzzles, needed);
    }
}

#[test]
fn a_lack_of_room_hides_no_fault_in_the_cases_that_fit() {
    let puzzles = puzzles();
    let pair = [puzzles[20], puzzles[250]];
    let verdict = Verdict::RuntimeError;
    let solver = |run: &[Puzzle]| {
        failing_if(run.len() > 300 || pair.iter().all(|one| run.contains(one)), verdict)
    };
    let earlier = Excused { cases: CASES, verdict, shortage: Shortage::Room, passing_size: 300 };
    for earlier in [None, Some(earlier)] {
        let (finding, _) = examined(&puzzles, solver(&puzzles), earlier, solver);
        assert!(matches!(finding, Examined::Wrong(failed) if failed.batch.puzzles == pair));
    }
}

/// One case in 500 crashes, so nearly every repeat of the whole run does too.
#[test]
fn a_fault_at_random_is_not_taken_for_a_lack_of_room() {
    let puzzles = puzzles();
    let random = RefCell::new(oorandom::Rand32::new(0));
    let solver = |run: &[Puzzle]| {
        let crashes = run.iter().any(|_| random.borrow_mut().rand_range(0..500) == 0);
        failing_if(crashes, Verdict::RuntimeError)
    };
    let findings = (0..300).map(|_| examined(&puzzles[..4000], solver(&puzzles), None, solver).0);
    let excuses = findings.filter(|finding| matches!(finding, Examined::Excused(_))).count();
    assert!(excuses < 3, "{excuses}");
}

#[test]
fn room_that_varies_a_little_is_excused() {
    let random = RefCell::new(oorandom::Rand32::new(0));
    let solver = |run: &[Puzzle]| {
        let room = random.borrow_mut().rand_range(280..320) as usize;
        failing_if(run.len() > room, Verdict::RuntimeError)
    };
    let puzzles = &puzzles()[..1000];
    for _ in 0..30 {
        let (finding, runs) = examined(puzzles, solver(puzzles), None, solver);
        assert!(matches!(finding, Examined::Excused(_)) && runs < 250, "{runs}");
    }
}

#[test]
fn a_crash_on_two_neighbours_is_never_excused() {
    let puzzles = &puzzles()[..200];
    for neighbours in puzzles.windows(2) {
        let solver = |run: &[Puzzle]| {
            failing_if(run.windows(2).any(|pair| pair == neighbours), Verdict::RuntimeError)
        };
        let (finding, _) = examined(puzzles, solver(puzzles), None, solver);
        assert!(matches!(finding, Examined::Wrong(failed) if !failed.batch.is_large()));
    }
}
