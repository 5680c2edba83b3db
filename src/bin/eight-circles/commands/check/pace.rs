//! What the times of the runs so far say about the next run, and about all the rest.
//!
//! Start-up is no cost of a case. It is at most the time of the fastest run, so only the time beyond
//! that is put down to the cases.

use std::time::Duration;

use crate::user_solver::TEN;

/// A larger run would save little time, and take longer to search if it failed.
pub const LARGEST_RUN: usize = 10_000;

/// The least time for its cases that makes a run worth a forecast.
const CLEAR: Duration = Duration::from_millis(250);

pub struct Pace {
    timeout: Duration,
    /// The most cases that a run may have.
    pub largest: usize,
    start_up: Duration,
    cases_left: usize,
    /// The runs that are small whatever the solver, since each part starts with ten cases.
    small_runs_left: u32,
    /// The time that the rest will take, by each of the last two runs.
    forecasts: [Duration; 2],
}

impl Pace {
    /// `parts` has the number of cases in each part to be run.
    pub fn new(timeout: Duration, parts: impl Iterator<Item = usize> + Clone) -> Self {
        Self {
            timeout,
            largest: LARGEST_RUN,
            start_up: Duration::MAX,
            cases_left: parts.clone().sum(),
            small_runs_left: parts.map(|len| len.min(LARGEST_RUN).ilog10().max(1)).sum(),
            forecasts: [Duration::ZERO; 2],
        }
    }

    /// Notes a run that passed, and returns the size of the next one. That aims at a third of the
    /// time that start-up leaves, since cases differ and machines are noisy.
    pub fn passed(&mut self, cases: usize, elapsed: Duration) -> usize {
        self.start_up = self.start_up.min(elapsed);
        self.cases_left -= cases;
        self.small_runs_left = self.small_runs_left.saturating_sub(1);

        let on_cases = elapsed - self.start_up;
        let growth = (self.timeout.saturating_sub(self.start_up) / 3).div_duration_f64(on_cases);
        let fitting = ((cases as f64 * growth) as usize).clamp(TEN, self.largest);

        let (size, a_case) = match on_cases >= CLEAR {
            true => (fitting, on_cases / cases as u32),
            false => (self.largest, Duration::ZERO),
        };
        let runs = self.small_runs_left + (self.cases_left / size) as u32;
        self.forecasts =
            [self.forecasts[1], self.start_up * runs + a_case * self.cases_left as u32];

        fitting.min(10 * cases).max(TEN)
    }

    /// The time that the rest will take. One slow run may be the machine's doing, so it takes two.
    pub fn rest(&self) -> Duration {
        self.forecasts[0].min(self.forecasts[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::check::cases;

    const TIMEOUT: Duration = Duration::from_secs(5);

    /// The seconds that a whole check takes, its longest run, and each forecast.
    fn simulate(largest: usize, seconds: impl Fn(usize, usize) -> f64) -> (f64, f64, Vec<f64>) {
        let parts = cases::groups(false).into_iter().flat_map(|group| group.parts);
        let parts: Vec<_> = parts.map(|part| part.len()).collect();
        let mut pace = Pace { largest, ..Pace::new(TIMEOUT, parts.iter().copied()) };
        let (mut times, mut forecasts) = (Vec::new(), Vec::new());
        for mut left in parts {
            let mut size = TEN;
            while left > 0 {
                let cases = size.min(left);
                let time = seconds(times.len(), cases);
                (size, left) = (pace.passed(cases, Duration::from_secs_f64(time)), left - cases);
                times.push(time);
                forecasts.push(pace.rest().as_secs_f64());
            }
        }
        (times.iter().sum(), times.into_iter().fold(0.0, f64::max), forecasts)
    }

    #[test]
    fn a_slow_start_is_paid_few_times_and_foreseen() {
        for start_up in [1.7, 4.0] {
            let (total, _, forecasts) = simulate(LARGEST_RUN, |_, n| start_up + 1e-6 * n as f64);
            assert!(total < 55.0 * start_up, "{total}");
            assert!((0.8..1.2).contains(&(forecasts[1] / total)), "{total} {forecasts:?}");
        }
    }

    #[test]
    fn slow_cases_stay_within_the_time_out_and_are_foreseen_early() {
        let (total, longest, forecasts) = simulate(LARGEST_RUN, |_, n| 0.02 + 0.1 * n as f64);
        assert!(longest < 2.0, "{longest}");
        assert!((0.5..1.2).contains(&(forecasts[10] / total)), "{total} {forecasts:?}");
    }

    #[test]
    fn runs_of_ten_are_foreseen() {
        let (total, _, forecasts) = simulate(TEN, |_, _| 0.05);
        assert!((0.9..1.1).contains(&(forecasts[1] / total)), "{total} {forecasts:?}");
    }

    #[test]
    fn one_slow_run_makes_no_forecast() {
        let (.., forecasts) = simulate(LARGEST_RUN, |run, _| if run == 5 { 3.0 } else { 0.002 });
        assert!(forecasts.iter().all(|&rest| rest < 1.0), "{forecasts:?}");
    }
}
