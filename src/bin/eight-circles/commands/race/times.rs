//! The arithmetic of a race, in seconds and with no clock.
//!
//! A run of one case is nearly all start-up. What a larger run takes beyond that is the time of its
//! other cases.

use crate::spread::Spread;
use crate::user_solver::LARGEST_JUDGE_RUN;

/// A run's input and output are held in memory.
pub const MOST_CASES: usize = 10_000_000;

/// Without `--count`, a run's cases should take this long, unless they are then more than `PLENTY`.
const RUN_TIME: f64 = 0.4;
const PLENTY: usize = 1_000_000;

/// How far the time of any process may stray.
const JITTER: f64 = 0.01;

/// Cases get a figure if they take this share of an ample time. Runs aim at all of it, and vary.
const CLEAR_SHARE: f64 = 1.0 / 3.0;

/// Less than this share of the start-up is lost in its noise, so cases count as taking that much.
const LEAST_SEEN_SHARE: f64 = 0.01;

/// A run that would grow less than this is near enough to its size.
const LEAST_PROBE_GROWTH: f64 = 1.5;

/// A run has at most this many times the cases of the run before, whose time says little beyond.
const MOST_PROBE_GROWTH: usize = 100;

/// This share of the shortest run is surely start-up. The rest may be its cases.
const SURE_START_UP_SHARE: f64 = 0.9;

/// Only a hang takes this many times as long as predicted.
const HANG_FACTOR: f64 = 3.0;

/// The time of one case in each round, from the rounds of a single case and of so many `cases`. There is
/// none unless the cases stand clear of the start-up in more than three rounds out of four.
pub fn one_case(single: &[f64], many: &[f64], cases: usize) -> Option<Vec<f64>> {
    let beyond_start_up: Vec<_> = many.iter().zip(single).map(|(many, one)| many - one).collect();
    let clear = CLEAR_SHARE * ample(Spread::of(single).median);
    if 4 * beyond_start_up.iter().filter(|&&seconds| seconds < clear).count() >= many.len() {
        return None;
    }
    // One slow start can leave less than no time, which would turn that round's ratio upside down.
    let a_case = |seconds: f64| (seconds / (cases - 1) as f64).max(f64::MIN_POSITIVE);
    Some(beyond_start_up.into_iter().map(a_case).collect())
}

/// The time that a run's cases should take, to stand well clear of this start-up.
fn ample(start_up: f64) -> f64 {
    start_up + JITTER
}

/// A program's largest run so far, from which others are predicted.
pub struct Probe {
    pub cases: usize,
    pub elapsed: f64,
    /// The least time of any run so far. Each includes start-up, and any one may have been held up.
    pub start_up: f64,
}

impl Probe {
    /// The size to try next, on the way to `count` or else to a suitable size.
    /// There is none once this is the size to time.
    pub fn next_size(&self, count: Option<usize>) -> Option<usize> {
        let size = if self.cases == 1 {
            count.unwrap_or(usize::MAX).min(LARGEST_JUDGE_RUN)
        } else {
            let goal = count.unwrap_or_else(|| self.suitable_size());
            goal.min(MOST_PROBE_GROWTH * self.cases)
        };
        (size > self.cases).then_some(size)
    }

    fn suitable_size(&self) -> usize {
        let Self { cases, elapsed, start_up } = *self;
        let a_case = (elapsed - start_up).max(LEAST_SEEN_SHARE * start_up) / cases as f64;
        let fitting = |seconds: f64| (seconds / a_case) as usize;
        let usual = fitting(RUN_TIME).min(PLENTY);
        let needed = fitting(ample(start_up)).min(MOST_CASES);
        let chosen = usual.max(needed);
        if (chosen as f64) < LEAST_PROBE_GROWTH * cases as f64 { cases } else { chosen }
    }

    /// How long a run of so many cases may take beyond the time-out.
    pub fn extra_time(&self, cases: usize) -> f64 {
        let most_on_cases = self.elapsed - SURE_START_UP_SHARE * self.start_up;
        let growth = cases as f64 / self.cases as f64;
        HANG_FACTOR * growth * most_on_cases
    }
}
