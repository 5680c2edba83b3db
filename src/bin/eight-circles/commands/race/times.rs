//! The arithmetic of a race, in seconds and with no clock.
//!
//! A run of one case is nearly all start-up. What a larger run takes beyond that is the time of its
//! other cases.

use crate::spread::Spread;
use crate::user_solver::narrow::Excused;
use crate::user_solver::verdict::Verdict;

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
const LEAST_GROWTH: f64 = 1.5;

/// A run has at most this many times the cases of the run before, whose time says little beyond.
const MOST_GROWTH: usize = 100;

/// This share of a single case's run is surely start-up. The rest may be the case itself.
const SURE_START_UP_SHARE: f64 = 0.9;

/// Only a hang takes this many times as long as predicted.
const HANG_FACTOR: f64 = 3.0;

/// What a row of the race found.
pub type Timing = Result<Times, Untimed>;

pub struct Times {
    /// Whole runs of each side, on the same input.
    pub theirs: Runs,
    pub ours: Runs,
    /// The time of one case on each side, if it can be told from start-up.
    pub their_case: Option<f64>,
    pub our_case: Option<f64>,
}

pub enum Untimed {
    Failed(Verdict),
    /// A run that is larger than a judge's has failed, and the smaller runs of its cases have not.
    TooLarge(Excused),
}

/// One program on one input: its time in each round.
pub struct Runs {
    pub cases: usize,
    pub seconds: Vec<f64>,
}

impl Runs {
    pub fn median(&self) -> f64 {
        Spread::of(&self.seconds).median
    }

    /// The time of one case, given the same rounds on a single case. There is none unless the
    /// cases stand clear of the start-up in three rounds out of four.
    pub fn one_case(&self, single: &Self) -> Option<f64> {
        let rounds = self.seconds.iter().zip(&single.seconds);
        let beyond_start_up: Vec<_> = rounds.map(|(many, one)| many - one).collect();
        let beyond_start_up = Spread::of(&beyond_start_up);
        if self.cases == 1 || beyond_start_up.low < CLEAR_SHARE * ample(single.median()) {
            return None;
        }
        Some(beyond_start_up.median / (self.cases - 1) as f64)
    }
}

/// The time that a run's cases should take, to stand well clear of this start-up.
fn ample(start_up: f64) -> f64 {
    start_up + JITTER
}

/// The size to try after a run of `size` cases. It is `size` itself once that is the size to time.
pub fn next_size(size: usize, elapsed: f64, start_up: f64, count: Option<usize>) -> usize {
    let wanted = count.unwrap_or_else(|| suitable_size(size, elapsed, start_up));
    wanted.min(MOST_GROWTH * size)
}

fn suitable_size(size: usize, elapsed: f64, start_up: f64) -> usize {
    let a_case = (elapsed - start_up).max(LEAST_SEEN_SHARE * start_up) / size as f64;
    let fitting = |seconds: f64| (seconds / a_case) as usize;
    let usual = fitting(RUN_TIME).min(PLENTY);
    let needed = fitting(ample(start_up)).min(MOST_CASES);
    let chosen = usual.max(needed);
    if (chosen as f64) < LEAST_GROWTH * size as f64 { size } else { chosen }
}

/// How long a run that is `growth` times as large as this one may take beyond the time-out.
pub fn extra_time(growth: f64, elapsed: f64, start_up: f64) -> f64 {
    let most_on_cases = elapsed - SURE_START_UP_SHARE * start_up.min(elapsed);
    HANG_FACTOR * growth * most_on_cases
}
