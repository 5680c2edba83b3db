use std::cell::RefCell;
use std::process::ExitStatus;

use eight_circles::Puzzle;

use super::times::{Runs, Times};
use super::*;
use crate::user_solver::Trial;
use crate::user_solver::narrow::Excused;
use crate::user_solver::process::{End, Run};
use crate::user_solver::verdict::Verdict;

fn runs(cases: usize, seconds: &[f64]) -> Runs {
    Runs { cases, seconds: seconds.into() }
}

#[test]
fn one_case_is_the_median_of_what_each_round_takes_beyond_a_single_case() {
    let single = runs(1, &[1.0, 1.5, 1.25]);
    assert_eq!(runs(5, &[3.0, 2.5, 9.0]).one_case(&single), Some(0.5));
}

#[test]
fn cases_that_do_not_stand_clear_of_start_up_get_no_figure() {
    for (single, many) in [
        (runs(1, &[1.0; 3]), runs(1000, &[1.2; 3])),
        (runs(1, &[1.0; 3]), runs(1000, &[2.0, 2.0, 0.9])),
        (runs(1, &[0.001; 3]), runs(100, &[0.003; 3])),
        (runs(1, &[0.001; 3]), runs(1, &[1.0; 3])),
    ] {
        assert_eq!(many.one_case(&single), None, "{:?}", many.seconds);
    }
}

/// The sizes that a solver with these times is tried on. Each run must fit its limit.
fn sizes(start_up: f64, a_case: f64, count: Option<usize>) -> Vec<usize> {
    let time = |size: usize| start_up + a_case * size as f64;
    let mut sizes = vec![LARGEST_JUDGE_RUN];
    loop {
        let size = sizes[sizes.len() - 1];
        let next = times::next_size(size, time(size), time(1), count);
        if next == size {
            return sizes;
        }
        let extra_time = times::extra_time(next as f64 / size as f64, time(size), time(1));
        assert!(extra_time > 2.0 * a_case * next as f64);
        sizes.push(next);
    }
}

#[test]
fn runs_grow_until_their_cases_outweigh_start_up() {
    for (start_up, a_case, last) in [
        (0.001, 1e-4, 4000),
        (1.0, 1e-4, 10_100),
        (0.001, 2e-8, 1_000_000),
        (1.0, 2e-8, MOST_CASES),
        (0.02, 0.1, LARGEST_JUDGE_RUN),
    ] {
        let sizes = sizes(start_up, a_case, None);
        assert!(sizes.len() <= 4 && sizes.last().unwrap().abs_diff(last) <= last / 8, "{sizes:?}");
    }
    assert_eq!(sizes(1.0, 0.1, Some(1234)), [LARGEST_JUDGE_RUN, 1000, 1234]);
}

/// Their side takes 20 ms to start and 1 ms a case, with a time-out of 50 ms. Ours takes 2 ms and
/// 10 µs. No process runs.
fn launch(side: Side, batch: &Batch, extra_time: Duration) -> Result<Trial, Failure> {
    let cases = batch.len() as u64;
    let elapsed = Duration::from_micros(match side {
        Side::Theirs => 20_000 + 1000 * cases,
        Side::Ours => 2000 + 10 * cases,
    });
    let is_late = side == Side::Theirs && elapsed > Duration::from_millis(50) + extra_time;
    let verdict = if is_late { Verdict::TimeLimitExceeded } else { Verdict::Accepted };
    let end = End::Exited(ExitStatus::default());
    Ok(Trial { verdict, run: Run { end, elapsed, output: Vec::new(), errors: Vec::new() } })
}

const RACE: Race<'_> = Race { launch: &launch };

fn empty_boards(cases: usize) -> Batch {
    Batch::new(vec![Puzzle::default(); cases])
}

/// In microseconds: their whole run, our whole run, their case and our case.
fn figures(timing: Result<Timing, Failure>) -> [Option<u64>; 4] {
    let Ok(Times { theirs, ours, their_case, our_case }) = timing.unwrap() else {
        panic!("untimed")
    };
    let seconds = [Some(theirs.median()), Some(ours.median()), their_case, our_case];
    seconds.map(|seconds| Some((seconds? * 1e6).round() as u64))
}

#[test]
fn each_side_gets_its_own_times() {
    let whole_runs_only = [Some(30_000), Some(2100), None, None];
    assert_eq!(figures(RACE.as_it_is(empty_boards(10))), whole_runs_only);
    assert_eq!(figures(RACE.sized(&empty_boards, Some(5))), [Some(25_000), Some(2050), None, None]);
    assert_eq!(figures(RACE.sized(&empty_boards, Some(25))), [45_000, 2250, 1000, 10].map(Some));
}

#[test]
fn a_large_run_gets_extra_time() {
    let large = figures(RACE.sized(&empty_boards, Some(5000)));
    assert_eq!(large, [5_020_000, 52_000, 1000, 10].map(Some));
    let [theirs, _, their_case, our_case] = figures(RACE.sized(&empty_boards, None));
    assert!(theirs > Some(400_000), "{theirs:?}");
    assert_eq!([their_case, our_case], [Some(1000), Some(10)]);
}

#[test]
fn a_run_of_ten_cases_gets_no_extra_time() {
    let extra_times = RefCell::new(Vec::new());
    let logged = |side, batch: &Batch, extra_time| {
        if side == Side::Theirs {
            extra_times.borrow_mut().push(extra_time);
        }
        launch(side, batch, extra_time)
    };
    figures(Race { launch: &logged }.sized(&empty_boards, Some(LARGEST_JUDGE_RUN)));
    assert_eq!(extra_times.take().into_iter().max(), Some(Duration::ZERO));
}

#[test]
fn the_sides_take_turns_to_go_first() {
    let order = RefCell::new(String::new());
    let logged = |side, batch: &Batch, extra_time| {
        order.borrow_mut().push(if side == Side::Theirs { 'T' } else { 'O' });
        launch(side, batch, extra_time)
    };
    figures(Race { launch: &logged }.as_it_is(empty_boards(10)));
    assert_eq!(order.take()[..6], *"TOOTTO");
}

#[test]
fn a_failure_of_ours_is_no_verdict_on_their_solver() {
    let we_crash = |side, batch: &Batch, extra_time| {
        let verdict = if side == Side::Ours { Verdict::RuntimeError } else { Verdict::Accepted };
        Ok(Trial { verdict, ..launch(side, batch, extra_time)? })
    };
    let timing = Race { launch: &we_crash }.as_it_is(empty_boards(10));
    let Err(Failure::NoVerdict(message)) = timing else { panic!("it gave a verdict") };
    assert_eq!(message, "our own run failed: Runtime error");
}

#[test]
fn tables_without_figures_have_only_the_reasons() {
    let excused = Excused { cases: 100, verdict: Verdict::WrongAnswer, passing_size: 10 };
    let kinds = [("unique", Err(Untimed::TooLarge(excused)))];
    let mut out = Vec::new();
    tables::whole_runs(&kinds, &Err(Untimed::Failed(Verdict::WrongAnswer)), &mut out).unwrap();
    tables::one_case(&kinds, &mut out).unwrap();
    let expected = "                cases  your solver  eight-circles  ratio (quartiles)
unique       not timed: a run of 100 cases failed; they passed in runs of 10
ten cases    Wrong answer

one case            unique
your solver              -
eight-circles            -
ratio                    -

No figure for unique:
  a run of more than ten cases failed.
";
    assert_eq!(String::from_utf8(out).unwrap(), expected);
}

#[test]
fn the_tables_show_each_time_in_its_place() {
    let timed = |their_case, our_case| {
        let theirs = runs(2000, &[0.3, 0.4, 0.9]);
        let ours = runs(2000, &[0.001, 0.004, 0.002]);
        Ok(Times { theirs, ours, their_case, our_case })
    };
    let kinds = [
        ("unique", timed(Some(2.5e-6), Some(2e-8))),
        ("ambiguous", timed(Some(0.0125), Some(0.9996e-6))),
        ("impossible", timed(Some(4e-9), None)),
        ("conflicting", Err(Untimed::Failed(Verdict::WrongAnswer))),
        ("mixed", Err(Untimed::Failed(Verdict::RuntimeError))),
    ];
    let mut out = Vec::new();
    tables::whole_runs(&kinds, &Err(Untimed::Failed(Verdict::PresentationError)), &mut out)
        .unwrap();
    tables::one_case(&kinds, &mut out).unwrap();
    let expected = "                cases  your solver  eight-circles  ratio (quartiles)
unique           2000       400 ms        2.00 ms  300 (100 to 450)
ambiguous        2000       400 ms        2.00 ms  300 (100 to 450)
impossible       2000       400 ms        2.00 ms  300 (100 to 450)
conflicting  Wrong answer
mixed        Runtime error
ten cases    Presentation error

Times are medians, and include starting, reading and printing.

one case            unique    ambiguous   impossible  conflicting        mixed
your solver        2.50 µs      12.5 ms      4.00 ns            -            -
eight-circles      20.0 ns      1.00 µs            -            -            -
ratio                  125        12505            -            -            -

These are times of one case, without start-up. To compare two versions, use the
line `your solver`, since the ratio has the noise of both sides. A language that
warms up, such as Java, needs the same large --count for both versions.
No figure for impossible:
  the cases took too little time to tell them from start-up.
No figure for conflicting, mixed:
  the solver fails.
";
    assert_eq!(String::from_utf8(out).unwrap(), expected);
}
