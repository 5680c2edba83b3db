use std::cmp::Ordering;

use crate::commands::race::chance::{ROUNDS_FOR_A_CALL, compare};
use crate::commands::race::times::{MOST_CASES, Probe, one_case};
use crate::spread::Spread;

/// The figures are those of Python's `statistics.quantiles(method="inclusive")`.
#[test]
fn the_median_and_the_quartiles_are_the_usual_ones() {
    for (values, expected) in [
        (&[2.2, 0.2, 2.0, 0.4][..], [0.35, 1.2, 2.05]),
        (&[1.0, 2.0, 4.0], [1.5, 2.0, 3.0]),
        (&[1.0, 2.0, 4.0, 8.0, 16.0], [2.0, 4.0, 8.0]),
        (&[3.0], [3.0; 3]),
    ] {
        let Spread { low, median, high } = Spread::of(values);
        assert_eq!([low, median, high].map(|figure| (figure * 1e9).round() / 1e9), expected);
    }
}

#[test]
fn one_case_is_what_each_round_takes_beyond_a_single_case() {
    assert_eq!(one_case(&[1.0, 1.5, 1.25], &[3.0, 2.5, 9.25], 5), Some(vec![0.5, 0.25, 2.0]));
}

#[test]
fn rounds_with_a_slow_start_reach_no_quartile_of_a_ratio() {
    for rounds in 5..=101 {
        let mut single = vec![1.0; rounds];
        single[..(rounds - 1) / 4].fill(9.0);
        let times = one_case(&single, &vec![3.0; rounds], 2).unwrap();
        let steady = vec![2.0; rounds];
        for ratio in [Spread::of_ratios(&times, &steady), Spread::of_ratios(&steady, &times)] {
            assert_eq!([ratio.low, ratio.high], [1.0; 2], "{rounds}");
        }
    }
}

#[test]
fn cases_that_do_not_stand_clear_of_start_up_get_no_figure() {
    for (single, many) in [(1.0, [1.2; 3]), (1.0, [2.0, 2.0, 0.9]), (0.001, [0.003; 3])] {
        assert_eq!(one_case(&[single; 3], &many, 1000), None, "{many:?}");
    }
}

/// The sizes that a solver with these times is tried on, after 1. Each run must fit its limit.
fn sizes(start_up: f64, a_case: f64, count: Option<usize>) -> Vec<usize> {
    let time = |size: usize| start_up + a_case * size as f64;
    let mut sizes = Vec::new();
    loop {
        let cases = *sizes.last().unwrap_or(&1);
        let probe = Probe { cases, elapsed: time(cases), start_up: time(1) };
        let Some(next) = probe.next_size(count) else { return sizes };
        assert!(next == 10 || probe.extra_time(next) > 2.0 * a_case * next as f64);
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
        (0.02, 0.1, 10),
    ] {
        let sizes = sizes(start_up, a_case, None);
        assert!(sizes.len() <= 4 && sizes.last().unwrap().abs_diff(last) <= last / 8, "{sizes:?}");
    }
    assert_eq!(sizes(1.0, 0.1, Some(1234)), [10, 1000, 1234]);
}

/// The call on a solver that loses so many rounds by far, and wins the others.
fn call(losses: usize, rounds: usize) -> Option<Ordering> {
    let times = Vec::from_iter((0..rounds).map(|round| if round < losses { 2.0 } else { 0.5 }));
    compare(&times, &vec![1.0; rounds])
}

#[test]
fn of_all_the_ways_that_rounds_can_fall_at_most_one_in_a_hundred_gets_a_call() {
    // A row of Pascal's triangle: the chance of each number of losses.
    let mut chances = vec![1.0];
    for rounds in 1..=101 {
        let padded = [&[0.0][..], &chances, &[0.0]].concat();
        chances = padded.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect();
        let called = (0..=rounds).filter(|&losses| call(losses, rounds).is_some());
        assert!(called.map(|losses| chances[losses]).sum::<f64>() <= 0.01, "{rounds}");
    }
}

#[test]
fn a_clear_difference_gets_its_call() {
    assert_eq!(call(0, ROUNDS_FOR_A_CALL - 1), None);
    assert_eq!(call(0, ROUNDS_FOR_A_CALL), Some(Ordering::Less));
    assert_eq!(call(ROUNDS_FOR_A_CALL, ROUNDS_FOR_A_CALL), Some(Ordering::Greater));
    assert_eq!([call(3, 20), call(4, 20)], [Some(Ordering::Less), None]);
}

#[test]
fn quartiles_that_include_1_as_they_are_printed_get_no_call() {
    assert_eq!([call(30, 101), call(70, 101)], [None; 2]);
    for (ratio, expected) in [(0.996, None), (1.004, None), (1.006, Some(Ordering::Greater))] {
        assert_eq!(compare(&[ratio; 101], &[1.0; 101]), expected);
    }
}
