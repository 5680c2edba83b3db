//! Races in which no process runs, but for the test of memory.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use eight_circles::Puzzle;

use crate::commands::race::entrant::{RunSide, Side};
use crate::commands::race::names::Program;
use crate::commands::race::results::{Timing, Untimed};
use crate::commands::race::rounds::{Race, is_enough};
use crate::commands::race::standing::{self, Figures, RatioOf};
use crate::failure::Failure;
use crate::spread::Spread;
use crate::user_solver::Trial;
use crate::user_solver::batch::Batch;
use crate::user_solver::process::Run;
use crate::user_solver::verdict::Verdict;

/// The first solver takes 20 ms to start and 1 ms a case, and the others 4 ms and 20 µs. They have a
/// time-out of 50 ms. Ours takes 2 ms and 10 µs.
fn run_side(side: Side, batch: &Batch, extra_time: Duration) -> Result<Trial, Failure> {
    let cases = batch.len() as u64;
    let elapsed = Duration::from_micros(match side {
        Side::Theirs(0) => 20_000 + 1000 * cases,
        Side::Theirs(_) => 4000 + 20 * cases,
        Side::Ours => 2000 + 10 * cases,
    });
    let is_late = side != Side::Ours && elapsed > Duration::from_millis(50) + extra_time;
    let verdict = if is_late { Verdict::TimeLimitExceeded } else { Verdict::Accepted };
    Ok(Trial { verdict, run: Run::made_up(elapsed, Vec::new()) })
}

fn race<'a>(solvers: usize, run_side: &'a RunSide<'a>) -> Race<'a> {
    Race { run_side, solvers, earlier: &[] }
}

fn empty_boards(cases: usize) -> Batch {
    Batch::new(vec![Puzzle::default(); cases])
}

/// A large batch is much quicker to make like this.
fn without_text(cases: usize) -> Batch {
    Batch { puzzles: vec![Puzzle::default(); cases], ..empty_boards(0) }
}

fn accepted(seconds: f64) -> Trial {
    let run = Run::made_up(Duration::from_secs_f64(seconds), Vec::new());
    Trial { verdict: Verdict::Accepted, run }
}

/// For each program, the microseconds of a whole run and of one case. 0 stands for no figure.
fn figures(timings: &[Timing]) -> Vec<[u64; 2]> {
    let micros = |seconds: &[f64]| (Spread::of(seconds).median * 1e6).round() as u64;
    let both = |timing: &Timing| match timing {
        Ok(times) => {
            [micros(&times.whole_run), times.one_case.last().map_or(0, |one| micros(&one.seconds))]
        }
        Err(_) => [0, 0],
    };
    timings.iter().map(both).collect()
}

#[test]
fn each_side_gets_its_own_times() {
    let race = race(1, &run_side);
    let sized = |count| figures(&race.sized(&empty_boards, Some(count)).unwrap());
    assert_eq!(figures(&race.as_it_is(empty_boards(10)).unwrap()), [[30_000, 0], [2100, 0]]);
    assert_eq!(sized(1), [[21_000, 0], [2010, 0]]);
    assert_eq!(sized(5), [[25_000, 0], [2050, 0]]);
    assert_eq!(sized(25), [[45_000, 1000], [2250, 10]]);
    // This run needs its extra time.
    assert_eq!(sized(5000), [[5_020_000, 1000], [52_000, 10]]);
}

#[test]
fn whole_runs_suit_the_slowest_solver() {
    let timings = race(2, &run_side).sized(&empty_boards, None).unwrap();
    let cases = timings[0].as_ref().ok().unwrap().cases as u64;
    assert!((400..500).contains(&cases), "{cases}");
    let expected = [(20_000, 1000), (4000, 20), (2000, 10)];
    assert_eq!(figures(&timings), expected.map(|(start, a_case)| [start + a_case * cases, a_case]));
}

/// The figures of solvers that take so many seconds to start and for a typical case, and then of ours.
/// The earlier a case stands, the longer a solver takes for it, so that no two sizes of run are alike.
fn raced(solvers: &[(f64, f64)]) -> Vec<Figures> {
    raced_by(solvers.len(), |index, cases| {
        let (start_up, a_case) = solvers[index];
        start_up + a_case * (cases + cases.sqrt())
    })
}

/// The same, from the seconds that the solver with an index takes for so many cases.
fn raced_by(solvers: usize, seconds: impl Fn(usize, f64) -> f64) -> Vec<Figures> {
    let run_side = |side, batch: &Batch, _| {
        let cases = batch.len() as f64;
        Ok(accepted(match side {
            Side::Theirs(index) => seconds(index, cases),
            Side::Ours => 0.001 + 1e-6 * cases,
        }))
    };
    let timings = race(solvers, &run_side).sized(&without_text, None).unwrap();
    let program = |_| Program { name: String::new(), command: String::new() };
    let programs = Vec::from_iter(timings.iter().map(program));
    let standings = standing::of_kind(&programs, "mixed", RatioOf::OneCase, &timings);
    standings.into_iter().flat_map(|standing| standing.figures).collect()
}

#[test]
fn a_ratio_to_this_program_depends_on_no_rival_and_no_start_up() {
    for start_up in [0.001, 0.05, 2.0] {
        for rivals in [&[][..], &[(0.001, 2e-6)], &[(0.02, 1e-3)], &[(0.02, 0.03), (1.0, 1e-3)]] {
            let figures = raced(&[&[(start_up, 3e-4)], rivals].concat());
            let ratio = figures[0].over_ours.unwrap().median;
            assert!((300.0..310.0).contains(&ratio), "{start_up} {rivals:?}: {ratio}");
        }
    }
}

/// Somewhere among these speeds, the little that the two differ gets just one of them a larger run.
#[test]
fn equal_solvers_get_no_call_whoever_else_races() {
    let mut splits = 0;
    for step in 0..1200 {
        let a_case = 1e-4 * 1.004_f64.powi(step);
        let figures = raced(&[(0.001, a_case), (0.001, 1.004 * a_case), (0.001, 0.01)]);
        assert_eq!(figures[1].call, None, "{a_case}");
        splits += usize::from(figures[0].is_from_larger_run != figures[1].is_from_larger_run);
    }
    assert!(splits > 0);
}

#[test]
fn a_call_compares_cases_and_not_start_ups() {
    let figures = raced(&[(0.001, 1e-4), (1.0, 9e-5), (0.001, 1.1e-4), (0.001, 2e-6)]);
    let calls = Vec::from_iter(figures.iter().map(|figures| figures.call));
    assert_eq!(calls, [None, Some("faster"), Some("slower"), Some("faster"), None]);
}

#[test]
fn only_solvers_of_much_the_same_speed_as_the_slowest_are_timed_on_the_whole_run() {
    let marks = |solvers| Vec::from_iter(raced(solvers).iter().map(|one| one.is_from_larger_run));
    let solvers = [(0.001, 1e-4), (0.001, 8e-5), (0.001, 5e-5), (0.001, 1e-6)];
    assert_eq!(marks(&solvers), [false, false, true, true, true]);
    assert_eq!(marks(&[(0.001, 0.01), (0.001, 0.001)]), [false, true, true]);
}

/// The seconds of a solver that spends `warm_up` on its first hundred cases, as if it filled a cache.
fn warming(warm_up: f64, a_case: f64, cases: f64) -> f64 {
    0.001 + warm_up * cases.min(100.0) / 100.0 + a_case * cases
}

#[test]
fn a_solver_whose_first_cases_are_slow_gets_much_the_same_time_beside_any_rival() {
    let own = |cases| warming(0.03, 1e-6, cases);
    let alone = raced_by(1, |_, cases| own(cases))[0].one_case.unwrap();
    assert!((1.0e-6..1.15e-6).contains(&alone), "{alone}");
    for rivals_case in (0..100).map(|step| 1e-7 * 1.12_f64.powi(step)) {
        let figures = raced_by(2, |index, cases| [own(cases), 0.001 + rivals_case * cases][index]);
        let beside = figures[0].one_case.unwrap();
        assert!((0.95..1.05).contains(&(beside / alone)), "{rivals_case}: {beside}");
    }
}

#[test]
fn ratios_divide_the_printed_times_and_no_call_contradicts_them() {
    let mut calls = Vec::new();
    for warm_up in [0.0, 0.003, 0.03, 0.1, 0.2] {
        for a_case in (0..40).map(|step| 1e-6 * 1.2_f64.powi(step)) {
            let seconds =
                |index, cases| [0.001 + 3e-5 * cases, warming(warm_up, a_case, cases)][index];
            let [first, own, ours] = &raced_by(2, seconds)[..] else { panic!() };
            for (ratio, other) in [(own.over_first, first), (own.over_ours, ours)] {
                let expected = own.one_case.unwrap() / other.one_case.unwrap();
                assert_eq!(ratio.unwrap().median, expected, "{warm_up} {a_case}");
            }
            let side = if own.one_case < first.one_case { "faster" } else { "slower" };
            assert!(own.call.is_none_or(|call| call == side), "{warm_up} {a_case}");
            calls.push(own.call);
        }
    }
    assert!(calls.contains(&Some("faster")) && calls.contains(&Some("slower")));
}

#[test]
fn a_solver_that_fails_in_any_run_leaves_the_others_timed() {
    for failing_run in [0, 1, 2, 3, 50] {
        let runs = RefCell::new(0);
        let fails_once = |side, batch: &Batch, extra_time| {
            let mut trial = run_side(side, batch, extra_time)?;
            if side == Side::Theirs(0) && runs.replace_with(|runs| *runs + 1) == failing_run {
                trial.verdict = Verdict::WrongAnswer;
            }
            Ok(trial)
        };
        let timings = race(2, &fails_once).sized(&empty_boards, None).unwrap();
        assert!(matches!(timings[0], Err(Untimed::Failed(Verdict::WrongAnswer))));
        assert_eq!(Vec::from_iter(figures(&timings).iter().map(|both| both[1])), [0, 20, 10]);

        runs.take();
        let timings = race(1, &fails_once).sized(&empty_boards, None).unwrap();
        assert!(matches!(timings[..], [Err(Untimed::Failed(_)), Err(Untimed::Alone)]));
    }
}

#[test]
fn a_cold_start_is_not_timed() {
    let is_cold = RefCell::new(true);
    let slow_at_first = |side, batch: &Batch, extra_time| {
        let mut trial = run_side(side, batch, extra_time)?;
        if is_cold.take() {
            trial.run.elapsed *= 100;
        }
        Ok(trial)
    };
    let race = race(1, &slow_at_first);
    assert_eq!(figures(&race.sized(&empty_boards, Some(25)).unwrap())[0], [45_000, 1000]);
}

#[test]
fn one_slow_start_does_not_fill_the_memory_with_cases() {
    for stalled_side in [Side::Theirs(0), Side::Ours] {
        for stalled_run in 0..5 {
            let (runs, largest) = (Cell::new(0), Cell::new(0));
            let stalls_once = |side, batch: &Batch, _| {
                largest.set(largest.get().max(batch.len()));
                let is_stalled =
                    side == stalled_side && runs.replace(runs.get() + 1) == stalled_run;
                let start_up = if is_stalled { 0.1 } else { 0.001 };
                Ok(accepted(start_up + 1e-8 * batch.len() as f64))
            };
            let timings = race(1, &stalls_once).sized(&without_text, None).unwrap();
            assert!(largest.get() < 1_200_000, "{stalled_run}: {largest:?}");
            for timing in &timings {
                let one_case = &timing.as_ref().ok().unwrap().one_case.last().unwrap().seconds;
                assert_eq!((Spread::of(one_case).median * 1e9).round(), 10.0);
            }
        }
    }
}

#[test]
fn a_run_of_ten_cases_gets_no_extra_time() {
    let extra_times = RefCell::new(Vec::new());
    let logged = |side, batch: &Batch, extra_time| {
        if side != Side::Ours {
            extra_times.borrow_mut().push(extra_time);
        }
        run_side(side, batch, extra_time)
    };
    race(1, &logged).sized(&empty_boards, Some(10)).unwrap();
    assert_eq!(extra_times.take().into_iter().max(), Some(Duration::ZERO));
}

#[test]
fn the_order_rotates_and_is_reversed() {
    let order = RefCell::new(String::new());
    let logged = |side, batch: &Batch, extra_time| {
        order.borrow_mut().push(match side {
            Side::Theirs(index) => ['1', '2'][index],
            Side::Ours => 'O',
        });
        run_side(side, batch, extra_time)
    };
    race(2, &logged).as_it_is(empty_boards(10)).unwrap();
    assert_eq!(order.take()[..21], ["12O", "2O1", "O12", "O21", "21O", "1O2", "12O"].concat());
}

#[test]
fn slow_solvers_that_are_compared_get_enough_rounds_for_a_call() {
    let fewest = |rivals| (1..).find(|&rounds| is_enough(rounds, Duration::MAX, rivals));
    assert_eq!([1, 2, 5].map(fewest), [3, 8, 8].map(Some));
}

#[test]
fn a_failure_of_ours_is_no_verdict_on_their_solver() {
    let we_crash = |side, batch: &Batch, extra_time| {
        let verdict = if side == Side::Ours { Verdict::RuntimeError } else { Verdict::Accepted };
        Ok(Trial { verdict, ..run_side(side, batch, extra_time)? })
    };
    let timings = race(1, &we_crash).as_it_is(empty_boards(10));
    let Err(Failure::NoVerdict(message)) = timings else { panic!("it gave a verdict") };
    assert_eq!(message, "our own run failed: Runtime error");
}

#[test]
#[cfg(target_os = "linux")]
fn runaway_memory_gets_its_verdict() {
    crate::user_solver::tests::memory::with_hoarder(r#"exec "$0""#, |solver| {
        let hoards = |side, batch: &Batch, extra_time| match side {
            Side::Theirs(_) => solver.run(batch, solver.timeout),
            Side::Ours => run_side(side, batch, extra_time),
        };
        let timings = race(1, &hoards).sized(&empty_boards, None).unwrap();
        assert!(matches!(timings[0], Err(Untimed::Failed(Verdict::MemoryLimitExceeded))));
    });
}
