//! Chooses the size of the next run from the times of the runs so far.
//!
//! Start-up is no cost of a case. It is at most the time of the fastest run, so only the time beyond
//! that is put down to the cases.

use std::time::Duration;

use crate::user_solver::LARGEST_JUDGE_RUN;

/// A larger run would save little time, and take longer to search if it failed.
const LARGEST_RUN: usize = 10_000;

/// A run has at most this many times the cases of the run before, whose time says little beyond.
const MOST_GROWTH: usize = 10;

/// A run's cases should fit the time-out this many times, since cases differ and machines are noisy.
const TIME_MARGIN: u32 = 3;

pub struct Pace {
    timeout: Duration,
    /// The most cases that a run may have.
    pub largest: usize,
    start_up: Duration,
}

impl Pace {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, largest: LARGEST_RUN, start_up: Duration::MAX }
    }

    /// The size of the run that follows one of so many `cases`, which passed in this time.
    pub fn next_size(&mut self, cases: usize, elapsed: Duration) -> usize {
        self.start_up = self.start_up.min(elapsed);
        let time_taken = elapsed - self.start_up;
        let time_to_take = self.timeout.saturating_sub(self.start_up) / TIME_MARGIN;
        let fitting = (cases as f64 * time_to_take.div_duration_f64(time_taken)) as usize;
        fitting.min(MOST_GROWTH * cases).clamp(LARGEST_JUDGE_RUN, self.largest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::check::cases;

    /// The seconds of each run in a whole check of a solver with these times.
    fn simulate(start_up: f64, a_case: f64) -> Vec<f64> {
        let mut pace = Pace::new(Duration::from_secs(5));
        let mut times = Vec::new();
        for part in cases::groups(false).into_iter().flat_map(|group| group.parts) {
            let mut left = part.len();
            let mut size = LARGEST_JUDGE_RUN;
            while left > 0 {
                let cases = size.min(left);
                let time = start_up + a_case * cases as f64;
                size = pace.next_size(cases, Duration::from_secs_f64(time));
                left -= cases;
                times.push(time);
            }
        }
        times
    }

    #[test]
    fn a_slow_start_is_paid_few_times() {
        for start_up in [1.7, 4.0] {
            let runs = simulate(start_up, 1e-6).len();
            assert!(runs < 55, "{runs}");
        }
    }

    #[test]
    fn slow_cases_stay_well_within_the_time_out() {
        let longest = simulate(0.02, 0.1).into_iter().fold(0.0, f64::max);
        assert!(longest < 2.0, "{longest}");
    }
}
