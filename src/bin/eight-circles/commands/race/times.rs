//! The arithmetic of a race, in seconds and with no clock.
//!
//! A run of one case is nearly all start-up. What a larger run takes beyond that is the time of its
//! other cases.

use crate::spread::Spread;
use crate::user_solver::verdict::Verdict;

/// A run's input and output are held in memory.
pub const MOST_CASES: usize = 10_000_000;

/// Without `--count`, a run's cases should take this long, unless that is more than `PLENTY`.
const RUN_TIME: f64 = 0.4;
const PLENTY: usize = 1_000_000;

/// How far the time of any process may stray.
const JITTER: f64 = 0.01;

pub enum Row {
    Timed {
        theirs: Runs,
        ours: Runs,
        /// The time of one case for each, if it can be told from start-up.
        one_case: Option<[f64; 2]>,
    },
    Failed(Verdict),
    OnlyTens,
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
        let beyond = self.seconds.iter().zip(&single.seconds).map(|(many, one)| many - one);
        let beyond = Spread::of(&beyond.collect::<Vec<_>>());
        let is_clear = self.cases > 1 && beyond.low >= ample(single.median()) / 3.0;
        is_clear.then(|| beyond.median / (self.cases - 1) as f64)
    }
}

/// The time that a run's cases should take, to stand well clear of this start-up.
fn ample(start_up: f64) -> f64 {
    start_up + JITTER
}

/// The size to try after a run of `size` cases. It is `size` itself once that is the size to time.
pub fn next_size(size: usize, elapsed: f64, start_up: f64, count: Option<usize>) -> usize {
    // Less than a hundredth of the start-up is lost in its noise.
    let a_case = (elapsed - start_up).max(start_up / 100.0) / size as f64;
    let fitting = |seconds: f64| (seconds / a_case) as usize;
    let chosen = fitting(RUN_TIME).min(PLENTY).max(fitting(ample(start_up))).min(MOST_CASES);
    count.unwrap_or(if 2 * chosen < 3 * size { size } else { chosen }).min(100 * size)
}

/// How long a run that is `growth` times as large may take beyond the time-out: three times what
/// this one predicts, if a tenth of the start-up was really the cases'. Only a hang should take more.
pub fn extra_time(growth: f64, elapsed: f64, start_up: f64) -> f64 {
    3.0 * growth * (elapsed - 0.9 * start_up.min(elapsed))
}
