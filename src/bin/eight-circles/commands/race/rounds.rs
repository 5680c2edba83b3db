//! Finds the size of a row's runs, and makes them in alternating rounds. Every answer is checked.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::times::{self, Runs, Times, Timing, Untimed};
use crate::failure::Failure;
use crate::user_solver::batch::Batch;
use crate::user_solver::narrow::{Failed, Finding, narrow};
use crate::user_solver::{LARGEST_JUDGE_RUN, Trial};

/// A row's rounds go on for this long, within the limits on their number.
const ROW_TIME: Duration = Duration::from_secs(4);
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 101;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    /// The user's solver.
    Theirs,
    /// This program.
    Ours,
}

pub struct Race<'a> {
    pub launch: &'a Launch<'a>,
}

/// Runs a side's program, with so much time beyond its time-out.
type Launch<'a> = dyn Fn(Side, &Batch, Duration) -> Result<Trial, Failure> + 'a;

/// Makes an input of any size.
type Batches<'a> = dyn Fn(usize) -> Batch + 'a;

/// One program on one input.
struct Entry {
    side: Side,
    batch: Rc<Batch>,
    /// What a large run gets beyond the time-out.
    extra_time: Duration,
    runs: Runs,
}

/// Why a row ends early.
enum Halt {
    Untimed(Untimed),
    Failure(Failure),
}

impl Race<'_> {
    /// Times whole runs on one input.
    pub fn as_it_is(&self, batch: Batch) -> Result<Timing, Failure> {
        timing(self.whole_runs(Entry::new(Side::Theirs, Rc::new(batch))))
    }

    /// Times whole runs of `count` cases, or of as many as suit the solver, and also one case.
    pub fn sized(&self, batch: &Batches<'_>, count: Option<usize>) -> Result<Timing, Failure> {
        timing(self.whole_runs_and_one_case(batch, count))
    }

    fn whole_runs(&self, mut theirs: Entry) -> Result<Times, Halt> {
        let mut ours = Entry::new(Side::Ours, theirs.batch.clone());
        self.alternate(&mut [&mut theirs, &mut ours])?;
        Ok(Times { theirs: theirs.runs, ours: ours.runs, their_case: None, our_case: None })
    }

    fn whole_runs_and_one_case(
        &self,
        batch: &Batches<'_>,
        count: Option<usize>,
    ) -> Result<Times, Halt> {
        let [mut their_one, mut theirs] = self.grow(Side::Theirs, batch, count)?;
        // If `count` is plainly too small for a figure, our own large runs are not needed.
        if count.is_some() && theirs.runs.one_case(&their_one.runs).is_none() {
            return self.whole_runs(theirs);
        }
        let mut ours = Entry::new(Side::Ours, theirs.batch.clone());
        let [mut our_one, mut our_many] = self.grow(Side::Ours, batch, None)?;
        self.alternate(&mut [&mut their_one, &mut theirs, &mut ours, &mut our_one, &mut our_many])?;
        Ok(Times {
            their_case: theirs.runs.one_case(&their_one.runs),
            our_case: our_many.runs.one_case(&our_one.runs),
            theirs: theirs.runs,
            ours: ours.runs,
        })
    }

    /// A run of a single case, and one that has grown from ten cases to its size. Each is made once.
    fn grow(
        &self,
        side: Side,
        batch: &Batches<'_>,
        count: Option<usize>,
    ) -> Result<[Entry; 2], Halt> {
        let entry = |size| Entry::new(side, Rc::new(batch(size)));
        let mut single = entry(1);
        let start_up = self.run(&mut single)?;

        let mut size = count.unwrap_or(usize::MAX).min(LARGEST_JUDGE_RUN);
        let mut many = entry(size);
        loop {
            let elapsed = self.run(&mut many)?;
            let next = times::next_size(size, elapsed, start_up, count);
            let extra_time = times::extra_time(next as f64 / size as f64, elapsed, start_up);
            let extra_time = Duration::from_secs_f64(extra_time);
            if next == size {
                return Ok([single, Entry { extra_time, ..many }]);
            }
            size = next;
            many = Entry { extra_time, ..entry(size) };
        }
    }

    fn alternate(&self, entries: &mut [&mut Entry]) -> Result<(), Halt> {
        let start = Instant::now();
        for round in 0..MOST_ROUNDS {
            if round >= FEWEST_ROUNDS && start.elapsed() > ROW_TIME {
                break;
            }
            for entry in entries.iter_mut() {
                // The run that found an entry's size counts as its first round.
                if entry.runs.seconds.len() == round {
                    self.run(entry)?;
                }
            }
            // A time depends on what ran just before it.
            entries.reverse();
        }
        Ok(())
    }

    /// Makes one more run, and returns its seconds.
    fn run(&self, entry: &mut Entry) -> Result<f64, Halt> {
        let mut run = |batch: &Batch| {
            let extra_time = if batch.is_large() { entry.extra_time } else { Duration::ZERO };
            (self.launch)(entry.side, batch, extra_time).map_err(Halt::Failure)
        };
        let trial = run(&entry.batch)?;
        if trial.is_accepted() {
            let seconds = trial.run.elapsed.as_secs_f64();
            entry.runs.seconds.push(seconds);
            return Ok(seconds);
        }
        if entry.side == Side::Ours {
            let message = format!("our own run failed: {}", trial.verdict);
            return Err(Halt::Failure(Failure::NoVerdict(message)));
        }
        let failed = Failed { start: 0, batch: Batch::clone(&entry.batch), trial };
        let untimed = match narrow(failed, &mut run)? {
            Finding::Wrong(failed) => Untimed::Failed(failed.trial.verdict),
            Finding::Excused(excused) => Untimed::TooLarge(excused),
        };
        Err(Halt::Untimed(untimed))
    }
}

impl Entry {
    fn new(side: Side, batch: Rc<Batch>) -> Self {
        let runs = Runs { cases: batch.len(), seconds: Vec::new() };
        Self { side, batch, extra_time: Duration::ZERO, runs }
    }
}

/// A solver that fails ends only its row, where a failure of ours ends the race.
fn timing(outcome: Result<Times, Halt>) -> Result<Timing, Failure> {
    match outcome {
        Ok(times) => Ok(Ok(times)),
        Err(Halt::Untimed(untimed)) => Ok(Err(untimed)),
        Err(Halt::Failure(failure)) => Err(failure),
    }
}
