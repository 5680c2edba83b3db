use super::times::{self, MOST_CASES, Row, Runs};
use super::*;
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
    let (time, mut sizes) = (|size: usize| start_up + a_case * size as f64, vec![TEN]);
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
        (0.02, 0.1, TEN),
    ] {
        let sizes = sizes(start_up, a_case, None);
        assert!(sizes.len() <= 4 && sizes.last().unwrap().abs_diff(last) <= last / 8, "{sizes:?}");
    }
    assert_eq!(sizes(1.0, 0.1, Some(1234)), [TEN, 1000, 1234]);
}

#[test]
fn the_tables_show_each_time_in_its_place() {
    let timed = |one_case| Row::Timed {
        theirs: runs(2000, &[0.3, 0.4, 0.9]),
        ours: runs(2000, &[0.001, 0.004, 0.002]),
        one_case,
    };
    let rows = [
        ("unique", timed(Some([2.5e-6, 2e-8]))),
        ("ambiguous", timed(Some([0.0125, 0.9996e-6]))),
        ("impossible", timed(None)),
        ("conflicting", Row::Failed(Verdict::WrongAnswer)),
        ("mixed", Row::Failed(Verdict::RuntimeError)),
        ("ten cases", Row::OnlyTens),
    ];
    let mut out = Vec::new();
    tables::whole_runs(&rows, &mut out).unwrap();
    tables::one_case(&rows[..5], &mut out).unwrap();
    let expected = "                cases  your solver  eight-circles  ratio (quartiles)
unique           2000       400 ms        2.00 ms  300 (100 to 450)
ambiguous        2000       400 ms        2.00 ms  300 (100 to 450)
impossible       2000       400 ms        2.00 ms  300 (100 to 450)
conflicting  Wrong answer
mixed        Runtime error
ten cases    not timed: only runs of more than ten cases fail

Times are medians, and include starting, reading and printing.

one case            unique    ambiguous   impossible  conflicting        mixed
your solver        2.50 µs      12.5 ms            -            -            -
eight-circles      20.0 ns      1.00 µs            -            -            -
ratio                  125        12505            -            -            -

This is the figure for comparing two solvers: one case, without start-up.
No figure for impossible:
  the cases took too little time to tell them from start-up.
No figure for conflicting, mixed:
  the solver fails.
";
    assert_eq!(String::from_utf8(out).unwrap(), expected);
}
