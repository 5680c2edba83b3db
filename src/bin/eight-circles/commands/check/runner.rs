//! Makes the runs of a check, meets its deadline, and notes what they show beside their verdicts.

use std::time::{Duration, Instant};

use crate::failure::Failure;
use crate::user_solver::Trial;
use crate::user_solver::batch::Batch;
use crate::user_solver::verdict::Verdict;

/// Runs the solver for at most so long.
type Launch<'a> = dyn Fn(&Batch, Duration) -> Result<Trial, Failure> + 'a;

pub struct Runner<'a> {
    launch: &'a Launch<'a>,
    pub timeout: Duration,
    pub deadline: Option<Instant>,
    first_output: Option<Vec<u8>>,
    /// Whether any run has had another output than that.
    pub output_varies: bool,
    /// The longest time of an accepted run of ten cases or fewer.
    pub slowest: Option<Duration>,
    /// The most memory that such a run is known to have held.
    pub peak_kib: Option<u64>,
}

/// Why a run has no verdict.
pub enum Interruption {
    Deadline,
    Failure(Failure),
}

impl<'a> Runner<'a> {
    pub fn new(launch: &'a Launch<'a>, timeout: Duration) -> Self {
        Self {
            launch,
            timeout,
            deadline: None,
            first_output: None,
            output_varies: false,
            slowest: None,
            peak_kib: None,
        }
    }

    /// A large run gets no more time than a small one. So if it passes, each ten in it would too.
    pub fn run(&mut self, batch: &Batch) -> Result<Trial, Interruption> {
        let time = self.time_left().min(self.timeout);
        let trial = (self.launch)(batch, time).map_err(Interruption::Failure)?;
        if trial.verdict == Verdict::TimeLimitExceeded && time < self.timeout {
            return Err(Interruption::Deadline);
        }
        if *self.first_output.get_or_insert_with(|| trial.run.output.clone()) != trial.run.output {
            self.output_varies = true;
        }
        if trial.is_accepted() && !batch.is_large() {
            self.slowest = self.slowest.max(Some(trial.run.elapsed));
            self.peak_kib = self.peak_kib.max(trial.run.peak_kib);
        }
        Ok(trial)
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()))
    }
}
